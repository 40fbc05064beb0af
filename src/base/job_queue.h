/* Slow jobs, such as durable writes, done in order on one worker thread. */
#ifndef QIYUAN_BASE_JOB_QUEUE_H
#define QIYUAN_BASE_JOB_QUEUE_H

typedef struct QyJobQueue QyJobQueue;
typedef void (*QyJobFunc)(void *data);

QyJobQueue *qy_job_queue_new(void);

/* Waits first. */
void qy_job_queue_free(QyJobQueue *jobs);

/* Work runs on the worker; done runs afterwards on the thread that made the queue. */
void qy_job_queue_add(QyJobQueue *jobs, QyJobFunc work, QyJobFunc done, void *data);

/* Returns when every done function has run, also those of jobs that they add. */
void qy_job_queue_wait(QyJobQueue *jobs);

#endif
