// For madvise.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "state.h"

#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { FIRST_CHUNK_SIZE = 64 << 10, HUGE_PAGE_SIZE = 2 << 20, LARGEST_CHUNK_SIZE = HUGE_PAGE_SIZE };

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

void mc_heap_init(heap *memory, const mlirc_allocator *host) {
  *memory = (heap){.chunk_size = FIRST_CHUNK_SIZE};
  memory->host = host ? *host : (mlirc_allocator){allocate_with_malloc, release_with_free};
}

static void release_block(heap *memory, host_block *block) {
  *block->link = block->next;
  if (block->next)
    block->next->link = block->link;
  memory->host.release(block, block->size, memory->host.user);
}

void mc_heap_destroy(heap *memory) {
  for (host_block *block = memory->blocks, *next; block; block = next) {
    next = block->next;
    memory->host.release(block, block->size, memory->host.user);
  }
}

static void *allocate_block(mlirc_context *ctx, size_t size) {
  heap *memory = &ctx->memory;
  host_block *block = NULL;
  if (size <= PTRDIFF_MAX - sizeof *block)
    block = memory->host.allocate(sizeof *block + size, memory->host.user);
  if (!block) {
    mc_out_of_memory(ctx);
    return NULL;
  }
  *block = (host_block){memory->blocks, &memory->blocks, sizeof *block + size};
  if (block->next)
    block->next->link = &block->next;
  memory->blocks = block;
  return block->payload;
}

static void push_piece(void **list, void *piece) {
  memcpy(piece, (void *)list, sizeof *list);
  *list = piece;
}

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

static void replace_chunk(heap *memory, char *chunk, size_t size) {
  size_t left = memory->room;
  if (is_medium(left))
    push_piece(&memory->recycled_medium[medium_step(left + 1) - 1], memory->cursor);
  memory->cursor = chunk;
  memory->room = size;
}

// What a growing table has left behind serves as a chunk, where one is large enough.
static bool add_chunk(mlirc_context *ctx, size_t least_size) {
  heap *memory = &ctx->memory;
  for (size_t step = MEDIUM_SIZES - 1; medium_size(step) >= least_size + FIRST_CHUNK_SIZE; step--)
    if (memory->recycled_medium[step]) {
      replace_chunk(memory, pop_piece(&memory->recycled_medium[step]), medium_size(step));
      return true;
    }
  size_t size = memory->chunk_size - sizeof(host_block);
  char *chunk = allocate_block(ctx, size);
  if (!chunk)
    return false;
  replace_chunk(memory, chunk, size);
  memory->has_huge_chunk = memory->chunk_size == LARGEST_CHUNK_SIZE;
  memory->chunk_size =
      memory->chunk_size * 4 < LARGEST_CHUNK_SIZE / 2 ? memory->chunk_size * 4 : LARGEST_CHUNK_SIZE;
  return true;
}

static void *take_medium_piece(mlirc_context *ctx, size_t step) {
  heap *memory = &ctx->memory;
  size_t size = medium_size(step);
  void *piece = pop_piece(&memory->recycled_medium[step]);
  if (piece || (piece = cut_piece(memory, size)))
    return piece;
  // A small input should not have to wait for a huge page to be cleared.
  if (!memory->has_huge_chunk)
    return allocate_block(ctx, size);
  return add_chunk(ctx, size) ? cut_piece(memory, size) : NULL;
}

void *mc_alloc_slowly(mlirc_context *ctx, size_t size) {
  if (is_small(size))
    return add_chunk(ctx, size) ? take_small_piece(&ctx->memory, size) : NULL;
  return is_medium(size) ? take_medium_piece(ctx, medium_step(size)) : allocate_block(ctx, size);
}

void *mlirc_private_alloc_raw(mlirc_context *ctx, size_t size) { return mc_alloc_raw(ctx, size); }

void *mlirc_alloc(mlirc_context *ctx, size_t size) {
  void *piece = mc_alloc_raw(ctx, size);
  return piece ? memset(piece, 0, size) : NULL;
}

void mlirc_free(mlirc_context *ctx, void *memory, size_t size) {
  if (!memory)
    return;
  if (is_small(size))
    push_piece(&ctx->memory.recycled[granules_in(size)], memory);
  else if (is_medium(size))
    push_piece(&ctx->memory.recycled_medium[medium_step(size)], memory);
  else
    release_block(&ctx->memory, (host_block *)((char *)memory - offsetof(host_block, payload)));
}
