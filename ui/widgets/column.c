#include "widgets/column.h"

enum { PROP_WIDTH = 1, USUAL_FONT_PIXELS = 14 };

struct _QyColumn {
    AdwBin parent_instance;
    int width;
};

G_DEFINE_FINAL_TYPE(QyColumn, qy_column, ADW_TYPE_BIN)

static void follow_font(GtkWidget *widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    const int pixels = MAX(PANGO_PIXELS(pango_font_description_get_size(font)), USUAL_FONT_PIXELS);
    const int width = QY_COLUMN(widget)->width * pixels / USUAL_FONT_PIXELS;
    g_object_set(gtk_widget_get_layout_manager(widget), "maximum-size", width,
                 "tightening-threshold", width, NULL);
}

static void css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    GTK_WIDGET_CLASS(qy_column_parent_class)->css_changed(widget, change);
    follow_font(widget);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    (void)id;
    (void)spec;
    QY_COLUMN(object)->width = g_value_get_int(value);
    follow_font(GTK_WIDGET(object));
}

static void qy_column_class_init(QyColumnClass *class)
{
    G_OBJECT_CLASS(class)->set_property = set_property;
    GTK_WIDGET_CLASS(class)->css_changed = css_changed;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), ADW_TYPE_CLAMP_LAYOUT);
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_WIDTH,
        g_param_spec_int("width", NULL, NULL, 0, G_MAXINT16, 0, G_PARAM_WRITABLE));
}

static void qy_column_init(QyColumn *self)
{
    (void)self;
}
