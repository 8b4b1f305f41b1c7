// A hash map from pointers to pointers or numbers, in a context's memory. A zeroed one is empty.
//
// It offers no iteration, since the order would depend on addresses. To key by text, use the
// string attribute. Adding assumes a protected call (see <mlirc/context.h>).
#ifndef MLIRC_SUPPORT_MAP_H
#define MLIRC_SUPPORT_MAP_H

#include <mlirc/context.h>

typedef union map_value {
  void *pointer;
  size_t number;
} map_value;

typedef struct map_entry {
  const void *key;
  map_value value;
} map_entry;

typedef struct pointer_map {
  map_entry *entries;
  size_t count;
  size_t capacity;
} pointer_map;

// The key's value, which is added as zero if absent. Valid until the next addition. No key is NULL.
map_value *mc_map_slot(mlirc_context *ctx, pointer_map *map, const void *key);

// The key's value, or NULL if absent.
map_value *mc_map_find(const pointer_map *map, const void *key);

static inline void *mc_map_get(const pointer_map *map, const void *key) {
  map_value *value = mc_map_find(map, key);
  return value ? value->pointer : NULL;
}

static inline void mc_map_put(mlirc_context *ctx, pointer_map *map, const void *key, void *value) {
  mc_map_slot(ctx, map, key)->pointer = value;
}

// For a map used as a set: adds the key, and returns whether it is new.
bool mc_map_add(mlirc_context *ctx, pointer_map *map, const void *key);

// Empties the map, in time proportional to what it held.
void mc_map_clear(mlirc_context *ctx, pointer_map *map);
void mc_map_free(mlirc_context *ctx, pointer_map *map);

#endif
