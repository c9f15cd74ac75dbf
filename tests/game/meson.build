foreach name : ['adult-words', 'own-words', 'import', 'browse', 'match', 'practice', 'daily']
  glib_tests += {'name': name, 'sources': files('test-@0@.c'.format(name)), 'dependencies': player}
endforeach
foreach name : ['adventure', 'kill']
  glib_tests += {'name': name, 'sources': files('test-@0@.c'.format(name)), 'dependencies': [player, sample_pack]}
endforeach
