/* What puzzles and lessons share: a board, and beside it a choice of game and the coach's card.
 * A child added in a template goes in a column that scrolls under the card. The board takes the
 * focus.
 *
 * Signals:
 *   "game-chosen" ()                by the user
 *   "move-attempted" (guint move)   as the board's
 *   "leaving" ()                    the window: what is under way must stop */
#ifndef QIYUAN_LEARN_EXERCISE_VIEW_H
#define QIYUAN_LEARN_EXERCISE_VIEW_H

#include "board/board.h"
#include "coach/card.h"

#define QY_TYPE_EXERCISE_VIEW (qy_exercise_view_get_type())
G_DECLARE_FINAL_TYPE(QyExerciseView, qy_exercise_view, QY, EXERCISE_VIEW, GtkWidget)

QyBoard *qy_exercise_view_board(QyExerciseView *view);
QyCoachCard *qy_exercise_view_card(QyExerciseView *view);

QyGame qy_exercise_view_get_game(QyExerciseView *view);
void qy_exercise_view_set_game(QyExerciseView *view, QyGame game);
void qy_exercise_view_hide_games(QyExerciseView *view);

/* A new position, with the side to move at the bottom, the cursor at home and moves allowed. */
void qy_exercise_view_set_up(QyExerciseView *view, const QyPosition *position);

/* A position one move on or back, without the coach's marks. */
void qy_exercise_view_show(QyExerciseView *view, const QyPosition *position);

/* Adds a move to the position that shows, with its sound. */
void qy_exercise_view_play(QyExerciseView *view, QyMove move);

/* Adds the card's main button, which takes the keyboard. */
void qy_exercise_view_offer(QyExerciseView *view, const char *label, const char *action);

void qy_exercise_view_allow_moves(QyExerciseView *view, bool allowed);

#endif
