// Replaces C++'s `operator new` and `operator delete` in mlir-c-translate, as any program may.
//
// LLVM makes and frees millions of small objects, which costs malloc a tenth of an import. Here
// they are cut from huge pages, and recycled by size. The tool has one thread. The other forms of
// the operators, for arrays and `nothrow`, call these.
#define _DEFAULT_SOURCE // NOLINT: the name is libc's, and asks for madvise

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(__linux__) && defined(__LP64__)
#include <sys/mman.h>

enum { GRANULE = 16, LARGEST_PIECE = 8 << 10, FIRST_CHUNK_SIZE = 256 << 10, HUGE_PAGE = 2 << 20 };

// What stands just ahead of each object.
typedef struct header {
  uint32_t granules; // of a piece of a chunk, with its header; 0 for a block of malloc's
  uint32_t offset;   // of the object in such a block
} header;

static struct {
  char *cursor;
  size_t room;
  void *recycled[LARGEST_PIECE / GRANULE + 1]; // lists of objects, by their granules
} heap;

static header *header_of(void *object) { return (header *)object - 1; }

static char *allocate_block(size_t size, size_t alignment) {
  void *block = NULL;
  if (posix_memalign(&block, size < HUGE_PAGE ? alignment : HUGE_PAGE, size) != 0) {
    fputs("mlir-c-translate: error: out of memory\n", stderr);
    exit(EXIT_FAILURE);
  }
  if (size >= HUGE_PAGE)
    (void)madvise(block, size, MADV_HUGEPAGE);
  return block;
}

static void *allocate_large(size_t size, size_t alignment) {
  size_t total = size < SIZE_MAX - alignment ? size + alignment : SIZE_MAX;
  void *object = allocate_block(total, alignment) + alignment;
  *header_of(object) = (header){.offset = (uint32_t)alignment};
  return object;
}

// The first chunk is small, so that a small input need not wait for a huge page to be cleared.
static void add_chunk(void) {
  size_t size = heap.cursor ? HUGE_PAGE : FIRST_CHUNK_SIZE;
  heap.cursor = allocate_block(size, GRANULE) + GRANULE;
  heap.room = size - GRANULE;
}

static void *allocate(size_t size, size_t alignment) {
  if (size > LARGEST_PIECE - sizeof(header) || alignment > GRANULE)
    return allocate_large(size, alignment > GRANULE ? alignment : GRANULE);
  size_t granules = (size + sizeof(header) + GRANULE - 1) / GRANULE;
  void *object = heap.recycled[granules];
  if (object) {
    heap.recycled[granules] = *(void **)object;
    return object;
  }
  if (heap.room < granules * GRANULE)
    add_chunk();
  object = heap.cursor;
  heap.cursor += granules * GRANULE;
  heap.room -= granules * GRANULE;
  header_of(object)->granules = (uint32_t)granules;
  return object;
}

static void release(void *object) {
  if (!object)
    return;
  const header *head = header_of(object);
  if (head->granules) {
    *(void **)object = heap.recycled[head->granules];
    heap.recycled[head->granules] = object;
  } else {
    free((char *)object - head->offset);
  }
}

// The C++ library must see these too, since it frees what LLVM's inlined code has allocated.
#define OPERATOR(name) __asm__(name) __attribute__((visibility("default"), used))

// NOLINTBEGIN(misc-use-internal-linkage): the linker knows them by these other names
void *mc_new(size_t size) OPERATOR("_Znwm");
void *mc_new_aligned(size_t size, size_t alignment) OPERATOR("_ZnwmSt11align_val_t");
void mc_delete(void *object) OPERATOR("_ZdlPv");
void mc_delete_aligned(void *object, size_t alignment) OPERATOR("_ZdlPvSt11align_val_t");
// NOLINTEND(misc-use-internal-linkage)

void *mc_new(size_t size) { return allocate(size, GRANULE); }

void *mc_new_aligned(size_t size, size_t alignment) { return allocate(size, alignment); }

void mc_delete(void *object) { release(object); }

void mc_delete_aligned(void *object, size_t alignment) {
  (void)alignment;
  release(object);
}

#endif
