// What the builtin types and attributes keep in a context. It starts zeroed.
#ifndef MLIRC_CORE_BUILTIN_STATE_H
#define MLIRC_CORE_BUILTIN_STATE_H

#include "map.h"
#include "vec.h"

#include <mlirc/builtin.h>

enum { CACHED_INTEGER_WIDTHS = 129, FLOAT_FORMAT_COUNT = MLIRC_F4E2M1FN + 1 };

// The bytes of a resource. Their `data` is NULL until the file gives them.
typedef struct resource_blob {
  mlirc_string bytes;
  uint32_t alignment;
} resource_blob;

// A file's `external_resources` mean nothing here, but are kept to be printed again.
typedef struct external_resource {
  mlirc_attr *name;
  mlirc_attr *value; // a string or a bool, or NULL for the blob
  resource_blob blob;
} external_resource;

typedef struct external_group {
  mlirc_attr *name;
  VEC(external_resource) resources;
} external_group;

typedef struct builtin_state {
  // The nodes that are asked for most, each NULL until then.
  mlirc_type *signless_types[CACHED_INTEGER_WIDTHS];
  mlirc_type *float_types[FLOAT_FORMAT_COUNT];
  mlirc_type *token_type;
  mlirc_attr *unit;
  mlirc_attr *bools[2];
  mlirc_attr *empty_dictionary;
  mlirc_attr *unknown_location;

  // The bytes that wide integers have taken so far in the text that ends at `wide_text_end`.
  const char *wide_text_end;
  uint64_t wide_bytes;

  uint64_t distinct_count;
  pointer_map blobs; // the resource_blob of each name
  VEC(external_group) external_groups;
} builtin_state;

builtin_state *mc_builtin_state(mlirc_context *ctx);

#endif
