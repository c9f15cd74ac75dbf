#include "reward.h"

enum {
    MAX_MILESTONE = 1000000
};

Charm *charm_read(Pack *pack, Ini *ini, const char *id)
{
    Charm *charm = g_new0(Charm, 1);
    charm->id = id;
    charm->name = ini_text(ini, "name");
    charm->about = ini_text(ini, "about");
    charm->art = ini_has(ini, "art") ? pack_read_art_name(pack, ini, "art") : NULL;
    charm->resist = ini_number(ini, "resist", 1, 100);
    return charm;
}

static GPtrArray *read_gifts(GHashTable *table, Ini *ini, const char *key)
{
    return ini_has(ini, key) ? pack_resolve_list(table, ini, key) : g_ptr_array_new();
}

Reward *reward_read(const Pack *pack, GHashTable *charms, Ini *ini)
{
    Reward *reward = g_new0(Reward, 1);
    reward->spirits = read_gifts(pack->spirits, ini, "spirits");
    reward->charms = read_gifts(charms, ini, "charms");
    if (ini_has(ini, "stars"))
        reward->stars = ini_number(ini, "stars", 1, MAX_MILESTONE);
    else if (ini_has(ini, "words"))
        reward->words = ini_number(ini, "words", 1, MAX_MILESTONE);
    return reward;
}

void reward_free(Reward *reward)
{
    g_ptr_array_unref(reward->spirits);
    g_ptr_array_unref(reward->charms);
    g_free(reward);
}

gboolean reward_holds(const Reward *reward, const Spirit *spirit)
{
    return g_ptr_array_find(reward->spirits, spirit, NULL);
}
