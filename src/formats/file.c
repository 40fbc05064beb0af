/* Replacing a file without ever leaving half of it. */
#include "formats/formats.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum { MAX_LINKS = 16, NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777, WRITE_ACCESS = 2 };

/* Renaming over a link would replace the link and leave the real file as it was. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (link == NULL)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

/* GLib's own message names its temporary file. */
static const char *explain(const GError *error)
{
    switch (error->code) {
    case G_FILE_ERROR_NOSPC:
        return _("the disk is full");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
        return _("the folder is read-only");
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
        return _("the folder does not exist");
    default:
        return error->message;
    }
}

static bool refuse(const char *path, int code, const char *cause, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, code, _("“%s” was not saved: %s."), name, cause);
    return false;
}

bool qy_file_replace(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *target = follow_links(path);
    int mode = NEW_FILE_MODE;
    GStatBuf status;
    if (g_stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode))
            return refuse(path, G_FILE_ERROR_ISDIR, _("it is not an ordinary file"), error);
        if (g_access(target, WRITE_ACCESS) != 0)
            return refuse(path, G_FILE_ERROR_ACCES, _("the file is read-only"), error);
        mode = (int)(status.st_mode & PERMISSION_BITS);
    }
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(target, data != NULL ? data : "", (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 &failure))
        return true;
    return refuse(path, failure->code, explain(failure), error);
}
