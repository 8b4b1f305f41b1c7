// Keeps time by phase, and reports it in the layout of MLIR's report, which scripts read.
#include "timing.h"

#include <stdio.h>

static void end_phase(phase_timer *timer) {
  clock_t now = clock();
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
static void print_seconds(clock_t ticks, int width) {
  long long units = (long long)ticks * 10000 / CLOCKS_PER_SEC;
  fprintf(stderr, "%*lld.%04lld", width, units / 10000, units % 10000);
}

static void print_row(const char *name, clock_t spent, clock_t total) {
  long long per_mille = total ? (long long)spent * 1000 / total : 0;
  print_seconds(spent, 5);
  fprintf(stderr, " (%3lld.%lld%%)  %s\n", per_mille / 10, per_mille % 10, name);
}

void mc_timer_report(phase_timer *timer) {
  static const char rule[] =
      "===-------------------------------------------------------------------------===";
  end_phase(timer);
  clock_t total = timer->started;
  clock_t rest = total;
  fprintf(stderr, "%s\n%25s... Execution time report ...\n%s\n", rule, "", rule);
  fputs("  Total Execution Time: ", stderr);
  print_seconds(total, 1);
  fputs(" seconds\n\n  ----User Time----  ----Name----\n", stderr);
  VEC_EACH(phase, entry, &timer->phases) {
    print_row(entry->name, entry->spent, total);
    rest -= entry->spent;
  }
  print_row("Rest", rest, total);
  print_row("Total", total, total);
}
