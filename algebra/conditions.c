// What a rule may ask of a match, besides its shape.
#include "constants.h"
#include "floats.h"
#include "rules.h"

static mlirc_type *type_of_x(const match *found) { return found->slots[SLOT_X].type; }

static unsigned lane_width(mlirc_type *type) { return mlirc_type_width(mc_lane_type(type)); }

bool mc_x_is_narrower(const match *found) {
  return mlirc_type_kind_of(mc_lane_type(found->type)) != MLIRC_TYPE_INDEX &&
         lane_width(type_of_x(found)) < lane_width(found->type);
}

bool mc_x_is_wider(const match *found) {
  return lane_width(type_of_x(found)) > lane_width(found->type);
}

bool mc_x_is_integer(const match *found) { return lane_width(type_of_x(found)); }

bool mc_x_varies(const match *found) { return !found->slots[SLOT_X].constant; }

// `unstated` is the width to assume for an index, if the module doesn't say.
static unsigned integer_width(const match *found, const mlirc_type *type, unsigned unstated) {
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_INDEX)
    return mlirc_type_width(type);
  unsigned stated = mc_index_bits(found->op);
  return stated ? stated : unstated;
}

// NULL for a format that lacks some of IEEE 754's values, and for any other type.
static const float_layout *ieee_layout(const mlirc_type *type) {
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_FLOAT)
    return NULL;
  const float_layout *layout = &mc_float_layouts[mlirc_float_type_format(type)];
  return layout->specials == SPECIALS_IEEE ? layout : NULL;
}

bool mc_x_fits_operand(const match *found) {
  mlirc_type *x = mc_lane_type(type_of_x(found));
  mlirc_type *operand = mc_lane_type(mlirc_op_operand_type(found->op, 0));
  if (mlirc_type_kind_of(operand) != MLIRC_TYPE_FLOAT)
    return integer_width(found, x, WIDE_INDEX) <= integer_width(found, operand, NARROW_INDEX);
  const float_layout *from = ieee_layout(x);
  const float_layout *to = ieee_layout(operand);
  if (to && mlirc_type_is_integer(x, 0))
    return mlirc_type_width(x) <= to->precision && mlirc_type_width(x) <= (unsigned)to->bias;
  return from && to && from->precision <= to->precision && from->exponent_bits <= to->exponent_bits;
}

bool mc_x_fits_operand_and_is_narrower(const match *found) {
  return mc_x_fits_operand(found) && mc_x_is_narrower(found);
}

bool mc_x_fits_operand_and_is_wider(const match *found) {
  return mc_x_fits_operand(found) && mc_x_is_wider(found);
}

bool mc_x_is_condition_of_each_lane(const match *found) {
  mlirc_type *x = type_of_x(found);
  return mc_x_is_narrower(found) && mlirc_type_with_element(found->type, mc_lane_type(x)) == x;
}

bool mc_x_is_like_y(const match *found) { return type_of_x(found) == found->slots[SLOT_Y].type; }

bool mc_x_is_like_y_and_operands_die(const match *found) {
  for (size_t i = 0; i < mlirc_op_operand_count(found->op); i++)
    if (mlirc_use_next(mlirc_value_first_use(mlirc_op_operand(found->op, i))))
      return false;
  return mc_x_is_like_y(found);
}

bool mc_tests_equality(const match *found) { return found->predicate <= MLIRC_INT_NE; }

bool mc_ignores_sign(const match *found) {
  return mc_tests_equality(found) || found->predicate >= MLIRC_INT_ULT;
}

bool mc_ignores_unsigned(const match *found) { return found->predicate < MLIRC_INT_ULT; }

bool mc_x_is_like_y_and_ignores_sign(const match *found) {
  return mc_x_is_like_y(found) && mc_ignores_sign(found);
}
