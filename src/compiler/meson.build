compiler_deps = [lexicon]
compiler_lib = static_library('compiler',
  'draft.c',
  'edict.c',
  'edict-tags.c',
  'lines.c',
  dependencies: compiler_deps,
)
compiler = declare_dependency(link_with: compiler_lib, include_directories: '.', dependencies: compiler_deps)

lexicon_compiler = executable('nanamoji-compiler', 'main.c', dependencies: compiler)
