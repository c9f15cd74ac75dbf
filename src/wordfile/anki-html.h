/* The HTML of an Anki field as text. It takes two steps so that furigana can be read in between,
 * when an escaped bracket still differs from a real one. The caller owns every string returned. */
#pragma once

#include <glib.h>

/* Without tags, scripts and styles; with line breaks as newlines and <ruby> as Anki's furigana. */
char *anki_html_strip_tags(const char *html);

/* Entities that are not known stay as they are. */
char *anki_html_decode_entities(const char *text);
