// Arithmetic on floats.
#include "emitter.h"

#include <mlirc/text.h>

// --- Formats ---

// Rounds an f32 to the nearest bf16, which is its upper half, and keeps a NaN a NaN.
static void build_bfloat_rounding(const emitter *out, mlirc_op *function, mlirc_block *entry) {
  enum { HALF = 16, BELOW_TIE = 0x7FFF, QUIET_BIT = 0x40 };
  mlirc_op_set_number(function, "visibility_", MLIRC_LLVM_VISIBILITY_HIDDEN);
  mlirc_builder *builder = out->builder;
  mlirc_value *value = mlirc_block_argument(entry, 0);
  mlirc_value *bits =
      mlirc_llvm_build_cast(builder, MLIRC_LLVM_BITCAST, value, mc_integers_like(value, 2 * HALF));
  mlirc_value *upper = mc_emit_with_integer(out, MLIRC_LLVM_LSHR, bits, HALF);
  mlirc_value *is_odd = mc_emit_with_integer(out, MLIRC_LLVM_AND, upper, 1);
  mlirc_value *bias = mc_emit_with_integer(out, MLIRC_LLVM_ADD, is_odd, BELOW_TIE);
  mlirc_value *rounded = mc_emit_with_integer(
      out, MLIRC_LLVM_LSHR, mc_emit_binary(out, MLIRC_LLVM_ADD, bits, bias), HALF);
  mlirc_value *quiet = mc_emit_with_integer(out, MLIRC_LLVM_OR, upper, QUIET_BIT);
  mlirc_value *is_nan = mlirc_llvm_build_fcmp(builder, MLIRC_LLVM_FCMP_UNO, value, value);
  bits = mlirc_llvm_build_select(builder, is_nan, quiet, rounded);
  bits = mlirc_llvm_build_cast(builder, MLIRC_LLVM_TRUNC, bits, mc_integers_like(value, HALF));
  mlirc_llvm_build_return(builder, mlirc_llvm_build_cast(builder, MLIRC_LLVM_BITCAST, bits,
                                                         mc_floats_like(value, MLIRC_BF16)));
}

// LLVM calls this for nearly any use of a bf16, and libgcc has it only from version 13 on.
bool mc_prepare_bfloat(const emitter *out, mlirc_type *type) {
  mlirc_type *bfloat = mlirc_arith_scalar_type(type);
  if (mlirc_type_kind_of(bfloat) != MLIRC_TYPE_FLOAT ||
      mlirc_float_type_format(bfloat) != MLIRC_BF16)
    return true;
  mlirc_arch arch = mc_target_of(out).arch;
  if (arch == MLIRC_ARCH_WASM32 || arch == MLIRC_ARCH_WASM64)
    return mlirc_op_error(out->op,
                          "can't be lowered, since LLVM has no bf16 for WebAssembly; use an f32");
  mlirc_type *single = mlirc_float_type(mlirc_type_context(bfloat), MLIRC_F32);
  return mc_helper_function(out, "__truncsfbf2",
                            mlirc_llvm_function_type(bfloat, &single, 1, false),
                            MLIRC_LLVM_LINKAGE_WEAK, build_bfloat_rounding);
}

static bool prepare_type(const emitter *out, mlirc_type *type) {
  mlirc_type *scalar = mlirc_arith_scalar_type(type);
  if (mlirc_type_kind_of(scalar) != MLIRC_TYPE_FLOAT)
    return true;
  switch (mlirc_float_type_format(scalar)) {
  case MLIRC_BF16:
    return mc_prepare_bfloat(out, scalar);
  case MLIRC_F16:
  case MLIRC_F32:
  case MLIRC_F64:
  case MLIRC_F80:
  case MLIRC_F128:
    return true;
  default:
    return mlirc_op_error(out->op,
                          "can't be lowered, since LLVM has no arithmetic on %s; bitcast it to an "
                          "integer, and work on its bits",
                          mlirc_type_text(scalar));
  }
}

