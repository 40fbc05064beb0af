#include "net/phrases.h"

#include <glib/gi18n.h>

const QyPhrase qy_phrases[] = {
    {"hello", N_("Hello! Let’s have a good game.")},
    {"good-move", N_("Nice move!")},
    {"thinking", N_("Let me think.")},
    {"your-turn", N_("Your move, my friend.")},
    {"oops", N_("Oops, I didn’t see that.")},
    {"wait", N_("I’ll be right back.")},
    {"thanks", N_("Thank you!")},
    {"well-played", N_("Well played!")},
    {"again", N_("One more game?")},
    {"goodbye", N_("I have to go. See you next time!")},
    {NULL, NULL},
};

const QyPhrase *qy_phrase_find(const char *id)
{
    for (const QyPhrase *phrase = qy_phrases; phrase->id; phrase++)
        if (g_str_equal(phrase->id, id))
            return phrase;
    return NULL;
}

const char *qy_phrase_text(const QyPhrase *phrase)
{
    return _(phrase->english);
}
