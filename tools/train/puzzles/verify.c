#include "verify.h"

#include "coach/mate.h"
#include "coach/rows.h"
#include "games/game.h"

enum {
    MAX_MATE_PLIES = 9,
    MAX_MATERIAL_PLIES = 5,
    MAX_ROW_PLIES = 15,
    MARGIN = 2,
    MAX_WINNING_MOVES = 2, /* with more ways to win, it is no puzzle */
    CLEAR_GAP = 250,       /* by which a winning capture beats the next best move */
    LEAST_SCORE = 150,     /* that the solver ends up with */
    MAX_LEAD = 1000,       /* in material, before the puzzle starts */
    MAX_CANDIDATE_DEFENCES = 8,
    DEFENCE_NODES = 2000,
    MATE_BUDGET = 1500000
};

/* Winning chances from which a defence holds, and up to which it has failed. */
static const double HOLDS = 0.35, FAILS = 0.08;

static bool is_capture(const QyPosition *position, QyMove move)
{
    return qy_position_piece(position, qy_move_to(QY_XIANGQI, move)).kind != QY_EMPTY;
}

/* Taking back what was just taken is no discovery. */
static bool is_recapture(const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) before = qy_position_copy(position);
    const QyMove last = qy_position_move_at(position, qy_position_plies(position) - 1);
    return qy_position_undo(before) && is_capture(before, last) && is_capture(position, move);
}

static bool find_material(const QyPosition *position, const QyLine *assessed, QyProof *proof)
{
    const int lead = qy_material_lead(position, qy_position_side(position));
    return assessed->score >= LEAST_SCORE && assessed->score < QY_SCORE_DECISIVE &&
           !qy_xiangqi_in_check(position) && !is_recapture(position, assessed->moves[0]) &&
           qy_find_material(position, assessed, lead, QY_HORSE_WORTH, proof) &&
           proof->line.length <= MAX_MATERIAL_PLIES;
}

/* Self-play also starts in corners, where people's games do not go. */
static bool is_inland(const QyPosition *position, QyMove move)
{
    const QyPoint point = qy_move_to(QY_GOMOKU, move);
    return MIN(point.x, point.y) >= MARGIN &&
           MAX(point.x, point.y) < qy_position_width(position) - MARGIN;
}

QyPuzzle *propose_puzzle(const QyAnalyst *glance, const QyPosition *position,
                         const QyLine *assessed)
{
    QyProof proof;
    bool found;
    if (qy_position_game(position) == QY_GOMOKU) {
        QyPoint fives[2];
        found = assessed->score >= QY_SCORE_DECISIVE && is_inland(position, assessed->moves[0]) &&
                qy_five_points(position, qy_other_side(qy_position_side(position)), fives) == 0 &&
                qy_find_win(glance, position, assessed, &proof) &&
                proof.line.length <= MAX_ROW_PLIES;
    } else if (qy_material_lead(position, qy_position_side(position)) > MAX_LEAD) {
        found = false;
    } else if (assessed->score >= QY_SCORE_MATE - MAX_MATE_PLIES) {
        found = qy_find_win(glance, position, assessed, &proof) &&
                qy_claim_describe(position, QY_MOVE_NONE, QY_FRAME_MISSED, &proof).kind ==
                    QY_CLAIM_MATE;
    } else {
        found = find_material(position, assessed, &proof);
    }
    if (!found || proof.line.length % 2 == 0)
        return NULL;
    return qy_puzzle_new(position, &proof);
}

/* Counts the first moves whose score reaches the bar, up to one more than a puzzle may have. */
static int count_solutions(const QyAnalyst *deep, const QyPuzzle *puzzle, int bar)
{
    QyLine found = {.length = 1, .moves = {puzzle->solution.line.moves[0]}};
    while (found.length <= MAX_WINNING_MOVES) {
        const QyLine next = qy_analyst_assess(deep, puzzle->position, &found);
        if (next.score < bar)
            break;
        qy_line_add(&found, next.moves[0]);
    }
    return found.length;
}

