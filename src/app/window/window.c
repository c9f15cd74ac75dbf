#include "window.h"

#include "adventure-actions.h"
#include "backup-actions.h"
#include "battle-page.h"
#include "dialogs.h"
#include "help-page.h"
#include "home-page.h"
#include "input.h"
#include "motion.h"
#include "quick-battle.h"
#include "sheet.h"
#include "viewport.h"
#include "word-actions.h"
#include "word-changes.h"
#include "word-files.h"
#include "wordbook-page.h"

#include <glib/gi18n.h>

struct _NmWindow {
    AdwApplicationWindow parent;
    GtkWidget *back;
    GtkWidget *wordbook;
    GtkMenuButton *menu;
    AdwWindowTitle *heading;
    NmToast *toast;
    NmInput *input;
    NmViewport *viewport;
    GtkStack *pages;
    NmSheet *sheet;
    GWeakRef covered_focus; /* where the focus was before a card came up */
    guint refocusing;
    GBindingGroup *bindings;
    GList *trail; /* the pages that led to this one, this one first */
};

G_DEFINE_FINAL_TYPE(NmWindow, nm_window, ADW_TYPE_APPLICATION_WINDOW)

NmWindow *nm_window_of(gpointer widget)
{
    return NM_WINDOW(gtk_widget_get_root(widget));
}

static void adapt_page(NmWindow *self, NmPage *page)
{
    if (NM_PAGE_GET_CLASS(page)->adapt)
        NM_PAGE_GET_CLASS(page)->adapt(page, nm_viewport_is_narrow(self->viewport));
}

static void show_header_buttons(NmWindow *self)
{
    gtk_widget_set_visible(self->back, self->trail->next != NULL);
    gtk_widget_set_visible(self->wordbook, NM_IS_BATTLE_PAGE(self->trail->data) &&
                                               !nm_viewport_is_narrow(self->viewport));
}

static void adapt_pages(NmWindow *self)
{
    show_header_buttons(self);
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->pages)); page;
         page = gtk_widget_get_next_sibling(page))
        adapt_page(self, NM_PAGE(page));
}

/* A stack alone leaves its other pages in reach of a screen reader. */
static void hide_other_pages(NmWindow *self)
{
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->pages));
         page && !gtk_stack_get_transition_running(self->pages);
         page = gtk_widget_get_next_sibling(page))
        gtk_widget_set_visible(page, page == gtk_stack_get_visible_child(self->pages));
}

static void hide_covered_pages(NmWindow *self)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->pages), GTK_ACCESSIBLE_STATE_HIDDEN,
                                nm_sheet_card(self->sheet) != NULL, -1);
}

static NmPage *page_of_type(NmWindow *self, GType type)
{
    GtkWidget *page = gtk_stack_get_child_by_name(self->pages, g_type_name(type));
    if (!page) {
        page = g_object_new(type, NULL);
        gtk_stack_add_named(self->pages, page, g_type_name(type));
        adapt_page(self, NM_PAGE(page));
    }
    return NM_PAGE(page);
}

NmPage *nm_window_page(NmWindow *self)
{
    return self->trail ? self->trail->data : NULL;
}

void nm_window_open_card(NmWindow *self, GtkWidget *card)
{
    if (!nm_sheet_card(self->sheet))
        g_weak_ref_set(&self->covered_focus, gtk_root_get_focus(GTK_ROOT(self)));
    nm_sheet_open(self->sheet, card);
}

void nm_window_close_card(NmWindow *self)
{
    if (!nm_sheet_card(self->sheet))
        return;
    nm_sheet_close(self->sheet);
    NmPage *page = nm_window_page(self);
    g_autoptr(GtkWidget) focus = g_weak_ref_get(&self->covered_focus);
    if (!focus || !gtk_widget_get_mapped(focus) || !gtk_widget_grab_focus(focus))
        NM_PAGE_GET_CLASS(page)->enter(page);
}

