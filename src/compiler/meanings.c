#include "meanings.h"

#include "errors.h"
#include "kana.h"
#include "lines.h"
#include "word-list.h"

#include <string.h>

typedef enum {
    FIELD_READING,
    FIELD_SPELLING,
    FIELD_GRADE,
    FIELD_THEMES,
    FIELD_JAPANESE,
    FIELD_ENGLISH, /* optional: the start of the first sense, or in additions.tsv the meaning */
} Field;

typedef struct {
    GStrv fields;
    gboolean is_junk;
    gboolean in_kana;
    Familiarity familiarity;
    ThemeSet themes;
    gboolean is_addition;
    gboolean is_used;
} Row;

struct Meanings {
    GHashTable *by_name; /* word_name() → a GPtrArray of Row */
    GPtrArray *additions;
    gboolean reads_additions;
};

static void row_free(Row *row)
{
    g_strfreev(row->fields);
    g_free(row);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Row, row_free)

static gboolean read_grade(Row *row, const char *grade, GError **error)
{
    static const Familiarity grades[] = {KNOWN_TO_FEW, KNOWN_TO_READERS, KNOWN_TO_ADULTS,
                                         KNOWN_TO_CHILDREN};
    row->is_junk = g_str_equal(grade, "junk");
    if (row->is_junk)
        return TRUE;
    if (*grade < '0' || *grade > '3' || (grade[1] && !g_str_equal(grade + 1, "k")))
        return fail(error, "“%s” is not a grade", grade);
    row->familiarity = grades[*grade - '0'];
    row->in_kana = grade[1] == 'k';
    return TRUE;
}

static gboolean read_themes(Row *row, const char *list, GError **error)
{
    g_auto(GStrv) ids = g_strsplit(g_str_equal(list, "-") ? "" : list, ",", -1);
    for (GStrv id = ids; *id; id++) {
        Theme theme = 0;
        if (!theme_from_id(*id, &theme))
            return fail(error, "“%s” is not a theme", *id);
        row->themes |= THEME_BIT(theme);
    }
    return TRUE;
}

static gboolean take_row(const char *const *fields, gpointer data, GError **error)
{
    Meanings *meanings = data;
    g_autoptr(Row) row = g_new0(Row, 1);
    row->fields = g_strdupv((GStrv)fields);
    row->is_addition = meanings->reads_additions;
    if (!read_grade(row, fields[FIELD_GRADE], error) ||
        !read_themes(row, fields[FIELD_THEMES], error))
        return FALSE;

    g_autofree char *name = word_name_in_row(fields);
    GPtrArray *rows = g_hash_table_lookup(meanings->by_name, name);
    if (!rows) {
        rows = g_ptr_array_new_with_free_func((GDestroyNotify)row_free);
        g_hash_table_insert(meanings->by_name, g_steal_pointer(&name), rows);
    }
    if (row->is_addition)
        g_ptr_array_add(meanings->additions, row);
    g_ptr_array_add(rows, g_steal_pointer(&row));
    return TRUE;
}

Meanings *meanings_read(const char *data_folder, GError **error)
{
    static const char *const tables[] = {"a",  "ka", "sa", "ta", "na",       "ha",
                                         "ma", "ya", "ra", "wa", "additions"};
    g_autoptr(Meanings) meanings = g_new0(Meanings, 1);
    meanings->by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    meanings->additions = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *path = g_strdup_printf("%s/meanings/%s.tsv", data_folder, tables[i]);
        meanings->reads_additions = i == G_N_ELEMENTS(tables) - 1;
        if (!rows_read(path, FIELD_ENGLISH + meanings->reads_additions, take_row, meanings, error))
            return NULL;
    }
    return g_steal_pointer(&meanings);
}

void meanings_free(Meanings *meanings)
{
    g_ptr_array_unref(meanings->additions);
    g_hash_table_unref(meanings->by_name);
    g_free(meanings);
}

static EdictLine *line_of(const Row *row)
{
    const char *spelling = row->fields[FIELD_SPELLING];
    g_autofree char *in_hiragana = kana_to_hiragana(spelling);
    const char *kana = g_str_equal(in_hiragana, row->fields[FIELD_READING])
                           ? spelling
                           : row->fields[FIELD_READING];
    const gboolean is_phrase =
        (row->themes & (THEME_BIT(THEME_IDIOM) | THEME_BIT(THEME_SOUND))) != 0;
    g_autofree char *text = g_strdup_printf("%s [%s] /(%s) %s/%s", spelling, kana,
                                            is_phrase ? "exp" : "n", row->fields[FIELD_ENGLISH],
                                            row->familiarity >= KNOWN_TO_ADULTS ? "(P)/" : "");
    return edict_line_parse(text);
}

