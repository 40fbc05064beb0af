/* Prints, for each game, the longest that opening Learn and the next puzzle take until their frame
 * is painted, for a player with many attempts: in milliseconds by the clock, and then of CPU. */
#include <stdio.h>

#include "course/practice.h"
#include "course/puzzle_bank.h"
#include "learn/learn.h"
#include "timing.h"

enum { ATTEMPTS = 1500, ROUNDS = 10, PAUSE_MS = 400 };

static void practise(QyGame game)
{
    for (int i = 0; i < ATTEMPTS; i++) {
        g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_text(qy_puzzle_bank(game)->entries[i].text);
        qy_practice_record(qy_progress_get_default(), puzzle,
                           (QyAttemptResult){i % 3 > 0, true, i});
    }
    qy_progress_flush(qy_progress_get_default());
}

static void time_into(Times *longest, QyWindow *window, const char *action)
{
    run_for(PAUSE_MS);
    keep_longest(longest, (Times){0}, time_action(window, action));
}

int main(void)
{
    QyWindow *window = open_timed_window("zh_CN");
    for (QyGame game = QY_XIANGQI; game <= QY_GOMOKU; game++) {
        Times learn = {0}, puzzle = {0};
        practise(game);
        qy_learn_set_game(game);
        for (int i = 0; i < ROUNDS; i++) {
            qy_window_show_home(window);
            time_into(&learn, window, "win.learn");
        }
        time_action(window, "win.puzzles");
        for (int i = 0; i < ROUNDS; i++)
            time_into(&puzzle, window, "puzzle.next");
        printf("%s %.1f %.1f %.1f %.1f\n", qy_game_id(game), learn.wall_ms, learn.cpu_ms,
               puzzle.wall_ms, puzzle.cpu_ms);
    }
    qy_window_shut(window);
    return 0;
}
