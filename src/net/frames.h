/* A stream of messages: a greeting, then each message behind its length. */
#ifndef QIYUAN_NET_FRAMES_H
#define QIYUAN_NET_FRAMES_H

#include "net/message.h"

typedef struct {
    GByteArray *bytes; /* what has arrived and is not yet read */
    size_t limit;      /* of one message */
    int version;       /* the other side's; 0 before its greeting */
    QyBye fault;       /* QY_BYE_LOST while there is none */
} QyFrames;

void qy_frame_append(GByteArray *bytes, const QyMessage *message);

/* False if no whole message is left, or if the stream is at fault. */
bool qy_frames_next(QyFrames *frames, QyMessage *message);

#endif
