// Calls: of functions, with or without an unwind edge, of intrinsics by name, and of assembly.
#include "funclets/pads.h"
#include "ops/shared_syntax.h"

// --- Parsing ---

// arguments ::= `(` values? `)`
static void parse_arguments(mlirc_parser *parser, const char *group) {
  mlirc_expect(parser, "(");
  mlirc_parse_operands(parser, group);
  mlirc_expect(parser, ")");
}

// callee ::= (symbol | value) arguments
// Returns whether the call is indirect.
static bool parse_callee(mlirc_parser *parser, mlirc_draft *draft) {
  bool indirect = mlirc_parser_peek(parser) == '%';
  if (indirect)
    mlirc_parse_operand(parser, "callee_operands");
  else
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(callee),
                             mlirc_parse_constrained(parser, &mlirc_is_flat_symbol_ref_attr));
  parse_arguments(parser, "callee_operands");
  return indirect;
}

// vararg ::= (`vararg` `(` type `)`)?
static void parse_vararg(mlirc_parser *parser, mlirc_draft *draft) {
  if (!mlirc_accept(parser, "vararg"))
    return;
  mlirc_expect(parser, "(");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(var_callee_type),
                           mlirc_type_attr(mlirc_parse_type(parser)));
  mlirc_expect(parser, ")");
}

// ending ::= bundles dictionary? `:` (type `,`)? `(` (type dictionary?),* `)` `->` result
static void parse_ending(mlirc_parser *parser, mlirc_draft *draft, const char *group,
                         bool indirect) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  mc_llvm_parse_bundles(parser, draft);
  mlirc_parse_attr_dict(parser, false);
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_expect(parser, ":");
  if (indirect) {
    mlirc_parser_add_operand_type(parser, group, mlirc_parse_type(parser));
    if (!mlirc_accept(parser, ","))
      mlirc_parser_fail(parser, mark, "an indirect call's types begin with '!llvm.ptr,'");
  }
  mlirc_expect(parser, "(");
  argument_attrs attrs = {0};
  for (bool more = mlirc_parser_peek(parser) != ')'; more; more = mlirc_accept(parser, ",")) {
    mlirc_parser_add_operand_type(parser, group, mlirc_parse_type(parser));
    mc_llvm_add_argument_attrs(ctx, &attrs, mlirc_accept_dictionary(parser));
  }
  mc_llvm_finish_argument_attrs(ctx, &attrs, draft);
  mlirc_expect(parser, ")");
  mlirc_expect(parser, "->");
  mlirc_type *result = mc_llvm_parse_result(parser, draft);
  if (result && is_void(result))
    mlirc_parser_fail(parser, mark, "write '-> ()' for a call that gives nothing");
  if (result)
    mlirc_draft_add_result(draft, result);
}

static bool at_callee(const mlirc_parser *parser) {
  char next = mlirc_parser_peek(parser);
  return next == '@' || next == '%';
}

// call ::= convention? tail-call-kind? callee vararg ending
static void parse_call(mlirc_parser *parser, mlirc_draft *draft) {
  if (!at_callee(parser)) {
    mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(CConv), &mc_llvm_calling_conventions);
    mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(TailCallKind), &mc_llvm_tail_call_kinds);
  }
  bool indirect = parse_callee(parser, draft);
  parse_vararg(parser, draft);
  parse_ending(parser, draft, "callee_operands", indirect);
}

// invoke ::= convention? callee `to` successor `unwind` successor vararg ending
static void parse_invoke(mlirc_parser *parser, mlirc_draft *draft) {
  if (!at_callee(parser))
    mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(CConv), &mc_llvm_calling_conventions);
  bool indirect = parse_callee(parser, draft);
  mlirc_expect(parser, "to");
  mlirc_parse_successor(parser);
  mlirc_expect(parser, "unwind");
  mlirc_parse_successor(parser);
  parse_vararg(parser, draft);
  parse_ending(parser, draft, "callee_operands", indirect);
}

// call_intrinsic ::= string arguments ending
static void parse_call_intrinsic(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(intrin),
                           mlirc_parse_constrained(parser, &mlirc_is_string_attr));
  parse_arguments(parser, "args");
  parse_ending(parser, draft, "args", false);
}

// --- Printing ---

