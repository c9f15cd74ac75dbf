lint = find_program('check')
build_root = meson.project_build_root()

foreach tool : ['clang-format', 'flake8', 'mypy', 'shellcheck']
  test(tool, lint, args: [tool, build_root], timeout: 600, suite: 'lint')
endforeach

foreach folder : ['src', 'tests', 'bench']
  test('clang-tidy-' + folder, lint, args: ['clang-tidy', build_root, folder],
    timeout: 3600,
    is_parallel: false,  # it takes both cores, which the window tests need
    suite: 'lint',
  )
endforeach
