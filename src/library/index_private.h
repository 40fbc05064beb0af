/* One connection to library.db, for one query or one run of the indexer. */
#ifndef QIYUAN_LIBRARY_INDEX_PRIVATE_H
#define QIYUAN_LIBRARY_INDEX_PRIVATE_H

#include <string.h>

#include "library/library.h"
#include "storage/database.h"

/* An index of another version is rebuilt. Raise it when anything stored comes to mean something
 * else: the tables, keys, folding, dates, or the codes that openings get. */
enum { QY_INDEX_VERSION = 2 };

struct QyLibrary {
    char *sources, *index, *lock, *my_games; /* paths */
};

/* After a failure every statement does nothing, so callers need to look only at the end. */
typedef struct {
    QyLibrary *library;
    sqlite3 *database; /* NULL, which has no rows, if there is no index to read */
    GHashTable *statements;
    GCancellable *cancellable;
    GError *error;
} QyIndex;

/* A reader sees the index as it stood when it was opened. Only the lock's holder may write. */
QyIndex qy_index_read(QyLibrary *library, GCancellable *cancellable);
QyIndex qy_index_write(QyLibrary *library);

/* Passes on the first failure. A damaged index is removed, unless another run has the lock. */
bool qy_index_close(QyIndex *index, GError **error);
void qy_index_remove(QyLibrary *library);

typedef struct {
    int type;
    int64_t number; /* or the size of the bytes */
    const void *bytes;
} QyValue;

static inline QyValue qy_int(int64_t number)
{
    return (QyValue){SQLITE_INTEGER, number, NULL};
}

static inline QyValue qy_text(const char *text)
{
    return (QyValue){SQLITE_TEXT, text != NULL ? (int64_t)strlen(text) : 0, text};
}

static inline QyValue qy_blob(const GArray *array)
{
    return (QyValue){SQLITE_BLOB, (int64_t)array->len * g_array_get_element_size((GArray *)array),
                     array->data};
}

#define QY_VALUES(...) ((const QyValue[]){__VA_ARGS__})

/* The SQL is a literal. Values are not copied, and rows last until the same SQL is used again. */
sqlite3_stmt *qy_index_query(QyIndex *index, const char *sql, const QyValue *values);
bool qy_index_next(QyIndex *index, sqlite3_stmt *rows);

/* Runs it to its end, and returns the first value, or 0. */
int64_t qy_index_run(QyIndex *index, const char *sql, const QyValue *values);

/* Text that is safe to show. */
char *qy_column_dup(sqlite3_stmt *rows, int column);

static inline uint32_t qy_column_id(sqlite3_stmt *rows, int column)
{
    return (uint32_t)sqlite3_column_int64(rows, column);
}

/* Players' names have one table, and events, titles and opening codes another. Id 0 is "". */
typedef enum { QY_PLAYERS, QY_PHRASES } QyNameTable;

uint32_t qy_index_find_name(QyIndex *index, QyNameTable table, const char *text);
uint32_t qy_index_add_name(QyIndex *index, QyNameTable table, const char *text);

/* Rows of an id and the folded text. */
sqlite3_stmt *qy_index_names(QyIndex *index, QyNameTable table);

#endif