NmPage *nm_window_pass(NmWindow *self, GType page_type)
{
    NmPage *page = page_of_type(self, page_type);
    while (g_list_find(self->trail, page))
        self->trail = g_list_delete_link(self->trail, self->trail);
    self->trail = g_list_prepend(self->trail, page);
    return page;
}

NmPage *nm_window_show(NmWindow *self, GType page_type)
{
    nm_sheet_close(self->sheet);
    NmPage *page = nm_window_pass(self, page_type);
    GtkWidget *leaving = gtk_stack_get_visible_child(self->pages);
    /* A stack lets the page that fades out take clicks. */
    if (leaving && leaving != GTK_WIDGET(page)) {
        gtk_widget_set_can_target(leaving, FALSE);
        nm_input_forget_held_key(self->input);
    }
    gtk_widget_set_can_target(GTK_WIDGET(page), TRUE);
    gtk_widget_set_visible(GTK_WIDGET(page), TRUE);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(page));
    hide_other_pages(self);
    g_binding_group_set_source(self->bindings, page);
    show_header_buttons(self);
    NM_PAGE_GET_CLASS(page)->enter(page);
    return page;
}

void nm_window_show_home(NmWindow *self)
{
    nm_window_show(self, NM_TYPE_HOME_PAGE);
}

void nm_window_drop_pages(NmWindow *self)
{
    g_clear_pointer(&self->trail, g_list_free);
    g_clear_handle_id(&self->refocusing, g_source_remove);
    nm_sheet_close(self->sheet);
    gtk_root_set_focus(GTK_ROOT(self), NULL);
    g_binding_group_set_source(self->bindings, NULL);
    for (GtkWidget *page = NULL; (page = gtk_widget_get_first_child(GTK_WIDGET(self->pages)));)
        gtk_stack_remove(self->pages, page);
    word_changes_forget(self);
}

void nm_window_play(NmWindow *self, Match *match)
{
    nm_battle_page_take_match(NM_BATTLE_PAGE(page_of_type(self, NM_TYPE_BATTLE_PAGE)), match);
    nm_window_show(self, NM_TYPE_BATTLE_PAGE);
}

NmToast *nm_window_toast(NmWindow *self)
{
    return self->toast;
}

void nm_window_toast_text(NmWindow *self, const char *text)
{
    nm_toast_show(self->toast, text, NULL, NULL);
}

static void go_back(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                    G_GNUC_UNUSED GVariant *parameter)
{
    NmWindow *self = NM_WINDOW(widget);
    if (self->trail->next)
        nm_window_show(self, G_OBJECT_TYPE(self->trail->next->data));
}

static void close_card(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                       G_GNUC_UNUSED GVariant *parameter)
{
    nm_window_close_card(NM_WINDOW(widget));
}

static void show_wordbook(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                          G_GNUC_UNUSED GVariant *parameter)
{
    nm_window_show(NM_WINDOW(widget), NM_TYPE_WORDBOOK_PAGE);
}

static void show_help(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                      G_GNUC_UNUSED GVariant *parameter)
{
    nm_window_show(NM_WINDOW(widget), NM_TYPE_HELP_PAGE);
}

static void play_quick_battle(GtkWidget *widget, const char *name,
                              G_GNUC_UNUSED GVariant *parameter)
{
    g_autoptr(GError) error = NULL;
    const Difficulty difficulty = g_settings_get_enum(nm_settings(), "difficulty");
    Match *match = g_str_equal(name, "win.new-run")
                       ? quick_battle_restart(nm_game(), difficulty, nm_seed(), &error)
                       : quick_battle_enter(nm_game(), difficulty, nm_seed(), &error);
    if (match)
        nm_window_play(NM_WINDOW(widget), match);
    else
        nm_offer_retry(widget, _("The battle could not be opened"), error, name);
}

