// What the builtin types and attributes keep in a context. It starts zeroed.
#ifndef MLIRC_CORE_BUILTIN_STATE_H
#define MLIRC_CORE_BUILTIN_STATE_H

#include <mlirc/base.h>

typedef struct builtin_state {
  uint64_t distinct_count;
} builtin_state;

builtin_state *mc_builtin_state(mlirc_context *ctx);

#endif
