#include "playlist.h"

#include <glib/gstdio.h>

#include "base/whole_file.h"
#include "storage/damaged.h"

#define GROUP "Music"
#define DEFAULT_VOLUME 0.6
enum { FORMAT_VERSION = 1 };

static const char *const order_names[QY_ORDER_COUNT] = {"in-order", "repeat-all", "repeat-one",
                                                        "shuffle"};

guint qy_playlist_length(const QyPlaylist *playlist)
{
    return g_list_model_get_n_items(G_LIST_MODEL(playlist->tracks));
}

QyTrack *qy_playlist_at(const QyPlaylist *playlist, guint index)
{
    QyTrack *track = g_list_model_get_item(G_LIST_MODEL(playlist->tracks), index);
    if (track)
        g_object_unref(track);
    return track;
}

static void load_tracks(QyPlaylist *playlist, GKeyFile *file)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group && qy_playlist_length(playlist) < QY_MAX_TRACKS; group++) {
        g_autofree char *uri = g_key_file_get_string(file, *group, "uri", NULL);
        g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
        if (!path)
            continue;
        g_autoptr(QyTrack) track = qy_track_new(path);
        g_autofree char *title = g_key_file_get_string(file, *group, "title", NULL);
        qy_track_learn(track, title, g_key_file_get_double(file, *group, "length", NULL));
        g_list_store_append(playlist->tracks, track);
        if (g_key_file_get_boolean(file, *group, "current", NULL))
            playlist->current = track;
    }
}

bool qy_playlist_load(QyPlaylist *playlist, const char *path)
{
    *playlist = (QyPlaylist){.tracks = g_list_store_new(QY_TYPE_TRACK), .volume = DEFAULT_VOLUME};
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL) ||
        g_key_file_get_integer(file, GROUP, "version", NULL) != FORMAT_VERSION) {
        g_free(qy_damaged_move_aside(path));
        return false;
    }
    g_autofree char *order = g_key_file_get_string(file, GROUP, "order", NULL);
    for (int i = 0; i < QY_ORDER_COUNT; i++)
        if (g_strcmp0(order, order_names[i]) == 0)
            playlist->order = (QyPlayOrder)i;
    g_autoptr(GError) error = NULL;
    double volume = g_key_file_get_double(file, GROUP, "volume", &error);
    if (!error && volume >= 0 && volume <= 1)
        playlist->volume = volume;
    load_tracks(playlist, file);
    return true;
}

bool qy_playlist_save(const QyPlaylist *playlist, const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, GROUP, "version", FORMAT_VERSION);
    g_key_file_set_string(file, GROUP, "order", order_names[playlist->order]);
    g_key_file_set_double(file, GROUP, "volume", playlist->volume);
    for (guint i = 0; i < qy_playlist_length(playlist); i++) {
        const QyTrack *track = qy_playlist_at(playlist, i);
        g_autofree char *group = g_strdup_printf("Track %u", i + 1);
        g_autofree char *uri = g_filename_to_uri(track->path, NULL, NULL);
        if (!uri)
            continue;
        g_key_file_set_string(file, group, "uri", uri);
        g_key_file_set_string(file, group, "title", track->title);
        g_key_file_set_double(file, group, "length", track->length);
        if (track == playlist->current)
            g_key_file_set_boolean(file, group, "current", TRUE);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(file, &size, NULL);
    return qy_write_whole_file(path, text, size, error);
}

QyTrack *qy_playlist_neighbour(const QyPlaylist *playlist, int step, bool wrap)
{
    int length = (int)qy_playlist_length(playlist);
    int index = step > 0 ? -1 : length;
    guint found = 0;
    if (playlist->current && g_list_store_find(playlist->tracks, playlist->current, &found))
        index = (int)found;
    for (int tried = 0; tried < length; tried++) {
        index += step;
        if (!wrap && (index < 0 || index >= length))
            break;
        index = (index + length) % length;
        QyTrack *track = qy_playlist_at(playlist, (guint)index);
        if (!track->failed)
            return track;
    }
    return NULL;
}

static QyTrack *draw_unheard(const QyPlaylist *playlist)
{
    QyTrack *choice = NULL;
    int candidates = 0;
    for (guint i = 0; i < qy_playlist_length(playlist); i++) {
        QyTrack *track = qy_playlist_at(playlist, i);
        if (!track->failed && !track->heard && track != playlist->current &&
            g_random_int_range(0, ++candidates) == 0)
            choice = track;
    }
    return choice;
}

QyTrack *qy_playlist_draw(const QyPlaylist *playlist)
{
    QyTrack *choice = draw_unheard(playlist);
    if (choice)
        return choice;
    for (guint i = 0; i < qy_playlist_length(playlist); i++)
        qy_playlist_at(playlist, i)->heard = false;
    choice = draw_unheard(playlist);
    return choice ? choice : qy_playlist_neighbour(playlist, 1, true);
}
