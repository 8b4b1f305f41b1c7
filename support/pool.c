#include "pool.h"

#include <string.h>

enum { WORDS_IN_A_CHUNK = 500 };

typedef struct pool_chunk {
  struct pool_chunk *older;
  size_t used, capacity; // in words
  uint64_t words[];
} pool_chunk;

static size_t chunk_size(size_t capacity) {
  return sizeof(pool_chunk) + capacity * sizeof(uint64_t);
}

void *mc_pool_alloc(mlirc_context *ctx, record_pool *pool, size_t size) {
  size_t count = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
  pool_chunk *chunk = pool->newest;
  if (!chunk || count > chunk->capacity - chunk->used) {
    size_t capacity = count > WORDS_IN_A_CHUNK ? count : WORDS_IN_A_CHUNK;
    chunk = mlirc_alloc(ctx, chunk_size(capacity));
    chunk->older = pool->newest;
    chunk->capacity = capacity;
    pool->newest = chunk;
  }
  chunk->used += count;
  return chunk->words + chunk->used - count;
}

const char *mc_pool_text(mlirc_context *ctx, record_pool *pool, mlirc_string text) {
  char *copy = mc_pool_alloc(ctx, pool, text.size + 1);
  return text.size ? memcpy(copy, text.data, text.size) : copy;
}

pointer_map *mc_pool_map(mlirc_context *ctx, record_pool *pool) {
  pointer_map *map = mc_pool_alloc(ctx, pool, sizeof *map);
  vec_push(ctx, &pool->maps, map);
  return map;
}

void mc_pool_free(mlirc_context *ctx, record_pool *pool) {
  VEC_EACH(pointer_map *, map, &pool->maps)
    mc_map_free(ctx, *map);
  vec_free(ctx, &pool->maps);
  while (pool->newest) {
    pool_chunk *chunk = pool->newest;
    pool->newest = chunk->older;
    mlirc_free(ctx, chunk, chunk_size(chunk->capacity));
  }
}
