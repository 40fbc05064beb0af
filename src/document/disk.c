#include "document/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifndef O_BINARY
#define O_BINARY 0
#endif
#ifndef O_CLOEXEC
#define O_CLOEXEC O_NOINHERIT
#endif

enum {
    MAX_LINKS = 16,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
    WRITE_ACCESS = 2,
    WRITE_BYTES = 1 << 24,
    LOCK_PATIENCE_SECONDS = 60
};

struct QyFileClaim {
    char *path, *target;
    QyLockFile *lock, *journal;
};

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

static const char *explain(const GError *error)
{
    switch (error->code) {
    case G_IO_ERROR_NO_SPACE:
        return _("the disk is full");
    case G_IO_ERROR_PERMISSION_DENIED:
    case G_IO_ERROR_READ_ONLY:
        return _("the folder is read-only");
    case G_IO_ERROR_NOT_FOUND:
    case G_IO_ERROR_NOT_DIRECTORY:
        return _("the folder does not exist");
    default:
        return error->message;
    }
}

static bool refuse(const char *path, int code, const char *cause, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, code, _("“%s” was not saved: %s."), name, cause);
    return false;
}

static bool fail(const char *path, int number, GError **error)
{
    g_autoptr(GError) cause =
        g_error_new_literal(G_IO_ERROR, g_io_error_from_errno(number), g_strerror(number));
    return refuse(path, cause->code, explain(cause), error);
}

/* The name is always the same, so that what a crash leaves behind goes with the next save. */
static char *path_beside(const char *target, const char *purpose)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    g_autofree char *own = g_strdup_printf(".qiyuan-%.12s.%s", digest, purpose);
    return g_build_filename(folder, own, NULL);
}

char *qy_journal_path(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *journal = g_strconcat(name, QY_JOURNAL_SUFFIX, NULL);
    return g_build_filename(folder, QY_JOURNAL_FOLDER, journal, NULL);
}

/* ---- Claims ---- */

void qy_file_claim_release(QyFileClaim *claim)
{
    g_clear_pointer(&claim->journal, qy_lock_file_release);
    g_clear_pointer(&claim->lock, qy_lock_file_release);
    g_free(claim->path);
    g_free(claim->target);
    g_free(claim);
}

