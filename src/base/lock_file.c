#include "base/lock_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifdef G_OS_WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#endif

struct QyLockFile {
    char *path;
    int fd;
};

#ifdef G_OS_WIN32

static int open_exclusively(const char *path)
{
    g_autofree gunichar2 *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    const int fd = _wsopen(wide, _O_RDWR | _O_CREAT | _O_BINARY | _O_NOINHERIT, _SH_DENYRW,
                           _S_IREAD | _S_IWRITE);
    if (fd < 0) {
        const int cause = errno;
        errno = cause == EACCES && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? EBUSY : cause;
    }
    return fd;
}

/* A file that another holder has opened meanwhile cannot be removed, which is as it should be. */
static void close_lock(const QyLockFile *lock, bool remove)
{
    close(lock->fd);
    if (remove)
        g_unlink(lock->path);
}

#else

static bool is_file_at(int fd, const char *path)
{
    struct stat opened, named;
    return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

static int open_exclusively(const char *path)
{
    const int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return -1;
    /* A file system that has no locks must not keep games from being saved. The last holder may
     * have removed the file between the open and the lock. */
    if ((flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && is_file_at(fd, path))
        return fd;
    close(fd);
    errno = EBUSY;
    return -1;
}

static void close_lock(const QyLockFile *lock, bool remove)
{
    if (remove)
        g_unlink(lock->path);
    flock(lock->fd, LOCK_UN);
    close(lock->fd);
}

#endif

QyLockFile *qy_lock_file_take(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const int fd = g_mkdir_with_parents(folder, 0700) == 0 ? open_exclusively(path) : -1;
    if (fd < 0) {
        const int cause = errno;
        g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(cause), g_strerror(cause));
        return NULL;
    }
    QyLockFile *lock = g_new(QyLockFile, 1);
    *lock = (QyLockFile){g_strdup(path), fd};
    return lock;
}

QyLockFile *qy_lock_file_await(const char *path, int seconds, GError **error)
{
    enum { PAUSE_US = 5000 };
    for (int tries = seconds * (G_USEC_PER_SEC / PAUSE_US);; tries--) {
        GError *cause = NULL;
        QyLockFile *lock = qy_lock_file_take(path, &cause);
        if (cause && (cause->code != G_IO_ERROR_BUSY || tries == 0))
            g_propagate_error(error, g_steal_pointer(&cause));
        if (!cause)
            return lock;
        g_error_free(cause);
        g_usleep(PAUSE_US);
    }
}

void qy_lock_file_release(QyLockFile *lock)
{
    close_lock(lock, lseek(lock->fd, 0, SEEK_END) == 0);
    g_free(lock->path);
    g_free(lock);
}

static bool cut_to(const QyLockFile *lock, off_t size)
{
    return ftruncate(lock->fd, size) == 0;
}

bool qy_lock_file_append(QyLockFile *lock, const void *data, size_t size)
{
    const off_t end = lseek(lock->fd, 0, SEEK_END);
    if (write(lock->fd, data, (unsigned)size) == (gssize)size)
        return true;
    cut_to(lock, end);
    return false;
}

GBytes *qy_lock_file_read(QyLockFile *lock)
{
    GByteArray *bytes = g_byte_array_new();
    guint8 block[16384];
    lseek(lock->fd, 0, SEEK_SET);
    for (gssize count; (count = read(lock->fd, block, sizeof block)) > 0;)
        g_byte_array_append(bytes, block, (guint)count);
    return g_byte_array_free_to_bytes(bytes);
}

void qy_lock_file_empty(QyLockFile *lock)
{
    cut_to(lock, 0);
}
