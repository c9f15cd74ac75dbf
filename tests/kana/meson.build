glib_tests += {'name': 'kana', 'sources': files('test-kana.c'), 'dependencies': kana}
