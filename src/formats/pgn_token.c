#include "formats/pgn_token.h"

#include <string.h>

#include "formats/text.h"

enum {
    MAX_NAME_BYTES = 255,
    MAX_VALUE_LINES = 4,
    FEN_SLASHES = 5,
    MAX_MARKUP_BYTES = 80,
    MAX_LEADING_TOKENS = 24
};

/* Each tag's usual spelling, then the other names and the labels that mean it. */
static const char *const known_tags[][8] = {
    {"Game"},
    {"Event", "赛事", "賽事", "比赛", "比賽", "比赛名称"},
    {"Site", "地点", "地點", "比赛地点"},
    {"Date", "日期", "比赛日期", "比賽日期"},
    {"Round", "轮次", "輪次"},
    {"Red", "White", "红方", "紅方", "红方姓名", "红方名称"},
    {"Black", "黑方", "黑方姓名", "黑方名称"},
    {"Result", "结果", "結果", "比赛结果", "棋局结果", "对局结果"},
    {"FEN", "局面", "初始局面"},
    {"Format"},
    {"RedTeam", "红队", "紅隊"},
    {"BlackTeam", "黑队", "黑隊"},
    {"ECCO"},
    {"Opening", "开局", "開局"},
    {"Variation"},
    {"Title", "标题", "標題", "棋局标题"},
    {"Annotator", "解说", "解說", "评注", "評註"},
    {"Author", "录入", "錄入", "作者"},
    {"TimeControl", "时间规则", "時間規則"},
    {"Termination", "结束方式", "結束方式"},
    {"SetUp"},
    {"Variant"},
};

const char *qy_pgn_tag_name(int index)
{
    return known_tags[index][0];
}

static int find_tag(const char *name, const char *end)
{
    for (size_t i = 0; i < G_N_ELEMENTS(known_tags); i++)
        for (const char *const *known = known_tags[i]; *known != NULL; known++)
            if (((uint8_t)*name >= 0x80 || (*name | 0x20) == (**known | 0x20)) &&
                qy_text_after(name, *known) == end)
                return (int)i;
    return QY_UNKNOWN_TAG;
}

static const char *skip_name(const char *text)
{
    const char *p = text;
    while (p - text < MAX_NAME_BYTES &&
           (g_ascii_isalnum(*p) || *p == '_' || *p == '-' || g_unichar_isalnum(qy_text_peek(p))))
        p = g_utf8_next_char(p);
    return p;
}

/* Past the bracket if a quote and a bracket stand here. */
static const char *after_tag_close(const char *p)
{
    if (qy_text_peek(p) != '"')
        return NULL;
    p = qy_text_skip_blanks(g_utf8_next_char(p));
    return qy_text_peek(p) == ']' ? g_utf8_next_char(p) : NULL;
}

/* Values hold bare quotes, backslashes and line breaks. One that never closes ends with its line.
 */
static void read_quoted_value(QyToken *token)
{
    int lines = 0;
    for (const char *p = token->value; *p != '\0'; p = g_utf8_next_char(p)) {
        if (*p == '\n' && (++lines == MAX_VALUE_LINES || p[1] == '['))
            break;
        if (*p == '\\' && (p[1] == '\\' || p[1] == '"')) {
            const char *after = after_tag_close(p + 1);
            p += after == NULL || (*after != '\n' && *after != '\0');
        } else if ((token->end = after_tag_close(p)) != NULL) {
            token->value_end = p;
            return;
        }
    }
    token->end = token->value_end = qy_text_line_end(token->value);
    token->unclosed = token->end[-1] != ']';
    if (token->value_end > token->value && strchr("]\"", token->value_end[-1]) != NULL)
        token->value_end--;
}

