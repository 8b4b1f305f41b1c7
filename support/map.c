// Open addressing with linear probing, at most half full.
#include "map.h"

#include "hash.h"

enum { MIN_CAPACITY = 16 };

static map_entry *probe(const pointer_map *map, const void *key) {
  size_t mask = map->capacity - 1;
  size_t at = mc_hash_pointer(0, key) & mask;
  while (map->entries[at].key && map->entries[at].key != key)
    at = (at + 1) & mask;
  return &map->entries[at];
}

static void grow(mlirc_context *ctx, pointer_map *map) {
  pointer_map grown = {.count = map->count};
  grown.capacity = map->capacity ? map->capacity * 2 : MIN_CAPACITY;
  grown.entries = mlirc_alloc(ctx, grown.capacity * sizeof(map_entry));
  for (size_t i = 0; i < map->capacity; i++)
    if (map->entries[i].key)
      *probe(&grown, map->entries[i].key) = map->entries[i];
  mc_map_free(ctx, map);
  *map = grown;
}

map_value *mc_map_slot(mlirc_context *ctx, pointer_map *map, const void *key) {
  if (map->count * 2 >= map->capacity)
    grow(ctx, map);
  map_entry *entry = probe(map, key);
  if (!entry->key) {
    entry->key = key;
    map->count++;
  }
  return &entry->value;
}

map_value *mc_map_find(const pointer_map *map, const void *key) {
  if (!map->count)
    return NULL;
  map_entry *entry = probe(map, key);
  return entry->key ? &entry->value : NULL;
}

bool mc_map_add(mlirc_context *ctx, pointer_map *map, const void *key) {
  size_t count = map->count;
  mc_map_slot(ctx, map, key);
  return map->count != count;
}

void mc_map_clear(mlirc_context *ctx, pointer_map *map) {
  // Wiping a table that one large use left behind would make each small use pay for it.
  if (map->capacity > 8 * (map->count + MIN_CAPACITY))
    mc_map_free(ctx, map);
  else if (map->count)
    memset(map->entries, 0, map->capacity * sizeof(map_entry));
  map->count = 0;
}

void mc_map_free(mlirc_context *ctx, pointer_map *map) {
  mlirc_free(ctx, map->entries, map->capacity * sizeof(map_entry));
  *map = (pointer_map){0};
}
