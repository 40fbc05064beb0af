/* Chooses the language and finds its catalogue. */
#ifndef QIYUAN_BASE_I18N_H
#define QIYUAN_BASE_I18N_H

/* Call first in main(), before any thread starts. The language is "en", "zh_CN" or "zh_TW"; NULL or
 * "" follows the system. Messages come in UTF-8 and numbers keep their point in every locale. */
void qy_i18n_init(const char *language);

/* The language in use: one of the three above. */
const char *qy_i18n_language(void);

/* The folder that holds the running program. Free it with g_free(). */
char *qy_program_folder(void);

#endif
