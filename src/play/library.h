/* The games played here: ordinary .pgn and .sgf files, rewritten after every move on a worker
 * thread. A game that one running copy has open is left alone by the others.
 *
 * Signals:
 *   changed ()                  a file was written or removed
 *   notice (const char *text)   a game could not be saved */
#ifndef QIYUAN_PLAY_LIBRARY_H
#define QIYUAN_PLAY_LIBRARY_H

#include "play/match.h"
#include "play/settings.h"

/* Boolean, on by default. When it is off a game is kept only until it is finished. */
#define QY_KEY_KEEP_GAMES "library.keep-games"

#define QY_TYPE_LIBRARY (qy_library_get_type())
G_DECLARE_FINAL_TYPE(QyLibrary, qy_library, QY, LIBRARY, GObject)

/* qiyuan/games in the data folder. Not a new reference. */
QyLibrary *qy_library_get_default(void);
QyLibrary *qy_library_new(const char *folder, QySettings *settings);
const char *qy_library_folder(QyLibrary *library);

/* Saves the match from its first move until it is closed; each restart gets a file of its own.
 * Does nothing for a study or a match that is kept already. */
void qy_library_keep(QyLibrary *library, QyMatch *match);

/* The match's file; NULL before there is one. */
const char *qy_library_path_of(QyLibrary *library, QyMatch *match);

/* A saved game with its players and clocks, kept and not yet started. Fails with G_IO_ERROR_BUSY if
 * it is open elsewhere. A remote player's seat stays empty until the network fills it. */
QyMatch *qy_library_open(QyLibrary *library, const char *path, GError **error);

/* The local game last played that is open nowhere, if it is unfinished; otherwise NULL. */
QyMatch *qy_library_resume(QyLibrary *library);

typedef struct {
    char *path;
    QySetup setup;
    char *names[2]; /* by side */
    QyOutcome outcome;
    int plies;
    GDateTime *begun;
    bool has_time;                /* otherwise only the day is known */
    gint64 played_at, written_at; /* the last move and the file, in microseconds since 1970 */
} QyLibraryEntry;

/* Gives an array of QyLibraryEntry, latest first, which frees its entries. */
void qy_library_list_async(QyLibrary *library, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
GPtrArray *qy_library_list_finish(QyLibrary *library, GAsyncResult *result, GError **error);

/* Fails for a game that is open. */
bool qy_library_remove(QyLibrary *library, const char *path, GError **error);

/* Waits until everything is on disk. Call it before quitting, after closing the matches. */
void qy_library_flush(QyLibrary *library);

#endif