static bool read_tag(const char *text, QyToken *token)
{
    token->name = qy_text_skip_blanks(g_utf8_next_char(text));
    token->name_end = skip_name(token->name);
    if (token->name_end == token->name)
        return false;
    token->number = find_tag(token->name, token->name_end);
    const char *p = qy_text_skip_blanks(token->name_end);
    if (qy_text_peek(p) == '"') {
        token->value = g_utf8_next_char(p);
        read_quoted_value(token);
    } else if (token->number != QY_UNKNOWN_TAG && p > token->name_end) {
        token->value = p;
        token->value_end = p + strcspn(p, "]\n");
        token->end = token->value_end + (*token->value_end == ']');
    } else {
        return false;
    }
    token->kind = QY_TOKEN_TAG;
    return true;
}

bool qy_pgn_label(const QyPosition *position, const char *line, QyToken *token)
{
    line = qy_text_skip_blanks(line);
    const char *name_end = skip_name(line);
    const char *colon = qy_text_skip_blanks(name_end);
    if (qy_text_peek(colon) != ':' || name_end == line)
        return false;
    const int index = find_tag(line, name_end);
    const char *value = qy_text_skip_blanks(g_utf8_next_char(colon));
    const bool blank = *value == '\n' || *value == '\0';
    if ((index == QY_UNKNOWN_TAG && !blank) || qy_pgn_moves_begin(position, value))
        return false;
    const char *end = qy_text_line_end(value);
    *token = (QyToken){QY_TOKEN_LABEL, line, end, line, name_end, value, end, .number = index};
    return true;
}

static const char *find_tag_line(const char *text, const char *end)
{
    QyToken tag = {0};
    for (; (text = memchr(text, '\n', (size_t)(end - text))) != NULL; text++)
        if (text[1] == '[' && read_tag(text + 1, &tag))
            return text;
    return NULL;
}

/* Braces inside a comment are allowed if they pair up. An unclosed comment ends before the next
 * game's tags, so that it does not swallow that game. */
static void read_comment(QyToken *token)
{
    const char *p = token->value = token->start + 1;
    for (int inner = 0;; p++) {
        const char *brace = p + strcspn(p, "{}");
        const char *tags = *brace != '}' ? find_tag_line(p, brace) : NULL;
        if (tags != NULL || *brace == '\0') {
            token->end = token->value_end = tags != NULL ? tags : brace;
            token->unclosed = true;
            return;
        }
        p = brace;
        if (*p == '{') {
            inner++;
        } else if (inner-- == 0 || p[1 + strcspn(p + 1, "{}")] != '}') {
            token->value_end = p;
            token->end = p + 1;
            return;
        }
    }
}

static void read_wide_comment(QyToken *token)
{
    const char *p = token->value = g_utf8_next_char(token->start);
    while (*p != '\0' && qy_text_peek(p) != '}' && !(p[0] == '\n' && p[1] == '['))
        p = g_utf8_next_char(p);
    token->value_end = p;
    token->unclosed = qy_text_peek(p) != '}';
    token->end = token->unclosed ? p : g_utf8_next_char(p);
}

static void read_glyph(QyToken *token)
{
    static const char *const glyphs[] = {"!", "?", "!!", "??", "!?", "?!"};
    token->kind = QY_TOKEN_GLYPH;
    for (size_t i = 0; i < G_N_ELEMENTS(glyphs); i++) {
        const char *after = qy_text_after(token->start, glyphs[i]);
        if (after != NULL) {
            token->number = (int)i + 1;
            token->end = after;
        }
    }
}

static bool read_fen(QyToken *token)
{
    int slashes = 0;
    const char *p = token->start;
    for (; qy_text_peek(p) < 0x80 && p - token->start < 3 * QY_FEN_SIZE; p = g_utf8_next_char(p)) {
        const char symbol = (char)qy_text_peek(p);
        if (symbol == '/' ? p == token->start : !g_ascii_isalnum(symbol))
            break;
        slashes += symbol == '/';
    }
    if (slashes < FEN_SLASHES)
        return false;
    token->kind = QY_TOKEN_FEN;
    token->end = p;
    return true;
}

