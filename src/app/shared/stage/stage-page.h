/* What the pages of all kinds of stage have in common: the heading, saving and what to do when that
 * fails, the cards for prizes and for the stage's end, and the way into fights and back.
 *
 * A kind's page draws its StageState, and sends what the player does to nm_stage_page_act(). To
 * give a new kind its page, derive from this class and list it in window/screens.c.
 *
 * Its actions are stage.close-card, which Escape also activates, stage.deck and stage.restart. */
#pragma once

#include "adventure-page.h"
#include "card.h"

#define NM_TYPE_STAGE_PAGE (nm_stage_page_get_type())
G_DECLARE_DERIVABLE_TYPE(NmStagePage, nm_stage_page, NM, STAGE_PAGE, NmAdventurePage)

/* All but the first and `resume` may be NULL. */
struct _NmStagePageClass {
    NmAdventurePageClass parent_class;

    /* Draws the stage from scratch: the page has come into view, maybe for another stage. */
    void (*draw)(NmStagePage *self);

    /* Shows the StageEvents, which may be none, of an action or of whatever came before draw(). */
    void (*play)(NmStagePage *self, const GArray *news);

    /* Takes the focus, plays the music and announces, when it is the player's turn after play() or
     * after a card. */
    void (*resume)(NmStagePage *self);

    /* Stops all timers, because a card, a fight or another page has come in between. */
    void (*pause)(NmStagePage *self);

    /* Adds to the card of a cleared stage what its stars were for. */
    void (*sum_up)(NmStagePage *self, NmCard *card);

    /* Says why the stage has been lost, in a static string. */
    const char *(*explain_loss)(NmStagePage *self);
};

/* These are borrowed. Here and below, `self` is any NmStagePage. */
const StageState *nm_stage_page_state(gpointer self);
const Pack *nm_stage_page_pack(gpointer self);

/* Returns whether the page is in view and waits for the player, with no card up. */
gboolean nm_stage_page_is_ready(gpointer self);

/* Acts, calls play(), and goes on to what follows: a prize, a fight, the end, or resume(). If that
 * could not be saved, it offers to try again and returns FALSE. */
gboolean nm_stage_page_act(gpointer self, StageAction action);

/* A play() that takes time holds the page, and what follows waits until it lets go. pause() ends
 * it. */
void nm_stage_page_hold(gpointer self, gboolean held);

/* Takes a card of the page's own and shows it. What follows an action waits until it is closed. */
void nm_stage_page_open_card(gpointer self, NmCard *card);
void nm_stage_page_close_card(gpointer self);

/* Returns the card that is up, or NULL. */
GtkWidget *nm_stage_page_card(gpointer self);

/* Adds a line for sum_up() that says what a star is for, and whether it was earned. */
void stage_add_goal(NmCard *card, gboolean met, const char *goal, const char *detail);
