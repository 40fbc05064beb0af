/* Replacing a file without ever leaving half of it. Everything here blocks, on any thread. */
#ifndef QIYUAN_DOCUMENT_DISK_H
#define QIYUAN_DOCUMENT_DISK_H

#include "base/lock_file.h"

/* Replaces a file all at once and durably. On failure the old file is whole, and the message names
 * the file and the cause. */
bool qy_file_replace(const char *path, GBytes *bytes, GError **error);

/* The sole right, among all threads and copies of Qiyuan, to look at a file and then write it. */
typedef struct QyFileClaim QyFileClaim;

/* Waits for other writers, but fails with G_IO_ERROR_BUSY for a game that is being played. */
QyFileClaim *qy_file_claim(const char *path, GError **error);
void qy_file_claim_release(QyFileClaim *claim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyFileClaim, qy_file_claim_release)

/* As qy_file_replace(), with the GBytes of the array. */
bool qy_file_claim_replace(QyFileClaim *claim, const GPtrArray *pieces, GError **error);

/* Adds the bytes at the end: all of them, or none. */
bool qy_file_claim_append(QyFileClaim *claim, GBytes *bytes, GError **error);

/* The file that whoever plays a game of My Games keeps locked. Free it. */
char *qy_journal_path(const char *path);

#define QY_JOURNAL_FOLDER ".open"
#define QY_JOURNAL_SUFFIX ".journal"

/* Differs once the file has changed; NULL if there is no such file. Free it. */
char *qy_file_stamp(const char *path);

/* Also through links. */
bool qy_is_same_file(const char *one, const char *other);

#endif
