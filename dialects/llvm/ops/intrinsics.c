// The intrinsic ops. <mlirc/llvm_intrinsics.h> has the rows, and this file their shapes: each
// gives a descriptor's fields, and how the op corresponds to a call.
#include "ops/intrinsic.h"
#include "ops/shared_syntax.h"

// --- Checks ---

static bool verify_same_scalars(mlirc_op *op, mlirc_type *type) {
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    if (mc_llvm_scalar_type(mlirc_op_operand_type(op, i)) != mc_llvm_scalar_type(type))
      return mlirc_op_error(op, "needs %s, or a vector of it, as operand %zu",
                            mlirc_type_text(mc_llvm_scalar_type(type)), i);
  return true;
}

static bool verify_checked(mlirc_op *op) {
  return verify_same_scalars(op, mlirc_op_operand_type(op, 0));
}

static bool verify_reduction(mlirc_op *op) {
  return verify_same_scalars(op, mlirc_op_result_type(op, 0));
}

static bool verify_sincos(mlirc_op *op) {
  mlirc_type *type = mlirc_op_operand_type(op, 0);
  mlirc_type *pair = mlirc_op_result_type(op, 0);
  return (mc_llvm_type_is(pair, MLIRC_LLVM_TYPE_STRUCT) &&
          mlirc_llvm_struct_field_count(pair) == 2 && mlirc_llvm_struct_field(pair, 0) == type &&
          mlirc_llvm_struct_field(pair, 1) == type) ||
         mlirc_op_error(op, "must give a struct of two %s", mlirc_type_text(type));
}

static bool verify_addresses(mlirc_op *op) {
  bool gathers = mlirc_op_result_count(op);
  mlirc_type *data = gathers ? mlirc_op_result_type(op, 0) : mlirc_op_operand_type(op, 0);
  return same_lanes(data, mlirc_op_operand_type(op, gathers ? 0 : 1)) ||
         mlirc_op_error(op, "needs one address for each lane of %s", mlirc_type_text(data));
}

static bool is_small(mlirc_type *vector) {
  return mc_llvm_primitive_width(vector) <= UINT64_C(1) << 17;
}

static bool verify_subvector(mlirc_op *op) {
  mlirc_type *whole = mlirc_op_operand_type(op, 0);
  mlirc_type *part =
      mlirc_op_operand_count(op) > 1 ? mlirc_op_operand_type(op, 1) : mlirc_op_result_type(op, 0);
  if (!is_small(whole) || !is_small(part))
    return mlirc_op_error(op, "can't handle a vector of more than 2^17 bits");
  return !is_scalable(part) || is_scalable(whole) ||
         mlirc_op_error(op, "can't treat a scalable vector as part of a fixed one");
}

static mlirc_type *twice_as_long(mlirc_type *vector) {
  if (!is_vector(vector) || mlirc_type_dimension(vector, 0) > INT64_MAX / 2)
    return NULL;
  return mlirc_vector_type(mlirc_type_element(vector), 2 * mlirc_type_dimension(vector, 0),
                           is_scalable(vector));
}

static mlirc_effects matrix_load_effects(mlirc_op *op) {
  return mlirc_op_number(op, MLIRC_LLVM_PROP(isVolatile)) ? MLIRC_ANY_EFFECT : MLIRC_READS;
}

static mlirc_effects write_effects(mlirc_op *op) {
  return mlirc_op_number(op, MLIRC_LLVM_PROP(isVolatile)) ? MLIRC_ANY_EFFECT : MLIRC_WRITES;
}

static const mlirc_attr_constraint is_i1_attr = {"an i1", .integer_width = 1};
static const mlirc_attr_constraint is_i8_attr = {"an i8", .integer_width = 8};

// --- Syntax ---

static void parse_probability(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_type *type = mlirc_float_type(mlirc_parser_context(parser), MLIRC_F64);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(prob), mlirc_parse_attr_of_type(parser, type));
}

static void print_probability(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_attr_without_type(printer, mlirc_op_property(op, MLIRC_LLVM_PROP(prob)));
}

static void parse_failure_kind(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(failureKind), mlirc_parse_attr(parser));
}

static void print_failure_kind(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_attr(printer, mlirc_op_property(op, MLIRC_LLVM_PROP(failureKind)));
}

// MLIR refuses these where the type is written, which is often a line below the op's name.
static mlirc_type *parse_matrix_type(mlirc_parser *parser) {
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_type *type = mlirc_parse_type(parser);
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_VECTOR)
    mlirc_parser_fail(parser, mark, "expected a vector type, which holds the matrix");
  return type;
}

