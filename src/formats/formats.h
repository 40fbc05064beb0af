/* Game records as bytes. Files are recognised by their content, and only src/document writes them.
 *
 * Everything here blocks, and may run on any thread. Messages are in the user's language. */
#ifndef QIYUAN_FORMATS_FORMATS_H
#define QIYUAN_FORMATS_FORMATS_H

#include <gio/gio.h>
#include <stdio.h>

#include "formats/encoding.h"
#include "record/record.h"
#include "record/spelling.h"

enum {
    QY_MAX_FILE_BYTES = 256 * 1024 * 1024,
    QY_MAX_GAME_TEXT_BYTES = 128 * 1024 * 1024,
    QY_MAX_XIANGQI_MOVES = 5000000,
    QY_MAX_GOMOKU_MOVES = 32000000,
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
    QY_FORMAT_CBF,
    QY_FORMAT_WXF,
    QY_FORMAT_PLAYOK, /* gomoku in PGN's clothes */
    QY_FORMAT_YIXIN,
    QY_FORMAT_CCGC,
    QY_FORMAT_COUNT
} QyFormat;

typedef struct {
    const char *id;         /* "pgn", as drafts store it */
    const char *name;       /* "PGN"; pass it through gettext */
    const char *extensions; /* "ubb dhtmlxq", the usual one first */
    QyGame game;
    bool writable;
    bool many_games; /* written games can be joined into one file */
    bool binary;
} QyFormatInfo;

const QyFormatInfo *qy_format_info(QyFormat format);

/* PGN or SGF, which hold everything in a record. */
QyFormat qy_format_native(QyGame game);

/* The format in which a game is written under that file name. False if there is none. */
bool qy_format_for_path(const char *path, QyGame game, QyFormat *format);

/* ---- Reading ---- */

/* Start from all zeros; NULL means the same. */
typedef struct {
    const char *encoding; /* NULL for the one declared, or else detected */
    bool force_rule;      /* use rule, whatever a gomoku file says */
    QyRule rule;
    int size; /* of a gomoku board, where the file does not give it; 0 to work it out */
    void (*progress)(double fraction, void *data); /* while loading, on the loading thread */
    void *progress_data;
} QyLoadOptions;

/* A file's bytes and where its games lie in them. It never changes, so threads may share it. */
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
const char *qy_collection_encoding(const QyCollection *collection);
const QyLoadOptions *qy_collection_options(const QyCollection *collection);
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

/* What a reader should know of a game that was read whole: garbled text, or a diagram that cannot
 * arise. NULL if there is nothing. Free it. */
char *qy_collection_notice(const QyCollection *collection, size_t index, const QyRecord *record);

/* The first game of a file or of UTF-8 text. */
QyRecord *qy_record_load(const char *path, char **warning, GError **error);
QyRecord *qy_record_from_text(const char *text, char **warning, GError **error);

/* ---- Single games of a file ---- */

GBytes *qy_collection_game_bytes(const QyCollection *collection, size_t index);

/* Finds the game with just those bytes, the nearest to *index if there are several. */
bool qy_collection_find(const QyCollection *collection, GBytes *game, size_t *index);

/* One game of a writable format as a collection of its own: from its file, or from its bytes. */
QyCollection *qy_collection_extract(const QyCollection *collection, size_t index);
QyCollection *qy_collection_of_game(GBytes *game, QyFormat format, const char *encoding,
                                    const QyLoadOptions *options);

/* ---- Writing ---- */

/* A sentence that says what the format would lose of the record, or NULL if nothing. Free it. */
char *qy_format_losses(QyFormat format, const QyRecord *record);

/* Text formats come out as UTF-8 with a zero byte past their end. The notation is for PGN. */
GBytes *qy_record_write(const QyRecord *record, QyFormat format, QyNotation notation,
                        GError **error);

/* How a new file is written. */
typedef struct {
    QyFormat format;
    QySpelling spelling;
    const char *encoding; /* NULL for the format's usual one */
} QyFileStyle;

QyFileStyle qy_file_style(QyFormat format, QyNotation notation);

/* Big5 has only traditional characters. The encoding may be NULL. */
QySpelling qy_spelling_writable_in(QySpelling spelling, const char *encoding);

/* What writing a game costs. Start from all zeros. */
typedef struct {
    char *losses;         /* as qy_format_losses() has it */
    gunichar misfit;      /* the first character that the encoding lacks, or 0 */
    const char *encoding; /* that encoding */
    bool drops_unread;    /* what could not be read of a damaged game is gone */
} QyConcerns;

void qy_concerns_clear(QyConcerns *concerns);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QyConcerns, qy_concerns_clear)

/* A game's bytes for a new file. The source may be NULL; from an XQF, the game type is kept. */
GBytes *qy_record_encode_from(const QyCollection *source, const QyRecord *record,
                              const QyFileStyle *style, QyConcerns *concerns, GError **error);

/* The bytes that add a game at the end, in the collection's encoding, line ends and notation. */
GBytes *qy_collection_appendix(const QyCollection *collection, const QyRecord *record,
                               QyConcerns *concerns, GError **error);

/* Each of these three gives a new collection, which has been read back, and touches no file. */
QyCollection *qy_collection_append(const QyCollection *collection, const QyRecord *record,
                                   QyConcerns *concerns, GError **error);

/* Puts the record in a game's place, and keeps every other byte. If the record was read from the
 * origin, a collection of one, and edited since, then only the edited parts are written anew. */
QyCollection *qy_collection_replace(const QyCollection *collection, size_t index,
                                    const QyCollection *origin, const QyRecord *record,
                                    QyConcerns *concerns, GError **error);

/* The same text in another encoding. */
QyCollection *qy_collection_recode(const QyCollection *collection, const char *encoding,
                                   GError **error);

/* Whether every game, comment and line of prose in the part is also in the whole. */
bool qy_collection_contains(const QyCollection *whole, const QyCollection *part);

/* The GBytes that make up the file, in order. */
const GPtrArray *qy_collection_pieces(const QyCollection *collection);

#endif