static void print_callee(mlirc_printer *printer, mlirc_op *op, mlirc_attr *name,
                         mlirc_range arguments) {
  if (name)
    mlirc_print_attr(printer, name);
  else
    mlirc_print_value(printer, mlirc_op_operand(op, 0));
  mlirc_print_text(printer, "(");
  mlirc_print_operands(printer, op, arguments);
  mlirc_print_text(printer, ")");
}

static void print_vararg(mlirc_printer *printer, mlirc_op *op) {
  mlirc_attr *type = mlirc_op_property(op, MLIRC_LLVM_PROP(var_callee_type));
  if (!type)
    return;
  mlirc_print_text(printer, " vararg(");
  mlirc_print_attr(printer, type);
  mlirc_print_text(printer, ")");
}

// What the syntax spells out, less the first entry if there are fast-math flags to show.
#define OMITTED(...)                                                                               \
  {"fastmathFlags", "operandSegmentSizes", "op_bundle_sizes", "op_bundle_tags",                    \
   "arg_attrs",     "res_attrs",           __VA_ARGS__,       NULL}

static void print_ending(mlirc_printer *printer, mlirc_op *op, mlirc_range arguments,
                         const char *const *omitted) {
  mc_llvm_print_bundles(printer, op);
  mlirc_print_attr_dict(printer, op, omitted, false);
  mlirc_print_text(printer, " : ");
  if (arguments.first) {
    mlirc_print_type(printer, mlirc_op_operand_type(op, 0));
    mlirc_print_text(printer, ", ");
  }
  mlirc_attr *attrs = mlirc_op_property(op, MLIRC_LLVM_PROP(arg_attrs));
  size_t described = mlirc_array_count(attrs);
  mlirc_print_text(printer, "(");
  for (size_t i = 0; i < arguments.count; i++) {
    if (i)
      mlirc_print_text(printer, ", ");
    mc_llvm_print_parameter(printer, mlirc_op_operand_type(op, arguments.first + i),
                            i < described ? mlirc_array_element(attrs, i) : NULL);
  }
  if (!mlirc_op_result_count(op)) {
    mlirc_print_text(printer, ") -> ()");
    return;
  }
  mlirc_print_text(printer, ") -> ");
  mc_llvm_print_result(printer, op, mlirc_op_result_type(op, 0));
}

static bool has_fastmath(mlirc_op *op) {
  return mlirc_op_number(op, MLIRC_LLVM_PROP(fastmathFlags)) != 0;
}

static void print_call(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] =
      OMITTED("callee", "var_callee_type", "CConv", "TailCallKind");
  mlirc_range arguments = mlirc_llvm_call_arguments(op);
  mlirc_print_text(printer, " ");
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(CConv), &mc_llvm_calling_conventions);
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(TailCallKind), &mc_llvm_tail_call_kinds);
  print_callee(printer, op, mlirc_llvm_callee(op), arguments);
  print_vararg(printer, op);
  print_ending(printer, op, arguments, omitted + has_fastmath(op));
}

static void print_invoke(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = OMITTED("callee", "var_callee_type", "CConv");
  mlirc_range arguments = mlirc_llvm_call_arguments(op);
  mlirc_print_text(printer, " ");
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(CConv), &mc_llvm_calling_conventions);
  print_callee(printer, op, mlirc_llvm_callee(op), arguments);
  mlirc_print_text(printer, " to ");
  mlirc_print_successor(printer, op, 0);
  mlirc_print_text(printer, " unwind ");
  mlirc_print_successor(printer, op, 1);
  print_vararg(printer, op);
  print_ending(printer, op, arguments, omitted + 1); // an invoke has no such flags of its own
}

static void print_call_intrinsic(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = OMITTED("intrin");
  mlirc_range arguments = mlirc_llvm_call_arguments(op);
  mlirc_print_text(printer, " ");
  print_callee(printer, op, mlirc_op_property(op, MLIRC_LLVM_PROP(intrin)), arguments);
  print_ending(printer, op, arguments, omitted + has_fastmath(op));
}

// --- Verifying ---

static bool verify_funclet_bundle(mlirc_op *op, size_t bundle_count) {
  bool seen = false;
  for (size_t i = 0; i < bundle_count; i++) {
    if (!mlirc_string_is(mlirc_llvm_bundle_tag(op, i), "funclet"))
      continue;
    if (seen)
      return mlirc_op_error(op, "can have only one \"funclet\" bundle");
    seen = true;
    mlirc_range held = mlirc_llvm_bundle_operands(op, i);
    if (held.count != 1 || !llvm_opens_funclet(mlirc_value_op(mlirc_op_operand(op, held.first))))
      return mlirc_op_error(op, "needs the token of one cleanuppad or catchpad in its "
                                "\"funclet\" bundle");
  }
  return true;
}

