/* Pairs of games between differently set searches, and what they say of each setting. */
#ifndef QIYUAN_LEARN_TRIALS_H
#define QIYUAN_LEARN_TRIALS_H

#include <stdint.h>
#include <stdio.h>

#include QY_TUNING

enum { TRIAL_POINTS = 4 };

typedef struct {
    int points;               /* the first player's: 2 for a win and 1 for a draw, in two games */
    int signs[SETTING_COUNT]; /* 1 where it had the step or the higher margin, -1 the other, or 0 */
} Trial;

typedef struct {
    int games;
    double elo, error; /* the error is half the 95% interval */
} Effect;

/* The first line names the settings and their values, so that other settings are never pooled. */
extern const char TRIALS_HEADER[];

void trial_write(FILE *file, const Trial *trial);

/* Reads up to the last whole trial, and leaves the file there. Free the result with free(). */
Trial *trials_read(FILE *file, int *count);

/* A logistic regression of the points on the signs. */
void trials_fit(const Trial *trials, int count, Effect effects[SETTING_COUNT]);

#endif
