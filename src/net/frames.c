#include "net/frames.h"

enum { LENGTH_SIZE = sizeof(guint32) };

void qy_frame_append(GByteArray *bytes, const QyMessage *message)
{
    const guint start = bytes->len;
    g_byte_array_set_size(bytes, start + LENGTH_SIZE);
    qy_message_append(bytes, message);
    const guint32 length = GUINT32_TO_BE(bytes->len - start - LENGTH_SIZE);
    memcpy(bytes->data + start, &length, LENGTH_SIZE);
}

static bool fail(QyFrames *frames, QyBye fault)
{
    frames->fault = fault;
    return false;
}

static bool read_greeting(QyFrames *frames)
{
    if (frames->bytes->len < QY_GREETING_SIZE)
        return false;
    frames->version = qy_greeting_version(frames->bytes->data);
    if (frames->version != QY_NET_VERSION)
        return fail(frames, frames->version < 0 ? QY_BYE_MALFORMED : QY_BYE_VERSION);
    g_byte_array_remove_range(frames->bytes, 0, QY_GREETING_SIZE);
    return true;
}

bool qy_frames_next(QyFrames *frames, QyMessage *message)
{
    GByteArray *bytes = frames->bytes;
    if (frames->fault != QY_BYE_LOST || (frames->version == 0 && !read_greeting(frames)) ||
        bytes->len < LENGTH_SIZE)
        return false;
    guint32 length = 0;
    memcpy(&length, bytes->data, LENGTH_SIZE);
    length = GUINT32_FROM_BE(length);
    if (length > frames->limit)
        return fail(frames, QY_BYE_OVERSIZED);
    if (bytes->len - LENGTH_SIZE < length)
        return false;
    if (!qy_message_decode(message, bytes->data + LENGTH_SIZE, length))
        return fail(frames, QY_BYE_MALFORMED);
    g_byte_array_remove_range(bytes, 0, LENGTH_SIZE + length);
    return true;
}
