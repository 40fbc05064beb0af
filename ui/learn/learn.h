/* The ways into lessons and practice, and the rows that their screens share. */
#ifndef QIYUAN_LEARN_LEARN_H
#define QIYUAN_LEARN_LEARN_H

#include "app/window.h"
#include "course/lesson.h"

/* The game on the screen, or else the one last learnt, or else the one last played. */
QyGame qy_learn_get_game(QyWindow *window);
void qy_learn_set_game(QyGame game);

/* The Learn screen, in place of whatever was laid over. */
void qy_learn_show(QyWindow *window, QyGame game);

void qy_learn_open_lesson(QyWindow *window, QyGame game, int lesson);

/* The next lesson, or the Learn screen if there is none. */
void qy_learn_go_on(QyWindow *window, QyGame game);

/* A lesson's puzzles or drill. */
void qy_learn_practise(QyWindow *window, QyGame game, const QyLesson *lesson);

void qy_learn_choose_problems(QyWindow *window);

/* A number, or a tick once it is done; and a button with that and a title, for a detailed action.
 */
GtkWidget *qy_step_badge_new(int number, bool done);
GtkWidget *qy_step_button_new(int number, const char *title, bool done, bool current,
                              const char *action);
GtkWidget *qy_lesson_button_new(QyGame game, int lesson, bool current, const char *action);

#endif
