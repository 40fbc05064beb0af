/* Walks at random through a made-up record of 200,000 moves with analysis running. Prints, for each
 * game, a step's median and 99th-percentile time until its frame is painted, and the longest stall:
 * in milliseconds by the clock, and then of CPU. */
#include <stdio.h>

#include "game/game_screen.h"
#include "timing.h"

enum {
    MOVES = 200000,
    LINE = 40,
    BRANCHING_PLIES = 24,
    COMMENT_EVERY = 12,
    STEPS = 200,
    PAUSE_MS = 120
};

static QyRecord *make_library(QyGame game, GRand *dice)
{
    g_autoptr(QyPosition) start = qy_game_info(game)->start(QY_USUAL_SIZE, QY_FREESTYLE);
    QyRecord *record = qy_record_new(start);
    while (qy_record_node_limit(record) <= MOVES + 1) {
        g_autoptr(QyPosition) position = qy_position_copy(start);
        QyNode node = QY_ROOT;
        QyMove moves[QY_MAX_MOVES];
        for (int ply = 0; ply < LINE && qy_position_ruling(position).outcome == QY_UNDECIDED;
             ply++) {
            const int count = qy_position_moves(position, moves);
            const int choices = ply < BRANCHING_PLIES
                                    ? MIN(count, g_rand_int_range(dice, 0, 4) == 0 ? 12 : 1)
                                    : count;
            const QyMove move =
                moves[(g_rand_int_range(dice, 0, choices) + 37 * ply + count / 2) % count];
            qy_position_play(position, move);
            node = qy_record_add(record, node, move);
            if (node % COMMENT_EVERY == 0)
                qy_record_set_comment(
                    record, node,
                    "这步棋很有意思，双方互有顾忌。A move with ideas for both sides.");
        }
    }
    return record;
}

static int compare(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static void measure(QyWindow *window, QyGame game)
{
    static const char *const actions[] = {"study.on",   "study.on",   "study.on",   "study.on",
                                          "study.back", "study.down", "study.down", "study.up"};
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(QyRecord) record = make_library(game, dice);
    g_autoptr(QyDocument) document = qy_document_new(record, false);
    qy_window_set_study(window, document);
    g_object_set(qy_window_get_screen(window), "analysing", TRUE, NULL);
    run_for(2000);
    take_longest_stall();
    double wall[STEPS], cpu[STEPS];
    for (int i = 0, tries = 1; i < STEPS; tries++) {
        const QyNode before = qy_document_cursor(document);
        const Times taken = time_action(
            window, tries % 50 == 0 ? "game.look-first"
                                    : actions[g_rand_int_range(dice, 0, G_N_ELEMENTS(actions))]);
        wall[i] = taken.wall_ms;
        cpu[i] = taken.cpu_ms;
        run_for(PAUSE_MS);
        i += qy_document_cursor(document) != before;
    }
    const Times stall = take_longest_stall();
    qsort(wall, STEPS, sizeof *wall, compare);
    qsort(cpu, STEPS, sizeof *cpu, compare);
    printf("%s %.1f %.1f %.1f %.1f %.1f %.1f\n", qy_game_id(game), wall[STEPS / 2], cpu[STEPS / 2],
           wall[STEPS * 99 / 100], cpu[STEPS * 99 / 100], stall.wall_ms, stall.cpu_ms);
}

int main(void)
{
    QyWindow *window = open_timed_window("zh_CN");
    for (int game = 0; game < QY_GAMES; game++)
        measure(window, (QyGame)game);
    qy_window_shut(window);
    return 0;
}