static void parse_matrix_result(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_draft_add_result(draft, parse_matrix_type(parser));
}

static void print_matrix_result(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_type(printer, mlirc_op_result_type(op, 0));
}

static void parse_factors(mlirc_parser *parser, mlirc_draft *draft) {
  (void)draft;
  mlirc_parser_add_operand_type(parser, "lhs", parse_matrix_type(parser));
  mlirc_expect(parser, ",");
  mlirc_parser_add_operand_type(parser, "rhs", parse_matrix_type(parser));
}

static void print_factors(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_operand_types(printer, op, (mlirc_range){0, 2});
}

static const mlirc_directive matrix_types[] = {{"Result", parse_matrix_result, print_matrix_result},
                                               {"Factors", parse_factors, print_factors},
                                               {0}};

// --- The vocabulary of shapes ---

// clang-format off
#define ANY &mc_llvm_is_type
#define I1 &mlirc_is_i1
#define I32 &mlirc_is_i32
#define TOKEN &mlirc_is_token
#define INTEGER &mlirc_is_signless_integer
#define INTEGER_LIKE &mc_llvm_is_integer_like
#define FLOAT_LIKE &mc_llvm_is_float_like
#define POINTER &mc_llvm_is_pointer
#define VECTOR &mc_llvm_is_vector
#define INTEGERS &mc_llvm_is_integer_vector
#define FLOATS &mc_llvm_is_float_vector
#define POINTERS &mc_llvm_is_pointer_vector

#define PURE .effects = MLIRC_NO_EFFECT
#define READS .effects = MLIRC_READS
#define WRITES .effects = MLIRC_WRITES
#define TAKES(...) .operands = MLIRC_VALUES(__VA_ARGS__)
#define GIVES(...) .results = MLIRC_VALUES({"res", __VA_ARGS__})
#define GIVES_ANY .results = mc_llvm_any_result
#define HAS(...) .properties = MLIRC_PROPERTIES(__VA_ARGS__)
#define FAST .properties = mc_llvm_fastmath_only
#define SAME_TYPES GIVES_ANY, .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE
#define LIKE_A_CALL .format = "`(` operands `)`" FUNCTIONAL_TYPE

#define MASK {"mask", &mc_llvm_is_i1_vector}
#define LENGTH {"evl", I32}
#define I32_PROPERTY(name) {name, &mlirc_is_i32_attr}
#define VOLATILE {"isVolatile", &is_i1_attr}
#define CALLS(...) .data = &(const mlirc_llvm_intrinsic){__VA_ARGS__}

// Within CALLS: what chooses the overload, and which properties are arguments.
#define BY_RESULT .overloaded_results = 1
#define BY(arguments) .overloaded_arguments = (arguments)
#define PASSING(...) .properties = MLIRC_LIST(mlirc_llvm_intrinsic_property, __VA_ARGS__)
enum { FIRST = 1, SECOND = 2, THIRD = 4 };

// Lists that many ops share.
static const mlirc_value_def one_float[] = {{"in", FLOAT_LIKE}, {0}};
static const mlirc_value_def two_floats[] = {{"a", FLOAT_LIKE}, {"b", FLOAT_LIKE}, {0}};
static const mlirc_value_def float_value[] = {{"val", FLOAT_LIKE}, {0}};
static const mlirc_value_def one_integer[] = {{"in", INTEGER_LIKE}, {0}};
static const mlirc_value_def two_integers[] = {{"a", INTEGER_LIKE}, {"b", INTEGER_LIKE}, {0}};
static const mlirc_value_def integer_lanes[] = {{"in", INTEGERS}, {0}};
static const mlirc_value_def one_pointer[] = {{"ptr", POINTER}, {0}};
static const mlirc_value_def vp_integers[] = {
    {"lhs", INTEGERS}, {"rhs", INTEGERS}, MASK, LENGTH, {0}};
static const mlirc_value_def vp_floats[] = {{"lhs", FLOATS}, {"rhs", FLOATS}, MASK, LENGTH, {0}};
// The misspelling is MLIR's.
static const mlirc_value_def vp_reduced[] = {
    {"satrt_value", INTEGER}, {"val", INTEGERS}, MASK, LENGTH, {0}};

// --- Arithmetic ---

