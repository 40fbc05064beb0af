/* Plays what SDL_mixer cannot, where GTK has a media back end that can. */
#include <gtk/gtk.h>

#include "deck.h"

enum { POLL_MS = 200 };

static struct {
    GtkMediaStream *stream;
    bool missing;
    bool paused;
    bool silenced;
    double volume;
    guint poll;
    QyDeckFunc report;
    void *data;
} deck;

static gboolean poll_stream(G_GNUC_UNUSED gpointer data)
{
    QyDeckReport report = {.status = QY_DECK_PROGRESS};
    GtkMediaStream *stream = deck.stream;
    if (deck.missing) {
        report.status = QY_DECK_MISSING;
    } else if (!stream || gtk_media_stream_get_error(stream)) {
        report.status = QY_DECK_UNPLAYABLE;
    } else {
        report.position = (double)gtk_media_stream_get_timestamp(stream) / G_USEC_PER_SEC;
        report.length = (double)gtk_media_stream_get_duration(stream) / G_USEC_PER_SEC;
        if (gtk_media_stream_get_ended(stream))
            report.status = QY_DECK_ENDED;
    }
    deck.report(&report, deck.data);
    return G_SOURCE_CONTINUE;
}

static void apply_state(void)
{
    bool wanted = deck.report && !deck.paused && !deck.silenced;
    if (deck.stream) {
        gtk_media_stream_set_volume(deck.stream, deck.volume);
        gtk_media_stream_set_playing(deck.stream, wanted);
    }
    if (!wanted)
        g_clear_handle_id(&deck.poll, g_source_remove);
    else if (!deck.poll)
        deck.poll = g_timeout_add(POLL_MS, poll_stream, NULL);
}

static void stop(void)
{
    deck.report = NULL;
    apply_state();
    g_clear_object(&deck.stream);
}

static void play(const char *path, QyDeckFunc report, void *data)
{
    stop();
    deck.report = report;
    deck.data = data;
    deck.paused = false;
    deck.missing = !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (!deck.missing && gtk_is_initialized())
        deck.stream = gtk_media_file_new_for_filename(path);
    apply_state();
}

static void set_paused(bool paused)
{
    deck.paused = paused;
    apply_state();
}

static void seek(double seconds)
{
    if (deck.stream)
        gtk_media_stream_seek(deck.stream, (gint64)(seconds * G_USEC_PER_SEC));
}

static void set_volume(double volume)
{
    deck.volume = volume;
    apply_state();
}

void qy_system_deck_set_silenced(bool silenced)
{
    deck.silenced = silenced;
    apply_state();
}

const QyDeck qy_system_deck = {play, stop, set_paused, seek, set_volume};
