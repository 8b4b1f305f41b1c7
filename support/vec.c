#include "vec.h"

void *mc_vec_grow(mlirc_context *ctx, void *items, size_t *capacity, size_t total,
                  size_t item_size) {
  size_t grown = *capacity ? *capacity * 2 : 8;
  if (grown < total)
    grown = total;
  // No allocator can meet SIZE_MAX, so an overflow ends as running out of memory.
  void *moved =
      mlirc_alloc_unzeroed(ctx, grown > SIZE_MAX / item_size ? SIZE_MAX : grown * item_size);
  if (!moved)
    return items;
  if (items) {
    memcpy(moved, items, *capacity * item_size);
    mlirc_free(ctx, items, *capacity * item_size);
  }
  *capacity = grown;
  return moved;
}

void mc_vec_set_count(void *items, size_t *count, size_t total, size_t item_size) {
  if (total > *count)
    memset((char *)items + *count * item_size, 0, (total - *count) * item_size);
  *count = total;
}