#define ELEMENTWISE(name) PURE, SAME_TYPES, LIKE_A_CALL, CALLS(name, BY(FIRST))
#define FLOAT_UNARY(name) .operands = one_float, FAST, ELEMENTWISE(name)
#define FLOAT_BINARY(name) .operands = two_floats, FAST, ELEMENTWISE(name)
#define FLOAT_TERNARY(name)                                                                        \
  TAKES({"a", FLOAT_LIKE}, {"b", FLOAT_LIKE}, {"c", FLOAT_LIKE}), FAST, ELEMENTWISE(name)
#define INTEGER_UNARY(name) .operands = one_integer, ELEMENTWISE(name)
#define INTEGER_BINARY(name) .operands = two_integers, ELEMENTWISE(name)
#define INTEGER_TERNARY(name)                                                                      \
  TAKES({"a", INTEGER_LIKE}, {"b", INTEGER_LIKE}, {"c", INTEGER_LIKE}), ELEMENTWISE(name)
#define ABS(name)                                                                                  \
  PURE, .operands = one_integer, GIVES_ANY, HAS({"is_int_min_poison", &is_i1_attr}),               \
  CALLS(name, BY(FIRST), PASSING({"is_int_min_poison", 1}))
#define COUNT_ZEROS(name)                                                                          \
  PURE, .operands = one_integer, SAME_TYPES, HAS({"is_zero_poison", &is_i1_attr}),                 \
  CALLS(name, BY(FIRST), PASSING({"is_zero_poison", 1}))
#define CHECKED(name)                                                                              \
  PURE, TAKES({"lhs", INTEGER_LIKE}, {"rhs", INTEGER_LIKE}), GIVES_ANY, .verify = verify_checked,  \
  CALLS(name, BY_RESULT, .returns_pair = true)
#define THREE_WAY(name)                                                                            \
  PURE, .traits = MLIRC_SAME_OPERAND_TYPES, .operands = two_integers, GIVES(INTEGER_LIKE),         \
  LIKE_A_CALL, CALLS(name, BY_RESULT, BY(FIRST))
#define FLOAT_BY_INTEGER(name)                                                                     \
  PURE, TAKES({"val", FLOAT_LIKE}, {"power", INTEGER}), GIVES_ANY, FAST, LIKE_A_CALL,              \
  CALLS(name, BY(FIRST | SECOND))
#define FREXP(name)                                                                                \
  PURE, .operands = float_value, GIVES_ANY, FAST, LIKE_A_CALL,                                     \
  CALLS(name, .overloaded_results = FIRST | SECOND, .returns_pair = true)
#define SINCOS(name)                                                                               \
  PURE, .operands = float_value, GIVES_ANY, FAST, LIKE_A_CALL, .verify = verify_sincos,            \
  CALLS(name, BY(FIRST), .returns_pair = true)
#define ROUNDING(name) PURE, GIVES_ANY, LIKE_A_CALL, CALLS(name, BY_RESULT, BY(FIRST))
#define TO_INTEGER(name) .operands = float_value, ROUNDING(name)
#define SCALAR_TO_INTEGER(name) TAKES({"val", &mc_llvm_is_float}), ROUNDING(name)
#define IS_FPCLASS(name)                                                                           \
  PURE, .operands = one_float, GIVES_ANY, HAS(I32_PROPERTY("bit")),                                \
  CALLS(name, BY(FIRST), PASSING({"bit", 1}))

// These read the floating-point environment, and may raise its exceptions.
#define STRICT_CAST(modes)                                                                         \
  TAKES({"arg_0", ANY}), GIVES_ANY,                                                                \
  .format = "$arg_0 " modes " attr-dict `:` type($arg_0) `to` type($res)"
#define STRICT(name)                                                                               \
  STRICT_CAST("$roundingmode $fpExceptionBehavior"),                                               \
  HAS({"roundingmode", &mc_llvm_is_rounding_mode},                                                 \
      {"fpExceptionBehavior", &mc_llvm_is_fp_exception_behavior}),                                 \
  CALLS(name, BY_RESULT, BY(FIRST),                                                                \
        PASSING({"roundingmode", 1, MLIRC_LLVM_ROLE_ROUNDING_MODE},                                           \
                {"fpExceptionBehavior", 2, MLIRC_LLVM_ROLE_EXCEPTION_BEHAVIOR}))
#define STRICT_EXACT(name)                                                                         \
  STRICT_CAST("$fpExceptionBehavior"),                                                             \
  HAS({"fpExceptionBehavior", &mc_llvm_is_fp_exception_behavior}),                                 \
  CALLS(name, BY_RESULT, BY(FIRST), PASSING({"fpExceptionBehavior", 1, MLIRC_LLVM_ROLE_EXCEPTION_BEHAVIOR}))

// --- Memory ---