void meanings_add_words(const Meanings *meanings, GPtrArray *lines)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < lines->len; i++)
        g_hash_table_add(names, ((EdictLine *)lines->pdata[i])->name);
    /* One edition has a line for レモン, and another only for 檸檬. */
    for (guint i = 0; i < lines->len; i++) {
        const EdictLine *line = lines->pdata[i];
        g_autofree char *in_kana = word_name(line->reading, line->kana);
        if (g_hash_table_contains(meanings->by_name, in_kana) &&
            !g_hash_table_contains(names, in_kana) &&
            edict_line_sense(line, 0)->tags.flags & TAG_USUALLY_KANA) {
            EdictLine *copy = edict_line_in_kana(line);
            g_ptr_array_add(lines, copy);
            g_hash_table_add(names, copy->name);
        }
    }
    for (guint i = 0; i < meanings->additions->len; i++) {
        g_autoptr(EdictLine) line = line_of(meanings->additions->pdata[i]);
        if (!g_hash_table_contains(names, line->name))
            g_ptr_array_add(lines, g_steal_pointer(&line));
    }
}

/* Where words share a name, the start of the first sense tells them apart, and the longest that
 * fits counts. A row that gives none is for the first of them alone. */
static Row *row_for(const Meanings *meanings, const Draft *draft)
{
    const GPtrArray *rows = g_hash_table_lookup(meanings->by_name, draft->line->name);
    g_autofree char *sense = rows ? edict_sense_text(edict_line_sense(draft->line, 0)) : NULL;
    const char *after_note = sense && *sense == '(' ? strstr(sense, ") ") : NULL;
    Row *best = NULL;
    gsize longest = 0;
    for (guint i = 0; rows && i < rows->len; i++) {
        Row *row = rows->pdata[i];
        const char *start =
            row->is_addition || !row->fields[FIELD_ENGLISH] ? "" : row->fields[FIELD_ENGLISH];
        if (!row->is_used && strlen(start) >= longest &&
            (g_str_has_prefix(sense, start) ||
             (after_note && g_str_has_prefix(after_note + 2, start)))) {
            best = row;
            longest = strlen(start);
        }
    }
    return best;
}

static void apply_row(const Row *row, Draft *draft)
{
    Entry *entry = draft->entry;
    draft->graded = TRUE;
    draft->in_kana = row->in_kana;
    entry->meaning_ja = g_strdup(row->fields[FIELD_JAPANESE]);
    entry->familiarity = row->familiarity;
    entry->themes = row->themes;
    /* EDICT's mark comes from newspapers, and misses both ways. */
    if (row->familiarity == KNOWN_TO_FEW)
        entry->tier = TIER_ANY;
    else if (row->familiarity == KNOWN_TO_CHILDREN && entry->rating == RATING_CLEAN)
        entry->tier = TIER_COMMON;
}

void meanings_apply(Meanings *meanings, GPtrArray *drafts)
{
    g_autoptr(GHashTable) by_family = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < drafts->len; i++) {
        Draft *draft = drafts->pdata[i];
        Row *row = row_for(meanings, draft);
        if (!row)
            continue;
        row->is_used = TRUE;
        draft->usual = !g_hash_table_contains(by_family, draft->family);
        if (draft->usual)
            g_hash_table_insert(by_family, g_strdup(draft->family), row);
    }
    for (guint i = drafts->len; i-- > 0;) {
        Draft *draft = drafts->pdata[i];
        const Row *row = g_hash_table_lookup(by_family, draft->family);
        if (row && row->is_junk)
            g_ptr_array_remove_index(drafts, i);
        else if (row)
            apply_row(row, draft);
        else /* Every common word has a Japanese meaning, whatever another edition marks. */
            draft->entry->tier = TIER_ANY;
    }
}

GList *meanings_unused(const Meanings *meanings)
{
    GList *names = NULL;
    GHashTableIter each;
    gpointer name = NULL;
    gpointer rows = NULL;
    g_hash_table_iter_init(&each, meanings->by_name);
    while (g_hash_table_iter_next(&each, &name, &rows))
        for (guint i = 0; i < ((GPtrArray *)rows)->len; i++)
            if (!((const Row *)((GPtrArray *)rows)->pdata[i])->is_used)
                names = g_list_prepend(names, name);
    return names;
}
