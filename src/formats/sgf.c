/* SGF's vocabulary and syntax, and the list of a file's games. */
#include "formats/sgf.h"

#include <string.h>

#include "formats/text.h"

enum { ROOT_PROPERTY_REACH = 24 };

static const struct {
    const char *property, *tag;
} details[] = {{"GN", "Title"},     {"EV", "Event"},     {"PC", "Site"},      {"DT", "Date"},
               {"RO", "Round"},     {"PB", "Black"},     {"PW", "White"},     {"BT", "BlackTeam"},
               {"WT", "WhiteTeam"}, {"BR", "BlackRank"}, {"WR", "WhiteRank"}, {"AN", "Annotator"},
               {"US", "Author"},    {"SO", "Source"},    {"ON", "Opening"},   {"CP", "Copyright"}};

const char *qy_sgf_tag_of(const char *property)
{
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        if (g_str_equal(property, details[i].property))
            return details[i].tag;
    return NULL;
}

const char *qy_sgf_property_of(const char *tag)
{
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        if (g_str_equal(tag, details[i].tag))
            return details[i].property;
    return NULL;
}

bool qy_sgf_is_understood(const char *property)
{
    static const char *const names[] = {"B",
                                        "W",
                                        "C",
                                        "GC",
                                        "AB",
                                        "AW",
                                        "AE",
                                        "PL",
                                        "SZ",
                                        "RU",
                                        "RE",
                                        "GM",
                                        "FF",
                                        "CA",
                                        "AP",
                                        QY_SGF_TAG,
                                        QY_SGF_ANNOTATION,
                                        NULL};
    return g_strv_contains(names, property) || qy_sgf_tag_of(property) != NULL;
}

static bool mentions(const char *text, const char *const *words)
{
    for (; *words != NULL; words++)
        if (strstr(text, *words) != NULL)
            return true;
    return false;
}

QyRule qy_sgf_rule_of(const char *text)
{
    static const char *const freestyle[] = {"free", "无禁", "無禁", NULL};
    static const char *const renju[] = {"renju",  "rif",  "soos", "yamaguchi", "tara",
                                        "sakata", "连珠", "連珠", "有禁",      "山口",
                                        "索索",   "塔拉", NULL};
    static const char *const standard[] = {"standard", "exact", "swap2", NULL};
    g_autofree char *name = g_ascii_strdown(text, -1);
    if (mentions(name, renju) || g_str_equal(name, "2") || g_str_equal(name, "4"))
        return QY_RENJU;
    if (mentions(name, freestyle))
        return QY_FREESTYLE;
    return mentions(name, standard) || g_str_equal(name, "1") ? QY_STANDARD : QY_FREESTYLE;
}

QyOutcome qy_sgf_result_of(const char *text)
{
    if (g_str_equal(text, "B") || qy_text_after(text, "B+") || qy_text_after(text, "黑胜") ||
        qy_text_after(text, "黑勝") || qy_text_after(text, "1-0"))
        return QY_FIRST_WINS;
    if (g_str_equal(text, "W") || qy_text_after(text, "W+") || qy_text_after(text, "白胜") ||
        qy_text_after(text, "白勝") || qy_text_after(text, "0-1"))
        return QY_SECOND_WINS;
    const bool drawn = g_str_equal(text, "0") || qy_text_after(text, "Draw") ||
                       qy_text_after(text, "和") || qy_text_after(text, "1/2");
    return drawn ? QY_DRAWN : QY_UNDECIDED;
}

const char *qy_sgf_rule_text(QyRule rule)
{
    static const char *const texts[] = {"Freestyle", "Standard", "Renju"};
    return texts[rule];
}

const char *qy_sgf_result_text(QyOutcome result)
{
    static const char *const texts[] = {"?", "B+", "W+", "0"};
    return texts[result];
}

