// For madvise.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "runtime/runtime.h"

#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum {
  FIRST_CHUNK_SIZE = 64 << 10,
  HUGE_PAGE_SIZE = 2 << 20,
  LARGEST_CHUNK_SIZE = HUGE_PAGE_SIZE,
  MOST_PIECES_BORROWED = 256,
};

// --- The host's blocks ---

typedef struct host_block {
  struct host_block *next;
  struct host_block **link; // what points to this block
  size_t size;              // with this header
  uint64_t payload[];
} host_block;

static void *allocate_with_malloc(size_t size, void *user) {
  (void)user;
#ifdef MADV_HUGEPAGE
  // Faulting in small pages one by one takes a fifth of the time on a large input.
  void *memory = NULL;
  if (size >= HUGE_PAGE_SIZE && !posix_memalign(&memory, HUGE_PAGE_SIZE, size)) {
    (void)madvise(memory, size, MADV_HUGEPAGE);
    return memory;
  }
#endif
  return malloc(size);
}

static void release_with_free(void *memory, size_t size, void *user) {
  (void)size;
  (void)user;
  free(memory);
}

const mlirc_allocator mc_default_allocator = {allocate_with_malloc, release_with_free};

static void *allocate_block(mlirc_context *ctx, size_t size) {
  runtime *shared = runtime_of(ctx);
  host_block *block = NULL;
  mc_mutex_lock(&shared->heap_lock);
  if (size <= PTRDIFF_MAX - sizeof *block)
    block = shared->host.allocate(sizeof *block + size, shared->host.user);
  mc_mutex_unlock(&shared->heap_lock);
  if (!block) {
    mc_out_of_memory(ctx);
    return NULL;
  }
  // The first write may have to clear a huge page, which no other thread should wait for.
  block->size = sizeof *block + size;
  mc_mutex_lock(&shared->heap_lock);
  block->next = shared->blocks;
  block->link = &shared->blocks;
  if (block->next)
    block->next->link = &block->next;
  shared->blocks = block;
  mc_mutex_unlock(&shared->heap_lock);
  return block->payload;
}

static void release_block(runtime *shared, host_block *block) {
  mc_mutex_lock(&shared->heap_lock);
  *block->link = block->next;
  if (block->next)
    block->next->link = block->link;
  shared->host.release(block, block->size, shared->host.user);
  mc_mutex_unlock(&shared->heap_lock);
}

void mc_release_all_blocks(runtime *shared) {
  for (host_block *block = shared->blocks, *next; block; block = next) {
    next = block->next;
    shared->host.release(block, block->size, shared->host.user);
  }
}

// --- Recycling ---

static void push_piece(piece_list *list, void *piece) {
  memcpy(piece, (void *)&list->first, sizeof(free_piece));
  if (!list->first)
    list->last = piece;
  list->first = piece;
}

void mc_heap_donate(heap *from, heap *to) {
  memset(from->borrowed, 0, sizeof from->borrowed);
  from->chunk_size = 0;
  for (size_t i = 0; i < SMALL_SIZES + MEDIUM_SIZES; i++) {
    piece_list *given = &from->recycled[i];
    piece_list *list = &to->recycled[i];
    if (!given->first)
      continue;
    given->last->next = list->first;
    *list = (piece_list){given->first, list->first ? list->last : given->last};
    given->first = NULL;
  }
}

// While threads run, the main heap lies idle, and they draw on what it has to recycle.
static void *borrow_pieces(mlirc_context *ctx, heap *memory, size_t list, size_t count) {
  runtime *shared = runtime_of(ctx);
  if (shared->sole_worker)
    return NULL;
  mc_mutex_lock(&shared->heap_lock);
  for (void *piece; count-- && (piece = pop_piece(&shared->main_worker->memory.recycled[list]));)
    push_piece(&memory->recycled[list], piece);
  mc_mutex_unlock(&shared->heap_lock);
  return pop_piece(&memory->recycled[list]);
}

// --- Chunks and medium pieces ---

