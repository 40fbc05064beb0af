#include "music.h"

#include <glib/gi18n.h>

#include "deck.h"

enum { SAVE_DELAY_MS = 500, MAX_HISTORY = 100 };

struct _QyMusic {
    GObject parent;
    char *path;
    QyPlaylist playlist;
    GPtrArray *history; /* of tracks, for going back in a shuffle */
    const QyDeck *deck; /* NULL while stopped */
    QyMusicState state;
    double position;
    guint save_timer;
    guint damage_notice;
};

G_DEFINE_FINAL_TYPE(QyMusic, qy_music, G_TYPE_OBJECT)

enum { CHANGED, PROGRESS, PROBLEM, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

G_GNUC_PRINTF(2, 3) static void complain(QyMusic *music, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(music, signals[PROBLEM], 0, text);
}

static void save(gpointer data)
{
    QyMusic *music = data;
    music->save_timer = 0;
    g_autoptr(GError) error = NULL;
    if (!qy_playlist_save(&music->playlist, music->path, &error))
        complain(music, _("The playlist could not be saved: %s"), error->message);
}

static void changed(QyMusic *music)
{
    if (!music->save_timer)
        music->save_timer = g_timeout_add_once(SAVE_DELAY_MS, save, music);
    g_signal_emit(music, signals[CHANGED], 0);
    g_signal_emit(music, signals[PROGRESS], 0);
}

static void release_deck(QyMusic *music)
{
    if (music->deck)
        music->deck->stop();
    music->deck = NULL;
    music->position = 0;
    music->state = QY_MUSIC_STOPPED;
}

void qy_music_stop(QyMusic *music)
{
    release_deck(music);
    changed(music);
}

/* Loudness follows the slider more evenly on a square law. */
static void apply_volume(const QyMusic *music)
{
    if (music->deck)
        music->deck->set_volume(music->playlist.volume * music->playlist.volume);
}

static void on_report(const QyDeckReport *report, void *data);

/* With no track, stops. */
static void start(QyMusic *music, QyTrack *track)
{
    release_deck(music);
    if (track) {
        track->heard = true;
        music->playlist.current = track;
        music->state = QY_MUSIC_PLAYING;
        music->deck = qy_track_needs_system_decoder(track) ? &qy_system_deck : &qy_mixer_deck;
        apply_volume(music);
        music->deck->play(track->path, on_report, music);
    }
    changed(music);
}

static void advance(QyMusic *music, bool wrap)
{
    QyPlaylist *playlist = &music->playlist;
    if (playlist->order != QY_SHUFFLE) {
        start(music, qy_playlist_neighbour(playlist, 1, wrap || playlist->order != QY_IN_ORDER));
        return;
    }
    if (music->history->len == MAX_HISTORY)
        g_ptr_array_remove_index(music->history, 0);
    if (playlist->current && !playlist->current->failed)
        g_ptr_array_add(music->history, playlist->current);
    start(music, qy_playlist_draw(playlist));
}

static void skip_failed(QyMusic *music, bool missing)
{
    g_autofree char *name = g_filename_display_basename(music->playlist.current->path);
    qy_track_set_failed(music->playlist.current, true);
    if (missing)
        complain(music, _("“%s” is missing and was skipped"), name);
    else
        complain(music, _("“%s” cannot be played and was skipped"), name);
    advance(music, false);
}

static void on_report(const QyDeckReport *report, void *data)
{
    QyMusic *music = data;
    QyPlaylist *playlist = &music->playlist;
    switch (report->status) {
    case QY_DECK_PROGRESS:
        qy_track_set_failed(playlist->current, false);
        qy_track_learn(playlist->current, report->title, report->length);
        music->position = report->position;
        g_signal_emit(music, signals[PROGRESS], 0);
        break;
    case QY_DECK_ENDED:
        if (playlist->order == QY_REPEAT_ONE)
            start(music, playlist->current);
        else
            advance(music, false);
        break;
    case QY_DECK_MISSING:
    case QY_DECK_UNPLAYABLE:
        skip_failed(music, report->status == QY_DECK_MISSING);
        break;
    case QY_DECK_NO_DEVICE:
        complain(music, "%s", _("There is no sound device to play music on"));
        qy_music_stop(music);
        break;
    }
}

void qy_music_play_at(QyMusic *music, guint index)
{
    /* The drive that they are on may have come back. */
    for (guint i = 0; i < qy_playlist_length(&music->playlist); i++)
        qy_track_set_failed(qy_playlist_at(&music->playlist, i), false);
    start(music, qy_playlist_at(&music->playlist, index));
}

static void set_paused(QyMusic *music, bool paused)
{
    music->deck->set_paused(paused);
    music->state = paused ? QY_MUSIC_PAUSED : QY_MUSIC_PLAYING;
    changed(music);
}

void qy_music_play(QyMusic *music)
{
    guint index = 0;
    if (music->deck)
        set_paused(music, false);
    else if (music->playlist.current &&
             g_list_store_find(music->playlist.tracks, music->playlist.current, &index))
        qy_music_play_at(music, index);
    else
        qy_music_play_at(music, 0);
}

void qy_music_pause(QyMusic *music)
{
    if (music->deck)
        set_paused(music, true);
}

void qy_music_next(QyMusic *music)
{
    advance(music, true);
}

void qy_music_previous(QyMusic *music)
{
    if (music->playlist.order == QY_SHUFFLE && music->history->len > 0)
        start(music, g_ptr_array_steal_index(music->history, music->history->len - 1));
    else
        start(music, qy_playlist_neighbour(&music->playlist, -1, true));
}

void qy_music_seek(QyMusic *music, double seconds)
{
    if (!music->deck)
        return;
    /* Some decoders refuse to seek to the very end. */
    double last = MAX(0, music->playlist.current->length - 0.1);
    music->position = CLAMP(seconds, 0, last);
    music->deck->seek(music->position);
    g_signal_emit(music, signals[PROGRESS], 0);
}

void qy_music_set_volume(QyMusic *music, double volume)
{
    music->playlist.volume = CLAMP(volume, 0, 1);
    apply_volume(music);
    changed(music);
}

void qy_music_set_order(QyMusic *music, QyPlayOrder order)
{
    music->playlist.order = order;
    changed(music);
}

static void find_music(GTask *task, G_GNUC_UNUSED gpointer music, gpointer paths,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    g_task_return_pointer(task, qy_find_music(paths), (GDestroyNotify)g_ptr_array_unref);
}

static void on_found(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
    QyMusic *music = QY_MUSIC(source);
    g_autoptr(GPtrArray) paths = g_task_propagate_pointer(G_TASK(result), NULL);
    g_autoptr(GPtrArray) tracks = g_ptr_array_new_with_free_func(g_object_unref);
    guint length = qy_playlist_length(&music->playlist);
    for (guint i = 0; i < paths->len && length + i < QY_MAX_TRACKS; i++)
        g_ptr_array_add(tracks, qy_track_new(paths->pdata[i]));
    g_list_store_splice(music->playlist.tracks, length, 0, tracks->pdata, tracks->len);
    if (paths->len == 0)
        complain(music, "%s", _("No music was found there"));
    else if (tracks->len < paths->len)
        complain(music, _("The playlist is full: it holds %d tracks"), QY_MAX_TRACKS);
    changed(music);
}

void qy_music_add(QyMusic *music, const char *const *paths)
{
    g_autoptr(GTask) task = g_task_new(music, NULL, on_found, NULL);
    g_task_set_task_data(task, g_strdupv((char **)paths), (GDestroyNotify)g_strfreev);
    g_task_run_in_thread(task, find_music);
}

void qy_music_remove(QyMusic *music, guint index)
{
    QyPlaylist *playlist = &music->playlist;
    QyTrack *track = qy_playlist_at(playlist, index);
    if (!track)
        return;
    bool was_playing = track == playlist->current && music->state == QY_MUSIC_PLAYING;
    if (track == playlist->current) {
        release_deck(music);
        playlist->current = qy_playlist_at(playlist, index + 1);
    }
    g_ptr_array_set_size(music->history, 0);
    g_list_store_remove(playlist->tracks, index);
    if (was_playing)
        start(music, playlist->current);
    else
        changed(music);
}

void qy_music_clear(QyMusic *music)
{
    release_deck(music);
    music->playlist.current = NULL;
    g_ptr_array_set_size(music->history, 0);
    g_list_store_remove_all(music->playlist.tracks);
    changed(music);
}

void qy_music_move(QyMusic *music, guint from, guint to)
{
    guint length = qy_playlist_length(&music->playlist);
    if (from >= length || to >= length || from == to)
        return;
    g_autoptr(QyTrack) track = g_object_ref(qy_playlist_at(&music->playlist, from));
    g_list_store_remove(music->playlist.tracks, from);
    g_list_store_insert(music->playlist.tracks, to, track);
    changed(music);
}

const QyPlaylist *qy_music_playlist(QyMusic *music)
{
    return &music->playlist;
}

QyMusicState qy_music_state(QyMusic *music)
{
    return music->state;
}

double qy_music_position(QyMusic *music)
{
    return music->position;
}

static void tell_of_damage(gpointer data)
{
    QyMusic *music = data;
    music->damage_notice = 0;
    complain(music, "%s", _("The playlist could not be read and was set aside"));
}

QyMusic *qy_music_new(const char *path)
{
    QyMusic *music = g_object_new(QY_TYPE_MUSIC, NULL);
    music->path = g_strdup(path);
    if (!qy_playlist_load(&music->playlist, path))
        music->damage_notice = g_idle_add_once(tell_of_damage, music);
    return music;
}

static void qy_music_finalize(GObject *object)
{
    QyMusic *music = QY_MUSIC(object);
    release_deck(music);
    if (music->save_timer)
        qy_playlist_save(&music->playlist, music->path, NULL);
    g_clear_handle_id(&music->save_timer, g_source_remove);
    g_clear_handle_id(&music->damage_notice, g_source_remove);
    g_ptr_array_unref(music->history);
    g_object_unref(music->playlist.tracks);
    g_free(music->path);
    G_OBJECT_CLASS(qy_music_parent_class)->finalize(object);
}

static void qy_music_class_init(QyMusicClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qy_music_finalize;
    signals[CHANGED] = g_signal_new("changed", QY_TYPE_MUSIC, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[PROGRESS] = g_signal_new("progress", QY_TYPE_MUSIC, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
    signals[PROBLEM] = g_signal_new("problem", QY_TYPE_MUSIC, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void qy_music_init(QyMusic *music)
{
    music->history = g_ptr_array_new();
}
