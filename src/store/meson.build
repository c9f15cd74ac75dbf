store_deps = [world]
store_lib = static_library('store',
  'backup.c',
  'change.c',
  'daily-results.c',
  'day.c',
  'db-files.c',
  'my-words.c',
  'records.c',
  'restore.c',
  'retention.c',
  'schema.c',
  'snapshot.c',
  'store.c',
  'study.c',
  'unlocked.c',
  dependencies: store_deps,
)
store = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: store_deps)
