/* Game sounds. Call these on the main thread; none of them blocks, and none needs setting up.
 * Without a sound device they are silent. */
#ifndef QIYUAN_SOUND_SOUND_H
#define QIYUAN_SOUND_SOUND_H

#include <stdbool.h>

typedef enum {
    QY_SOUND_PICK, /* a piece is lifted */
    QY_SOUND_MOVE, /* a wooden piece is put down */
    QY_SOUND_STONE,
    QY_SOUND_CAPTURE,
    QY_SOUND_CHECK,
    QY_SOUND_REFUSED,
    QY_SOUND_START,
    QY_SOUND_WIN,
    QY_SOUND_LOSS,
    QY_SOUND_DRAW,
    QY_SOUND_NOTICE, /* an offer or a message has come */
    QY_SOUND_TICK,   /* time is running out */
    QY_SOUND_COUNT
} QySound;

void qy_sound_play(QySound sound);

/* Mutes the game sounds, but neither music nor speech. */
void qy_sound_set_muted(bool muted);

/* Silences everything: sounds, speech and music. Afterwards the music goes on where it was. */
void qy_sound_set_silenced(bool silenced);

/* Closes the device and ends the sound thread. Call it once, when the program ends. */
void qy_sound_shutdown(void);

#endif