#define BULK(...) .effects_of = write_effects, HAS(__VA_ARGS__, ALIAS_METADATA, PARAMETER_ATTRS)
#define COPY(name)                                                                                 \
  TAKES({"dst", POINTER}, {"src", POINTER}, {"len", INTEGER}), BULK(VOLATILE),                     \
  CALLS(name, BY(FIRST | SECOND | THIRD), PASSING({"isVolatile", 3}))
#define COPY_INLINE(name)                                                                          \
  TAKES({"dst", POINTER}, {"src", POINTER}), BULK({"len", &mlirc_is_integer_attr}, VOLATILE),      \
  CALLS(name, BY(FIRST | SECOND | THIRD), PASSING({"len", 2}, {"isVolatile", 3}))
#define FILL(name)                                                                                 \
  TAKES({"dst", POINTER}, {"val", &mlirc_is_i8}, {"len", INTEGER}), BULK(VOLATILE),                \
  CALLS(name, BY(FIRST | THIRD), PASSING({"isVolatile", 3}))
#define FILL_INLINE(name)                                                                          \
  TAKES({"dst", POINTER}, {"val", &mlirc_is_i8}), BULK({"len", &mlirc_is_integer_attr}, VOLATILE), \
  CALLS(name, BY(FIRST | THIRD), PASSING({"len", 2}, {"isVolatile", 3}))
#define PREFETCH(name)                                                                             \
  TAKES({"addr", POINTER}), HAS(I32_PROPERTY("rw"), I32_PROPERTY("hint"), I32_PROPERTY("cache")),  \
  CALLS(name, BY(FIRST), PASSING({"rw", 1}, {"hint", 2}, {"cache", 3}))

#define ON_POINTER(name)                                                                           \
  .operands = one_pointer, .format = "$ptr attr-dict `:` type($ptr)", CALLS(name, BY(FIRST))
#define LIFETIME(name) ON_POINTER(name)
#define STACK_RESTORE(name) ON_POINTER(name)
#define LAUNDER(name)                                                                              \
  .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE, GIVES(POINTER), ON_POINTER(name)
#define STRIP(name) PURE, LAUNDER(name)
#define STACK_SAVE(name) GIVES_ANY, .format = "attr-dict `:` type($res)", CALLS(name, BY_RESULT)
#define INVARIANT_START(name)                                                                      \
  .operands = one_pointer, GIVES(&mc_llvm_is_default_pointer), HAS({"size", &mlirc_is_i64_attr}),  \
  .format = "$size `,` $ptr attr-dict `:` type($ptr)",                                             \
  CALLS(name, BY(SECOND), PASSING({"size", 0}))
#define INVARIANT_END(name)                                                                        \
  TAKES({"start", &mc_llvm_is_default_pointer}, {"ptr", POINTER}),                                 \
  HAS({"size", &mlirc_is_i64_attr}),                                                               \
  .format = "$start `,` $size `,` $ptr attr-dict `:` type($ptr)",                                  \
  CALLS(name, BY(THIRD), PASSING({"size", 1}))
#define PTRMASK(name)                                                                              \
  PURE, TAKES({"ptr", &mc_llvm_is_pointer_like}, {"mask", &mc_llvm_is_any_integer_like}),          \
  GIVES(&mc_llvm_is_pointer_like, .type_from = "ptr"), .format = "$ptr `,` $mask" FUNCTIONAL_TYPE, \
  CALLS(name, BY(FIRST | SECOND))
// A coroutine may resume on another thread, so this address holds only up to a suspension.
#define THREAD_LOCAL(name) READS, TAKES({"global", POINTER}), GIVES_ANY, CALLS(name, BY(FIRST))
#define SCOPE(name)                                                                                \
  HAS({"scope", &mc_llvm_is_alias_scope}), .format = "$scope attr-dict",                           \
  CALLS(name, PASSING({"scope", 0, MLIRC_LLVM_ROLE_ALIAS_SCOPE}))

// LLVM spells these three with an underscore.
#define ON_LIST(name)                                                                              \
  WRITES, TAKES({"arg_list", POINTER}), .format = "$arg_list attr-dict `:` type($arg_list)",       \
  CALLS(name, BY(FIRST))
#define VA_START(name) ON_LIST("llvm.va_start")
#define VA_END(name) ON_LIST("llvm.va_end")
#define VA_COPY(name)                                                                              \
  WRITES, TAKES({"dest_list", POINTER}, {"src_list", POINTER}),                                    \
  .format = "$src_list `to` $dest_list attr-dict `:` type(operands)",                              \
  CALLS("llvm.va_copy", BY(FIRST))

