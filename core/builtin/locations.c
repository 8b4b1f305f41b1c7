// Making and reading locations.
//
// Locations share their parts, so a walk could take exponential time. One that holds others has a
// summary as its data, which guides a search and bounds any other walk.
#include "builtin/nodes.h"
#include "map.h"
#include "vec.h"

bool mlirc_attr_is_location(const mlirc_attr *attr) {
  return kind_of_attr(attr) >= MLIRC_LOC_UNKNOWN;
}

mlirc_attr *mlirc_unknown_location(mlirc_context *ctx) {
  if (!ctx)
    return NULL;
  mlirc_attr **cached = &mc_builtin_state(ctx)->unknown_location;
  if (!*cached)
    *cached = mc_builtin_attr(ctx, MLIRC_LOC_UNKNOWN, NULL, 0, NULL, 0);
  return *cached;
}

// --- Files ---

mlirc_attr *mc_file_range_location(mlirc_attr *file, const uint32_t *numbers, size_t count) {
  mlirc_param param = param_of_attr(file);
  return mc_builtin_attr(context_of_attr(file), MLIRC_LOC_FILE, &param, 1, numbers,
                         count * sizeof *numbers);
}

mlirc_attr *mlirc_file_location(mlirc_attr *file, unsigned line, unsigned column) {
  return file ? mc_file_range_location(file, (uint32_t[]){line, column}, 2) : NULL;
}

void mc_file_location_numbers(const mlirc_attr *location, uint32_t numbers[FILE_NUMBER_COUNT]) {
  static const uint32_t nowhere[] = {0};
  const uint32_t *given = location ? node_data(attr_node(location)) : nowhere;
  size_t count = attr_bytes(location).size / sizeof *given;
  numbers[FILE_LINE] = given[FILE_LINE];
  numbers[FILE_COLUMN] = count > FILE_COLUMN ? given[FILE_COLUMN] : 0;
  numbers[FILE_END_COLUMN] =
      count > FILE_END_COLUMN ? given[FILE_END_COLUMN] : numbers[FILE_COLUMN];
  numbers[FILE_END_LINE] = count > FILE_END_LINE ? given[FILE_END_LINE] : given[FILE_LINE];
}

mlirc_attr *mlirc_file_location_file(const mlirc_attr *location) {
  return attr_param(location, 0).attr;
}

unsigned mlirc_file_location_line(const mlirc_attr *location) {
  uint32_t numbers[FILE_NUMBER_COUNT];
  mc_file_location_numbers(location, numbers);
  return numbers[FILE_LINE];
}

unsigned mlirc_file_location_column(const mlirc_attr *location) {
  uint32_t numbers[FILE_NUMBER_COUNT];
  mc_file_location_numbers(location, numbers);
  return numbers[FILE_COLUMN];
}

// --- Locations that hold others ---

enum { MAX_PARTS = 1 << 20 };

typedef struct summary {
  uint32_t part_count : 31; // counting repeats, until it is past the limit
  uint32_t has_file : 1;
} summary;

static summary summary_of(const mlirc_attr *location) {
  if (kind_of_attr(location) < MLIRC_LOC_NAME)
    return (summary){1, kind_of_attr(location) == MLIRC_LOC_FILE};
  return *(summary *)node_data(attr_node(location));
}

static bool has_file(const mlirc_attr *location) { return summary_of(location).has_file; }

const char *mc_verify_location(mlirc_attr *location) {
  return summary_of(location).part_count > MAX_PARTS
             ? "a location may expand to at most 1048576 parts"
             : NULL;
}

// The first parameter of any other location is its file, name or metadata.
static size_t first_child(mlirc_attr_kind kind) {
  return kind != MLIRC_LOC_CALL_SITE && kind != MLIRC_LOC_UNKNOWN;
}

static mlirc_attr *holder(mlirc_context *ctx, mlirc_attr_kind kind, const mlirc_param *params,
                          size_t count) {
  summary whole = {1};
  for (size_t i = first_child(kind); i < count; i++) {
    if (!params[i].attr)
      return NULL;
    summary part = summary_of(params[i].attr);
    uint32_t total = whole.part_count + part.part_count;
    whole.part_count = total > MAX_PARTS ? MAX_PARTS + 1 : total;
    whole.has_file |= part.has_file;
  }
  return mc_builtin_attr(ctx, kind, params, count, &whole, sizeof whole);
}

