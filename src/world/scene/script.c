#include "script.h"

#include "errors.h"
#include "text.h"

#include <glib/gi18n.h>

enum {
    MAX_SCRIPTS = 50 /* One stage may run through this many scripts. */
};

typedef enum {
    ORDER_SAY,
    ORDER_NARRATE,
    ORDER_BACKGROUND,
    ORDER_MUSIC,
    ORDER_PORTRAIT,
    ORDER_EVENT,
    ORDER_COMMENT,
    N_ORDERS,
} Order;

typedef struct {
    int number; /* This is the line's number in its file. */
    Order order;
    const char *name;
    const char *text;
} Line;

typedef struct {
    const Campaign *campaign;
    GArray *cues;
    Cue now;
    const char *next; /* the script that this one goes on to, or NULL */
    int next_line;
} Reading;

static Order order_of(const char *name)
{
    static const char *const names[N_ORDERS] = {"",       "主人公",   "背景",    "音楽",
                                                "キャラ", "イベント", "コメント"};
    g_autofree char *plain = g_utf8_normalize(name, -1, G_NORMALIZE_NFKC);
    for (Order order = ORDER_NARRATE; order < N_ORDERS; order++)
        if (g_str_equal(plain, names[order]))
            return order;
    return ORDER_SAY;
}

static gboolean is_spoken(const Line *line)
{
    return line->order == ORDER_SAY || line->order == ORDER_NARRATE;
}

static gboolean parse_line(Pack *pack, char *text, Line *line, GError **error)
{
    char *colon = text;
    while (*colon && *colon != ':' && !g_str_has_prefix(colon, "："))
        colon = g_utf8_next_char(colon);
    if (!*colon)
        return fail(error, _("a line is a name, a colon and what is said"));
    const char *said = text_strip(g_utf8_next_char(colon));
    *colon = '\0';
    line->name = g_intern_string(text_strip(text));
    line->order = order_of(line->name);
    line->text =
        is_spoken(line) ? g_string_chunk_insert(pack->speech, said) : g_intern_string(said);
    if (!*line->name)
        return fail(error, _("the name is missing; narration starts with 主人公:"));
    return *line->text || !is_spoken(line) || fail(error, _("%s says nothing"), line->name);
}

/* The lines that are neither blank nor comments; NULL if the file cannot be read. The caller owns
 * the array. */
static GArray *read_lines(Pack *pack, const char *path)
{
    g_auto(GStrv) texts = pack_read_lines(pack, path);
    if (!texts)
        return NULL;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    for (int i = 0; texts[i]; i++) {
        g_autoptr(GError) error = NULL;
        Line line = {i + 1};
        if (!*text_strip(texts[i]))
            continue;
        if (!parse_line(pack, texts[i], &line, &error))
            faults_add(pack->faults, path, line.number, "%s", error->message);
        if (line.order != ORDER_COMMENT)
            g_array_append_val(lines, line);
    }
    return lines;
}

static gboolean same_words(const char *a, const char *b)
{
    g_auto(GStrv) first = text_words(a);
    g_auto(GStrv) second = text_words(b);
    return g_strv_equal((const char *const *)first, (const char *const *)second);
}

static gboolean lines_match(const Line *a, const Line *b)
{
    return is_spoken(a) ? is_spoken(b) : a->order == b->order && same_words(a->text, b->text);
}

/* A save names a line by its place, so that it holds in any language. */
static gboolean check_parallel(Pack *pack, const GArray *lines, const char *path,
                               const GArray *originals, const char *original_path)
{
    const guint shared = MIN(lines->len, originals->len);
    for (guint i = 0; i < shared; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        const Line *original = &g_array_index(originals, Line, i);
        if (!lines_match(line, original)) {
            faults_add(pack->faults, path, line->number,
                       _("this line does not match line %d of %s"), original->number,
                       original_path);
            return FALSE;
        }
    }
    if (lines->len == originals->len)
        return TRUE;
    const gboolean is_longer = lines->len > shared;
    faults_add(pack->faults, is_longer ? path : original_path,
               g_array_index(is_longer ? lines : originals, Line, shared).number,
               _("this line has no translation in %s"), is_longer ? original_path : path);
    return FALSE;
}

