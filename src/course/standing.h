/* The current profile's puzzle rating and its record in each theme, worked out from its attempts.
 */
#ifndef QIYUAN_COURSE_STANDING_H
#define QIYUAN_COURSE_STANDING_H

#include "course/puzzle_themes.h"
#include "storage/progress.h"

typedef struct {
    int tried, solved; /* of the latest attempts */
} QyThemeRecord;

typedef struct {
    int rating;
    GArray *history; /* of int: the rating after each rated puzzle */
    QyThemeRecord themes[QY_PUZZLE_THEMES];
    GHashTable *met; /* the ids attempted or ticked */
} QyStanding;

#define QY_UNTIL_NOW G_MAXINT64

/* From the attempts before that time. */
void qy_standing_load(QyStanding *standing, QyProgress *progress, QyGame game, gint64 until);
void qy_standing_clear(QyStanding *standing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QyStanding, qy_standing_clear)

enum { QY_WEAK_THEMES = 3 };

/* Those tried a few times and often missed, the weakest first. Returns how many. */
int qy_weakest_themes(const QyStanding *standing, QyThemeSet among,
                      QyPuzzleTheme weakest[QY_WEAK_THEMES]);

#endif
