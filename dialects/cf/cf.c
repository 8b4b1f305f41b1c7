// The `cf` dialect: branches between blocks, and assertions.
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/cf.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>

// --- Conditional branches ---

static bool verify_weights(mlirc_op *op) {
  mlirc_attr *weights = mlirc_op_property(op, "branch_weights");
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
  mlirc_attr *values = mlirc_op_property(op, "case_values");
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
  mlirc_attr *values = mlirc_op_property(op, "case_values");
  mlirc_type *flag = mlirc_op_operand_type(op, 0);
  if (values && mlirc_type_element(mlirc_attr_type(values)) != flag)
    return mlirc_op_error(op, "needs case values of its flag's type, %s", mlirc_type_text(flag));
  size_t count = values ? (size_t)mlirc_type_element_count(mlirc_attr_type(values)) : 0;
  if (count + 1 != mlirc_op_successor_count(op))
    return mlirc_op_error(op, "has %zu case values, but %zu cases", count,
                          mlirc_op_successor_count(op) - 1);
  return true;
}

// --- Descriptors ---

static bool is_integer(mlirc_type *type) { return mlirc_type_kind_of(type) == MLIRC_TYPE_INTEGER; }

static bool is_dense(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_DENSE_ELEMENTS;
}

static const mlirc_type_constraint an_integer = {"an integer", is_integer};
static const mlirc_attr_constraint dense_integers = {"dense integers", .accepts = is_dense};

static const mlirc_op_def ops[] = {
    {
        .name = "cf.assert",
        .summary = "Stops the program with a message unless a condition holds",
        .operands = MLIRC_VALUES({"arg", &mlirc_is_i1}),
        .properties = MLIRC_PROPERTIES({"msg", &mlirc_is_string_attr}),
        .format = "$arg `,` $msg attr-dict",
    },
    {
        .name = "cf.br",
        .summary = "Jumps to a block",
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"destOperands", NULL, MLIRC_VARIADIC}),
        .successors = MLIRC_SUCCESSORS({"dest", "destOperands"}),
        .format = "$dest attr-dict",
    },
    {
        .name = "cf.cond_br",
        .summary = "Jumps to one of two blocks",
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
    },
    {
        .name = "cf.switch",
        .summary = "Jumps to the case that equals an integer, or else to the default",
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
    },
    {0},
};

const mlirc_dialect_def mlirc_cf_dialect = {
    .name = "cf",
    .summary = "Branches over any types",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
};
