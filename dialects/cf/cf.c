// The `cf` dialect: branches between blocks, and assertions.
#include "patterns.h"
#include "vec.h"

#include <mlirc/arith.h>
#include <mlirc/builtin.h>
#include <mlirc/cf.h>
#include <mlirc/interfaces.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>

// --- Reading ---

// Positions in the descriptors' properties.
enum { MESSAGE = 0, WEIGHTS = 0, CASE_VALUES = 0 };

mlirc_cf_kind mlirc_cf_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_cf_dialect)
    return MLIRC_CF_FOREIGN;
  return (mlirc_cf_kind)mlirc_op_def_of(op)->kind;
}

mlirc_string mlirc_cf_assert_message(const mlirc_op *op) {
  if (mlirc_cf_op_kind(op) != MLIRC_CF_ASSERT)
    return mlirc_string_of("");
  return mlirc_string_attr_value(mlirc_op_property_at(op, MESSAGE));
}

mlirc_attr *mlirc_cf_case_value(const mlirc_op *op, size_t index) {
  if (mlirc_cf_op_kind(op) != MLIRC_CF_SWITCH)
    return NULL;
  return mlirc_dense_elements_get(mlirc_op_property_at(op, CASE_VALUES), index);
}

// --- Conditional branches ---

static bool verify_weights(mlirc_op *op) {
  mlirc_attr *weights = mlirc_op_property_at(op, WEIGHTS);
  if (!mlirc_dense_array_count(weights))
    return true;
  if (mlirc_dense_array_count(weights) != 2)
    return mlirc_op_error(op, "needs a weight for each of its two successors");
  if (!mlirc_dense_array_integer(weights, 0) && !mlirc_dense_array_integer(weights, 1))
    return mlirc_op_error(op, "needs a weight that isn't zero");
  return true;
}

// --- Switches ---

// A case of a signed type is printed as unsigned, so it may be written either way.
static mlirc_attr *parse_case_value(mlirc_parser *parser, mlirc_type *type) {
  mlirc_type *written = type;
  if (mlirc_integer_type_signedness(type) == MLIRC_SIGNED)
    written = mlirc_integer_type(mlirc_parser_context(parser), mlirc_type_width(type));
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_attr *value = mlirc_parse_attr_of_type(parser, written);
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER || mlirc_attr_type(value) != written)
    mlirc_parser_fail(parser, mark, "expected an integer");
  return mlirc_number_attr(type, mlirc_number_attr_words(value));
}

// cases ::= `[` `default` `:` successor (`,` integer `:` successor)* `]`
static void parse_cases(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_type *type = mlirc_parser_operand_type(parser, "flag", 0);
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_INTEGER)
    mlirc_parser_fail(parser, mlirc_parser_op_mark(parser), "only an integer can be switched on");
  mlirc_expect(parser, "[");
  mlirc_expect(parser, "default");
  mlirc_expect(parser, ":");
  mlirc_parse_successor(parser);
  mlirc_context *ctx = mlirc_parser_context(parser);
  attr_vec values = {0};
  while (mlirc_accept(parser, ",")) {
    vec_push(ctx, &values, parse_case_value(parser, type));
    mlirc_expect(parser, ":");
    mlirc_parse_successor(parser);
  }
  mlirc_expect(parser, "]");
  if (values.count) {
    mlirc_type *vector = mlirc_vector_type(type, (int64_t)values.count, false);
    mlirc_draft_set_property(draft, "case_values",
                             mlirc_dense_elements_of(vector, values.items, values.count));
  }
  vec_free(ctx, &values);
}

static void print_case_value(mlirc_printer *printer, mlirc_attr *value) {
  if (mlirc_type_width(mlirc_attr_type(value)) <= 64)
    mlirc_print_unsigned(printer, mlirc_integer_attr_unsigned(value));
  else
    mlirc_print_attr_without_type(printer, value);
}

static void print_cases(mlirc_printer *printer, mlirc_op *op) {
  mlirc_attr *values = mlirc_op_property_at(op, CASE_VALUES);
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    mlirc_print_text(printer, i ? "," : "[");
    mlirc_print_newline(printer);
    mlirc_print_text(printer, i ? "  " : "  default");
    if (i)
      print_case_value(printer, mlirc_dense_elements_get(values, i - 1));
    mlirc_print_text(printer, ": ");
    mlirc_print_successor(printer, op, i);
  }
  if (values)
    mlirc_print_newline(printer);
  mlirc_print_text(printer, "]");
}