bool mc_llvm_verify_bundles(mlirc_op *op) {
  size_t lists = mlirc_dense_array_count(mlirc_op_property(op, MLIRC_LLVM_PROP(op_bundle_sizes)));
  if (lists != mlirc_llvm_bundle_count(op))
    return mlirc_op_error(op, "has %s for %s", counted(op, mlirc_llvm_bundle_count(op), "tag"),
                          counted(op, lists, "bundle"));
  return verify_funclet_bundle(op, lists);
}

// That the arguments and result fit a function type, which `whose` names in messages.
static bool verify_signature(mlirc_op *op, mlirc_type *type, const char *whose) {
  mlirc_range arguments = mlirc_llvm_call_arguments(op);
  size_t count = mlirc_llvm_function_param_count(type);
  bool variadic = mlirc_llvm_function_is_variadic(type);
  if (variadic ? arguments.count < count : arguments.count != count)
    return mlirc_op_error(op, "passes %s, but %s takes %s%zu",
                          counted(op, arguments.count, "argument"), whose,
                          variadic ? "at least " : "", count);
  for (size_t i = 0; i < count; i++) {
    mlirc_type *given = mlirc_op_operand_type(op, arguments.first + i);
    mlirc_type *param = mlirc_llvm_function_param(type, i);
    if (given != param)
      return mlirc_op_error(op, "passes %s as argument %zu, but %s takes %s",
                            mlirc_type_text(given), i, whose, mlirc_type_text(param));
  }
  mlirc_type *result = mlirc_llvm_function_result(type);
  mlirc_type *given = mlirc_op_result_count(op) ? mlirc_op_result_type(op, 0) : NULL;
  return (is_void(result) ? !given : given == result) ||
         mlirc_op_error(op, "gives %s, but %s returns %s",
                        given ? mlirc_type_text(given) : "nothing", whose,
                        is_void(result) ? "nothing" : mlirc_type_text(result));
}

static bool verify_result(mlirc_op *op) {
  return !mlirc_op_result_count(op) || !is_void(mlirc_op_result_type(op, 0)) ||
         mlirc_op_error(op, "can't give !llvm.void; a call that gives nothing has no result");
}

static bool verify_call_like(mlirc_op *op) {
  if (!mlirc_llvm_callee(op) && !mlirc_op_operand_group(op, "callee_operands").count)
    return mlirc_op_error(op, "needs a 'callee', or an address as its first operand");
  mlirc_attr *stated = mlirc_op_property(op, MLIRC_LLVM_PROP(var_callee_type));
  if (stated && !mlirc_llvm_function_is_variadic(mlirc_type_attr_value(stated)))
    return mlirc_op_error(op, "needs a variadic function type in 'vararg'");
  if (stated && !verify_signature(op, mlirc_type_attr_value(stated), "its 'vararg' type"))
    return false;
  return verify_result(op) && mc_llvm_verify_bundles(op) && mc_llvm_verify_call_attrs(op);
}

static bool has_subprogram(mlirc_op *function) {
  return function && mlirc_llvm_subprogram(function);
}

// LLVM can't inline between functions with debug info unless the call has a line.
static bool verify_debug_location(mlirc_op *op, mlirc_op *callee) {
  if (!mlirc_op_has_location(op) || mlirc_attr_kind_of(mlirc_op_location(op)) != MLIRC_LOC_UNKNOWN)
    return true;
  mlirc_op *caller = mc_llvm_enclosing_function(op);
  return !mlirc_llvm_body(callee) || !has_subprogram(callee) || !has_subprogram(caller) ||
         mlirc_op_error(
             op, "needs a location, since both its callee and its function, %s, have debug info",
             mlirc_attr_text(mlirc_symbol_name(caller)));
}

