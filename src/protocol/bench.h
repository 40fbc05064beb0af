#ifndef QIYUAN_PROTOCOL_BENCH_H
#define QIYUAN_PROTOCOL_BENCH_H

/* Searches fixed positions of both games to a fixed depth, and prints node counts and speed. */
void bench_run(void);

#endif
