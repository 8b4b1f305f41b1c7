// The time on the clock that each phase of a run takes, for --mlir-timing.
#ifndef MLIRC_DRIVER_TIMING_H
#define MLIRC_DRIVER_TIMING_H

#include "vec.h"

typedef int64_t microseconds;

typedef struct phase {
  const char *name;
  microseconds spent;
} phase;

// Start one as `phase_timer timer = {ctx};`.
typedef struct phase_timer {
  mlirc_context *ctx;
  VEC(phase) phases; // in the order that they first began
  size_t current;
  microseconds started; // the current phase
} phase_timer;

// Ends the current phase, and begins or resumes the one called `name`.
void mc_timer_enter(phase_timer *timer, const char *name);

// Ends the current phase, and prints the table to standard error.
void mc_timer_report(phase_timer *timer);

#endif