static bool verify_callee(mlirc_op *op) {
  mlirc_attr *name = mlirc_llvm_callee(op);
  if (!name)
    return is_pointer(mlirc_op_operand_type(op, 0)) ||
           mlirc_op_error(op, "can only call through a pointer, but has %s",
                          mlirc_type_text(mlirc_op_operand_type(op, 0)));
  mlirc_op *callee = mlirc_symbol_lookup(op, name);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(callee);
  if (kind != MLIRC_LLVM_FUNC && kind != MLIRC_LLVM_IFUNC)
    return mlirc_op_error(op, "calls %s, which is %s", mlirc_attr_text(name),
                          callee ? "no function or ifunc" : "not declared");
  mlirc_type *type = mlirc_llvm_symbol_type(callee);
  if (!mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FUNCTION))
    return mlirc_op_error(op, "calls %s, whose type is no function's", mlirc_attr_text(name));
  if (mlirc_llvm_function_is_variadic(type) &&
      !mlirc_op_property(op, MLIRC_LLVM_PROP(var_callee_type)))
    return mlirc_op_error(op, "calls a variadic function, so needs 'vararg(%s)'",
                          mlirc_type_text(type));
  if (!verify_signature(op, type, "its callee")) {
    mlirc_op_report(callee, MLIRC_NOTE, "the callee is here");
    return false;
  }
  return kind != MLIRC_LLVM_FUNC || verify_debug_location(op, callee);
}

static bool verify_unwind_dest(mlirc_op *op) {
  mlirc_block *dest = mlirc_op_successor(op, 1);
  mlirc_op *first = llvm_first_instruction(dest);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(first);
  if (kind == MLIRC_LLVM_CLEANUPPAD || kind == MLIRC_LLVM_CATCHSWITCH)
    return true;
  // MLIR lets nothing stand before a landingpad, not even a constant.
  if (kind == MLIRC_LLVM_LANDINGPAD && first == mlirc_block_first_op(dest))
    return true;
  mlirc_op_error(op, "must unwind to a block that begins with a landingpad, a cleanuppad or a "
                     "catchswitch");
  if (first)
    mlirc_op_report(kind == MLIRC_LLVM_LANDINGPAD ? mlirc_block_first_op(dest) : first, MLIRC_NOTE,
                    "that block begins with this");
  return false;
}

static bool verify_invoke(mlirc_op *op) {
  return mc_llvm_verify_weights(op) && verify_call_like(op) && verify_unwind_dest(op);
}

static bool verify_call_intrinsic(mlirc_op *op) {
  if (strncmp(mlirc_string_attr_value(mlirc_op_property(op, MLIRC_LLVM_PROP(intrin))).data, "llvm.",
              5) != 0)
    return mlirc_op_error(op, "needs a name that begins with 'llvm.'");
  return verify_result(op) && mc_llvm_verify_bundles(op);
}

static bool verify_callbr(mlirc_op *op) {
  return verify_result(op) &&
         (mlirc_op_successor_count(op) || mlirc_op_error(op, "needs a block to fall through to"));
}

static bool verify_inline_asm(mlirc_op *op) {
  return mlirc_op_number(op, MLIRC_LLVM_PROP(tail_call_kind)) != MLIRC_LLVM_TAIL_CALL_MUST_TAIL ||
         mlirc_op_error(op, "can't be a 'musttail' call");
}

// clang-format off
#define TOKENS (MLIRC_TOKEN_CONSUMER | MLIRC_TOKEN_PRODUCER)
#define CALLEE(hint)                                                                               \
  [CALL_CALLEE] = MAYBE("callee", &mlirc_is_flat_symbol_ref_attr),                                 \
  [CALL_VARIADIC_TYPE] = MAYBE("var_callee_type", &mc_llvm_is_function_type_attr),                 \
  DEFAULTED("CConv", &mc_llvm_is_calling_convention),                                              \
  CALL_HINTS(hint) PARAMETER_ATTRS, BUNDLE_PROPERTIES
// clang-format on

