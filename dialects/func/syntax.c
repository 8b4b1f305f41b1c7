// The hand-written syntax of functions and indirect calls.
#include "ops.h"
#include "vec.h"

#include <mlirc/syntax.h>

// --- Parsing ---

// parameters ::= `(` (parameter (`,` parameter)*)? `)`
// parameter  ::= (value `:`)? type dictionary? location?
static void parse_parameters(mlirc_parser *parser, mlirc_draft *draft, const side *side,
                             type_vec *types) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  attr_vec all = {0};
  bool has_attrs = false;
  mlirc_expect(parser, "(");
  bool is_named = side == &mc_func_inputs && mlirc_parser_peek(parser) == '%';
  for (bool more = mlirc_parser_peek(parser) != ')'; more; more = mlirc_accept(parser, ",")) {
    mlirc_attr *attrs = NULL;
    if (side == &mc_func_inputs && !is_named && mlirc_parser_peek(parser) == '%')
      mlirc_parser_fail(parser, mlirc_parser_mark(parser),
                        "either all parameters have names, or none has");
    vec_push(ctx, types,
             is_named ? mlirc_parse_argument(parser, &attrs) : mlirc_parse_type(parser));
    if (!is_named)
      attrs = mlirc_accept_dictionary(parser);
    if (!is_named && side == &mc_func_inputs)
      mlirc_skip_location(parser);
    has_attrs = has_attrs || mlirc_dictionary_count(attrs);
    vec_push(ctx, &all, attrs ? attrs : mlirc_dictionary_attr(ctx, NULL, 0));
  }
  mlirc_expect(parser, ")");
  if (has_attrs)
    mlirc_draft_set_property(draft, side->attrs_property,
                             mlirc_array_attr(ctx, all.items, all.count));
  vec_free(ctx, &all);
}

// signature ::= parameters (`->` (parameters | type))?
static mlirc_type *parse_signature(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  type_vec taken = {0};
  type_vec given = {0};
  parse_parameters(parser, draft, &mc_func_inputs, &taken);
  if (mlirc_accept(parser, "->")) {
    if (mlirc_parser_peek(parser) == '(')
      parse_parameters(parser, draft, &mc_func_results, &given);
    else
      vec_push(ctx, &given, mlirc_parse_type(parser));
  }
  mlirc_type *type = mlirc_function_type(ctx, taken.items, taken.count, given.items, given.count);
  vec_free(ctx, &taken);
  vec_free(ctx, &given);
  return type;
}

// func ::= (`public` | `private` | `nested`)? symbol signature (`attributes` dictionary)? region?
void mc_func_parse_function(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_string word = mlirc_peek_keyword(parser);
  if (mlirc_accept(parser, "public") || mlirc_accept(parser, "private") ||
      mlirc_accept(parser, "nested"))
    mlirc_draft_set_property(draft, "sym_visibility",
                             mlirc_string_attr(mlirc_parser_context(parser), word));
  mlirc_draft_set_property(draft, "sym_name", mlirc_parse_symbol_name(parser));
  mlirc_draft_set_property(draft, "function_type", mlirc_type_attr(parse_signature(parser, draft)));
  mlirc_parse_attr_dict(parser, true);
  mlirc_mark mark = mlirc_parser_mark(parser);
  if (mlirc_parser_peek(parser) == '{' && !mlirc_region_entry(mlirc_parse_region(parser)))
    mlirc_parser_fail(parser, mark,
                      "a function's body can't be empty; leave it out to declare one");
}

// indirect-call ::= value `(` values `)` dictionary? `:` function-type
void mc_func_parse_indirect_call(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_parse_operand(parser, "callee");
  mlirc_expect(parser, "(");
  size_t count = mlirc_parse_operands(parser, "callee_operands");
  mlirc_expect(parser, ")");
  mlirc_parse_attr_dict(parser, false);
  mlirc_expect(parser, ":");
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_type *type = mlirc_parse_type(parser);
  if (!is_function_type(type) || mc_func_inputs.count(type) != count)
    mlirc_parser_fail(parser, mark, "expected the type of a function with %zu inputs", count);
  mlirc_parser_add_operand_type(parser, "callee", type);
  for (size_t i = 0; i < count; i++)
    mlirc_parser_add_operand_type(parser, "callee_operands", mc_func_inputs.type(type, i));
  for (size_t i = 0; i < mc_func_results.count(type); i++)
    mlirc_draft_add_result(draft, mc_func_results.type(type, i));
}

// --- Printing ---

static void print_parameters(mlirc_printer *printer, mlirc_op *function, const side *side) {
  mlirc_type *type = mlirc_func_type(function);
  mlirc_print_text(printer, "(");
  for (size_t i = 0; i < side->count(type); i++) {
    mlirc_attr *attrs = mc_func_attrs_at(function, side, i);
    mlirc_print_text(printer, i ? ", " : "");
    if (side == &mc_func_inputs && entry_of(function)) {
      mlirc_print_argument(printer, mlirc_block_argument(entry_of(function), i), attrs);
      continue;
    }
    mlirc_print_type(printer, side->type(type, i));
    if (attrs) {
      mlirc_print_text(printer, " ");
      mlirc_print_attr(printer, attrs);
    }
  }
  mlirc_print_text(printer, ")");
}

static void print_results(mlirc_printer *printer, mlirc_op *function) {
  mlirc_type *type = mlirc_func_type(function);
  if (!mc_func_results.count(type))
    return;
  mlirc_print_text(printer, " -> ");
  mlirc_type *first = mc_func_results.type(type, 0);
  if (mc_func_results.count(type) > 1 || is_function_type(first) ||
      mc_func_attrs_at(function, &mc_func_results, 0))
    print_parameters(printer, function, &mc_func_results);
  else
    mlirc_print_type(printer, first);
}

void mc_func_print_function(mlirc_printer *printer, mlirc_op *function) {
  static const char *const omitted[] = {"sym_name",  "sym_visibility", "function_type",
                                        "arg_attrs", "res_attrs",      NULL};
  mlirc_attr *visibility = mlirc_op_property(function, "sym_visibility");
  mlirc_print_text(printer, " ");
  if (visibility) {
    mlirc_print_bytes(printer, mlirc_string_attr_value(visibility));
    mlirc_print_text(printer, " ");
  }
  mlirc_print_symbol_name(printer, mlirc_string_attr_value(mlirc_symbol_name(function)));
  print_parameters(printer, function, &mc_func_inputs);
  print_results(printer, function);
  mlirc_print_attr_dict(printer, function, omitted, true);
  if (entry_of(function)) {
    mlirc_print_text(printer, " ");
    mlirc_print_region(printer, mlirc_op_region(function, 0), false);
  }
}

void mc_func_print_indirect_call(mlirc_printer *printer, mlirc_op *call) {
  mlirc_print_text(printer, " ");
  mlirc_print_value(printer, mlirc_op_operand(call, 0));
  mlirc_print_text(printer, "(");
  mlirc_print_operands(printer, call, mlirc_op_operand_group(call, "callee_operands"));
  mlirc_print_text(printer, ")");
  mlirc_print_attr_dict(printer, call, NULL, false);
  mlirc_print_text(printer, " : ");
  mlirc_print_type(printer, mlirc_op_operand_type(call, 0));
}
