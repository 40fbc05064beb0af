#include "sound.h"

#include <glib.h>

#include "deck.h"
#include "mixer.h"
#include "speech.h"

static bool effects_muted;

void qy_sound_play(QySound sound)
{
    g_return_if_fail(sound < QY_SOUND_COUNT);
    if (!effects_muted)
        qy_mixer_play(sound);
}

void qy_sound_set_muted(bool muted)
{
    effects_muted = muted;
}

void qy_sound_set_silenced(bool silenced)
{
    qy_mixer_set_silenced(silenced);
    qy_system_deck_set_silenced(silenced);
    qy_speech_set_silenced(silenced);
}

void qy_sound_shutdown(void)
{
    qy_system_deck.stop();
    qy_mixer_shutdown();
    qy_speech_shutdown();
}