const mlirc_op_def mc_llvm_call_ops[] = {
    {
        .name = "llvm.call",
        .summary = "Calls a function, by name or through its first operand",
        .kind = MLIRC_LLVM_CALL,
        .interfaces = mc_llvm_call_interfaces,
        .traits = TOKENS,
        .operands = MLIRC_VALUES(MANY("callee_operands", &mc_llvm_is_type), BUNDLE_OPERANDS),
        .results = MLIRC_VALUES(MAYBE("result", &mc_llvm_is_type)),
        .properties =
            MLIRC_PROPERTIES(CALLEE(HINT_PROPERTY), FASTMATH,
                             DEFAULTED("TailCallKind", &mc_llvm_is_tail_call_kind), ALIAS_METADATA),
        .parse = parse_call,
        .print = print_call,
        .verify = verify_call_like,
        .verify_symbols = verify_callee,
    },
    {
        .name = "llvm.invoke",
        .summary =
            "Calls a function, and goes on to one block if it returns and another if it throws",
        .kind = MLIRC_LLVM_INVOKE,
        .interfaces = mc_llvm_call_interfaces,
        .traits = MLIRC_TERMINATOR | TOKENS,
        .operands = MLIRC_VALUES(MANY("callee_operands", &mc_llvm_is_type),
                                 MANY("normalDestOperands", &mc_llvm_is_type),
                                 MANY("unwindDestOperands", &mc_llvm_is_type), BUNDLE_OPERANDS),
        .results = MLIRC_VALUES(MAYBE("result", &mc_llvm_is_type)),
        .properties = MLIRC_PROPERTIES(CALLEE(HINT_EXTENSION),
                                       MAYBE("branch_weights", &mlirc_is_i32_array_attr),
                                       SCOPE_METADATA(EXTENSION)),
        .successors = MLIRC_SUCCESSORS({"normalDest", "normalDestOperands"},
                                       {"unwindDest", "unwindDestOperands"}),
        .parse = parse_invoke,
        .print = print_invoke,
        .verify = verify_invoke,
    },
    {
        .name = "llvm.call_intrinsic",
        .summary = "Calls any of LLVM's intrinsics by its name",
        .kind = MLIRC_LLVM_CALL_INTRINSIC,
        .traits = TOKENS,
        .operands = MLIRC_VALUES(MANY("args", &mc_llvm_is_type), BUNDLE_OPERANDS),
        .results = MLIRC_VALUES(MAYBE("results", &mc_llvm_is_type)),
        .properties = MLIRC_PROPERTIES({"intrin", &mlirc_is_string_attr}, PARAMETER_ATTRS,
                                       BUNDLE_PROPERTIES, FASTMATH),
        .parse = parse_call_intrinsic,
        .print = print_call_intrinsic,
        .verify = verify_call_intrinsic,
    },
    {
        // Even without `has_side_effects`, its constraints may let it write to memory.
        .name = "llvm.inline_asm",
        .summary = "Runs a piece of assembly",
        .kind = MLIRC_LLVM_INLINE_ASM,
        .operands = MLIRC_VALUES(MANY("operands", &mc_llvm_is_type)),
        .results = MLIRC_VALUES(MAYBE("res", &mc_llvm_is_type)),
        .properties = MLIRC_PROPERTIES(
            ASM_PROPERTIES, DEFAULTED("tail_call_kind", &mc_llvm_is_bracketed_tail_call_kind),
            MAYBE("operand_attrs", &mlirc_is_array_attr)),
        .format = ASM_FLAGS_FORMAT "(`tail_call_kind` `=` $tail_call_kind^)? " ASM_DIALECT_FORMAT
                                   "(`operand_attrs` `=` $operand_attrs^)? "
                                   "attr-dict $asm_string `,` $constraints operands `:` "
                                   "functional-type(operands, results)",
        .verify = verify_inline_asm,
    },
    {
        .name = "llvm.callbr",
        .summary = "Runs assembly that falls through to the first block, or jumps to another",
        .kind = MLIRC_LLVM_CALLBR,
        .is_extension = true,
        .traits = MLIRC_TERMINATOR,
        .operands = MLIRC_VALUES({"assembly", &mc_llvm_is_pointer}, MANY("args", &mc_llvm_is_type),
                                 {"destOperands", &mc_llvm_is_type, MLIRC_VARIADIC,
                                  .segments = "dest_operand_segments"}),
        .results = MLIRC_VALUES(MAYBE("result", &mc_llvm_is_type)),
        .properties =
            MLIRC_PROPERTIES({"dest_operand_segments", &mlirc_is_i32_array_attr}, PARAMETER_ATTRS),
        .successors = MLIRC_SUCCESSORS({"destinations", "destOperands", MLIRC_VARIADIC}),
        .format = "$assembly `(` $args `)` custom<Targets>($destinations) attr-dict `:` "
                  "type($assembly) `,` functional-type($args, results)",
        .directives = MLIRC_DIRECTIVES({"Targets", mc_llvm_parse_targets, mc_llvm_print_targets}),
        .verify = verify_callbr,
    },
    {0},
};
