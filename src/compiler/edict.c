#include "edict.h"

#include "kana.h"
#include "lines.h"
#include "word-list.h"

#include <string.h>

static void sense_clear(gpointer sense)
{
    g_ptr_array_unref(((Sense *)sense)->glosses);
}

GArray *sense_array_new(void)
{
    GArray *senses = g_array_sized_new(FALSE, FALSE, sizeof(Sense), 1);
    g_array_set_clear_func(senses, sense_clear);
    return senses;
}

/* Tags count only where a sense starts: in the first field, or in one that has a number. */
static void add_field(EdictLine *line, const char *field)
{
    Tags tags;
    const char *gloss = tags_read(field, &tags);
    const guint n_senses = line->senses->len;
    if (n_senses == 0 || tags.sense_number == (int)n_senses + 1) {
        const Sense sense = {tags, g_ptr_array_new_null_terminated(1, g_free, TRUE)};
        g_array_append_val(line->senses, sense);
        line->spelling_tags |= tags.flags & (TAG_ODD_KANA | TAG_ODD_KANJI);
    } else {
        gloss = field;
    }
    g_ptr_array_add(edict_line_sense(line, line->senses->len - 1)->glosses, g_strdup(gloss));
}

EdictLine *edict_line_parse(const char *text)
{
    g_autofree char *copy = g_strdup(text);
    char *rest = copy;
    char *head = strsep(&rest, "/");

    g_autoptr(EdictLine) line = g_new0(EdictLine, 1);
    line->headword = g_strdup(strsep(&head, " "));
    line->kana = head && *head == '[' ? g_strndup(head + 1, strcspn(head + 1, "]"))
                                      : g_strdup(line->headword);
    line->reading = kana_to_hiragana(line->kana);
    line->name = word_name(line->reading, line->headword);
    line->senses = sense_array_new();

    while (rest) {
        const char *field = strsep(&rest, "/");
        if (g_str_equal(field, "(P)"))
            line->common = TRUE;
        else if (*field)
            add_field(line, field);
    }
    return line->senses->len ? g_steal_pointer(&line) : NULL;
}

void edict_line_free(EdictLine *line)
{
    g_free(line->headword);
    g_free(line->kana);
    g_free(line->reading);
    g_free(line->name);
    g_array_unref(line->senses);
    g_free(line);
}

static gboolean stands_alone(const EdictLine *line)
{
    for (guint i = 0; i < line->senses->len; i++) {
        const TagFlags flags = edict_line_sense(line, i)->tags.flags;
        if (flags & TAG_FREE_WORD || !(flags & TAG_BOUND))
            return TRUE;
    }
    return FALSE;
}

gboolean edict_line_is_playable(const EdictLine *line)
{
    static const char never_first[] = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー";
    Letters letters;
    return !(line->spelling_tags & TAG_ODD_KANA) && stands_alone(line) &&
           !g_utf8_strchr(never_first, -1, g_utf8_get_char(line->kana)) &&
           letters_fold(line->kana, &letters);
}

/* The file's header needs no care: its reading is not kana. */
static gboolean take_line(char *text, gpointer lines, G_GNUC_UNUSED GError **error)
{
    g_autoptr(EdictLine) line = edict_line_parse(text);
    if (line && edict_line_is_playable(line))
        g_ptr_array_add(lines, g_steal_pointer(&line));
    return TRUE;
}

GPtrArray *edict_read(const char *path, GError **error)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)edict_line_free);
    return lines_read(path, "EUC-JP", take_line, lines, error) ? g_steal_pointer(&lines) : NULL;
}

char *edict_line_meaning(const EdictLine *line)
{
    GString *meaning = g_string_new(NULL);
    for (guint i = 0; i < line->senses->len; i++) {
        g_autofree char *text = sense_text(edict_line_sense(line, i));
        g_string_append(meaning, i > 0 ? "; " : "");
        g_string_append(meaning, text);
    }
    return g_string_free(meaning, FALSE);
}

char *sense_text(const Sense *sense)
{
    return g_strjoinv(", ", (GStrv)sense->glosses->pdata);
}
