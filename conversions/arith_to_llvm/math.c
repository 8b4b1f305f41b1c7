// Lowering `math` to `llvm`: to an intrinsic where LLVM has one, and else to a call of libm.
#include "emitter.h"

#include <mlirc/math.h>

#define FUNCTION(kind, name, shape, function, summary) [MLIRC_MATH_##kind] = (function),

static const char *const libm_names[] = {MLIRC_MATH_OPS(FUNCTION)};

// Those that LLVM 19 has too.
static const mlirc_llvm_kind intrinsics[sizeof libm_names / sizeof *libm_names] = {
    [MLIRC_MATH_ABSF] = MLIRC_LLVM_INTR_FABS,   [MLIRC_MATH_ACOS] = MLIRC_LLVM_INTR_ACOS,
    [MLIRC_MATH_ASIN] = MLIRC_LLVM_INTR_ASIN,   [MLIRC_MATH_ATAN] = MLIRC_LLVM_INTR_ATAN,
    [MLIRC_MATH_CEIL] = MLIRC_LLVM_INTR_CEIL,   [MLIRC_MATH_COPYSIGN] = MLIRC_LLVM_INTR_COPYSIGN,
    [MLIRC_MATH_COS] = MLIRC_LLVM_INTR_COS,     [MLIRC_MATH_COSH] = MLIRC_LLVM_INTR_COSH,
    [MLIRC_MATH_EXP] = MLIRC_LLVM_INTR_EXP,     [MLIRC_MATH_EXP2] = MLIRC_LLVM_INTR_EXP2,
    [MLIRC_MATH_FLOOR] = MLIRC_LLVM_INTR_FLOOR, [MLIRC_MATH_FMA] = MLIRC_LLVM_INTR_FMA,
    [MLIRC_MATH_LOG] = MLIRC_LLVM_INTR_LOG,     [MLIRC_MATH_LOG10] = MLIRC_LLVM_INTR_LOG10,
    [MLIRC_MATH_LOG2] = MLIRC_LLVM_INTR_LOG2,   [MLIRC_MATH_POWF] = MLIRC_LLVM_INTR_POW,
    [MLIRC_MATH_ROUND] = MLIRC_LLVM_INTR_ROUND, [MLIRC_MATH_ROUNDEVEN] = MLIRC_LLVM_INTR_ROUNDEVEN,
    [MLIRC_MATH_SIN] = MLIRC_LLVM_INTR_SIN,     [MLIRC_MATH_SINH] = MLIRC_LLVM_INTR_SINH,
    [MLIRC_MATH_SQRT] = MLIRC_LLVM_INTR_SQRT,   [MLIRC_MATH_TAN] = MLIRC_LLVM_INTR_TAN,
    [MLIRC_MATH_TANH] = MLIRC_LLVM_INTR_TANH,   [MLIRC_MATH_TRUNC] = MLIRC_LLVM_INTR_TRUNC,
};

// --- Floats ---

static mlirc_value *widen(const emitter *out, mlirc_value *value) {
  if (width_of(value) >= 32)
    return value;
  return mlirc_llvm_build_cast(out->builder, MLIRC_LLVM_FPEXT, value,
                               mc_floats_like(value, MLIRC_F32));
}

static mlirc_value *narrow(const emitter *out, mlirc_value *value) {
  if (!value || mlirc_value_type(value) == out->type)
    return value;
  return mlirc_llvm_build_cast(out->builder, MLIRC_LLVM_FPTRUNC, value, out->type);
}

// libm has nothing for a half, so that is computed as an f32. The result is still that wide.
static mlirc_value *emit_widened_calls(const emitter *out, const char *name,
                                       mlirc_llvm_values operands) {
  mlirc_value *wide[MAX_CALL_OPERANDS];
  for (size_t i = 0; i < operands.count; i++)
    wide[i] = widen(out, operands.items[i]);
  return mc_emit_libm_calls(out, name, (mlirc_llvm_values){wide, operands.count});
}

