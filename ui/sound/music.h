/* The music player, without its panel. A program has one at a time. */
#ifndef QIYUAN_SOUND_MUSIC_H
#define QIYUAN_SOUND_MUSIC_H

#include "playlist.h"

typedef enum { QY_MUSIC_STOPPED, QY_MUSIC_PLAYING, QY_MUSIC_PAUSED } QyMusicState;

/* Signals: "changed" for the state, track, order and volume; "progress" as the position moves;
 * "problem" (const char *) with a sentence for the user. */
#define QY_TYPE_MUSIC (qy_music_get_type())
G_DECLARE_FINAL_TYPE(QyMusic, qy_music, QY, MUSIC, GObject)

/* Remembers its playlist in the given file. */
QyMusic *qy_music_new(const char *path);

const QyPlaylist *qy_music_playlist(QyMusic *music);
QyMusicState qy_music_state(QyMusic *music);
double qy_music_position(QyMusic *music);

/* Files and folders. Returns at once; the tracks are appended when they have been found. */
void qy_music_add(QyMusic *music, const char *const *paths);
void qy_music_remove(QyMusic *music, guint index);
void qy_music_clear(QyMusic *music);
void qy_music_move(QyMusic *music, guint from, guint to);

void qy_music_play(QyMusic *music);
void qy_music_play_at(QyMusic *music, guint index);
void qy_music_pause(QyMusic *music);
void qy_music_stop(QyMusic *music);
void qy_music_next(QyMusic *music);
void qy_music_previous(QyMusic *music);
void qy_music_seek(QyMusic *music, double seconds);
void qy_music_set_volume(QyMusic *music, double volume);
void qy_music_set_order(QyMusic *music, QyPlayOrder order);

#endif
