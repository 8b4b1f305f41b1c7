// Runs a command with its output dropped, and prints its seconds on the clock, its CPU seconds and
// its peak bytes of memory.
//
// A process inherits its parent's peak, so the parent has to be a program as small as this one.
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_ALLOWED = 120 };

static double seconds(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fputs("usage: mlirc-measure COMMAND [ARGUMENTS]\n", stderr);
    return 1;
  }
  double start = now();
  pid_t child = fork();
  if (child == 0) {
    alarm(SECONDS_ALLOWED); // a limit on CPU time would make the CPU clock coarse
    if (freopen("/dev/null", "w", stdout))
      execv(argv[1], argv + 1);
    perror(argv[1]);
    _exit(1);
  }
  int status = 0;
  struct rusage usage;
  if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0) {
    perror("mlirc-measure");
    return 1;
  }
  if (WIFSIGNALED(status))
    fprintf(stderr, "%s was ended by signal %d\n", argv[1], WTERMSIG(status));
  printf("%f %f %ld\n", now() - start, seconds(usage.ru_utime) + seconds(usage.ru_stime),
         usage.ru_maxrss * 1024);
  return status != 0;
}
