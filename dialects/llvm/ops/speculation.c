// Which of the dialect's ops may run where the program wouldn't have run them.
#include "ops/ops.h"

// These give a result that depends on where they stand, or may divide by zero.
static bool is_bound_intrinsic(const mlirc_op *op) {
  static const char *const families[] = {"coro.", "eh.", "experimental.", "threadlocal.", "vp."};
  const char *name = mlirc_op_name(op) + strlen("llvm.intr.");
  for (size_t i = 0; i < COUNT_OF(families); i++)
    if (!strncmp(name, families[i], strlen(families[i])))
      return true;
  return false;
}

// A load of all of one alloca can't fault. What it promises of its result need not hold elsewhere.
static bool is_safe_load(const mlirc_op *load) {
  mlirc_op *slot = mlirc_value_op(mlirc_op_operand(load, 0));
  if (mlirc_llvm_op_kind(slot) != MLIRC_LLVM_ALLOCA ||
      mlirc_llvm_element_type(slot) != mlirc_op_result_type(load, 0) ||
      mlirc_op_property(slot, MLIRC_LLVM_PROP(inalloca)))
    return false;
  mlirc_attr *alignment = mlirc_op_property(load, MLIRC_LLVM_PROP(alignment));
  size_t plain_count = alignment ? 2 : 1;                           // with its ordering
  return mlirc_is_safe_divisor(mlirc_op_operand(slot, 0), false) && // not 0
         alignment == mlirc_op_property(slot, MLIRC_LLVM_PROP(alignment)) &&
         mlirc_dictionary_count(mlirc_op_properties(load)) <= plain_count &&
         !mlirc_dictionary_count(mlirc_op_attributes(load));
}

static bool is_speculatable(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  switch (kind) {
  case MLIRC_LLVM_UDIV:
  case MLIRC_LLVM_UREM:
    return mlirc_is_safe_divisor(mlirc_op_operand(op, 1), false);
  case MLIRC_LLVM_SDIV:
  case MLIRC_LLVM_SREM:
    return mlirc_is_safe_divisor(mlirc_op_operand(op, 1), true);
  case MLIRC_LLVM_INTTOPTR:
    return !mlirc_op_property(op, MLIRC_LLVM_PROP(dereferenceable));
  case MLIRC_LLVM_LOAD:
    return is_safe_load(op);
  default:
    if (mlirc_op_effects(op) != MLIRC_NO_EFFECT)
      return false;
    // The attributes of an intrinsic's parameters, such as `noundef`, may hold only where it is.
    return mlirc_llvm_family_of(kind) != MLIRC_LLVM_FAMILY_INTRINSIC ||
           (!is_bound_intrinsic(op) && !mlirc_dictionary_count(mlirc_op_attributes(op)) &&
            !mlirc_op_property(op, MLIRC_LLVM_PROP(arg_attrs)) &&
            !mlirc_op_property(op, MLIRC_LLVM_PROP(res_attrs)));
  }
}

const mlirc_speculation_methods mc_llvm_speculation_methods = {.is_speculatable = is_speculatable};
