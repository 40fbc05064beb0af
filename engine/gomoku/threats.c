/* Wins by fours and by threats, as games for the prover. A threat is a move after which a pass
 * would lose to continuous fours. */
#include <string.h>

#include "core/prover.h"
#include "gomoku/evaluation.h"
#include "gomoku/moves.h"

enum { DEAD_END_SLOTS = 1 << 16, QUICK_FOURS = 60, LIKELY_FOURS = 300, CAREFUL_FOURS = 20000 };

/* Past its first plies, a search of likely threats glances: it tries only the quiet moves that the
 * network rates near the best, and only the fours that lead on. */
enum { THOROUGH_PLIES = 2, WIDEST_GAP = 9 * RATING_SCALE };

/* A board remembers too few plies for a proof, so each takes some, and leaves room for fours. */
enum {
    PLIES_A_BOARD = 64,
    LONGEST_FOURS = BOARD_MAX_PLY - PLIES_A_BOARD - 4,
    BOARDS = LONGEST_PROOF / PLIES_A_BOARD + 1
};

typedef struct {
    ProofGame base;
    Tries tries;
    int fours_left;
    bool gave_up, glancing;
    uint64_t dead_ends[DEAD_END_SLOTS]; /* positions with no win by fours */
    Board *board;                       /* the one in use */
    Board boards[BOARDS];
    Evaluator evaluators[BOARDS];
} Threats;

/* ---- Continuous fours ---- */

typedef enum { FOUR_FAILS, FOUR_WINS, FOUR_IS_BLOCKED } FourResult;

/* Leaves the four and its block on the board only if it was blocked. */
static FourResult play_four(Threats *game, QyMove four)
{
    Board *board = game->board;
    const QySide attacker = board->side;
    QyMove block = QY_MOVE_NONE;
    game->base.effort->nodes++;
    board_play(board, four);
    const int ways =
        board_has(board, board->side, THREAT_FIVE) ? 0 : count_five_points(board, attacker, &block);
    if (ways == 1 && board_can_play(board, block)) {
        board_play(board, block);
        return FOUR_IS_BLOCKED;
    }
    board_undo(board);
    return ways > 0 ? FOUR_WINS : FOUR_FAILS;
}

/* The mover has no five to make. */
static int list_fours(Board *board, QyMove *moves)
{
    const int to_block = count_five_points(board, qy_other_side(board->side), moves);
    if (to_block > 0)
        return to_block == 1 && board->points[*moves].threats[board->side] & THREAT_FOUR &&
               board_can_play(board, *moves);
    *moves = find_threat(board, board->side, THREAT_WINNING);
    return *moves ? 1 : list_threats(board, THREAT_FOUR, moves);
}

static bool is_worth_a_glance(const Board *board, QyMove four, QyMove last)
{
    return board->points[four].threats[board->side] & (THREAT_WINNING | THREAT_FOUR_THREE) ||
           board_has(board, qy_other_side(board->side), THREAT_FIVE) ||
           four_leads_on(board, four, last);
}

/* Writes the attacker's fours, and returns how many. */
static int chain_fours(Threats *game, int plies_left, QyMove last, QyMove *fours)
{
    Board *board = game->board;
    const uint64_t mark = board_key(board) ^ game->glancing;
    uint64_t *dead_end = &game->dead_ends[mark % DEAD_END_SLOTS];
    if (!board_has(board, board->side, THREAT_FOUR) || *dead_end == mark)
        return 0;
    QyMove moves[QY_MAX_MOVES];
    const int count = list_fours(board, moves);
    for (int i = 0; i < count; i++) {
        if (game->glancing && !is_worth_a_glance(board, moves[i], last))
            continue;
        if (plies_left < 3 || game->fours_left-- <= 0 || effort_is_over(game->base.effort)) {
            game->gave_up = true;
            return 0;
        }
        const FourResult result = play_four(game, *fours = moves[i]);
        if (result == FOUR_WINS)
            return 1;
        if (result == FOUR_FAILS)
            continue;
        const int rest = chain_fours(game, plies_left - 2, moves[i], fours + 1);
        board_undo(board);
        board_undo(board);
        if (rest > 0)
            return rest + 1;
    }
    if (!game->gave_up)
        *dead_end = mark;
    return 0;
}

