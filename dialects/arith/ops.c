// The descriptors, and the readers that know their layout. <mlirc/arith.h> has the rows of the
// three large families, and this file their shapes.
#include "parts.h"

#include <mlirc/interfaces.h>
#include <mlirc/loops.h>
#include <mlirc/syntax.h>
#include <mlirc/ub.h>

#define INTEGER (&mlirc_arith_is_integer_like)
#define FIXED_INTEGER (&mc_arith_is_fixed_integer_like)
#define FLOAT (&mlirc_arith_is_float_like)
#define BOOLEAN (&mlirc_arith_is_bool_like)

static const mlirc_value_def integers[] = {{"lhs", INTEGER}, {"rhs", INTEGER}, {0}};
static const mlirc_value_def integer_result[] = {{"result", INTEGER}, {0}};
static const mlirc_value_def floats[] = {{"lhs", FLOAT}, {"rhs", FLOAT}, {0}};
static const mlirc_value_def float_result[] = {{"result", FLOAT}, {0}};
static const mlirc_value_def comparison[] = {
    {"result", BOOLEAN, .type_from = "lhs", .derive = mlirc_arith_bool_type}, {0}};
static const mlirc_value_def halves[] = {
    {"low", INTEGER, .type_from = "lhs"}, {"high", INTEGER, .type_from = "lhs"}, {0}};

// Flags are an op's first property, and a predicate or rounding mode is its last.
enum { FLAGS, CMPI_PREDICATE = 0, CMPF_PREDICATE = 1, TRUNCF_ROUNDING = 1 };

static const mlirc_property_def overflow[] = {
    {"overflowFlags", &mc_arith_is_overflow, MLIRC_DEFAULTED}, {0}};
static const mlirc_property_def exact[] = {{"isExact", &mlirc_is_unit_attr, MLIRC_OPTIONAL}, {0}};
static const mlirc_property_def fastmath[] = {
    {"fastmath", &mlirc_arith_is_fastmath, MLIRC_DEFAULTED}, {0}};

// select-types ::= (condition-type `,`)? type
static void parse_select_types(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_type *condition = mlirc_integer_type(mlirc_parser_context(parser), 1);
  mlirc_type *type = mlirc_parse_type(parser);
  if (mlirc_accept(parser, ",")) {
    condition = type;
    type = mlirc_parse_type(parser);
  }
  mlirc_parser_add_operand_type(parser, "condition", condition);
  mlirc_parser_add_operand_type(parser, "true_value", type);
  mlirc_draft_add_result(draft, type);
}

static void print_select_types(mlirc_printer *printer, mlirc_op *op) {
  mlirc_type *condition = mlirc_op_operand_type(op, 0);
  if (!mlirc_type_is_integer(condition, 1)) {
    mlirc_print_type(printer, condition);
    mlirc_print_text(printer, ", ");
  }
  mlirc_print_type(printer, mlirc_op_result_type(op, 0));
}

static void name_as_described(mlirc_printer *printer, mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_printer_name_result(printer, i, mlirc_op_def_of(op)->results[i].name);
}

// clang-format off
#define OVERFLOW_SYNTAX "(`overflow` `` $overflowFlags^)? "
#define FASTMATH_SYNTAX "(`fastmath` `` $fastmath^)? "

#define BINARY(values, result, flag_syntax, more_traits)                                           \
  .operands = (values), .results = (result),                                                       \
  .format = "$lhs `,` $rhs " flag_syntax "attr-dict `:` type($result)",                            \
  .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE | (more_traits)
#define PLAIN BINARY(integers, integer_result, "", 0)
#define COMMUTING BINARY(integers, integer_result, "", MLIRC_COMMUTATIVE)
#define EXACT BINARY(integers, integer_result, "(`exact` $isExact^)? ", 0), .properties = exact
#define WRAPPING BINARY(integers, integer_result, OVERFLOW_SYNTAX, 0), .properties = overflow
#define COMMUTING_WRAPPING                                                                         \
  BINARY(integers, integer_result, OVERFLOW_SYNTAX, MLIRC_COMMUTATIVE), .properties = overflow
#define FLOATS BINARY(floats, float_result, FASTMATH_SYNTAX, 0), .properties = fastmath
#define COMMUTING_FLOATS                                                                           \
  BINARY(floats, float_result, FASTMATH_SYNTAX, MLIRC_COMMUTATIVE), .properties = fastmath

#define CAST(from, to, flag_syntax, rule)                                                          \
  .operands = MLIRC_VALUES({"in", from}), .results = MLIRC_VALUES({"out", to}),                    \
  .format = "$in " flag_syntax "attr-dict `:` type($in) `to` type($out)",                          \
  .verify_contents = mc_arith_verify_##rule
