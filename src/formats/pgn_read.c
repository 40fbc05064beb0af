/* Reads one game of PGN or of move text as people paste it. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/pgn_token.h"
#include "formats/reader.h"
#include "formats/text.h"

enum { MOVE_CHARACTERS = 4, LONGEST_ASCII_MOVE = 7, MAX_GLYPHS_BYTES = 64 };

/* The last move of a line, or where the line starts if it has none yet. */
typedef struct {
    QyNode parent, node;
    bool has_move;
} Line;

typedef struct {
    QyReader *reader;
    const char *next;
    Line line;
    GArray *outer_lines;
    GString *preface; /* comments that precede a variation's first move */
    QyToken doubt;    /* a word since the last move that was taken for a comment */
    bool tagged, titled, turn_given, has_result, started, ended;
    bool line_begun; /* this line of text has had more than filler */
    bool numbered;   /* a move number awaits its move */
    bool last_in_digits;
} Parser;

static const QyPosition *position_of(const Parser *parser)
{
    return qy_reader_position(parser->reader, parser->line.node);
}

/* ---- The header ---- */

/* Returns how many characters of the text were used. */
static glong take_fen(Parser *parser, const char *text, const char *end)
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

static void take_tag(Parser *parser, const QyToken *tag)
{
    QyReader *reader = parser->reader;
    const bool known = tag->number != QY_UNKNOWN_TAG;
    if (!known && (tag->kind == QY_TOKEN_LABEL || reader->purpose == QY_READER_LISTS))
        return;
    g_autofree char *own_name =
        known ? NULL : g_strndup(tag->name, (gsize)(tag->name_end - tag->name));
    const char *name = known ? qy_pgn_tag_name(tag->number) : own_name;
    g_autofree char *value = tag_value(tag);
    QyOutcome result = QY_UNDECIDED;
    if (g_str_equal(name, "FEN")) {
        if (*value != '\0' && !parser->started && reader->purpose != QY_READER_LISTS)
            take_fen(parser, value, value + strlen(value));
    } else if (g_str_equal(name, "Result")) {
        qy_text_result(value, &result);
        qy_reader_result(reader, result);
        parser->has_result = result != QY_UNDECIDED;
    } else if (!g_str_equal(name, "Game") && !g_str_equal(name, "Format") &&
               !g_str_equal(name, "SetUp")) {
        qy_reader_tag(reader, name, value);
    }
    parser->titled |= g_str_equal(name, "Title") && *value != '\0';
}

/* ---- Comments ---- */

static void add_comment(Parser *parser, const char *text)
{
    if (parser->line.has_move || parser->outer_lines->len == 0)
        qy_reader_comment(parser->reader, parser->line.node, text);
    else if (parser->reader->purpose == QY_READER_READS)
        g_string_append_printf(parser->preface, "%s%s", parser->preface->len > 0 ? "\n" : "", text);
}

/* Takes [%name value] out of a comment. Returns its end, or NULL if it is something else. */
static const char *take_annotation(Parser *parser, const char *p, const char *end)
{
    const char *name_end = p + 2;
    while (g_ascii_isalnum(*name_end) || *name_end == '_')
        name_end++;
    const char *close = name_end + strcspn(name_end, "[]}");
    if (name_end == p + 2 || close >= end || *close != ']' || !strchr(" \n]", *name_end))
        return NULL;
    g_autofree char *name = g_strndup(p + 2, (gsize)(name_end - p - 2));
    g_autofree char *value = qy_text_unescape(qy_text_trimmed(name_end, close), false);
    qy_reader_annotate(parser->reader, parser->line.node, name, value);
    return close + 1;
}

static void take_comment(Parser *parser, const char *p, const char *end)
{
    if (parser->reader->purpose != QY_READER_READS)
        return;
    g_autoptr(GString) words = g_string_new(NULL);
    while (p < end) {
        const char *after = p[0] == '[' && p[1] == '%' ? take_annotation(parser, p, end) : NULL;
        if (after != NULL)
            p = after;
        else
            g_string_append_c(words, *p++);
    }
    g_autofree char *text = qy_text_trimmed(words->str, words->str + words->len);
    add_comment(parser, qy_text_unescape(text, false));
}

