#include "course/path.h"

#include "course/practice.h"
#include "games/game.h"
#include "storage/profiles.h"
#include "storage/progress_sql.h"
#include "storage/rating.h"

#define LAST_ON_NOTATION "notation-slanting"

enum { LEVEL_PAST_BEGINNING = 4 };

/* It is stored as a lesson's id, which outlasts a change of the chapters. */
int qy_path_placement(QyProgress *progress, QyGame game)
{
    const QyCourse *course = qy_course(game);
    g_autoptr(sqlite3_stmt) rows =
        qy_database_query(qy_progress_tables(progress),
                          "SELECT lesson FROM placements WHERE profile = ?1 AND game = ?2",
                          g_variant_new("(is)", qy_profile_current(progress), qy_game_id(game)));
    const int lesson = qy_rows_next(rows) ? qy_course_find(course, qy_rows_text(rows, 0)) : 0;
    return (int)(qy_course_chapter_of(course, lesson) - course->chapters);
}

void qy_path_place(QyProgress *progress, QyGame game, int chapter)
{
    const QyCourse *course = qy_course(game);
    qy_progress_edit(progress, QY_TOPIC_PRACTICE, QY_EDIT_PLACE,
                     g_variant_new("(iss)", qy_profile_current(progress), qy_game_id(game),
                                   course->lessons[course->chapters[chapter].first].id));
}

static int first_lesson(QyProgress *progress, QyGame game)
{
    return qy_course(game)->chapters[qy_path_placement(progress, game)].first;
}

int qy_path_next_lesson(QyProgress *progress, QyGame game)
{
    const QyCourse *course = qy_course(game);
    for (int i = first_lesson(progress, game); i < course->lesson_count; i++)
        if (!qy_practice_is_done(progress, course->lessons[i].id))
            return i;
    return -1;
}

int qy_path_count_done(QyProgress *progress, QyGame game)
{
    const QyCourse *course = qy_course(game);
    int done = 0;
    for (int i = 0; i < course->lesson_count; i++)
        done += qy_practice_is_done(progress, course->lessons[i].id);
    return done;
}

bool qy_path_knows_notation(QyProgress *progress)
{
    return qy_practice_is_done(progress, LAST_ON_NOTATION) ||
           first_lesson(progress, QY_XIANGQI) >
               qy_course_find(&qy_xiangqi_course, LAST_ON_NOTATION) ||
           qy_rating_adaptive_level(progress, QY_XIANGQI) >= LEVEL_PAST_BEGINNING;
}
