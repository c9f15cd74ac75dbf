world_deps = [rules]
world_lib = static_library('world',
  'archive.c',
  'battle-archive.c',
  'circuit.c',
  'ini.c',
  'muster.c',
  'pack.c',
  'roster.c',
  'run-archive.c',
  'run.c',
  'tally.c',
  'text.c',
  dependencies: world_deps,
)
world = declare_dependency(link_with: world_lib, include_directories: '.', dependencies: world_deps)
