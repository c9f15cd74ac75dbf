#include "adventure-page.h"

typedef struct {
    Adventure *adventure;
} NmAdventurePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NmAdventurePage, nm_adventure_page, NM_TYPE_PAGE)

Adventure *nm_adventure_of(gpointer self)
{
    g_return_val_if_fail(NM_IS_ADVENTURE_PAGE(self), NULL);
    const NmAdventurePagePrivate *priv = nm_adventure_page_get_instance_private(self);
    return priv->adventure;
}

const Journey *nm_journey_of(gpointer self)
{
    return adventure_journey(nm_adventure_of(self));
}

static void push(NmHost *host, const char *name, Adventure *adventure)
{
    NmAdventurePage *self = NM_ADVENTURE_PAGE(nm_host_push_page(host, name));
    NmAdventurePagePrivate *priv = nm_adventure_page_get_instance_private(self);
    adventure_ref(adventure);
    g_clear_pointer(&priv->adventure, adventure_unref);
    priv->adventure = adventure;
    if (NM_ADVENTURE_PAGE_GET_CLASS(self)->reset)
        NM_ADVENTURE_PAGE_GET_CLASS(self)->reset(self);
}

void nm_adventure_page_open(NmHost *host, const char *name, Adventure *adventure)
{
    g_return_if_fail(NM_IS_HOST(host) && name && adventure);
    push(host, name, adventure);
    nm_host_show_page(host, name);
}

void nm_adventure_page_resume(NmHost *host, Adventure *adventure)
{
    g_return_if_fail(NM_IS_HOST(host) && adventure);
    const Journey *journey = adventure_journey(adventure);
    push(host, "chapters", adventure);
    if (journey->phase == PHASE_MAP)
        nm_host_show_page(host, "chapters");
    else
        nm_adventure_page_open(host, journey->stage_state.stage->kind->id, adventure);
}

static void finalize(GObject *object)
{
    NmAdventurePagePrivate *priv =
        nm_adventure_page_get_instance_private(NM_ADVENTURE_PAGE(object));
    g_clear_pointer(&priv->adventure, adventure_unref);
    G_OBJECT_CLASS(nm_adventure_page_parent_class)->finalize(object);
}

static void nm_adventure_page_class_init(NmAdventurePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void nm_adventure_page_init(G_GNUC_UNUSED NmAdventurePage *self)
{
}
