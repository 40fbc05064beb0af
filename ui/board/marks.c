/* Everything that points something out on the board. Lengths are in cells. */
#include "board/parts.h"

#include <math.h>
#include <string.h>

/* For pale wood, and for dark. */
static const QyColour TINTS[][2] = {[QY_TINT_HINT] = {0x1668b8, 0x62b0f5},
                                    [QY_TINT_GOOD] = {0x13795b, 0x4fcf9f},
                                    [QY_TINT_WARNING] = {0xd96a00, 0xffae42},
                                    [QY_TINT_BAD] = {0xcc1f1a, 0xff5a4d}};
static const QyColour GOLD = 0xffd75e;

static QyColour colour_of(const QyCanvas *canvas, QyTint tint)
{
    return TINTS[tint][qy_wood_is_dark(canvas->layout, canvas->look)];
}

static QySpot spot_of(const QyCanvas *canvas, QyPoint point)
{
    return qy_layout_spot(canvas->layout, point);
}

static void stroke(const QyCanvas *canvas, QyColour colour, double alpha, double width)
{
    qy_brush_colour(canvas->cr, colour, canvas->look->high_contrast ? 1 : alpha);
    cairo_set_line_width(canvas->cr, width * canvas->layout->cell);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(canvas->cr);
}

static void fill(const QyCanvas *canvas, QyColour colour, double alpha)
{
    qy_brush_colour(canvas->cr, colour, canvas->look->high_contrast ? 1 : alpha);
    cairo_fill(canvas->cr);
}

static void add_circle(const QyCanvas *canvas, QyPoint point, double radius)
{
    qy_path_circle(canvas->cr, spot_of(canvas, point), radius * canvas->layout->cell);
}

/* A ring that clears the piece, whose thickness shows below its face. */
static void add_ring(const QyCanvas *canvas, QyPoint point)
{
    add_circle(canvas, point, canvas->layout->game == QY_XIANGQI ? 0.505 : 0.47);
}

static void add_cross(const QyCanvas *canvas, QyPoint point, QySpot arm)
{
    const QySpot centre = spot_of(canvas, point);
    const double x = arm.x * canvas->layout->cell, y = arm.y * canvas->layout->cell;
    cairo_move_to(canvas->cr, centre.x - x, centre.y - y);
    cairo_line_to(canvas->cr, centre.x + x, centre.y + y);
    cairo_move_to(canvas->cr, centre.x + y, centre.y - x);
    cairo_line_to(canvas->cr, centre.x - y, centre.y + x);
}

static void paint_glow(const QyCanvas *canvas, QyPoint point, QyColour colour, double radius)
{
    const QySpot centre = spot_of(canvas, point);
    qy_brush_radial(
        canvas->cr, centre, centre, radius * canvas->layout->cell,
        (const QyStop[]){{0, colour, 1}, {0.55, colour, 0.9}, {0.78, colour, 0.3}, {1, colour, 0}});
    add_circle(canvas, point, radius);
    cairo_fill(canvas->cr);
}

static void paint_number(const QyCanvas *canvas, int number, QySpot centre, double size,
                         QyColour colour)
{
    char text[12];
    g_snprintf(text, sizeof text, "%d", number);
    qy_brush_colour(canvas->cr, colour, 1);
    qy_fill_text(canvas->cr, text, QY_FACE_PLAIN,
                 canvas->layout->cell * size * (strlen(text) > 2 ? 0.8 : 1), centre);
}

/* The mark whose lettering each point shows, or NULL. */
typedef struct {
    const QyMark *marks[QY_GOMOKU_MAX_SIZE][QY_GOMOKU_MAX_SIZE];
} Lettering;

/* ---- What the position itself shows ---- */