#define EXTEND CAST(FIXED_INTEGER, FIXED_INTEGER, "", widening)
#define TRUNCATE                                                                                   \
  CAST(FIXED_INTEGER, FIXED_INTEGER, OVERFLOW_SYNTAX, narrowing), .properties = overflow
#define EXTEND_FLOAT                                                                               \
  CAST(FLOAT, FLOAT, FASTMATH_SYNTAX, widening),                                                   \
  .properties = MLIRC_PROPERTIES({"fastmath", &mlirc_arith_is_fastmath, MLIRC_OPTIONAL})
#define TRUNCATE_FLOAT                                                                             \
  CAST(FLOAT, FLOAT, "($roundingmode^)? " FASTMATH_SYNTAX, narrowing),                             \
  .properties = MLIRC_PROPERTIES({"fastmath", &mlirc_arith_is_fastmath, MLIRC_OPTIONAL},           \
                                 {"roundingmode", &mc_arith_is_rounding, MLIRC_OPTIONAL})
#define TO_FLOAT CAST(FIXED_INTEGER, FLOAT, "", cast)
#define TO_INTEGER CAST(FLOAT, FIXED_INTEGER, "", cast)
#define INDEX_CAST CAST(&mc_arith_is_index_castable, &mc_arith_is_index_castable, "", index_cast)
#define REINTERPRET CAST(&mc_arith_is_bitcastable, &mc_arith_is_bitcastable, "", bitcast)

#define FULL_PRODUCT                                                                               \
  .traits = MLIRC_SAME_OPERAND_TYPES | MLIRC_COMMUTATIVE, .operands = integers, .results = halves, \
  .format = "$lhs `,` $rhs attr-dict `:` type($lhs)", .name_results = name_as_described

#define ANY_OP(kind, name, summary, ...)                                                           \
  [(kind) - 1] = {"arith." name, summary, kind, .effects = MLIRC_NO_EFFECT, __VA_ARGS__}
#define OP(...) ANY_OP(__VA_ARGS__, .fold = mc_arith_fold)
#define DESCRIBE(kind, name, shape, operation, summary) OP(MLIRC_ARITH_##kind, name, summary, shape),

