/* Chooses how GTK draws. */
#ifndef QIYUAN_APP_RENDERER_H
#define QIYUAN_APP_RENDERER_H

/* Call it before GTK or any thread starts. The user's own GSK_RENDERER is respected. */
void qy_choose_renderer(void);

#endif
