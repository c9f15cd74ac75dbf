window_tests = ['adventure', 'care', 'chapter', 'daily', 'desktop', 'fight', 'ime', 'import',
                'practice', 'side_stages', 'tactics', 'teaching', 'wordbook']

window_runner = find_program('run')
foreach name : window_tests
  test(name, window_runner,
    args: ['--quiet', '--junit-xml', meson.current_build_dir() / name + '.xml',
           files('test_@0@.py'.format(name))],
    depends: [app_program, cli_program, lexicon_files, compiled_schemas, translations],
    env: {'NANAMOJI_PROGRAMS': meson.project_build_root() / 'src', 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
    timeout: 1200,
    suite: 'window',
  )
endforeach
