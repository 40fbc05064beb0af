/* Where a match's record came from, and so where it is saved. */
#ifndef QIYUAN_STUDY_SOURCE_H
#define QIYUAN_STUDY_SOURCE_H

#include "formats/formats.h"
#include "play/match.h"

typedef struct {
    char *path;   /* NULL for pasted text */
    GBytes *text; /* that text */
    QyLoadOptions options;
    QyCollection *collection; /* NULL if the record was saved here, not opened */
    size_t index;
    QyFormat format;
    QyNotation notation;
    bool damaged; /* the file holds more than could be read */
    char *stamp;  /* how the file stood when it was read or written */
} QySource;

/* Give a path or text. */
QySource *qy_source_new(const char *path, GBytes *text);
QySource *qy_source_copy(const QySource *source);
void qy_source_free(QySource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QySource, qy_source_free)

/* NULL if the match, which may be NULL, has none. The second takes the source. */
QySource *qy_source_of(QyMatch *match);
void qy_source_give(QyMatch *match, QySource *source);

size_t qy_source_count(const QySource *source);

/* The file's name, for showing. Free it. */
char *qy_source_name(const QySource *source);

/* Differs once the file has changed; NULL if there is no such file. Free it. */
char *qy_file_stamp(const char *path);

#endif
