#include "course/standing.h"

#include <math.h>

#include "course/path.h"
#include "course/puzzle.h"
#include "storage/profiles.h"
#include "storage/progress_sql.h"

enum {
    NEWCOMER_RATING = 500,
    RATING_PER_CHAPTER = 150, /* that the placement passed over */
    LOWEST_RATING = 300,
    NEWCOMER_WEIGHT = 120,
    NEWCOMER_PUZZLES = 12,
    SETTLED_WEIGHT = 32,
    LATEST_OF_A_THEME = 20,
    ENOUGH_TO_JUDGE = 3
};

static const double WEAK_SHARE = 0.7;

typedef struct {
    int rating;
    bool solved;
    QyThemeSet themes;
} Attempt;

static void rate(QyStanding *standing, const GArray *attempts)
{
    double rating = standing->rating;
    for (guint i = 0; i < attempts->len; i++) {
        const Attempt *attempt = &g_array_index(attempts, Attempt, i);
        if (attempt->rating == QY_UNRATED)
            continue;
        const int weight =
            standing->history->len < NEWCOMER_PUZZLES ? NEWCOMER_WEIGHT : SETTLED_WEIGHT;
        const double expected = 1 / (1 + pow(10, (attempt->rating - rating) / 400));
        rating = fmax(rating + weight * (attempt->solved - expected), LOWEST_RATING);
        standing->rating = (int)lround(rating);
        g_array_append_val(standing->history, standing->rating);
    }
}

static void tally_themes(QyStanding *standing, const GArray *attempts)
{
    for (guint i = attempts->len; i-- > 0;) {
        const Attempt *attempt = &g_array_index(attempts, Attempt, i);
        for (QyThemeSet rest = attempt->themes; rest != 0; rest &= rest - 1) {
            QyThemeRecord *record = &standing->themes[qy_first_theme(rest)];
            if (record->tried < LATEST_OF_A_THEME)
                *record = (QyThemeRecord){record->tried + 1, record->solved + attempt->solved};
        }
    }
}

/* Ticks that 0.1.0 gave have no attempt. */
static void add_older_ticks(QyStanding *standing, QyProgress *progress)
{
    g_autoptr(sqlite3_stmt) rows = qy_database_query(
        qy_progress_tables(progress),
        "SELECT id FROM ticks WHERE profile = ?1"
        " AND NOT EXISTS (SELECT 1 FROM attempts WHERE profile = ?1 AND id = ticks.id)",
        g_variant_new("(i)", qy_profile_current(progress)));
    while (qy_rows_next(rows))
        g_hash_table_add(standing->met, g_strdup(qy_rows_text(rows, 0)));
}

void qy_standing_load(QyStanding *standing, QyProgress *progress, QyGame game, gint64 until)
{
    *standing = (QyStanding){.rating = NEWCOMER_RATING +
                                       RATING_PER_CHAPTER * qy_path_placement(progress, game),
                             .history = g_array_new(FALSE, FALSE, sizeof(int)),
                             .met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GArray) attempts = g_array_new(FALSE, FALSE, sizeof(Attempt));
    g_autoptr(sqlite3_stmt) rows = qy_database_query(
        qy_progress_tables(progress),
        "SELECT id, rating, solved, themes FROM attempts NOT INDEXED"
        " WHERE profile = ?1 AND game = ?2 AND time < ?3 ORDER BY turn",
        g_variant_new("(isx)", qy_profile_current(progress), qy_game_id(game), until));
    while (qy_rows_next(rows)) {
        const Attempt attempt = {sqlite3_column_int(rows, 1), sqlite3_column_int(rows, 2) != 0,
                                 qy_themes_from_text(qy_rows_text(rows, 3))};
        g_array_append_val(attempts, attempt);
        g_hash_table_add(standing->met, g_strdup(qy_rows_text(rows, 0)));
    }
    add_older_ticks(standing, progress);
    rate(standing, attempts);
    tally_themes(standing, attempts);
}

void qy_standing_clear(QyStanding *standing)
{
    g_clear_pointer(&standing->history, g_array_unref);
    g_clear_pointer(&standing->met, g_hash_table_unref);
}

int qy_weakest_themes(const QyStanding *standing, QyThemeSet among,
                      QyPuzzleTheme weakest[QY_WEAK_THEMES])
{
    for (int count = 0; count < QY_WEAK_THEMES; count++) {
        double lowest = WEAK_SHARE;
        for (QyThemeSet rest = among; rest != 0; rest &= rest - 1) {
            const QyThemeRecord *record = &standing->themes[qy_first_theme(rest)];
            if (record->tried >= ENOUGH_TO_JUDGE && record->solved < lowest * record->tried) {
                lowest = (double)record->solved / record->tried;
                weakest[count] = qy_first_theme(rest);
            }
        }
        if (lowest >= WEAK_SHARE)
            return count;
        among &= ~qy_theme_bit(weakest[count]);
    }
    return QY_WEAK_THEMES;
}
