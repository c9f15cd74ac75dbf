<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/nanamoji/Nanamoji/words">
    <file>beginner.tsv</file>
    <file>calendar.tsv</file>
    <file>everyday.tsv</file>
  </gresource>
</gresources>
