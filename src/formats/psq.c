/* Piskvork's format, which Gomocup uses. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/reader.h"
#include "formats/stones.h"
#include "formats/text.h"

/* The annotation for the milliseconds spent on a move. */
static const char TIME[] = "ms";

/* How many numbers the line consists of; 0 if it holds anything else. */
static int read_numbers(const char *p, int numbers[3])
{
    for (int count = 0; count < 3;) {
        const bool negative = count == 2 && *p == '-';
        p += negative;
        if ((numbers[count++] = qy_text_number(&p)) < 0)
            return 0;
        p = qy_text_skip_blanks(p);
        if (*p == '\n' || *p == '\0')
            return count;
        if (qy_text_peek(p) != ',')
            return 0;
        p = qy_text_skip_blanks(g_utf8_next_char(p));
    }
    return 0;
}

static const char *next_line(const char *line)
{
    return qy_text_skip_space(qy_text_line_end(line));
}

/* The trailer names two engines but does not say which had Black. */
static void read_trailer(QyReader *reader, QyNode last, const char *line)
{
    int numbers[3];
    const char *second = next_line(line);
    const char *end = qy_text_line_end(line);
    const bool numeric = strspn(line, "0123456789,") == (size_t)(end - line);
    if (read_numbers(second, numbers) >= 2) {
        qy_reader_damage(reader, last, QY_DAMAGE_UNREADABLE, line, end);
    } else if (numeric && end > line && *end == '\0' && (end - line > 1 || *line > '2')) {
        qy_reader_cut_off(reader, last);
    } else if (g_ascii_isalpha(*line) && g_ascii_isalpha(*second)) {
        g_autofree char *one = qy_text_trimmed(line, end);
        g_autofree char *other = qy_text_trimmed(second, qy_text_line_end(second));
        g_autofree char *title = g_strdup_printf("%s, %s", one, other);
        qy_reader_tag(reader, "Title", title);
    }
}

void qy_psq_read(QyReader *reader)
{
    const char *line = qy_text_skip_space(reader->start);
    while (*line != '\0' && qy_text_after(line, "Piskvorky ") == NULL)
        line = next_line(line);
    const char *p = *line != '\0' ? qy_text_skip_blanks(qy_text_after(line, "Piskvorky ")) : line;
    const int size = qy_text_number(&p);
    p = qy_text_after(qy_text_skip_blanks(p), "x");
    p = p != NULL ? qy_text_skip_blanks(p) : "";
    const int height = qy_text_number(&p);
    if (size <= 0 || height <= 0)
        qy_reader_fail(reader, _("The starting position is damaged."));
    else if (size != height)
        qy_reader_fail(reader, _("The board is %d by %d; only square boards can be opened."), size,
                       height);
    if (!qy_reader_start_gomoku(reader, size, QY_FREESTYLE))
        return;

    QyNode node = QY_ROOT;
    int numbers[3];
    int count = 0;
    int earlier_count = 0;
    for (line = next_line(line); (count = read_numbers(line, numbers)) >= 2;
         line = next_line(line)) {
        if (!qy_reader_going(reader) || (count < earlier_count && *qy_text_line_end(line) == '\0'))
            break;
        earlier_count = count;
        node = qy_reader_play(reader, node,
                              qy_gomoku_move((QyPoint){numbers[0] - 1, size - numbers[1]}));
        if (count == 3 && numbers[2] > 0) {
            char time[16];
            g_snprintf(time, sizeof time, "%d", numbers[2]);
            qy_reader_annotate(reader, node, TIME, time);
        }
    }
    read_trailer(reader, node, line);
    qy_reader_result(reader, qy_position_ruling(reader->position).outcome);
}

bool qy_psq_holds_annotation(const QyField *annotation)
{
    return g_str_equal(annotation->name, TIME);
}

void qy_psq_write(QyWriter *writer)
{
    const QyRecord *record = writer->record;
    const int size = qy_position_width(qy_record_start(record));
    g_autoptr(GArray) moves = qy_stones_of_game(record);
    const guint set_up =
        moves->len - (guint)qy_record_ply(record, qy_record_line_end(record, QY_ROOT));
    g_string_append_printf(writer->out, "Piskvorky %dx%d, 11:11, 0\r\n", size, size);
    QyNode node = QY_ROOT;
    for (guint i = 0; i < moves->len; i++) {
        const QyPoint point = qy_move_to(QY_GOMOKU, g_array_index(moves, QyMove, i));
        if (point.x < 0) {
            writer->refusal = _("Black and White must place stones in turn, with no pass");
            return;
        }
        node = i >= set_up ? qy_record_child(record, node) : node;
        const char *time = i >= set_up ? qy_record_annotation(record, node, TIME) : NULL;
        const int spent = time != NULL ? qy_text_number(&time) : 0;
        g_string_append_printf(writer->out, "%d,%d,%d\r\n", point.x + 1, size - point.y,
                               MAX(spent, 0));
    }
    g_string_append(writer->out, "-1\r\n");
}
