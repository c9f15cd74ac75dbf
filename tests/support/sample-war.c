#include "sample-war.h"

#include <string.h>

static void write_map(const char *file, const char *map)
{
    g_autofree char *lines = g_strdelimit(g_strdup(map), "/", '\n');
    sample_write(file, lines);
}

void sample_write_war(const char *map, const char *values)
{
    static const char numbers[] = "hp=1000\nattack=10\ndefence=100\nmagic-defence=0\nmove=4\n";
    g_autofree char *zeroes = g_strcanon(g_strdup(map), "/", '.');
    g_autoptr(GString) groups = g_string_new(NULL);
    g_string_append_printf(groups, "[unit friend]\nname=Mochi\nname[ja]=もち\nart=mochi\n%s",
                           numbers);
    g_string_append_printf(groups, "[unit foe]\nyokai=soot\nvocabulary=everyday\n%s", numbers);
    g_string_append(groups, "[tactics yard]\nname=The Yard\nname[ja]=庭\nturns=5\npar=2\n");
    for (const char *sign = "ABab"; *sign; sign++)
        if (strchr(map, *sign))
            g_string_append_printf(groups, "%c=%s\n", *sign,
                                   g_ascii_isupper(*sign) ? "friend" : "foe");
    sample_reset();
    sample_replace("adventure.ini", "stages=", "stages=yard,");
    sample_append("adventure.ini", groups->str);
    write_map("maps/yard.txt", map);
    write_map("maps/yard.values.txt", values ? values : zeroes);
}

Skirmish skirmish_start(const char *map, const char *values)
{
    sample_write_war(map, values);
    Skirmish war = {sample_load(), .events = g_array_new(FALSE, FALSE, sizeof(StageEvent))};
    war.journey = journey_new(war.campaign, DIFFICULTY_NORMAL, 1);
    journey_enter(&war.journey, campaign_stage(war.campaign, 0), sample_words(), NULL);
    return war;
}

void skirmish_clear(Skirmish *war)
{
    g_array_unref(war->events);
    journey_clear(&war->journey);
    campaign_unref(war->campaign);
}

ActionResult skirmish_act(Skirmish *war, TacticsVerb verb, int unit, Spot at)
{
    g_array_set_size(war->events, 0);
    return journey_act(&war->journey, &(StageAction){(int)verb, unit, at}, sample_words(),
                       war->events);
}

WarState *skirmish_state(Skirmish *war)
{
    return (WarState *)war->journey.stage_state.data;
}

int skirmish_unit(const Skirmish *war, Team team)
{
    int unit = 0;
    while (unit_team(&war->journey.stage_state, unit) != team)
        unit++;
    return unit;
}