static gboolean refocus(gpointer data)
{
    NmWindow *self = data;
    GtkWidget *card = nm_sheet_card(self->sheet);
    self->refocusing = 0;
    if (!gtk_root_get_focus(GTK_ROOT(self)))
        gtk_widget_child_focus(card ? card : GTK_WIDGET(nm_window_page(self)), GTK_DIR_TAB_FORWARD);
    return G_SOURCE_REMOVE;
}

/* A page hears keys only while the focus is in it, and the focus goes with a widget that goes. */
static void keep_focus(NmWindow *self)
{
    if (self->trail && !self->refocusing && !gtk_root_get_focus(GTK_ROOT(self)))
        self->refocusing = g_idle_add(refocus, self);
}

static void build_menu(GtkMenuButton *button, G_GNUC_UNUSED gpointer data)
{
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(NM_RESOURCES "/ui/main-menu.ui");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(nm_window_parent_class)->constructed(object);
    nm_window_show_home(NM_WINDOW(object));
}

static void dispose(GObject *object)
{
    NmWindow *self = NM_WINDOW(object);
    g_clear_handle_id(&self->refocusing, g_source_remove);
    g_clear_object(&self->bindings);
    g_weak_ref_set(&self->covered_focus, NULL);
    g_clear_pointer(&self->trail, g_list_free);
    G_OBJECT_CLASS(nm_window_parent_class)->dispose(object);
}

static void nm_window_class_init(NmWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    G_OBJECT_CLASS(class)->dispose = dispose;

    g_type_ensure(NM_TYPE_SHEET);
    g_type_ensure(NM_TYPE_TOAST);
    g_type_ensure(NM_TYPE_VIEWPORT);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, NmWindow, back);
    gtk_widget_class_bind_template_child(widget_class, NmWindow, wordbook);
    gtk_widget_class_bind_template_child(widget_class, NmWindow, menu);
    gtk_widget_class_bind_template_child(widget_class, NmWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, NmWindow, toast);
    gtk_widget_class_bind_template_child(widget_class, NmWindow, viewport);
    gtk_widget_class_bind_template_child(widget_class, NmWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, NmWindow, sheet);
    gtk_widget_class_bind_template_callback(widget_class, adapt_pages);
    gtk_widget_class_bind_template_callback(widget_class, hide_other_pages);

    gtk_widget_class_install_action(widget_class, "win.back", NULL, go_back);
    gtk_widget_class_install_action(widget_class, "win.close-card", NULL, close_card);
    adventure_actions_install(widget_class);
    backup_actions_install(widget_class);
    word_actions_install(widget_class);
    gtk_widget_class_install_action(widget_class, "win.wordbook", NULL, show_wordbook);
    gtk_widget_class_install_action(widget_class, "win.quick-battle", NULL, play_quick_battle);
    gtk_widget_class_install_action(widget_class, "win.new-run", NULL, play_quick_battle);
    gtk_widget_class_install_action(widget_class, "win.help", NULL, show_help);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F1, 0, "win.help", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_b, GDK_CONTROL_MASK, "win.wordbook",
                                        NULL);
}

static void nm_window_init(NmWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->bindings = g_binding_group_new();
    g_binding_group_bind(self->bindings, "title", self->heading, "title", G_BINDING_DEFAULT);
    g_binding_group_bind(self->bindings, "subtitle", self->heading, "subtitle", G_BINDING_DEFAULT);
    g_settings_bind(nm_settings(), "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(nm_settings(), "window-height", self, "default-height",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(nm_settings(), "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
    gtk_menu_button_set_create_popup_func(self->menu, build_menu, NULL, NULL);
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(keep_focus), NULL);
    nm_watch_liveliness(GTK_WINDOW(self));
    self->input = nm_input_guard(GTK_WINDOW(self));
    word_files_accept_drops(self);
    g_signal_connect_swapped(self->sheet, "notify::visible", G_CALLBACK(hide_covered_pages), self);
}
