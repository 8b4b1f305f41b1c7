// The system's threads and locks.
#ifndef MLIRC_SUPPORT_THREADS_H
#define MLIRC_SUPPORT_THREADS_H

#include <stdbool.h>

#ifdef _WIN32
typedef void *system_mutex; // an SRWLOCK
typedef void *system_thread;
#else
#include <pthread.h>
typedef pthread_mutex_t system_mutex;
typedef pthread_t system_thread;
#endif

void mc_mutex_init(system_mutex *mutex);
void mc_mutex_destroy(system_mutex *mutex);
void mc_mutex_lock(system_mutex *mutex);
void mc_mutex_unlock(system_mutex *mutex);

typedef struct thread {
  void (*run)(void *user);
  void *user;
  system_thread handle;
} thread;

// False if the system has no thread to give.
bool mc_thread_start(thread *self);
void mc_thread_join(thread *self);

// Lets another thread have the processor, while this one waits for it.
void mc_thread_yield(void);

// The processors that this process may run on. At least 1.
unsigned mc_processor_count(void);

#endif
