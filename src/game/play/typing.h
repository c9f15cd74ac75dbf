/* Typing on a row: keys become tiles. All the keys of a word are read afresh at each one, because a
 * later key can show that an earlier one meant something else. A plain value. */
#pragma once

#include "draft.h"
#include "judge.h"
#include "romaji.h"

typedef struct {
    Draft draft;   /* as it is shown, which may be with a last "n" laid as ん */
    Draft settled; /* without that ん */
    Draft start;   /* before the first of the keys */
    char keys[ROMAJI_MAX_BYTES + 1];
    Letters letters; /* that the keys have been read as, up to `settled` */
    char pending[4]; /* the last keys, which are no kana yet */
    gboolean n_is_laid;
} Typing;

typedef enum {
    TYPED,
    TYPED_NO_KANA, /* a kanji, say */
    TYPED_ON_FULL_ROW,
    TYPED_WITHOUT_TILE,
} TypedStatus;

typedef struct {
    TypedStatus status;
    Letter letter; /* that could not be laid */
} Typed;

/* With no key typed yet. */
Typing typing_new(const Draft *draft);

/* Takes one key of romaji, a kana or a voicing mark. With `previews`, a last "n" is laid at once if
 * it makes a word. A kana that cannot be laid is dropped. */
Typed typing_add(Typing *typing, const ScoringContext *scoring, gunichar key, gboolean previews);

/* Lays a last "n" as ん, and drops any other pending keys. */
Typed typing_finish(Typing *typing, const ScoringContext *scoring);

/* Takes back the last pending key. FALSE if there is none. */
gboolean typing_erase_pending(Typing *typing);

/* The same typing as it would be without its pending keys. */
Typing typing_without_pending(const Typing *typing);

/* What has been typed, to show: "さくr". The caller owns it. */
char *typing_to_string(const Typing *typing);
