/* Where the current profile stands in a course. */
#ifndef QIYUAN_COURSE_PATH_H
#define QIYUAN_COURSE_PATH_H

#include "course/lesson.h"
#include "storage/progress.h"

/* The chapter at which a placement has put it; 0 without one. */
int qy_path_placement(QyProgress *progress, QyGame game);
void qy_path_place(QyProgress *progress, QyGame game, int chapter);

/* The first lesson from there on that is not done, or -1. */
int qy_path_next_lesson(QyProgress *progress, QyGame game);

int qy_path_count_done(QyProgress *progress, QyGame game);

/* Whether it has done the lessons on notation or been placed beyond them, or its rating in play
 * shows that it is no beginner. */
bool qy_path_knows_notation(QyProgress *progress);

#endif
