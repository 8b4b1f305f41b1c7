// The order of a block's ops, which says in constant time which of two comes first.
//
// A new op takes a number between its neighbours'. Where there is none, the ops after it are spread
// out, as far as it takes to leave them a gap that grows with the square root of their count. The
// cost of an insertion is then logarithmic, on average.
#include "ir/structure.h"

static void spread(mlirc_op *first, const mlirc_op *end, uint32_t low, uint32_t gap) {
  for (mlirc_op *op = first; op != end; op = op->next)
    op->order = low += gap;
}

static void spread_block(mlirc_block *block) {
  uint32_t count = 0;
  MLIRC_EACH_OP(op, block)
    count++;
  // Half of the numbers are kept for ops that are added at the end.
  uint32_t gap = UINT32_MAX / 2 / (count + 1);
  spread(block->first_op, NULL, 0, gap ? gap : 1);
}

void mc_order_op(mlirc_op *op) {
  uint32_t low = op->previous ? op->previous->order : 0;
  uint64_t count = 1;
  for (const mlirc_op *end = op->next;; end = end->next, count++) {
    uint64_t gap = ((end ? end->order : UINT32_MAX) - low) / (count + 1);
    if (!end && gap > count * ORDER_STRIDE)
      gap = count * ORDER_STRIDE;
    if (gap * gap >= count) {
      spread(op, end, low, (uint32_t)gap);
      return;
    }
    if (!end) {
      spread_block(op->block);
      return;
    }
  }
}