static void take_glyph(Parser *parser, int glyph)
{
    QyReader *reader = parser->reader;
    if (!parser->line.has_move || parser->line.node == QY_NO_NODE)
        return;
    const char *earlier = qy_record_annotation(reader->record, parser->line.node, "nag");
    g_autofree char *all =
        earlier != NULL ? g_strdup_printf("%s %d", earlier, glyph) : g_strdup_printf("%d", glyph);
    if (strlen(all) < MAX_GLYPHS_BYTES)
        qy_reader_annotate(reader, parser->line.node, "nag", all);
}

/* A line of prose, which may quote moves: the title if there is none yet, or else a comment. */
static void take_prose(Parser *parser, const char *start)
{
    const char *end = start;
    for (; *end != '\0' && *end != '\n' && *end != '{'; end++)
        if (!parser->started && end > start && end[0] == '1' && end[1] == '.' &&
            !g_ascii_isdigit(end[-1]) && qy_pgn_moves_begin(position_of(parser), end))
            break;
    parser->next = MAX(end, parser->next);
    g_autofree char *text = qy_text_trimmed(start, parser->next);
    if (parser->started || parser->titled || parser->tagged)
        add_comment(parser, text);
    else
        qy_reader_tag(parser->reader, "Title", text);
    parser->titled = true;
}

/* ---- Moves ---- */

static void advance(Parser *parser, QyNode node)
{
    parser->line = (Line){parser->line.node, node, true};
    parser->started = parser->line_begun = true;
    parser->numbered = false;
    parser->doubt.start = NULL;
    qy_reader_comment(parser->reader, node, parser->preface->str);
    g_string_truncate(parser->preface, 0);
}

static void lose_move(Parser *parser, QyDamage damage, const QyToken *token)
{
    qy_reader_count(parser->reader);
    advance(parser,
            qy_reader_damage(parser->reader, parser->line.node, damage, token->start, token->end));
}

static bool is_chinese(const QyToken *move)
{
    return qy_text_peek(move->start) >= 0x80;
}

/* By custom Black's Chinese moves have digits, and Red's have numerals. */
static bool ends_in_digit(const QyToken *move)
{
    return qy_text_peek(g_utf8_prev_char(move->end)) < 0x80;
}

/* A FEN may leave out whose turn it is, or say Red by default, and then the first move tells. */
static void settle_turn(Parser *parser, QyToken *move)
{
    QyReader *reader = parser->reader;
    const bool illegal = move->reading.status == QY_READ_ILLEGAL;
    const bool written_as_black = is_chinese(move) && ends_in_digit(move);
    if (qy_position_side(reader->position) != QY_FIRST || !qy_record_is_set_up(reader->record) ||
        !(parser->turn_given ? illegal && written_as_black : illegal || written_as_black))
        return;
    g_autoptr(QyPosition) turned = qy_position_copy(reader->position);
    qy_position_set_side(turned, QY_SECOND);
    const QyReading reading = qy_notation_read(turned, move->start);
    if (reading.status == QY_READ_MOVE) {
        qy_reader_set_first_mover(reader, QY_SECOND);
        move->reading = reading;
    }
}

static void take_move(Parser *parser, QyToken *move)
{
    if (!parser->started)
        settle_turn(parser, move);
    /* Chinese moves fit either side, so a spoilt one would shift the rest without a sign. */
    const bool same_side_again = parser->doubt.start != NULL && parser->started &&
                                 is_chinese(move) && ends_in_digit(move) == parser->last_in_digits;
    parser->last_in_digits = ends_in_digit(move);
    if (same_side_again)
        lose_move(parser, QY_DAMAGE_UNREADABLE, &parser->doubt);
    else if (move->reading.status == QY_READ_AMBIGUOUS)
        lose_move(parser, QY_DAMAGE_AMBIGUOUS, move);
    else if (move->reading.status == QY_READ_ILLEGAL)
        lose_move(parser, QY_DAMAGE_ILLEGAL, move);
    else
        advance(parser, qy_reader_play(parser->reader, parser->line.node, move->reading.move));
}

