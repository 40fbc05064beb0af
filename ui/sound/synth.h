/* The game sounds, computed from a few decaying resonances each. */
#ifndef QIYUAN_SOUND_SYNTH_H
#define QIYUAN_SOUND_SYNTH_H

#include <glib.h>

#include "sound.h"

enum { QY_SAMPLE_RATE = 44100, QY_SAMPLE_CHANNELS = 2 };

/* Interleaved 16-bit samples in the machine's byte order. */
GBytes *qy_synthesise(QySound sound);

#endif
