// Branches, returns, and the landingpad style of exceptions.
#include "ops/ops.h"
#include "vec.h"

bool mc_llvm_verify_weights(mlirc_op *op) {
  mlirc_attr *weights = mlirc_op_property(op, MLIRC_LLVM_PROP(branch_weights));
  size_t count = mlirc_dense_array_count(weights);
  if (!count)
    return true;
  if (count != mlirc_op_successor_count(op))
    return mlirc_op_error(op, "has %s for %zu successors", counted(op, count, "branch weight"),
                          mlirc_op_successor_count(op));
  for (size_t i = 0; i < count; i++)
    if (mlirc_dense_array_integer(weights, i))
      return true;
  return mlirc_op_error(op, "needs a branch weight that isn't zero");
}

// --- switch ---

static bool holds_integers(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_DENSE_ELEMENTS &&
         mlirc_type_kind_of(mlirc_type_element(mlirc_attr_type(attr))) == MLIRC_TYPE_INTEGER;
}

static const mlirc_attr_constraint is_case_values = {"dense integers", .accepts = holds_integers};

mlirc_attr *mc_llvm_case_values(mlirc_type *type, mlirc_attr *const *values, size_t count) {
  return mlirc_dense_elements_of(mlirc_vector_type(type, (int64_t)count, false), values, count);
}

// As in MLIR, `true` is all ones at any width.
static mlirc_attr *parse_case_value(mlirc_parser *parser, mlirc_type *type) {
  if (mlirc_type_width(type) && mlirc_accept(parser, "true"))
    return mlirc_integer_attr(type, -1);
  if (mlirc_accept(parser, "false"))
    return mlirc_integer_attr(type, 0);
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_attr *value = mlirc_parse_attr_of_type(parser, type);
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER || mlirc_attr_type(value) != type)
    mlirc_parser_fail(parser, mark, "expected an integer");
  return value;
}

// cases ::= `[` (integer `:` successor (`,` integer `:` successor)*)? `]`
static void parse_cases(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_expect(parser, "[");
  if (mlirc_accept(parser, "]"))
    return;
  mlirc_context *ctx = mlirc_parser_context(parser);
  mlirc_type *type = mlirc_parser_operand_type(parser, "value", 0);
  if (!mlirc_type_is_integer(type, 0))
    mlirc_parser_fail(parser, mlirc_parser_op_mark(parser), "only an integer can be switched on");
  attr_vec values = {0};
  do {
    vec_push(ctx, &values, parse_case_value(parser, type));
    mlirc_expect(parser, ":");
    mlirc_parse_successor(parser);
  } while (mlirc_accept(parser, ","));
  mlirc_expect(parser, "]");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(case_values),
                           mc_llvm_case_values(type, values.items, values.count));
  vec_free(ctx, &values);
}

static void print_cases(mlirc_printer *printer, mlirc_op *op) {
  mlirc_attr *values = mlirc_op_property(op, MLIRC_LLVM_PROP(case_values));
  mlirc_print_text(printer, "[");
  for (size_t i = 1; i < mlirc_op_successor_count(op); i++) {
    mlirc_attr *value = mlirc_dense_elements_get(values, i - 1);
    mlirc_print_text(printer, i > 1 ? "," : "");
    mlirc_print_newline(printer);
    mlirc_print_text(printer, "  ");
    if (mlirc_type_width(mlirc_attr_type(value)) <= 64)
      mlirc_print_signed(printer, mlirc_integer_attr_signed(value));
    else
      mlirc_print_attr_without_type(printer, value);
    mlirc_print_text(printer, ": ");
    mlirc_print_successor(printer, op, i);
  }
  mlirc_print_newline(printer);
  mlirc_print_text(printer, "]");
}

static bool verify_switch(mlirc_op *op) {
  mlirc_attr *values = mlirc_op_property(op, MLIRC_LLVM_PROP(case_values));
  size_t count = values ? (size_t)mlirc_type_element_count(mlirc_attr_type(values)) : 0;
  if (count != mlirc_op_successor_count(op) - 1)
    return mlirc_op_error(op, "has %s for %s", counted(op, count, "value"),
                          counted(op, mlirc_op_successor_count(op) - 1, "case"));
  mlirc_type *type = mlirc_op_operand_type(op, 0);
  if (values && mlirc_type_element(mlirc_attr_type(values)) != type)
    return mlirc_op_error(op, "needs case values of type %s", mlirc_type_text(type));
  return mc_llvm_verify_weights(op);
}

// --- indirectbr ---

void mc_llvm_parse_targets(mlirc_parser *parser, mlirc_draft *draft) {
  (void)draft;
  mlirc_expect(parser, "[");
  for (bool more = mlirc_parser_peek(parser) != ']'; more; more = mlirc_accept(parser, ","))
    mlirc_parse_successor(parser);
  mlirc_expect(parser, "]");
}

