/* Small tools for points, lines of play and xiangqi material. */
#ifndef QIYUAN_COACH_LINES_H
#define QIYUAN_COACH_LINES_H

#include "base/autoptr.h"

enum { QY_SOLDIER_WORTH = 100, QY_GUARD_WORTH = 200, QY_HORSE_WORTH = 400, QY_CHARIOT_WORTH = 900 };

static inline bool qy_points_equal(QyPoint a, QyPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Both drop what does not fit. */
void qy_line_add(QyLine *line, QyMove move);
void qy_line_join(QyLine *line, const QyLine *rest);

/* The moves from first up to, but without, end. */
QyLine qy_line_part(const QyLine *line, int first, int end);

/* A scored line one ply later, and one ply earlier; the score is then the other side's. */
QyLine qy_line_reply(const QyLine *line);
QyLine qy_line_through(QyMove move, const QyLine *reply);

/* A copy of the position, one move or the line's first plies later; NULL if a move is refused. */
QyPosition *qy_position_after(const QyPosition *position, QyMove move);
QyPosition *qy_position_along(const QyPosition *position, const QyLine *line, int plies);

/* A copy with the other side to move. */
QyPosition *qy_position_passed(const QyPosition *position);

/* A key that also tells games, rules and sizes apart. Not for storing. */
uint64_t qy_position_identity(const QyPosition *position);

bool qy_position_is_over(const QyPosition *position);
bool qy_line_ends_in_win(const QyPosition *position, const QyLine *line);

/* Which perpetual the other side loses by at the end of the line, or QY_REASON_NONE. */
QyReason qy_line_ends_in_perpetual(const QyPosition *position, const QyLine *line);

/* Moves as "h2e2,h9g7". Reading fails unless each can be played in turn. */
char *qy_line_to_text(QyGame game, const QyLine *line);
bool qy_line_from_text(const QyPosition *position, const char *text, QyLine *line);

int qy_pieces_on_board(const QyPosition *position);
int qy_piece_worth(QyKind kind);

/* A side's lead in material. */
int qy_material_lead(const QyPosition *position, QySide side);

/* The same once both sides have made the captures that pay; those go to captures, if given. */
int qy_settled_lead(const QyPosition *position, QySide side, QyLine *captures);

#endif
