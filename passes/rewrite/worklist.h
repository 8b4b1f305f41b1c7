// A stack of ops, any of which can be found or taken off in constant time: an op's mark is its
// position. So an op is on one worklist at most. A zeroed one is empty.
#ifndef MLIRC_PASSES_WORKLIST_H
#define MLIRC_PASSES_WORKLIST_H

#include "vec.h"

#include <mlirc/ir.h>

typedef struct work_item {
  mlirc_op *op; // NULL once it is taken off
  size_t note;  // the owner's
} work_item;

typedef VEC(work_item) worklist;

// Valid until the next push.
static inline work_item *mc_work_find(const worklist *list, const mlirc_op *op) {
  uint32_t position = mlirc_op_mark(op);
  return position < list->count && list->items[position].op == op ? &list->items[position] : NULL;
}

// False when out of memory.
static inline bool mc_work_push(mlirc_context *ctx, worklist *list, mlirc_op *op, size_t note) {
  mlirc_op_set_mark(op, (uint32_t)list->count);
  return vec_try_push(ctx, list, (work_item){op, note});
}

static inline void mc_work_remove(const worklist *list, const mlirc_op *op) {
  work_item *item = mc_work_find(list, op);
  if (item)
    item->op = NULL;
}

// The item has no op if the list is empty.
static inline work_item mc_work_pop(worklist *list) {
  work_item item = {0};
  while (!item.op && list->count)
    item = vec_pop(list);
  return item;
}

// Has the items from `first` on come off in the order that they were pushed.
static inline void mc_work_reverse(const worklist *list, size_t first) {
  for (size_t low = first, high = list->count; low + 1 < high; low++) {
    work_item swapped = list->items[low];
    list->items[low] = list->items[--high];
    list->items[high] = swapped;
    mlirc_op_set_mark(list->items[low].op, (uint32_t)low);
    mlirc_op_set_mark(list->items[high].op, (uint32_t)high);
  }
}

#endif
