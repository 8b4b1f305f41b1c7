// The descriptors of the five funclet ops, with the rules that each can check by itself. The rules
// that span a function are in check.c.
#include "ops/interfaces.h"
#include "pads.h"

#include <mlirc/syntax.h>

// --- Syntax ---

// arguments ::= (`[` (values `:` types)? `]`)?
static void parse_arguments(mlirc_parser *parser, mlirc_draft *draft) {
  (void)draft;
  if (!mlirc_accept(parser, "["))
    return;
  mlirc_parse_typed_operands(parser, "args");
  mlirc_expect(parser, "]");
}

static void print_arguments(mlirc_printer *printer, mlirc_op *op) {
  mlirc_range arguments = mlirc_op_operand_group(op, "args");
  if (!arguments.count)
    return;
  mlirc_print_text(printer, "[");
  mlirc_print_typed_operands(printer, op, arguments);
  mlirc_print_text(printer, "]");
}

// destinations ::= `[` (successor (`,` successor)*)? `]` `unwind` (`to` `caller` | successor)
static void parse_destinations(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_expect(parser, "[");
  if (!mlirc_accept(parser, "]")) {
    do
      mlirc_parse_successor(parser);
    while (mlirc_accept(parser, ","));
    mlirc_expect(parser, "]");
  }
  mlirc_expect(parser, "unwind");
  if (mlirc_accept(parser, "to")) {
    mlirc_expect(parser, "caller");
    return;
  }
  if (mlirc_parser_peek(parser) != '^')
    mlirc_parser_expected(parser, "a block or 'to caller'");
  mlirc_parse_successor(parser);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(has_unwind_dest), 1);
}

static void print_destinations(mlirc_printer *printer, mlirc_op *op) {
  size_t handlers = mlirc_llvm_handler_count(op);
  mlirc_print_text(printer, "[");
  for (size_t i = 0; i < handlers; i++) {
    if (i)
      mlirc_print_text(printer, ", ");
    mlirc_print_successor(printer, op, i);
  }
  mlirc_print_text(printer, "] unwind ");
  if (mlirc_llvm_unwind_dest(op))
    mlirc_print_successor(printer, op, handlers);
  else
    mlirc_print_text(printer, "to caller");
}

// --- Verifiers ---

static bool refuse_token(mlirc_op *op, const char *wanted) {
  mlirc_op_error(op, "needs the token of %s", wanted);
  mlirc_op *source = llvm_token_source(op);
  if (source)
    mlirc_op_report(source, MLIRC_NOTE, "it has the token of this '%s'", mlirc_op_name(source));
  return false;
}

static bool verify_parent(mlirc_op *op) {
  mlirc_op *parent = llvm_token_source(op);
  return mlirc_llvm_op_kind(parent) == MLIRC_LLVM_NONE || llvm_opens_funclet(parent) ||
         refuse_token(op, "'llvm.mlir.none', a cleanuppad or a catchpad");
}

static bool verify_from_catchswitch(mlirc_op *op) {
  return mlirc_llvm_op_kind(llvm_token_source(op)) == MLIRC_LLVM_CATCHSWITCH ||
         refuse_token(op, "a catchswitch");
}

static bool verify_from_catchpad(mlirc_op *op) {
  return mlirc_llvm_op_kind(llvm_token_source(op)) == MLIRC_LLVM_CATCHPAD ||
         refuse_token(op, "a catchpad");
}

static bool verify_from_cleanuppad(mlirc_op *op) {
  return mlirc_llvm_op_kind(llvm_token_source(op)) == MLIRC_LLVM_CLEANUPPAD ||
         refuse_token(op, "a cleanuppad");
}

// The handler's ops may not have been verified yet.
static bool verify_handler(mlirc_op *op, size_t index) {
  mlirc_op *first = llvm_first_instruction(mlirc_op_successor(op, index));
  if (mlirc_llvm_op_kind(first) == MLIRC_LLVM_CATCHPAD && mlirc_op_operand_count(first) &&
      llvm_token_source(first) == op)
    return true;
  mlirc_op_error(op, "needs handler #%zu to begin with a catchpad within this catchswitch", index);
  if (first)
    mlirc_op_report(first, MLIRC_NOTE, "the handler begins here");
  return false;
}

