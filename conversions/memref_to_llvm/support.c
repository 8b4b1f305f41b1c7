// Sizes in bytes, stack slots and helper functions.
#include "lowering.h"

#include <mlirc/inlining.h>
#include <mlirc/interfaces.h>

// This form needs no data layout, and LLVM folds it.
mlirc_value *mc_memref_bytes_of(lowering *self, mlirc_type *type, mlirc_value *count,
                                mlirc_type *result) {
  if (!count)
    return NULL;
  mlirc_value *null = mlirc_llvm_build_zero(self->builder, mlirc_llvm_pointer_type(self->ctx, 0));
  mlirc_value *end = mlirc_llvm_build_gep(self->builder, type, null, MLIRC_LLVM_ARGS(count));
  return mlirc_llvm_build_cast(self->builder, MLIRC_LLVM_PTRTOINT, end, result);
}

// A slot stays inside any op whose control flow is unknown, since that may run in parallel.
static bool lets_slots_out(const mlirc_op *op) {
  return mlirc_op_has_region_flow(op) || (mlirc_op_implementation(op, &mlirc_inlining_interface) &&
                                          !mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE));
}

mlirc_value *mc_memref_frame_slot(lowering *self, mlirc_type *type) {
  mlirc_op *outermost = self->op;
  while (lets_slots_out(mlirc_op_parent(outermost)))
    outermost = mlirc_op_parent(outermost);
  mlirc_builder_state place = mlirc_builder_save(self->builder);
  mlirc_builder_at_start(self->builder,
                         mlirc_region_entry(mlirc_block_region(mlirc_op_block(outermost))));
  mlirc_value *slot = mlirc_llvm_build_alloca(self->builder, type, NULL);
  mlirc_builder_restore(self->builder, place);
  return slot;
}

static mlirc_op *define_helper(lowering *self, mlirc_op *module, helper callee,
                               mlirc_llvm_values arguments) {
  type_vec inputs = {0};
  for (size_t i = 0; i < arguments.count; i++)
    vec_push(self->ctx, &inputs, mlirc_value_type(arguments.items[i]));
  mlirc_type *type = mlirc_llvm_function_type(callee.result, inputs.items, inputs.count, false);
  vec_free(self->ctx, &inputs);

  mlirc_builder_state place = mlirc_builder_save(self->builder);
  mlirc_builder_set_location(self->builder, NULL);
  mlirc_op *function = mlirc_llvm_add_function(self->builder, module, callee.name, type,
                                               MLIRC_LLVM_LINKAGE_INTERNAL);
  mlirc_builder_at_end(self->builder, mlirc_llvm_add_block(function));
  bool is_built =
      mlirc_op_set_number(function, "no_unwind", true) && callee.build_body(self, function);
  mlirc_builder_restore(self->builder, place);
  return is_built ? function : NULL;
}

mlirc_op *mc_memref_call_helper(lowering *self, helper callee, mlirc_llvm_values arguments) {
  for (size_t i = 0; i < arguments.count; i++)
    if (!arguments.items[i])
      return NULL;
  mlirc_op *module = mlirc_conversion_declarations(self->rewriter);
  mlirc_op *function =
      mlirc_symbol_lookup(module, mlirc_string_attr(self->ctx, mlirc_string_of(callee.name)));
  if (!function && !(function = define_helper(self, module, callee, arguments)))
    return NULL;
  return mlirc_llvm_build_call(self->builder,
                               &(mlirc_llvm_call){.function = function, .arguments = arguments});
}