void qy_paint_traces(const QyCanvas *canvas, const QyPosition *position)
{
    if (qy_position_game(position) == QY_GOMOKU) {
        QyPoint row[QY_GOMOKU_MAX_SIZE];
        for (int i = qy_gomoku_winning_row(position, row) - 1; i >= 0; i--)
            paint_glow(canvas, row[i], 0xfff6cf, 0.8);
        return;
    }
    const QyMove last = qy_last_move(position);
    if (canvas->look->last_move && last != QY_MOVE_NONE) {
        const QyColour colour = colour_of(canvas, QY_TINT_HINT);
        const QyPoint from = qy_move_from(QY_XIANGQI, last), to = qy_move_to(QY_XIANGQI, last);
        add_circle(canvas, from, 0.085);
        fill(canvas, colour, 0.9);
        add_circle(canvas, from, 0.19);
        stroke(canvas, colour, 0.75, 0.035);
        add_ring(canvas, to);
        stroke(canvas, colour, 0.9, 0.075);
    }
    const QyPoint general = qy_find_general(position, qy_position_side(position));
    if (general.x >= 0 && qy_xiangqi_in_check(position))
        paint_glow(canvas, general, 0xf01e14, 0.82);
}

static QyColour accent_on(QyPiece stone)
{
    return stone.side == QY_FIRST ? 0xff7a5c : 0xd02a1c;
}

static QyColour lettering_on(QyPiece stone)
{
    return stone.side == QY_FIRST ? 0xf4f1ea : 0x26282b;
}

static void paint_numbers(const QyCanvas *canvas, const QyPosition *position, QyPoint left_out,
                          const Lettering *lettering)
{
    const int plies = qy_position_plies(position);
    for (int ply = 0; ply < plies; ply++) {
        const QyPoint point = qy_move_to(QY_GOMOKU, qy_position_move_at(position, ply));
        if (point.x < 0 || qy_same_point(point, left_out) || lettering->marks[point.x][point.y])
            continue;
        const QyPiece stone = qy_position_piece(position, point);
        const bool last = ply == plies - 1 && canvas->look->last_move;
        paint_number(canvas, ply + 1, spot_of(canvas, point), 0.46,
                     last ? accent_on(stone) : lettering_on(stone));
    }
}

static void paint_forbidden(const QyCanvas *canvas, const QyPosition *position)
{
    for (QyPoint point = {0, 0}; point.y < canvas->layout->rows; point.y++)
        for (point.x = 0; point.x < canvas->layout->columns; point.x++)
            if (qy_position_piece(position, point).kind == QY_EMPTY &&
                qy_gomoku_forbidden(position, point) != QY_ALLOWED)
                add_cross(canvas, point, (QySpot){0.16, 0.16});
    stroke(canvas, colour_of(canvas, QY_TINT_BAD), 0.95, 0.085);
}

static void paint_five(const QyCanvas *canvas, const QyPosition *position)
{
    QyPoint row[QY_GOMOKU_MAX_SIZE];
    const int length = qy_gomoku_winning_row(position, row);
    for (int i = 0; i < length; i++)
        add_ring(canvas, row[i]);
    stroke(canvas, colour_of(canvas, QY_TINT_BAD), 1, 0.085);
    for (int i = 0; i < length && !canvas->look->high_contrast; i++)
        add_circle(canvas, row[i], 0.415);
    stroke(canvas, GOLD, 1, 0.035);
}

static void paint_mate(const QyCanvas *canvas, const QyPosition *position)
{
    const QySide loser = qy_position_side(position);
    const QyPoint general = qy_find_general(position, loser);
    const QyReason reason = qy_position_ruling(position).reason;
    if (general.x < 0 || (reason != QY_REASON_CHECKMATE && reason != QY_REASON_STALEMATE))
        return;
    QyPoint attackers[16];
    const int count = qy_xiangqi_attackers(position, general, qy_other_side(loser), attackers);
    for (int i = 0; i < count; i++)
        add_ring(canvas, attackers[i]);
    add_ring(canvas, general);
    stroke(canvas, colour_of(canvas, QY_TINT_BAD), 1, 0.08);
}

