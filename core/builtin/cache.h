// The builtin types and attributes that are asked for most. Each thread keeps its own.
#ifndef MLIRC_CORE_BUILTIN_CACHE_H
#define MLIRC_CORE_BUILTIN_CACHE_H

#include <mlirc/builtin.h>

enum { CACHED_INTEGER_WIDTHS = 129, FLOAT_FORMAT_COUNT = MLIRC_F4E2M1FN + 1 };

// Each is NULL until it is first asked for.
typedef struct builtin_state {
  mlirc_type *signless_types[CACHED_INTEGER_WIDTHS];
  mlirc_type *float_types[FLOAT_FORMAT_COUNT];
  mlirc_type *index_type;
  mlirc_type *token_type;
  mlirc_attr *unit;
  mlirc_attr *bools[2];
  mlirc_attr *empty_dictionary;
  mlirc_attr *unknown_location;
} builtin_state;

builtin_state *mc_builtin_state(mlirc_context *ctx);

#endif