static bool verify_catchswitch(mlirc_op *op) {
  if (!verify_parent(op))
    return false;
  if (!mlirc_op_successor_count(op) || !mlirc_llvm_handler_count(op))
    return mlirc_op_error(op, "needs at least one handler");
  for (size_t i = 0, count = mlirc_llvm_handler_count(op); i < count; i++)
    if (!verify_handler(op, i))
      return false;
  return true;
}

// --- Descriptors ---

static const mlirc_value_def token_result[] = {{"res", &mlirc_is_token}, {0}};

static const mlirc_value_def pad_operands[] = {
    {"parent", &mlirc_is_token}, {"args", NULL, MLIRC_VARIADIC}, {0}};

static const mlirc_value_def return_operands[] = {
    {"pad", &mlirc_is_token}, {"dest_operands", NULL, MLIRC_VARIADIC}, {0}};

static const mlirc_directive directives[] = {
    {"Arguments", parse_arguments, print_arguments},
    {"Destinations", parse_destinations, print_destinations},
    {0}};

#define FUNCLET_PAD                                                                                \
  .traits = MLIRC_TOKEN_CONSUMER | MLIRC_TOKEN_PRODUCER, .operands = pad_operands,                 \
  .results = token_result, .directives = directives,                                               \
  .format = "`within` $parent `` custom<Arguments>($args, type($args)) attr-dict"

const mlirc_op_def mc_llvm_funclet_ops[] = {
    {
        .name = "llvm.cleanuppad",
        .summary = "Opens a funclet that runs as an exception passes by",
        .kind = MLIRC_LLVM_CLEANUPPAD,
        .interfaces = mc_llvm_pad_interfaces,
        FUNCLET_PAD,
        .verify = verify_parent,
    },
    {
        .name = "llvm.catchpad",
        .summary = "Opens a funclet that handles the exceptions that its arguments describe",
        .kind = MLIRC_LLVM_CATCHPAD,
        .interfaces = mc_llvm_pad_interfaces,
        FUNCLET_PAD,
        .verify = verify_from_catchswitch,
    },
    {
        .name = "llvm.catchswitch",
        .summary = "Offers an exception to each handler in turn, and then unwinds further",
        .kind = MLIRC_LLVM_CATCHSWITCH,
        .is_extension = true,
        .interfaces = mc_llvm_pad_interfaces,
        .traits = MLIRC_TERMINATOR | MLIRC_TOKEN_CONSUMER | MLIRC_TOKEN_PRODUCER,
        .operands =
            MLIRC_VALUES({"parent", &mlirc_is_token}, {"dest_operands", NULL, MLIRC_VARIADIC,
                                                       .segments = "dest_operand_segments"}),
        .results = token_result,
        .properties =
            MLIRC_PROPERTIES({"dest_operand_segments", &mlirc_is_i32_array_attr, MLIRC_OPTIONAL},
                             {"has_unwind_dest", &mlirc_is_unit_attr, MLIRC_OPTIONAL}),
        .successors = MLIRC_SUCCESSORS({"dests", "dest_operands", MLIRC_VARIADIC}),
        .format =
            "`within` $parent "
            "custom<Destinations>($dests, $dest_operand_segments, $has_unwind_dest) attr-dict",
        .directives = directives,
        .verify = verify_catchswitch,
    },
    {
        .name = "llvm.catchret",
        .summary = "Ends a handler and its exception, and goes on in the enclosing funclet",
        .kind = MLIRC_LLVM_CATCHRET,
        .traits = MLIRC_TERMINATOR | MLIRC_TOKEN_CONSUMER,
        .operands = return_operands,
        .successors = MLIRC_SUCCESSORS({"dest", "dest_operands"}),
        .format = "`from` $pad `to` $dest attr-dict",
        .verify = verify_from_catchpad,
    },
    {
        .name = "llvm.cleanupret",
        .summary = "Ends a cleanup, and unwinds further: to a pad, or else to the caller",
        .kind = MLIRC_LLVM_CLEANUPRET,
        .traits = MLIRC_TERMINATOR | MLIRC_TOKEN_CONSUMER,
        .operands = return_operands,
        .successors = MLIRC_SUCCESSORS({"dest", "dest_operands", MLIRC_OPTIONAL}),
        .format = "$pad (`unwind` $dest^)? attr-dict",
        .verify = verify_from_cleanuppad,
    },
    {0},
};
