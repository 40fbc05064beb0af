/* The engine with g_autoptr support, which it cannot declare itself. */
#ifndef QIYUAN_BASE_AUTOPTR_H
#define QIYUAN_BASE_AUTOPTR_H

#include <glib.h>

#include "engine.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyPosition, qy_position_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QySearcher, qy_searcher_free)

#endif
