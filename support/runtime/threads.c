// For sched_getaffinity.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "runtime/threads.h"

// What a main thread has on Linux, and more than input at the limits needs.
enum { STACK_SIZE = 8 << 20 };

#ifdef _WIN32

#include <windows.h>

void mc_mutex_init(system_mutex *mutex) { InitializeSRWLock((PSRWLOCK)mutex); }
void mc_mutex_destroy(system_mutex *mutex) { (void)mutex; }
void mc_mutex_lock(system_mutex *mutex) { AcquireSRWLockExclusive((PSRWLOCK)mutex); }
void mc_mutex_unlock(system_mutex *mutex) { ReleaseSRWLockExclusive((PSRWLOCK)mutex); }

static DWORD WINAPI run_thread(void *user) {
  const thread *self = user;
  self->run(self->user);
  return 0;
}

bool mc_thread_start(thread *self) {
  self->handle =
      CreateThread(NULL, STACK_SIZE, run_thread, self, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  return self->handle;
}

void mc_thread_join(thread *self) {
  WaitForSingleObject(self->handle, INFINITE);
  CloseHandle(self->handle);
}

void mc_thread_yield(void) { SwitchToThread(); }

unsigned mc_processor_count(void) {
  SYSTEM_INFO system;
  GetSystemInfo(&system);
  return system.dwNumberOfProcessors;
}

#else

#include <sched.h>
#include <unistd.h>

void mc_mutex_init(system_mutex *mutex) { pthread_mutex_init(mutex, NULL); }
void mc_mutex_destroy(system_mutex *mutex) { pthread_mutex_destroy(mutex); }
void mc_mutex_lock(system_mutex *mutex) { pthread_mutex_lock(mutex); }
void mc_mutex_unlock(system_mutex *mutex) { pthread_mutex_unlock(mutex); }

static void *run_thread(void *user) {
  const thread *self = user;
  self->run(self->user);
  return NULL;
}

// Linux may queue a new thread behind its creator, and take longer to move it than our jobs last.
// So it starts on another processor, and is then free to go anywhere.
static void move_away(pthread_t handle) {
#ifdef __linux__
  cpu_set_t allowed;
  int own = sched_getcpu();
  if (own < 0 || sched_getaffinity(0, sizeof allowed, &allowed))
    return;
  cpu_set_t others = allowed;
  CPU_CLR(own, &others);
  pthread_setaffinity_np(handle, sizeof others, &others);
  pthread_setaffinity_np(handle, sizeof allowed, &allowed);
#else
  (void)handle;
#endif
}

bool mc_thread_start(thread *self) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes))
    return false;
  bool has_started = !pthread_attr_setstacksize(&attributes, STACK_SIZE) &&
                     !pthread_create(&self->handle, &attributes, run_thread, self);
  pthread_attr_destroy(&attributes);
  if (has_started)
    move_away(self->handle);
  return has_started;
}

void mc_thread_join(thread *self) { pthread_join(self->handle, NULL); }

void mc_thread_yield(void) { sched_yield(); }

unsigned mc_processor_count(void) {
#ifdef __linux__
  cpu_set_t allowed;
  if (!sched_getaffinity(0, sizeof allowed, &allowed))
    return (unsigned)CPU_COUNT(&allowed);
#endif
  long count = sysconf(_SC_NPROCESSORS_ONLN);
  return count > 0 ? (unsigned)count : 1;
}

#endif
