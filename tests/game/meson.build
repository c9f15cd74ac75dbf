foreach name : ['own-words', 'import', 'browse', 'match', 'kill', 'practice', 'daily']
  glib_tests += {'name': name, 'sources': files('test-@0@.c'.format(name)), 'dependencies': player}
endforeach
glib_tests += {'name': 'adventure', 'sources': files('test-adventure.c'), 'dependencies': [player, sample_pack]}