// An op that is one of libm's functions. The result of a half may be an f32.
static mlirc_value *emit_function(const emitter *out, mlirc_math_kind kind,
                                  mlirc_llvm_values operands, bool prefers_libm) {
  const char *name = libm_names[kind];
  mlirc_llvm_kind intrinsic = intrinsics[kind];
  if (kind == MLIRC_MATH_ROUNDEVEN && mc_has_plain_libm(out)) {
    name = "nearbyint"; // the same, in the rounding mode that all our code assumes
    intrinsic = MLIRC_LLVM_INTR_NEARBYINT;
  }
  mlirc_value *const *in = operands.items;
  if (kind == MLIRC_MATH_FMA && mlirc_float_type_format(scalar_type_of(in[0])) == MLIRC_BF16)
    return mc_emit_bfloat_fma(out, in[0], in[1], in[2]);

  // For an f80 or f128, LLVM may call the function for a `long double` that is another type.
  bool only_sets_sign = kind == MLIRC_MATH_ABSF || kind == MLIRC_MATH_COPYSIGN;
  bool is_half_fma = kind == MLIRC_MATH_FMA && width_of(in[0]) < 32; // fmaf would round it twice
  if (intrinsic && (only_sets_sign || is_half_fma || (!prefers_libm && width_of(in[0]) <= 64)))
    return mc_keep_fastmath(out, mc_emit_intrinsic(out, intrinsic, operands));
  return emit_widened_calls(out, name, operands);
}

static mlirc_value *emit_reciprocal_root(const emitter *out, mlirc_value *value) {
  mlirc_value *root =
      emit_function(out, MLIRC_MATH_SQRT, MLIRC_LLVM_ARGS(widen(out, value)), false);
  if (!root)
    return NULL;
  mlirc_value *one = mc_emit_float(out, mlirc_value_type(root), 1);
  return mc_keep_fastmath(out, mc_emit_binary(out, MLIRC_LLVM_FDIV, one, root));
}

static mlirc_value *emit_class_test(const emitter *out, unsigned classes) {
  mlirc_op *test = mlirc_llvm_build_intrinsic(out->builder, MLIRC_LLVM_INTR_IS_FPCLASS, out->type,
                                              out->operands);
  mlirc_op_set_number(test, "bit", classes);
  return mlirc_llvm_result(test);
}

// --- All ops ---

static mlirc_value *emit(const emitter *out, mlirc_math_kind kind) {
  enum {
    NANS = MLIRC_FLOAT_SIGNALLING_NAN | MLIRC_FLOAT_QUIET_NAN,
    INFINITIES = MLIRC_FLOAT_NEGATIVE_INFINITY | MLIRC_FLOAT_POSITIVE_INFINITY,
    NORMALS = MLIRC_FLOAT_NEGATIVE_NORMAL | MLIRC_FLOAT_POSITIVE_NORMAL,
    SUBNORMALS = MLIRC_FLOAT_NEGATIVE_SUBNORMAL | MLIRC_FLOAT_POSITIVE_SUBNORMAL,
    ZEROS = MLIRC_FLOAT_NEGATIVE_ZERO | MLIRC_FLOAT_POSITIVE_ZERO,
  };
  mlirc_value *const *in = out->operands.items;
  switch (kind) {
  case MLIRC_MATH_ABSI:
    return mc_emit_total(out, MLIRC_LLVM_INTR_ABS, in[0]);
  case MLIRC_MATH_CTLZ:
    return mc_emit_total(out, MLIRC_LLVM_INTR_CTLZ, in[0]);
  case MLIRC_MATH_CTTZ:
    return mc_emit_total(out, MLIRC_LLVM_INTR_CTTZ, in[0]);
  case MLIRC_MATH_CTPOP:
    return mc_emit_intrinsic(out, MLIRC_LLVM_INTR_CTPOP, out->operands);
  case MLIRC_MATH_IPOWI:
    return mc_emit_power(out, in[0], in[1]);
  case MLIRC_MATH_FPOWI:
    return mc_emit_power(out, widen(out, in[0]), in[1]);
  case MLIRC_MATH_ISFINITE:
    return emit_class_test(out, NORMALS | SUBNORMALS | ZEROS);
  case MLIRC_MATH_ISINF:
    return emit_class_test(out, INFINITIES);
  case MLIRC_MATH_ISNAN:
    return emit_class_test(out, NANS);
  case MLIRC_MATH_ISNORMAL:
    return emit_class_test(out, NORMALS);
  case MLIRC_MATH_CLAMPF:
    return mc_emit_float_operation(out, MLIRC_FLOAT_MAXIMUM,
                                   mc_emit_float_operation(out, MLIRC_FLOAT_MINIMUM, in[0], in[2]),
                                   in[1]);
  case MLIRC_MATH_RSQRT:
    return emit_reciprocal_root(out, in[0]);
  default:
    return emit_function(out, kind, out->operands, false);
  }
}

