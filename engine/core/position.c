/* The public calls on positions and moves: checks their arguments and asks the game's table. */
#include <string.h>

#include "core/game.h"

static const GameRules *rules_of(QyGame game)
{
    return game == QY_XIANGQI ? &xiangqi_rules : &gomoku_rules;
}

static bool on_board(const QyPosition *position, QyPoint point)
{
    return point.x >= 0 && point.x < position->width && point.y >= 0 && point.y < position->height;
}

static bool names_points(QyMove move)
{
    return move != QY_MOVE_NONE && move != QY_MOVE_PASS;
}

static bool stays_on_board(const QyPosition *position, QyMove move)
{
    if (move == QY_MOVE_PASS)
        return position->game == QY_GOMOKU;
    return on_board(position, qy_move_from(position->game, move)) &&
           on_board(position, qy_move_to(position->game, move));
}

QyPoint qy_move_from(QyGame game, QyMove move)
{
    return names_points(move) ? rules_of(game)->move_from(move) : (QyPoint){-1, -1};
}

QyPoint qy_move_to(QyGame game, QyMove move)
{
    return names_points(move) ? rules_of(game)->move_to(move) : (QyPoint){-1, -1};
}

const char *qy_move_text(QyGame game, QyMove move, char text[QY_MOVE_TEXT_SIZE])
{
    if (names_points(move))
        rules_of(game)->move_text(move, text);
    else
        memcpy(text, move == QY_MOVE_PASS ? "pass" : "none", sizeof "pass");
    return text;
}

QyMove qy_move_parse(QyGame game, const char *text, const char **end)
{
    const char *rest = text;
    const QyMove move = rules_of(game)->move_parse(text, &rest);
    if (move != QY_MOVE_NONE && end)
        *end = rest;
    return move;
}

QyPosition *qy_position_copy(const QyPosition *position)
{
    return rules_of(position->game)->copy(position);
}

void qy_position_free(QyPosition *position)
{
    if (position)
        rules_of(position->game)->destroy(position);
}

QyGame qy_position_game(const QyPosition *position)
{
    return position->game;
}

QyRule qy_position_rule(const QyPosition *position)
{
    return position->rule;
}

int qy_position_width(const QyPosition *position)
{
    return position->width;
}

int qy_position_height(const QyPosition *position)
{
    return position->height;
}

QySide qy_position_side(const QyPosition *position)
{
    return rules_of(position->game)->side(position);
}

QyPiece qy_position_piece(const QyPosition *position, QyPoint point)
{
    if (!on_board(position, point))
        return (QyPiece){QY_EMPTY, QY_FIRST};
    return rules_of(position->game)->piece(position, point);
}

uint64_t qy_position_key(const QyPosition *position)
{
    return rules_of(position->game)->key(position);
}

int qy_position_plies(const QyPosition *position)
{
    return rules_of(position->game)->plies(position);
}

QyMove qy_position_move_at(const QyPosition *position, int index)
{
    if (index < 0 || index >= qy_position_plies(position))
        return QY_MOVE_NONE;
    return rules_of(position->game)->move_at(position, index);
}

void qy_position_clear(QyPosition *position)
{
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (qy_position_piece(position, (QyPoint){x, y}).kind != QY_EMPTY)
                qy_position_put(position, (QyPoint){x, y}, (QyPiece){QY_EMPTY, QY_FIRST});
    qy_position_set_side(position, qy_position_side(position));
}

void qy_position_put(QyPosition *position, QyPoint point, QyPiece piece)
{
    const bool belongs =
        position->game == QY_GOMOKU ? piece.kind == QY_STONE : (unsigned)piece.kind <= QY_SOLDIER;
    if (on_board(position, point) && (piece.kind == QY_EMPTY || belongs))
        rules_of(position->game)->put(position, point, piece);
}

void qy_position_set_side(QyPosition *position, QySide side)
{
    rules_of(position->game)->set_side(position, side);
}

QyProblem qy_position_problem(const QyPosition *position)
{
    return rules_of(position->game)->problem(position);
}

QyRefusal qy_position_refusal(const QyPosition *position, QyMove move)
{
    if (!stays_on_board(position, move))
        return QY_REFUSED_OFF_BOARD;
    return rules_of(position->game)->refusal(position, move);
}

int qy_position_moves(const QyPosition *position, QyMove moves[QY_MAX_MOVES])
{
    return rules_of(position->game)->moves(position, moves);
}

bool qy_position_play(QyPosition *position, QyMove move)
{
    return stays_on_board(position, move) && rules_of(position->game)->play(position, move);
}

bool qy_position_undo(QyPosition *position)
{
    if (qy_position_plies(position) == 0)
        return false;
    rules_of(position->game)->undo(position);
    return true;
}

QyRuling qy_position_ruling(const QyPosition *position)
{
    return rules_of(position->game)->ruling(position);
}

const char *qy_outcome_text(QyOutcome outcome)
{
    static const char *const texts[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[(unsigned)outcome <= QY_DRAWN ? outcome : QY_UNDECIDED];
}

const char *qy_reason_text(QyReason reason)
{
    static const char *const texts[] = {
        [QY_REASON_NONE] = "",
        [QY_REASON_CHECKMATE] = "checkmate",
        [QY_REASON_STALEMATE] = "stalemate",
        [QY_REASON_PERPETUAL_CHECK] = "perpetual-check",
        [QY_REASON_PERPETUAL_CHASE] = "perpetual-chase",
        [QY_REASON_REPETITION] = "repetition",
        [QY_REASON_MOVE_LIMIT] = "move-limit",
        [QY_REASON_MATERIAL] = "material",
        [QY_REASON_FIVE] = "five",
        [QY_REASON_FORBIDDEN] = "forbidden",
        [QY_REASON_FULL_BOARD] = "full-board",
    };
    return texts[(unsigned)reason <= QY_REASON_FULL_BOARD ? reason : QY_REASON_NONE];
}

static uint64_t count_sequences(QyPosition *position, int depth)
{
    QyMove moves[QY_MAX_MOVES];
    const int count = qy_position_moves(position, moves);
    if (depth == 1)
        return (uint64_t)count;
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        qy_position_play(position, moves[i]);
        total += count_sequences(position, depth - 1);
        qy_position_undo(position);
    }
    return total;
}

uint64_t qy_position_perft(const QyPosition *position, int depth)
{
    if (depth <= 0)
        return 1;
    const GameRules *rules = rules_of(position->game);
    QyPosition *copy = rules->copy(position);
    const uint64_t total = rules->perft ? rules->perft(copy, depth) : count_sequences(copy, depth);
    rules->destroy(copy);
    return total;
}
