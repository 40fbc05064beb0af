#include "board/painter.h"

#include "board/parts.h"

QyMark qy_mark_for_move(QyGame game, QyMove move, QySide side, QyTint tint)
{
    return (QyMark){.shape = game == QY_XIANGQI ? QY_MARK_ARROW : QY_MARK_GHOST,
                    .tint = tint,
                    .point = qy_move_to(game, move),
                    .from = qy_move_from(game, move),
                    .piece = {game == QY_XIANGQI ? QY_EMPTY : QY_STONE, side}};
}

QyPoint qy_find_general(const QyPosition *position, QySide side)
{
    for (QyPoint point = {0, 0}; point.y < qy_position_height(position); point.y++) {
        for (point.x = 0; point.x < qy_position_width(position); point.x++) {
            const QyPiece piece = qy_position_piece(position, point);
            if (piece.kind == QY_GENERAL && piece.side == side)
                return point;
        }
    }
    return QY_NO_POINT;
}

QyMove qy_last_move(const QyPosition *position)
{
    return qy_position_move_at(position, qy_position_plies(position) - 1);
}

void qy_paint_position(cairo_t *cr, const QyPosition *position, const QyLook *look, double width,
                       double height)
{
    const QyLayout layout = qy_layout_fit(position, look->flipped, width, height);
    const QyCanvas canvas = {cr, &layout, look};
    cairo_save(cr);
    cairo_new_path(cr);
    qy_paint_slab(cr, &layout, look);
    qy_paint_grid(cr, &layout, look);
    qy_paint_traces(&canvas, position);
    /* From the far side to the near, so that shadows fall behind the pieces in front. */
    for (int row = 0; row < layout.rows; row++) {
        for (int x = 0; x < layout.columns; x++) {
            const QyPoint point = {x, look->flipped ? row : layout.rows - 1 - row};
            const QyPiece piece = qy_position_piece(position, point);
            qy_paint_figure(cr, (QyFigure){piece, qy_piece_grain(piece, point), false}, look,
                            qy_layout_spot(&layout, point), layout.cell);
        }
    }
    qy_paint_notes(&canvas, position, QY_NO_POINT);
    cairo_restore(cr);
}

void qy_paint_piece(cairo_t *cr, QyPiece piece, const QyLook *look, double size)
{
    /* A little up and to the left, which leaves room for the shadow. */
    qy_paint_figure(cr, (QyFigure){.piece = piece}, look, (QySpot){size * 0.49, size * 0.46},
                    size * 0.88);
}
