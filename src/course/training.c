#include "course/training.h"

#include "course/practice.h"
#include "course/standing.h"
#include "storage/profiles.h"
#include "storage/progress_sql.h"

enum {
    BELOW_RATING = 60, /* so that somewhat more than half are solved */
    EASIER_BY = 350,
    SPREAD = 120,
    MET_BEFORE = 10000 /* a distance in rating: such a puzzle comes only when no other is left */
};

typedef struct {
    QyThemeSet themes; /* all of which it must have */
    int rating;
    GHashTable *met, *passed; /* either may be NULL */
    guint32 seed;
} Wish;

static bool holds(GHashTable *set, const char *id)
{
    return set != NULL && g_hash_table_contains(set, id);
}

static const QyBankEntry *choose(QyGame game, const Wish *wish)
{
    const QyPuzzleBank *bank = qy_puzzle_bank(game);
    g_autoptr(GRand) random = g_rand_new_with_seed(wish->seed);
    const QyBankEntry *chosen = NULL;
    int nearest = G_MAXINT;
    for (const QyBankEntry *entry = bank->entries; entry < bank->entries + bank->count; entry++) {
        const int luck = g_rand_int_range(random, 0, SPREAD);
        if ((entry->themes & wish->themes) != wish->themes || holds(wish->passed, entry->id))
            continue;
        const int distance = MAX(ABS(entry->rating - wish->rating) - SPREAD / 2, 0) + luck +
                             (holds(wish->met, entry->id) ? MET_BEFORE : 0);
        if (distance < nearest) {
            nearest = distance;
            chosen = entry;
        }
    }
    return chosen;
}

static QyPuzzle *puzzle_of(const QyBankEntry *entry)
{
    return entry != NULL ? qy_puzzle_from_text(entry->text) : NULL;
}

const QyBankEntry *qy_daily_puzzle(QyProgress *progress, QyGame game, GDateTime *now)
{
    int year, month, day;
    g_date_time_get_ymd(now, &year, &month, &day);
    g_autoptr(GDateTime) dawn =
        g_date_time_new(g_date_time_get_timezone(now), year, month, day, 0, 0, 0);
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, progress, game, g_date_time_to_unix(dawn));
    return choose(game, &(Wish){.rating = standing.rating,
                                .met = standing.met,
                                .seed = (guint32)g_date_time_to_unix(dawn)});
}

bool qy_daily_puzzle_is_tried(QyProgress *progress, QyGame game, GDateTime *now)
{
    return qy_database_number(qy_progress_tables(progress),
                              "SELECT 1 FROM attempts WHERE profile = ?1 AND id = ?2",
                              g_variant_new("(is)", qy_profile_current(progress),
                                            qy_daily_puzzle(progress, game, now)->id));
}

QyPuzzle *qy_training_next(QyProgress *progress, QyTraining training, GHashTable *passed,
                           GDateTime *now)
{
    if (training.kind == QY_TRAIN_DUE)
        return qy_practice_next_due(progress, training.game, g_date_time_to_unix(now), passed);
    if (training.kind == QY_TRAIN_DAILY)
        return puzzle_of(qy_daily_puzzle(progress, training.game, now));
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, progress, training.game, QY_UNTIL_NOW);
    const Wish wish = {training.kind == QY_TRAIN_THEME ? qy_theme_bit(training.theme) : 0,
                       standing.rating -
                           (training.kind == QY_TRAIN_EASIER ? EASIER_BY : BELOW_RATING),
                       standing.met, passed, g_random_int()};
    return puzzle_of(choose(training.game, &wish));
}

QyPuzzle *qy_placement_puzzle(QyGame game, QyPuzzleTheme theme, GHashTable *passed)
{
    const QyPuzzleBank *bank = qy_puzzle_bank(game);
    Wish wish = {.themes = qy_theme_bit(theme), .passed = passed, .seed = g_random_int()};
    g_autoptr(GArray) ratings = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < bank->count; i++)
        if (bank->entries[i].themes & wish.themes)
            g_array_append_val(ratings, bank->entries[i].rating);
    wish.rating = g_array_index(ratings, int, ratings->len / 4);
    return puzzle_of(choose(game, &wish));
}

int qy_training_count_solved(QyProgress *progress, QyGame game)
{
    g_autoptr(GHashTable) ticks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(sqlite3_stmt) rows =
        qy_database_query(qy_progress_tables(progress), "SELECT id FROM ticks WHERE profile = ?1",
                          g_variant_new("(i)", qy_profile_current(progress)));
    while (qy_rows_next(rows))
        g_hash_table_add(ticks, g_strdup(qy_rows_text(rows, 0)));
    const QyPuzzleBank *bank = qy_puzzle_bank(game);
    int solved = 0;
    for (int i = 0; i < bank->count; i++)
        solved += holds(ticks, bank->entries[i].id);
    return solved;
}
