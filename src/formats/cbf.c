/* CCBridge's XML records. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/pgn_read.h"
#include "formats/slots.h"
#include "formats/text.h"

static const char *const details[][2] = {{"Name", "Title"},
                                         {"Contest", "Event"},
                                         {"Round", "Round"},
                                         {"Date", "Date"},
                                         {"Site", "Site"},
                                         {"TimeRule", "TimeControl"},
                                         {"Red", "Red"},
                                         {"RedTeam", "RedTeam"},
                                         {"RedTime", "RedTime"},
                                         {"RedRating", "RedElo"},
                                         {"Black", "Black"},
                                         {"BlackTeam", "BlackTeam"},
                                         {"BlackTime", "BlackTime"},
                                         {"BlackRating", "BlackElo"},
                                         {"Commentator", "Annotator"},
                                         {"Creator", "Author"},
                                         {"Referee", "Referee"},
                                         {"From", "Source"},
                                         {"ECCO", "ECCO"},
                                         {"ResultType", "Termination"}};

typedef struct {
    QyReader *reader;
    GString *text; /* of the element that is open */
    QyNode node;
    bool in_moves, has_root, tree_ended, closed;
} Parser;

static const char *attribute(const char **names, const char **values, const char *name)
{
    for (; *names != NULL; names++, values++)
        if (g_ascii_strcasecmp(*names, name) == 0)
            return *values;
    return "";
}

static bool is_set(const char *value)
{
    return *value != '\0' && *value != '0' && g_ascii_strcasecmp(value, "false") != 0;
}

static QyPoint point_of(const char *digits)
{
    return (QyPoint){digits[0] - '0', QY_TOP_RANK - (digits[1] - '0')};
}

/* "77-47" is h2e2. The first element is "00-00", and carries the game's comment. */
static void take_move(Parser *parser, const char **names, const char **values)
{
    QyReader *reader = parser->reader;
    const char *value = attribute(names, values, "value");
    const bool root = !parser->has_root && g_str_equal(value, "00-00");
    parser->has_root = true;
    if (root)
        parser->node = QY_ROOT;
    else if (parser->tree_ended || !g_regex_match_simple("^[0-8][0-9]-[0-8][0-9]\\z", value, 0, 0))
        parser->node = qy_reader_damage(reader, reader->parent, QY_DAMAGE_UNREADABLE, value,
                                        value + strlen(value));
    else
        parser->node =
            qy_reader_move_piece(reader, reader->parent, point_of(value), point_of(value + 3));
    parser->tree_ended |=
        !qy_reader_next_in_order(reader, parser->node, !is_set(attribute(names, values, "end")),
                                 !root && is_set(attribute(names, values, "branch")));
}

static void on_start(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                     const char **names, const char **values, gpointer data, GError **error)
{
    Parser *parser = data;
    const bool move = g_ascii_strcasecmp(name, "Move") == 0;
    g_string_truncate(parser->text, 0);
    if (!qy_reader_going(parser->reader) || (move && parser->reader->purpose == QY_READER_LISTS))
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "stopped");
    else if (move)
        take_move(parser, names, values);
    else if (parser->in_moves && !parser->has_root)
        qy_reader_damage(parser->reader, QY_ROOT, QY_DAMAGE_UNREADABLE, name, name + strlen(name));
    parser->in_moves |= g_ascii_strcasecmp(name, "MoveList") == 0;
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize length,
                    gpointer data, GError **error G_GNUC_UNUSED)
{
    g_string_append_len(((Parser *)data)->text, text, (gssize)length);
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *name, gpointer data,
                   GError **error G_GNUC_UNUSED)
{
    Parser *parser = data;
    QyReader *reader = parser->reader;
    g_autofree char *text =
        qy_text_trimmed(parser->text->str, parser->text->str + parser->text->len);
    const char *digits = text;
    g_string_truncate(parser->text, 0);
    if (g_ascii_strcasecmp(name, "Move") == 0)
        qy_reader_comment(reader, parser->node, text);
    else if (g_ascii_strcasecmp(name, "RecordResult") == 0)
        qy_reader_result(reader, (QyOutcome)qy_text_number(&digits));
    else if (g_ascii_strcasecmp(name, "FEN") == 0 && *text != '\0' && !parser->has_root)
        qy_pgn_read_fen(reader, text);
    parser->in_moves &= g_ascii_strcasecmp(name, "MoveList") != 0;
    parser->closed |= g_ascii_strcasecmp(name, "ChineseChessRecord") == 0;
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        if (g_ascii_strcasecmp(name, details[i][0]) == 0)
            qy_reader_tag(reader, details[i][1], text);
}

void qy_cbf_read(QyReader *reader)
{
    static const GMarkupParser funcs = {on_start, on_end, on_text, NULL, NULL};
    g_autoptr(GString) text = g_string_new(NULL);
    Parser parser = {.reader = reader, .text = text};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&funcs, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
    const char *start = qy_text_skip_space(reader->start);
    g_autoptr(GError) error = NULL;
    g_markup_parse_context_parse(context, start, reader->end - MIN(start, reader->end), &error);
    if (parser.closed || reader->purpose != QY_READER_READS)
        return;
    int line = 0;
    g_markup_parse_context_get_position(context, &line, NULL);
    if (error != NULL && !parser.has_root)
        qy_reader_fail(reader, _("The XML is broken in line %d."), line);
    qy_reader_cut_off(reader, parser.tree_ended ? parser.node : reader->parent);
}
