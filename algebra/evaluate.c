// What each opcode makes of numbers. Where a flag would make that poison, any number will do.
#include "constants.h"

typedef struct evaluation {
  operation what;
  unsigned status; // of all lanes together
} evaluation;

// A division that overflows is undefined, and is left for the program to run into.
static mlirc_attr *compute_integer(mlirc_integer_binary_op op, mlirc_attr *const *operands,
                                   unsigned *status) {
  mlirc_attr *result = mlirc_integer_binary(op, operands[0], operands[1], status);
  bool divides = op == MLIRC_INT_SDIV || op == MLIRC_INT_SDIV_FLOOR || op == MLIRC_INT_SDIV_CEIL;
  return divides && (*status & MLIRC_STATUS_SIGNED_OVERFLOW) ? NULL : result;
}

static mlirc_attr *compute_cast(operation what, mlirc_attr *number, mlirc_type *type) {
  opcode code = what.code;
  if (code == OP_BITCAST)
    return mlirc_type_width(type) == mlirc_type_width(mlirc_attr_type(number))
               ? mlirc_number_attr(type, mlirc_number_attr_words(number))
               : NULL;
  bool is_signed =
      code == OP_SEXT || code == OP_INDEX_SEXT || code == OP_SITOFP || code == OP_FPTOSI;
  mlirc_rounding rounding =
      code == OP_FPTOSI || code == OP_FPTOUI ? MLIRC_ROUND_TOWARD_ZERO : (mlirc_rounding)what.mode;
  unsigned status = 0;
  mlirc_attr *result = mlirc_number_convert(number, type, is_signed, rounding, &status);
  // Targets differ in what an overflow gives in a format that has no infinity.
  bool is_infinite = mlirc_float_classify(result) &
                     (MLIRC_FLOAT_POSITIVE_INFINITY | MLIRC_FLOAT_NEGATIVE_INFINITY);
  return (status & MLIRC_STATUS_FLOAT_OVERFLOW) && !is_infinite ? NULL : result;
}

#define INTEGER_CASE(name)                                                                         \
  case OP_##name:                                                                                  \
    return compute_integer(MLIRC_INT_##name, in, status);
#define FLOAT_CASE(name)                                                                           \
  case OP_F##name:                                                                                 \
    return mlirc_float_binary(MLIRC_FLOAT_##name, in[0], in[1], MLIRC_ROUND_NEAREST_EVEN, NULL);

static mlirc_attr *compute(operation what, mlirc_attr *const *in, mlirc_type *type,
                           unsigned *status) {
  switch (what.code) {
    INTEGER_OPCODES(INTEGER_CASE)
    FLOAT_OPCODES(FLOAT_CASE)
  case OP_CARRY:
    return mlirc_integer_compare(MLIRC_INT_ULT, compute_integer(MLIRC_INT_ADD, in, status), in[0]);
  case OP_FNEG:
    return mlirc_float_unary(MLIRC_FLOAT_NEG, in[0], MLIRC_ROUND_NEAREST_EVEN, NULL);
  case OP_ICMP:
    return mlirc_integer_compare((mlirc_integer_predicate)what.mode, in[0], in[1]);
  case OP_FCMP:
    return mlirc_float_compare((mlirc_float_predicate)what.mode, in[0], in[1]);
  case OP_SELECT:
    return in[mlirc_integer_is(MLIRC_INT_IS_ZERO, in[0]) ? 2 : 1];
  default:
    return mlirc_type_width(type) || mlirc_type_is_integer(type, 0)
               ? compute_cast(what, in[0], type)
               : NULL;
  }
}

static mlirc_attr *compute_lane(mlirc_attr *const *operands, mlirc_type *type, void *user) {
  evaluation *self = user;
  unsigned status = 0;
  mlirc_attr *result = compute(self->what, operands, type, &status);
  self->status |= status;
  return result;
}

mlirc_attr *mc_evaluate(const mlirc_op *op, operation what, mlirc_attr *const *operands,
                        size_t count, mlirc_type *type, unsigned *flags) {
  evaluation self = {what};
  mlirc_attr *result = mc_map_lanes(op, operands, count, type, compute_lane, &self);
  if (self.status & MLIRC_STATUS_SIGNED_OVERFLOW)
    *flags &= ~(unsigned)NSW;
  if (self.status & MLIRC_STATUS_UNSIGNED_OVERFLOW)
    *flags &= ~(unsigned)NUW;
  return result;
}
