# Each library sees only the headers of those it depends on, so includes can point only one way.
subdir('support')
subdir('kana')
subdir('lexicon')
subdir('compiler')
subdir('wordfile')
subdir('rules')
subdir('world')
