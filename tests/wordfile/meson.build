foreach name : ['word-row', 'word-file-read', 'word-file-write']
  glib_tests += {'name': name, 'sources': files('test-@0@.c'.format(name)), 'dependencies': wordfile}
endforeach
