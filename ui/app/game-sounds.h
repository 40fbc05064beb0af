/* The sounds of a match. */
#ifndef QIYUAN_APP_GAME_SOUNDS_H
#define QIYUAN_APP_GAME_SOUNDS_H

#include "play/match.h"

/* Plays its moves, offers and result from now on. */
void qy_sound_match(QyMatch *match);

#endif
