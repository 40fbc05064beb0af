/* Telling the formats apart by their content. */
#include <string.h>

#include "formats/codec.h"
#include "formats/pgn_dialect.h"
#include "formats/pgn_token.h"
#include "formats/text.h"

enum {
    HEADING_LINES = 200,
    XQF_LATEST_VERSION = 31,
    RENLIB_CENTRE = 0x78,
    DECLARATION_REACH = 4096,
    LONGEST_CHARSET = 32
};

static bool starts_with(const char *data, size_t size, const char *signature)
{
    return size >= strlen(signature) && memcmp(data, signature, strlen(signature)) == 0;
}

static bool is_named(const char *name, const char *extension)
{
    const char *dot = name != NULL ? strrchr(name, '.') : NULL;
    return dot != NULL && g_ascii_strcasecmp(dot, extension) == 0;
}

static bool is_plain_ascii(const char *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (!g_ascii_isprint(data[i]) && !g_ascii_isspace(data[i]))
            return false;
    return true;
}

/* POS has no signature. Under another name, or cut short, it must at least not be text. */
static bool is_pos(const char *data, size_t size, const char *name)
{
    const size_t announced = (uint8_t)data[0] + 1U;
    if (is_named(name, ".pos"))
        return size == announced ||
               (size < announced && (uint8_t)data[0] < ' ' && !is_plain_ascii(data, size));
    return size == announced && size > 1 && data[1] == 'p' && (uint8_t)data[0] < ' ' &&
           !is_plain_ascii(data, size);
}

bool qy_recognise_binary(const char *data, size_t size, const char *name, QyFormat *format)
{
    if (starts_with(data, size, "XQ") && size > 2 && (uint8_t)data[2] <= XQF_LATEST_VERSION &&
        !is_plain_ascii(data, MIN(size, 64)) && memchr(data, 0, MIN(size, 1024)) != NULL)
        *format = QY_FORMAT_XQF;
    else if (starts_with(data, size, "CCBridge Record") && data[15] == '\0')
        *format = QY_FORMAT_CBR;
    else if (starts_with(data, size, "CCBridgeLibrary") || starts_with(data, size, "CCBridge\x15"))
        *format = QY_FORMAT_CBL;
    else if (starts_with(data, size, "\xFFRenLib\xFF") ||
             (is_named(name, ".lib") && data[0] == RENLIB_CENTRE))
        *format = QY_FORMAT_RENLIB;
    else if (is_pos(data, size, name))
        *format = QY_FORMAT_POS;
    else
        return false;
    return true;
}

static const char *find_bytes(const char *data, const char *end, const char *word)
{
    for (; (data = memchr(data, *word, (size_t)(end - data))) != NULL; data++)
        if (starts_with(data, (size_t)(end - data), word))
            return data + strlen(word);
    return NULL;
}

const char *qy_declared_encoding(const char *data, size_t size, const char **name, size_t *length)
{
    /* What must come first, so that a comment cannot declare anything, and what names the encoding.
     */
    static const char *const forms[][3] = {{"(", "CA[", "]"},
                                           {"<?xml", "encoding=", "\"'"},
                                           {"<meta", "charset=", "\"'>; "},
                                           {"<META", "charset=", "\"'>; "}};
    const char *end = data + MIN(size, DECLARATION_REACH);
    const char *bracket = size > 0 ? memchr(data, '[', (size_t)(end - data)) : NULL;
    for (size_t i = 0; size > 0 && i < G_N_ELEMENTS(forms); i++) {
        const char *p = find_bytes(data, bracket != NULL ? bracket : end, forms[i][0]);
        if (p == NULL || (p = find_bytes(p, end, forms[i][1])) == NULL)
            continue;
        p += p < end && (*p == '"' || *p == '\'');
        const char *close = p;
        while (close < end && close - p < LONGEST_CHARSET && strchr(forms[i][2], *close) == NULL)
            close++;
        g_autofree char *declared = qy_text_trimmed(p, close);
        if (name != NULL) {
            *name = p;
            *length = (size_t)(close - p);
        }
        return qy_encoding_find(declared);
    }
    return NULL;
}

static bool begins_sgf(const char *line)
{
    if (*line != '(')
        return false;
    line = qy_text_skip_space(line + 1);
    if (*line != ';')
        return false;
    line += strspn(line, "; \t\n");
    while (g_ascii_isalpha(*line))
        line++;
    return strchr("[()", *qy_text_skip_space(line)) != NULL;
}

/* "h2e2" is also two gomoku points. It is xiangqi if a red piece starts on the first, and the word
 * ends there or goes on with a move of Black's. */
