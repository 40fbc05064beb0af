#include "storage/progress_file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/lock_file.h"
#include "base/whole_file.h"
#include "storage/damaged.h"
#include "storage/progress_schema.h"

enum { LOCK_SECONDS = 5 };

static bool fail_from_errno(GError **error)
{
    const int cause = errno;
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), g_strerror(cause));
    return false;
}

static bool has_code(const GError *error, GIOErrorEnum code)
{
    return g_error_matches(error, G_IO_ERROR, (int)code);
}

static char *copy_path(const QyProgressFile *file)
{
    return g_strconcat(file->path, ".backup", NULL);
}

/* SQLite's own locks do not cover moving and replacing its file. */
static QyLockFile *lock_files(const QyProgressFile *file, GError **error)
{
    g_autofree char *path = g_strconcat(file->path, ".lock", NULL);
    return qy_lock_file_await(path, LOCK_SECONDS, error);
}

static void set_image(QyProgressFile *file, GBytes *image)
{
    g_clear_pointer(&file->image, g_bytes_unref);
    file->image = image;
}

static void set_notice(QyProgressFile *file, char *notice)
{
    g_free(file->notice);
    file->notice = notice;
}

/* ---- Reading ---- */

/* An old file is upgraded in memory, so that it can be used where it cannot be written. */
static GBytes *current_image(sqlite3 *database)
{
    g_autoptr(GBytes) image = qy_database_image(database);
    if (!image || !qy_progress_schema_is_old(database))
        return g_steal_pointer(&image);
    g_autoptr(sqlite3) copy = qy_database_open_image(image);
    return qy_progress_schema_upgrade(copy, NULL) ? qy_database_image(copy) : NULL;
}

static GBytes *read_checked(const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        errno = errno == ENOTDIR ? ENOENT : errno;
        fail_from_errno(error);
        return NULL;
    }
    g_autoptr(sqlite3) database = qy_database_open(path, error);
    if (!database || !qy_edit_apply(&(QyEdit){.sql = "BEGIN"}, database, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    GBytes *image = qy_progress_schema_check(database, &cause) ? current_image(database) : NULL;
    if (has_code(cause, G_IO_ERROR_NOT_SUPPORTED))
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("It was made by a newer version of Qiyuan."));
    else if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    else if (!image)
        qy_database_fail(database, error);
    return image;
}

static bool copy_is_fresh(const QyProgressFile *file)
{
    g_autofree char *path = copy_path(file);
    char *data = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &data, &size, NULL))
        return false;
    g_autoptr(GBytes) copy = g_bytes_new_take(data, size);
    return g_bytes_equal(copy, file->image);
}

/* ---- Recovering ---- */

/* Takes the last good copy, or else keeps what was last seen. Fails rather than start afresh beside
 * a copy that may be good but cannot be read. */
static bool fall_back(QyProgressFile *file, bool locked, GError **error)
{
    g_autofree char *path = copy_path(file);
    g_autoptr(GError) cause = NULL;
    GBytes *copy = read_checked(path, &cause);
    if (copy) {
        set_image(file, copy);
    } else if (has_code(cause, G_IO_ERROR_INVALID_DATA)) {
        g_free(locked ? qy_damaged_move_aside(path) : NULL);
    } else if (!has_code(cause, G_IO_ERROR_NOT_FOUND)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    return true;
}

static bool recover(QyProgressFile *file, bool locked, GError **error)
{
    if (!fall_back(file, locked, error))
        return false;
    g_autofree char *aside = locked ? qy_damaged_move_aside(file->path) : NULL;
    if (locked && !aside)
        return fail_from_errno(error);
    g_autofree char *name = g_filename_display_basename(aside ? aside : file->path);
    set_notice(file,
               file->image
                   ? g_strdup_printf(_("Your progress was damaged, so its last good copy is in "
                                       "use. The damaged file is kept as %s."),
                                     name)
                   : g_strdup_printf(_("Your progress was damaged and has no good copy. The "
                                       "damaged file is kept as %s."),
                                     name));
    return true;
}

/* Sets the image from the database. If that is missing or damaged, sets *lost, and the image from
 * whatever else there is. */
static bool read_or_recover(QyProgressFile *file, bool locked, bool *lost, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GBytes *image = read_checked(file->path, &cause);
    *lost = !image;
    if (image) {
        set_image(file, image);
        return true;
    }
    if (has_code(cause, G_IO_ERROR_NOT_FOUND))
        return fall_back(file, locked, error);
    if (has_code(cause, G_IO_ERROR_INVALID_DATA))
        return recover(file, locked, error);
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

QyProgressFileState qy_progress_file_load(QyProgressFile *file)
{
    /* Without the lock, as in a read-only folder, it can still be read. */
    g_autoptr(QyLockFile) lock = lock_files(file, NULL);
    g_autoptr(GError) error = NULL;
    bool lost = false;
    QyProgressFileState state = QY_PROGRESS_FILE_SOUND;
    if (!read_or_recover(file, lock != NULL, &lost, &error)) {
        state = QY_PROGRESS_FILE_UNREADABLE;
        set_notice(file, g_strdup_printf(_("Your progress cannot be read, and nothing new can be "
                                           "saved in it: %s"),
                                         error->message));
    } else if (file->image && (lost || !copy_is_fresh(file))) {
        state = QY_PROGRESS_FILE_NEEDS_WRITING;
    }
    if (!file->image)
        file->image = qy_progress_schema_blank();
    return state;
}

/* ---- Writing ---- */

static bool write_whole(const char *path, GBytes *image, GError **error)
{
    return qy_write_whole_file(path, g_bytes_get_data(image, NULL), g_bytes_get_size(image), error);
}

static bool write_anew(const QyProgressFile *file, GError **error)
{
    /* The journal of the file that was there would be played back into this one. */
    g_autofree char *journal = g_strconcat(file->path, "-journal", NULL);
    g_unlink(journal);
    return write_whole(file->path, file->image, error);
}

bool qy_progress_file_update(QyProgressFile *file, const GArray *edits, bool *found_changed,
                             GError **error)
{
    g_autoptr(QyLockFile) lock = lock_files(file, error);
    g_autoptr(GBytes) last_seen = g_bytes_ref(file->image);
    bool lost = false;
    if (!lock || !read_or_recover(file, true, &lost, error))
        return false;
    *found_changed = *found_changed || !g_bytes_equal(last_seen, file->image);
    if (lost && !write_anew(file, error))
        return false;
    g_autoptr(sqlite3) database = qy_database_open(file->path, error);
    if (!database || !qy_progress_schema_upgrade(database, error) ||
        !qy_edits_apply(edits, database, error))
        return false;

    /* The edits are stored now, whatever becomes of the copy. The next write tries that again. */
    GBytes *image = qy_database_image(database);
    g_autofree char *copy = copy_path(file);
    if (image) {
        set_image(file, image);
        write_whole(copy, image, NULL);
    } else {
        *found_changed = false;
    }
    return true;
}

void qy_progress_file_clear(QyProgressFile *file)
{
    g_clear_pointer(&file->path, g_free);
    set_image(file, NULL);
    set_notice(file, NULL);
}
