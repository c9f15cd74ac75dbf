/* Scripts, and playing them. */
#include "journey-archive.h"
#include "sample-pack.h"
#include "scene.h"

static Campaign *load_with_script(const char *script)
{
    sample_reset();
    sample_write("scenes/evening.en.txt", script);
    sample_write("scenes/evening.ja.txt", script);
    return sample_load();
}

static Journey begin(const Campaign *campaign)
{
    Journey journey = journey_new(campaign, DIFFICULTY_NORMAL, 1);
    journey_enter(&journey, campaign_stage(campaign, 0), sample_words(), NULL);
    return journey;
}

static void press(Journey *journey, SceneVerb verb)
{
    g_assert_cmpint(journey_act(journey, &(StageAction){verb}, sample_words(), NULL), ==,
                    ACTION_TAKEN);
}

static const char *or_dash(const char *text)
{
    return text ? text : "-";
}

/* Each line as "speaker|text|background|music|portrait;". The string is interned. */
static const char *transcript_of(const char *script)
{
    g_autoptr(Campaign) campaign = load_with_script(script);
    g_auto(Journey) journey = begin(campaign);
    g_autoptr(GString) text = g_string_new(NULL);
    for (; journey.phase == PHASE_STAGE; press(&journey, SCENE_ADVANCE)) {
        const Cue *line = scene_line(&journey.stage_state);
        g_string_append_printf(text, "%s|%s|%s|%s|%s;", or_dash(line->speaker), line->text,
                               line->background, or_dash(line->music), or_dash(line->portrait));
    }
    return g_intern_string(text->str);
}

static void test_special_names(void)
{
    g_assert_cmpstr(
        transcript_of("主人公:Dark.\nコメント:unseen\n背景:soot\n音楽:cave\nキャラ:mochi\n"
                      "Mochi:Hello: 10：30.\nキャラ:\n音楽:\nSmudge:<b>&\n"),
        ==,
        "-|Dark.|night|journey|-;Mochi|Hello: 10：30.|soot|cave|mochi;"
        "Smudge|<b>&|soot|-|-;");
}

static void test_as_people_save_them(void)
{
    static const char *const scripts[] = {
        "\uFEFFキャラ:mochi\r\nもち:やあ\r\n主人公:夜。\r\n",
        "キャラ：mochi\nもち：やあ\n主人公：夜。",
        "\n\n　キャラ　：　mochi　\n \t\n　\n  もち :\tやあ  \n主人公: 夜。\n\n",
        "ｷｬﾗ:mochi\rもち:やあ\rコメント:\r主人公:夜。\r",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++)
        g_assert_cmpstr(transcript_of(scripts[i]), ==,
                        "もち|やあ|night|journey|mochi;-|夜。|night|journey|mochi;");
}

static void test_next_scene(void)
{
    sample_reset();
    sample_write("scenes/later.en.txt", "B:two");
    sample_write("scenes/later.ja.txt", "B:に");
    g_assert_cmpstr(transcript_of("キャラ:soot\nA:one\nイベント:次　later"), ==,
                    "A|one|night|journey|soot;B|two|night|journey|soot;");
}

static void test_skip_keeps_rewards_and_stops_at_a_fight(void)
{
    g_autoptr(Campaign) campaign =
        load_with_script("A:1\nイベント:ごほうび apron\nA:2\nA:3\nイベント:戦闘 soot\nA:4\nA:5");
    g_auto(Journey) journey = begin(campaign);
    press(&journey, SCENE_SKIP);
    g_assert_cmpint(journey.phase, ==, PHASE_FIGHT);
    g_assert_cmpint(journey.party.n_charms, ==, 1);
    g_assert_cmpstr(scene_line(&journey.stage_state)->text, ==, "3");

    sample_fight(&journey, BATTLE_WON, NULL);
    g_autoptr(GPtrArray) backlog = scene_backlog(&journey.stage_state);
    g_assert_cmpuint(backlog->len, ==, 4);
    g_assert_cmpstr(((const Cue *)backlog->pdata[3])->text, ==, "4");
    press(&journey, SCENE_SKIP);
    g_assert_cmpint(journey.phase, ==, PHASE_MAP);
    g_assert_cmpint(journey.stars[0], ==, 2);
}

static void test_lost_fight_waits_for_another_try(void)
{
    g_autoptr(Campaign) campaign = load_with_script("イベント:戦闘 soot\nイベント:戦闘 soot-twins");
    g_auto(Journey) journey = begin(campaign);
    sample_fight(&journey, BATTLE_WON, NULL);
    const int level = journey.party.hero.level;
    sample_fight(&journey, BATTLE_LOST, NULL);
    g_assert_cmpint(journey.phase, ==, PHASE_STAGE);
    g_assert_true(scene_awaits_retry(&journey.stage_state));
    g_assert_cmpint(journey.party.hero.level, ==, level);
    g_assert_cmpint(journey.party.hero.hp, ==, journey.party.hero.stats.hp);

    press(&journey, SCENE_ADVANCE);
    g_assert_cmpstr(journey.encounter.id, ==, "soot-twins");
    sample_fight(&journey, BATTLE_WON, NULL);
    g_assert_cmpint(journey.phase, ==, PHASE_MAP);
}

static void test_save_holds_in_another_language(void)
{
    sample_reset();
    g_autoptr(Campaign) english = sample_load();
    g_auto(Journey) journey = begin(english);
    press(&journey, SCENE_ADVANCE);
    g_assert_cmpstr(scene_line(&journey.stage_state)->text, ==, "My pickles!");
    g_autofree char *snapshot = journey_save(&journey);

    g_setenv("LANGUAGE", "fr:ja_JP:en", TRUE);
    g_autoptr(Campaign) japanese = sample_load();
    g_unsetenv("LANGUAGE");
    g_auto(Journey) resumed = {0};
    g_assert_true(journey_peek(snapshot, japanese, &resumed, NULL));
    journey_resume(&resumed, snapshot, sample_words());
    g_assert_cmpstr(scene_line(&resumed.stage_state)->text, ==, "わたしのつけもの！");
    g_assert_cmpstr(resumed.stage_state.stage->name, ==, "もの音");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_unsetenv("LANGUAGE");
    g_test_add_func("/scene/special-names", test_special_names);
    g_test_add_func("/scene/as-people-save-them", test_as_people_save_them);
    g_test_add_func("/scene/next-scene", test_next_scene);
    g_test_add_func("/scene/skip", test_skip_keeps_rewards_and_stops_at_a_fight);
    g_test_add_func("/scene/lost-fight", test_lost_fight_waits_for_another_try);
    g_test_add_func("/scene/save-in-another-language", test_save_holds_in_another_language);
    return g_test_run();
}
