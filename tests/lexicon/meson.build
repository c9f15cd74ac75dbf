glib_tests += {'name': 'dictionary', 'sources': files('test-dictionary.c'), 'dependencies': lexicon}
