/* Chooses the next puzzle for the current profile. */
#ifndef QIYUAN_COURSE_TRAINING_H
#define QIYUAN_COURSE_TRAINING_H

#include "course/puzzle_bank.h"
#include "storage/progress.h"

typedef enum {
    QY_TRAIN_RATED,
    QY_TRAIN_EASIER,
    QY_TRAIN_DUE, /* misses and own mistakes */
    QY_TRAIN_THEME,
    QY_TRAIN_DAILY /* rated too */
} QyTrainingKind;

typedef struct {
    QyGame game;
    QyTrainingKind kind;
    QyPuzzleTheme theme;
} QyTraining;

/* Leaves out the ids in the set. NULL if none is left. */
QyPuzzle *qy_training_next(QyProgress *progress, QyTraining training, GHashTable *passed,
                           GDateTime *now);

/* It suits the rating with which the day began, and stays the same all day. */
const QyBankEntry *qy_daily_puzzle(QyProgress *progress, QyGame game, GDateTime *now);
bool qy_daily_puzzle_is_tried(QyProgress *progress, QyGame game, GDateTime *now);

/* One of the easier puzzles on the theme, to see whether somebody knows it. */
QyPuzzle *qy_placement_puzzle(QyGame game, QyPuzzleTheme theme, GHashTable *passed);

/* Of those that come with the program. */
int qy_training_count_solved(QyProgress *progress, QyGame game);

#endif
