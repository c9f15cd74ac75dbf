cli_sources = files(
  'command.c',
  'deal.c',
  'main.c',
  'output.c',
  'plays.c',
  'table.c',
  'terms-options.c',
  'words.c',
)