static int find_fours(Threats *game, int most, int plies_left, QyMove *fours)
{
    game->fours_left = most;
    game->gave_up = false;
    return chain_fours(game, min_int(plies_left, LONGEST_FOURS), QY_MOVE_NONE, fours);
}

/* What the other side would win by if the mover passed. */
static int find_threatened_fours(Threats *game, int plies_left, QyMove *fours)
{
    Board *board = game->board;
    if (!board_has(board, qy_other_side(board->side), THREAT_FOUR))
        return 0;
    board_play(board, QY_MOVE_PASS);
    const int most = game->tries == TRY_ALL_THREATS ? CAREFUL_FOURS
                     : game->glancing               ? QUICK_FOURS
                                                    : LIKELY_FOURS;
    const int count = find_fours(game, most, plies_left - 1, fours);
    board_undo(board);
    game->base.left_out |= count == 0 && game->gave_up;
    return count;
}

static bool fours_still_win(Threats *game, const QyMove *fours, int count)
{
    Board *board = game->board;
    const int ply = board->ply;
    FourResult result = FOUR_IS_BLOCKED;
    for (int i = 0; i < count && result == FOUR_IS_BLOCKED; i++)
        result = board_can_play(board, fours[i]) ? play_four(game, fours[i]) : FOUR_FAILS;
    while (board->ply > ply)
        board_undo(board);
    return result == FOUR_WINS;
}

/* ---- The attacker's tries ---- */

static int edges_of(const QyMove *moves, int count, Edge *edges)
{
    for (int i = 0; i < count; i++)
        edges[i] = (Edge){moves[i], 1};
    return count;
}

/* How far the network rates each move below the best. */
static void find_gaps(Threats *game, const QyMove *moves, int count, int *gaps)
{
    rate_moves(&game->evaluators[game->board - game->boards], game->board, moves, count, gaps);
    int best = INT32_MIN;
    for (int i = 0; i < count; i++)
        best = max_int(best, gaps[i]);
    for (int i = 0; i < count; i++)
        gaps[i] = best - gaps[i];
}

/* A move that builds on one line alone seldom leads anywhere. */
static uint16_t cost_of(const Board *board, QyMove move)
{
    static const int worth[SHAPE_FIVE + 1] = {0, 2, 4, 3, 8, 8};
    int sum = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        sum += worth[point_shape(&board->points[move], direction, board->side)];
    return (uint16_t)max_int(7 - sum, 1);
}

static bool is_a_try(Threats *game, QyMove move, int gap, int plies_left)
{
    Board *board = game->board;
    if (board->points[move].threats[board->side] & (THREAT_FOUR | THREAT_THREE))
        return true;
    if (gap > WIDEST_GAP)
        return false;
    QyMove fours[QY_MAX_LINE];
    game->base.effort->nodes++;
    board_play(board, move);
    const int count = find_threatened_fours(game, plies_left - 1, fours);
    board_undo(board);
    return count > 0;
}

static int list_candidates(const Threats *game, QyMove *moves)
{
    if (game->tries == TRY_ALL_THREATS)
        return list_all(game->board, moves);
    const int answers = list_answers_to_three(game->board, moves);
    return answers >= 0 ? answers : list_nearby(game->board, 2, moves);
}

static int list_tries(Threats *game, int plies_left, Edge *edges)
{
    Board *board = game->board;
    QyMove moves[QY_MAX_MOVES];
    if (count_five_points(board, board->side, moves))
        return edges_of(moves, 1, edges);
    if (game->tries == TRY_FOURS)
        return edges_of(moves, list_fours(board, moves), edges);
    const int to_block = count_five_points(board, qy_other_side(board->side), moves);
    if (to_block > 0)
        return edges_of(moves, to_block == 1 && board_can_play(board, *moves), edges);
    if (find_fours(game, QUICK_FOURS, plies_left, moves))
        return edges_of(moves, 1, edges);
    const int candidates = list_candidates(game, moves);
    int gaps[QY_MAX_MOVES] = {0}, count = 0;
    if (game->glancing)
        find_gaps(game, moves, candidates, gaps);
    for (int i = 0; i < candidates; i++)
        if (is_a_try(game, moves[i], gaps[i], plies_left))
            edges[count++] = (Edge){moves[i], cost_of(board, moves[i])};
    return count;
}

