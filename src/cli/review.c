/* qiyuan-cli review. All columns but the explanation are for scripts, and are not translated. */
#include <glib/gi18n.h>

#include "cli/input.h"
#include "coach/review.h"
#include "coach/sentence.h"

static void print_review(const QyRecord *record, const GArray *judgements, QyNotation notation)
{
    g_autoptr(QyPosition) position = qy_position_copy(qy_record_start(record));
    for (guint i = 0; i < judgements->len; i++) {
        const QyJudgement *judgement = &g_array_index(judgements, QyJudgement, i);
        qy_position_reopen(position);
        char played[QY_NOTATION_SIZE], best[QY_NOTATION_SIZE];
        g_autofree char *why = judgement->verdict >= QY_VERDICT_INACCURACY
                                   ? qy_claim_sentence(position, &judgement->claim, notation)
                                   : g_strdup("");
        printf("%u\t%s\t%s\t%s\t%.0f\t%s\n", i + 1,
               qy_notation_write(position, judgement->played, notation, played),
               qy_verdict_text(judgement->verdict),
               qy_notation_write(position, judgement->best, notation, best),
               100 * judgement->chance, why);
        qy_position_play(position, judgement->played);
    }
}

static bool can_save(const char *path, QyGame game)
{
    const QyFormat native = qy_format_native(game);
    QyFormat format;
    if (qy_format_for_path(path, game, &format) && format == native)
        return true;
    qy_cli_complain(_("A review can be saved only as a .%s file for this game."),
                    qy_format_info(native)->extensions);
    return false;
}

static bool review_record(QyRecord *record, const QyReviewOptions *options, QyNotation notation,
                          const char *output)
{
    const QyGame game = qy_record_game(record);
    const QyNode end = qy_record_line_end(record, QY_ROOT);
    if (output && !can_save(output, game))
        return false;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) judgements = qy_review_run(record, end, options, &error);
    if (judgements)
        print_review(record, judgements, notation);
    if (judgements && output) {
        qy_review_store_line(record, end, judgements);
        qy_record_save(record, output, qy_format_native(game), QY_NOTATION_CHINESE, &error);
    }
    if (error)
        qy_cli_complain("%s", error->message);
    return error == NULL;
}

int qy_cli_review(int argc, char **argv)
{
    gint64 nodes = G_MININT64;
    int threads = G_MININT;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"nodes", 0, 0, G_OPTION_ARG_INT64, &nodes, _("How many positions to search for each move"),
         "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &threads, _("How many threads to use"), "N"},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &output,
         _("Also save the record with its review, as PGN or SGF"), "FILE"},
        G_OPTION_ENTRY_NULL};
    QyInputOptions input = {.notation = QY_NOTATION_ICCS, .more = entries};
    if (!qy_cli_parse_input(argc, argv, 1, "FILE|-",
                            _("Prints a line for each move, with tabs between: ply, move, verdict, "
                              "best move, the mover's winning chance in per cent, explanation."),
                            &input))
        return QY_EXIT_FAILED;
    const bool bad_nodes = nodes < 1 && nodes != G_MININT64;
    if (bad_nodes || (threads < 1 && threads != G_MININT)) {
        qy_cli_complain(_("%s takes a number from 1."), bad_nodes ? "--nodes" : "--threads");
        return QY_EXIT_FAILED;
    }

    int status = QY_EXIT_FAILED;
    g_autoptr(QyCollection) collection = qy_cli_open(argv[1], &input.load);
    g_autoptr(QyRecord) record =
        collection ? qy_cli_read(collection, MAX(input.game, 1), &status) : NULL;
    const QyReviewOptions options = {.nodes = (uint64_t)MAX(nodes, 0), .threads = MAX(threads, 0)};
    return record && review_record(record, &options, input.notation, output) ? status
                                                                             : QY_EXIT_FAILED;
}
