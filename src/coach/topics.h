/* What a player should work on, by the faults of a reviewed game. */
#ifndef QIYUAN_COACH_TOPICS_H
#define QIYUAN_COACH_TOPICS_H

#include "record/record.h"

enum { QY_MAX_TOPICS = 3 };

typedef struct {
    const char *motif;    /* of the costliest such move, as qy_claim_motif() gives it */
    const char *sentence; /* translated */
    const char *lesson;   /* the id of the one that teaches it */
    QyNode example;       /* that move */
    int moves;            /* how many there were */
} QyTopic;

/* From the side's stored judgements up to the node, the costliest first. Returns how many. */
int qy_review_topics(const QyRecord *record, QyNode end, QySide side,
                     QyTopic topics[QY_MAX_TOPICS]);

#endif
