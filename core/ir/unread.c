// Ops whose regions are still in their bytecode, and so look like declarations.
#include "state.h"

#include <mlirc/bytecode.h>

bool mlirc_op_is_unread(const mlirc_op *op) {
  return op && op->region_count && op_regions(op)[0]->unread;
}

bool mlirc_require_bodies(mlirc_op *root) {
  if (!root)
    return false;
  if (root->class->ctx->sources.has_put_off_bodies)
    MLIRC_WALK(op, root)
      if (mlirc_op_is_unread(op))
        return mlirc_op_error(op, "has a body that is yet to be read; call mlirc_op_read_body");
  return true;
}
