#include "mixer.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_mixer.h>
#include <glib.h>

#include "deck.h"
#include "synth.h"

enum {
    BUFFER_FRAMES = 1024,
    POLL_US = G_USEC_PER_SEC / 5,
    LINGER_US = 2 * G_USEC_PER_SEC, /* the device stays open this long after the last sound */
    STALE_US = 2 * G_USEC_PER_SEC,  /* a sound that has waited this long would only confuse */
    RETRY_US = 30 * G_USEC_PER_SEC  /* between attempts to find a device for game sounds */
};

typedef enum { EFFECT, LOAD, PAUSE, SEEK, VOLUME, SILENCE, WAKE, QUIT } Verb;

typedef struct {
    Verb verb;
    gint64 sent_at;
    guint number; /* a sound, a truth value or a serial number */
    double amount;
    char *path;
} Command;

/* What the sound thread owns. */
typedef struct {
    bool open;
    bool paused;
    bool silenced;
    gint64 close_at;
    gint64 retry_at;
    GBytes *samples[QY_SOUND_COUNT];
    Mix_Chunk *chunks[QY_SOUND_COUNT];
    char *path; /* the music wanted, which is loaded only while it is heard */
    Mix_Music *music;
    guint serial;
    double position;
    double volume;
} Mixer;

typedef struct {
    guint serial;
    QyDeckReport report;
    char *title;
} Delivery;

static GAsyncQueue *commands;

/* What the main thread owns. The serial number tells stale reports from current ones. */
static struct {
    GThread *thread;
    bool silenced;
    guint serial;
    QyDeckFunc report;
    void *data;
} client;

static void push(Command command)
{
    command.sent_at = g_get_monotonic_time();
    g_async_queue_push(commands, g_memdup2(&command, sizeof command));
}

static gboolean deliver(gpointer data)
{
    Delivery *delivery = data;
    delivery->report.title = delivery->title;
    if (delivery->serial == client.serial && client.report)
        client.report(&delivery->report, client.data);
    g_free(delivery->title);
    g_free(delivery);
    return G_SOURCE_REMOVE;
}

/* ---- On the sound thread ---- */

static void report(const Mixer *mixer, QyDeckStatus status)
{
    Delivery *delivery = g_new0(Delivery, 1);
    delivery->serial = mixer->serial;
    delivery->report = (QyDeckReport){.status = status, .position = mixer->position};
    if (mixer->music) {
        delivery->report.length = Mix_MusicDuration(mixer->music);
        delivery->title = g_strdup(Mix_GetMusicTitleTag(mixer->music));
    }
    g_idle_add_full(G_PRIORITY_DEFAULT, deliver, delivery, NULL);
}

static void wake(void)
{
    push((Command){.verb = WAKE});
}

