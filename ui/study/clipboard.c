/* Copying the game or the position as text that other programs read. */
#include <glib/gi18n.h>

#include "document/main_line.h"
#include "study/study.h"

enum { USUAL_SIZE = 15 };

static void copy(QyWindow *window, const QyRecord *record, QyFormat format, const char *message)
{
    g_autoptr(GBytes) bytes = qy_record_write(record, format, qy_window_get_notation(window), NULL);
    g_autofree char *text = g_strchomp(g_strdup(g_bytes_get_data(bytes, NULL)));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    qy_window_toast(window, message);
}

void qy_study_copy_game(QyWindow *window)
{
    g_autoptr(QyRecord) record =
        qy_document_snapshot(qy_match_document(qy_window_get_match(window)));
    copy(window, record, qy_format_native(qy_record_game(record)), _("Game copied"));
}

/* Xiangqi has FEN. A gomoku position travels as its moves, or in SGF if they do not say it all. */
void qy_study_copy_position(QyWindow *window)
{
    QyMatch *match = qy_window_get_match(window);
    const QyPosition *position = qy_match_view_position(match);
    g_autoptr(QyRecord) record = NULL;
    QyFormat format = QY_FORMAT_FEN;
    if (qy_match_game(match) == QY_XIANGQI) {
        char fen[QY_FEN_SIZE];
        g_autoptr(QyPosition) start = qy_position_new_fen(qy_xiangqi_fen(position, fen), NULL);
        record = qy_record_new(start);
    } else {
        record = qy_record_new(qy_record_start(qy_match_record(match)));
        QyNode node = QY_ROOT;
        for (int i = 0; i < qy_position_plies(position); i++)
            node = qy_record_append(record, node, qy_position_move_at(position, i));
        const bool plain = node != QY_ROOT && !qy_record_is_set_up(record) &&
                           qy_position_width(position) == USUAL_SIZE;
        format = plain ? QY_FORMAT_MOVES : QY_FORMAT_SGF;
    }
    copy(window, record, format, _("Position copied"));
}
