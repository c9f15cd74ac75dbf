/* The paper that a scene's line is written on, letter by letter, with the speaker's name plate. It
 * is a button, and emits "written" when the whole line is there. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_SPEECH (nm_speech_get_type())
G_DECLARE_FINAL_TYPE(NmSpeech, nm_speech, NM, SPEECH, GtkButton)

/* `speaker` is NULL for narration; the plate lies at the `side`. */
void nm_speech_say(NmSpeech *self, const char *speaker, const char *text, GtkAlign side);

/* Writes the rest at once. FALSE if there was none. */
gboolean nm_speech_finish(NmSpeech *self);
