#include "protocol/bench.h"

#include <inttypes.h>

#include "engine.h"
#include "protocol/lines.h"

enum { XIANGQI_DEPTH = 13, GOMOKU_DEPTH = 18 };

static const char *const XIANGQI_POSITIONS[] = {
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    "r1bakabr1/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKABR1 b",
    "2bakab2/4n4/1c2c1n2/p3p1R1p/2r6/6P2/P3P3P/2N1C1N2/4A4/2BAK1B2 w",
    "3akab2/9/2n1b4/p3p3p/2p3r2/1R7/P1c1P3P/2C1B1N2/4A4/2BAK4 b",
    "2b1ka3/4a4/4b4/p3N3p/9/2P3n2/P3c3P/4B1C2/4A4/3AK1B2 w",
    "3ak4/4a4/4b4/9/2b2P3/9/4n4/3RB4/4A4/4K4 w",
};

static const struct {
    int size;
    QyRule rule;
    const char *moves;
} GOMOKU_POSITIONS[] = {
    {15, QY_FREESTYLE, "c3e4d7f6"},
    {15, QY_STANDARD, "h8i9j10h10j8i8"},
    {15, QY_RENJU, "h8i9f6h9g9"},
    {19, QY_FREESTYLE, "d16f15c12e13g17"},
};

typedef struct {
    uint64_t nodes;
    int64_t ms;
} Tally;

static void search(QySearcher *searcher, QyPosition *position, int depth, Tally *tally)
{
    QyReport report;
    qy_searcher_search(searcher, position, &(QyLimits){.depth = depth, .fresh = true}, &report);
    tally->nodes += report.nodes;
    tally->ms += report.elapsed_ms;
    qy_position_free(position);
}

static void print(const char *game, Tally tally)
{
    line_send("%s: %" PRIu64 " nodes, %" PRIu64 " nps", game, tally.nodes,
              tally.nodes * 1000 / (uint64_t)(tally.ms + 1));
}

void bench_run(void)
{
    QySearcher *searcher = qy_searcher_new();
    Tally xiangqi = {0, 0}, gomoku = {0, 0};
    for (size_t i = 0; i < sizeof XIANGQI_POSITIONS / sizeof XIANGQI_POSITIONS[0]; i++)
        search(searcher, qy_position_new_fen(XIANGQI_POSITIONS[i], NULL), XIANGQI_DEPTH, &xiangqi);
    print("xiangqi", xiangqi);

    for (size_t i = 0; i < sizeof GOMOKU_POSITIONS / sizeof GOMOKU_POSITIONS[0]; i++) {
        QyPosition *position =
            qy_position_new_gomoku(GOMOKU_POSITIONS[i].size, GOMOKU_POSITIONS[i].rule);
        for (const char *moves = GOMOKU_POSITIONS[i].moves; *moves;)
            qy_position_play(position, qy_move_parse(QY_GOMOKU, moves, &moves));
        search(searcher, position, GOMOKU_DEPTH, &gomoku);
    }
    print("gomoku", gomoku);
    line_send("kernels: %s", qy_engine_kernels());
    qy_searcher_free(searcher);
}