static void paint_notes(const QyCanvas *canvas, const QyPosition *position, QyPoint left_out,
                        const Lettering *lettering)
{
    if (qy_position_game(position) == QY_XIANGQI) {
        if (left_out.x < 0)
            paint_mate(canvas, position);
        return;
    }
    paint_five(canvas, position);
    if (canvas->look->forbidden && qy_position_rule(position) == QY_RENJU &&
        qy_position_ruling(position).outcome == QY_UNDECIDED)
        paint_forbidden(canvas, position);

    const QyPoint last = qy_move_to(QY_GOMOKU, qy_last_move(position));
    if (canvas->look->numbers) {
        paint_numbers(canvas, position, left_out, lettering);
    } else if (canvas->look->last_move && last.x >= 0 && !qy_same_point(last, left_out) &&
               !lettering->marks[last.x][last.y]) {
        add_cross(canvas, last, (QySpot){0.17, 0});
        stroke(canvas, accent_on(qy_position_piece(position, last)), 1, 0.07);
    }
}

/* ---- What the player is doing ---- */

void qy_paint_targets(const QyCanvas *canvas, const QyPosition *position, QyPoint from)
{
    const QyColour colour = colour_of(canvas, QY_TINT_GOOD);
    QyMove moves[QY_MAX_MOVES];
    const int count = qy_position_moves(position, moves);
    for (int i = 0; i < count; i++) {
        if (!qy_same_point(qy_move_from(QY_XIANGQI, moves[i]), from))
            continue;
        const QyPoint to = qy_move_to(QY_XIANGQI, moves[i]);
        if (qy_position_piece(position, to).kind == QY_EMPTY) {
            add_circle(canvas, to, 0.155);
            fill(canvas, QY_WHITE, 0.55);
            add_circle(canvas, to, 0.125);
            fill(canvas, colour, 0.95);
        } else {
            add_ring(canvas, to);
            stroke(canvas, colour, 0.95, 0.08);
        }
    }
    add_circle(canvas, from, 0.535);
    stroke(canvas, colour, 0.9, 0.06);
}

static void add_corners(const QyCanvas *canvas, QyPoint point, double arm)
{
    const QySpot centre = spot_of(canvas, point);
    const double cell = canvas->layout->cell, reach = cell * 0.5, bend = cell * 0.09;
    for (int corner = 0; corner < 4; corner++) {
        const int dx = corner & 1 ? 1 : -1, dy = corner & 2 ? 1 : -1;
        const double x = centre.x + dx * reach, y = centre.y + dy * reach;
        cairo_move_to(canvas->cr, x - dx * arm * cell, y);
        cairo_line_to(canvas->cr, x - dx * bend, y);
        cairo_curve_to(canvas->cr, x, y, x, y, x, y - dy * bend);
        cairo_line_to(canvas->cr, x, y - dy * arm * cell);
    }
}

void qy_paint_frame(const QyCanvas *canvas, QyPoint point, QyFrame frame)
{
    const double weight = canvas->layout->game == QY_GOMOKU ? 1.4 : 1;
    if (frame == QY_FRAME_POINTER) {
        add_corners(canvas, point, 0.2);
        stroke(canvas, colour_of(canvas, QY_TINT_GOOD), 0.75, 0.036 * weight);
        return;
    }
    add_corners(canvas, point, 0.27);
    stroke(canvas, qy_wood_is_dark(canvas->layout, canvas->look) ? QY_BLACK : QY_WHITE, 0.8,
           0.105 * weight);
    add_corners(canvas, point, 0.27);
    stroke(canvas, colour_of(canvas, QY_TINT_HINT), 1, 0.06 * weight);
}

/* ---- Marks that others ask for ---- */

static void paint_badge(const QyCanvas *canvas, const QyMark *mark, QySpot centre)
{
    if (mark->number == 0)
        return;
    qy_path_circle(canvas->cr, centre, canvas->layout->cell * 0.2);
    fill(canvas, QY_WHITE, 0.95);
    qy_path_circle(canvas->cr, centre, canvas->layout->cell * 0.175);
    fill(canvas, TINTS[mark->tint][0], 1);
    paint_number(canvas, mark->number, centre, 0.24, QY_WHITE);
}

