/* The list of tracks, the order to play them in, and the file that remembers both. */
#ifndef QIYUAN_SOUND_PLAYLIST_H
#define QIYUAN_SOUND_PLAYLIST_H

#include "track.h"

typedef enum { QY_IN_ORDER, QY_REPEAT_ALL, QY_REPEAT_ONE, QY_SHUFFLE, QY_ORDER_COUNT } QyPlayOrder;

typedef struct {
    GListStore *tracks;
    QyTrack *current; /* one of the tracks, or NULL */
    QyPlayOrder order;
    double volume;
} QyPlaylist;

/* Starts from the file, if there is one. A file that cannot be read is kept aside, and the result
 * is an empty list and false. */
bool qy_playlist_load(QyPlaylist *playlist, const char *path);
bool qy_playlist_save(const QyPlaylist *playlist, const char *path, GError **error);

guint qy_playlist_length(const QyPlaylist *playlist);

/* Borrowed; NULL past the end. */
QyTrack *qy_playlist_at(const QyPlaylist *playlist, guint index);

/* The nearest track that has not failed, a step of 1 or -1 away. NULL if there is none. */
QyTrack *qy_playlist_neighbour(const QyPlaylist *playlist, int step, bool wrap);

/* Any track that has not failed, but each once before any comes again. NULL if there is none. */
QyTrack *qy_playlist_draw(const QyPlaylist *playlist);

#endif
