/* What a puzzle is about. The themes follow from its position and its solution. */
#ifndef QIYUAN_COURSE_PUZZLE_THEMES_H
#define QIYUAN_COURSE_PUZZLE_THEMES_H

#include "coach/claim.h"

typedef enum {
    QY_ABOUT_MATE_IN_1,
    QY_ABOUT_MATE_IN_2,
    QY_ABOUT_MATE_IN_3,
    QY_ABOUT_LONG_MATE,
    QY_ABOUT_HANGING,
    QY_ABOUT_FORK,
    QY_ABOUT_PIN,
    QY_ABOUT_DISCOVERY,
    QY_ABOUT_COMBINATION,
    QY_ABOUT_FIVE,
    QY_ABOUT_OPEN_FOUR,
    QY_ABOUT_FOUR_THREE,
    QY_ABOUT_DOUBLE_THREE,
    QY_ABOUT_DOUBLE_FOUR,
    QY_ABOUT_FOURS,
    QY_ABOUT_THREATS,
    QY_ABOUT_TRAP,
    QY_ABOUT_DEFENCE,

    /* A puzzle has at most one of those above, and any of these. */
    QY_ABOUT_SACRIFICE,
    QY_ABOUT_QUIET_MOVE,
    QY_ABOUT_ENDING,
    QY_ABOUT_RENJU,
    QY_ABOUT_FIRST_PATTERN, /* the named mates follow in their own order */
    QY_PUZZLE_THEMES = QY_ABOUT_FIRST_PATTERN + QY_PATTERNS - 1
} QyPuzzleTheme;

/* A bit for each. */
typedef uint64_t QyThemeSet;

static inline QyThemeSet qy_theme_bit(QyPuzzleTheme theme)
{
    return UINT64_C(1) << theme;
}

/* The first of a set that is not empty. */
QyPuzzleTheme qy_first_theme(QyThemeSet themes);

QyThemeSet qy_puzzle_themes_of(const QyPosition *position, const QyProof *solution);

/* The mate by checks, or the win by fours, that the other side has if the side to move passes. */
bool qy_threatened_win(const QyPosition *position, QyLine *line);

/* Ids such as "fork", which are stored, joined by commas. An unknown one is passed over. */
const char *qy_puzzle_theme_id(QyPuzzleTheme theme);
char *qy_themes_to_text(QyThemeSet themes);
QyThemeSet qy_themes_from_text(const char *text);

/* Translated: "Fork", and "Mate in two · Sacrifice". */
char *qy_puzzle_theme_name(QyPuzzleTheme theme);
char *qy_themes_caption(QyThemeSet themes);

#endif