void mc_llvm_print_targets(mlirc_printer *printer, mlirc_op *op) {
  size_t count = mlirc_op_successor_count(op);
  mlirc_print_text(printer, "[");
  for (size_t i = 0; i < count; i++) {
    mlirc_print_text(printer, i ? "," : "");
    mlirc_print_newline(printer);
    mlirc_print_successor(printer, op, i);
  }
  if (count)
    mlirc_print_newline(printer);
  mlirc_print_text(printer, "]");
}

// --- return ---

static bool verify_return(mlirc_op *op) {
  mlirc_op *function = mc_llvm_enclosing_function(op);
  if (!function)
    return true;
  mlirc_type *expected = mlirc_llvm_function_result(mlirc_llvm_symbol_type(function));
  mlirc_type *given = mlirc_op_operand_count(op) ? mlirc_op_operand_type(op, 0) : NULL;
  if (is_void(expected) ? !given : given == expected)
    return true;
  mlirc_op_error(op, "gives %s, but its function returns %s",
                 given ? mlirc_type_text(given) : "nothing",
                 is_void(expected) ? "nothing" : mlirc_type_text(expected));
  mlirc_op_report(function, MLIRC_NOTE, "the function is here");
  return false;
}

// --- landingpad ---

// landingpad ::= `cleanup`? (`(` (`catch` | `filter`) value `:` type `)`)* dictionary? `:` type
static void parse_landingpad(mlirc_parser *parser, mlirc_draft *draft) {
  if (mlirc_accept(parser, "cleanup"))
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(cleanup), true);
  while (mlirc_accept(parser, "(")) {
    if (!mlirc_accept(parser, "catch") && !mlirc_accept(parser, "filter"))
      mlirc_parser_expected(parser, "'catch' or 'filter'");
    mlirc_parse_operand(parser, "clauses");
    mlirc_expect(parser, ":");
    mlirc_parser_add_operand_type(parser, "clauses", mlirc_parse_type(parser));
    mlirc_expect(parser, ")");
  }
  mlirc_parse_attr_dict(parser, false);
  mlirc_expect(parser, ":");
  mlirc_draft_add_result(draft, mlirc_parse_type(parser));
}

static bool is_filter(const mlirc_value *clause) {
  return mc_llvm_type_is(mlirc_value_type(clause), MLIRC_LLVM_TYPE_ARRAY);
}

static void print_landingpad(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"cleanup", NULL};
  mlirc_print_text(printer, mlirc_op_property(op, MLIRC_LLVM_PROP(cleanup)) ? " cleanup " : " ");
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    mlirc_print_text(printer, is_filter(mlirc_op_operand(op, i)) ? "(filter " : "(catch ");
    mlirc_print_typed_operands(printer, op, (mlirc_range){i, 1});
    mlirc_print_text(printer, ") ");
  }
  mlirc_print_attr_dict(printer, op, omitted, false);
  mlirc_print_text(printer, ": ");
  mlirc_print_type(printer, mlirc_op_result_type(op, 0));
}

static bool is_type_info(const mlirc_value *clause) {
  mlirc_op *source = mlirc_value_op(clause);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(source);
  // The bitcast may come later in the text, and so be unverified.
  if (kind == MLIRC_LLVM_BITCAST && mlirc_op_operand_count(source))
    return llvm_value_kind(mlirc_op_operand(source, 0)) == MLIRC_LLVM_ADDRESSOF;
  return kind == MLIRC_LLVM_ZERO || kind == MLIRC_LLVM_ADDRESSOF;
}

static bool verify_landingpad(mlirc_op *op) {
  mlirc_op *function = mc_llvm_enclosing_function(op);
  if (function && !mlirc_op_property(function, MLIRC_LLVM_PROP(personality)))
    return mlirc_op_error(op, "needs its function to have a 'personality'");
  if (!mlirc_op_operand_count(op) && !mlirc_op_property(op, MLIRC_LLVM_PROP(cleanup)))
    return mlirc_op_error(op, "needs a clause, or 'cleanup'");
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    mlirc_value *clause = mlirc_op_operand(op, i);
    if (!is_filter(clause) && !is_type_info(clause))
      return mlirc_op_error(op, "needs llvm.mlir.addressof or llvm.mlir.zero as clause %zu", i);
  }
  return true;
}

#define WEIGHTS MAYBE("branch_weights", &mlirc_is_i32_array_attr)
#define LOOP_ANNOTATION MAYBE("loop_annotation", &mc_llvm_is_loop_annotation)