static bool is_medium(size_t size) {
  return size && !is_small(size) && size <= LARGEST_MEDIUM_PIECE;
}

static size_t medium_size(size_t step) { return (128 * (4 + step % 4)) << step / 4; }

// The first step whose size is enough.
static size_t medium_step(size_t size) {
  size_t step = 0;
  while (medium_size(step + 4) < size)
    step += 4;
  while (medium_size(step) < size)
    step++;
  return step;
}

static piece_list *medium_list(heap *memory, size_t step) {
  return &memory->recycled[SMALL_SIZES + step];
}

static void replace_chunk(heap *memory, char *chunk, size_t size) {
  size_t left = memory->room;
  if (is_medium(left))
    push_piece(medium_list(memory, medium_step(left + 1) - 1), memory->cursor);
  memory->cursor = chunk;
  memory->room = size;
}

static size_t next_chunk_size(size_t last) {
  if (!last)
    return FIRST_CHUNK_SIZE;
  return last * 4 < LARGEST_CHUNK_SIZE / 2 ? last * 4 : LARGEST_CHUNK_SIZE;
}

// What a growing table has left behind serves as a chunk, where one is large enough.
static bool add_chunk(mlirc_context *ctx, heap *memory, size_t least_size) {
  for (size_t step = MEDIUM_SIZES - 1; medium_size(step) >= least_size + FIRST_CHUNK_SIZE; step--)
    if (medium_list(memory, step)->first) {
      replace_chunk(memory, pop_piece(medium_list(memory, step)), medium_size(step));
      return true;
    }
  memory->chunk_size = next_chunk_size(memory->chunk_size);
  size_t size = memory->chunk_size - sizeof(host_block);
  char *chunk = allocate_block(ctx, size);
  if (chunk)
    replace_chunk(memory, chunk, size);
  return chunk;
}

static void *take_medium_piece(mlirc_context *ctx, heap *memory, size_t step) {
  size_t size = medium_size(step);
  void *piece = pop_piece(medium_list(memory, step));
  if (piece || (piece = borrow_pieces(ctx, memory, SMALL_SIZES + step, 1)) ||
      (piece = cut_piece(memory, size)))
    return piece;
  // A small input should not have to wait for a huge page to be cleared.
  if (memory->chunk_size != LARGEST_CHUNK_SIZE)
    return allocate_block(ctx, size);
  return add_chunk(ctx, memory, size) ? cut_piece(memory, size) : NULL;
}

void *mc_alloc_slowly(mlirc_context *ctx, size_t size) {
  heap *memory = &current_worker(ctx)->memory;
  if (is_medium(size))
    return take_medium_piece(ctx, memory, medium_step(size));
  if (!is_small(size))
    return allocate_block(ctx, size);
  // A thread that took more than it needs would make the others cut new pieces.
  uint16_t *count = &memory->borrowed[granules_in(size)];
  *count += *count < MOST_PIECES_BORROWED ? *count / 2 + 1 : 0;
  void *piece = borrow_pieces(ctx, memory, granules_in(size), *count);
  return piece || !add_chunk(ctx, memory, size) ? piece : take_small_piece(memory, size);
}

// --- Entry points ---

void *mlirc_alloc_unzeroed(mlirc_context *ctx, size_t size) {
  return ctx ? mc_alloc_raw(ctx, size) : NULL;
}

void *mlirc_alloc(mlirc_context *ctx, size_t size) {
  void *piece = mlirc_alloc_unzeroed(ctx, size);
  return piece ? memset(piece, 0, size) : NULL;
}

void mlirc_free(mlirc_context *ctx, void *memory, size_t size) {
  if (!ctx || !memory)
    return;
  heap *own = &current_worker(ctx)->memory;
  if (is_small(size))
    push_piece(&own->recycled[granules_in(size)], memory);
  else if (is_medium(size))
    push_piece(medium_list(own, medium_step(size)), memory);
  else
    release_block(runtime_of(ctx), (host_block *)((char *)memory - offsetof(host_block, payload)));
}
