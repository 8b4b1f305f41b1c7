// The public readers of functions and calls.
#include "ops/access.h"

enum { MAX_ALIAS_CHAIN = 64 };

mlirc_range mlirc_llvm_call_arguments(const mlirc_op *call) { return llvm_call_arguments(call); }

mlirc_type *mlirc_llvm_call_type(const mlirc_op *call) {
  return call ? mlirc_private_llvm_call_type(call) : NULL;
}

mlirc_attr *mlirc_llvm_argument_attrs(const mlirc_op *op, size_t index) {
  return llvm_argument_attrs(op, index);
}

mlirc_attr *mlirc_llvm_result_attrs(const mlirc_op *op) { return llvm_result_attrs(op); }

mlirc_op *mlirc_llvm_addressed_symbol(mlirc_value *value) {
  mlirc_op *op = value ? mlirc_value_op(value) : NULL;
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind != MLIRC_LLVM_ADDRESSOF && kind != MLIRC_LLVM_DSO_LOCAL_EQUIVALENT)
    return NULL;
  const char *property = kind == MLIRC_LLVM_ADDRESSOF ? "global_name" : "function_name";
  return mlirc_symbol_lookup(op, mlirc_op_property(op, property));
}

mlirc_op *mlirc_llvm_resolve_alias(mlirc_op *symbol) {
  for (int i = 0; i < MAX_ALIAS_CHAIN && mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_ALIAS; i++) {
    mlirc_op *last = llvm_body(symbol) ? mlirc_block_last_op(llvm_body(symbol)) : NULL;
    bool has_value = last && mlirc_op_operand_count(last);
    symbol = has_value ? mlirc_llvm_addressed_symbol(mlirc_op_operand(last, 0)) : NULL;
  }
  return mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_ALIAS ? NULL : symbol;
}

mlirc_op *mlirc_llvm_resolve_function(mlirc_op *symbol) {
  symbol = mlirc_llvm_resolve_alias(symbol);
  return mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_FUNC ? symbol : NULL;
}
