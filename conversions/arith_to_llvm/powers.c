// Powers by repeated squaring, in functions of the module's own. `llvm.powi` would take only an
// i32, and need a library besides libm.
#include "emitter.h"

#include <stdio.h>

static bool is_float(const mlirc_value *value) {
  return mlirc_type_kind_of(scalar_type_of(value)) == MLIRC_TYPE_FLOAT;
}

static mlirc_value *emit_one(const emitter *out, const mlirc_value *like) {
  mlirc_type *type = mlirc_value_type(like);
  return is_float(like) ? mc_emit_float(out, type, 1) : mc_emit_integer(out, type, 1);
}

// Goes on in a new block, where the result is base to the power of an unsigned count.
static mlirc_value *emit_squaring_loop(const emitter *out, mlirc_op *function, mlirc_value *base,
                                       mlirc_value *count) {
  mlirc_builder *builder = out->builder;
  mlirc_llvm_kind times = is_float(base) ? MLIRC_LLVM_FMUL : MLIRC_LLVM_MUL;
  mlirc_block *loop = mlirc_llvm_add_block(function);
  mlirc_block *done = mlirc_llvm_add_block(function);
  mlirc_value *product = mlirc_block_add_argument(loop, mlirc_value_type(base), NULL);
  mlirc_value *square = mlirc_block_add_argument(loop, mlirc_value_type(base), NULL);
  mlirc_value *bits = mlirc_block_add_argument(loop, mlirc_value_type(count), NULL);
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO_WITH(loop, emit_one(out, base), base, count));

  mlirc_builder_at_end(builder, loop);
  mlirc_value *is_odd = mc_emit_resize(out, MLIRC_LLVM_ZEXT, bits, mc_integers_like(bits, 1));
  product = mlirc_llvm_build_select(builder, is_odd, mc_emit_binary(out, times, product, square),
                                    product);
  square = mc_emit_binary(out, times, square, square);
  bits = width_of(bits) > 1 ? mc_emit_with_integer(out, MLIRC_LLVM_LSHR, bits, 1)
                            : mc_emit_integer(out, mlirc_value_type(bits), 0);
  mlirc_llvm_build_cond_br(builder, mc_emit_compare_with(out, MLIRC_LLVM_ICMP_NE, bits, 0),
                           MLIRC_LLVM_TO_WITH(loop, product, square, bits), MLIRC_LLVM_TO(done));
  mlirc_builder_at_end(builder, done);
  return product;
}

// A negative power is 1 divided by the positive one, toward zero: 0 unless the base is 1 or -1.
static void build_integer_power(const emitter *out, mlirc_op *function, mlirc_block *entry) {
  mlirc_value *base = mlirc_block_argument(entry, 0);
  mlirc_value *exponent = mlirc_block_argument(entry, 1);
  mlirc_value *power = emit_squaring_loop(out, function, base, exponent);
  mlirc_value *is_unit = mc_emit_compare_with(out, MLIRC_LLVM_ICMP_EQ,
                                              mc_emit_total(out, MLIRC_LLVM_INTR_ABS, base), 1);
  mlirc_value *is_whole = mc_emit_binary(
      out, MLIRC_LLVM_OR, is_unit, mc_emit_compare_with(out, MLIRC_LLVM_ICMP_SGE, exponent, 0));
  mlirc_value *zero = mc_emit_integer(out, mlirc_value_type(base), 0);
  mlirc_llvm_build_return(out->builder,
                          mlirc_llvm_build_select(out->builder, is_whole, power, zero));
}

// A negative power is the reciprocal of the positive one, which is the more accurate way. Where
// that one overflows, the result may still be subnormal, so it is the power of the reciprocal.
static void build_float_power(const emitter *out, mlirc_op *function, mlirc_block *entry) {
  mlirc_builder *builder = out->builder;
  mlirc_value *base = mlirc_block_argument(entry, 0);
  mlirc_value *exponent = mlirc_block_argument(entry, 1);
  mlirc_value *one = emit_one(out, base);
  mlirc_value *count = mc_emit_total(out, MLIRC_LLVM_INTR_ABS, exponent);
  mlirc_value *power = emit_squaring_loop(out, function, base, count);
  mlirc_value *reciprocal = mc_emit_binary(out, MLIRC_LLVM_FDIV, one, power);
  mlirc_value *is_negative = mc_emit_compare_with(out, MLIRC_LLVM_ICMP_SLT, exponent, 0);
  mlirc_value *result = mlirc_llvm_build_select(builder, is_negative, reciprocal, power);
  mlirc_value *vanishes = mlirc_llvm_build_fcmp(builder, MLIRC_LLVM_FCMP_OEQ, reciprocal,
                                                mc_emit_float(out, mlirc_value_type(base), 0));
  mlirc_block *done = mlirc_llvm_add_block(function);
  mlirc_block *tiny = mlirc_llvm_add_block(function);
  mlirc_llvm_build_cond_br(builder, mc_emit_binary(out, MLIRC_LLVM_AND, is_negative, vanishes),
                           MLIRC_LLVM_TO(tiny), MLIRC_LLVM_TO(done));

  mlirc_builder_at_end(builder, done);
  mlirc_llvm_build_return(builder, result);
  mlirc_builder_at_end(builder, tiny);
  mlirc_llvm_build_return(
      builder,
      emit_squaring_loop(out, function, mc_emit_binary(out, MLIRC_LLVM_FDIV, one, base), count));
}

mlirc_value *mc_emit_power(const emitter *out, mlirc_value *base, mlirc_value *exponent) {
  char name[sizeof "__mlirc_power_i4294967295_i4294967295"];
  (void)snprintf(name, sizeof name, "__mlirc_power_%c%u_i%u", is_float(base) ? 'f' : 'i',
                 width_of(base), width_of(exponent));
  mlirc_llvm_values operands = MLIRC_LLVM_ARGS(base, exponent);
  mlirc_op *function =
      mc_helper_function(out, name, mc_scalar_function_type(operands), MLIRC_LLVM_LINKAGE_INTERNAL,
                         is_float(base) ? build_float_power : build_integer_power);
  return mc_emit_calls(out, function, operands);
}
