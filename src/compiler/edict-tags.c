#include "edict-tags.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    TagFlags flags;
    const char *names;
} known_tags[] = {
    {TAG_NOUN, "n n-adv n-pr n-t"},
    {TAG_SURU, "vs"},
    {TAG_QUALITY, "adj-na"},
    {TAG_PRONOUN, "pn"},
    {TAG_OTHER_WORD, "adj-f adj-i adj-ix adj-kari adj-ku adj-nari adj-no adj-pn adj-shiku adj-t "
                     "adv adv-to conj exp int num unc v-unspec v1 v1-s v2a-s v2b-k v2b-s v2d-k "
                     "v2d-s v2g-k v2g-s v2h-k v2h-s v2k-k v2k-s v2m-k v2m-s v2n-s v2r-k v2r-s "
                     "v2s-s v2t-k v2t-s v2w-s v2y-k v2y-s v2z-s v4b v4g v4h v4k v4m v4n v4r v4s "
                     "v4t v5aru v5b v5g v5k v5k-s v5m v5n v5r v5r-i v5s v5t v5u v5u-s v5uru vk vn "
                     "vr vs-c vs-i vs-s vz"},
    {TAG_BOUND, "aux aux-adj aux-v cop cop-da ctr n-pref n-suf pref prt suf"},
    {TAG_USUALLY_KANA, "uk"},
    {TAG_ODD_KANA, "ik ok"},
    {TAG_ODD_KANJI, "iK io oK"},
    {TAG_DISUSED, "arch obs obsc rare"},
    {TAG_SLANG, "col joc m-sl net-sl sl"},
    {TAG_SENSITIVE, "sens"},
    {TAG_OFFENSIVE, "X derog vulg"},
    {TAG_FIELD,
     "Buddh Christn MA Shinto anat archit art astron audvid aviat baseb biochem biol bot "
     "bus chem comp cryst ecol econ electr electron engr ent finc food genet geol geom "
     "golf gramm hanaf law ling mahj math mech med mil music ornith pharm phil physics "
     "physiol psych shogi sports sumo telec vidg zool"},
    {0, "abbr ateji chn dated fam fem gikun hist hon hum id litf male on-mim poet pol proverb "
        "quote tradem uK vi vt yoji"},
    {0, "hob: ksb: ktb: kyb: kyu: nab: osb: rkb: thb: tsb: tsug:"}, /* dialects */
};

/* Name → TagFlags. It lives as long as the program. */
static GHashTable *tag_table(void)
{
    static GHashTable *table;
    if (table)
        return table;
    table = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize i = 0; i < G_N_ELEMENTS(known_tags); i++) {
        g_auto(GStrv) names = g_strsplit(known_tags[i].names, " ", -1);
        for (GStrv name = names; *name; name++)
            g_hash_table_insert(table, g_strdup(*name), GUINT_TO_POINTER(known_tags[i].flags));
    }
    return table;
}

static gboolean add_tag(const char *name, Tags *tags)
{
    if (*name && !name[strspn(name, "0123456789")] && !tags->sense_number) {
        tags->sense_number = (int)strtol(name, NULL, 10);
        return TRUE;
    }
    gpointer lasting_name = NULL;
    gpointer flags = NULL;
    if (!g_hash_table_lookup_extended(tag_table(), name, &lasting_name, &flags))
        return FALSE;
    tags->flags |= GPOINTER_TO_UINT(flags);
    if (GPOINTER_TO_UINT(flags) & TAG_FIELD && !tags->field)
        tags->field = lasting_name;
    return TRUE;
}

/* Adds the names in one pair of brackets if all of them are tags, and else none. */
static gboolean add_group(const char *start, const char *end, Tags *tags)
{
    g_autofree char *names = g_strndup(start, end - start);
    Tags extended = *tags;
    for (char *rest = names; rest;)
        if (!add_tag(strsep(&rest, ","), &extended))
            return FALSE;
    *tags = extended;
    return TRUE;
}

const char *tags_read(const char *text, Tags *tags)
{
    *tags = (Tags){0};
    while (*text == '(') {
        const char *end = strstr(text, ") ");
        if (!end || !add_group(text + 1, end, tags))
            break;
        text = end + strlen(") ");
    }
    return text;
}