static mlirc_attr *location_pair(mlirc_attr_kind kind, mlirc_attr *first, mlirc_attr *second) {
  mlirc_param params[] = {param_of_attr(first), param_of_attr(second)};
  return holder(context_of_attr(first), kind, params, 2);
}

mlirc_attr *mlirc_name_location(mlirc_attr *name, mlirc_attr *child) {
  if (!name)
    return NULL;
  return location_pair(MLIRC_LOC_NAME, name,
                       child ? child : mlirc_unknown_location(context_of_attr(name)));
}

mlirc_attr *mlirc_name_location_name(const mlirc_attr *location) {
  return attr_param(location, 0).attr;
}

mlirc_attr *mlirc_call_site_location(mlirc_attr *callee, mlirc_attr *caller) {
  if (!callee || !caller)
    return NULL;
  return location_pair(MLIRC_LOC_CALL_SITE, callee, caller);
}

typedef struct fusion {
  mlirc_context *ctx;
  mlirc_attr *const *locations;
  size_t count;
  mlirc_attr *metadata;
  VEC(mlirc_param) params;
  pointer_map seen;
  mlirc_attr *result;
} fusion;

static void fuse_once(fusion *self, mlirc_attr *location) {
  if (mc_map_add(self->ctx, &self->seen, location))
    vec_push(self->ctx, &self->params, param_of_attr(location));
}

// Drops unknown and repeated locations, and flattens a fused one that has the same metadata.
static bool fuse(void *user) {
  fusion *self = user;
  vec_push(self->ctx, &self->params, param_of_attr(self->metadata));
  for (size_t i = 0; i < self->count; i++) {
    mlirc_attr *location = self->locations[i];
    if (kind_of_attr(location) == MLIRC_LOC_FUSED &&
        mlirc_fused_location_metadata(location) == self->metadata) {
      for (size_t j = 0; j < mlirc_location_child_count(location); j++)
        fuse_once(self, mlirc_location_child(location, j));
    } else if (kind_of_attr(location) != MLIRC_LOC_UNKNOWN) {
      fuse_once(self, location);
    }
  }
  if (self->params.count == 1)
    fuse_once(self, mlirc_unknown_location(self->ctx));
  self->result = !self->metadata && self->params.count == 2
                     ? self->params.items[1].attr
                     : holder(self->ctx, MLIRC_LOC_FUSED, self->params.items, self->params.count);
  vec_free(self->ctx, &self->params);
  mc_map_free(self->ctx, &self->seen);
  return true;
}

mlirc_attr *mlirc_fused_location(mlirc_context *ctx, mlirc_attr *const *locations, size_t count,
                                 mlirc_attr *metadata) {
  for (size_t i = 0; i < count; i++)
    if (!locations[i])
      return NULL;
  // Debug info gives each op one location with its scope, which leaves nothing to simplify.
  if (count == 1 && metadata && kind_of_attr(*locations) != MLIRC_LOC_FUSED)
    return location_pair(MLIRC_LOC_FUSED, metadata, *locations);
  fusion self = {ctx, locations, count, metadata};
  return mlirc_protect(ctx, fuse, &self) ? self.result : NULL;
}

mlirc_attr *mlirc_fused_location_metadata(const mlirc_attr *location) {
  return attr_param(location, 0).attr;
}

size_t mlirc_location_child_count(const mlirc_attr *location) {
  return location ? attr_node(location)->count - first_child(kind_of_attr(location)) : 0;
}

mlirc_attr *mlirc_location_child(const mlirc_attr *location, size_t index) {
  return attr_param(location, first_child(kind_of_attr(location)) + index).attr;
}

mlirc_attr *mlirc_location_find_file(mlirc_attr *location) {
  if (!location || !has_file(location))
    return NULL;
  while (kind_of_attr(location) != MLIRC_LOC_FILE) {
    size_t index = 0;
    while (!has_file(mlirc_location_child(location, index)))
      index++;
    location = mlirc_location_child(location, index);
  }
  return location;
}
