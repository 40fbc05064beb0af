/* A deck plays one music file at a time. There are two: the mixer's, and the system's decoders. */
#ifndef QIYUAN_SOUND_DECK_H
#define QIYUAN_SOUND_DECK_H

#include <stdbool.h>

typedef enum {
    QY_DECK_PROGRESS,
    QY_DECK_ENDED,
    QY_DECK_MISSING,
    QY_DECK_UNPLAYABLE,
    QY_DECK_NO_DEVICE
} QyDeckStatus;

typedef struct {
    QyDeckStatus status;
    double position; /* seconds */
    double length;
    const char *title; /* from the file's tags, in any encoding; may be NULL */
} QyDeckReport;

/* Runs on the main thread, never inside a call to the deck, and only for the file loaded last. */
typedef void (*QyDeckFunc)(const QyDeckReport *report, void *data);

typedef struct {
    void (*play)(const char *path, QyDeckFunc report, void *data);
    void (*stop)(void);
    void (*set_paused)(bool paused);
    void (*seek)(double seconds);
    void (*set_volume)(double volume); /* from 0 to 1 */
} QyDeck;

extern const QyDeck qy_mixer_deck;
extern const QyDeck qy_system_deck;

void qy_system_deck_set_silenced(bool silenced);

#endif
