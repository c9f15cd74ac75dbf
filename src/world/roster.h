/* Reads who is in a pack: hero.ini, moves.ini, yokai.ini and spirits.ini. */
#pragma once

#include "pack.h"

void roster_read(Pack *pack);