bool mc_prepare_floats(const emitter *out) {
  return prepare_type(out, mlirc_op_operand_type(out->op, 0)) &&
         prepare_type(out, mlirc_op_result_type(out->op, 0));
}

// --- Operations ---

// LLVM's own code for these fails on an f80 or f128, or calls the function for another type.
static mlirc_value *emit_extreme(const emitter *out, mlirc_float_binary_op operation,
                                 mlirc_value *lhs, mlirc_value *rhs) {
  mlirc_builder *builder = out->builder;
  bool wants_greater = operation == MLIRC_FLOAT_MAXIMUM || operation == MLIRC_FLOAT_MAX_NUM;
  bool wants_nan = operation == MLIRC_FLOAT_MAXIMUM || operation == MLIRC_FLOAT_MINIMUM;
  mlirc_llvm_fcmp_predicate better = wants_greater ? MLIRC_LLVM_FCMP_OGT : MLIRC_LLVM_FCMP_OLT;
  mlirc_value *picks_lhs = mlirc_llvm_build_fcmp(builder, better, lhs, rhs);

  mlirc_value *bits =
      mlirc_llvm_build_cast(builder, MLIRC_LLVM_BITCAST, lhs, mc_integers_like(lhs, width_of(lhs)));
  mlirc_value *has_sign =
      mc_emit_compare_with(out, wants_greater ? MLIRC_LLVM_ICMP_SGE : MLIRC_LLVM_ICMP_SLT, bits, 0);
  mlirc_value *are_equal = mlirc_llvm_build_fcmp(builder, MLIRC_LLVM_FCMP_OEQ, lhs, rhs);
  picks_lhs = mlirc_llvm_build_select(builder, are_equal, has_sign, picks_lhs);

  mlirc_value *suspect = wants_nan ? lhs : rhs;
  mlirc_value *is_nan = mlirc_llvm_build_fcmp(builder, MLIRC_LLVM_FCMP_UNO, suspect, suspect);
  return mlirc_llvm_build_select(builder, mc_emit_binary(out, MLIRC_LLVM_OR, picks_lhs, is_nan),
                                 lhs, rhs);
}

mlirc_value *mc_emit_float_operation(const emitter *out, mlirc_float_binary_op operation,
                                     mlirc_value *lhs, mlirc_value *rhs) {
  static const mlirc_llvm_kind kinds[] = {
      [MLIRC_FLOAT_ADD] = MLIRC_LLVM_FADD,
      [MLIRC_FLOAT_SUB] = MLIRC_LLVM_FSUB,
      [MLIRC_FLOAT_MUL] = MLIRC_LLVM_FMUL,
      [MLIRC_FLOAT_DIV] = MLIRC_LLVM_FDIV,
      [MLIRC_FLOAT_REM] = MLIRC_LLVM_FREM,
      [MLIRC_FLOAT_MINIMUM] = MLIRC_LLVM_INTR_MINIMUM,
      [MLIRC_FLOAT_MAXIMUM] = MLIRC_LLVM_INTR_MAXIMUM,
      [MLIRC_FLOAT_MIN_NUM] = MLIRC_LLVM_INTR_MINNUM,
      [MLIRC_FLOAT_MAX_NUM] = MLIRC_LLVM_INTR_MAXNUM,
  };
  mlirc_llvm_kind kind = kinds[operation];
  bool is_wide = width_of(lhs) > 64;
  if (kind == MLIRC_LLVM_FREM && is_wide)
    return mc_emit_libm_calls(out, "fmod", MLIRC_LLVM_ARGS(lhs, rhs));
  if (mlirc_llvm_family_of(kind) == MLIRC_LLVM_FAMILY_BINARY)
    return mc_keep_fastmath(out, mc_emit_binary(out, kind, lhs, rhs));
  if (is_wide)
    return emit_extreme(out, operation, lhs, rhs);
  return mc_keep_fastmath(out, mc_emit_intrinsic(out, kind, MLIRC_LLVM_ARGS(lhs, rhs)));
}
