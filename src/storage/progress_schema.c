#include "storage/progress_schema.h"

#define VERSION 2

/* A deleted profile keeps its row, so that its id is not given out again. */
static const char TABLES[] =
    "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL,"
    " used INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE rated_games (turn INTEGER PRIMARY KEY, profile INTEGER NOT NULL,"
    " token TEXT NOT NULL UNIQUE, game TEXT NOT NULL, time INTEGER NOT NULL,"
    " level INTEGER NOT NULL, half_points INTEGER NOT NULL CHECK (half_points BETWEEN 0 AND 2));"
    "CREATE INDEX rated_games_of_profile ON rated_games (profile, game);"
    "CREATE TABLE scores (profile INTEGER, counter TEXT, count INTEGER NOT NULL,"
    " imported INTEGER NOT NULL, PRIMARY KEY (profile, counter)) WITHOUT ROWID;"
    "CREATE TABLE ticks (profile INTEGER, id TEXT, PRIMARY KEY (profile, id)) WITHOUT ROWID;"
    "CREATE TABLE mistakes (turn INTEGER PRIMARY KEY, profile INTEGER NOT NULL, id TEXT NOT NULL,"
    " game TEXT NOT NULL, puzzle TEXT NOT NULL, UNIQUE (profile, id));"
    "CREATE TABLE recalls (profile INTEGER, question INTEGER, step INTEGER NOT NULL,"
    " due INTEGER NOT NULL, PRIMARY KEY (profile, question)) WITHOUT ROWID;"
    "CREATE TABLE repertoires (turn INTEGER PRIMARY KEY, profile INTEGER NOT NULL,"
    " uri TEXT NOT NULL, number INTEGER NOT NULL, side INTEGER NOT NULL,"
    " compared INTEGER NOT NULL, UNIQUE (profile, uri, number, side));"
    "CREATE TABLE unread (key TEXT, entry TEXT, PRIMARY KEY (key, entry)) WITHOUT ROWID;"
    "CREATE TABLE imports (digest TEXT PRIMARY KEY) WITHOUT ROWID;"
    "INSERT INTO profiles (id, name, used) VALUES (0, '', 1);"
    "PRAGMA user_version = 1";

static const char TO_VERSION_2[] =
    "CREATE TABLE attempts (turn INTEGER PRIMARY KEY, profile INTEGER NOT NULL, game TEXT NOT NULL,"
    " time INTEGER NOT NULL, id TEXT NOT NULL, rating INTEGER NOT NULL, themes TEXT NOT NULL,"
    " solved INTEGER NOT NULL);"
    "CREATE INDEX attempts_of_profile ON attempts (profile, id);"
    "CREATE TABLE returns (profile INTEGER, id TEXT, game TEXT NOT NULL, puzzle TEXT NOT NULL,"
    " step INTEGER NOT NULL, due INTEGER NOT NULL, PRIMARY KEY (profile, id)) WITHOUT ROWID;"
    "CREATE TABLE placements (profile INTEGER, game TEXT, lesson TEXT NOT NULL,"
    " PRIMARY KEY (profile, game)) WITHOUT ROWID;"
    "PRAGMA user_version = 2";

/* Gives "ok" only if the pages are sound, every column is there, and some profile is left. */
static const char SOUNDNESS[] =
    "SELECT integrity_check FROM pragma_integrity_check(1)"
    " WHERE EXISTS (SELECT id, name, used FROM profiles WHERE NOT deleted) AND NOT EXISTS ("
    "SELECT r.turn, r.profile, r.token, r.game, r.time, r.level, r.half_points, s.profile,"
    " s.counter, s.count, s.imported, t.profile, t.id, m.turn, m.profile, m.id, m.game, m.puzzle,"
    " u.key, u.entry, i.digest, c.profile, c.question, c.step, c.due, p.turn, p.profile, p.uri,"
    " p.number, p.side, p.compared"
    " FROM rated_games r, scores s, ticks t, mistakes m, unread u, imports i, recalls c,"
    " repertoires p WHERE 0)";

static const char COLUMNS_OF_VERSION_2[] =
    "SELECT a.turn, a.profile, a.game, a.time, a.id, a.rating, a.themes, a.solved, r.profile, r.id,"
    " r.game, r.puzzle, r.step, r.due, p.profile, p.game, p.lesson"
    " FROM attempts a, returns r, placements p WHERE 0";

bool qy_progress_schema_is_old(sqlite3 *database)
{
    return qy_database_number(database, "PRAGMA user_version", NULL) == 1;
}

bool qy_progress_schema_upgrade(sqlite3 *database, GError **error)
{
    if (!qy_progress_schema_is_old(database))
        return true;
    g_autoptr(GArray) edits = qy_edits_new();
    qy_edits_add(edits, TO_VERSION_2, g_variant_new("()"));
    return qy_edits_apply(edits, database, error);
}

GBytes *qy_progress_schema_blank(void)
{
    g_autoptr(sqlite3) database = qy_database_open_image(NULL);
    sqlite3_exec(database, TABLES, NULL, NULL, NULL);
    qy_progress_schema_upgrade(database, NULL);
    return qy_database_image(database);
}

static bool refuse(GError **error, GIOErrorEnum code)
{
    g_set_error_literal(error, G_IO_ERROR, (int)code, sqlite3_errstr(SQLITE_NOTADB));
    return false;
}

