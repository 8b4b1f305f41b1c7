// A context's memory. Small pieces are cut from chunks and recycled through a list for each size.
// Large ones come from the host one by one. Destroying the heap frees both kinds.
#ifndef MLIRC_CORE_HEAP_H
#define MLIRC_CORE_HEAP_H

#include "hints.h"

#include <mlirc/context.h>

#if defined(__SANITIZE_ADDRESS__)
#define MLIRC_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define MLIRC_ADDRESS_SANITIZER
#endif
#endif

enum {
  GRANULE = 8,
#ifdef MLIRC_ADDRESS_SANITIZER
  LARGEST_SMALL_PIECE = 0, // the sanitizer can only guard what the host allocates
#else
  LARGEST_SMALL_PIECE = 512,
#endif
};

typedef struct heap {
  char *cursor;
  char *limit;
  void *recycled[LARGEST_SMALL_PIECE / GRANULE + 1];
  struct host_block *blocks;
  size_t chunk_size;
  mlirc_allocator host;
} heap;

void mc_heap_init(heap *memory, const mlirc_allocator *host);
void mc_heap_destroy(heap *memory);

static inline bool is_small(size_t size) { return size && size <= LARGEST_SMALL_PIECE; }

static inline size_t granules_in(size_t size) { return (size + GRANULE - 1) / GRANULE; }

// NULL if a new chunk is needed.
static inline void *take_piece(heap *memory, size_t size) {
  size_t granules = granules_in(size);
  void *piece = memory->recycled[granules];
  if (piece) {
    memcpy((void *)&memory->recycled[granules], piece, sizeof piece);
    return piece;
  }
  if ((size_t)(memory->limit - memory->cursor) < granules * GRANULE)
    return NULL;
  piece = memory->cursor;
  memory->cursor += granules * GRANULE;
  return piece;
}

// For a large piece, or after take_piece has failed.
MC_COLD void *mc_alloc_slowly(mlirc_context *ctx, size_t size);

#endif