static mlirc_rewrite_result lower(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_math_kind kind = mlirc_math_op_kind(op);
  if (!mc_prepare_floats(&out))
    return MLIRC_REWRITE_FAILED;
  if (kind != MLIRC_MATH_SINCOS)
    return mc_emit_result(&out, narrow(&out, emit(&out, kind)));
  // LLVM joins the two where libm can do both at once.
  mlirc_value *sine = emit(&out, MLIRC_MATH_SIN);
  return mc_emit_results(&out, sine, sine ? emit(&out, MLIRC_MATH_COS) : NULL);
}

#define PATTERN(kind, name, shape, function, summary) {"math." name, lower},

static const mlirc_pattern patterns[] = {MLIRC_MATH_OPS(PATTERN){0}};

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("math"),
    .patterns = patterns,
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_math_to_llvm = {.conversion = &conversion};

static bool run(mlirc_op *root) {
  return mlirc_convert_dialects_to_llvm(
      root, MLIRC_POINTERS(mlirc_to_llvm_methods, &mlirc_math_to_llvm), NULL);
}

const mlirc_pass_def mlirc_convert_math_to_llvm_pass = {
    .name = "convert-math-to-llvm",
    .summary = "lower math to the LLVM dialect",
    .run = run,
    .options = MLIRC_OPTIONS({"approximate-log1p", "ignored: math.log1p always calls libm"}),
};

// --- Passes that lower some ops, and leave the rest ---

static bool convert_some(mlirc_op *module, const mlirc_pattern *chosen) {
  mlirc_conversion_def part = conversion;
  part.illegal = NULL;
  part.patterns = chosen;
  mlirc_to_llvm_methods lowering = {.conversion = &part};
  return mlirc_convert_dialects_to_llvm(module, MLIRC_POINTERS(mlirc_to_llvm_methods, &lowering),
                                        NULL);
}

static mlirc_rewrite_result lower_to_libm(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_math_kind kind = mlirc_math_op_kind(op);
  if (!libm_names[kind])
    return MLIRC_NO_MATCH;
  emitter out = mc_emitter_for(rewriter, op);
  if (!mc_prepare_floats(&out))
    return MLIRC_REWRITE_FAILED;
  return mc_emit_result(&out, narrow(&out, emit_function(&out, kind, out.operands, true)));
}

#define LIBM_PATTERN(kind, name, shape, function, summary) {"math." name, lower_to_libm},

static bool run_to_libm(mlirc_op *module) {
  static const mlirc_pattern chosen[] = {MLIRC_MATH_OPS(LIBM_PATTERN){0}};
  return convert_some(module, chosen);
}

const mlirc_pass_def mlirc_convert_math_to_libm_pass = {
    .name = "convert-math-to-libm",
    .summary = "lower the math ops that libm has to calls of it",
    .anchor = "builtin.module",
    .run = run_to_libm,
};

enum { CONVERTS_CTLZ, LEAST_EXPONENT_WIDTH };

static mlirc_rewrite_result lower_if_asked(mlirc_rewriter *rewriter, mlirc_op *op) {
  const mlirc_pass_run *pass = mlirc_hook_data(mlirc_op_context(op));
  bool is_asked = mlirc_math_op_kind(op) == MLIRC_MATH_CTLZ
                      ? mlirc_pass_number(pass, CONVERTS_CTLZ)
                      : mlirc_type_width(mlirc_arith_scalar_type(mlirc_op_operand_type(op, 1))) >=
                            mlirc_pass_number(pass, LEAST_EXPONENT_WIDTH);
  return is_asked ? lower(rewriter, op) : MLIRC_NO_MATCH;
}

static bool run_to_funcs(mlirc_pass_run *pass, mlirc_op *module) {
  return convert_some(module,
                      MLIRC_PATTERNS({"math.ipowi", lower}, {"math.fpowi", lower_if_asked, pass},
                                     {"math.ctlz", lower_if_asked, pass}));
}

const mlirc_pass_def mlirc_convert_math_to_funcs_pass = {
    .name = "convert-math-to-funcs",
    .summary = "lower math.ipowi and math.fpowi to calls of new functions",
    .anchor = "builtin.module",
    .run_with = run_to_funcs,
    .options = MLIRC_OPTIONS(
        {"convert-ctlz", "lower math.ctlz too, to what LLVM can expand on any target"},
        {"min-width-of-fpowi-exponent", "leave a math.fpowi with a narrower exponent",
         MLIRC_OPTION_NUMBER, 1}),
};
