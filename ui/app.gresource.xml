<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/nanamoji/Nanamoji">
    <file preprocess="xml-stripblanks">ui/card.ui</file>
    <file preprocess="xml-stripblanks">ui/coach.ui</file>
    <file preprocess="xml-stripblanks">ui/foe.ui</file>
    <file preprocess="xml-stripblanks">ui/hero.ui</file>
    <file preprocess="xml-stripblanks">ui/home-page.ui</file>
    <file preprocess="xml-stripblanks">ui/preferences.ui</file>
    <file preprocess="xml-stripblanks">ui/screen.ui</file>
    <file preprocess="xml-stripblanks">ui/scroll.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file>ui/style/all.css</file>
    <file>ui/style/cards.css</file>
    <file>ui/style/fighters.css</file>
    <file>ui/style/high-contrast.css</file>
    <file>ui/style/home.css</file>
    <file>ui/style/motion.css</file>
    <file>ui/style/palette.css</file>
    <file>ui/style/parts.css</file>
    <file>ui/style/scroll.css</file>
    <file>ui/style/table.css</file>
    <file>art/brush-stroke.svg</file>
    <file>art/cell-given.svg</file>
    <file>art/cell-placed.svg</file>
    <file>art/crown.svg</file>
    <file>art/gimmick-change.svg</file>
    <file>art/gimmick-shield.svg</file>
    <file>art/gimmick-shock.svg</file>
    <file>art/gimmick-spike.svg</file>
    <file>art/gimmick-wall.svg</file>
    <file>art/gimmick-weaken.svg</file>
    <file>art/harm.svg</file>
    <file>art/lock.svg</file>
    <file>art/move-attack.svg</file>
    <file>art/move-heal.svg</file>
    <file>art/seal.svg</file>
    <file>art/sparkle.svg</file>
    <file>art/spirit-asleep.svg</file>
    <file>art/spirit-blue-blink.svg</file>
    <file>art/spirit-blue.svg</file>
    <file>art/spirit-green-blink.svg</file>
    <file>art/spirit-green.svg</file>
    <file>art/spirit-orange-blink.svg</file>
    <file>art/spirit-orange.svg</file>
    <file>art/spirit-pink-blink.svg</file>
    <file>art/spirit-pink.svg</file>
    <file>art/spirit-violet-blink.svg</file>
    <file>art/spirit-violet.svg</file>
    <file>art/spirit-yellow-blink.svg</file>
    <file>art/spirit-yellow.svg</file>
    <file>art/star-empty.svg</file>
    <file>art/star.svg</file>
  </gresource>
  <gresource prefix="/io/github/nanamoji/Nanamoji/icons/scalable/actions">
    <file alias="io.github.nanamoji.Nanamoji-symbolic.svg">icons/io.github.nanamoji.Nanamoji-symbolic.svg</file>
    <file alias="io.github.nanamoji.Nanamoji.svg">icons/io.github.nanamoji.Nanamoji.svg</file>
    <file alias="nm-add-symbolic.svg">icons/nm-add-symbolic.svg</file>
    <file alias="nm-book-symbolic.svg">icons/nm-book-symbolic.svg</file>
    <file alias="nm-brush-symbolic.svg">icons/nm-brush-symbolic.svg</file>
    <file alias="nm-check-symbolic.svg">icons/nm-check-symbolic.svg</file>
    <file alias="nm-clear-symbolic.svg">icons/nm-clear-symbolic.svg</file>
    <file alias="nm-edit-symbolic.svg">icons/nm-edit-symbolic.svg</file>
    <file alias="nm-export-symbolic.svg">icons/nm-export-symbolic.svg</file>
    <file alias="nm-help-symbolic.svg">icons/nm-help-symbolic.svg</file>
    <file alias="nm-hint-symbolic.svg">icons/nm-hint-symbolic.svg</file>
    <file alias="nm-import-symbolic.svg">icons/nm-import-symbolic.svg</file>
    <file alias="nm-pass-symbolic.svg">icons/nm-pass-symbolic.svg</file>
    <file alias="nm-remove-symbolic.svg">icons/nm-remove-symbolic.svg</file>
    <file alias="nm-study-symbolic.svg">icons/nm-study-symbolic.svg</file>
    <file alias="nm-sword-symbolic.svg">icons/nm-sword-symbolic.svg</file>
    <file alias="nm-trophy-symbolic.svg">icons/nm-trophy-symbolic.svg</file>
    <file alias="nm-undo-symbolic.svg">icons/nm-undo-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/nanamoji/Nanamoji">
    <file compressed="true">licences/edict.txt</file>
    <file compressed="true">licences/juman.txt</file>
    <file compressed="true">licences/wordnet.txt</file>
  </gresource>
</gresources>
