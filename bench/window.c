/* How the game's window compares with an empty one, in starting and in memory. */
#include "bench.h"
#include "desktop.h"
#include "saved-run.h"

enum {
    STARTING_SECONDS = 7,
    SETTLING_MS = 1500,
};

static void await_saved_turns(Game *game, int turns)
{
    for (const gint64 start = g_get_monotonic_time();;
         desktop_await(start, "Quick battle to save a turn")) {
        g_auto(Run) run = {0};
        if (saved_run_peek(game, RUN_QUICK, &run) && run.tally.turns == turns)
            break;
    }
    g_usleep(SETTLING_MS * G_TIME_SPAN_MILLISECOND);
}

/* Goes from home into the first fight and casts its first lesson. The save shows that it did. */
static void play_a_turn(Desktop *desktop)
{
    g_autofree char *store =
        g_build_filename(desktop_data_folder(desktop), GETTEXT_PACKAGE, "player.db", NULL);
    g_autoptr(Game) game = game_new(LEXICON_FOLDER, store);
    g_usleep(SETTLING_MS * G_TIME_SPAN_MILLISECOND);
    desktop_type(desktop, "\t\r"); /* Quick battle is the second button */
    await_saved_turns(game, 0);
    desktop_type(desktop, "sakura\r");
    await_saved_turns(game, 1);
}

static void measure_memory(Desktop *desktop, Figures *figures)
{
    desktop_open(desktop, EMPTY_PROGRAM);
    g_usleep(SETTLING_MS * G_TIME_SPAN_MILLISECOND);
    const double empty = desktop_resident_mib(desktop);
    desktop_close(desktop);

    desktop_open(desktop, GAME_PROGRAM);
    play_a_turn(desktop);
    const double game = desktop_resident_mib(desktop);
    desktop_close(desktop);

    figures_add(figures, "memory_mib", game, "");
    figures_add(figures, "memory_peer_mib", empty, "");
    figures_add(figures, "memory_ratio", game / empty, "1.5 or less");
}

static void time_start(Desktop *desktop, const char *program, double *quickest)
{
    const double ms = desktop_open(desktop, program);
    *quickest = MIN(*quickest, ms);
    desktop_close(desktop);
}

/* The two take turns, and the quickest start of each counts: other programs only ever add time. */
static void measure_start(Desktop *desktop, Figures *figures)
{
    double game = G_MAXDOUBLE;
    double empty = G_MAXDOUBLE;
    const gint64 end = g_get_monotonic_time() + STARTING_SECONDS * G_TIME_SPAN_SECOND;
    while (g_get_monotonic_time() < end) {
        time_start(desktop, EMPTY_PROGRAM, &empty);
        time_start(desktop, GAME_PROGRAM, &game);
    }
    figures_add(figures, "start_ms", game, "");
    figures_add(figures, "start_peer_ms", empty, "");
    figures_add(figures, "start_ratio", game / empty, "1.25 or less");
}

void measure_window(Figures *figures)
{
    g_autoptr(Desktop) desktop = desktop_new();
    /* This leaves a run saved, so that it is a returning player who starts the game. */
    measure_memory(desktop, figures);
    measure_start(desktop, figures);
}