static bool begins_iccs(const QyPosition *start, const char *line)
{
    QyToken token = qy_pgn_token(start, line);
    while (token.kind == QY_TOKEN_NUMBER || token.kind == QY_TOKEN_FILLER)
        token = qy_pgn_token(start, token.end);
    if (token.kind != QY_TOKEN_MOVE || g_utf8_strlen(token.start, token.end - token.start) < 4)
        return false;
    const char *rank = g_utf8_next_char(token.start);
    const QyPoint from = {(int)g_unichar_tolower(qy_text_peek(token.start)) - 'a',
                          (int)qy_text_peek(rank) - '0'};
    const QyPiece piece = qy_position_piece(start, from);
    if (!g_unichar_isalnum(qy_text_peek(token.end)))
        return token.reading.status == QY_READ_MOVE ||
               (piece.kind != QY_EMPTY && piece.side == QY_FIRST && *token.end == ' ');
    g_autoptr(QyPosition) position = qy_position_copy(start);
    return qy_position_play(position, token.reading.move) &&
           qy_notation_read(position, token.end).status == QY_READ_MOVE;
}

/* XBoard writes a soldier's move as a bare point. Stones seldom fall on three such in a row. */
static bool begins_xboard(const QyPosition *start, const char *line)
{
    g_autoptr(QyPosition) position = qy_position_copy(start);
    QyToken token = {.end = line};
    do
        token = qy_pgn_token(position, token.end);
    while (qy_position_plies(position) < 3 &&
           (token.kind == QY_TOKEN_NUMBER || token.kind == QY_TOKEN_LINE_END ||
            (token.kind == QY_TOKEN_MOVE && qy_position_play(position, token.reading.move))));
    return qy_position_plies(position) == 3;
}

/* "h3e3 h10g8" is four stones too, but people do not write stones in pairs. */
static bool begins_ranks_from_one(const QyPosition *start, const char *line)
{
    bool whole = false;
    const int played = qy_pgn_playable_moves(start, QY_DIALECT_RANKS_FROM_ONE, line,
                                             qy_text_line_end(line), &whole);
    return whole && played >= 2 &&
           g_regex_match_simple("^[0-9. ]*[a-i][0-9]+-?[a-i][0-9]+\\s", line, G_REGEX_CASELESS, 0);
}

static bool begins_xiangqi(const QyPosition *start, const char *line)
{
    return begins_iccs(start, line) || begins_xboard(start, line) ||
           begins_ranks_from_one(start, line);
}

/* A title may stand above any text format, so the first line that says something decides. */
static QyFormat recognise_by_lines(const char *text, bool gomoku_expected)
{
    g_autoptr(QyPosition) start = qy_position_new_xiangqi();
    const char *line = qy_text_skip_space(text);
    for (int i = 0; i < HEADING_LINES && *line != '\0'; i++) {
        if (begins_sgf(line))
            return QY_FORMAT_SGF;
        const char *next = qy_text_skip_space(qy_text_line_end(line));
        if (qy_text_after(line, "Piskvorky ") != NULL)
            return QY_FORMAT_PSQ;
        if (qy_wxf_begins(line))
            return QY_FORMAT_WXF;
        if (qy_ccgc_begins(line))
            return QY_FORMAT_CCGC;
        if (qy_yixin_begins(line))
            return QY_FORMAT_YIXIN;
        const QyTokenKind first = qy_pgn_token(start, line).kind;
        if (first == QY_TOKEN_FEN)
            return i == 0 && *next == '\0' ? QY_FORMAT_FEN : QY_FORMAT_PGN;
        if (first == QY_TOKEN_TAG)
            return qy_playok_begins(line) ? QY_FORMAT_PLAYOK : QY_FORMAT_PGN;
        if (qy_moves_begin_line(line) && (gomoku_expected || !begins_xiangqi(start, line)))
            return QY_FORMAT_MOVES;
        if (qy_pgn_moves_begin(start, line))
            return QY_FORMAT_PGN;
        line = next;
    }
    return QY_FORMAT_PGN;
}

QyFormat qy_recognise_text(const char *text, const QyLoadOptions *options)
{
    const char *end = text + strlen(text);
    const char *first = qy_text_skip_space(text);
    if (*first == '<' && qy_text_find(text, end, "<database"))
        return QY_FORMAT_RIF;
    if (*first == '<' && qy_text_find(text, end, "<ChineseChessRecord"))
        return QY_FORMAT_CBF;
    /* A comment in another format may quote DhtmlXQ. */
    if (!begins_sgf(first) && qy_text_after(first, "[Game \"") == NULL &&
        qy_text_find(text, end, "[DhtmlXQ") != NULL)
        return QY_FORMAT_DHTMLXQ;
    return recognise_by_lines(text, options->force_rule || options->size != 0);
}
