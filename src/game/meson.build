pack_resources = gnome.compile_resources('packs', data_source / 'packs' / 'packs.gresource.xml',
  source_dir: data_source / 'packs',
  c_name: 'packs',
)

game_deps = [store, wordfile]
game_lib = static_library('game',
  'advice.c',
  'answers.c',
  'browser.c',
  'catalogue.c',
  'collecting.c',
  'desk.c',
  'dictionary-form.c',
  'export.c',
  'game.c',
  'import-job.c',
  'import.c',
  'installation.c',
  'match.c',
  'own-words.c',
  'preview.c',
  'progress.c',
  'quick-battle.c',
  'saved-run.c',
  'selection.c',
  'settled-row.c',
  'upkeep.c',
  'word-edit.c',
  pack_resources,
  c_args: [
    '-DDATADIR="@0@"'.format(get_option('datadir')),
    '-DLOCALEDIR="@0@"'.format(get_option('localedir')),
  ],
  dependencies: game_deps,
)
# Whole, because nothing refers to the resources: they register themselves.
game = declare_dependency(link_whole: game_lib, include_directories: '.', dependencies: game_deps)
