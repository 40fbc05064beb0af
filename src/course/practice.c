#include "course/practice.h"

#include "course/schedule.h"
#include "storage/profiles.h"
#include "storage/progress_sql.h"

enum { LAST_RETURN = 5 }; /* the step of the schedule after which a puzzle is known */

#define DUE                                                                                        \
    " FROM (SELECT id, puzzle, 0 AS own, due AS turn FROM returns"                                 \
    " WHERE profile = ?1 AND game = ?2 AND due <= ?3"                                              \
    " AND id NOT IN (SELECT id FROM mistakes WHERE profile = ?1)"                                  \
    " UNION ALL SELECT id, puzzle, 1, turn FROM mistakes WHERE profile = ?1 AND game = ?2)"

static bool is_waiting(QyProgress *progress, int profile, const char *id)
{
    return qy_database_number(qy_progress_tables(progress),
                              "SELECT 1 FROM mistakes WHERE profile = ?1 AND id = ?2",
                              g_variant_new("(is)", profile, id));
}

bool qy_practice_is_done(QyProgress *progress, const char *id)
{
    return qy_database_number(qy_progress_tables(progress),
                              "SELECT 1 FROM ticks WHERE profile = ?1 AND id = ?2",
                              g_variant_new("(is)", qy_profile_current(progress), id));
}

void qy_practice_set_done(QyProgress *progress, const char *id)
{
    if (!qy_practice_is_done(progress, id))
        qy_progress_edit(progress, QY_TOPIC_PRACTICE, QY_EDIT_TICK,
                         g_variant_new("(is)", qy_profile_current(progress), id));
}

bool qy_practice_add_mistake_of(QyProgress *progress, int profile, const QyPuzzle *puzzle)
{
    const bool was_waiting = is_waiting(progress, profile, puzzle->id);
    g_autofree char *text = qy_puzzle_to_text(puzzle);
    qy_progress_edit(progress, QY_TOPIC_PRACTICE, QY_EDIT_QUEUE_MISTAKE,
                     g_variant_new("(isss)", profile, puzzle->id,
                                   qy_game_id(qy_position_game(puzzle->position)), text));
    return !was_waiting && is_waiting(progress, profile, puzzle->id);
}

bool qy_practice_add_mistake(QyProgress *progress, const QyPuzzle *puzzle)
{
    return qy_practice_add_mistake_of(progress, qy_profile_current(progress), puzzle);
}

GPtrArray *qy_practice_mistakes(QyProgress *progress, QyGame game)
{
    GPtrArray *puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)qy_puzzle_free);
    g_autoptr(sqlite3_stmt) rows = qy_database_query(
        qy_progress_tables(progress),
        "SELECT puzzle FROM mistakes WHERE profile = ?1 AND game = ?2 ORDER BY turn",
        g_variant_new("(is)", qy_profile_current(progress), qy_game_id(game)));
    while (qy_rows_next(rows)) {
        QyPuzzle *puzzle = qy_puzzle_from_text(qy_rows_text(rows, 0));
        if (puzzle)
            g_ptr_array_add(puzzles, puzzle);
    }
    return puzzles;
}

static bool find_return(QyProgress *progress, const char *id, QyRecall *recall)
{
    g_autoptr(sqlite3_stmt) rows =
        qy_database_query(qy_progress_tables(progress),
                          "SELECT step, due FROM returns WHERE profile = ?1 AND id = ?2",
                          g_variant_new("(is)", qy_profile_current(progress), id));
    if (!qy_rows_next(rows))
        return false;
    *recall = (QyRecall){CLAMP(sqlite3_column_int(rows, 0), 0, LAST_RETURN),
                         sqlite3_column_int64(rows, 1)};
    return true;
}

static void schedule_return(QyProgress *progress, const QyPuzzle *puzzle, QyAttemptResult result)
{
    const int profile = qy_profile_current(progress);
    QyRecall recall = {0, result.time};
    if (!find_return(progress, puzzle->id, &recall) && result.solved &&
        !is_waiting(progress, profile, puzzle->id))
        return;
    recall = qy_recall_after(recall, result.solved, result.time);
    if (recall.step > LAST_RETURN) {
        qy_progress_edit(progress, QY_TOPIC_PRACTICE, QY_EDIT_END_RETURN,
                         g_variant_new("(is)", profile, puzzle->id));
        return;
    }
    g_autofree char *text = qy_puzzle_to_text(puzzle);
    qy_progress_edit(progress, QY_TOPIC_PRACTICE, QY_EDIT_SET_RETURN,
                     g_variant_new("(isssix)", profile, puzzle->id,
                                   qy_game_id(qy_position_game(puzzle->position)), text,
                                   recall.step, recall.due));
}

void qy_practice_record(QyProgress *progress, const QyPuzzle *puzzle, QyAttemptResult result)
{
    const int profile = qy_profile_current(progress);
    const bool is_first = !qy_database_number(
        qy_progress_tables(progress), "SELECT 1 FROM attempts WHERE profile = ?1 AND id = ?2",
        g_variant_new("(is)", profile, puzzle->id));
    g_autofree char *themes = qy_themes_to_text(puzzle->themes);
    qy_progress_edit(progress, QY_TOPIC_PRACTICE, QY_EDIT_ADD_ATTEMPT,
                     g_variant_new("(isxsisi)", profile,
                                   qy_game_id(qy_position_game(puzzle->position)), result.time,
                                   puzzle->id,
                                   result.rated && is_first ? puzzle->rating : QY_UNRATED, themes,
                                   (int)result.solved));
    schedule_return(progress, puzzle, result);
    if (result.solved)
        qy_practice_set_done(progress, puzzle->id);
    else if (is_waiting(progress, profile, puzzle->id))
        qy_practice_add_mistake(progress, puzzle);
}

static GVariant *due_arguments(QyProgress *progress, QyGame game, gint64 now)
{
    return g_variant_new("(isx)", qy_profile_current(progress), qy_game_id(game), now);
}

int qy_practice_count_due(QyProgress *progress, QyGame game, gint64 now)
{
    return qy_database_number(qy_progress_tables(progress), "SELECT count(*)" DUE,
                              due_arguments(progress, game, now));
}

QyPuzzle *qy_practice_next_due(QyProgress *progress, QyGame game, gint64 now, GHashTable *passed)
{
    g_autoptr(sqlite3_stmt) rows = qy_database_query(qy_progress_tables(progress),
                                                     "SELECT id, puzzle" DUE " ORDER BY own, turn",
                                                     due_arguments(progress, game, now));
    QyPuzzle *puzzle = NULL;
    while (!puzzle && qy_rows_next(rows))
        if (!g_hash_table_contains(passed, qy_rows_text(rows, 0)))
            puzzle = qy_puzzle_from_text(qy_rows_text(rows, 1));
    return puzzle;
}

QyPracticeCounts qy_practice_counts(QyProgress *progress, int profile)
{
    sqlite3 *tables = qy_progress_tables(progress);
    return (QyPracticeCounts){
        .solved = qy_database_number(tables, "SELECT count(*) FROM ticks WHERE profile = ?1",
                                     g_variant_new("(i)", profile)),
        .mistakes = qy_database_number(tables, "SELECT count(*) FROM mistakes WHERE profile = ?1",
                                       g_variant_new("(i)", profile)),
    };
}