static bool is_ascii_alnum(gunichar character)
{
    return character < 0x80 && g_ascii_isalnum((char)character);
}

static bool starts_move(const QyPosition *position, const char *text)
{
    return qy_notation_read(position, text).status != QY_READ_NOTHING;
}

/* A move may touch the next move or number, but is not the start of a longer word. */
static bool read_move(const QyPosition *position, QyDialect dialect, QyToken *token)
{
    token->reading = qy_notation_read_dialect(position, dialect, token->start);
    const char *end = token->reading.end;
    if (token->reading.status == QY_READ_NOTHING)
        return false;
    if (is_ascii_alnum(qy_text_peek(end)) && is_ascii_alnum(qy_text_peek(token->start)) &&
        !starts_move(position, end)) {
        if (qy_text_number(&end) < 0 || qy_text_peek(end) != '.')
            return false;
    }
    /* In 3兵七进一 the digit is a move number, not the soldier's place. */
    const char *rest = token->start;
    if (qy_text_number(&rest) >= 0 && qy_notation_read(position, rest).end == token->reading.end)
        return false;
    token->kind = QY_TOKEN_MOVE;
    token->end = token->reading.end;
    return true;
}

static bool is_number_mark(gunichar character)
{
    return character == '.' || character == U'…' || character == U'、' || character == U'。';
}

static bool read_number(const QyPosition *position, QyToken *token)
{
    const char *p = token->start;
    token->number = qy_text_number(&p);
    if (token->number < 0)
        return false;
    const bool marked = is_number_mark(qy_text_peek(p));
    if (!marked && g_unichar_isalnum(qy_text_peek(p)) && !starts_move(position, p) &&
        qy_text_after(p, "回合") == NULL)
        return false;
    while (is_number_mark(qy_text_peek(p)))
        p = g_utf8_next_char(p);
    token->kind = marked ? QY_TOKEN_NUMBER : QY_TOKEN_FILLER;
    token->end = p;
    return true;
}

static bool read_filler(const QyPosition *position, QyToken *token)
{
    static const char *const words[] = {"moves", "position", "startpos", "fen",  "&nbsp;", "回合",
                                        "红方",  "紅方",     "黑方",     "着法", "著法",   "红",
                                        "紅",    "黑",       "第",       "主变", "主變"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        const char *after = qy_text_after(token->start, words[i]);
        if (after != NULL &&
            (!g_unichar_isalpha(qy_text_peek(after)) || starts_move(position, after))) {
            token->end = after;
            return true;
        }
    }
    for (int i = 1; *token->start == '<' && i < MAX_MARKUP_BYTES && token->start[i] >= ' '; i++) {
        if (token->start[i] == '>') {
            token->end = token->start + i + 1;
            return true;
        }
    }
    const gunichar character = qy_text_peek(token->start);
    const bool points_to_branch = character >= U'①' && character <= U'⑳';
    return points_to_branch || (!g_unichar_isalnum(character) && character != 0xFFFD);
}

static void read_word(const QyPosition *position, QyDialect dialect, QyToken *token)
{
    QyOutcome outcome = QY_UNDECIDED;
    if (read_fen(token) || read_move(position, dialect, token))
        return;
    const char *after = qy_text_result(token->start, &outcome);
    if (after != NULL) {
        token->kind = QY_TOKEN_RESULT;
        token->number = (int)outcome;
        token->end = after;
    } else if (!read_number(position, token) && !read_filler(position, token)) {
        token->kind = QY_TOKEN_WORD;
        while (qy_text_peek(token->end) > ' ' &&
               (qy_text_peek(token->end) >= 0x80 || !strchr("(){", (int)qy_text_peek(token->end))))
            token->end = g_utf8_next_char(token->end);
    }
}

