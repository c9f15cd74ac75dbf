cli_sources = files(
  'command.c',
  'deal.c',
  'main.c',
  'output.c',
  'packs.c',
  'plays.c',
  'record.c',
  'restore.c',
  'scoring-options.c',
  'table.c',
  'words-edit.c',
  'words.c',
)