static const mlirc_op_def ops[] = {
    ANY_OP(MLIRC_ARITH_CONSTANT, "constant", "A number, or a vector or tensor of numbers",
       .traits = MLIRC_CONSTANT_LIKE,
       .results = MLIRC_VALUES({"result"}),
       .properties = MLIRC_PROPERTIES({"value", &mc_arith_is_constant_value}),
       .parse = mc_arith_parse_constant,
       .print = mc_arith_print_constant,
       .name_results = mc_arith_name_constant,
       .verify_contents = mc_arith_verify_constant,
       .fold = mc_arith_fold_constant),
    OP(MLIRC_ARITH_NEGF, "negf", "Flips the sign of a float",
       .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE,
       .operands = MLIRC_VALUES({"operand", FLOAT}),
       .results = float_result,
       .properties = fastmath,
       .format = "$operand " FASTMATH_SYNTAX "attr-dict `:` type($result)"),
    OP(MLIRC_ARITH_CMPI, "cmpi", "Compares integers",
       .traits = MLIRC_SAME_OPERAND_TYPES,
       .operands = integers,
       .results = comparison,
       .properties = MLIRC_PROPERTIES({"predicate", &mc_arith_is_integer_predicate}),
       .format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"),
    OP(MLIRC_ARITH_CMPF, "cmpf", "Compares floats",
       .traits = MLIRC_SAME_OPERAND_TYPES,
       .operands = floats,
       .results = comparison,
       .properties = MLIRC_PROPERTIES({"fastmath", &mlirc_arith_is_fastmath, MLIRC_DEFAULTED},
                                      {"predicate", &mc_arith_is_float_predicate}),
       .format = "$predicate `,` $lhs `,` $rhs " FASTMATH_SYNTAX "attr-dict `:` type($lhs)"),
    OP(MLIRC_ARITH_SELECT, "select", "Picks one of two values, whole or element by element",
       .operands = MLIRC_VALUES({"condition", BOOLEAN}, {"true_value"},
                                {"false_value", .type_from = "true_value"}),
       .results = MLIRC_VALUES({"result", .type_from = "true_value"}),
       .format = "$condition `,` $true_value `,` $false_value attr-dict `:` "
                 "custom<Types>(type($condition), type($true_value), type($result))",
       .directives = MLIRC_DIRECTIVES({"Types", parse_select_types, print_select_types}),
       .verify_contents = mc_arith_verify_select),
    OP(MLIRC_ARITH_ADDUI_EXTENDED, "addui_extended", "Adds unsigned integers, and gives the carry",
       .traits = MLIRC_COMMUTATIVE,
       .operands = MLIRC_VALUES({"lhs", INTEGER, .type_from = "sum"},
                                {"rhs", INTEGER, .type_from = "sum"}),
       .results = MLIRC_VALUES({"sum", INTEGER}, {"overflow", BOOLEAN}),
       .format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
       .name_results = name_as_described,
       .verify_contents = mlirc_arith_verify_shapes),
    OP(MLIRC_ARITH_MULSI_EXTENDED, "mulsi_extended", "Both halves of a signed product",
       FULL_PRODUCT),
    OP(MLIRC_ARITH_MULUI_EXTENDED, "mului_extended", "Both halves of an unsigned product",
       FULL_PRODUCT),
    MLIRC_ARITH_INTEGER_OPS(DESCRIBE)
    MLIRC_ARITH_FLOAT_OPS(DESCRIBE)
    MLIRC_ARITH_CAST_OPS(DESCRIBE)
    {0},
};
// clang-format on

static const mlirc_constant_methods constant_methods = {.build = mc_arith_materialize};

static bool is_speculatable(mlirc_op *op) {
  switch (mlirc_arith_op_kind(op)) {
  case MLIRC_ARITH_DIVUI:
  case MLIRC_ARITH_CEILDIVUI:
  case MLIRC_ARITH_REMUI:
    return mlirc_is_safe_divisor(mlirc_op_operand(op, 1), false);
  case MLIRC_ARITH_DIVSI:
  case MLIRC_ARITH_CEILDIVSI:
  case MLIRC_ARITH_FLOORDIVSI:
  case MLIRC_ARITH_REMSI:
    return mlirc_is_safe_divisor(mlirc_op_operand(op, 1), true);
  default:
    return true;
  }
}

static const mlirc_speculation_methods speculation = {.is_speculatable = is_speculatable};

const mlirc_dialect_def mlirc_arith_dialect = {
    .name = "arith",
    .summary = "Arithmetic on integers and floats, and on vectors and tensors of them",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .attrs = MLIRC_POINTERS(mlirc_attr_def, mc_arith_attrs),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_ub_dialect),
    .is_partial = true,
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_constant_interface, &constant_methods},
                                   {&mlirc_speculation_interface, &speculation},
                                   {&mlirc_canonical_interface, &mc_arith_canonical}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};

// --- Readers ---

mlirc_arith_kind mlirc_arith_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_arith_dialect)
    return MLIRC_ARITH_FOREIGN;
  return (mlirc_arith_kind)mlirc_op_def_of(op)->kind;
}

const mlirc_op_def *mlirc_arith_op_def(mlirc_arith_kind kind) {
  return kind && (size_t)kind < sizeof ops / sizeof *ops ? &ops[kind - 1] : NULL;
}

static const mlirc_property_def *properties_of(const mlirc_op *op) {
  const mlirc_op_def *def = op ? mlirc_op_def_of(op) : NULL;
  return def ? def->properties : NULL;
}

static unsigned flags_of(const mlirc_op *op, const mlirc_attr_constraint *wanted) {
  const mlirc_property_def *properties = properties_of(op);
  return properties && properties[FLAGS].constraint == wanted
             ? (unsigned)mlirc_op_number_at(op, FLAGS)
             : 0;
}

unsigned mlirc_arith_overflow_flags(const mlirc_op *op) {
  return flags_of(op, &mc_arith_is_overflow);
}

unsigned mlirc_arith_fastmath_flags(const mlirc_op *op) {
  return flags_of(op, &mlirc_arith_is_fastmath);
}

bool mlirc_arith_is_exact(const mlirc_op *op) {
  return properties_of(op) == exact && mlirc_op_property_at(op, FLAGS);
}

mlirc_integer_predicate mlirc_arith_cmpi_predicate(const mlirc_op *cmpi) {
  return (mlirc_integer_predicate)mlirc_op_number_at(cmpi, CMPI_PREDICATE);
}

mlirc_float_predicate mlirc_arith_cmpf_predicate(const mlirc_op *cmpf) {
  return (mlirc_float_predicate)mlirc_op_number_at(cmpf, CMPF_PREDICATE);
}

mlirc_rounding mlirc_arith_truncf_rounding(const mlirc_op *truncf) {
  return (mlirc_rounding)mlirc_op_number_at(truncf, TRUNCF_ROUNDING);
}
