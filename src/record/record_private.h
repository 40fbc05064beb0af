/* The record's insides, shared by the files that implement it. */
#ifndef QIYUAN_RECORD_RECORD_PRIVATE_H
#define QIYUAN_RECORD_RECORD_PRIVATE_H

#include "record/record.h"

typedef struct {
    QyNode parent;
    QyNode child;
    QyNode next;
    QyNode previous; /* the first sibling's is the last, so that appending takes no walk */
    int32_t ply;
    QyMove move;
    bool detached;
} TreeNode;

/* What few nodes have, and is therefore kept beside the tree. */
typedef struct {
    char *comment;
    GArray *annotations; /* of QyField, or NULL */
} NodeNotes;

struct QyRecord {
    QyPosition *start;
    GArray *nodes;     /* of TreeNode, indexed by QyNode */
    GHashTable *notes; /* QyNode to NodeNotes */
    GArray *tags;      /* of QyField */
    QyOutcome result;
    uint64_t revision;
};

void qy_record_init_text(QyRecord *record);
void qy_record_copy_tags(QyRecord *record, const QyRecord *source);
void qy_record_copy_notes(QyRecord *record, QyNode node, const QyRecord *source, QyNode from);

#endif
