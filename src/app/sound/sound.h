/* Sound effects and music, at the volumes in the settings. Every call returns at once and none can
 * fail: with no audio device, or a file that cannot be played, there is silence. */
#pragma once

#include <gio/gio.h>

typedef enum {
    NM_SOUND_PLACE,
    NM_SOUND_TAKE_BACK,
    NM_SOUND_VOICE,
    NM_SOUND_REFUSE,
    NM_SOUND_WORD_FOUND,
    NM_SOUND_STRIKE,
    NM_SOUND_WALL_CRACK,
    NM_SOUND_SHIELD_BREAK,
    NM_SOUND_HURT,
    NM_SOUND_HEAL,
    NM_SOUND_DEFEAT, /* of an enemy */
    NM_SOUND_NEW_WORD,
    NM_SOUND_LEVEL_UP,
    NM_SOUND_STAR,
    NM_SOUND_VICTORY,
    NM_SOUND_LOSS,
    NM_SOUND_HINT,
    NM_SOUND_CHEST,
    NM_SOUND_DOOR,
    NM_SOUND_ENCOUNTER,
    NM_SOUND_PAGE,
} NmSound;

/* The application calls these two around all the others. Setting up loads nothing. */
void nm_sound_set_up(GSettings *settings);
void nm_sound_shut_down(void);

/* Effects overlap each other and the music. */
void nm_sound_play(NmSound effect);

/* Plays the nth hit of a combo, from 1. Each is a step higher, until the top of the scale. */
void nm_sound_play_combo(int n);

/* Loops one of the game's tunes, such as "home" or "battle", fading out the one before. A tune that
 * is already playing goes on. NULL stops the music. */
void nm_music_play(const char *id);

/* Does the same for an Ogg Vorbis file, such as one in a player's pack. */
void nm_music_play_file(GFile *file);
