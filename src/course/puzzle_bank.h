/* The puzzles that come with the program, as an index that is quick to load and to search. */
#ifndef QIYUAN_COURSE_PUZZLE_BANK_H
#define QIYUAN_COURSE_PUZZLE_BANK_H

#include "course/puzzle.h"

typedef struct {
    char id[QY_PUZZLE_ID_SIZE];
    int rating;
    QyThemeSet themes;
    const char *text; /* for qy_puzzle_from_text() */
} QyBankEntry;

typedef struct {
    const QyBankEntry *entries; /* the easiest first */
    int count;
    QyThemeSet themes; /* those with enough puzzles to practise on */
} QyPuzzleBank;

/* Loaded once, and kept. */
const QyPuzzleBank *qy_puzzle_bank(QyGame game);

/* The lines of a file of assets/puzzles, without its comments. */
char **qy_puzzle_file_lines(const char *name);

#endif
