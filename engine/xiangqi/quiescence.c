/* Quiescence search: rulings, and captures until the position is quiet. */
#include "xiangqi/attacks.h"
#include "xiangqi/move_picker.h"
#include "xiangqi/movegen.h"
#include "xiangqi/node.h"
#include "xiangqi/repetition.h"

enum { QUIESCENCE_SEE = -50, CAPTURES_IN_FULL = 2, SHORTEST_CYCLE = 4 };

/* Whether no position of the cycle stood before it began, so that going round once more would
 * have the referee judge this cycle alone. */
static bool stands_alone(const XqSearch *search, int count, int cycle)
{
    const int reach = min_int(search->board.lull.plies, count);
    for (int inner = 1; inner < cycle; inner++)
        for (int back = cycle + 2 - inner % 2; back <= reach; back += 2)
            if (search->steps[count - back].key == search->steps[count - inner].key)
                return false;
    return true;
}

/* The plies that the referee would judge: at the third occurrence, all since the first. A cycle
 * that the search itself made is judged at once, as it could be made again. */
static int cycle_length(XqSearch *search, int ply)
{
    const int count = search->root_steps + ply;
    const int second = xq_earlier_occurrence(&search->board, search->steps, count, 2);
    if (!second)
        return 0;
    int back = xq_earlier_occurrence(&search->board, search->steps, count, second);
    if (!back && second < ply && stands_alone(search, count, second))
        back = second;
    return back <= frame_at(search, ply)->plies_since_null ? back : 0;
}

Score xq_ruled_score(XqSearch *search, int ply)
{
    XqBoard *board = &search->board;
    if (!has_attackers(board, QY_FIRST) && !has_attackers(board, QY_SECOND))
        return 0;
    if (board->lull.plies < SHORTEST_CYCLE)
        return SCORE_NONE;
    const int cycle = cycle_length(search, ply);
    if (cycle) {
        const QyOutcome outcome =
            xq_judge_cycle(board, search->steps, search->root_steps + ply, cycle).outcome;
        if (outcome == QY_DRAWN)
            return 0;
        return outcome == qy_win_for(board->side) ? SCORE_PERPETUAL - ply : ply - SCORE_PERPETUAL;
    }
    if (board->lull.counted < QUIET_PLY_LIMIT)
        return SCORE_NONE;
    QyMove moves[QY_MAX_MOVES];
    return xq_generate_legal(board, moves) ? 0 : loss_in(ply);
}

/* Delta and SEE pruning, once some move avoids a loss: a capture that wins too little to reach
 * alpha, or loses the exchange, is left out. */
static bool prune_capture(XqSearch *search, int ply, QyMove move, int tried, Score alpha)
{
    XqBoard *board = &search->board;
    if (!is_capture(board, move))
        return true;
    const Score eval = frame_at(search, ply)->eval;
    if (tuned(DELTA_PRUNING) && eval != SCORE_NONE &&
        move_to(move) != move_to(last_step(search, ply)->move) && !xq_gives_check(board, move)) {
        const Score hope = eval + tuned(DELTA_MARGIN);
        if (tried >= CAPTURES_IN_FULL ||
            hope + PIECE_WORTH[kind_of(board->cells[move_to(move)])] <= alpha)
            return true;
        if (hope <= alpha)
            return !xq_see_at_least(board, move, 1);
    }
    return !xq_see_at_least(board, move, QUIESCENCE_SEE);
}

/* Raises entry->score, which starts as the stand-pat score, and sets entry->move. */
static void try_captures(Worker *worker, int ply, Score alpha, Score beta, TableEntry *entry)
{
    XqSearch *search = worker->state;
    XqBoard *board = &search->board;
    Picker picker;
    xq_picker_init(&picker, search, ply, entry->move, !board->in_check);
    entry->move = QY_MOVE_NONE;
    int tried = 0;
    for (QyMove move; alpha < beta && (move = xq_picker_next(&picker));) {
        if (entry->score > -SCORE_WON &&
            (prune_capture(search, ply, move, tried, alpha) || is_overlooked(worker, ply, move)))
            continue;
        table_prefetch(worker->table, xq_key_after(board, move));
        if (!xq_is_legal(board, move))
            continue;
        tried++;
        push_move(search, ply, move, xq_gives_check(board, move));
        const Score score = -xq_quiesce(worker, ply + 1, -beta, -alpha);
        pop_move(search, ply);
        entry->score = max_int(entry->score, score);
        picker.skip_quiets |= entry->score > -SCORE_WON;
        if (score > alpha) {
            if (beta - alpha > 1)
                line_join(&search->lines[ply], move, &search->lines[ply + 1]);
            alpha = score;
            entry->move = move;
        }
    }
}

Score xq_quiesce(Worker *worker, int ply, Score alpha, Score beta)
{
    XqSearch *search = worker->state;
    const XqBoard *board = &search->board;
    Frame *frame = frame_at(search, ply);
    search->lines[ply].length = 0;
    if (worker_count_node(worker) || ply >= MAX_PLY)
        return 0;
    prefetch_corrections(search);
    const Score ruled = xq_ruled_score(search, ply);
    if (ruled != SCORE_NONE)
        return ruled;

    TableEntry known;
    const bool found = table_probe(worker->table, board->key, ply, &known);
    if (beta - alpha == 1 && entry_settles(&known, beta))
        return known.score;

    TableEntry result = {known.move, loss_in(ply), SCORE_NONE, 0, BOUND_NONE, known.was_principal};
    frame->eval = SCORE_NONE;
    if (!board->in_check) {
        result.eval = raw_evaluation(worker, ply, &known);
        result.score = frame->eval = adjusted_evaluation(search, ply, result.eval);
        if (!is_won_or_lost(known.score) && entry_settles(&known, result.score))
            result.score = known.score;
        if (result.score >= beta && found)
            return result.score;
    }
    if (result.score < beta)
        try_captures(worker, ply, max_int(alpha, result.score), beta, &result);
    if (worker->stopped)
        return 0;

    if (tuned(FAIL_HIGH_DAMPING) && result.score > beta && !is_won_or_lost(result.score) &&
        !is_won_or_lost(beta))
        result.score = (result.score + beta) / 2;
    result.bound = result.score >= beta ? BOUND_LOWER : BOUND_UPPER;
    table_store(worker->table, board->key, ply, result);
    return result.score;
}
