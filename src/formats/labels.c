#include "formats/labels.h"

#include <string.h>

#include "formats/sgf.h"

static bool fill(QyLabel *label, QyPoint point, const char *text, int size)
{
    if (point.x < 0 || point.x >= size || point.y < 0 || point.y >= size)
        return false;
    if (strstr(text, "\uFFFD") != NULL) /* spoilt by some earlier conversion */
        return false;
    label->point = point;
    g_utf8_strncpy(label->text, text, QY_LABEL_CHARACTERS);
    return *g_strstrip(g_strdelimit(label->text, "\r\n\t", ' ')) != '\0';
}

int qy_record_labels(const QyRecord *record, QyNode node, QyLabel labels[QY_MAX_LABELS])
{
    if (qy_record_game(record) != QY_GOMOKU)
        return 0;
    const int size = qy_position_width(qy_record_start(record));
    const char *placed = qy_record_annotation(record, node, "LB");
    g_auto(GStrv) values = g_strsplit(placed != NULL ? placed : "", QY_SGF_SEPARATOR, 0);
    int count = 0;
    for (char **value = values; *value != NULL && count < QY_MAX_LABELS; value++) {
        const char *text = *value;
        if (strlen(text) > 3 && text[2] == ':')
            count += fill(&labels[count], (QyPoint){text[0] - 'a', size - 1 - (text[1] - 'a')},
                          text + 3, size);
    }
    for (QyNode child = qy_record_child(record, node); child != QY_NO_NODE && count < QY_MAX_LABELS;
         child = qy_record_next_sibling(record, child)) {
        const char *text = qy_record_annotation(record, child, QY_MOVE_LABEL);
        if (text != NULL)
            count += fill(&labels[count], qy_move_to(QY_GOMOKU, qy_record_move(record, child)),
                          text, size);
    }
    return count;
}
