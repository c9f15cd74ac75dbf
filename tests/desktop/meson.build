test('desktop_files', window_runner,
  args: ['--quiet', '--junit-xml', meson.current_build_dir() / 'desktop_files.xml',
         files('test_desktop_files.py')],
  depends: [app_program, cli_program, lexicon_files, desktop_file, metainfo],
  env: {'NANAMOJI_PROGRAMS': meson.project_build_root() / 'src', 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
  timeout: 300,
  suite: 'data',
)
