/* Slow jobs, such as durable writes, done in order on one worker thread. */
#ifndef QIYUAN_BASE_CHORES_H
#define QIYUAN_BASE_CHORES_H

typedef struct QyChores QyChores;
typedef void (*QyChoreFunc)(void *data);

QyChores *qy_chores_new(void);

/* Waits first. */
void qy_chores_free(QyChores *chores);

/* Work runs on the worker; done runs afterwards on the thread that made the queue. */
void qy_chores_add(QyChores *chores, QyChoreFunc work, QyChoreFunc done, void *data);

/* Returns when every done function has run, also those of chores that they add. */
void qy_chores_wait(QyChores *chores);

#endif
