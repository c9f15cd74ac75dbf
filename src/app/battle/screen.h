/* The widgets of the battle screen, which lays them out and draws a View on them. It takes no
 * input of its own and knows no match: its buttons activate the "battle" actions of the page. */
#pragma once

#include "board.h"
#include "coach.h"
#include "foe.h"
#include "hand.h"
#include "hero.h"
#include "picture.h"
#include "review.h"
#include "scroll.h"

#define NM_TYPE_SCREEN (nm_screen_get_type())
G_DECLARE_FINAL_TYPE(NmScreen, nm_screen, NM, SCREEN, GtkWidget)

struct _NmScreen {
    GtkWidget parent;
    gboolean narrow;
    NmPicture *backdrop;
    GtkWidget *veil;
    NmHero *hero;
    NmFoe *foes[MAX_ENEMIES];
    GtkWidget *panel;
    GtkWidget *clue_line;
    GtkWidget *clue_icon;
    GtkLabel *clue;
    GtkLabel *typed;
    GtkWidget *harm_chip;
    GtkLabel *harm;
    NmBoard *board;
    NmHand *hand;
    GtkWidget *messages;
    NmCoach *coach;
    GtkButton *strip;
    NmScroll *scroll;
    GtkWidget *buttons;
    GtkWidget *undo_label;
    GtkWidget *hint;
    GtkLabel *hint_cost;
    GtkWidget *pass_label;
};

/* `unknown` is as for nm_scroll_show(). */
void nm_screen_show(NmScreen *self, const View *view, const Scoreboard *scoreboard,
                    const char *unknown);

/* Only the hero and the enemies, for the steps of a playback. */
void nm_screen_show_fighters(NmScreen *self, const View *view, const Scoreboard *scoreboard);

/* The strip with the last turn's stars and answer; NULL hides it. Show the coach first: where
 * there is no room for both, the strip gives way. */
void nm_screen_show_review(NmScreen *self, const Review *review);
