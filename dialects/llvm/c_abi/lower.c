// Finds the functions and calls that are marked for the C ABI.
#include "marks.h"

#include <mlirc/llvm_abi.h>

bool mlirc_llvm_lower_c_abi(mlirc_op *module) {
  MLIRC_WALK(op, module)
    if (mlirc_op_attribute(op, MARK_C))
      return mlirc_op_error(op, "is marked for the C ABI, which knows no target");
  return true;
}

const mlirc_pass_def mlirc_llvm_lower_c_abi_pass = {
    .name = "lower-c-abi",
    .summary = "Rewrite functions and calls marked abi.c for the target's C calling convention",
    .anchor = "builtin.module",
    .run = mlirc_llvm_lower_c_abi,
};

bool mlirc_llvm_write_c_header(mlirc_op *module, const char *guard, mlirc_write_fn write,
                               void *user) {
  (void)guard, (void)write, (void)user;
  return mlirc_op_error(module, "has no target that the C ABI knows");
}
