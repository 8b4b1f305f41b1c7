// A context's memory. Small pieces are cut from chunks and recycled through a list for each size.
// Large ones come from the host one by one. Destroying the heap frees both kinds.
#ifndef MLIRC_CORE_HEAP_H
#define MLIRC_CORE_HEAP_H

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

// As mlirc_alloc, but not zeroed.
void *mc_alloc_raw(mlirc_context *ctx, size_t size);

#endif
