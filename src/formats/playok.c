/* Gomoku as PlayOK exports it: PGN's tags, then numbered points, with Swap2's choices among them.
 */
#include <string.h>

#include "formats/pgn_token.h"
#include "formats/reader.h"
#include "formats/text.h"

enum { GOMOKU_TYPE = 61 };

/* Steps to the next tag of a header. False, with the token's start at what follows, after the last.
 */
static bool next_tag(QyToken *tag)
{
    const char *start = qy_text_skip_space(tag->end);
    *tag = qy_text_peek(start) == '[' ? qy_pgn_token(NULL, start) : (QyToken){.start = start};
    return tag->kind == QY_TOKEN_TAG;
}

static bool is_named(const QyToken *tag, const char *name)
{
    return qy_text_after(tag->name, name) == tag->name_end;
}

static bool names_gomoku(const QyToken *tag)
{
    const char *digits = tag->value;
    if (is_named(tag, "GameType"))
        return qy_text_number(&digits) == GOMOKU_TYPE;
    return (is_named(tag, "Game") || is_named(tag, "Variant")) &&
           (qy_text_after(tag->value, "gomoku") || qy_text_after(tag->value, "renju"));
}

bool qy_playok_begins(const char *text)
{
    for (QyToken tag = {.end = text}; next_tag(&tag);)
        if (names_gomoku(&tag) || (is_named(&tag, "Game") && qy_text_after(tag.value, "Chinese")))
            return names_gomoku(&tag);
    return false;
}

void qy_playok_list(QyListing *listing)
{
    const char *start = NULL, *line = qy_text_skip_space(listing->data);
    for (bool in_header = false; *line != '\0'; line = qy_text_skip_space(qy_text_line_end(line))) {
        const bool tag = qy_text_peek(line) == '[';
        if (tag && !in_header) {
            if (start != NULL && !qy_listing_add(listing, start, line))
                return;
            start = line;
        }
        in_header = tag;
    }
    if (start != NULL)
        qy_listing_add(listing, start, line);
}

/* Past a word that is no stone, or NULL. */
static const char *skip_filler(const char *p)
{
    static const char *const words[] = {"white", "black", "swap", "--", "."};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (qy_text_after(p, words[i]) != NULL)
            return qy_text_after(p, words[i]);
    return qy_text_number(&p) >= 0 ? p : NULL;
}

static void read_moves(QyReader *reader, const char *p)
{
    QyNode node = QY_ROOT;
    QyOutcome result = QY_UNDECIDED;
    while ((p = qy_text_skip_space(p)) < reader->end && qy_reader_going(reader) &&
           qy_text_result(p, &result) == NULL) {
        const char *after = skip_filler(p);
        if (*p == '{') {
            const QyToken comment = qy_pgn_token(NULL, p);
            g_autofree char *text = qy_text_trimmed(comment.value, comment.value_end);
            qy_reader_comment(reader, node, text);
            if (comment.unclosed)
                qy_reader_cut_off(reader, node);
            after = comment.end;
        } else if (after == NULL) {
            const QyReading reading = qy_notation_read(qy_reader_position(reader, node), p);
            after =
                reading.status != QY_READ_NOTHING ? reading.end : p + MAX(strcspn(p, " \t\n"), 1);
            if (reading.status == QY_READ_MOVE)
                node = qy_reader_play(reader, node, reading.move);
            else if (reading.status == QY_READ_ILLEGAL)
                node = qy_reader_illegal(reader, node, reading.refusal, p, after);
            else
                node = qy_reader_damage(reader, node, QY_DAMAGE_UNREADABLE, p, after);
        }
        p = after;
    }
    qy_reader_result(reader, result);
}

/* The site plays exactly five. */
void qy_playok_read(QyReader *reader)
{
    int size = 0;
    QyRule rule = QY_STANDARD;
    QyToken tag = {.end = reader->start};
    while (next_tag(&tag) && tag.end <= reader->end) {
        g_autofree char *name = qy_text_trimmed(tag.name, tag.name_end);
        g_autofree char *value = qy_text_trimmed(tag.value, tag.value_end);
        const char *digits = is_named(&tag, "GameType") ? qy_text_after(value, "61,") : NULL;
        QyOutcome result = QY_UNDECIDED;
        if (digits != NULL)
            size = qy_text_number(&digits);
        else if (names_gomoku(&tag))
            rule = qy_text_after(value, "renju") != NULL ? QY_RENJU : rule;
        else if (is_named(&tag, "Result") && qy_text_result(value, &result) != NULL)
            qy_reader_result(reader, result);
        else if (!g_str_equal(value, "?") && !g_str_equal(value, "-"))
            qy_reader_tag(reader, name, value);
    }
    if (qy_reader_start_gomoku(reader, MAX(size, 0), rule))
        read_moves(reader, tag.start);
}