static bool open_device(Mixer *mixer)
{
    if (mixer->open)
        return true;
    /* Left to itself SDL would swallow SIGINT and SIGTERM. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Qiyuan");
    mixer->open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudioDevice(QY_SAMPLE_RATE, AUDIO_S16SYS, QY_SAMPLE_CHANNELS,
                                      BUFFER_FRAMES, NULL, 0) == 0;
    if (mixer->open) {
        Mix_HookMusicFinished(wake);
    } else {
        SDL_Quit();
        mixer->retry_at = g_get_monotonic_time() + RETRY_US;
    }
    return mixer->open;
}

static void unload_music(Mixer *mixer)
{
    g_clear_pointer(&mixer->music, Mix_FreeMusic);
}

static void close_device(Mixer *mixer)
{
    if (!mixer->open)
        return;
    unload_music(mixer);
    for (int i = 0; i < QY_SOUND_COUNT; i++)
        g_clear_pointer(&mixer->chunks[i], Mix_FreeChunk);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    mixer->open = false;
}

static void play_effect(Mixer *mixer, guint sound, gint64 sent_at)
{
    if ((!mixer->open && sent_at < mixer->retry_at) || !open_device(mixer))
        return;
    mixer->close_at = g_get_monotonic_time() + LINGER_US;
    if (g_get_monotonic_time() - sent_at > STALE_US)
        return;
    if (!mixer->samples[sound])
        mixer->samples[sound] = qy_synthesise((QySound)sound);
    if (!mixer->chunks[sound]) {
        gsize size = 0;
        const void *samples = g_bytes_get_data(mixer->samples[sound], &size);
        mixer->chunks[sound] = Mix_QuickLoad_RAW((Uint8 *)samples, (Uint32)size);
    }
    Mix_PlayChannel(-1, mixer->chunks[sound], 0);
}

static void apply_volume(const Mixer *mixer)
{
    if (mixer->open)
        Mix_VolumeMusic((int)(mixer->volume * MIX_MAX_VOLUME + 0.5));
}

static QyDeckStatus load_music(Mixer *mixer)
{
    if (!g_file_test(mixer->path, G_FILE_TEST_IS_REGULAR))
        return QY_DECK_MISSING;
    if (!open_device(mixer))
        return QY_DECK_NO_DEVICE;
    mixer->music = Mix_LoadMUS(mixer->path);
    apply_volume(mixer);
    if (!mixer->music || Mix_MusicDuration(mixer->music) <= 0 ||
        Mix_FadeInMusicPos(mixer->music, 1, 0, mixer->position) != 0)
        return QY_DECK_UNPLAYABLE;
    return QY_DECK_PROGRESS;
}

/* Brings what is heard into line with what is wanted. */
static void tend_music(Mixer *mixer)
{
    bool wanted = mixer->path && !mixer->paused && !mixer->silenced;
    if (!wanted && !mixer->music)
        return;
    QyDeckStatus status = QY_DECK_PROGRESS;
    if (!mixer->music) {
        status = load_music(mixer);
    } else {
        bool playing = Mix_PlayingMusic();
        double position = Mix_GetMusicPosition(mixer->music);
        mixer->position = MAX(mixer->position, position);
        /* A file of nothing but a header would otherwise repeat at full speed. */
        if (!playing)
            status = mixer->position > 0 ? QY_DECK_ENDED : QY_DECK_UNPLAYABLE;
    }
    report(mixer, status);
    if (status != QY_DECK_PROGRESS)
        g_clear_pointer(&mixer->path, g_free);
    if (!wanted || !mixer->path)
        unload_music(mixer);
    mixer->close_at = g_get_monotonic_time() + LINGER_US;
}

static void obey(Mixer *mixer, Command *command)
{
    switch (command->verb) {
    case EFFECT:
        play_effect(mixer, command->number, command->sent_at);
        break;
    case LOAD:
        unload_music(mixer);
        g_free(mixer->path);
        mixer->path = command->path;
        mixer->serial = command->number;
        mixer->position = 0;
        mixer->paused = false;
        break;
    case PAUSE:
        mixer->paused = command->number;
        break;
    case SEEK:
        mixer->position = command->amount;
        if (mixer->music && Mix_SetMusicPosition(mixer->position) != 0)
            unload_music(mixer);
        break;
    case VOLUME:
        mixer->volume = command->amount;
        apply_volume(mixer);
        break;
    case SILENCE:
        mixer->silenced = command->number;
        if (mixer->silenced && mixer->open)
            Mix_HaltChannel(-1);
        break;
    case WAKE:
    case QUIT:
        break;
    }
}

static gpointer run(gpointer silenced)
{
    Mixer mixer = {.volume = 1, .silenced = silenced != NULL};
    for (;;) {
        g_autofree Command *command =
            mixer.open ? g_async_queue_timeout_pop(commands, POLL_US) : g_async_queue_pop(commands);
        if (command && command->verb == QUIT)
            break;
        if (command)
            obey(&mixer, command);
        if (g_async_queue_length(commands) > 0)
            continue;
        tend_music(&mixer);
        if (mixer.open && Mix_Playing(-1) == 0 && g_get_monotonic_time() > mixer.close_at)
            close_device(&mixer);
    }
    close_device(&mixer);
    for (int i = 0; i < QY_SOUND_COUNT; i++)
        g_clear_pointer(&mixer.samples[i], g_bytes_unref);
    g_free(mixer.path);
    return NULL;
}

/* ---- On the main thread ---- */

static void send_command(Command command)
{
    if (!client.thread) {
        commands = g_async_queue_new_full(g_free);
        client.thread = g_thread_new("sound", run, GINT_TO_POINTER(client.silenced));
    }
    push(command);
}

void qy_mixer_play(QySound sound)
{
    if (!client.silenced)
        send_command((Command){.verb = EFFECT, .number = sound});
}

void qy_mixer_set_silenced(bool silenced)
{
    client.silenced = silenced;
    if (client.thread)
        push((Command){.verb = SILENCE, .number = silenced});
}

void qy_mixer_shutdown(void)
{
    if (!client.thread)
        return;
    client.report = NULL;
    push((Command){.verb = QUIT});
    g_thread_join(g_steal_pointer(&client.thread));
    g_clear_pointer(&commands, g_async_queue_unref);
}

static void deck_play(const char *path, QyDeckFunc on_report, void *data)
{
    client.report = on_report;
    client.data = data;
    send_command((Command){.verb = LOAD, .number = ++client.serial, .path = g_strdup(path)});
}

static void deck_stop(void)
{
    if (client.thread)
        deck_play(NULL, NULL, NULL);
}

static void deck_set_paused(bool paused)
{
    send_command((Command){.verb = PAUSE, .number = paused});
}

static void deck_seek(double seconds)
{
    send_command((Command){.verb = SEEK, .amount = seconds});
}

static void deck_set_volume(double volume)
{
    send_command((Command){.verb = VOLUME, .amount = volume});
}

const QyDeck qy_mixer_deck = {deck_play, deck_stop, deck_set_paused, deck_seek, deck_set_volume};
