#include "record-list.h"

#include "collecting.h"
#include "context.h"
#include "picture.h"
#include "records.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

static GtkWidget *record_new(const Record *record, int rank)
{
    g_autoptr(GDateTime) ended = g_date_time_new_from_unix_local(record->ended);
    g_autofree char *date = ended ? g_date_time_format(ended, "%F") : g_strdup("");
    g_autofree char *battles =
        g_strdup_printf(ngettext("%d battle, level %d", "%d battles, level %d", record->fights),
                        record->fights, record->level);
    g_autoptr(GString) detail = g_string_new(date);
    append_clause(detail, "%s", record->leaned_on_own_words ? _("with own words") : "");
    append_clause(detail, "%s", collecting_censor(nm_game(), record->best_word));

    GtkWidget *lines =
        nm_box_new(GTK_ORIENTATION_VERTICAL, NULL, nm_short_label_new(battles, "name"),
                   nm_short_label_new(detail->str, "meaning"), NULL);
    return nm_box_new(GTK_ORIENTATION_HORIZONTAL, "word record",
                      nm_label_new(number_text(rank).text, "rank"), nm_stretched(lines),
                      nm_icon_new("star"), nm_label_new(number_text(record->stars).text, "power"),
                      NULL);
}

GtkWidget *record_list_new(Difficulty difficulty, int most, int marked)
{
    g_return_val_if_fail(difficulty < N_DIFFICULTIES && most > 0, NULL);
    g_autoptr(GError) error = NULL;
    const Store *store = game_store(nm_game(), &error);
    g_autoptr(GArray) records = store ? records_best(store, difficulty, most, &error) : NULL;
    if (!records || !records->len)
        return nm_paragraph_new(records ? _("No run has ended yet.") : error->message, "meaning");

    GtkWidget *list = nm_box_new(GTK_ORIENTATION_VERTICAL, "records", NULL);
    for (int rank = 1; rank <= (int)records->len; rank++) {
        GtkWidget *line = record_new(&g_array_index(records, Record, rank - 1), rank);
        nm_set_class(line, "strong", rank == marked);
        gtk_box_append(GTK_BOX(list), line);
    }
    return list;
}
