/* Yixin-Board's .sav: height, width and the number of moves, then each move's row and column, both
 * from 0 at the top left. */
#include <glib/gi18n.h>

#include "formats/reader.h"
#include "formats/text.h"

enum { HEIGHT, WIDTH, COUNT, HEADER_NUMBERS, SMALLEST_SIZE = 5, LARGEST_SIZE = 32 };

static int take_number(const char **text)
{
    *text = qy_text_skip_space(*text);
    return qy_text_number(text);
}

/* Past the header, or NULL if the text does not begin with one. */
static const char *read_header(const char *p, int numbers[HEADER_NUMBERS])
{
    for (int i = 0; i < HEADER_NUMBERS; i++)
        if ((numbers[i] = take_number(&p)) < 0 || (qy_text_peek(p) > ' '))
            return NULL;
    const bool fits = MIN(numbers[HEIGHT], numbers[WIDTH]) >= SMALLEST_SIZE &&
                      MAX(numbers[HEIGHT], numbers[WIDTH]) <= LARGEST_SIZE &&
                      numbers[COUNT] <= numbers[HEIGHT] * numbers[WIDTH];
    const char *rest = qy_text_skip_space(p);
    return fits && (*rest == '\0' || g_unichar_isdigit(qy_text_peek(rest))) ? p : NULL;
}

bool qy_yixin_begins(const char *text)
{
    int numbers[HEADER_NUMBERS];
    return read_header(text, numbers) != NULL;
}

void qy_yixin_read(QyReader *reader)
{
    int numbers[HEADER_NUMBERS] = {0};
    const char *p = NULL;
    for (const char *line = reader->start;
         *line != '\0' && (p = read_header(line, numbers)) == NULL;)
        line = qy_text_skip_space(qy_text_line_end(qy_text_skip_space(line)));
    if (p == NULL)
        qy_reader_fail(reader, _("The starting position is damaged."));
    else if (numbers[HEIGHT] != numbers[WIDTH])
        qy_reader_fail(reader, _("The board is %d by %d; only square boards can be opened."),
                       numbers[WIDTH], numbers[HEIGHT]);
    if (p == NULL || !qy_reader_start_gomoku(reader, numbers[WIDTH], QY_FREESTYLE))
        return;
    QyNode node = QY_ROOT;
    for (int i = 0; i < numbers[COUNT]; i++) {
        const char *start = qy_text_skip_space(p);
        const int row = take_number(&p), column = take_number(&p);
        if (row < 0 || column < 0) {
            qy_reader_damage(reader, node, *p == '\0' ? QY_DAMAGE_CUT_OFF : QY_DAMAGE_UNREADABLE,
                             start, qy_text_line_end(start));
            return;
        }
        const QyPoint point = {column, numbers[HEIGHT] - 1 - row};
        node = MAX(row, column) < numbers[WIDTH]
                   ? qy_reader_play(reader, node, qy_gomoku_move(point))
                   : qy_reader_illegal(reader, node, QY_REFUSED_OFF_BOARD, start, p);
    }
}
