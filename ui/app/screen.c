#include "app/screen.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "widgets/column.h"
#include "widgets/widgets.h"

enum { PROP_TITLE = 1, PROP_SUBTITLE, PROP_MENU };

typedef struct {
    AdwHeaderBar *header;
    AdwWindowTitle *heading;
    GtkButton *back;
    GMenuModel *menu;
} QyScreenPrivate;

static GtkBuildableIface *parent_buildable;
static void init_buildable(GtkBuildableIface *buildable);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(QyScreen, qy_screen, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(QyScreen)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, init_buildable))

static QyScreenPrivate *own(gpointer screen)
{
    return qy_screen_get_instance_private(screen);
}

QyWindow *qy_window_of(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    return QY_IS_WINDOW(root) ? QY_WINDOW(root) : NULL;
}

const char *qy_screen_get_title(QyScreen *screen)
{
    return adw_window_title_get_title(own(screen)->heading);
}

void qy_screen_set_way_back(QyScreen *screen, const char *label, const char *icon,
                            const char *action)
{
    GtkButton *back = own(screen)->back;
    gtk_widget_set_visible(GTK_WIDGET(back), label != NULL);
    if (label == NULL)
        return;
    g_object_set(gtk_button_get_child(back), "label", label, "icon-name", icon, NULL);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(back), action);
    qy_set_accessible_name(GTK_WIDGET(back), label);
}

static void add_child(GtkBuildable *screen, GtkBuilder *builder, GObject *child, const char *type)
{
    if (!GTK_IS_WIDGET(child)) {
        parent_buildable->add_child(screen, builder, child, type);
    } else if (g_strcmp0(type, "start") == 0) {
        adw_header_bar_pack_start(own(screen)->header, GTK_WIDGET(child));
    } else if (g_strcmp0(type, "end") == 0) {
        adw_header_bar_pack_end(own(screen)->header, GTK_WIDGET(child));
    } else {
        gtk_widget_add_css_class(GTK_WIDGET(child), "qy-content");
        gtk_widget_set_vexpand(GTK_WIDGET(child), true);
        gtk_widget_set_parent(GTK_WIDGET(child), GTK_WIDGET(screen));
    }
}

static void init_buildable(GtkBuildableIface *buildable)
{
    parent_buildable = g_type_interface_peek_parent(buildable);
    buildable->add_child = add_child;
}

/* Made when it is first opened, since most screens never show it. */
static void make_menu(GtkMenuButton *button, gpointer screen)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    g_autoptr(GMenuModel) menu = qy_main_menu_new(own(screen)->menu);
    qy_menu_button_set_menu(button, menu);
}

/* The keyboard goes to the content, not to the header bar. */
static gboolean qy_screen_grab_focus(GtkWidget *screen)
{
    GtkWidget *content = gtk_widget_get_last_child(screen);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(screen));
    return (focus != NULL && gtk_widget_is_ancestor(focus, content)) ||
           gtk_widget_child_focus(content, GTK_DIR_TAB_FORWARD);
}

/* GTK's own would try grab_focus first, and so skip the header bar. */
static gboolean qy_screen_focus(GtkWidget *screen, GtkDirectionType direction)
{
    const bool back = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP;
    GtkWidget *part = gtk_widget_get_focus_child(screen);
    if (part != NULL && (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT))
        return gtk_widget_child_focus(part, direction);
    if (part == NULL)
        part = back ? gtk_widget_get_last_child(screen) : gtk_widget_get_first_child(screen);
    while (part != NULL && !gtk_widget_child_focus(part, direction))
        part = back ? gtk_widget_get_prev_sibling(part) : gtk_widget_get_next_sibling(part);
    return part != NULL;
}

static void qy_screen_get_property(GObject *screen, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_MENU)
        g_value_set_object(value, own(screen)->menu);
    else
        g_object_get_property(G_OBJECT(own(screen)->heading), spec->name, value);
}

static void qy_screen_set_property(GObject *screen, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_MENU)
        g_set_object(&own(screen)->menu, g_value_get_object(value));
    else
        g_object_set_property(G_OBJECT(own(screen)->heading), spec->name, value);
}

static void qy_screen_dispose(GObject *screen)
{
    qy_unparent_children(GTK_WIDGET(screen));
    g_clear_object(&own(screen)->menu);
    G_OBJECT_CLASS(qy_screen_parent_class)->dispose(screen);
}

static void qy_screen_class_init(QyScreenClass *class)
{
    g_type_ensure(QY_TYPE_COLUMN); /* for the screens' templates */
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = qy_screen_get_property;
    object_class->set_property = qy_screen_set_property;
    object_class->dispose = qy_screen_dispose;
    g_object_class_install_property(
        object_class, PROP_TITLE, g_param_spec_string("title", NULL, NULL, "", G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_SUBTITLE,
        g_param_spec_string("subtitle", NULL, NULL, "", G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_MENU,
        g_param_spec_object("menu", NULL, NULL, G_TYPE_MENU_MODEL, G_PARAM_READWRITE));
    GTK_WIDGET_CLASS(class)->grab_focus = qy_screen_grab_focus;
    GTK_WIDGET_CLASS(class)->focus = qy_screen_focus;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BOX_LAYOUT);
}

static void qy_screen_init(QyScreen *screen)
{
    QyScreenPrivate *self = own(screen);
    GtkWidget *widget = GTK_WIDGET(screen);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(widget)),
                                   GTK_ORIENTATION_VERTICAL);
    self->heading = ADW_WINDOW_TITLE(adw_window_title_new("", ""));
    g_object_bind_property(self->heading, "subtitle", self->heading, "tooltip-text",
                           G_BINDING_DEFAULT);
    self->header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->heading, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->header), "flat");
    gtk_widget_set_parent(GTK_WIDGET(self->header), widget);

    self->back = g_object_new(GTK_TYPE_BUTTON, "child", adw_button_content_new(), NULL);
    adw_header_bar_pack_start(self->header, GTK_WIDGET(self->back));
    qy_screen_set_way_back(screen, _("Back"), "go-previous-symbolic", "win.back");

    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic",
                                   "primary", TRUE, "focus-on-click", FALSE, NULL);
    qy_name_widget(menu, _("Main Menu"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), make_menu, screen, NULL);
    adw_header_bar_pack_end(self->header, menu);
}
