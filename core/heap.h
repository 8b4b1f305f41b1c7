// A context's memory. Small and medium pieces are cut from chunks, and recycled through a list for
// each size. Large ones come from the host one by one. Destroying the heap frees them all.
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
  LARGEST_MEDIUM_PIECE = 0,
#else
  LARGEST_SMALL_PIECE = 512,
  LARGEST_MEDIUM_PIECE = 1 << 20,
#endif
  MEDIUM_SIZES = 45, // from 512 bytes to 1 MiB, in four steps for each doubling
};

typedef struct heap {
  char *cursor;
  size_t room;
  void *recycled[LARGEST_SMALL_PIECE / GRANULE + 1];
  void *recycled_medium[MEDIUM_SIZES];
  struct host_block *blocks;
  size_t chunk_size; // of the next
  bool has_huge_chunk;
  mlirc_allocator host;
} heap;

void mc_heap_init(heap *memory, const mlirc_allocator *host);
void mc_heap_destroy(heap *memory);

static inline bool is_small(size_t size) { return size && size <= LARGEST_SMALL_PIECE; }

static inline size_t granules_in(size_t size) { return (size + GRANULE - 1) / GRANULE; }

static inline void *pop_piece(void **list) {
  void *piece = *list;
  if (piece)
    memcpy((void *)list, piece, sizeof piece);
  return piece;
}

// NULL if the chunk has no room.
static inline void *cut_piece(heap *memory, size_t size) {
  if (memory->room < size)
    return NULL;
  memory->room -= size;
  memory->cursor += size;
  return memory->cursor - size;
}

// NULL if a new chunk is needed.
static inline void *take_small_piece(heap *memory, size_t size) {
  void *piece = pop_piece(&memory->recycled[granules_in(size)]);
  return piece ? piece : cut_piece(memory, granules_in(size) * GRANULE);
}

// For a piece that isn't small, or after take_small_piece has failed.
MC_NO_INLINE void *mc_alloc_slowly(mlirc_context *ctx, size_t size);

#endif
