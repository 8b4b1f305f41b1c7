// Evaluates the region of a global or alias to a constant. Its ops are built in the workshop, and
// one that the builder leaves as an instruction gets a second chance with the data layout.
#include "exporter.h"

static bool evaluate(mlirc_exporter *exporter, mlirc_op *op) {
  if (!mc_export_op(exporter, op))
    return false;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    // A result that is only a draft is constant, and must not be finished here.
    LLVMValueRef value = mc_map_get(&exporter->values, mlirc_op_result(op, i));
    if (!value || LLVMIsConstant(value))
      continue;
    value = mc_fold_instruction(exporter, value);
    if (!LLVMIsConstant(value))
      return mlirc_op_error(op, MLIRC_LLVM_NOT_CONSTANT_MESSAGE);
    if (!mlirc_llvm_layout_is_known(exporter->layout))
      return mlirc_op_error(op, "is a constant only where the data layout is known; give the "
                                "module a known 'llvm.target_triple', or an 'llvm.data_layout'");
    mc_bind_value(exporter, mlirc_op_result(op, i), value);
  }
  return true;
}

LLVMValueRef mc_export_initializer(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMPositionBuilderAtEnd(exporter->builder, exporter->workshop);
  mlirc_op *end = mlirc_block_last_op(mlirc_llvm_body(op));
  for (mlirc_op *step = mlirc_block_first_op(mlirc_llvm_body(op)); step != end;
       step = mlirc_op_next(step))
    if (!evaluate(exporter, step))
      return NULL;
  LLVMValueRef value = stored_constant(exporter, exported_operand(exporter, end, 0));
  mc_forget_values(exporter);
  return value;
}
