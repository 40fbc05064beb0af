/* The choice of the engine that analyses each game. */
#ifndef QIYUAN_OPPONENTS_ANALYSTS_H
#define QIYUAN_OPPONENTS_ANALYSTS_H

#include <adwaita.h>

AdwPreferencesGroup *qy_analysts_new(void);

#endif
