// What the patterns of control flow need from `arith`.
#include <mlirc/arith.h>

bool mlirc_arith_is_number(mlirc_type *type) {
  return type && (mlirc_type_is_integer(type, 0) || mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX ||
                  mlirc_type_kind_of(type) == MLIRC_TYPE_FLOAT);
}

// It goes by the block and not by the uses, since many branches may share one condition.
bool mlirc_arith_assume_condition(mlirc_builder *builder, mlirc_block *block,
                                  mlirc_value *condition, bool holds) {
  if (!condition || mlirc_value_constant(condition))
    return false;
  mlirc_value *known = NULL;
  MLIRC_EACH_OP(op, block) {
    for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
      if (mlirc_op_operand(op, i) != condition)
        continue;
      if (!known)
        known = mlirc_arith_build_integer(builder, mlirc_value_type(condition), holds);
      if (known)
        mlirc_op_set_operand(op, i, known);
    }
  }
  return known;
}
