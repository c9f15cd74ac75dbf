uchardet = dependency('uchardet', include_type: 'system')
# libcsv ships no pkg-config file.
libcsv = cc.find_library('csv', has_headers: 'csv.h')

wordfile_lib = static_library('wordfile',
  'anki-html.c',
  'anki-note.c',
  'columns-guessed.c',
  'columns-named.c',
  'field-text.c',
  'file-layout-detect.c',
  'file-layout-row.c',
  'file-signature.c',
  'file-text.c',
  'formula-guard.c',
  'furigana.c',
  'preamble.c',
  'record-reader.c',
  'word-file-read.c',
  'word-file-write.c',
  'word-reading.c',
  'word-row.c',
  dependencies: [kana, uchardet, libcsv],
)
wordfile = declare_dependency(link_with: wordfile_lib, include_directories: '.', dependencies: kana)