static bool is_writable(const QyFileClaim *claim, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(claim->target);
    GStatBuf status;
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return fail(claim->path, ENOENT, error);
    if (g_stat(claim->path, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return refuse(claim->path, G_IO_ERROR_NOT_REGULAR_FILE, _("it is not an ordinary file"),
                      error);
    return g_access(claim->target, WRITE_ACCESS) == 0 ||
           refuse(claim->path, G_IO_ERROR_READ_ONLY, _("the file is read-only"), error);
}

static QyFileClaim *claim_for_writing(const char *path, GError **error)
{
    g_autoptr(QyFileClaim) claim = g_new(QyFileClaim, 1);
    *claim = (QyFileClaim){.path = g_strdup(path), .target = follow_links(path)};
    if (!is_writable(claim, error))
        return NULL;
    g_autofree char *lock = path_beside(claim->target, "lock");
    g_autoptr(GError) cause = NULL;
    claim->lock = qy_lock_file_await(lock, LOCK_PATIENCE_SECONDS, &cause);
    if (claim->lock == NULL)
        refuse(path, cause->code, explain(cause), error);
    return claim->lock != NULL ? g_steal_pointer(&claim) : NULL;
}

QyFileClaim *qy_file_claim(const char *path, GError **error)
{
    g_autoptr(QyFileClaim) claim = claim_for_writing(path, error);
    g_autofree char *journal = claim != NULL ? qy_journal_path(claim->target) : NULL;
    g_autoptr(GError) cause = NULL;
    if (journal != NULL && g_file_test(journal, G_FILE_TEST_EXISTS))
        claim->journal = qy_lock_file_take(journal, &cause);
    if (!g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_BUSY))
        return g_steal_pointer(&claim);
    refuse(path, G_IO_ERROR_BUSY, _("that game is being played in another window"), error);
    return NULL;
}

/* ---- Writing. Each gives 0 or an errno ---- */

static int write_bytes(int fd, GBytes *bytes)
{
    gsize left = 0;
    const char *data = g_bytes_get_data(bytes, &left);
    while (left > 0) {
        const gssize written = write(fd, data, (unsigned)MIN(left, WRITE_BYTES));
        if (written < 0 && errno != EINTR)
            return errno;
        data += MAX(written, 0);
        left -= (gsize)MAX(written, 0);
    }
    return 0;
}

/* Some file systems cannot sync, and say so with EINVAL. */
static int sync_and_close(int fd, int cause)
{
    if (cause == 0 && g_fsync(fd) != 0 && errno != EINVAL)
        cause = errno;
    return close(fd) != 0 && cause == 0 ? errno : cause;
}

static void take_over_rights(int fd G_GNUC_UNUSED, const char *target G_GNUC_UNUSED)
{
#ifndef G_OS_WIN32
    GStatBuf status;
    if (g_stat(target, &status) != 0)
        return;
    /* Only root can give a file away; anyone can keep the group that they share it with. */
    if (fchown(fd, status.st_uid, status.st_gid) != 0 && fchown(fd, (uid_t)-1, status.st_gid) != 0)
        status.st_mode &= (mode_t)~S_IRWXG;
    fchmod(fd, status.st_mode & PERMISSION_BITS);
#endif
}

static void sync_folder(const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    const int fd = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (fd >= 0)
        sync_and_close(fd, 0);
}

bool qy_file_claim_replace(QyFileClaim *claim, const GPtrArray *pieces, GError **error)
{
    g_autofree char *temporary = path_beside(claim->target, "saving");
    g_unlink(temporary);
    const int fd =
        g_open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_BINARY | O_CLOEXEC, NEW_FILE_MODE);
    if (fd < 0)
        return fail(claim->path, errno, error);
    take_over_rights(fd, claim->target);
    int cause = 0;
    for (guint i = 0; i < pieces->len && cause == 0; i++)
        cause = write_bytes(fd, pieces->pdata[i]);
    cause = sync_and_close(fd, cause);
    if (cause == 0 && g_rename(temporary, claim->target) != 0)
        cause = errno;
    if (cause != 0) {
        g_unlink(temporary);
        return fail(claim->path, cause, error);
    }
    sync_folder(claim->target);
    return true;
}

bool qy_file_claim_append(QyFileClaim *claim, GBytes *bytes, GError **error)
{
    const int fd = g_open(claim->target, O_WRONLY | O_CREAT | O_BINARY | O_CLOEXEC, NEW_FILE_MODE);
    if (fd < 0)
        return fail(claim->path, errno, error);
    const off_t end = lseek(fd, 0, SEEK_END);
    int cause = write_bytes(fd, bytes);
    if (cause != 0 && ftruncate(fd, end) != 0)
        cause = errno;
    if (close(fd) != 0 && cause == 0)
        cause = errno;
    return cause == 0 || fail(claim->path, cause, error);
}

bool qy_file_replace(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(QyFileClaim) claim = claim_for_writing(path, error);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    g_ptr_array_add(pieces, bytes);
    return claim != NULL && qy_file_claim_replace(claim, pieces, error);
}

/* ---- Telling files apart ---- */

char *qy_file_stamp(const char *path)
{
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "etag::value,standard::size,id::file", 0, NULL, NULL);
    if (info == NULL)
        return NULL;
    const char *id = g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE);
    return g_strdup_printf("%s %s %" G_GOFFSET_FORMAT, id != NULL ? id : "",
                           g_file_info_get_etag(info), g_file_info_get_size(info));
}

bool qy_is_same_file(const char *one, const char *other)
{
    g_autofree char *first = qy_file_stamp(one);
    g_autofree char *second = qy_file_stamp(other);
    return g_str_equal(one, other) || (first != NULL && g_strcmp0(first, second) == 0);
}
