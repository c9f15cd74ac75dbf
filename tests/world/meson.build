foreach name : ['run']
  glib_tests += {'name': name, 'sources': files('test-@0@.c'.format(name)), 'dependencies': [pieces, sim]}
endforeach
