#include "formats/pgn_dialect.h"

#include "formats/pgn_token.h"

enum { TELLING_MOVES = 16, MAX_TOKENS = 2000 };

int qy_pgn_playable_moves(const QyPosition *start, QyDialect dialect, const char *moves,
                          const char *end, bool *whole)
{
    g_autoptr(QyPosition) position = qy_position_copy(start);
    int played = 0, depth = 0;
    bool numbered = false;
    QyToken token = {.end = moves};
    *whole = true;
    for (int i = 0; i < MAX_TOKENS && played < TELLING_MOVES && *whole; i++) {
        token = qy_pgn_token_in(position, dialect, token.end);
        if (token.start >= end || token.kind == QY_TOKEN_END)
            break;
        depth += (token.kind == QY_TOKEN_OPEN) - (token.kind == QY_TOKEN_CLOSE);
        if (depth == 0 && token.kind == QY_TOKEN_MOVE)
            played += *whole = qy_position_play(position, token.reading.move);
        else if (depth == 0 && token.kind == QY_TOKEN_WORD && (numbered || i == 0))
            *whole = false;
        numbered = token.kind == QY_TOKEN_NUMBER;
    }
    return played;
}

QyDialect qy_pgn_dialect(const QyPosition *start, const char *moves, const char *end,
                         QyDialect expected)
{
    QyDialect best = expected;
    bool whole = false;
    int most = qy_pgn_playable_moves(start, expected, moves, end, &whole);
    for (QyDialect dialect = 0; dialect < QY_DIALECT_COUNT && !whole; dialect++) {
        bool all = false;
        const int played = qy_pgn_playable_moves(start, dialect, moves, end, &all);
        best = played > most ? dialect : best;
        most = MAX(most, played);
    }
    return best;
}