// --- Hints, traps and debug records ---

#define ASSUME(name)                                                                               \
  .traits = MLIRC_TOKEN_CONSUMER, TAKES({"cond", I1}, BUNDLE_OPERANDS), HAS(BUNDLE_PROPERTIES),    \
  .format = "$cond `` custom<Bundles>($op_bundle_operands, type($op_bundle_operands), "            \
            "$op_bundle_tags) `:` type($cond) attr-dict",                                          \
  .directives = MLIRC_DIRECTIVES({"Bundles", mc_llvm_parse_bundles, mc_llvm_print_bundles}),       \
  .verify = mc_llvm_verify_bundles, CALLS(name)
#define EXPECTING PURE, TAKES({"val", INTEGER}, {"expected", INTEGER}), SAME_TYPES
#define EXPECT(name)                                                                               \
  EXPECTING, .format = "$val `,` $expected attr-dict `:` type($val)", CALLS(name, BY(FIRST))
#define EXPECT_ODDS(name)                                                                          \
  EXPECTING, HAS({"prob", &mc_llvm_is_double}),                                                          \
  .format = "$val `,` $expected `,` custom<Probability>($prob) attr-dict `:` type($val)",          \
  .directives = MLIRC_DIRECTIVES({"Probability", parse_probability, print_probability}),           \
  CALLS(name, BY(FIRST), PASSING({"prob", 2}))
#define IS_CONSTANT(name) PURE, TAKES({"val", ANY}), GIVES(I1), CALLS(name, BY(FIRST))
#define SSA_COPY(name)                                                                             \
  PURE, TAKES({"operand"}), SAME_TYPES, .format = "$operand attr-dict `:` type($operand)",         \
  CALLS(name, BY(FIRST))
#define TYPE_ID(name)                                                                              \
  PURE, TAKES({"type_info", POINTER}), GIVES_ANY, .format = "$type_info" FUNCTIONAL_TYPE,          \
  CALLS(name, BY(FIRST))

#define TEXT_AND_PLACE                                                                             \
  {"annotation", POINTER}, {"fileName", POINTER, .type_from = "annotation"}, {"line", I32}
#define MORE_TEXT {"attr", POINTER, .type_from = "annotation"}
#define ANNOTATION(name)                                                                           \
  TAKES({"integer", INTEGER}, TEXT_AND_PLACE), GIVES(INTEGER, .type_from = "integer"),             \
  CALLS(name, BY_RESULT, BY(THIRD))
#define PTR_ANNOTATION(name)                                                                       \
  TAKES({"ptr", POINTER}, TEXT_AND_PLACE, MORE_TEXT), GIVES(POINTER, .type_from = "ptr"),          \
  CALLS(name, BY_RESULT, BY(THIRD))
#define VAR_ANNOTATION(name)                                                                       \
  TAKES({"val", POINTER}, TEXT_AND_PLACE, MORE_TEXT), CALLS(name, BY(FIRST | SECOND))

#define TRAP(name) .format = "attr-dict", CALLS(name)
#define UBSAN_TRAP(name)                                                                           \
  HAS({"failureKind", &is_i8_attr}),                                                               \
  .format = "` ` `<` `{` `failureKind` `=` custom<Kind>($failureKind) `}` `>` attr-dict",          \
  .directives = MLIRC_DIRECTIVES({"Kind", parse_failure_kind, print_failure_kind}),                \
  CALLS(name, PASSING({"failureKind", 0}))

static const mlirc_property_def variable[] = {{"varInfo", &mc_llvm_is_di_local_variable},
                                              DEFAULTED("locationExpr", &mc_llvm_is_di_expression),
                                              {0}};

#define RECORD(name, operand, constraint)                                                          \
  TAKES({operand, constraint}), .properties = variable,                                            \
  .format = "qualified($varInfo) (qualified($locationExpr)^)? `=` $" operand " `:` type($"         \
            operand ") attr-dict",                                                                 \
  CALLS(name, .quirk = MLIRC_LLVM_QUIRK_DEBUG_RECORD)
#define DBG_DECLARE(name) RECORD(name, "addr", POINTER)
#define DBG_VALUE(name) .traits = MLIRC_TOKEN_CONSUMER, RECORD(name, "value", ANY)
#define DBG_DECLARE_VALUE(name) .is_extension = true, DBG_VALUE(name)
#define DBG_VALUE_LIST(name) \
  .is_extension = true, \
  TAKES({"values", ANY, MLIRC_VARIADIC}), .properties = variable, \
  .format = "qualified($varInfo) (qualified($locationExpr)^)? `=` `(` ($values^ `:` " \
            "type($values))? `)` attr-dict", \
  CALLS(name, .quirk = MLIRC_LLVM_QUIRK_DEBUG_RECORD)
