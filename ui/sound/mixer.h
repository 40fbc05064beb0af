/* The sound thread. It alone talks to SDL, and holds the device only while there is sound. */
#ifndef QIYUAN_SOUND_MIXER_H
#define QIYUAN_SOUND_MIXER_H

#include "sound.h"

void qy_mixer_play(QySound sound);
void qy_mixer_set_silenced(bool silenced);
void qy_mixer_shutdown(void);

#endif