/* ---- The defences ---- */

static int list_answers_to_fours(Threats *game, int plies_left, QyMove *moves, QyMove *point)
{
    Board *board = game->board;
    QyMove fours[QY_MAX_LINE];
    const int length = find_threatened_fours(game, plies_left, fours);
    if (length == 0)
        return ESCAPED;
    *point = fours[0];
    const int all = list_all(board, moves);
    int count = 0;
    for (int i = 0; i < all; i++) {
        board_play(board, moves[i]);
        if (!fours_still_win(game, fours, length))
            moves[count++] = moves[i];
        board_undo(board);
    }
    return count;
}

/* Where every move loses, one stands for all, so that the line goes on to the five. */
static int list_token_defence(Board *board, QyMove wish, Edge *edges)
{
    QyMove moves[QY_MAX_MOVES];
    if (!board_can_play(board, wish))
        wish = list_nearby(board, 0, moves) > 0 ? moves[0] : QY_MOVE_PASS;
    return edges_of(&wish, 1, edges);
}

static int list_defences(Threats *game, int plies_left, Edge *edges)
{
    Board *board = game->board;
    const QySide attacker = qy_other_side(board->side);
    QyMove moves[QY_MAX_MOVES], point = QY_MOVE_NONE;
    if (grid_winning_step(&board->grid, board_frame(board)->move, attacker))
        return 0;
    if (board_has(board, board->side, THREAT_FIVE))
        return ESCAPED;
    if (count_five_points(board, attacker, &point))
        return list_token_defence(board, point, edges);
    int count = list_answers_to_three(board, moves);
    if (count < 0)
        count = list_answers_to_four_three(board, moves);
    point = find_threat(board, attacker, THREAT_WINNING | THREAT_FOUR_THREE);
    if (count < 0 && game->tries != TRY_FOURS)
        count = list_answers_to_fours(game, plies_left, moves, &point);
    if (count <= 0)
        return count < 0 ? ESCAPED : list_token_defence(board, point, edges);
    int gaps[QY_MAX_MOVES];
    find_gaps(game, moves, count, gaps);
    for (int i = 0; i < count; i++)
        edges[i] = (Edge){moves[i], (uint16_t)(1 + gaps[i] / RATING_SCALE)};
    return count;
}

/* ---- The game ---- */

static int expand(ProofGame *game, bool attacking, int plies_left, Edge edges[QY_MAX_MOVES])
{
    Threats *threats = (Threats *)game;
    threats->glancing = threats->tries == TRY_LIKELY_THREATS &&
                        (threats->board > threats->boards || threats->board->ply >= THOROUGH_PLIES);
    return (attacking ? list_tries : list_defences)(threats, plies_left, edges);
}

static uint64_t key(const ProofGame *game)
{
    return board_key(((const Threats *)game)->board);
}

static uint64_t key_after(const ProofGame *game, QyMove move)
{
    return board_key_after(((const Threats *)game)->board, move);
}

static void play(ProofGame *game, QyMove move)
{
    Threats *threats = (Threats *)game;
    const Board *full = threats->board;
    if (full->ply == PLIES_A_BOARD) {
        Board *next = ++threats->board;
        memcpy(next, full, offsetof(Board, frames));
        next->frames[0] = *board_frame(full);
        next->ply = 0;
        evaluator_reset(&threats->evaluators[next - threats->boards], next);
    }
    board_play(threats->board, move);
}

static void undo(ProofGame *game)
{
    Threats *threats = (Threats *)game;
    board_undo(threats->board);
    if (threats->board->ply == 0 && threats->board > threats->boards)
        threats->board--;
}

ProofGame *gomoku_threats_new(const QyPosition *position, Tries tries)
{
    Threats *game = qy_allocate(sizeof *game);
    game->base = (ProofGame){expand, key, key_after, play, undo, .sums_defences = true};
    game->tries = tries;
    game->board = game->boards;
    board_load(game->board, as_gomoku(position));
    evaluator_reset(game->evaluators, game->board);
    return &game->base;
}
