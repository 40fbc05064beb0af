/* Comparing records. The order of tags and of annotations does not count. */
#ifndef QIYUAN_RECORD_COMPARE_H
#define QIYUAN_RECORD_COMPARE_H

#include "record/record.h"

/* The same start, and the same tree of moves in the same order. */
bool qy_record_same_moves(const QyRecord *one, const QyRecord *other);

/* The same, and the same comments. */
bool qy_record_same_comments(const QyRecord *one, const QyRecord *other);

bool qy_record_same_annotations(const QyRecord *one, QyNode node, const QyRecord *other,
                                QyNode other_node);

/* The comment and the annotations. */
bool qy_record_same_notes(const QyRecord *one, QyNode node, const QyRecord *other,
                          QyNode other_node);

bool qy_record_equal(const QyRecord *one, const QyRecord *other);

/* Whether all that is in the part is also in the whole. An annotation may have a newer value. */
bool qy_record_contains(const QyRecord *whole, const QyRecord *part);

#endif
