/* A PGN game's tags and starting position. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/pgn_parser.h"
#include "formats/pgn_read.h"
#include "formats/text.h"

glong qy_pgn_take_fen(QyPgnParser *parser, const char *text, const char *end)
{
    char fen[QY_FEN_SIZE] = {0};
    for (int i = 0; i < QY_FEN_SIZE - 1 && text < end; i++, text = g_utf8_next_char(text))
        fen[i] = qy_text_peek(text) < 0x80 && *text != ',' ? (char)qy_text_peek(text) : '\n';
    const char *used = NULL;
    QyPosition *start = qy_position_new_fen(fen, &used);
    if (start == NULL) {
        qy_reader_fail(parser->reader, _("The FEN “%.*s” does not give ten ranks of nine points."),
                       (int)strcspn(fen, "\n"), fen);
        return 0;
    }
    parser->turn_given = memchr(fen, ' ', (size_t)(used - fen)) != NULL;
    qy_reader_start(parser->reader, start);
    return (glong)(used - fen);
}

bool qy_pgn_read_fen(QyReader *reader, const char *fen)
{
    return qy_pgn_take_fen(&(QyPgnParser){.reader = reader}, fen, fen + strlen(fen)) > 0;
}

/* pychess counts ranks from 1, and spells the variant with a capital where XBoard does not. */
static void take_hint(QyPgnParser *parser, const char *name, const char *value)
{
    g_autofree char *lower = g_ascii_strdown(value, -1);
    const bool variant = g_str_equal(name, "Variant");
    parser->format_given |= g_str_equal(name, "Format");
    if (variant
            ? g_str_equal(value, "Xiangqi")
            : (g_str_equal(name, "Site") || g_str_equal(name, "Event")) && strstr(lower, "pychess"))
        parser->dialect = QY_DIALECT_RANKS_FROM_ONE;
    if (parser->format_given)
        parser->dialect = QY_DIALECT_USUAL;
    static const char *const other_games[] = {
        "chess", "standard", "chess960", "janggi", "shogi", "minixiangqi", "manchu", "jieqi", NULL};
    if (variant && g_strv_contains(other_games, lower))
        qy_reader_fail(parser->reader, _("It is a game of %s, not of xiangqi or gomoku."), value);
}

static char *tag_value(const QyToken *tag)
{
    char *value = qy_text_trimmed(tag->value, tag->value_end);
    char *out = value;
    for (const char *in = value; *in != '\0'; in++) {
        in += *in == '\\' && (in[1] == '\\' || in[1] == '"');
        *out++ = *in;
    }
    *out = '\0';
    return qy_text_unescape(value, false);
}

void qy_pgn_take_tag(QyPgnParser *parser, const QyToken *tag)
{
    QyReader *reader = parser->reader;
    const bool known = tag->number != QY_UNKNOWN_TAG;
    if (!known && (tag->kind == QY_TOKEN_LABEL || reader->purpose == QY_READER_LISTS))
        return;
    g_autofree char *own_name =
        known ? NULL : g_strndup(tag->name, (gsize)(tag->name_end - tag->name));
    const char *name = known ? qy_pgn_tag_name(tag->number) : own_name;
    g_autofree char *value = tag_value(tag);
    QyPart part = qy_pgn_part(tag, QY_PART_TAG, QY_ROOT);
    part.name = name;
    qy_reader_part(reader, part);
    if (!parser->started && reader->purpose != QY_READER_LISTS)
        take_hint(parser, name, value);
    QyOutcome result = QY_UNDECIDED;
    if (g_str_equal(name, "FEN")) {
        if (*value != '\0' && !parser->started && reader->purpose != QY_READER_LISTS)
            qy_pgn_take_fen(parser, value, value + strlen(value));
    } else if (g_str_equal(name, "Result")) {
        qy_text_result(value, &result);
        qy_reader_result(reader, result);
        parser->has_result = result != QY_UNDECIDED;
    } else if (!g_str_equal(name, "Game") && !g_str_equal(name, "Format") &&
               !g_str_equal(name, "SetUp") &&
               !(g_str_equal(name, "Variant") && g_ascii_strcasecmp(value, "xiangqi") == 0)) {
        qy_reader_tag(reader, name, value);
    }
    parser->titled |= g_str_equal(name, "Title") && *value != '\0';
}

void qy_pgn_list_header(QyPgnParser *parser)
{
    QyToken token = {.end = parser->next};
    while ((token.start = qy_text_skip_space(token.end)) < parser->end && *token.start == '[' &&
           (token = qy_pgn_token(NULL, token.start)).kind == QY_TOKEN_TAG) {
        qy_pgn_take_tag(parser, &token);
        parser->tagged = true;
    }
}