#define DBG_ASSIGN(name) \
  .is_extension = true, \
  TAKES({"values", ANY, MLIRC_VARIADIC}, {"addr", POINTER}), \
  HAS({"varInfo", &mc_llvm_is_di_local_variable}, DEFAULTED("locationExpr", &mc_llvm_is_di_expression), \
      {"assignId", &mc_llvm_is_di_assign_id}, DEFAULTED("addressExpr", &mc_llvm_is_di_expression)), \
  .format = "qualified($varInfo) (qualified($locationExpr)^)? `=` ($values^ `:` type($values))? " \
            "`by` qualified($assignId) `at` $addr `:` type($addr) attr-dict", \
  CALLS(name, .quirk = MLIRC_LLVM_QUIRK_DEBUG_RECORD)
#define DBG_LABEL(name)                                                                            \
  HAS({"label", &mc_llvm_is_di_label}), .format = "$label attr-dict",                              \
  CALLS(name, .quirk = MLIRC_LLVM_QUIRK_DEBUG_RECORD)

// --- Coroutines ---

#define CORO_QUERY(name) STACK_SAVE(name)
#define CORO_STEP(name, token_trait)                                                               \
  .traits = (token_trait), GIVES_ANY, .format = "operands" FUNCTIONAL_TYPE, CALLS(name)
#define CORO_ID(name)                                                                              \
  TAKES({"align", I32}, {"promise", POINTER}, {"coroaddr", POINTER}, {"fnaddrs", POINTER}),        \
  CORO_STEP(name, MLIRC_TOKEN_PRODUCER)
#define CORO_SAVE(name) TAKES({"handle", POINTER}), CORO_STEP(name, MLIRC_TOKEN_PRODUCER)
#define CORO_BEGIN(name)                                                                           \
  TAKES({"token", TOKEN}, {"mem", POINTER}), CORO_STEP(name, MLIRC_TOKEN_CONSUMER)
#define CORO_FREE(name)                                                                            \
  TAKES({"id", TOKEN}, {"handle", POINTER}), CORO_STEP(name, MLIRC_TOKEN_CONSUMER)
#define CORO_END(name)                                                                             \
  TAKES({"handle", POINTER}, {"unwind", I1}, {"retvals", TOKEN}),                                  \
  CORO_STEP(name, MLIRC_TOKEN_CONSUMER)
#define CORO_SUSPEND(name)                                                                         \
  .traits = MLIRC_TOKEN_CONSUMER, TAKES({"save", TOKEN}, {"final", I1}), GIVES_ANY,                \
  .format = "$save `,` $final attr-dict `:` type($res)", CALLS(name)
#define CORO_PROMISE(name)                                                                         \
  TAKES({"handle", POINTER}, {"align", I32}, {"from", I1}), GIVES(POINTER),                        \
  .format = "operands" FUNCTIONAL_TYPE, CALLS(name)
#define CORO_RESUME(name)                                                                          \
  TAKES({"handle", POINTER}), .format = "$handle attr-dict `:` type($handle)", CALLS(name)

// --- Vectors ---

#define VSCALE(name) PURE, GIVES_ANY, CALLS(name, BY_RESULT)
#define STEP_VECTOR(name)                                                                          \
  PURE, GIVES(INTEGERS), .format = "attr-dict `:` type($res)", CALLS(name, BY_RESULT)
#define LANE_MASK(name)                                                                            \
  PURE, TAKES({"base", INTEGER}, {"n", INTEGER}), GIVES_ANY,                                       \
  .format = "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)",                 \
  CALLS(name, BY_RESULT, BY(FIRST))
#define VECTOR_EXTRACT(name)                                                                       \
  PURE, TAKES({"srcvec", VECTOR}), GIVES(VECTOR), HAS({"pos", &mlirc_is_i64_attr}),                \
  .format = "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)",                  \
  .verify = verify_subvector, CALLS(name, BY_RESULT, BY(FIRST), PASSING({"pos", 1}))
#define VECTOR_INSERT(name)                                                                        \
  PURE, TAKES({"dstvec", VECTOR}, {"srcvec", VECTOR}), GIVES(VECTOR, .type_from = "dstvec"),       \
  HAS({"pos", &mlirc_is_i64_attr}),                                                                \
  .format = "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($dstvec)",   \
  .verify = verify_subvector, CALLS(name, BY_RESULT, BY(SECOND), PASSING({"pos", 2}))
