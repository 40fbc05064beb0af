/* The tables of the progress, and every edit that is made to them.
 *
 * An edit may reach the file after another process has changed it, so none depends on what was read
 * before, and none can fail for the data that it finds. Those for a deleted profile do nothing. */
#ifndef QIYUAN_STORAGE_PROGRESS_SCHEMA_H
#define QIYUAN_STORAGE_PROGRESS_SCHEMA_H

#include "storage/database.h"

/* A database with the first profile and nothing else. */
GBytes *qy_progress_schema_blank(void);

/* Fails with G_IO_ERROR_NOT_SUPPORTED for a newer version, G_IO_ERROR_INVALID_DATA for damage. */
bool qy_progress_schema_check(sqlite3 *database, GError **error);

/* An older version passes that check. Upgrading adds what it lacks, and leaves the rest alone. */
bool qy_progress_schema_is_old(sqlite3 *database);
bool qy_progress_schema_upgrade(sqlite3 *database, GError **error);

extern const char QY_EDIT_ADD_PROFILE[];    /* profile, name */
extern const char QY_EDIT_RENAME_PROFILE[]; /* profile, name */
extern const char QY_EDIT_USE_PROFILE[];    /* profile */
extern const char QY_EDIT_DELETE_PROFILE[]; /* profile */

extern const char QY_EDIT_ADD_RATED_GAME[]; /* profile, token, game, time, level, half-points */
extern const char QY_EDIT_WITHDRAW_RATED_GAME[]; /* token */

extern const char QY_EDIT_ADD_TO_SCORE[]; /* profile, counter, amount */
extern const char QY_EDIT_IMPORT_SCORE[]; /* profile, counter, its value in the old files */
extern const char QY_EDIT_RESET_SCORE[];  /* profile, counter */

extern const char QY_EDIT_TICK[];           /* profile, id */
extern const char QY_EDIT_QUEUE_MISTAKE[];  /* profile, id, game, text: moves it to the end */
extern const char QY_EDIT_IMPORT_MISTAKE[]; /* the same, but one that waits keeps its place */

extern const char QY_EDIT_ADD_ATTEMPT[]; /* profile, game, time, id, rating, themes, solved */
extern const char QY_EDIT_SET_RETURN[];  /* profile, id, game, text, step, due */
extern const char QY_EDIT_END_RETURN[];  /* profile, id */
extern const char QY_EDIT_PLACE[];       /* profile, game, lesson */

extern const char QY_EDIT_SET_RECALL[];      /* profile, question, step, due */
extern const char QY_EDIT_NOTE_REPERTOIRE[]; /* profile, uri, number, side, compared */

extern const char QY_EDIT_KEEP_UNREAD[]; /* key, entry */
extern const char QY_EDIT_NOTE_IMPORT[]; /* digest */

#endif
