/* The one place that reads raw input. It says what a key means, whatever the layout, and guards the
 * window against presses that the player did not mean:
 *
 * - A key that is held repeats only if it moves or erases, or is typed into a text field, and only
 *   on the page where it was pressed.
 * - Of quick clicks on one spot, only the first can press a button, unless the button or one of
 *   its ancestors has the style class "repeatable". */
#pragma once

#include "grid.h"

#include <gtk/gtk.h>

typedef enum {
    NM_KEY_OTHER,
    NM_KEY_MODIFIER,
    NM_KEY_SHORTCUT, /* any key with Control, Alt or Super */
    NM_KEY_ARROW,
    NM_KEY_ENTER,
    NM_KEY_SPACE,
    NM_KEY_ESCAPE,
    NM_KEY_BACKSPACE,
    NM_KEY_DELETE,
    NM_KEY_MENU,
} NmKeyKind;

typedef struct {
    NmKeyKind kind;
    gunichar character;  /* that it types, in lower case; or 0 */
    int digit;           /* 1 to 9 on the digit row, shifted or not, and on the keypad; else 0 */
    gboolean steers;     /* it is an arrow, or one of W, A, S and D */
    Direction direction; /* if so */
} NmKey;

/* Returns the key that a key controller is reporting. */
NmKey nm_key_of(GtkEventController *controller);

/* Returns the key that types a character, for text that comes from an input method. */
NmKey nm_key_of_character(gunichar character);

#define NM_TYPE_INPUT (nm_input_get_type())
G_DECLARE_FINAL_TYPE(NmInput, nm_input, NM, INPUT, GObject)

/* Starts guarding a window, which owns the result. */
NmInput *nm_input_guard(GtkWindow *window);

/* Returns the guard of the window that a widget is in. */
NmInput *nm_input_of(gpointer widget);

/* Another page has come up: the key that is held, if any, means nothing there. */
void nm_input_forget_held_key(NmInput *self);

/* Returns whether the key press being handled is a repeat. */
gboolean nm_input_is_repeat(NmInput *self);

/* Returns whether the last press was a touch. This is also the property "by-touch". */
gboolean nm_input_is_by_touch(NmInput *self);
