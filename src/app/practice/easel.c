#include "easel.h"

#include "application.h"

const Yokai *easel_yokai(int enemy)
{
    static const char *const cast[MAX_ENEMIES] = {"kappa", "lantern", "tanuki"};
    g_assert(enemy >= 0 && enemy < MAX_ENEMIES);
    return g_hash_table_lookup(game_run_config(nm_game())->pack->yokai, cast[enemy]);
}

View easel_view(Easel *easel, const Problem *problem, const RankedPlay *play)
{
    easel->battle = (Battle){.difficulty = DIFFICULTY_NORMAL, .deal.row = problem->row};
    Wave *wave = &easel->battle.waves[0];
    for (; wave->count < problem->n_enemies; wave->count++) {
        Yokai *yokai = &easel->yokai[wave->count];
        *yokai = *easel_yokai(wave->count);
        yokai->kind.weaknesses = problem->enemies[wave->count];
        wave->at[wave->count] = (Enemy){&yokai->kind, .fighter.hp = 1};
    }
    easel->draft = (Draft){.row = problem->row, .cursor = NO_CELL};
    if (play)
        easel->draft.play = play->play;
    easel->bare = (Preview){.judged.row = problem->row};
    return view_of(game_run_config(nm_game())->pack, &easel->battle, &easel->draft,
                   play ? &play->preview : &easel->bare);
}