static void paint_arrow(const QyCanvas *canvas, const QyMark *mark)
{
    cairo_t *cr = canvas->cr;
    const QySpot from = spot_of(canvas, mark->from), to = spot_of(canvas, mark->point);
    const double cell = canvas->layout->cell, weight = cell * (mark->faint ? 0.75 : 1);
    const double tail = cell * 0.3, tip = hypot(to.x - from.x, to.y - from.y) - cell * 0.06;
    const QySpot outline[] = {{tail, 0.04 * weight},
                              {tip - 0.34 * weight, 0.085 * weight},
                              {tip - 0.39 * weight, 0.22 * weight},
                              {tip, 0}};
    cairo_save(cr);
    cairo_translate(cr, from.x, from.y);
    cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
    for (int i = 0; i < 7; i++)
        cairo_line_to(cr, outline[i < 4 ? i : 6 - i].x, i < 4 ? outline[i].y : -outline[6 - i].y);
    cairo_close_path(cr);
    cairo_restore(cr);
    qy_brush_colour(cr, colour_of(canvas, mark->tint), mark->faint ? 0.55 : 0.88);
    cairo_fill_preserve(cr);
    stroke(canvas, QY_WHITE, mark->faint ? 0.4 : 0.7, 0.018);
    paint_badge(canvas, mark, (QySpot){(from.x + to.x) / 2, (from.y + to.y) / 2});
}

static void paint_ghost(const QyCanvas *canvas, const QyMark *mark)
{
    cairo_t *cr = canvas->cr;
    const QySpot centre = spot_of(canvas, mark->point);
    cairo_save(cr);
    add_circle(canvas, mark->point, 0.485);
    cairo_clip(cr);
    cairo_push_group(cr);
    qy_paint_figure(cr, (QyFigure){.piece = mark->piece}, canvas->look, centre,
                    canvas->layout->cell);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, mark->faint ? 0.5 : 0.66);
    cairo_restore(cr);
    add_ring(canvas, mark->point);
    stroke(canvas, colour_of(canvas, mark->tint), mark->faint ? 0.55 : 1,
           mark->faint ? 0.045 : 0.085);
    if (mark->number != 0 && mark->piece.kind == QY_STONE)
        paint_number(canvas, mark->number, centre, 0.46, lettering_on(mark->piece));
    else
        paint_badge(canvas, mark, centre);
}

static void paint_words(const QyCanvas *canvas, const char *text, QySpot centre, double room,
                        QyColour colour)
{
    double columns = 0;
    for (const char *next = text; *next != '\0'; next = g_utf8_next_char(next))
        columns += g_unichar_iswide(g_utf8_get_char(next)) ? 1.6 : 1;
    qy_brush_colour(canvas->cr, colour, 1);
    qy_fill_text(canvas->cr, text, QY_FACE_PLAIN,
                 canvas->layout->cell * room * MIN(0.68, 1.3 / MAX(columns, 1)), centre);
}

/* Square, so that it is not taken for a stone. It hides neither a stone nor a piece's character. */
static void paint_label(const QyCanvas *canvas, const QyMark *mark)
{
    QySpot centre = spot_of(canvas, mark->point);
    const double cell = canvas->layout->cell;
    const double room = mark->piece.kind == QY_EMPTY ? 0.7 : 0.4;
    if (mark->piece.kind == QY_STONE) {
        paint_words(canvas, mark->text, centre, 0.78,
                    mark->piece.side == QY_FIRST ? TINTS[mark->tint][1] : TINTS[mark->tint][0]);
        return;
    }
    if (mark->piece.kind != QY_EMPTY)
        centre = (QySpot){centre.x + cell * 0.34, centre.y - cell * 0.34};
    qy_path_rounded(canvas->cr, qy_box_grow((QyBox){centre.x, centre.y, 0, 0}, cell * room / 2),
                    cell * room / 6);
    fill(canvas, TINTS[mark->tint][0], 0.95);
    paint_words(canvas, mark->text, centre, room, QY_WHITE);
}