static bool verify_mate(const QyAnalyst *deep, const QyPuzzle *puzzle)
{
    const QyLine *line = &puzzle->solution.line;
    const int moves = (line->length + 1) / 2, score = QY_SCORE_MATE - line->length;
    const QyMateSearch quicker = {moves - 1, MIN(moves - 1, 3), NULL, MATE_BUDGET};
    return qy_analyst_assess(deep, puzzle->position, NULL).score == score &&
           qy_prove_mate(puzzle->position, &quicker, NULL) == 0 &&
           count_solutions(deep, puzzle, score) == 1;
}

/* Each of the solver's moves is the search's choice, and clearly the only one. */
static bool verify_material(const QyAnalyst *deep, const QyPuzzle *puzzle)
{
    const QyLine *line = &puzzle->solution.line;
    const QySide side = qy_position_side(puzzle->position);
    const int lead = qy_material_lead(puzzle->position, side);
    for (int ply = 0; ply < line->length; ply++) {
        g_autoptr(QyPosition) position = qy_position_along(puzzle->position, line, ply);
        const QyLine best = qy_analyst_assess(deep, position, NULL);
        if (best.moves[0] != line->moves[ply] || ABS(best.score) >= QY_SCORE_DECISIVE)
            return false;
        if (ply % 2 == 0 && (best.score < LEAST_SCORE ||
                             qy_lead_after_line(position, &best, side) < lead + QY_GUARD_WORTH))
            return false;
        const QyLine banned = {.length = 1, .moves = {best.moves[0]}};
        if (ply == 0 && qy_analyst_assess(deep, position, &banned).score > best.score - CLEAR_GAP)
            return false;
    }
    return true;
}

/* The first stone wins against every answer, no much quicker win exists, and few others win. */
static bool verify_row(const QyAnalyst *deep, const QyPuzzle *puzzle)
{
    const QyLine *line = &puzzle->solution.line;
    g_autoptr(QyPosition) after = qy_position_after(puzzle->position, line->moves[0]);
    const int bar = line->length <= 5 ? QY_SCORE_MATE - line->length : QY_SCORE_DECISIVE;
    QyLine defence;
    return qy_analyst_assess(deep, puzzle->position, NULL).score <= QY_SCORE_MATE - line->length &&
           count_solutions(deep, puzzle, bar) <= MAX_WINNING_MOVES &&
           qy_prove_row_lost(after, DEFENCE_NODES, &defence);
}

bool verify_puzzle(const QyAnalyst *deep, const QyPuzzle *puzzle)
{
    if (qy_position_game(puzzle->position) == QY_GOMOKU)
        return verify_row(deep, puzzle);
    return puzzle->solution.kind == QY_PROOF_MATE ? verify_mate(deep, puzzle)
                                                  : verify_material(deep, puzzle);
}

static double chance_after(const QyAnalyst *analyst, const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    return qy_winning_chance(qy_position_game(position),
                             -qy_analyst_assess(analyst, after, NULL).score);
}

QyPuzzle *find_defence_puzzle(const QyAnalyst *deep, const QyPosition *position)
{
    const QySolveRequest request = {.by = qy_game_of(position)->first_solver,
                                    .nodes = DEFENCE_NODES};
    QyDefence defences[QY_MAX_MOVES];
    const int count = qy_solve_defences(position, &request, defences);
    QyProof best = {QY_PROOF_NONE, {.length = 1}};
    double best_chance = 0;
    int holding = 0;
    for (int i = 0; i < count; i++) {
        if (count > MAX_CANDIDATE_DEFENCES)
            return NULL;
        const double chance = chance_after(deep, position, defences[i].move);
        if (chance <= FAILS)
            continue;
        if (chance < HOLDS || chance > 1 - FAILS || ++holding > MAX_WINNING_MOVES ||
            !defences[i].proved)
            return NULL;
        if (chance > best_chance)
            best.line.moves[0] = defences[i].move;
        best_chance = MAX(best_chance, chance);
    }
    return holding > 0 ? qy_puzzle_new(position, &best) : NULL;
}