#define INTERLEAVE(name)                                                                           \
  PURE, TAKES({"vec1", VECTOR}, {"vec2", VECTOR, .type_from = "vec1"}),                            \
  GIVES(ANY, .type_from = "vec1", .derive = twice_as_long), CALLS(name, BY_RESULT)
#define DEINTERLEAVE(name) PURE, TAKES({"vec", VECTOR}), GIVES_ANY, CALLS(name, BY(FIRST))

#define REDUCING PURE, GIVES_ANY, .verify = verify_reduction
#define REDUCE(name) REDUCING, .operands = integer_lanes, CALLS(name, BY(FIRST))
#define REDUCE_FLOAT(name)                                                                         \
  REDUCING, TAKES({"in", FLOATS}), FAST, LIKE_A_CALL, CALLS(name, BY(FIRST))
#define REDUCE_FROM(name)                                                                          \
  REDUCING, TAKES({"start_value", &mc_llvm_is_float}, {"input", FLOATS}), FAST,                    \
  CALLS(name, BY(SECOND))

#define ALIGNED_AT(position) PASSING({"alignment", position, MLIRC_LLVM_ROLE_ALIGNMENT})
#define MASKED_READ(name)                                                                          \
  READS, GIVES(VECTOR), .format = "operands" FUNCTIONAL_TYPE,                                      \
  CALLS(name, BY_RESULT, BY(FIRST), ALIGNED_AT(0), .quirk = MLIRC_LLVM_QUIRK_PASS_THROUGH)
#define MASKED_WRITE(name, address, constraint)                                                    \
  WRITES, TAKES({"value", VECTOR}, {address, constraint}, MASK), HAS(I32_PROPERTY("alignment")),   \
  .format = "$value `,` $" address " `,` $mask attr-dict `:` type($value) `,` type($mask) "        \
            "`into` type($" address ")",                                                           \
  CALLS(name, BY(FIRST | SECOND), ALIGNED_AT(1))
#define MASKED_LOAD(name)                                                                          \
  TAKES({"data", POINTER}, MASK, MAYBE("pass_thru", VECTOR)),                                      \
  HAS(I32_PROPERTY("alignment"), FLAG("nontemporal")), MASKED_READ(name)
#define GATHER(name)                                                                               \
  TAKES({"ptrs", POINTERS}, MASK, MANY("pass_thru", VECTOR)), HAS(I32_PROPERTY("alignment")),      \
  .verify = verify_addresses, MASKED_READ(name)
#define MASKED_STORE(name) MASKED_WRITE(name, "data", POINTER)
#define SCATTER(name) .verify = verify_addresses, MASKED_WRITE(name, "ptrs", POINTERS)
#define EXPAND_LOAD(name)                                                                          \
  READS, TAKES({"ptr", POINTER}, MASK, {"passthru", VECTOR}), GIVES_ANY, HAS(PARAMETER_ATTRS),     \
  CALLS(name, BY_RESULT)
#define COMPRESS_STORE(name)                                                                       \
  WRITES, TAKES({"value", VECTOR}, {"ptr", POINTER}, MASK), HAS(PARAMETER_ATTRS),                  \
  CALLS(name, BY(FIRST))

// --- Matrices ---