static void paint_chance(const QyCanvas *canvas, const QyMark *mark)
{
    add_circle(canvas, mark->point, mark->faint ? 0.38 : 0.42);
    fill(canvas, TINTS[mark->tint][0], mark->faint ? 0.78 : 1);
    if (!mark->faint) {
        add_circle(canvas, mark->point, 0.42);
        stroke(canvas, QY_WHITE, 0.95, 0.05);
    }
    paint_words(canvas, mark->text, spot_of(canvas, mark->point), 0.72, QY_WHITE);
}

static void paint_area(const QyCanvas *canvas, const QyMark *mark)
{
    const QySpot one = spot_of(canvas, mark->from), other = spot_of(canvas, mark->point);
    const double cell = canvas->layout->cell;
    const QyBox box = qy_box_grow((QyBox){fmin(one.x, other.x), fmin(one.y, other.y),
                                          fabs(one.x - other.x), fabs(one.y - other.y)},
                                  cell / 2);
    qy_path_rounded(canvas->cr, box, cell * 0.25);
    fill(canvas, colour_of(canvas, mark->tint), 0.16);
    qy_path_rounded(canvas->cr, box, cell * 0.25);
    stroke(canvas, colour_of(canvas, mark->tint), 0.9, 0.06);
}

void qy_paint_mark(const QyCanvas *canvas, const QyMark *mark)
{
    if (!qy_layout_holds(canvas->layout, mark->point))
        return;
    cairo_new_path(canvas->cr);
    switch (mark->shape) {
    case QY_MARK_ARROW:
        if (qy_layout_holds(canvas->layout, mark->from) && !qy_same_point(mark->from, mark->point))
            paint_arrow(canvas, mark);
        return;
    case QY_MARK_GHOST:
        paint_ghost(canvas, mark);
        return;
    case QY_MARK_LABEL:
        paint_label(canvas, mark);
        return;
    case QY_MARK_CHANCE:
        paint_chance(canvas, mark);
        return;
    case QY_MARK_AREA:
        paint_area(canvas, mark);
        return;
    case QY_MARK_RING:
        add_ring(canvas, mark->point);
        break;
    case QY_MARK_CROSS:
        add_cross(canvas, mark->point, (QySpot){0.2, 0.2});
        break;
    }
    stroke(canvas, colour_of(canvas, mark->tint), mark->faint ? 0.55 : 0.95, 0.08);
    const QySpot centre = spot_of(canvas, mark->point);
    const double corner = canvas->layout->cell * 0.36;
    paint_badge(canvas, mark, (QySpot){centre.x + corner, centre.y - corner});
}

static int claim_to_letter(const QyMark *mark)
{
    if (mark->shape == QY_MARK_LABEL)
        return 3;
    return mark->shape == QY_MARK_CHANCE ? 2 : mark->shape == QY_MARK_GHOST && mark->number != 0;
}

void qy_paint_notes(const QyCanvas *canvas, const QyPosition *position, QyPoint left_out,
                    const QyMark *marks, int count)
{
    Lettering lettering = {0};
    for (const QyMark *mark = marks; mark < marks + count; mark++) {
        if (claim_to_letter(mark) == 0 || !qy_layout_holds(canvas->layout, mark->point))
            continue;
        const QyMark **holder = &lettering.marks[mark->point.x][mark->point.y];
        if (*holder == NULL || claim_to_letter(mark) > claim_to_letter(*holder))
            *holder = mark;
    }
    paint_notes(canvas, position, left_out, &lettering);
    for (int i = 0; i < count; i++) {
        QyMark mark = marks[i];
        if (!qy_layout_holds(canvas->layout, mark.point))
            continue;
        if (claim_to_letter(&mark) > 0 && lettering.marks[mark.point.x][mark.point.y] != &marks[i])
            mark = (QyMark){
                .shape = QY_MARK_RING, .tint = mark.tint, .point = mark.point, .faint = mark.faint};
        else if (mark.shape == QY_MARK_LABEL)
            mark.piece = qy_position_piece(position, mark.point);
        qy_paint_mark(canvas, &mark);
    }
}
