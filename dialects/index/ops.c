// The `index` dialect. <mlirc/index.h> has the rows of its binary ops.
#include "fold.h"

#include <mlirc/arith.h>
#include <mlirc/index.h>
#include <mlirc/interfaces.h>
#include <mlirc/loops.h>
#include <mlirc/syntax.h>

#include <inttypes.h>
#include <stdio.h>

static bool is_index_type(mlirc_type *type) {
  return type && mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX;
}

static bool is_castable_type(mlirc_type *type) {
  return is_index_type(type) || mlirc_type_kind_of(type) == MLIRC_TYPE_INTEGER;
}

static bool is_index_number(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_INTEGER && is_index_type(mlirc_attr_type(attr));
}

static const mlirc_type_constraint is_index = {"an index", is_index_type, mlirc_index_type};
static const mlirc_type_constraint is_castable = {"an integer or index", is_castable_type};
static const mlirc_attr_constraint is_index_attr = {"an index", .accepts = is_index_number};

static const mlirc_attr_def attrs[] = {
    {
        "index.cmp_predicate",
        "What `index.cmp` tests",
        .params = MLIRC_PARAMS(
            {"value", MLIRC_PARAM_ENUM, .enumeration = &mlirc_arith_integer_predicates}),
        .format = "$value",
    },
    {0},
};

static const mlirc_attr_constraint is_predicate = {"an integer comparison", .def = attrs,
                                                   .enumeration = &mlirc_arith_integer_predicates};

// --- Ops ---

// The one property of a constant or a comparison.
enum { VALUE, PREDICATE = 0 };

static void parse_value(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_type *index = mlirc_index_type(mlirc_parser_context(parser));
  mlirc_draft_set_property(draft, "value", mlirc_parse_attr_of_type(parser, index));
}

static void print_value(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_attr_without_type(printer, mlirc_op_property_at(op, VALUE));
}

static void name_constant(mlirc_printer *printer, mlirc_op *op) {
  char name[sizeof "idx-9223372036854775808"];
  (void)snprintf(name, sizeof name, "idx%" PRId64, (int64_t)mlirc_op_number_at(op, VALUE));
  mlirc_printer_name_result(printer, 0, name);
}

static void name_bool_constant(mlirc_printer *printer, mlirc_op *op) {
  mlirc_printer_name_result(printer, 0, mlirc_op_number_at(op, VALUE) ? "true" : "false");
}

static bool fold_constant(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)operands;
  results->constant = mlirc_op_property_at(op, VALUE);
  return true;
}

static bool verify_cast(mlirc_op *op) {
  return is_index_type(mlirc_op_operand_type(op, 0)) !=
             is_index_type(mlirc_op_result_type(op, 0)) ||
         mlirc_op_error(op, "must cast an index to an integer, or an integer to an index");
}

static const mlirc_value_def indices[] = {{"lhs", &is_index}, {"rhs", &is_index}, {0}};
static const mlirc_value_def index_result[] = {{"result", &is_index}, {0}};
static const mlirc_value_def bool_result[] = {{"result", &mlirc_is_i1}, {0}};

// clang-format off
#define OP(kind, name, summary, ...)                                                               \
  [(kind) - 1] = {"index." name, summary, kind, .effects = MLIRC_NO_EFFECT, __VA_ARGS__}
#define BINARY(kind, name, its_traits, operation, summary)                                         \
  OP(MLIRC_INDEX_##kind, name, summary, .traits = (its_traits), .operands = indices,               \
     .results = index_result, .format = "$lhs `,` $rhs attr-dict", .fold = mc_index_fold),
#define CAST                                                                                       \
  .operands = MLIRC_VALUES({"input", &is_castable}),                                               \
  .results = MLIRC_VALUES({"output", &is_castable}),                                               \
  .format = "$input attr-dict `:` type($input) `to` type($output)", .verify_contents = verify_cast, \
  .fold = mc_index_fold

static const mlirc_op_def ops[] = {
    OP(MLIRC_INDEX_CONSTANT, "constant", "An index. A narrower target keeps its low bits",
       .traits = MLIRC_CONSTANT_LIKE,
       .results = index_result,
       .properties = MLIRC_PROPERTIES({"value", &is_index_attr}),
       .format = "attr-dict custom<Value>($value)",
       .directives = MLIRC_DIRECTIVES({"Value", parse_value, print_value}),
       .name_results = name_constant,
       .fold = fold_constant),
    OP(MLIRC_INDEX_BOOL_CONSTANT, "bool.constant", "`true` or `false`",
       .traits = MLIRC_CONSTANT_LIKE,
       .results = bool_result,
       .properties = MLIRC_PROPERTIES({"value", &mlirc_is_bool_attr}),
       .format = "attr-dict $value",
       .name_results = name_bool_constant,
       .fold = fold_constant),
    OP(MLIRC_INDEX_SIZEOF, "sizeof", "The number of bits in an index",
       .results = index_result,
       .format = "attr-dict",
       .fold = mc_index_fold_sizeof),
    OP(MLIRC_INDEX_CMP, "cmp", "Compares",
       .operands = indices,
       .results = bool_result,
       .properties = MLIRC_PROPERTIES({"pred", &is_predicate}),
       .format = "$pred `(` $lhs `,` $rhs `)` attr-dict",
       .fold = mc_index_fold),
    OP(MLIRC_INDEX_CASTS, "casts", "Converts to or from an integer, as signed", CAST),
    OP(MLIRC_INDEX_CASTU, "castu", "Converts to or from an integer, as unsigned", CAST),
    MLIRC_INDEX_BINARY_OPS(BINARY)
    {0},
};
// clang-format on

