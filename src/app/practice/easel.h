/* A problem dressed as a battle, so that the battle screen's parts can draw it. Its enemies borrow
 * the looks of three yōkai. It points into itself, so it is never copied. */
#pragma once

#include "practice.h"
#include "view.h"

typedef struct {
    Yokai yokai[MAX_ENEMIES];
    Battle battle;
    Draft draft;
    Preview bare;
} Easel;

/* The view of a play, or of the bare row for NULL. It lasts until the easel is next used, and
 * borrows the play. */
View easel_view(Easel *easel, const Problem *problem, const RankedPlay *play);

/* The yōkai that stands for an enemy. */
const Yokai *easel_yokai(int enemy);
