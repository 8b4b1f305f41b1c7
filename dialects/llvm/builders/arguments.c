// Sets the attributes of arguments and results. An op holds each side as an array of dictionaries.
#include "builders/builders.h"

// NULL for an op that is no function, call or invoke.
static mlirc_type *signature_of(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_FUNC)
    return mlirc_llvm_symbol_type(op);
  if (kind == MLIRC_LLVM_CALL || kind == MLIRC_LLVM_INVOKE)
    return mlirc_llvm_call_type(op);
  if (op)
    mlirc_op_error(op, "is no function, call or invoke, so has no arguments or result to mark");
  return NULL;
}

static bool set_entry(mlirc_op *op, const char *property, size_t count, size_t index,
                      const char *name, mlirc_attr *value) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_attr *old = mlirc_op_property(op, property);
  mlirc_attr *empty = mlirc_dictionary_attr(ctx, NULL, 0);
  mlirc_attr **all = (mlirc_attr **)mlirc_alloc(ctx, count * sizeof *all);
  if (!all)
    return false;
  for (size_t i = 0; i < count; i++)
    all[i] = i < mlirc_array_count(old) ? mlirc_array_element(old, i) : empty;
  all[index] = mlirc_dictionary_with(ctx, all[index], name, value);
  mlirc_attr *array = mlirc_array_attr(ctx, all, count);
  mlirc_free(ctx, (void *)all, count * sizeof *all);
  return array && mlirc_op_set_property(op, property, array);
}

bool mlirc_llvm_set_argument_attribute(mlirc_op *op, size_t index, const char *name,
                                       mlirc_attr *value) {
  mlirc_type *type = signature_of(op);
  if (!type)
    return false;
  size_t count = mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC ? mlirc_llvm_function_param_count(type)
                                                           : mlirc_llvm_call_arguments(op).count;
  if (index >= count)
    return mlirc_op_error(op, "has no argument %zu", index);
  return set_entry(op, MLIRC_LLVM_PROP(arg_attrs), count, index, name, value);
}

bool mlirc_llvm_set_result_attribute(mlirc_op *op, const char *name, mlirc_attr *value) {
  mlirc_type *type = signature_of(op);
  if (!type)
    return false;
  if (has_kind(mlirc_llvm_function_result(type), MLIRC_LLVM_TYPE_VOID))
    return mlirc_op_error(op, "has no result");
  return set_entry(op, MLIRC_LLVM_PROP(res_attrs), 1, 0, name, value);
}