mlirc_index_kind mlirc_index_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_index_dialect)
    return MLIRC_INDEX_FOREIGN;
  return (mlirc_index_kind)mlirc_op_def_of(op)->kind;
}

mlirc_integer_predicate mlirc_index_cmp_predicate(const mlirc_op *cmp) {
  return (mlirc_integer_predicate)mlirc_op_number_at(cmp, PREDICATE);
}

// --- Builders ---

static mlirc_draft *start(mlirc_builder *builder, mlirc_index_kind kind) {
  return mlirc_build_by_def(builder, &ops[kind - 1]);
}

static mlirc_value *finish(mlirc_draft *draft) {
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

static mlirc_value *finish_on_pair(mlirc_draft *draft, mlirc_value *lhs, mlirc_value *rhs) {
  mlirc_draft_add_operand(draft, "lhs", lhs);
  mlirc_draft_add_operand(draft, "rhs", rhs);
  return finish(draft);
}

static mlirc_value *refuse_kind(mlirc_builder *builder, const char *family) {
  if (builder)
    mlirc_report(mlirc_builder_context(builder), MLIRC_ERROR, NULL,
                 "mlirc_index_build_%s needs the kind of a %s op", family, family);
  return NULL;
}

mlirc_value *mlirc_index_build_constant(mlirc_builder *builder, int64_t value) {
  if (!builder)
    return NULL;
  mlirc_type *index = mlirc_index_type(mlirc_builder_context(builder));
  mlirc_draft *draft = start(builder, MLIRC_INDEX_CONSTANT);
  mlirc_draft_set_property(draft, "value", mlirc_integer_attr(index, value));
  return finish(draft);
}

mlirc_value *mlirc_index_build_bool_constant(mlirc_builder *builder, bool value) {
  if (!builder)
    return NULL;
  mlirc_draft *draft = start(builder, MLIRC_INDEX_BOOL_CONSTANT);
  mlirc_draft_set_property(draft, "value", mlirc_bool_attr(mlirc_builder_context(builder), value));
  return finish(draft);
}

mlirc_value *mlirc_index_build_sizeof(mlirc_builder *builder) {
  return finish(start(builder, MLIRC_INDEX_SIZEOF));
}

mlirc_value *mlirc_index_build_cmp(mlirc_builder *builder, mlirc_integer_predicate predicate,
                                   mlirc_value *lhs, mlirc_value *rhs) {
  mlirc_draft *draft = start(builder, MLIRC_INDEX_CMP);
  mlirc_draft_set_number(draft, "pred", predicate);
  return finish_on_pair(draft, lhs, rhs);
}

mlirc_value *mlirc_index_build_binary(mlirc_builder *builder, mlirc_index_kind kind,
                                      mlirc_value *lhs, mlirc_value *rhs) {
  if (kind < MLIRC_INDEX_ADD || (size_t)kind >= sizeof ops / sizeof *ops)
    return refuse_kind(builder, "binary");
  return finish_on_pair(start(builder, kind), lhs, rhs);
}

mlirc_value *mlirc_index_build_cast(mlirc_builder *builder, mlirc_index_kind kind,
                                    mlirc_value *value, mlirc_type *type) {
  if (kind != MLIRC_INDEX_CASTS && kind != MLIRC_INDEX_CASTU)
    return refuse_kind(builder, "cast");
  mlirc_draft *draft = start(builder, kind);
  mlirc_draft_add_operand(draft, "input", value);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

static mlirc_op *materialize(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER || mlirc_attr_type(value) != type ||
      !(is_index_type(type) || mlirc_type_is_integer(type, 1)))
    return mlirc_value_op(mlirc_build_constant(builder, &mlirc_arith_dialect, value, type));
  mlirc_draft *draft =
      start(builder, is_index_type(type) ? MLIRC_INDEX_CONSTANT : MLIRC_INDEX_BOOL_CONSTANT);
  mlirc_draft_set_property(draft, "value", value);
  return mlirc_draft_finish(draft);
}

static const mlirc_constant_methods constant_methods = {.build = materialize};

static bool is_speculatable(mlirc_op *op) {
  switch (mlirc_index_op_kind(op)) {
  case MLIRC_INDEX_DIVU:
  case MLIRC_INDEX_CEILDIVU:
  case MLIRC_INDEX_REMU:
    return mlirc_is_safe_divisor(mlirc_op_operand(op, 1), false);
  case MLIRC_INDEX_DIVS:
  case MLIRC_INDEX_CEILDIVS:
  case MLIRC_INDEX_FLOORDIVS:
  case MLIRC_INDEX_REMS:
    return mlirc_is_safe_divisor(mlirc_op_operand(op, 1), true);
  default:
    return true;
  }
}

static const mlirc_speculation_methods speculation = {.is_speculatable = is_speculatable};

const mlirc_dialect_def mlirc_index_dialect = {
    .name = "index",
    .summary = "Arithmetic on indices, which are as wide as the target's pointers",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .attrs = MLIRC_POINTERS(mlirc_attr_def, attrs),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_arith_dialect),
    .is_partial = true,
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_constant_interface, &constant_methods},
                                   {&mlirc_speculation_interface, &speculation},
                                   {&mlirc_canonical_interface, &mc_index_canonical}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};
