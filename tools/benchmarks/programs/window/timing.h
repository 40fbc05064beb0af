/* Timing the real window's main loop: by the clock, and by CPU, which a busy machine does not
 * swell.
 */
#ifndef QIYUAN_BENCHMARKS_TIMING_H
#define QIYUAN_BENCHMARKS_TIMING_H

#include <time.h>

#include "app/window.h"

typedef struct {
    double wall_ms, cpu_ms;
} Times;

Times now(clockid_t cpu_clock);
void keep_longest(Times *longest, Times from, Times to);

QyWindow *open_timed_window(const char *language);
void run_for(guint milliseconds);

/* From an action of the screen that shows until the next frame is painted, less the time that GTK
 * sleeps until the display is due a frame. */
Times time_action(QyWindow *window, const char *action);

/* The longest time that the main loop was away, since the last call. */
Times take_longest_stall(void);

#endif
