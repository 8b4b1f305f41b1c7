// Allocators for a test's context, which count its memory or run out.
#ifndef MLIRC_TESTS_ALLOCATORS_H
#define MLIRC_TESTS_ALLOCATORS_H

#include <mlirc/context.h>

#include <stdlib.h>

typedef struct usage {
  size_t held;
  size_t peak;
} usage;

static inline void *allocate_counted(size_t size, void *user) {
  usage *self = user;
  self->held += size;
  self->peak = self->held > self->peak ? self->held : self->peak;
  return malloc(size);
}

static inline void release_counted(void *memory, size_t size, void *user) {
  ((usage *)user)->held -= size;
  free(memory);
}

static inline mlirc_context *create_counted_context(usage *used) {
  return mlirc_context_create(&(mlirc_allocator){allocate_counted, release_counted, used});
}

// `calls_left` is an int, which is negative once a call has failed.
static inline void *allocate_within(size_t size, void *calls_left) {
  return (*(int *)calls_left)-- > 0 ? malloc(size) : NULL;
}

static inline void release_uncounted(void *memory, size_t size, void *user) {
  (void)size, (void)user;
  free(memory);
}

#endif
