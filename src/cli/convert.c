/* qiyuan-cli convert. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cli/input.h"

typedef struct {
    QyFormat format;
    QyNotation notation;
    GByteArray *output;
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

static void add_game(Conversion *conversion, const QyCollection *collection, int number)
{
    int status = QY_EXIT_WHOLE;
    g_autoptr(QyRecord) record = qy_cli_read(collection, number, &status);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        record != NULL ? qy_record_write(record, conversion->format, conversion->notation, &error)
                       : NULL;
    if (error != NULL)
        qy_cli_complain("%s", error->message);
    if (bytes == NULL || status != QY_EXIT_WHOLE)
        conversion->status = QY_EXIT_PARTIAL;
    if (bytes == NULL)
        return;
    char *loss = qy_format_losses(conversion->format, record);
    if (loss != NULL && g_hash_table_add(conversion->losses, loss))
        qy_cli_complain("%s", loss);
    if (conversion->output->len > 0 && conversion->format != QY_FORMAT_FEN &&
        conversion->format != QY_FORMAT_MOVES)
        g_byte_array_append(conversion->output, (const guint8 *)"\n", 1);
    g_byte_array_append(conversion->output, g_bytes_get_data(bytes, NULL),
                        (guint)g_bytes_get_size(bytes));
}

static bool is_same_file(const char *one, const char *other)
{
    g_autofree char *first = g_canonicalize_filename(one, NULL);
    g_autofree char *second = g_canonicalize_filename(other, NULL);
    GStatBuf a;
    GStatBuf b;
    return g_str_equal(first, second) ||
           (g_stat(one, &a) == 0 && g_stat(other, &b) == 0 && a.st_ino != 0 &&
            a.st_ino == b.st_ino && a.st_dev == b.st_dev);
}

int qy_cli_convert(int argc, char **argv)
{
    QyInputOptions options = {.notation = QY_NOTATION_CHINESE};
    if (!qy_cli_parse_input(argc, argv, 2, "IN OUT",
                            _("Writes a record in the format that OUT's extension names: pgn, xqf, "
                              "ubb or fen for xiangqi; sgf, psq, lib or txt for gomoku."),
                            &options))
        return QY_EXIT_FAILED;
    g_autoptr(QyCollection) collection = qy_cli_open(argv[1], &options.load);
    QyFormat format = QY_FORMAT_PGN;
    if (collection == NULL ||
        !choose_format(argv[2], qy_format_info(qy_collection_format(collection))->game, &format))
        return QY_EXIT_FAILED;

    const int count = (int)qy_collection_count(collection);
    const bool all = options.game == 0 && qy_format_info(format)->many_games;
    const int first = MAX(options.game, 1);
    if (!all && options.game == 0 && count > 1)
        qy_cli_complain(_("%s holds one game, so only the first of %d is written. Choose another "
                          "with --game."),
                        qy_format_info(format)->name, count);
    g_autoptr(GHashTable) losses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Conversion conversion = {format, options.notation, g_byte_array_new(), losses, QY_EXIT_WHOLE};
    for (int i = 0; i < (all ? count : 1); i++)
        add_game(&conversion, collection, first + i);
    g_autoptr(GBytes) output = g_byte_array_free_to_bytes(conversion.output);
    if (g_bytes_get_size(output) == 0)
        return QY_EXIT_FAILED;

    const bool lossy =
        conversion.status != QY_EXIT_WHOLE || g_hash_table_size(losses) > 0 || (!all && count > 1);
    if (lossy && is_same_file(argv[1], argv[2])) {
        qy_cli_complain("%s", _("The input is left as it is, since replacing it would lose part of "
                                "it. Give the output another name."));
        return QY_EXIT_FAILED;
    }
    g_autoptr(GError) error = NULL;
    if (qy_file_replace(argv[2], output, &error))
        return conversion.status;
    qy_cli_complain("%s", error->message);
    return QY_EXIT_FAILED;
}
