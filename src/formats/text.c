#include "formats/text.h"

#include <string.h>

enum { LARGEST_NUMBER = 100000000 };

static gunichar lower(gunichar character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

const char *qy_text_after(const char *text, const char *word)
{
    for (; *word != '\0'; word++) {
        if (*text == *word)
            text++;
        else if ((uint8_t)*word < 0x80 && lower(qy_text_peek(text)) == lower((gunichar)*word))
            text = g_utf8_next_char(text);
        else
            return NULL;
    }
    return text;
}

const char *qy_text_skip_blanks(const char *text)
{
    while (qy_text_peek(text) == ' ' || *text == '\t')
        text = g_utf8_next_char(text);
    return text;
}

const char *qy_text_skip_space(const char *text)
{
    while (*(text = qy_text_skip_blanks(text)) == '\n')
        text++;
    return text;
}

const char *qy_text_line_end(const char *text)
{
    return text + strcspn(text, "\n");
}

const char *qy_text_find(const char *text, const char *end, const char *word)
{
    for (; text < end && (text = memchr(text, *word, (size_t)(end - text))) != NULL; text++)
        if (qy_text_after(text, word) != NULL)
            return text;
    return NULL;
}

int qy_text_number(const char **text)
{
    int number = -1;
    for (gunichar digit; (digit = qy_text_peek(*text) - '0') <= 9; *text = g_utf8_next_char(*text))
        number = MIN(MAX(number, 0) * 10 + (int)digit, LARGEST_NUMBER);
    return number;
}

char *qy_text_trimmed(const char *start, const char *end)
{
    while (start < end && g_ascii_isspace(*start))
        start++;
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    return g_strndup(start, (gsize)(end - start));
}

/* Past the entity, or NULL if there is none. */
static const char *read_entity(const char *text, bool named, gunichar *character)
{
    static const struct {
        const char *name;
        gunichar character;
    } entities[] = {{"&amp;", '&'},  {"&lt;", '<'},    {"&gt;", '>'},
                    {"&quot;", '"'}, {"&apos;", '\''}, {"&nbsp;", ' '}};
    if (text[1] == '#' && g_ascii_isalnum(text[2])) {
        const bool hex = g_ascii_tolower(text[2]) == 'x';
        char *end = NULL;
        const guint64 code = g_ascii_strtoull(text + 2 + hex, &end, hex ? 16 : 10);
        *character = (gunichar)MIN(code, G_MAXINT);
        return *end == ';' && code != 0 && g_unichar_validate(*character) ? end + 1 : NULL;
    }
    for (size_t i = 0; named && i < G_N_ELEMENTS(entities); i++) {
        *character = entities[i].character;
        if (strncmp(text, entities[i].name, strlen(entities[i].name)) == 0)
            return text + strlen(entities[i].name);
    }
    return NULL;
}

char *qy_text_unescape(char *text, bool named)
{
    char *out = text;
    for (const char *in = text; *in != '\0';) {
        gunichar character = 0;
        const char *after = *in == '&' ? read_entity(in, named, &character) : NULL;
        if (after != NULL) {
            out += g_unichar_to_utf8(character, out);
            in = after;
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
    return text;
}

void qy_text_append_escaped(GString *out, const char *text, const char *characters)
{
    for (const char *p = text; *p != '\0'; p++) {
        gunichar ignored = 0;
        const bool outer_space = g_ascii_isspace(*p) && (p == text || p[1] == '\0');
        if (outer_space || *p == '\r' || strchr(characters, *p) != NULL ||
            (*p == '&' && read_entity(p, true, &ignored) != NULL))
            g_string_append_printf(out, "&#%d;", *p);
        else
            g_string_append_c(out, *p);
    }
}

const char *qy_text_result(const char *text, QyOutcome *outcome)
{
    static const char *const words[][14] = {
        [QY_UNDECIDED] = {"*", "未知"},
        [QY_FIRST_WINS] = {"1-0", "1:0", "红胜", "紅勝", "红先胜", "紅先勝", "红方胜", "紅方勝",
                           "先胜", "先勝", "黑先负", "黑先負"},
        [QY_SECOND_WINS] = {"0-1", "0:1", "黑胜", "黑勝", "黑先胜", "黑先勝", "黑方胜", "黑方勝",
                            "先负", "先負", "红先负", "紅先負"},
        [QY_DRAWN] = {"1/2-1/2", "½-½", "0.5-0.5", "和棋", "和局", "红先和", "紅先和", "黑先和",
                      "先和", "和"}};
    /* This is asked at the end of every line of a file, and the first character settles most. */
    const gunichar first = qy_text_peek(text);
    if (first >= 0x80 && first != U'红' && first != U'紅' && first != U'黑' && first != U'和' &&
        first != U'先' && first != U'未' && first != U'½')
        return NULL;
    for (QyOutcome candidate = QY_UNDECIDED; candidate <= QY_DRAWN; candidate++) {
        for (const char *const *word = words[candidate]; *word != NULL; word++) {
            const char *after = qy_text_after(text, *word);
            if (after != NULL && !g_unichar_isalnum(qy_text_peek(after)) && *after != '*') {
                *outcome = candidate;
                return after;
            }
        }
    }
    return NULL;
}