static bool resembles_move(const QyToken *word)
{
    int length = 0;
    int digits = 0;
    int chinese_parts = 0;
    for (const char *p = word->start; p < word->end; p = g_utf8_next_char(p), length++) {
        const gunichar character = qy_text_peek(p);
        if (length == LONGEST_ASCII_MOVE)
            return false;
        digits += character >= '0' && character <= '9';
        chinese_parts +=
            character == 0xFFFD ||
            g_utf8_strchr(length == 0 ? "车車俥马馬傌炮砲包兵卒相象仕士帅帥将將前后後" : "进進退平",
                          -1, character) != NULL;
    }
    if (qy_text_peek(word->start) >= 0x80)
        return chinese_parts > 0 && length <= MOVE_CHARACTERS;
    return digits > 0 ? !g_unichar_isdigit(qy_text_peek(word->start)) : length == 1;
}

static void take_word(Parser *parser, const QyToken *word, const char *line_start)
{
    const QyTokenKind next = qy_pgn_token(position_of(parser), word->end).kind;
    const bool among_moves = parser->line_begun || next == QY_TOKEN_MOVE;
    const bool alone = next == QY_TOKEN_LINE_END || next == QY_TOKEN_END;
    const bool in_game = parser->started || parser->tagged;
    const bool cut_short = parser->started && next == QY_TOKEN_END && word->end == parser->next &&
                           *word->end == '\0' && word->end - word->start < MOVE_CHARACTERS;
    if (cut_short ||
        (parser->numbered ? in_game || resembles_move(word)
                          : in_game && (among_moves || alone) && resembles_move(word))) {
        lose_move(parser, QY_DAMAGE_UNREADABLE, word);
        return;
    }
    if (parser->line_begun || (among_moves && parser->tagged))
        take_comment(parser, word->start, word->end);
    else
        take_prose(parser, line_start);
    if (among_moves || alone)
        parser->doubt = *word;
}

static void open_variation(Parser *parser)
{
    g_array_append_val(parser->outer_lines, parser->line);
    if (parser->line.has_move)
        parser->line = (Line){QY_NO_NODE, parser->line.parent, false};
    if (parser->outer_lines->len > QY_MAX_VARIATION_DEPTH)
        qy_reader_refuse_depth(parser->reader);
}

static void close_variation(Parser *parser)
{
    GArray *outer = parser->outer_lines;
    if (outer->len == 0)
        return;
    parser->line = g_array_index(outer, Line, outer->len - 1);
    g_array_set_size(outer, outer->len - 1);
    /* Brackets with no moves in them were a remark. */
    qy_reader_comment(parser->reader, parser->line.node, parser->preface->str);
    g_string_truncate(parser->preface, 0);
    parser->doubt.start = NULL;
}

static void take_result(Parser *parser, const QyToken *token)
{
    const bool aside = parser->outer_lines->len > 0;
    const bool in_words = is_chinese(token);
    if (aside && in_words)
        take_comment(parser, token->start, token->end);
    if (aside)
        return;
    if (!parser->has_result)
        qy_reader_result(parser->reader, (QyOutcome)token->number);
    parser->numbered = false;
    /* Some programs mark a commented move with a star. */
    parser->ended = (parser->started || (parser->tagged && !in_words)) &&
                    (*token->start != '*' || !qy_pgn_moves_begin(position_of(parser), token->end));
}