static bool verify_switch(mlirc_op *op) {
  mlirc_attr *values = mlirc_op_property_at(op, CASE_VALUES);
  mlirc_type *flag = mlirc_op_operand_type(op, 0);
  if (values && mlirc_type_element(mlirc_attr_type(values)) != flag)
    return mlirc_op_error(op, "needs case values of its flag's type, %s", mlirc_type_text(flag));
  size_t count = values ? (size_t)mlirc_type_element_count(mlirc_attr_type(values)) : 0;
  if (count + 1 != mlirc_op_successor_count(op))
    return mlirc_op_error(op, "has %zu case values, but %zu cases", count,
                          mlirc_op_successor_count(op) - 1);
  return true;
}

// --- Interfaces ---

static size_t taken_successor(mlirc_op *op, mlirc_attr *const *constants) {
  if (mlirc_op_successor_count(op) == 1)
    return 0;
  mlirc_attr *known = constants ? constants[0] : NULL;
  if (!known || mlirc_attr_kind_of(known) != MLIRC_ATTR_INTEGER)
    return MLIRC_NO_INDEX;
  if (mlirc_cf_op_kind(op) == MLIRC_CF_COND_BR)
    return mlirc_integer_attr_unsigned(known) ? 0 : 1;
  if (mlirc_attr_type(known) != mlirc_op_operand_type(op, 0))
    return MLIRC_NO_INDEX;
  for (size_t i = 1; i < mlirc_op_successor_count(op); i++)
    if (mlirc_cf_case_value(op, i - 1) == known)
      return i;
  return 0;
}

static mlirc_op *build_jump(mlirc_builder *builder, mlirc_block *block,
                            mlirc_value *const *arguments, size_t count) {
  return mlirc_cf_build_br(builder, (mlirc_cf_jump){block, arguments, count});
}

// A failed assertion aborts.
static bool never_unwinds(mlirc_op *op) {
  (void)op;
  return false;
}

static const mlirc_branch_methods branch_methods = {.taken_successor = taken_successor,
                                                    .build_jump = build_jump};
static const mlirc_unwind_methods assert_methods = {.may_unwind = never_unwinds};
static const mlirc_implementation branch_interfaces[] = {{&mlirc_branch_interface, &branch_methods},
                                                         {0}};

// --- Descriptors ---

static bool is_integer(mlirc_type *type) { return mlirc_type_kind_of(type) == MLIRC_TYPE_INTEGER; }

static bool is_dense(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_DENSE_ELEMENTS;
}

static const mlirc_type_constraint an_integer = {"an integer", is_integer};
static const mlirc_attr_constraint dense_integers = {"dense integers", .accepts = is_dense};

// In the order of their kinds.
static const mlirc_op_def ops[] = {
    {
        .name = "cf.assert",
        .summary = "Stops the program with a message unless a condition holds",
        .kind = MLIRC_CF_ASSERT,
        .operands = MLIRC_VALUES({"arg", &mlirc_is_i1}),
        .properties = MLIRC_PROPERTIES({"msg", &mlirc_is_string_attr}),
        .format = "$arg `,` $msg attr-dict",
        .interfaces = MLIRC_IMPLEMENTS({&mlirc_unwind_interface, &assert_methods}),
    },
    {
        .name = "cf.br",
        .summary = "Jumps to a block",
        .kind = MLIRC_CF_BR,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"destOperands", NULL, MLIRC_VARIADIC}),
        .successors = MLIRC_SUCCESSORS({"dest", "destOperands"}),
        .format = "$dest attr-dict",
        .interfaces = branch_interfaces,
    },
    {
        .name = "cf.cond_br",
        .summary = "Jumps to one of two blocks",
        .kind = MLIRC_CF_COND_BR,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands =
            MLIRC_VALUES({"condition", &mlirc_is_i1}, {"trueDestOperands", NULL, MLIRC_VARIADIC},
                         {"falseDestOperands", NULL, MLIRC_VARIADIC}),
        .properties =
            MLIRC_PROPERTIES({"branch_weights", &mlirc_is_i32_array_attr, MLIRC_OPTIONAL}),
        .successors =
            MLIRC_SUCCESSORS({"trueDest", "trueDestOperands"}, {"falseDest", "falseDestOperands"}),
        .format = "$condition (`weights` `(` $branch_weights^ `)`)? `,` $trueDest `,` $falseDest "
                  "attr-dict",
        .verify = verify_weights,
        .interfaces = branch_interfaces,
    },
    {
        .name = "cf.switch",
        .summary = "Jumps to the case that equals an integer, or else to the default",
        .kind = MLIRC_CF_SWITCH,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES(
            {"flag", &an_integer}, {"defaultOperands", NULL, MLIRC_VARIADIC},
            {"caseOperands", NULL, MLIRC_VARIADIC, .segments = "case_operand_segments"}),
        .properties = MLIRC_PROPERTIES({"case_values", &dense_integers, MLIRC_OPTIONAL},
                                       {"case_operand_segments", &mlirc_is_i32_array_attr}),
        .successors = MLIRC_SUCCESSORS({"defaultDestination", "defaultOperands"},
                                       {"caseDestinations", "caseOperands", MLIRC_VARIADIC}),
        .format = "$flag `:` type($flag) `,` "
                  "custom<Cases>($defaultDestination, $case_values, $caseDestinations) attr-dict",
        .directives = MLIRC_DIRECTIVES({"Cases", parse_cases, print_cases}),
        .verify = verify_switch,
        .interfaces = branch_interfaces,
    },
    {0},
};

