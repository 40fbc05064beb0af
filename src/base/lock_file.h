/* A file that one holder has at a time, in this process or another. The system releases it when
 * its holder dies, and what was written to it is then there for the next. */
#ifndef QIYUAN_BASE_LOCK_FILE_H
#define QIYUAN_BASE_LOCK_FILE_H

#include <gio/gio.h>
#include <stdbool.h>

typedef struct QyLockFile QyLockFile;

/* Makes the file and its folder if need be. Never waits: fails with G_IO_ERROR_BUSY. */
QyLockFile *qy_lock_file_take(const char *path, GError **error);

/* The same, but tries again for that long. */
QyLockFile *qy_lock_file_await(const char *path, int seconds, GError **error);

/* Also removes the file, if it is empty. */
void qy_lock_file_release(QyLockFile *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyLockFile, qy_lock_file_release)

/* Writes nothing unless it can write all. Does not wait for the disk. */
bool qy_lock_file_append(QyLockFile *lock, const void *data, size_t size);
GBytes *qy_lock_file_read(QyLockFile *lock);
void qy_lock_file_empty(QyLockFile *lock);

#endif
