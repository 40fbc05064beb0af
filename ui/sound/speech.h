/* Speaks with the system's own voices. Without a speech service nothing happens. */
#ifndef QIYUAN_SOUND_SPEECH_H
#define QIYUAN_SOUND_SPEECH_H

#include <stdbool.h>

/* Breaks off what is being said. The text is UTF-8; the language is a tag such as "zh". */
void qy_speech_say(const char *text, const char *language);

void qy_speech_set_silenced(bool silenced);
void qy_speech_shutdown(void);

#endif