const mlirc_dialect_def mlirc_cf_dialect = {
    .name = "cf",
    .summary = "Branches over any types",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_arith_dialect),
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_canonical_interface, &mc_cf_canonical}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};

// --- Building ---

static mlirc_draft *begin(mlirc_builder *builder, mlirc_cf_kind kind) {
  return mlirc_build_by_def(builder, &ops[kind - 1]);
}

static void add_jump(mlirc_draft *draft, mlirc_cf_jump jump) {
  mlirc_draft_add_successor(draft, jump.block, jump.arguments, jump.count);
}

mlirc_op *mlirc_cf_build_assert(mlirc_builder *builder, mlirc_value *condition,
                                mlirc_string message) {
  mlirc_draft *draft = begin(builder, MLIRC_CF_ASSERT);
  mlirc_draft_add_operand(draft, "arg", condition);
  mlirc_draft_set_property(draft, "msg",
                           mlirc_string_attr(mlirc_builder_context(builder), message));
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_cf_build_br(mlirc_builder *builder, mlirc_cf_jump jump) {
  mlirc_draft *draft = begin(builder, MLIRC_CF_BR);
  add_jump(draft, jump);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_cf_build_cond_br(mlirc_builder *builder, mlirc_value *condition,
                                 mlirc_cf_jump if_true, mlirc_cf_jump if_false) {
  mlirc_draft *draft = begin(builder, MLIRC_CF_COND_BR);
  mlirc_draft_add_operand(draft, "condition", condition);
  add_jump(draft, if_true);
  add_jump(draft, if_false);
  return mlirc_draft_finish(draft);
}

// NULL if one doesn't fit the type.
static mlirc_attr *case_values(mlirc_type *type, const mlirc_cf_case *cases, size_t count) {
  mlirc_context *ctx = mlirc_type_context(type);
  attr_vec values = {0};
  for (size_t i = 0; i < count; i++) {
    mlirc_attr *value = mlirc_integer_attr(type, cases[i].value);
    if (!value || !vec_try_push(ctx, &values, value))
      break;
  }
  mlirc_attr *all = NULL;
  if (values.count == count)
    all = mlirc_dense_elements_of(mlirc_vector_type(type, (int64_t)count, false), values.items,
                                  count);
  vec_free(ctx, &values);
  return all;
}

mlirc_op *mlirc_cf_build_switch(mlirc_builder *builder, mlirc_value *flag, mlirc_cf_jump otherwise,
                                const mlirc_cf_case *cases, size_t count) {
  mlirc_attr *values = flag && count ? case_values(mlirc_value_type(flag), cases, count) : NULL;
  if (flag && count && !values)
    return NULL;
  mlirc_draft *draft = begin(builder, MLIRC_CF_SWITCH);
  mlirc_draft_add_operand(draft, "flag", flag);
  mlirc_draft_set_property(draft, "case_values", values);
  add_jump(draft, otherwise);
  for (size_t i = 0; i < count; i++)
    add_jump(draft, cases[i].jump);
  return mlirc_draft_finish(draft);
}
