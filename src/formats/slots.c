#include "formats/slots.h"

#include <glib/gi18n.h>

enum { SIDE_SLOTS = QY_SLOTS / 2, FILES = 9, POINTS = 90 };

static QyPiece piece_in(int slot)
{
    static const QyKind kinds[SIDE_SLOTS] = {QY_CHARIOT, QY_HORSE,   QY_ELEPHANT, QY_ADVISOR,
                                             QY_GENERAL, QY_ADVISOR, QY_ELEPHANT, QY_HORSE,
                                             QY_CHARIOT, QY_CANNON,  QY_CANNON,   QY_SOLDIER,
                                             QY_SOLDIER, QY_SOLDIER, QY_SOLDIER,  QY_SOLDIER};
    return (QyPiece){kinds[slot % SIDE_SLOTS], slot < SIDE_SLOTS ? QY_FIRST : QY_SECOND};
}

QyPosition *qy_slots_position(const QyPoint points[QY_SLOTS])
{
    QyPosition *position = qy_position_new_fen("9/9/9/9/9/9/9/9/9/9 w", NULL);
    for (int slot = 0; slot < QY_SLOTS; slot++)
        qy_position_put(position, points[slot], piece_in(slot));
    return position;
}

static bool place(QyPoint points[QY_SLOTS], QyPiece piece, QyPoint point)
{
    for (int slot = 0; slot < QY_SLOTS; slot++) {
        if (points[slot].x < 0 && piece_in(slot).kind == piece.kind &&
            piece_in(slot).side == piece.side) {
            points[slot] = point;
            return true;
        }
    }
    return false;
}

bool qy_slots_fill(QyWriter *writer, QyPoint points[QY_SLOTS])
{
    for (int slot = 0; slot < QY_SLOTS; slot++)
        points[slot] = (QyPoint){-1, -1};
    /* Each side lists its pieces from its own right. */
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++) {
        for (int i = 0; i < POINTS; i++) {
            const QyPoint point = {side == QY_FIRST ? FILES - 1 - i % FILES : i % FILES, i / FILES};
            const QyPiece piece = qy_position_piece(qy_record_start(writer->record), point);
            if (piece.kind != QY_EMPTY && piece.side == side && !place(points, piece, point)) {
                writer->refusal = _("it has more pieces of one kind than a set does");
                return false;
            }
        }
    }
    return true;
}
