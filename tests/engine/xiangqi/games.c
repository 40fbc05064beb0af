#include "games.h"

#include "core/support.h"

QyMove move_of(const char *text)
{
    return qy_move_parse(QY_XIANGQI, text, NULL);
}

void play_all(QyPosition *position, const char *moves)
{
    while (*moves) {
        const char *at = moves;
        ck_assert_msg(qy_position_play(position, qy_move_parse(QY_XIANGQI, moves, &moves)),
                      "refused: %s", at);
        moves += *moves == ' ';
    }
}

QyPosition *position_after(const char *fen, const char *moves)
{
    QyPosition *position = qy_position_new_fen(fen, NULL);
    ck_assert_msg(position, "unreadable: %s", fen);
    play_all(position, moves);
    return position;
}

bool play_at_random(QyPosition *position, uint64_t *chance)
{
    QyMove moves[QY_MAX_MOVES];
    const int count = qy_position_moves(position, moves);
    return count > 0 && qy_position_play(position, moves[random_below(chance, count)]);
}

void swap_colours(const QyPosition *position, QyPosition *swapped)
{
    for (int i = 0; i < 90; i++) {
        const QyPiece piece = qy_position_piece(position, (QyPoint){i % 9, i / 9});
        qy_position_put(swapped, (QyPoint){i % 9, 9 - i / 9},
                        (QyPiece){piece.kind, qy_other_side(piece.side)});
    }
    qy_position_set_side(swapped, qy_other_side(qy_position_side(position)));
}