#define ROWS_AND_COLUMNS I32_PROPERTY("rows"), I32_PROPERTY("columns")
#define MATRIX_LOAD(name)                                                                          \
  .effects_of = matrix_load_effects, TAKES({"data", POINTER}, {"stride", INTEGER}), GIVES(VECTOR), \
  HAS(VOLATILE, ROWS_AND_COLUMNS),                                                                 \
  .format = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` custom<Result>(type($res)) "     \
            "`from` type($data) `stride` type($stride)",                                           \
  .directives = matrix_types,                                                                      \
  CALLS(name, BY_RESULT, BY(SECOND), PASSING({"isVolatile", 2}, {"rows", 3}, {"columns", 4}),      \
        .quirk = MLIRC_LLVM_QUIRK_ELEMENT_ALIGNED)
#define MATRIX_STORE(name)                                                                         \
  .effects_of = write_effects, TAKES({"matrix", VECTOR}, {"data", POINTER}, {"stride", INTEGER}),  \
  HAS(VOLATILE, ROWS_AND_COLUMNS),                                                                 \
  .format = "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($matrix) "      \
            "`to` type($data) `stride` type($stride)",                                             \
  CALLS(name, BY(FIRST | THIRD), PASSING({"isVolatile", 3}, {"rows", 4}, {"columns", 5}),          \
        .quirk = MLIRC_LLVM_QUIRK_ELEMENT_ALIGNED)
#define MATRIX_MULTIPLY(name)                                                                      \
  PURE, TAKES({"lhs", VECTOR}, {"rhs", VECTOR}), GIVES(VECTOR),                                    \
  HAS(I32_PROPERTY("lhs_rows"), I32_PROPERTY("lhs_columns"), I32_PROPERTY("rhs_columns")),         \
  .format = "$lhs `,` $rhs attr-dict `:` `(` custom<Factors>(type($lhs), type($rhs)) `)` `->` "    \
            "custom<Result>(type($res))",                                                          \
  .directives = matrix_types,                                                                      \
  CALLS(name, BY_RESULT, BY(FIRST | SECOND),                                                       \
        PASSING({"lhs_rows", 2}, {"lhs_columns", 3}, {"rhs_columns", 4}))
#define MATRIX_TRANSPOSE(name)                                                                     \
  PURE, TAKES({"matrix", VECTOR}), GIVES(VECTOR), HAS(ROWS_AND_COLUMNS),                           \
  .format = "$matrix attr-dict `:` type($matrix) `into` type($res)",                               \
  CALLS(name, BY_RESULT, PASSING({"rows", 1}, {"columns", 2}))

// --- Vector predication: a lane is active if its mask is set and it comes before `evl` ---

#define VP_LANEWISE(name) PURE, GIVES_ANY, CALLS(name, BY_RESULT)
#define VP_INTEGER(name) .operands = vp_integers, VP_LANEWISE(name)
#define VP_FLOAT(name) .operands = vp_floats, VP_LANEWISE(name)
#define VP_UNARY(name) TAKES({"op", FLOATS}, MASK, LENGTH), VP_LANEWISE(name)
#define VP_TERNARY(name)                                                                           \
  TAKES({"op1", FLOATS}, {"op2", FLOATS}, {"op3", FLOATS}, MASK, LENGTH), VP_LANEWISE(name)
#define VP_CAST(name, from)                                                                        \
  PURE, TAKES({"src", from}, MASK, LENGTH), GIVES_ANY, CALLS(name, BY_RESULT, BY(FIRST))
#define VP_FROM_INTEGER(name) VP_CAST(name, INTEGERS)
#define VP_FROM_FLOAT(name) VP_CAST(name, FLOATS)
#define VP_FROM_POINTER(name) VP_CAST(name, POINTERS)
#define VP_REDUCE(name) PURE, .operands = vp_reduced, GIVES_ANY, CALLS(name, BY(SECOND))
#define VP_REDUCE_FLOAT(name)                                                                      \
  PURE, TAKES({"satrt_value", &mc_llvm_is_float}, {"val", FLOATS}, MASK, LENGTH), GIVES_ANY,       \
  CALLS(name, BY(SECOND))
#define VP_SELECT(name)                                                                            \
  PURE,                                                                                            \
  TAKES({"cond", &mc_llvm_is_i1_vector}, {"true_val", VECTOR}, {"false_val", VECTOR}, LENGTH),     \
  GIVES_ANY, CALLS(name, BY(SECOND))
#define VP_LOAD(name)                                                                              \
  READS, TAKES({"ptr", POINTER}, MASK, LENGTH), GIVES_ANY, CALLS(name, BY_RESULT, BY(FIRST))
#define VP_STORE(name)                                                                             \
  WRITES, TAKES({"val", VECTOR}, {"ptr", POINTER}, MASK, LENGTH), CALLS(name, BY(FIRST | SECOND))
#define VP_STRIDED_LOAD(name)                                                                      \
  READS, TAKES({"ptr", POINTER}, {"stride", INTEGER}, MASK, LENGTH), GIVES_ANY,                    \
  CALLS(name, BY_RESULT, BY(FIRST | SECOND))
#define VP_STRIDED_STORE(name)                                                                     \
  WRITES, TAKES({"val", VECTOR}, {"ptr", POINTER}, {"stride", INTEGER}, MASK, LENGTH),             \
  CALLS(name, BY(FIRST | SECOND | THIRD))

#define DESCRIBE(kind, name, shape, summary)                                                       \
  {"llvm.intr." name, summary, MLIRC_LLVM_INTR_##kind, shape("llvm." name)},
// clang-format on

const mlirc_op_def mc_llvm_intrinsic_ops[] = {MLIRC_LLVM_INTRINSICS(DESCRIBE){0}};
