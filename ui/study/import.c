/* The ways in for a record: the dialog, the clipboard, and drag and drop. */
#include <glib/gi18n.h>
#include <string.h>

#include "study/study.h"
#include "widgets/dialogs.h"

void qy_study_open_file(QyWindow *window, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    if (path != NULL)
        qy_study_open_path(window, path);
    else
        qy_window_toast(window, _("Only files on this computer can be opened. Download it first."));
}

GtkFileFilter *qy_study_filter_new(QyFormat format, const char *name)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    for (QyFormat known = 0; known < QY_FORMAT_COUNT; known++) {
        g_auto(GStrv) extensions = g_strsplit(qy_format_info(known)->extensions, " ", 0);
        for (size_t i = 0; extensions[i] != NULL; i++)
            if (format == QY_FORMAT_COUNT || (format == known && i == 0))
                gtk_file_filter_add_suffix(filter, extensions[i]);
    }
    return filter;
}

static void on_chosen(GListModel *files, int filter G_GNUC_UNUSED, gpointer window)
{
    g_autoptr(GFile) file = files != NULL ? g_list_model_get_item(files, 0) : NULL;
    if (file != NULL)
        qy_study_open_file(window, file);
}

void qy_study_choose_record(QyWindow *window, const char *title, QyFilesFunc done)
{
    GtkFileFilter *filters[] = {qy_study_filter_new(QY_FORMAT_COUNT, _("Game records")),
                                gtk_file_filter_new(), NULL};
    gtk_file_filter_set_name(filters[1], _("All files"));
    gtk_file_filter_add_pattern(filters[1], "*");
    g_autofree char *folder = qy_study_folder();
    const QyFileRequest request = {QY_FILE_OPEN, title, folder, NULL, filters, NULL};
    qy_choose_files(GTK_WINDOW(window), &request, done, window);
}

void qy_study_choose_file(QyWindow *window)
{
    qy_study_choose_record(window, _("Open a Record"), on_chosen);
}

/* File managers also pass a file on as its name. */
static GFile *file_named_by(const char *text)
{
    g_autofree char *line = g_strstrip(g_strndup(text, strcspn(text, "\r\n")));
    if (g_str_has_prefix(line, "file:/"))
        return g_file_new_for_uri(line);
    const bool exists = g_path_is_absolute(line) && g_file_test(line, G_FILE_TEST_IS_REGULAR);
    return exists ? g_file_new_for_path(line) : NULL;
}

static bool open_value(QyWindow *window, const GValue *value)
{
    if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
        const GSList *files = g_value_get_boxed(value);
        if (files != NULL)
            qy_study_open_file(window, files->data);
        if (files != NULL && files->next != NULL)
            qy_window_toast(window, _("Only the first of the files is opened."));
        return files != NULL;
    }
    const char *text = g_value_get_string(value);
    if (text == NULL || *text == '\0')
        return false;
    g_autoptr(GFile) file = file_named_by(text);
    if (file != NULL)
        qy_study_open_file(window, file);
    else
        qy_study_open_text(window, text);
    return true;
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(QyWindow) window = data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_realized(GTK_WIDGET(window)) &&
        (value == NULL || !open_value(window, value)))
        qy_window_toast(window, _("There is no text or file to paste."));
}

void qy_study_paste(QyWindow *window)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    const bool files =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
    gdk_clipboard_read_value_async(clipboard, files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref(window));
}

static gboolean on_drop(QyWindow *window, const GValue *value)
{
    return open_value(window, value);
}

void qy_study_accept_drops(QyWindow *window)
{
    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
