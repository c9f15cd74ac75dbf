#include "blank-model.h"

struct _NmBlankModel {
    GObject parent;
    guint count;
    GHashTable *items; /* position → the item, for those that have been asked for */
};

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return NM_BLANK_MODEL(model)->count;
}

static gpointer get_item(GListModel *model, guint position)
{
    const NmBlankModel *self = NM_BLANK_MODEL(model);
    if (position >= self->count)
        return NULL;
    if (!g_hash_table_contains(self->items, GUINT_TO_POINTER(position)))
        g_hash_table_insert(self->items, GUINT_TO_POINTER(position),
                            g_object_new(G_TYPE_OBJECT, NULL));
    return g_object_ref(g_hash_table_lookup(self->items, GUINT_TO_POINTER(position)));
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(NmBlankModel, nm_blank_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void nm_blank_model_resize(NmBlankModel *self, guint count)
{
    const guint kept = MIN(self->count, count);
    const guint removed = self->count - kept;
    self->count = count;
    g_list_model_items_changed(G_LIST_MODEL(self), kept, removed, count - kept);
}

static void finalize(GObject *object)
{
    g_hash_table_unref(NM_BLANK_MODEL(object)->items);
    G_OBJECT_CLASS(nm_blank_model_parent_class)->finalize(object);
}

static void nm_blank_model_class_init(NmBlankModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void nm_blank_model_init(NmBlankModel *self)
{
    self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
}
