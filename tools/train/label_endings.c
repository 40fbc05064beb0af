/* xiangqi-label-endings: scores endings by how they end, which a tablebase or a long play-out
 * knows. A short search takes a fortress for a win, and a slow win for a draw. */
#include <string.h>

#include "arguments.h"
#include "replay.h"
#include "starts.h"
#include "xiangqi/material.h"
#include "xiangqi/position.h"
#include "xiangqi/tablebase.h"

enum {
    HASH_MB = 1,
    SEARCH_DEPTH = 3,
    LEAST_WINNING_SCORE = 600, /* a higher score is kept, since it shows the way to the mate */
    MOST_TABLEBASE_POSITIONS = 256 << 20,
    ONE_MISSING_IN = 5
};

/* As a sideline of one move. */
static void write_label(const QyPosition *position, QyMove best, int score, QyOutcome outcome)
{
    PlayedGame label = {.outcome = QY_UNDECIDED, .plies = 1, .moves = {best}};
    qy_xiangqi_fen(position, label.start);
    if (outcome == qy_win_for(qy_position_side(position)))
        label.scores[0] = max_int(score, LEAST_WINNING_SCORE);
    else if (outcome != QY_DRAWN)
        label.scores[0] = min_int(score, -LEAST_WINNING_SCORE);
    shard_write_game(stdout, &label);
}

/* A standard win that is drawn shows only that the play-out was too short-sighted for it. */
static void label_played(void *data, const PlayedGame *game, int ply, const QyPosition *position)
{
    if (game->outcome == QY_UNDECIDED || game->scores[ply] == UNSCORED)
        return;
    const Verdicts verdicts = xq_verdicts(data, &as_xiangqi(position)->board);
    if (game->outcome != QY_DRAWN || (verdicts.own != VERDICT_WIN && verdicts.other != VERDICT_WIN))
        write_label(position, game->moves[ply], game->scores[ply], game->outcome);
}

static XqTablebase *solved(const char *pieces, uint64_t *chance)
{
    QyPosition *position = scattered(pieces, chance);
    XqTablebase *table = xq_tablebase_new(&as_xiangqi(position)->board, MOST_TABLEBASE_POSITIONS);
    qy_position_free(position);
    if (!table)
        give_up("%s is no ending that a tablebase can hold", pieces);
    while (!xq_tablebase_solve(table, MOST_TABLEBASE_POSITIONS))
        continue;
    return table;
}

/* Some lack a piece or two, as the positions do that the ending leads to. */
static QyPosition *position_of(const char *pieces, uint64_t *chance)
{
    QyPosition *position = scattered(pieces, chance);
    for (int cell = 0; cell < CELLS; cell++) {
        const QyKind kind = qy_position_piece(position, point_of(cell)).kind;
        if (kind != QY_EMPTY && kind != QY_GENERAL && !random_below(chance, ONE_MISSING_IN))
            qy_position_put(position, point_of(cell), (QyPiece){QY_EMPTY, QY_FIRST});
    }
    return position;
}

static void label_solved(const char *pieces, int count, uint64_t *chance)
{
    XqTablebase *table = solved(pieces, chance);
    QySearcher *searcher = qy_searcher_new();
    qy_searcher_set_hash(searcher, HASH_MB);
    int won = 0;
    for (int written = 0; written < count;) {
        QyPosition *position = position_of(pieces, chance);
        const XqBoard *board = &as_xiangqi(position)->board;
        if (qy_position_problem(position).kind == QY_PROBLEM_NONE &&
            xq_tablebase_covers(table, board) &&
            qy_position_ruling(position).outcome == QY_UNDECIDED) {
            QyReport report;
            qy_searcher_search(searcher, position, &(QyLimits){.depth = SEARCH_DEPTH}, &report);
            const bool drawn = xq_tablebase_plies_to_mate(table, board) == NO_MATE;
            write_label(position, report.best, report.lines[0].score,
                        drawn ? QY_DRAWN : QY_FIRST_WINS);
            written++;
            won += !drawn;
        }
        qy_position_free(position);
    }
    fprintf(stderr, "%s: %d won, %d drawn\n", pieces, won, count - won);
    qy_searcher_free(searcher);
    xq_tablebase_free(table);
}

int main(int argc, char **argv)
{
    double positions = 20000, seed = 1;
    const Option options[] = {
        {"--positions", "from each ending's tablebase", &positions, 1, 1e9, NULL},
        {"--seed", "for those positions", &seed, 0, 1e15, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    const int first = parse_options(argc, argv,
                                    "xiangqi-label-endings [OPTIONS] ENDING|SHARD... > SHARD\n"
                                    "An ENDING lists Red's pieces and Black's guards, as in NPaab.",
                                    options);
    if (first == argc)
        give_up("Name some endings, or shards of games; see --help");

    static MaterialTable material;
    uint64_t chance = scramble((uint64_t)seed);
    fputs(SHARD_HEADER, stdout);
    for (int i = first; i < argc; i++)
        if (strspn(argv[i], "ABNRCPab") == strlen(argv[i]))
            label_solved(argv[i], (int)positions, &chance);
        else
            replay_shard(argv[i], label_played, &material);
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up("Cannot write the labels");
    return 0;
}
