/* Piskvork's format, which Gomocup uses. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/patch.h"
#include "formats/reader.h"
#include "formats/sgf.h"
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

/* Gomocup's last line gives the winner and the league, as in "2,Renju15_1". */
static QyRule rule_of_league(const char *line)
{
    QyRule rule = QY_FREESTYLE;
    for (; *line != '\0'; line = next_line(line)) {
        if (!g_ascii_isdigit(line[0]) || line[1] != ',' || !g_ascii_isalpha(line[2]))
            continue;
        g_autofree char *league = qy_text_trimmed(line + 2, qy_text_line_end(line));
        rule = qy_sgf_rule_of(league);
    }
    return rule;
}

static void note_line(QyReader *reader, QyNode node, const char *line)
{
    qy_reader_part(
        reader,
        (QyPart){.kind = QY_PART_MOVE, .node = node, .start = line, .end = qy_text_line_end(line)});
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
    if (!qy_reader_start_gomoku(reader, size, rule_of_league(line)))
        return;
    note_line(reader, QY_ROOT, line);
    qy_reader_part(
        reader,
        (QyPart){.kind = QY_PART_FRAME, .node = QY_ROOT, .start = line, .end = reader->end});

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
        note_line(reader, node, line);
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

/* False for a pass. The node, which gives the time, may be QY_NO_NODE. */
static bool write_stone(GString *out, const QyRecord *record, QyMove move, QyNode node)
{
    const QyPoint point = qy_move_to(QY_GOMOKU, move);
    const char *time = node != QY_NO_NODE ? qy_record_annotation(record, node, TIME) : NULL;
    const int spent = time != NULL ? qy_text_number(&time) : 0;
    g_string_append_printf(out, "\n%d,%d,%d", point.x + 1,
                           qy_position_width(qy_record_start(record)) - point.y, MAX(spent, 0));
    return point.x >= 0;
}

void qy_psq_write(QyWriter *writer)
{
    const QyRecord *record = writer->record;
    const int size = qy_position_width(qy_record_start(record));
    g_autoptr(GArray) moves = qy_stones_of_game(record);
    const guint set_up =
        moves->len - (guint)qy_record_ply(record, qy_record_line_end(record, QY_ROOT));
    g_string_append_printf(writer->out, "Piskvorky %dx%d, 11:11, 0", size, size);
    QyNode node = QY_NO_NODE;
    for (guint i = 0; i < moves->len; i++) {
        node = i >= set_up ? qy_record_child(record, MAX(node, QY_ROOT)) : node;
        if (!write_stone(writer->out, record, g_array_index(moves, QyMove, i), node))
            writer->refusal = _("Black and White must place stones in turn, with no pass");
    }
    g_string_append(writer->out, "\n-1\n");
}

static void write_patched(QyPatch *patch, QyNode node, GString *out)
{
    patch->failed |= !write_stone(out, patch->record, qy_record_move(patch->record, node), node);
}

void qy_psq_patch(QyPatch *patch)
{
    qy_patch_main_line(patch, write_patched);
}
