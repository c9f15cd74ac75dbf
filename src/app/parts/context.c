#include "context.h"

static struct {
    Game *game;
    GSettings *settings;
    gint64 seed;
} context;

void nm_context_set(Game *game, GSettings *settings, gint64 seed)
{
    g_return_if_fail(game && G_IS_SETTINGS(settings));
    context.game = game;
    context.settings = settings;
    context.seed = seed;
}

Game *nm_game(void)
{
    return context.game;
}

GSettings *nm_settings(void)
{
    return context.settings;
}

guint64 nm_seed(void)
{
    if (context.seed != NM_RANDOM_SEED)
        return (guint64)context.seed;
    return (guint64)g_random_int() << 32 | g_random_int();
}
