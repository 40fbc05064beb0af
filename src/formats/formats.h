/* Reading and writing game records. Files are recognised by their content.
 *
 * Everything here blocks, and may run on any thread. Messages are in the user's language. */
#ifndef QIYUAN_FORMATS_FORMATS_H
#define QIYUAN_FORMATS_FORMATS_H

#include <gio/gio.h>
#include <stdio.h>

#include "record/notation.h"
#include "record/record.h"

enum {
    QY_MAX_FILE_BYTES = 256 * 1024 * 1024,
    QY_MAX_TREE_MOVES = 5000000,
    QY_MAX_VARIATION_DEPTH = 2000,
    QY_MAX_FILE_GAMES = 2000000
};

#define QY_FORMAT_ERROR (qy_format_error_quark())
GQuark qy_format_error_quark(void);

typedef enum {
    QY_FORMAT_ERROR_UNREADABLE,
    QY_FORMAT_ERROR_LIMIT,
    QY_FORMAT_ERROR_CANNOT_HOLD /* the format has no place for this game or board */
} QyFormatError;

typedef enum {
    QY_FORMAT_PGN, /* also bare move text */
    QY_FORMAT_XQF,
    QY_FORMAT_DHTMLXQ,
    QY_FORMAT_FEN, /* with the main line as " moves h2e2 ..." */
    QY_FORMAT_CBR,
    QY_FORMAT_CBL,
    QY_FORMAT_SGF,
    QY_FORMAT_PSQ,
    QY_FORMAT_RENLIB,
    QY_FORMAT_MOVES, /* h8i9j10 */
    QY_FORMAT_POS,
    QY_FORMAT_RIF,
    QY_FORMAT_COUNT
} QyFormat;

typedef struct {
    const char *name;       /* "PGN"; pass it through gettext */
    const char *extensions; /* "ubb dhtmlxq", the usual one first */
    QyGame game;
    bool writable;
    bool many_games; /* written games can be joined into one file */
} QyFormatInfo;

const QyFormatInfo *qy_format_info(QyFormat format);

/* PGN or SGF, which hold everything in a record. */
QyFormat qy_format_native(QyGame game);

/* The format in which a game is written under that file name. False if there is none. */
bool qy_format_for_path(const char *path, QyGame game, QyFormat *format);

/* ---- Reading ---- */

typedef enum {
    QY_ENCODING_AUTO,
    QY_ENCODING_UTF8,
    QY_ENCODING_UTF16LE,
    QY_ENCODING_UTF16BE,
    QY_ENCODING_GB18030,
    QY_ENCODING_BIG5,
    QY_ENCODING_WESTERN,
    QY_ENCODING_COUNT
} QyEncoding;

/* "auto", "utf-8", "utf-16le", "utf-16be", "gb18030", "big5" and "windows-1252"; "gbk" is
 * understood too. */
const char *qy_encoding_id(QyEncoding encoding);
bool qy_encoding_from_id(const char *id, QyEncoding *encoding);

/* Start from all zeros; NULL means the same. */
typedef struct {
    QyEncoding encoding;
    bool force_rule; /* use rule, whatever a gomoku file says */
    QyRule rule;
    int size; /* of a gomoku board, where the file does not give it; 0 to work it out */
    void (*progress)(double fraction, void *data); /* while loading, on the loading thread */
    void *progress_data;
} QyLoadOptions;

/* The games of a file, listed but not yet parsed. It never changes, so threads may share it. */
typedef struct QyCollection QyCollection;

/* A collection has at least one game. The name, which may be NULL, only helps to recognise POS. */
QyCollection *qy_collection_load(const char *path, const QyLoadOptions *options,
                                 GCancellable *cancellable, GError **error);
QyCollection *qy_collection_from_bytes(GBytes *bytes, const char *name,
                                       const QyLoadOptions *options, GCancellable *cancellable,
                                       GError **error);
QyCollection *qy_collection_from_stream(FILE *stream, const char *name,
                                        const QyLoadOptions *options, GCancellable *cancellable,
                                        GError **error);
QyCollection *qy_collection_ref(QyCollection *collection);
void qy_collection_unref(QyCollection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyCollection, qy_collection_unref)

QyFormat qy_collection_format(const QyCollection *collection);
QyEncoding qy_collection_encoding(const QyCollection *collection);
size_t qy_collection_count(const QyCollection *collection);

/* What a list shows of a game. No string is NULL; all belong to the collection. */
typedef struct {
    const char *players[2]; /* by QySide */
    const char *title;
    const char *event;
    const char *date;
    QyOutcome result;
} QyGameSummary;

const QyGameSummary *qy_collection_summary(const QyCollection *collection, size_t index);

/* Parses one game. A damaged one is read as far as it is good, and then *warning, if given, names
 * the place (free it); otherwise it is set to NULL. Every move in the record can be played. */
QyRecord *qy_collection_read(const QyCollection *collection, size_t index, char **warning,
                             GCancellable *cancellable, GError **error);

/* The first game of a file or of UTF-8 text. */
QyRecord *qy_record_load(const char *path, char **warning, GError **error);
QyRecord *qy_record_from_text(const char *text, char **warning, GError **error);

/* ---- Writing ---- */

/* A sentence that says what the format would lose of the record, or NULL if nothing. Free it. */
char *qy_format_losses(QyFormat format, const QyRecord *record);

/* Text formats come out as UTF-8 with a zero byte past their end. The notation is for PGN. */
GBytes *qy_record_write(const QyRecord *record, QyFormat format, QyNotation notation,
                        GError **error);

/* Replaces a file all at once and durably. On failure the old file is whole, and the message names
 * the file and the cause. */
bool qy_file_replace(const char *path, GBytes *bytes, GError **error);

/* The two above in one. */
bool qy_record_save(const QyRecord *record, const char *path, QyFormat format, QyNotation notation,
                    GError **error);

/* Whether one of its games can be replaced with no harm to the others. */
bool qy_collection_is_editable(const QyCollection *collection);

/* Saves an editable collection with the record in place of one game, and returns what it saved. */
QyCollection *qy_collection_save(const QyCollection *collection, size_t index,
                                 const QyRecord *record, const char *path, QyNotation notation,
                                 GError **error);

#endif
