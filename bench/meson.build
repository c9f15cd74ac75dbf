# The solver's peer is Debian's darts, a C++ header that still says `register`.
if not add_languages('cpp', native: false, required: false)
  subdir_done()
endif

executable('nanamoji-bench',
  'darts-peer.cc',
  'gimmicks.c',
  'main.c',
  'runs.c',
  'samples.c',
  'speed.c',
  lexicon_files,
  c_args: [
    '-DLEXICON_FOLDER="@0@"'.format(meson.project_build_root() / 'data'),
    '-DPACK_FOLDER="@0@"'.format(data_source / 'packs' / 'nanamoji'),
  ],
  dependencies: sim,
  override_options: ['cpp_std=gnu++14'],
  build_by_default: false,
)
