// Builds constants and addresses.
#include "builders/builders.h"
#include "check/checker.h"

static bool check_value(void *user) {
  mlirc_op *op = user;
  mlirc_type *type =
      mlirc_op_result_count(op) ? mlirc_op_result_type(op, 0) : mlirc_llvm_symbol_type(op);
  return mc_check_constant(NULL, op, mlirc_llvm_constant_value(op), type);
}

mlirc_op *mc_llvm_keep_if_fitting(mlirc_op *op) {
  if (!op || mlirc_protect(mlirc_op_context(op), check_value, op))
    return op;
  mlirc_op_erase(op);
  return NULL;
}

static mlirc_op *build_constant(mlirc_builder *builder, mlirc_type *type, mlirc_attr *value) {
  if (!value)
    return refuse(builder, "llvm.mlir.constant", "a value");
  mlirc_draft *draft = build_typed(builder, "llvm.mlir.constant", type);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), value);
  return mlirc_draft_finish(draft);
}

mlirc_value *mlirc_llvm_build_constant(mlirc_builder *builder, mlirc_type *type,
                                       mlirc_attr *value) {
  return mlirc_llvm_result(mc_llvm_keep_if_fitting(build_constant(builder, type, value)));
}

mlirc_value *mlirc_llvm_build_integer(mlirc_builder *builder, mlirc_type *type, int64_t value) {
  if (!has_kind(type, MLIRC_LLVM_TYPE_INTEGER))
    return refuse(builder, "llvm.mlir.constant", "an integer type for an integer");
  mlirc_attr *number = mlirc_integer_attr(type, value);
  return number ? mlirc_llvm_result(build_constant(builder, type, number)) : NULL;
}

mlirc_value *mlirc_llvm_build_float(mlirc_builder *builder, mlirc_type *type, double value) {
  if (!has_kind(type, MLIRC_LLVM_TYPE_FLOAT))
    return refuse(builder, "llvm.mlir.constant", "a float type for a float");
  mlirc_attr *rounded = mlirc_float_attr(type, value);
  return rounded ? mlirc_llvm_result(build_constant(builder, type, rounded)) : NULL;
}

mlirc_value *mlirc_llvm_build_zero(mlirc_builder *builder, mlirc_type *type) {
  return finish(build_typed(builder, "llvm.mlir.zero", type));
}

mlirc_value *mlirc_llvm_build_poison(mlirc_builder *builder, mlirc_type *type) {
  return finish(build_typed(builder, "llvm.mlir.poison", type));
}

static mlirc_type *address_type(mlirc_op *symbol) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(symbol);
  if (kind == MLIRC_LLVM_ALIAS) {
    mlirc_op *last = mlirc_llvm_body(symbol) ? mlirc_block_last_op(mlirc_llvm_body(symbol)) : NULL;
    return last && mlirc_op_operand_count(last) ? mlirc_op_operand_type(last, 0) : NULL;
  }
  uint64_t space = mlirc_op_number(symbol, kind == MLIRC_LLVM_IFUNC ? MLIRC_LLVM_PROP(address_space)
                                                                    : MLIRC_LLVM_PROP(addr_space));
  return mlirc_llvm_pointer_type(mlirc_op_context(symbol), (unsigned)space);
}

mlirc_value *mlirc_llvm_build_addressof(mlirc_builder *builder, mlirc_op *symbol) {
  mlirc_attr *name = reference_to(symbol);
  if (!name)
    return refuse(builder, "llvm.mlir.addressof", "a symbol");
  mlirc_draft *draft = build_typed(builder, "llvm.mlir.addressof", address_type(symbol));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(global_name), name);
  return finish(draft);
}
