/* The letters and words that SGF and RenLib put on points, which their comments refer to. */
#ifndef QIYUAN_FORMATS_LABELS_H
#define QIYUAN_FORMATS_LABELS_H

#include "record/record.h"

/* The annotation that labels a move's point in the position before it, as RenLib has it. */
#define QY_MOVE_LABEL "label"

enum { QY_MAX_LABELS = 225, QY_LABEL_CHARACTERS = 3, QY_LABEL_SIZE = 4 * QY_LABEL_CHARACTERS + 1 };

typedef struct {
    QyPoint point;
    char text[QY_LABEL_SIZE]; /* as much as fits on a stone */
} QyLabel;

/* Those of the position after a node. Returns how many. */
int qy_record_labels(const QyRecord *record, QyNode node, QyLabel labels[QY_MAX_LABELS]);

#endif
