#include "view.h"

#include "picture.h"

View view_of(const Pack *pack, const Battle *battle, const Draft *draft, const Preview *preview)
{
    View view = {
        pack,
        battle,
        draft,
        preview,
        .shows_words = difficulty_rules(battle->difficulty)->previews,
        .forecasts = TRUE,
        .shows_place = battle->hint >= HINT_PLACE,
    };
    for (int enemy = 0; enemy < MAX_ENEMIES; enemy++)
        view.targets[enemy] = battle_target_of(battle, enemy);
    return view;
}

int view_n_hits(const View *view)
{
    return view->shows_words ? view->preview->judged.n_hits : 0;
}

const Weakness *view_weakness_met(const View *view, const Hit *hit, int enemy)
{
    if (view->targets[enemy] < 0)
        return NULL;
    return weaknesses_find(&battle_wave(view->battle)->at[enemy].kind->weaknesses, &hit->letters,
                           &hit->facts);
}

const Weakness *view_first_weakness_met(const View *view, const Hit *hit)
{
    const Weakness *weakness = NULL;
    for (int enemy = 0; enemy < MAX_ENEMIES && !weakness; enemy++)
        weakness = view_weakness_met(view, hit, enemy);
    return weakness;
}

void view_sort_hits(const View *view, int (*rank)(const Hit *hit), int *order)
{
    const Hit *hits = view->preview->judged.hits;
    for (int i = 0; i < view_n_hits(view); i++) {
        int place = i;
        for (; place > 0 && rank(&hits[order[place - 1]]) < rank(&hits[i]); place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}

Art *view_emblem(const View *view, const Tile *tile)
{
    const Spirit *spirit = pack_spirit_of(view->pack, tile);
    return spirit ? art_of_pack(view->pack, spirit->art) : NULL;
}
