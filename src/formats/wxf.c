/* The World Xiangqi Federation's game files: lines of details, then START{ moves }END. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/pgn_read.h"
#include "formats/text.h"

static const char *const details[][2] = {
    {"GAME", "Title"},  {"RED", "Red"},       {"BLACK", "Black"},
    {"DATE", "Date"},   {"EVENT", "Event"},   {"SITE", "Site"},
    {"ROUND", "Round"}, {"AUTHOR", "Author"}, {"OPEN", "Opening"}};

static const char *next_line(const char *line)
{
    return qy_text_skip_space(qy_text_line_end(line));
}

/* Past START{, or NULL. */
static const char *after_start(const char *line)
{
    const char *p = qy_text_after(line, "START");
    return p != NULL ? qy_text_after(qy_text_skip_space(p), "{") : NULL;
}

static const char *find_end(const char *p, const char *end)
{
    for (; (p = qy_text_find(p, end, "}")) != NULL; p++) {
        const char *after = qy_text_after(qy_text_skip_space(p + 1), "END");
        if (after != NULL && !g_ascii_isalnum(*after))
            break;
    }
    return p;
}

bool qy_wxf_begins(const char *line)
{
    const char *value = qy_text_after(line, "FORMAT");
    return value != NULL ? qy_text_after(qy_text_skip_blanks(value), "WXF") != NULL
                         : after_start(line) != NULL;
}

/* A game begins at its FORMAT line or, if it has none, where the one before it ended. */
void qy_wxf_list(QyListing *listing)
{
    const char *start = qy_text_skip_space(listing->data);
    bool has_format = false, has_moves = false;
    const char *ended = NULL;
    for (const char *line = start; *line != '\0'; line = next_line(line)) {
        const bool format = qy_text_after(line, "FORMAT") != NULL;
        const bool moves = after_start(line) != NULL;
        if ((format && (has_format || has_moves)) || (moves && has_moves)) {
            const char *next = format || ended == NULL ? line : MIN(ended, line);
            if (!qy_listing_add(listing, start, next))
                return;
            start = next;
            has_format = has_moves = false;
            ended = NULL;
        }
        has_format |= format;
        has_moves |= moves;
        const char *end = has_moves && !ended ? find_end(line, qy_text_line_end(line)) : NULL;
        if (end != NULL)
            ended = next_line(qy_text_skip_space(end + 1));
    }
    if (has_format || has_moves)
        qy_listing_add(listing, start, listing->data + listing->size);
}

/* A player's line goes on with a rating and a country, after semicolons. */
static void take_detail(QyReader *reader, const char *line, bool *has_position)
{
    const char *word_end = line + strcspn(line, " \t\n");
    const char *start = qy_text_skip_blanks(word_end), *end = qy_text_line_end(start);
    g_autofree char *value = qy_text_trimmed(start, end);
    QyOutcome result = QY_UNDECIDED;
    if (qy_text_after(line, "RESULT") == word_end && qy_text_result(value, &result) != NULL)
        qy_reader_result(reader, result);
    if (qy_text_after(line, "FEN") == word_end && *value != '\0' && !*has_position)
        *has_position = qy_pgn_read_fen(reader, value);
    value[strcspn(value, ";")] = '\0';
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        if (qy_text_after(line, details[i][0]) == word_end)
            qy_reader_tag(reader, details[i][1], g_strchomp(value));
}

/* Where START{ was left out. */
static bool begins_moves(const char *line)
{
    return g_str_has_prefix(line, "1.") && !g_ascii_isdigit(line[2]);
}

void qy_wxf_read(QyReader *reader)
{
    bool has_position = false;
    const char *line = qy_text_skip_space(reader->start), *moves = NULL;
    for (; line < reader->end && !begins_moves(line) && (moves = after_start(line)) == NULL;
         line = next_line(line))
        take_detail(reader, line, &has_position);
    if (reader->purpose == QY_READER_LISTS || !qy_reader_going(reader))
        return;
    if (line >= reader->end && !has_position)
        qy_reader_fail(reader, _("The file is cut off before its first move."));
    const char *end = find_end(line, reader->end);
    qy_pgn_read_moves(reader, moves != NULL ? moves : line, end != NULL ? end : reader->end);
    if (moves != NULL && end == NULL && reader->faults == 0)
        qy_reader_cut_off(reader, qy_record_line_end(reader->record, QY_ROOT));
}
