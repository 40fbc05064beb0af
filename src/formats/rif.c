/* RenjuNet's XML database. It is searched rather than parsed, because a strict XML parser would
 * stop for good at the first fault and hide every game after it. */
#include <string.h>

#include "formats/moves.h"
#include "formats/sgf.h"
#include "formats/text.h"

enum { SIZE = 15 };

/* The next element of that name, such as "<game". */
static const char *find_element(const char *p, const char *end, const char *name)
{
    for (; (p = qy_text_find(p, end, name)) != NULL; p++) {
        const char next = *qy_text_after(p, name);
        if (g_ascii_isspace(next) || next == '>')
            return p;
    }
    return NULL;
}

/* "" if the element has no such attribute. Free it. */
static char *attribute(const char *element, const char *name)
{
    const char *p = element + 1 + strcspn(element + 1, " \t\n<>");
    while (g_ascii_isalpha(*(p = qy_text_skip_space(p)))) {
        const char *name_end = p + strcspn(p, "= \t\n<>");
        const char *quote = name_end + strspn(name_end, "= \t\n");
        if (*quote != '"' && *quote != '\'')
            break;
        const char *close = quote + 1 + strcspn(quote + 1, *quote == '"' ? "\"<" : "'<");
        if (qy_text_after(p, name) == name_end)
            return qy_text_unescape(qy_text_trimmed(quote + 1, close), true);
        p = close + (*close == *quote);
    }
    return g_strdup("");
}

static void remember(GHashTable *names, const char *kind, const char *element, char *value)
{
    g_autofree char *id = attribute(element, "id");
    g_hash_table_insert(names, g_strconcat(kind, ":", id, NULL), value);
}

static const char *recall(const QyReader *reader, const char *kind, const char *attribute_name)
{
    g_autofree char *id = attribute(reader->start, attribute_name);
    g_autofree char *key = g_strconcat(kind, ":", id, NULL);
    return g_hash_table_lookup(reader->collection->names->names, key);
}

static void read_tables(GHashTable *names, const char *start, const char *end)
{
    for (const char *p = start; (p = find_element(p, end, "<player")) != NULL; p++) {
        g_autofree char *name = attribute(p, "name");
        g_autofree char *surname = attribute(p, "surname");
        remember(names, "player", p, g_strstrip(g_strconcat(name, " ", surname, NULL)));
    }
    for (const char *p = start; (p = find_element(p, end, "<tournament")) != NULL; p++) {
        remember(names, "event", p, attribute(p, "name"));
        remember(names, "date", p, attribute(p, "start"));
    }
    for (const char *p = start; (p = find_element(p, end, "<rule")) != NULL; p++)
        remember(names, "rule", p, attribute(p, "name"));
}

void qy_rif_list(QyListing *listing)
{
    const char *end = listing->data + listing->size;
    GHashTable *names = listing->collection->names->names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    read_tables(names, listing->data, end);
    for (const char *game = find_element(listing->data, end, "<game"); game != NULL;) {
        const char *next = find_element(game + 1, end, "<game");
        const char *close = qy_text_find(game, next != NULL ? next : end, "</game>");
        if (!qy_listing_add(listing, game, close != NULL ? close + 1 : next != NULL ? next : end))
            return;
        game = next;
    }
}

/* The text of a child element. False if there is none. */
static bool find_text(const QyReader *reader, const char *name, const char **text, const char **end)
{
    *text = qy_text_find(reader->start, reader->end, name);
    if (*text == NULL)
        return false;
    *text = qy_text_after(*text, name);
    *end = *text + strcspn(*text, "<");
    return true;
}

/* It is a renju database: only the rules named for gomoku are not renju. */
static QyRule rule_of(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name != NULL ? name : "", -1);
    if (strstr(lower, "gomoku") == NULL)
        return QY_RENJU;
    return strstr(lower, "freestyle") != NULL ? QY_FREESTYLE : QY_STANDARD;
}

void qy_rif_read(QyReader *reader)
{
    static const char *const scores[] = {"", "1", "0", "0.5"};
    static const char *const kept[][2] = {
        {"round", "Round"}, {"opening", "RifOpening"}, {"alt", "RifAlt"}, {"swap", "RifSwap"}};
    qy_reader_tag(reader, "Event", recall(reader, "event", "tournament"));
    qy_reader_tag(reader, "Date", recall(reader, "date", "tournament"));
    qy_reader_tag(reader, "Black", recall(reader, "player", "black"));
    qy_reader_tag(reader, "White", recall(reader, "player", "white"));
    g_autofree char *score = attribute(reader->start, "bresult");
    for (QyOutcome result = QY_FIRST_WINS; result <= QY_DRAWN; result++)
        if (g_str_equal(score, scores[result]))
            qy_reader_result(reader, result);
    const char *rule = recall(reader, "rule", "rule");
    if (!qy_reader_start_gomoku(reader, SIZE, rule_of(rule)))
        return;
    qy_reader_tag(reader, QY_SGF_RULE_TAG, rule);
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        g_autofree char *value = attribute(reader->start, kept[i][0]);
        qy_reader_tag(reader, kept[i][1], value);
    }

    const char *text = NULL;
    const char *end = NULL;
    if (find_text(reader, "<info>", &text, &end)) {
        g_autofree char *remark = qy_text_unescape(qy_text_trimmed(text, end), true);
        qy_reader_comment(reader, QY_ROOT, remark);
    }
    if (find_text(reader, "<move>", &text, &end))
        qy_moves_play(reader, text, end);
    if (reader->end[-1] != '<' && reader->faults == 0)
        qy_reader_cut_off(reader, qy_record_line_end(reader->record, QY_ROOT));
}
