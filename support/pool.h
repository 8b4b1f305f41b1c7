// The small records of one job, which are all freed when it ends. A zeroed pool is empty.
//
// Adding assumes a protected call (see <mlirc/context.h>).
#ifndef MLIRC_SUPPORT_POOL_H
#define MLIRC_SUPPORT_POOL_H

#include "map.h"
#include "vec.h"

typedef struct record_pool {
  struct pool_chunk *newest;
  VEC(pointer_map *) maps;
} record_pool;

// Zeroed memory, aligned for a pointer or a uint64_t.
void *mc_pool_alloc(mlirc_context *ctx, record_pool *pool, size_t size);

// A copy of the text, followed by a NUL.
const char *mc_pool_text(mlirc_context *ctx, record_pool *pool, mlirc_string text);

// An empty map, whose entries are freed with the pool.
pointer_map *mc_pool_map(mlirc_context *ctx, record_pool *pool);

void mc_pool_free(mlirc_context *ctx, record_pool *pool);

#endif
