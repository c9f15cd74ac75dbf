lexicon_files = custom_target('lexicon',
  output: ['lexicon.db', 'lexicon.index'],
  command: [lexicon_compiler, get_option('edict'), '@OUTDIR@'],
  build_by_default: true,
  install: true,
  install_dir: pkgdatadir,
)
