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

static bool add_chunk(mlirc_context *ctx) {
  heap *memory = &ctx->memory;
  size_t size = memory->chunk_size - sizeof(host_block);
  char *chunk = allocate_block(ctx, size);
  if (!chunk)
    return false;
  memory->cursor = chunk;
  memory->limit = chunk + size;

  memory->chunk_size =
      memory->chunk_size * 4 < LARGEST_CHUNK_SIZE / 2 ? memory->chunk_size * 4 : LARGEST_CHUNK_SIZE;
  return true;
}

void *mc_alloc_slowly(mlirc_context *ctx, size_t size) {
  if (!is_small(size))
    return allocate_block(ctx, size);
  return add_chunk(ctx) ? take_piece(&ctx->memory, size) : NULL;
}

void *mlirc_private_alloc_raw(mlirc_context *ctx, size_t size) { return mc_alloc_raw(ctx, size); }

void *mlirc_alloc(mlirc_context *ctx, size_t size) {
  void *piece = mc_alloc_raw(ctx, size);
  return piece ? memset(piece, 0, size) : NULL;
}

void mlirc_free(mlirc_context *ctx, void *memory, size_t size) {
  if (!memory)
    return;
  if (!is_small(size)) {
    release_block(&ctx->memory, (host_block *)((char *)memory - offsetof(host_block, payload)));
    return;
  }
  void **list = &ctx->memory.recycled[granules_in(size)];
  memcpy(memory, (void *)list, sizeof *list);
  *list = memory;
}
