// A context's memory. Small and medium pieces are cut from chunks, and recycled through a list for
// each size. Large ones come from the host one by one. Each thread has a heap of its own, and may
// recycle what another has cut, since all chunks last as long as the context.
#ifndef MLIRC_SUPPORT_HEAP_H
#define MLIRC_SUPPORT_HEAP_H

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
  SMALL_SIZES = LARGEST_SMALL_PIECE / GRANULE + 1,
  MEDIUM_SIZES = 45, // from 512 bytes to 1 MiB, in four steps for each doubling
};

typedef struct free_piece {
  struct free_piece *next;
} free_piece;

typedef struct piece_list {
  free_piece *first;
  free_piece *last; // meaningless while the list is empty
} piece_list;

// A zeroed one is empty.
typedef struct heap {
  char *cursor;
  size_t room;
  piece_list recycled[SMALL_SIZES + MEDIUM_SIZES];
  size_t chunk_size;              // of the last
  uint16_t borrowed[SMALL_SIZES]; // how many pieces at once, the last time
} heap;

// Hands over all that one heap has to recycle, in constant time. It then starts small again.
void mc_heap_donate(heap *from, heap *to);

static inline bool is_small(size_t size) { return size && size <= LARGEST_SMALL_PIECE; }

static inline size_t granules_in(size_t size) { return (size + GRANULE - 1) / GRANULE; }

static inline void *pop_piece(piece_list *list) {
  free_piece *piece = list->first;
  if (piece)
    memcpy((void *)&list->first, piece, sizeof *piece);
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