bool qy_progress_schema_check(sqlite3 *database, GError **error)
{
    g_autoptr(sqlite3_stmt) header = qy_database_query(database, "PRAGMA user_version", NULL);
    if (!qy_rows_next(header))
        return qy_database_fail(database, error);
    const int version = sqlite3_column_int(header, 0);
    if (version < 1 || version > VERSION)
        return refuse(error,
                      version > VERSION ? G_IO_ERROR_NOT_SUPPORTED : G_IO_ERROR_INVALID_DATA);

    if (version == VERSION &&
        !qy_edit_apply(&(QyEdit){.sql = COLUMNS_OF_VERSION_2}, database, error))
        return false;
    g_autoptr(sqlite3_stmt) verdict = qy_database_query(database, SOUNDNESS, NULL);
    const bool answered = qy_rows_next(verdict);
    if (!answered && sqlite3_errcode(database) != SQLITE_DONE)
        return qy_database_fail(database, error);
    return (answered && g_str_equal(qy_rows_text(verdict, 0), "ok")) ||
           refuse(error, G_IO_ERROR_INVALID_DATA);
}

#define IF_PROFILE_LIVES " FROM profiles WHERE id = ?1 AND NOT deleted"
#define OF_DELETED_PROFILES " WHERE profile IN (SELECT id FROM profiles WHERE deleted)"
#define UNSOLVED_MISTAKE                                                                           \
    " INTO mistakes (profile, id, game, puzzle) SELECT ?1, ?2, ?3, ?4" IF_PROFILE_LIVES            \
    " AND NOT EXISTS (SELECT 1 FROM ticks WHERE profile = ?1 AND id = ?2)"

const char QY_EDIT_ADD_PROFILE[] = "INSERT OR IGNORE INTO profiles (id, name) VALUES (?1, ?2)";

const char QY_EDIT_RENAME_PROFILE[] = "UPDATE profiles SET name = ?2 WHERE id = ?1 AND NOT deleted";

const char QY_EDIT_USE_PROFILE[] =
    "UPDATE profiles SET used = (SELECT max(used) + 1 FROM profiles) WHERE id = ?1";

const char QY_EDIT_DELETE_PROFILE[] =
    "UPDATE profiles SET deleted = 1, name = '' WHERE id = ?1"
    " AND EXISTS (SELECT 1 FROM profiles WHERE id != ?1 AND NOT deleted);"
    "DELETE FROM rated_games" OF_DELETED_PROFILES "; DELETE FROM scores" OF_DELETED_PROFILES
    "; DELETE FROM ticks" OF_DELETED_PROFILES "; DELETE FROM mistakes" OF_DELETED_PROFILES
    "; DELETE FROM recalls" OF_DELETED_PROFILES "; DELETE FROM repertoires" OF_DELETED_PROFILES
    "; DELETE FROM attempts" OF_DELETED_PROFILES "; DELETE FROM returns" OF_DELETED_PROFILES
    "; DELETE FROM placements" OF_DELETED_PROFILES;

const char QY_EDIT_ADD_RATED_GAME[] =
    "INSERT OR IGNORE INTO rated_games (profile, token, game, time, level, half_points)"
    " SELECT ?1, ?2, ?3, ?4, ?5, ?6" IF_PROFILE_LIVES;

const char QY_EDIT_WITHDRAW_RATED_GAME[] = "DELETE FROM rated_games WHERE token = ?1";

const char QY_EDIT_ADD_TO_SCORE[] =
    "INSERT INTO scores SELECT ?1, ?2, max(?3, 0), 0" IF_PROFILE_LIVES
    " ON CONFLICT DO UPDATE SET count = max(count + ?3, 0)";

/* Only what the counter has gained since it was last imported is new. */
const char QY_EDIT_IMPORT_SCORE[] =
    "INSERT INTO scores SELECT ?1, ?2, ?3, ?3" IF_PROFILE_LIVES
    " ON CONFLICT DO UPDATE SET count = count + ?3 - imported, imported = ?3 WHERE ?3 > imported";

const char QY_EDIT_RESET_SCORE[] =
    "UPDATE scores SET count = 0 WHERE profile = ?1 AND counter = ?2";

const char QY_EDIT_TICK[] = "INSERT OR IGNORE INTO ticks SELECT ?1, ?2" IF_PROFILE_LIVES
                            "; DELETE FROM mistakes WHERE profile = ?1 AND id = ?2";

const char QY_EDIT_QUEUE_MISTAKE[] = "INSERT OR REPLACE" UNSOLVED_MISTAKE;

const char QY_EDIT_IMPORT_MISTAKE[] = "INSERT OR IGNORE" UNSOLVED_MISTAKE;

const char QY_EDIT_ADD_ATTEMPT[] =
    "INSERT INTO attempts (profile, game, time, id, rating, themes, solved)"
    " SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7" IF_PROFILE_LIVES;

const char QY_EDIT_SET_RETURN[] =
    "INSERT OR REPLACE INTO returns SELECT ?1, ?2, ?3, ?4, ?5, ?6" IF_PROFILE_LIVES;

const char QY_EDIT_END_RETURN[] = "DELETE FROM returns WHERE profile = ?1 AND id = ?2";

const char QY_EDIT_PLACE[] = "INSERT OR REPLACE INTO placements SELECT ?1, ?2, ?3" IF_PROFILE_LIVES;

const char QY_EDIT_SET_RECALL[] =
    "INSERT OR REPLACE INTO recalls SELECT ?1, ?2, ?3, ?4" IF_PROFILE_LIVES;

const char QY_EDIT_NOTE_REPERTOIRE[] =
    "INSERT OR REPLACE INTO repertoires (profile, uri, number, side, compared)"
    " SELECT ?1, ?2, ?3, ?4, ?5" IF_PROFILE_LIVES;

const char QY_EDIT_KEEP_UNREAD[] = "INSERT OR IGNORE INTO unread VALUES (?1, ?2)";

const char QY_EDIT_NOTE_IMPORT[] = "DELETE FROM imports; INSERT INTO imports VALUES (?1)";
