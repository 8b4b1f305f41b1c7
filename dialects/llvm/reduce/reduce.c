// Reduces a module to what MLIR 22 reads, and translates to the same program.
#include "reduce/reduce.h"

#include <mlirc/text.h>

static bool is_first_report(reducer *self, const char *what) {
  return mc_map_add(self->ctx, &self->reported,
                    mlirc_string_attr(self->ctx, mlirc_string_of(what)));
}

void mc_reduce_leave_out(reducer *self, mlirc_op *op, const char *what) {
  if (is_first_report(self, what))
    mlirc_op_report(op, MLIRC_WARNING, "left out %s, which MLIR 22 has no place for", what);
}

void mc_reduce_refuse(reducer *self, mlirc_op *op, const char *what) {
  self->failed = true;
  if (is_first_report(self, what))
    mlirc_op_report(op, MLIRC_ERROR,
                    "MLIR 22 has no place for %s, and leaving it out would change the program",
                    what);
}

static void reduce_op(reducer *self, mlirc_op *op) {
  if (mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_FUNCLET)
    mc_reduce_refuse(self, op, "a funclet");
}

static bool reduce_module(void *user) {
  reducer *self = user;
  mc_reduce_debug_info(self);
  MLIRC_WALK(op, self->module)
    reduce_op(self, op);
  mc_map_free(self->ctx, &self->reported);
  return !self->failed;
}

static bool reduce(mlirc_op *module) {
  reducer self = {mlirc_op_context(module), module};
  return mlirc_protect(self.ctx, reduce_module, &self);
}

const mlirc_pass_def mlirc_llvm_reduce_to_mlir_22_pass = {
    .name = "llvm-reduce-to-mlir-22",
    .summary = "leave out what MLIR 22 can't read, or refuse if that would change the program",
    .anchor = "builtin.module",
    .run = reduce,
};