const mlirc_op_def mc_llvm_control_ops[] = {
    {
        .name = "llvm.br",
        .summary = "Jumps to a block",
        .kind = MLIRC_LLVM_BR,
        .interfaces = mc_llvm_branch_interfaces,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES(MANY("destOperands", &mc_llvm_is_type)),
        .properties = MLIRC_PROPERTIES(LOOP_ANNOTATION),
        .successors = MLIRC_SUCCESSORS({"dest", "destOperands"}),
        .format = "$dest attr-dict",
    },
    {
        .name = "llvm.cond_br",
        .summary = "Jumps to one of two blocks",
        .kind = MLIRC_LLVM_COND_BR,
        .interfaces = mc_llvm_branch_interfaces,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands =
            MLIRC_VALUES({"condition", &mlirc_is_i1}, MANY("trueDestOperands", &mc_llvm_is_type),
                         MANY("falseDestOperands", &mc_llvm_is_type)),
        .properties = MLIRC_PROPERTIES(WEIGHTS, LOOP_ANNOTATION),
        .successors =
            MLIRC_SUCCESSORS({"trueDest", "trueDestOperands"}, {"falseDest", "falseDestOperands"}),
        .format = "$condition (`weights` `(` $branch_weights^ `)`)? `,` $trueDest `,` $falseDest "
                  "attr-dict",
        .verify_contents = mc_llvm_verify_weights,
    },
    {
        .name = "llvm.switch",
        .summary = "Jumps to the case that equals an integer, or else to the default",
        .kind = MLIRC_LLVM_SWITCH,
        .interfaces = mc_llvm_branch_interfaces,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES(
            {"value", &mlirc_is_signless_integer}, MANY("defaultOperands", NULL),
            {"caseOperands", NULL, MLIRC_VARIADIC, .segments = "case_operand_segments"}),
        .properties =
            MLIRC_PROPERTIES([SWITCH_CASES] = MAYBE("case_values", &is_case_values),
                             {"case_operand_segments", &mlirc_is_i32_array_attr}, WEIGHTS),
        .successors = MLIRC_SUCCESSORS({"defaultDestination", "defaultOperands"},
                                       {"caseDestinations", "caseOperands", MLIRC_VARIADIC}),
        .format = "$value `:` type($value) `,` $defaultDestination "
                  "custom<Cases>($case_values, $caseDestinations) attr-dict",
        .directives = MLIRC_DIRECTIVES({"Cases", parse_cases, print_cases}),
        .verify = verify_switch,
    },
    {
        .name = "llvm.indirectbr",
        .summary = "Jumps to the address of one of the listed blocks",
        .kind = MLIRC_LLVM_INDIRECTBR,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands =
            MLIRC_VALUES({"addr", &mc_llvm_is_pointer}, {"succOperands", NULL, MLIRC_VARIADIC,
                                                         .segments = "indbr_operand_segments"}),
        .properties = MLIRC_PROPERTIES({"indbr_operand_segments", &mlirc_is_i32_array_attr}),
        .successors = MLIRC_SUCCESSORS({"successors", "succOperands", MLIRC_VARIADIC}),
        .format = "$addr `:` type($addr) `,` custom<Targets>($successors) attr-dict",
        .directives = MLIRC_DIRECTIVES({"Targets", mc_llvm_parse_targets, mc_llvm_print_targets}),
    },
    {
        .name = "llvm.blocktag",
        .summary = "Labels its block for `llvm.blockaddress`",
        .kind = MLIRC_LLVM_BLOCKTAG,
        .traits = MLIRC_BLOCK_LABEL,
        .properties = MLIRC_PROPERTIES({"tag", &mc_llvm_is_block_tag}),
        .format = "$tag attr-dict",
    },
    {
        .name = "llvm.return",
        .summary = "Leaves a function, or gives an initializer's value",
        .kind = MLIRC_LLVM_RETURN,
        .traits = MLIRC_TERMINATOR | MLIRC_TOKEN_CONSUMER,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES(MAYBE("arg", &mc_llvm_is_type)),
        .format = "attr-dict ($arg^ `:` type($arg))?",
        .verify = verify_return,
    },
    {
        .name = "llvm.unreachable",
        .summary = "Promises that control never gets here",
        .kind = MLIRC_LLVM_UNREACHABLE,
        .traits = MLIRC_TERMINATOR,
        .format = "attr-dict",
    },
    {
        .name = "llvm.landingpad",
        .summary = "Receives the exception that an invoke unwinds with",
        .kind = MLIRC_LLVM_LANDINGPAD,
        .interfaces = mc_llvm_pad_interfaces,
        .traits = MLIRC_TOKEN_PRODUCER,
        .operands = MLIRC_VALUES(MANY("clauses", &mc_llvm_is_type)),
        .results = mc_llvm_any_result,
        .properties = MLIRC_PROPERTIES(FLAG("cleanup")),
        .parse = parse_landingpad,
        .print = print_landingpad,
        .verify = verify_landingpad,
    },
    {
        .name = "llvm.resume",
        .summary = "Goes on unwinding with a landingpad's exception",
        .kind = MLIRC_LLVM_RESUME,
        .traits = MLIRC_TERMINATOR | MLIRC_TOKEN_CONSUMER,
        .operands = MLIRC_VALUES({"value", &mc_llvm_is_type}),
        .format = "$value attr-dict `:` type($value)",
    },
    {0},
};
