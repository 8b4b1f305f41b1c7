// The keys of <mlirc/slots.h>, and the questions of <mlirc/loops.h>.
#include "state.h"

#include <mlirc/arithmetic.h>
#include <mlirc/loops.h>
#include <mlirc/slots.h>

const mlirc_interface mlirc_slot_interface = {"slot"};
const mlirc_interface mlirc_split_interface = {"split"};
const mlirc_interface mlirc_access_interface = {"access"};
const mlirc_interface mlirc_carry_interface = {"carry"};
const mlirc_interface mlirc_loop_interface = {"loop"};
const mlirc_interface mlirc_speculation_interface = {"speculation"};

bool mlirc_op_repeats(mlirc_op *op, size_t region) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_loop_interface);
  const mlirc_loop_methods *methods = found ? found->methods : NULL;
  bool repeats = found;
  if (methods && methods->repeats)
    CALL_HOOK(op->class->ctx, found->data, repeats = methods->repeats(op, region));
  return repeats;
}

bool mlirc_op_is_speculatable(mlirc_op *op) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_speculation_interface);
  const mlirc_speculation_methods *methods = found ? found->methods : NULL;
  if (!methods || !methods->is_speculatable)
    return false;
  mlirc_effects effects = mlirc_op_effects(op);
  bool is_safe = false;
  if (effects == MLIRC_NO_EFFECT || effects == MLIRC_READS)
    CALL_HOOK(op->class->ctx, found->data, is_safe = methods->is_speculatable(op));
  return is_safe;
}

bool mlirc_is_safe_divisor(mlirc_value *divisor, bool is_signed) {
  mlirc_attr *number = divisor ? mlirc_value_constant(divisor) : NULL;
  if (number && mlirc_attr_kind_of(number) == MLIRC_ATTR_DENSE_ELEMENTS &&
      mlirc_dense_elements_is_splat(number))
    number = mlirc_dense_elements_get(number, 0);
  if (!number || mlirc_attr_kind_of(number) != MLIRC_ATTR_INTEGER)
    return false;
  if (mlirc_type_kind_of(mlirc_attr_type(number)) == MLIRC_TYPE_INDEX) {
    uint32_t low = (uint32_t)mlirc_integer_attr_unsigned(number);
    return low && !(is_signed && low == UINT32_MAX);
  }
  return !mlirc_integer_is(MLIRC_INT_IS_ZERO, number) &&
         !(is_signed && mlirc_integer_is(MLIRC_INT_IS_ALL_ONES, number));
}
