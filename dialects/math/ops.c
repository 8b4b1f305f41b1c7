// The `math` dialect. <mlirc/math.h> has the rows, and this file their shapes.
#include "fold.h"

#include <mlirc/interfaces.h>
#include <mlirc/loops.h>
#include <mlirc/math.h>
#include <mlirc/syntax.h>

#define INTEGER (&mlirc_arith_is_integer_like)
#define FLOAT (&mlirc_arith_is_float_like)

static const mlirc_value_def one_integer[] = {{"operand", INTEGER}, {0}};
static const mlirc_value_def integer_result[] = {{"result", INTEGER}, {0}};
static const mlirc_value_def one_float[] = {{"operand", FLOAT}, {0}};
static const mlirc_value_def two_floats[] = {{"lhs", FLOAT}, {"rhs", FLOAT}, {0}};
static const mlirc_value_def float_result[] = {{"result", FLOAT}, {0}};
static const mlirc_value_def answer[] = {
    {"result", &mlirc_arith_is_bool_like, .type_from = "operand", .derive = mlirc_arith_bool_type},
    {0}};

static const mlirc_property_def fastmath[] = {
    {"fastmath", &mlirc_arith_is_fastmath, MLIRC_DEFAULTED}, {0}};

static void name_sincos(mlirc_printer *printer, mlirc_op *op) {
  (void)op;
  mlirc_printer_name_result(printer, 0, "sin");
  mlirc_printer_name_result(printer, 1, "cos");
}

// clang-format off
#define ON_INTEGERS(syntax)                                                                        \
  .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE, .results = integer_result,                        \
  .format = syntax " attr-dict `:` type($result)"
#define INTEGER_UNARY ON_INTEGERS("$operand"), .operands = one_integer
#define INTEGER_BINARY                                                                             \
  ON_INTEGERS("$lhs `,` $rhs"), .operands = MLIRC_VALUES({"lhs", INTEGER}, {"rhs", INTEGER})

#define WITH_FASTMATH(syntax, types)                                                               \
  .properties = fastmath, .format = syntax " (`fastmath` `` $fastmath^)? attr-dict `:` " types
#define ON_FLOATS(syntax)                                                                          \
  .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE, .results = float_result,                          \
  WITH_FASTMATH(syntax, "type($result)")
#define UNARY ON_FLOATS("$operand"), .operands = one_float
#define BINARY ON_FLOATS("$lhs `,` $rhs"), .operands = two_floats
#define TERNARY                                                                                    \
  ON_FLOATS("$a `,` $b `,` $c"), .operands = MLIRC_VALUES({"a", FLOAT}, {"b", FLOAT}, {"c", FLOAT})
#define CLAMP                                                                                      \
  ON_FLOATS("$value `to` ` ` `[` $min `,` $max `]`"),                                              \
  .operands = MLIRC_VALUES({"value", FLOAT}, {"min", FLOAT}, {"max", FLOAT})
#define TEST                                                                                       \
  .operands = one_float, .results = answer, .properties = fastmath,                                \
  .format = "$operand attr-dict `:` type($operand)"
#define INTEGER_POWER                                                                              \
  WITH_FASTMATH("$lhs `,` $rhs", "type($lhs) `,` type($rhs)"),                                     \
  .operands = MLIRC_VALUES({"lhs", FLOAT}, {"rhs", INTEGER}),                                      \
  .results = MLIRC_VALUES({"result", FLOAT, .type_from = "lhs"}),                                  \
  .verify_contents = mlirc_arith_verify_shapes
#define SINE_AND_COSINE                                                                            \
  WITH_FASTMATH("$operand", "type($operand)"), .operands = one_float,                              \
  .results = MLIRC_VALUES({"sin", FLOAT, .type_from = "operand"},                                  \
                          {"cos", FLOAT, .type_from = "operand"}),                                 \
  .name_results = name_sincos

#define DESCRIBE(kind, name, shape, function, summary)                                             \
  {"math." name, summary, MLIRC_MATH_##kind, .effects = MLIRC_NO_EFFECT, .fold = mc_math_fold, shape},
// clang-format on

static const mlirc_op_def ops[] = {MLIRC_MATH_OPS(DESCRIBE){0}};

static mlirc_op *materialize(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  mlirc_value *constant = mlirc_build_constant(builder, &mlirc_arith_dialect, value, type);
  return constant ? mlirc_value_op(constant) : NULL;
}

static const mlirc_constant_methods constant_methods = {.build = materialize};

// A negative power of the integer 0 divides by zero.
static bool is_speculatable(mlirc_op *op) { return mlirc_math_op_kind(op) != MLIRC_MATH_IPOWI; }

static const mlirc_speculation_methods speculation = {.is_speculatable = is_speculatable};

const mlirc_dialect_def mlirc_math_dialect = {
    .name = "math",
    .summary = "Mathematical functions of floats and integers",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_arith_dialect),
    .is_partial = true,
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_constant_interface, &constant_methods},
                                   {&mlirc_speculation_interface, &speculation}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};

mlirc_math_kind mlirc_math_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_math_dialect)
    return MLIRC_MATH_FOREIGN;
  return (mlirc_math_kind)mlirc_op_def_of(op)->kind;
}

// --- Builders ---

// The descriptor of a kind, if it has one result and this many operands.
static const mlirc_op_def *find_def(mlirc_math_kind kind, size_t count) {
  if (!kind || kind == MLIRC_MATH_SINCOS || (size_t)kind >= sizeof ops / sizeof *ops)
    return NULL;
  const mlirc_op_def *def = &ops[kind - 1];
  size_t described = 0;
  while (def->operands[described].name)
    described++;
  return described == count ? def : NULL;
}

static mlirc_value *build(mlirc_builder *builder, mlirc_math_kind kind,
                          mlirc_value *const *operands, size_t count) {
  const mlirc_op_def *def = find_def(kind, count);
  if (!def) {
    if (builder)
      mlirc_report(mlirc_builder_context(builder), MLIRC_ERROR, NULL,
                   "this builder needs the kind of a math op with one result and %u operand%s",
                   (unsigned)count, count == 1 ? "" : "s");
    return NULL;
  }
  mlirc_draft *draft = mlirc_build_by_def(builder, def);
  for (size_t i = 0; i < count; i++)
    mlirc_draft_add_operand(draft, def->operands[i].name, operands[i]);
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

mlirc_value *mlirc_math_build_unary(mlirc_builder *builder, mlirc_math_kind kind,
                                    mlirc_value *value) {
  return build(builder, kind, &value, 1);
}

mlirc_value *mlirc_math_build_binary(mlirc_builder *builder, mlirc_math_kind kind, mlirc_value *lhs,
                                     mlirc_value *rhs) {
  return build(builder, kind, (mlirc_value *[]){lhs, rhs}, 2);
}

mlirc_value *mlirc_math_build_ternary(mlirc_builder *builder, mlirc_math_kind kind, mlirc_value *a,
                                      mlirc_value *b, mlirc_value *c) {
  return build(builder, kind, (mlirc_value *[]){a, b, c}, 3);
}

mlirc_op *mlirc_math_build_sincos(mlirc_builder *builder, mlirc_value *value) {
  mlirc_draft *draft = mlirc_build_by_def(builder, &ops[MLIRC_MATH_SINCOS - 1]);
  mlirc_draft_add_operand(draft, "operand", value);
  return mlirc_draft_finish(draft);
}
