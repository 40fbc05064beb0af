/* Turns a game's SEARCH_SETTINGS into constants, or in its tuner into values that vary from game to
 * game. Each is a name, its value, and how far either way it is tried. A step has no reach: it is
 * on or off. */
#ifndef QIYUAN_CORE_TUNING_H
#define QIYUAN_CORE_TUNING_H

#define SETTING_NAME(name, value, reach) name,
#define SETTING_VALUE(name, value, reach) value,

typedef enum { SEARCH_SETTINGS(SETTING_NAME) SETTING_COUNT } Setting;

#ifdef QY_TUNING
extern _Thread_local const int *search_settings;
#else
static const int search_settings[SETTING_COUNT] = {SEARCH_SETTINGS(SETTING_VALUE)};
#endif

static inline int tuned(Setting setting)
{
    return search_settings[setting];
}

#endif
