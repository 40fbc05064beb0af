/* qiyuan-cli convert. */
#include <glib/gi18n.h>

#include "cli/input.h"
#include "document/disk.h"

typedef struct {
    QyFileStyle style;
    GString *output;
    bool misfits;
    GHashTable *losses; /* the warnings given, so that each is given once */
    int status;
} Conversion;

static bool choose_format(const char *path, QyGame game, QyFormat *format)
{
    if (qy_format_for_path(path, game, format))
        return true;
    g_autoptr(GString) choices = g_string_new(NULL);
    for (QyFormat known = 0; known < QY_FORMAT_COUNT; known++) {
        const QyFormatInfo *info = qy_format_info(known);
        if (info->writable && info->game == game)
            g_string_append_printf(choices, " .%.*s", (int)strcspn(info->extensions, " "),
                                   info->extensions);
    }
    qy_cli_complain(_("The name “%s” gives no format for this game. End it in one of:%s"), path,
                    choices->str);
    return false;
}

static void warn_once(Conversion *conversion, char *warning)
{
    if (warning != NULL && g_hash_table_add(conversion->losses, warning))
        qy_cli_complain("%s", warning);
}

static void add_game(Conversion *conversion, QyRecordFile *file, int number)
{
    int status = QY_EXIT_WHOLE;
    g_autoptr(QyRecord) record = qy_cli_read(file, number, &status);
    g_autoptr(GError) error = NULL;
    g_auto(QyConcerns) concerns = {0};
    g_autoptr(QyCollection) games = qy_record_file_games(file);
    g_autoptr(GBytes) bytes =
        record != NULL ? qy_record_encode_from(games, record, &conversion->style, &concerns, &error)
                       : NULL;
    if (error != NULL)
        qy_cli_complain("%s", error->message);
    if (bytes == NULL || status != QY_EXIT_WHOLE)
        conversion->status = QY_EXIT_PARTIAL;
    if (bytes == NULL)
        return;
    warn_once(conversion, g_steal_pointer(&concerns.losses));
    if (concerns.misfit != 0 && !conversion->misfits)
        warn_once(conversion, qy_misfit_text(&concerns));
    conversion->misfits |= concerns.misfit != 0;
    GString *output = conversion->output;
    const QyFormat format = conversion->style.format;
    if (output->len > 0 && format != QY_FORMAT_FEN && format != QY_FORMAT_MOVES)
        g_string_append(output,
                        g_str_has_suffix(output->str + output->len - 2, "\r\n") ? "\r\n" : "\n");
    g_string_append_len(output, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static QyCollection *convert_games(Conversion *conversion, QyRecordFile *file, int game,
                                   GError **error)
{
    const QyFormatInfo *info = qy_format_info(conversion->style.format);
    const int count = (int)qy_record_file_count(file);
    const bool all = game == 0 && info->many_games;
    if (!all && game == 0 && count > 1)
        qy_cli_complain(_("%s holds one game, so only the first of %d is written. Choose another "
                          "with --game."),
                        info->name, count);
    g_autoptr(GHashTable) losses = conversion->losses =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    conversion->output = g_string_new(NULL);
    for (int i = 0; i < (all ? count : 1); i++)
        add_game(conversion, file, MAX(game, 1) + i);
    g_autoptr(GBytes) output = g_string_free_to_bytes(conversion->output);
    const char *encoding = conversion->style.encoding;
    const QyLoadOptions options = {.encoding =
                                       encoding != NULL || info->binary ? encoding : QY_UTF8};
    return g_bytes_get_size(output) > 0
               ? qy_collection_from_bytes(output, NULL, &options, NULL, error)
               : NULL;
}

static bool choose_encoding(const char *name, QyFileStyle *style)
{
    style->encoding = name != NULL ? qy_encoding_find(name) : NULL;
    if (name == NULL || (style->encoding != NULL && !qy_encoding_is_wide(style->encoding)))
        return true;
    qy_cli_complain(_("%s cannot be “%s”. It takes: %s"), "--output-encoding", name,
                    "utf-8, gbk, big5");
    return false;
}

/* A file that only changes its encoding keeps all else, its prose too. */
static bool only_recodes(const QyInputOptions *options, const QyCollection *games,
                         const QyFileStyle *style, char **paths)
{
    return style->encoding != NULL && !options->notation_given && options->game == 0 &&
           qy_collection_format(games) == style->format && !qy_format_info(style->format)->binary &&
           qy_is_same_file(paths[0], paths[1]);
}

/* A binary file holds more than a record does, so it is not written over with its own record. */
static bool changes_nothing(const QyInputOptions *options, const QyCollection *games,
                            const QyFileStyle *style, char **paths)
{
    return style->encoding == NULL && options->load.encoding == NULL && options->game <= 1 &&
           qy_collection_format(games) == style->format && qy_format_info(style->format)->binary &&
           qy_is_same_file(paths[0], paths[1]);
}

int qy_cli_convert(int argc, char **argv)
{
    g_autofree char *encoding = NULL;
    gboolean force = FALSE;
    const GOptionEntry entries[] = {{"output-encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
                                     _("The encoding of the output"), "utf-8|gbk|big5"},
                                    {"force", 0, 0, G_OPTION_ARG_NONE, &force,
                                     _("Replace an output that holds something else"), NULL},
                                    G_OPTION_ENTRY_NULL};
    QyInputOptions options = {.notation = QY_NOTATION_CHINESE, .more = entries};
    if (!qy_cli_parse_input(argc, argv, 2, "IN OUT",
                            _("Writes a record in the format that OUT's extension names: pgn, xqf, "
                              "ubb or fen for xiangqi; sgf, psq, lib or txt for gomoku."),
                            &options))
        return QY_EXIT_FAILED;
    g_autoptr(QyRecordFile) file = qy_cli_open(argv[1], &options.load);
    g_autoptr(QyCollection) games = file != NULL ? qy_record_file_games(file) : NULL;
    Conversion conversion = {.style.spelling = options.spelling};
    QyFileStyle *style = &conversion.style;
    if (games == NULL || !choose_encoding(encoding, style) ||
        !choose_format(argv[2], qy_format_info(qy_collection_format(games))->game, &style->format))
        return QY_EXIT_FAILED;
    style->spelling = qy_spelling_writable_in(style->spelling, style->encoding);
    if (!force && changes_nothing(&options, games, style, argv + 1)) {
        g_autoptr(QyRecord) record = qy_cli_read(file, 1, &conversion.status);
        return conversion.status;
    }

    g_autoptr(GError) error = NULL;
    const bool recodes = only_recodes(&options, games, style, argv + 1);
    g_autoptr(QyCollection) output = recodes
                                         ? qy_collection_recode(games, style->encoding, &error)
                                         : convert_games(&conversion, file, options.game, &error);
    if (output != NULL &&
        qy_save_games(argv[2], output, force || recodes ? QY_SAVE_ANYTHING : 0, &error))
        return conversion.status;
    if (error != NULL)
        qy_cli_complain_of_save(error);
    return QY_EXIT_FAILED;
}