static void take_token(Parser *parser, QyToken *token, const char *line_start)
{
    switch (token->kind) {
    case QY_TOKEN_TAG:
    case QY_TOKEN_LABEL:
        parser->tagged |= token->kind == QY_TOKEN_TAG;
        take_tag(parser, token);
        break;
    case QY_TOKEN_FEN:
        if (parser->started)
            take_prose(parser, token->start);
        else
            parser->next = g_utf8_offset_to_pointer(
                token->start, take_fen(parser, token->start, parser->reader->end));
        break;
    case QY_TOKEN_REMARK:
        if (!parser->tagged && parser->line_begun &&
            qy_pgn_moves_begin(position_of(parser), token->value))
            parser->next = token->value; /* only a separator */
        else
            take_comment(parser, token->value, token->value_end);
        break;
    case QY_TOKEN_COMMENT:
        take_comment(parser, token->value, token->value_end);
        break;
    case QY_TOKEN_OPEN:
    case QY_TOKEN_CLOSE:
        (token->kind == QY_TOKEN_OPEN ? open_variation : close_variation)(parser);
        parser->line_begun = true;
        parser->numbered = false;
        break;
    case QY_TOKEN_NUMBER:
        parser->numbered = !g_ascii_isdigit(*token->end) || parser->line_begun; /* not a date */
        break;
    case QY_TOKEN_MOVE:
        if (parser->line_begun || parser->numbered || (parser->tagged && parser->started) ||
            qy_pgn_moves_begin(position_of(parser), token->start))
            take_move(parser, token);
        else
            take_prose(parser, line_start);
        break;
    case QY_TOKEN_GLYPH:
        take_glyph(parser, token->number);
        break;
    case QY_TOKEN_RESULT:
        take_result(parser, token);
        break;
    case QY_TOKEN_WORD:
        take_word(parser, token, line_start);
        break;
    default:
        break;
    }
}

/* Only a comment counts after the result: the rest is advertising. */
static void take_ending(Parser *parser, bool unclosed)
{
    const QyToken last = qy_pgn_token(position_of(parser), qy_text_skip_space(parser->next));
    if (parser->ended && last.kind == QY_TOKEN_COMMENT && last.end <= parser->reader->end)
        take_comment(parser, last.value, last.value_end);
    const bool dangling = parser->numbered && *parser->reader->end == '\0' &&
                          parser->reader->end[-1] != '\n' && parser->started;
    if (unclosed || dangling || (parser->outer_lines->len > 0 && parser->line.has_move))
        qy_reader_cut_off(parser->reader, parser->line.node);
}

static void list_header(Parser *parser)
{
    QyToken token = {.end = parser->next};
    while ((token.start = qy_text_skip_space(token.end)) < parser->reader->end &&
           *token.start == '[' && (token = qy_pgn_token(NULL, token.start)).kind == QY_TOKEN_TAG) {
        take_tag(parser, &token);
        parser->tagged = true;
    }
}

void qy_pgn_read(QyReader *reader)
{
    g_autoptr(GArray) outer_lines = g_array_new(false, false, sizeof(Line));
    g_autoptr(GString) preface = g_string_new(NULL);
    Parser parser = {reader,      reader->start, {QY_NO_NODE, QY_ROOT, false},
                     outer_lines, preface,       .doubt = {0}};
    const bool listing = reader->purpose == QY_READER_LISTS;
    if (listing)
        list_header(&parser);
    if (parser.tagged)
        return;
    qy_reader_start(reader, qy_position_new_xiangqi());

    const char *line_start = parser.next;
    bool unclosed = false;
    while (parser.next < reader->end && !parser.ended && qy_reader_going(reader)) {
        QyToken token;
        if (parser.tagged || parser.line_begun || parser.next != line_start ||
            !qy_pgn_label(position_of(&parser), line_start, &token))
            token = qy_pgn_token(position_of(&parser), parser.next);
        if (token.start >= reader->end ||
            (listing && (token.kind == QY_TOKEN_MOVE || token.kind == QY_TOKEN_NUMBER ||
                         token.kind == QY_TOKEN_OPEN)))
            break;
        parser.next = token.end;
        take_token(&parser, &token, line_start);
        unclosed |= token.unclosed && (token.kind == QY_TOKEN_COMMENT || *token.end == '\0');
        if (token.kind == QY_TOKEN_LINE_END) {
            parser.line_begun = false;
            parser.numbered &= parser.tagged;
        }
        if (token.kind != QY_TOKEN_FILLER && token.kind != QY_TOKEN_NUMBER)
            line_start = parser.next;
    }
    take_ending(&parser, unclosed);
}
