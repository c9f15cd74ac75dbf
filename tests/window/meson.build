window_tests = ['adventure', 'care', 'chapter', 'daily', 'desktop', 'fight', 'ime', 'import',
                'looks', 'monkey', 'practice', 'side_stages', 'tactics', 'teaching', 'wordbook']

monkey_cage = shared_module('monkey-cage', 'cage.c', 'camera.c', 'lookout.c',
  dependencies: [adwaita, gio_unix, dependency('x11', include_type: 'system')],
  override_options: ['b_sanitize=none'],
  build_by_default: false,
)

# On a busy machine a click can land before a new layout does. A test that then waits in vain is
# tried once more; a crash, a warning or a wrong value never is.
second_chance = ['--reruns=1', '--only-rerun=Never saw']

window_runner = find_program('run')
foreach name : window_tests
  test(name, window_runner,
    args: ['--quiet', second_chance,
           '--junit-xml', meson.current_build_dir() / name + '.xml',
           files('test_@0@.py'.format(name))],
    depends: [app_program, cli_program, lexicon_files, compiled_schemas, translations, monkey_cage],
    env: {'NANAMOJI_PROGRAMS': meson.project_build_root() / 'src', 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
    timeout: name == 'monkey' ? 7200 : 2400,
    is_parallel: false,  # the game, its X server and the driver need two cores between them
    suite: 'window',
  )
endforeach
