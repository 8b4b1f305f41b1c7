// The export check's rules for a `swifterror` pointer, which names a register and not memory.
#include "checker.h"

#include <mlirc/arithmetic.h>

bool mc_is_swift_error(checker *check, mlirc_value *value) {
  mlirc_op *source = mlirc_value_op(value);
  if (source)
    return mlirc_llvm_op_kind(source) == MLIRC_LLVM_ALLOCA &&
           mlirc_op_attribute(source, MLIRC_LLVM_SWIFT_ERROR);
  return mc_is_parameter_with(check, value, MLIRC_LLVM_ATTRIBUTE_SWIFTERROR);
}

static bool is_marked_argument(checker *check, mlirc_op *call, size_t operand) {
  mlirc_range arguments = mlirc_llvm_call_arguments(call);
  if (operand < arguments.first || operand >= arguments.first + arguments.count)
    return false;
  size_t index = operand - arguments.first;
  mlirc_op *callee =
      mlirc_llvm_callee(call) ? mlirc_symbol_lookup(check->module, mlirc_llvm_callee(call)) : NULL;
  return mc_argument_attribute(check, call, index, MLIRC_LLVM_ATTRIBUTE_SWIFTERROR) ||
         (mlirc_llvm_op_kind(callee) == MLIRC_LLVM_FUNC &&
          mc_argument_attribute(check, callee, index, MLIRC_LLVM_ATTRIBUTE_SWIFTERROR));
}

static bool is_allowed_use(checker *check, mlirc_op *user, size_t operand) {
  switch (mlirc_llvm_op_kind(user)) {
  case MLIRC_LLVM_LOAD:
  case MLIRC_LLVM_INTR_DBG_ASSIGN:
  case MLIRC_LLVM_INTR_DBG_DECLARE:
  case MLIRC_LLVM_INTR_DBG_DECLARE_VALUE:
  case MLIRC_LLVM_INTR_DBG_VALUE:
  case MLIRC_LLVM_INTR_DBG_VALUE_LIST:
    return true;
  case MLIRC_LLVM_STORE:
    return operand == 1;
  case MLIRC_LLVM_CALL:
  case MLIRC_LLVM_INVOKE:
    return is_marked_argument(check, user, operand);
  default:
    return false;
  }
}

bool mc_check_swift_error_uses(checker *check, mlirc_value *value) {
  MLIRC_EACH_USE(use, value)
    if (!is_allowed_use(check, mlirc_use_op(use), mlirc_use_index(use)))
      return mlirc_op_error(mlirc_use_op(use),
                            "uses a 'swifterror' pointer, which can only be loaded from, stored "
                            "to, or passed as a 'swifterror' argument");
  return true;
}

// Whether a constant is 1 however it is extended or cut.
static bool is_one(mlirc_attr *number) {
  return mlirc_integer_is(MLIRC_INT_IS_ONE, number) && mlirc_integer_attr_signed(number) == 1;
}

bool mc_check_swift_error_alloca(checker *check, mlirc_op *op) {
  if (!mc_llvm_type_is(mlirc_llvm_element_type(op), MLIRC_LLVM_TYPE_POINTER) ||
      !is_one(integer_constant(mlirc_op_operand(op, 0))))
    return mlirc_op_error(op, "has '" MLIRC_LLVM_SWIFT_ERROR "', so must allocate one pointer");
  return mc_check_swift_error_uses(check, mlirc_op_result(op, 0));
}
