// Finds the known name that a mistyped one was most likely meant to be.
#ifndef MLIRC_SUPPORT_NEAREST_H
#define MLIRC_SUPPORT_NEAREST_H

#include <mlirc/context.h>

// Start as `nearest_name nearest = {typed};`, then offer each known name.
typedef struct nearest_name {
  mlirc_string typed;
  const char *best; // NULL while nothing is close
  size_t distance;
} nearest_name;

void mc_nearest_offer(nearest_name *nearest, const char *candidate);

// "; did you mean 'best'?", or "" if nothing is close.
const char *mc_nearest_hint(mlirc_context *ctx, const nearest_name *nearest);

#endif