QyToken qy_pgn_token_in(const QyPosition *position, QyDialect dialect, const char *text)
{
    text = qy_text_skip_blanks(text);
    QyToken token = {.kind = QY_TOKEN_FILLER, .start = text, .end = g_utf8_next_char(text)};
    switch (qy_text_peek(text)) {
    case '\0':
        return (QyToken){.kind = QY_TOKEN_END, .start = text, .end = text};
    case '\n':
        token.kind = QY_TOKEN_LINE_END;
        break;
    case '(':
        token.kind = QY_TOKEN_OPEN;
        break;
    case ')':
        token.kind = QY_TOKEN_CLOSE;
        break;
    case '[':
        read_tag(text, &token);
        break;
    case '{':
        token.kind = QY_TOKEN_COMMENT;
        (*text == '{' ? read_comment : read_wide_comment)(&token);
        break;
    case ';':
        token.kind = QY_TOKEN_REMARK;
        token.value = token.end;
        token.end = token.value_end = qy_text_line_end(text);
        break;
    case '!':
    case '?':
        read_glyph(&token);
        break;
    case '$':
        if ((token.number = qy_text_number(&token.end)) >= 0)
            token.kind = QY_TOKEN_GLYPH;
        break;
    default:
        read_word(position, dialect, &token);
    }
    return token;
}

QyToken qy_pgn_token(const QyPosition *position, const char *text)
{
    return qy_pgn_token_in(position, QY_DIALECT_USUAL, text);
}

/* Past 变 and the sign that follows it, or NULL. */
static const char *take_branch_name(const char *text, gunichar *sign)
{
    const char *p = qy_text_after(text, "变");
    if ((p == NULL && (p = qy_text_after(text, "變")) == NULL) || *p == '\0')
        return NULL;
    const int number = qy_text_number(&p);
    *sign = number > 0 ? (gunichar)number : g_utf8_get_char(p);
    return number >= 0 ? p : g_utf8_next_char(p);
}

bool qy_pgn_branch_heading(const char *line, QyBranchHeading *heading)
{
    const char *p = take_branch_name(qy_text_skip_blanks(line), &heading->sign);
    if (p == NULL || (p = qy_text_after(p, "接")) == NULL)
        return false;
    const char *main_line = qy_text_after(p, "主变");
    main_line = main_line != NULL ? main_line : qy_text_after(p, "主變");
    heading->parent_sign = 0;
    p = main_line != NULL ? main_line : take_branch_name(p, &heading->parent_sign);
    if (p == NULL || (p = qy_text_after(p, "第")) == NULL)
        return false;
    heading->round = qy_text_number(&p);
    heading->end = qy_text_after(p, "回合");
    return heading->round > 0 && heading->end != NULL;
}

static bool moves_begin_in(const QyPosition *position, QyDialect dialect, const char *line)
{
    bool numbered = false;
    QyToken token = qy_pgn_token_in(position, dialect, line);
    const bool counted = g_ascii_isdigit(*token.start); /* as in "1)" */
    for (int i = 0; i < MAX_LEADING_TOKENS &&
                    (token.kind == QY_TOKEN_NUMBER || token.kind == QY_TOKEN_FILLER ||
                     (token.kind == QY_TOKEN_CLOSE && i == 1 && counted));
         i++) {
        numbered |= token.kind == QY_TOKEN_NUMBER;
        token = qy_pgn_token_in(position, dialect, token.end);
    }
    if (token.kind != QY_TOKEN_MOVE)
        return false;
    if (numbered)
        return true;
    const QyToken next = qy_pgn_token_in(position, dialect, token.end);
    return next.kind != QY_TOKEN_WORD ||
           (next.start > token.end && token.reading.status == QY_READ_MOVE);
}

bool qy_pgn_moves_begin(const QyPosition *position, const char *line)
{
    return moves_begin_in(position, QY_DIALECT_USUAL, line) ||
           moves_begin_in(position, QY_DIALECT_RANKS_FROM_ONE, line);
}
