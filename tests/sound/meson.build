sound_remote = executable('sound-remote', 'remote.c', sound_resources,
  dependencies: app_libraries['sound'],
  build_by_default: false,
)

foreach name : ['sound_files', 'sound_playback']
  test(name, window_runner,
    args: ['--quiet', '--junit-xml', meson.current_build_dir() / name + '.xml',
           files('test_@0@.py'.format(name))],
    depends: [app_program, cli_program, lexicon_files, compiled_schemas, sound_remote, probe],
    env: {
      'NANAMOJI_PROGRAMS': meson.project_build_root() / 'src',
      'PYTHONPATH': meson.project_source_root() / 'tests' / 'window',
      'LC_ALL': 'C.UTF-8',
      'LANGUAGE': '',
    },
    timeout: 600,
    suite: 'sound',
  )
endforeach
