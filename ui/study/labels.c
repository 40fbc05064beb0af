/* Shows a record's labels on the board. */
#include "formats/labels.h"

#include "study/study.h"

static void update(QyWindow *window)
{
    QyMatch *match = qy_window_get_match(window);
    QyLabel labels[QY_MAX_LABELS];
    const int count =
        match != NULL && qy_match_is_study(match)
            ? qy_record_labels(qy_match_record(match), qy_match_view_node(match), labels)
            : 0;
    QyMark marks[QY_MAX_LABELS];
    for (int i = 0; i < count; i++) {
        marks[i] = (QyMark){.shape = QY_MARK_LABEL, .point = labels[i].point};
        g_strlcpy(marks[i].text, labels[i].text, sizeof marks[i].text);
    }
    qy_board_set_marks(qy_window_get_board(window), "captions", marks, count);
}

void qy_study_show_labels(QyWindow *window)
{
    qy_study_observe(window, G_CALLBACK(update), window);
}
