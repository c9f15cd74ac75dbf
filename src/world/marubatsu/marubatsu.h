/* ○× at the tea house. The player is ○, and may play as often as they like. Any game that has been
 * played out lets them go on, for one star; by the house rules a draw gives two and a win three,
 * and against a host who cannot be beaten a draw gives three. */
#pragma once

#include "campaign.h"
#include "noughts.h"

enum {
    RESULTS_KEPT = 5,
    NO_SQUARE = -1,
};

extern const StageKind marubatsu_kind;

typedef enum {
    FORM_HOUSE_RULES, /* a square is claimed by finding its row's answer; a miss loses the turn */
    FORM_EASY,        /* these three are the classic game */
    FORM_UNBEATABLE,
    FORM_TWO_PLAYERS,
    N_FORMS,
} Form;

typedef enum {
    MARUBATSU_CHOOSE, /* subject: the square */
    MARUBATSU_REPLY,  /* the host takes her turn, when marubatsu_awaits_host() */
    MARUBATSU_AGAIN,  /* subject: the Form of a new game, in place of this one */
    MARUBATSU_LEAVE,  /* once there is a star */
} MarubatsuVerb;

/* `subject` is the square. */
typedef enum {
    MARUBATSU_MARKED = STAGE_OWN_EVENTS, /* amount: the Mark */
    MARUBATSU_TAKEN,                     /* it has a mark already */
    MARUBATSU_MISSED,                    /* its row's answer was not found */
    MARUBATSU_ENDS,                      /* amount: the Verdict */
} MarubatsuEventKind;

typedef struct {
    const Yokai *host;
    gboolean is_unbeatable; /* by the house rules */
} TeaHouse;

typedef struct {
    Form form;
    Noughts board;
    Mark opener;                   /* the sides open in turn, and ○ whenever the form changes */
    int claimed;                   /* the square whose row is being played, or NO_SQUARE */
    Verdict results[RESULTS_KEPT]; /* the latest first, and VERDICT_OPEN where there is none yet */
    int stars;
    gboolean has_left;
} MarubatsuState;

static inline const TeaHouse *tea_house_of(const StageState *stage_state)
{
    return stage_state->stage->plan;
}

static inline const MarubatsuState *marubatsu_state(const StageState *stage_state)
{
    return (const MarubatsuState *)stage_state->data;
}

gboolean marubatsu_awaits_host(const StageState *stage_state);
