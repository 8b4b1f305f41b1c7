// What the builtin types and attributes keep in a context. It starts zeroed.
#ifndef MLIRC_CORE_BUILTIN_STATE_H
#define MLIRC_CORE_BUILTIN_STATE_H

#include "map.h"

#include <mlirc/builtin.h>

enum { CACHED_INTEGER_WIDTHS = 129, FLOAT_FORMAT_COUNT = MLIRC_F4E2M1FN + 1 };

typedef struct builtin_state {
  // The nodes that are asked for most, each NULL until then.
  mlirc_type *signless_types[CACHED_INTEGER_WIDTHS];
  mlirc_type *float_types[FLOAT_FORMAT_COUNT];
  mlirc_type *token_type;
  mlirc_attr *unit;
  mlirc_attr *bools[2];
  mlirc_attr *empty_dictionary;
  mlirc_attr *unknown_location;

  uint64_t distinct_count;
  pointer_map blobs; // the resource_blob of each name
} builtin_state;

builtin_state *mc_builtin_state(mlirc_context *ctx);

#endif
