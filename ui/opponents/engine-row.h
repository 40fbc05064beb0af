/* One engine, which unfolds to its name and options. Changes are stored at once.
 *
 * Signal:
 *   "removed" ()   the user has removed the engine */
#ifndef QIYUAN_OPPONENTS_ENGINE_ROW_H
#define QIYUAN_OPPONENTS_ENGINE_ROW_H

#include <adwaita.h>

#include "play/engines.h"

GtkWidget *qy_engine_row_new(const QyEngineConfig *engine);

#endif
