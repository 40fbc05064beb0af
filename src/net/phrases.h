/* Preset chat phrases. They travel as ids, so that each reader has them in their own language. */
#ifndef QIYUAN_NET_PHRASES_H
#define QIYUAN_NET_PHRASES_H

typedef struct {
    const char *id;
    const char *english;
} QyPhrase;

/* Ends with a NULL id. */
extern const QyPhrase qy_phrases[];

/* NULL for an id that this version does not know. */
const QyPhrase *qy_phrase_find(const char *id);

/* In the user's language. */
const char *qy_phrase_text(const QyPhrase *phrase);

#endif
