/* A file of games, or pasted text, as it was last read or written. Its documents and its list share
 * it, so that none of them goes on from an older state. It may be used from any thread. */
#ifndef QIYUAN_DOCUMENT_RECORD_FILE_H
#define QIYUAN_DOCUMENT_RECORD_FILE_H

#include "formats/formats.h"

typedef struct QyRecordFile QyRecordFile;

/* Blocks. */
QyRecordFile *qy_record_file_open(const char *path, const QyLoadOptions *options,
                                  GCancellable *cancellable, GError **error);

/* Games that came from elsewhere. Without a path they cannot be saved in place. */
QyRecordFile *qy_record_file_new(const char *path, QyCollection *games);

QyRecordFile *qy_record_file_ref(QyRecordFile *file);
void qy_record_file_unref(QyRecordFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyRecordFile, qy_record_file_unref)

const char *qy_record_file_path(const QyRecordFile *file);

/* For showing. Free it. */
char *qy_record_file_name(const QyRecordFile *file);

/* A new reference. */
QyCollection *qy_record_file_games(QyRecordFile *file);
size_t qy_record_file_count(QyRecordFile *file);

/* Reads the file again if something else has changed it. A file that is gone stays as it was. */
bool qy_record_file_refresh(QyRecordFile *file, GCancellable *cancellable, GError **error);

/* Takes note of what has just been written to it. */
void qy_record_file_written(QyRecordFile *file, QyCollection *games);

#endif
