/* Runs in the player's database. A Quick battle and a Study session each have a save of their
 * own, so that starting one never costs the other. */
#pragma once

#include "game.h"
#include "run.h"

typedef enum {
    RUN_QUICK,
    RUN_STUDY,
} RunKind;

RunKind run_kind(const RunOptions *options);

/* The snapshot of the run in progress, or NULL with no error. The caller owns it. */
char *saved_run_snapshot(Game *game, RunKind kind, GError **error);

/* Enough of the run in progress to describe it; FALSE if there is none that can be resumed. */
gboolean saved_run_peek(Game *game, RunKind kind, Run *run);

/* Saves a run, or if it is lost ends it. `rank` is then its place in the records, or 0 if it has
 * none. Call it inside a transaction. */
gboolean saved_run_write(const Store *store, const Run *run, int *rank, GError **error);

/* The last answers of the run that ended last, so that the next does not repeat them. */
void saved_run_recent_answers(const Store *store, Letters recent[ANSWER_REST]);