static gboolean obey_event(Reading *reading, const Line *line, GError **error)
{
    g_auto(GStrv) words = text_words(line->text);
    const char *verb = g_strv_length(words) == 2 ? words[0] : "";
    Cue cue = reading->now;
    if (g_str_equal(verb, "次")) {
        reading->next = g_intern_string(words[1]);
        reading->next_line = line->number;
        return TRUE;
    }
    if (g_str_equal(verb, "戦闘")) {
        cue.kind = CUE_FIGHT;
        cue.fight = g_hash_table_lookup(reading->campaign->fights, words[1]);
    } else if (g_str_equal(verb, "ごほうび")) {
        cue.kind = CUE_REWARD;
        cue.reward = g_hash_table_lookup(reading->campaign->rewards, words[1]);
    } else {
        return fail(error, _("an event is 戦闘 FIGHT, ごほうび REWARD or 次 SCENE, not “%s”"),
                    line->text);
    }
    g_array_append_val(reading->cues, cue);
    return cue.fight || cue.reward ||
           fail(error, _("nothing of this kind is called “%s”"), words[1]);
}

static gboolean obey(Reading *reading, const Line *line, GError **error)
{
    Pack *pack = reading->campaign->pack;
    Cue cue = reading->now;
    if (reading->next)
        return fail(error, _("this line is never reached, as the scene has gone on to “%s”"),
                    reading->next);
    switch (line->order) {
    case ORDER_BACKGROUND:
        reading->now.background = line->text;
        return pack_check_art(pack, line->text, error);
    case ORDER_MUSIC:
        reading->now.music = *line->text ? line->text : NULL;
        return !*line->text || stage_check_music(line->text, error);
    case ORDER_PORTRAIT:
        reading->now.portrait = *line->text ? line->text : NULL;
        return !*line->text || pack_check_art(pack, line->text, error);
    case ORDER_EVENT:
        return obey_event(reading, line, error);
    default:
        cue.speaker = line->order == ORDER_SAY ? line->name : NULL;
        cue.text = line->text;
        g_array_append_val(reading->cues, cue);
        return TRUE;
    }
}

static char *path_of(const char *id, const char *language)
{
    return g_strdup_printf("scenes/%s.%s.txt", id, language);
}

/* What is spoken in the player's language, with the numbers that the lines have in the first. */
static GArray *read_in_all_languages(Pack *pack, const char *id)
{
    g_autofree char *first_path = path_of(id, pack->languages[0]);
    GArray *first = read_lines(pack, first_path);
    for (GStrv language = pack->languages + 1; *language; language++) {
        g_autofree char *path = path_of(id, *language);
        g_autoptr(GArray) lines = read_lines(pack, path);
        if (!first || !lines || !check_parallel(pack, lines, path, first, first_path) ||
            !g_str_equal(*language, text_language(pack->languages)))
            continue;
        for (guint i = 0; i < lines->len; i++) {
            Line *line = &g_array_index(first, Line, i);
            const int number = line->number;
            *line = g_array_index(lines, Line, i);
            line->number = number;
        }
    }
    return first;
}

static gboolean read_script(Reading *reading, const char *id, GError **error)
{
    Pack *pack = reading->campaign->pack;
    for (GStrv language = pack->languages; *language; language++) {
        g_autofree char *path = path_of(id, *language);
        if (!pack_check_file(pack, path, error))
            return FALSE;
    }
    g_autofree char *path = path_of(id, pack->languages[0]);
    g_autoptr(GArray) lines = read_in_all_languages(pack, id);
    reading->next = NULL;
    for (guint i = 0; lines && i < lines->len; i++) {
        g_autoptr(GError) fault = NULL;
        const Line *line = &g_array_index(lines, Line, i);
        if (!obey(reading, line, &fault))
            faults_add(pack->faults, path, line->number, "%s", fault->message);
    }
    return TRUE;
}

GArray *script_read(const Stage *stage, const Campaign *campaign, Ini *ini)
{
    g_autoptr(GError) error = NULL;
    Reading reading = {campaign,
                       g_array_new(FALSE, FALSE, sizeof(Cue)),
                       {.text = "", .background = stage->background, .music = stage->music}};
    const guint faults_before = campaign->pack->faults->len;
    if (!read_script(&reading, stage->id, &error)) {
        ini_fault(ini, NULL, "%s", error->message);
        return reading.cues;
    }
    const char *id = stage->id;
    for (int count = 1; reading.next && !error; count++) {
        g_autofree char *path = path_of(id, campaign->pack->languages[0]);
        const int line = reading.next_line;
        id = reading.next;
        if (count == MAX_SCRIPTS)
            fail(&error, _("the scenes go on and on from here, and never end"));
        if (error || !read_script(&reading, id, &error))
            faults_add(campaign->pack->faults, path, line, "%s", error->message);
    }
    if (!reading.cues->len && campaign->pack->faults->len == faults_before)
        ini_fault(ini, NULL, _("the script of “%s” has no lines"), stage->id);
    return reading.cues;
}
