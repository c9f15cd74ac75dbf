lexicon_files = custom_target('lexicon',
  output: ['lexicon.db', 'lexicon.index', 'lexicon-adult.index'],
  command: [
    lexicon_compiler, get_option('edict'), get_option('juman'), get_option('wordnet'),
    meson.current_source_dir(), '@OUTDIR@',
  ],
  depend_files: [
    'lexicon/votes-endings.tsv',
    'lexicon/votes-juman.tsv',
    'lexicon/votes-keywords.tsv',
    'lexicon/votes-tags.tsv',
    'lexicon/votes-wordnet.tsv',
    'ratings/adult-meanings.txt',
    'ratings/adult-senses.tsv',
    'ratings/adult.tsv',
    'ratings/clean.tsv',
    'ratings/crude-senses.txt',
    'ratings/foul-words.txt',
    'ratings/grim-meanings.txt',
    'ratings/grim.tsv',
    'ratings/not-sensitive.tsv',
    'ratings/offensive-glosses.txt',
    'words/beginner.tsv',
    'words/everyday.tsv',
    'words/expected.tsv',
    'words/themes.tsv',
  ],
  build_by_default: true,
  install: true,
  install_dir: pkgdatadir,
)
install_subdir('licences', install_dir: pkgdatadir)

schema = files(app_id + '.gschema.xml')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
subdir('desktop')
gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)
