/* The program: its command line, style and windows. */
#ifndef QIYUAN_APP_APPLICATION_H
#define QIYUAN_APP_APPLICATION_H

#define QY_APPLICATION_ID "io.github.qiyuan.Qiyuan"

/* Returns the exit status. */
int qy_application_run(char **argv);

#endif
