/* A music file in the playlist, and finding such files. */
#ifndef QIYUAN_SOUND_TRACK_H
#define QIYUAN_SOUND_TRACK_H

#include <gio/gio.h>
#include <stdbool.h>

enum { QY_MAX_TRACKS = 5000 };

/* Emits "changed" when its title or length has been learnt, or it has failed or recovered. */
#define QY_TYPE_TRACK (qy_track_get_type())
G_DECLARE_FINAL_TYPE(QyTrack, qy_track, QY, TRACK, GObject)

struct _QyTrack {
    GObject parent;
    char *path;
    char *title;   /* UTF-8: the file's tag, or else its name */
    double length; /* seconds; 0 until it has been played */
    bool failed;
    bool heard; /* in this round of the shuffle */
};

QyTrack *qy_track_new(const char *path);

/* The title may be NULL, and is ignored if it is garbled. */
void qy_track_learn(QyTrack *track, const char *title, double length);
void qy_track_set_failed(QyTrack *track, bool failed);

/* Each with its dot; ends with NULL. */
extern const char *const qy_music_extensions[];

/* True for WMA and WMV. */
bool qy_track_needs_system_decoder(const QyTrack *track);

/* The paths that are not folders, and the music in and below those that are, sorted by name.
 * Stops just past QY_MAX_TRACKS. It reads the disk, so keep it off the main thread. */
GPtrArray *qy_find_music(const char *const *paths);

#endif