/* Old files spell AB as AddBlack; a name with no capital at all has lost its case. */
static void read_name(QySgfCursor *cursor)
{
    const char *end = cursor->next;
    bool has_capital = false;
    for (; g_ascii_isalpha(*end); end++)
        has_capital |= g_ascii_isupper(*end);
    size_t length = 0;
    for (; cursor->next < end; cursor->next++)
        if ((!has_capital || g_ascii_isupper(*cursor->next)) && length < QY_SGF_NAME_SIZE - 1)
            cursor->name[length++] = g_ascii_toupper(*cursor->next);
    cursor->name[length] = '\0';
}

static bool is_root_property(const char *p)
{
    return qy_text_after(p, "GM[") || qy_text_after(p, "FF[") || qy_text_after(p, "SZ[") ||
           qy_text_after(p, "CA[");
}

static bool begins_game(const char *p)
{
    if (*p != '(')
        return false;
    p = qy_text_skip_space(p + 1);
    return *p == ';' && is_root_property(qy_text_skip_space(p + 1));
}

/* A value that has lost its bracket would run on into the next game. A comment that quotes
 * the start of a game has the bracket escaped. */
static void read_value(QySgfCursor *cursor)
{
    const char *p = cursor->value = cursor->next + 1;
    while (p < cursor->end && *p != ']')
        p += *p == '\\' && p + 1 < cursor->end ? 2 : 1;
    for (const char *q = p - MIN(p - cursor->value, ROOT_PROPERTY_REACH); q < p; q++)
        if (*q == '(' && q[-1] == '\n' && begins_game(q) && !memchr(q, '\\', (size_t)(p - q)))
            p = q;
    cursor->value_end = p;
    cursor->unclosed = p == cursor->end || *p != ']';
    cursor->next = p + !cursor->unclosed;
}

bool qy_sgf_next(QySgfCursor *cursor)
{
    for (const char *name = NULL; cursor->next < cursor->end;) {
        const char sign = *(cursor->start = cursor->next);
        if (g_ascii_isalpha(sign)) {
            name = cursor->next;
            read_name(cursor);
        } else if (sign == '[') {
            cursor->start = name != NULL ? name : cursor->start;
            read_value(cursor);
            cursor->kind = QY_SGF_VALUE;
            return true;
        } else {
            cursor->next++;
            if (sign != '(' && sign != ')' && sign != ';')
                continue;
            cursor->kind = sign == ';' ? QY_SGF_NODE : sign == '(' ? QY_SGF_OPEN : QY_SGF_CLOSE;
            cursor->name[0] = '\0';
            return true;
        }
    }
    cursor->kind = QY_SGF_END;
    return false;
}

static const char *find_game(const char *p, const char *end)
{
    for (; (p = memchr(p, '(', (size_t)(end - p))) != NULL; p++)
        if (*qy_text_skip_space(p + 1) == ';')
            return p;
    return NULL;
}

static const char *find_game_line(const char *p, const char *end)
{
    while ((p = memchr(p, '\n', (size_t)(end - p))) != NULL)
        if (begins_game(++p))
            return p;
    return end;
}

void qy_sgf_list(QyListing *listing)
{
    const char *start = listing->data;
    const char *end = start + listing->size;
    while ((start = find_game(start, end)) != NULL) {
        QySgfCursor cursor = {.next = start + 1, .end = end};
        int depth = 0;
        while (depth >= 0 && depth <= QY_MAX_VARIATION_DEPTH && qy_sgf_next(&cursor)) {
            if (cursor.kind == QY_SGF_OPEN && cursor.start[-1] == '\n' &&
                begins_game(cursor.start)) {
                cursor.next = cursor.start; /* this game was never closed */
                break;
            }
            depth += (cursor.kind == QY_SGF_OPEN) - (cursor.kind == QY_SGF_CLOSE);
        }
        const bool too_deep = depth > QY_MAX_VARIATION_DEPTH;
        if (too_deep)
            cursor.next = find_game_line(cursor.next, end);
        QySpan *span = qy_listing_add(listing, start, cursor.next);
        if (span == NULL)
            return;
        span->too_deep = too_deep;
        start = cursor.next;
    }
}
