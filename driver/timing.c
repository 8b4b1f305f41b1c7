// Keeps time by phase, and reports it in the layout of MLIR's report, which scripts read.
#include "timing.h"

#include <stdio.h>
#include <time.h>

static microseconds time_now(void) {
#ifdef _WIN32
  return (microseconds)clock() * 1000000 / CLOCKS_PER_SEC; // which is on the clock there
#else
  struct timespec now = {0};
  timespec_get(&now, TIME_UTC);
  return (microseconds)now.tv_sec * 1000000 + now.tv_nsec / 1000;
#endif
}

static void end_phase(phase_timer *timer) {
  microseconds now = time_now();
  if (timer->phases.count)
    timer->phases.items[timer->current].spent += now - timer->started;
  timer->started = now;
}

void mc_timer_enter(phase_timer *timer, const char *name) {
  end_phase(timer);
  for (timer->current = 0; timer->current < timer->phases.count; timer->current++) {
    if (strcmp(timer->phases.items[timer->current].name, name) == 0)
      return;
  }
  vec_push(timer->ctx, &timer->phases, (phase){name});
}

// Printed from integers, since %f follows the locale.
static void print_seconds(microseconds spent, int width) {
  long long units = spent / 100;
  fprintf(stderr, "%*lld.%04lld", width, units / 10000, units % 10000);
}

static void print_row(const char *name, microseconds spent, microseconds total) {
  long long per_mille = total ? (long long)spent * 1000 / total : 0;
  print_seconds(spent, 5);
  fprintf(stderr, " (%3lld.%lld%%)  %s\n", per_mille / 10, per_mille % 10, name);
}

void mc_timer_report(phase_timer *timer) {
  static const char rule[] =
      "===-------------------------------------------------------------------------===";
  end_phase(timer);
  microseconds total = 0;
  VEC_EACH(phase, entry, &timer->phases)
    total += entry->spent;
  fprintf(stderr, "%s\n%25s... Execution time report ...\n%s\n", rule, "", rule);
  fputs("  Total Execution Time: ", stderr);
  print_seconds(total, 1);
  fputs(" seconds\n\n  ----Wall Time----  ----Name----\n", stderr);
  VEC_EACH(phase, entry, &timer->phases)
    print_row(entry->name, entry->spent, total);
  print_row("Total", total, total);
}
