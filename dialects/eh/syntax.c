// The hand-written syntax of tags, and of the `eh` ops that have regions.
#include "ops.h"
#include "vec.h"

#include <mlirc/syntax.h>

// --- Parts ---

static mlirc_attr *parse_reference(mlirc_parser *parser) {
  mlirc_attr *name = mlirc_parse_symbol_name(parser);
  return mlirc_symbol_ref_attr(&name, 1);
}

static void print_reference(mlirc_printer *printer, const char *prefix, mlirc_attr *reference) {
  if (!reference)
    return;
  mlirc_print_text(printer, prefix);
  mlirc_print_attr(printer, reference);
}

// Whether a list in parentheses begins here, and is not empty.
static bool open_list(mlirc_parser *parser) {
  return mlirc_accept(parser, "(") && !mlirc_accept(parser, ")");
}

static bool continue_list(mlirc_parser *parser) {
  return mlirc_accept(parser, ",") || !mlirc_expect(parser, ")");
}

// results ::= (`->` (type | `(` types? `)`))?
static void parse_results(mlirc_parser *parser, mlirc_draft *draft) {
  if (!mlirc_accept(parser, "->"))
    return;
  if (mlirc_parser_peek(parser) != '(')
    mlirc_draft_add_result(draft, mlirc_parse_type(parser));
  else
    for (bool more = open_list(parser); more; more = continue_list(parser))
      mlirc_draft_add_result(draft, mlirc_parse_type(parser));
}

static void print_results(mlirc_printer *printer, mlirc_op *op) {
  size_t count = mlirc_op_result_count(op);
  if (!count)
    return;
  bool is_bare =
      count == 1 && mlirc_type_kind_of(mlirc_op_result_type(op, 0)) != MLIRC_TYPE_FUNCTION;
  for (size_t i = 0; i < count; i++) {
    mlirc_print_text(printer, i ? ", " : is_bare ? " -> " : " -> (");
    mlirc_print_type(printer, mlirc_op_result_type(op, i));
  }
  mlirc_print_text(printer, is_bare ? "" : ")");
}

// An `eh.yield` with no operands may be left out.
static void parse_region(mlirc_parser *parser) {
  mlirc_region *region = mlirc_parse_region(parser);
  if (!mlirc_region_entry(region))
    mlirc_block_create(region, NULL);
  mlirc_op *last = mlirc_block_last_op(mlirc_region_last_block(region));
  if (last && mlirc_op_has_trait(last, MLIRC_TERMINATOR))
    return;
  mlirc_builder *builder = mlirc_parser_builder(parser);
  mlirc_builder_at_end(builder, mlirc_region_last_block(region));
  mlirc_eh_build_yield(builder, NULL, 0);
}

// A yield with debug information is where a debugger stops at the closing brace, so it is printed.
static bool is_implied(mlirc_op *last) {
  return mlirc_eh_op_kind(last) == MLIRC_EH_YIELD && !mlirc_op_operand_count(last) &&
         !mlirc_dictionary_count(mlirc_op_attributes(last)) &&
         !(mlirc_op_has_location(last) && mlirc_attr_has_debug_info(mlirc_op_location(last)));
}

static void print_region(mlirc_printer *printer, mlirc_op *op, size_t index) {
  mlirc_region *region = mlirc_op_region(op, index);
  bool omits_yield = mlirc_region_block_count(region) == 1 &&
                     is_implied(mlirc_block_last_op(mlirc_region_entry(region)));
  mlirc_print_text(printer, " ");
  mlirc_print_region(printer, region, omits_yield ? MLIRC_NO_TERMINATORS : 0);
}

// --- eh.tag ---

// tag ::= name (`(` types? `)`)? (`:` name)? (`drop` name)? dictionary?
void mc_eh_parse_tag(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  mlirc_draft_set_property(draft, "sym_name", mlirc_parse_symbol_name(parser));
  attr_vec types = {0};
  for (bool more = open_list(parser); more; more = continue_list(parser))
    vec_push(ctx, &types, mlirc_type_attr(mlirc_parse_type(parser)));
  if (types.count)
    mlirc_draft_set_property(draft, "payload", mlirc_array_attr(ctx, types.items, types.count));
  vec_free(ctx, &types);
  if (mlirc_accept(parser, ":"))
    mlirc_draft_set_property(draft, "parent", parse_reference(parser));
  if (mlirc_accept(parser, "drop"))
    mlirc_draft_set_property(draft, "drop", parse_reference(parser));
  mlirc_parse_attr_dict(parser, false);
}

void mc_eh_print_tag(mlirc_printer *printer, mlirc_op *op) {
  static const char *const covered[] = {"sym_name", "parent", "payload", "drop", NULL};
  mlirc_print_text(printer, " ");
  mlirc_print_symbol_name(printer, mlirc_string_attr_value(mlirc_symbol_name(op)));
  mlirc_attr *payload = mlirc_op_property_at(op, TAG_PAYLOAD);
  for (size_t i = 0; i < mlirc_array_count(payload); i++) {
    mlirc_print_text(printer, i ? ", " : "(");
    mlirc_print_attr(printer, mlirc_array_element(payload, i));
  }
  mlirc_print_text(printer, mlirc_array_count(payload) ? ")" : "");
  print_reference(printer, " : ", mlirc_op_property_at(op, TAG_PARENT));
  print_reference(printer, " drop ", mlirc_op_property_at(op, TAG_DROP));
  mlirc_print_attr_dict(printer, op, covered, false);
}

// --- eh.try ---

// try ::= results region (`catch` name (`(` arguments? `)`)? region)* (`catch_all` region)?
//         dictionary?
void mc_eh_parse_try(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  parse_results(parser, draft);
  parse_region(parser);
  attr_vec tags = {0};
  while (mlirc_accept(parser, "catch")) {
    vec_push(ctx, &tags, parse_reference(parser));
    for (bool more = open_list(parser); more; more = continue_list(parser))
      mlirc_parse_argument(parser, NULL);
    parse_region(parser);
  }
  mlirc_draft_set_property(draft, "tags", mlirc_array_attr(ctx, tags.items, tags.count));
  vec_free(ctx, &tags);
  if (mlirc_accept(parser, "catch_all"))
    parse_region(parser);
  mlirc_mark mark = mlirc_parser_mark(parser);
  if (mlirc_accept(parser, "catch") || mlirc_accept(parser, "catch_all"))
    mlirc_parser_fail_text(parser, mark, "no handler may follow 'catch_all'; put this one first");
  if (mlirc_accept(parser, "finally"))
    mlirc_parser_fail_text(parser, mark,
                           "an 'eh.try' has no 'finally'; put it in the body of an "
                           "'eh.scope { ... } finally { ... }'");
  mlirc_parse_attr_dict(parser, false);
}

void mc_eh_print_try(mlirc_printer *printer, mlirc_op *op) {
  static const char *const covered[] = {"tags", NULL};
  print_results(printer, op);
  print_region(printer, op, MLIRC_EH_BODY);
  mlirc_attr *tags = mlirc_op_property_at(op, HANDLER_TAGS);
  for (size_t i = 0; i < mlirc_array_count(tags); i++) {
    print_reference(printer, " catch ", mlirc_array_element(tags, i));
    mlirc_block *handler = mlirc_eh_handler(op, i);
    for (size_t j = 0; j < mlirc_block_argument_count(handler); j++) {
      mlirc_print_text(printer, j ? ", " : "(");
      mlirc_print_argument(printer, mlirc_block_argument(handler, j), NULL);
    }
    mlirc_print_text(printer, mlirc_block_argument_count(handler) ? ")" : "");
    print_region(printer, op, MLIRC_EH_FIRST_HANDLER + i);
  }
  if (mlirc_eh_catch_all(op)) {
    mlirc_print_text(printer, " catch_all");
    print_region(printer, op, mlirc_op_region_count(op) - 1);
  }
  mlirc_print_attr_dict(printer, op, covered, false);
}

// --- eh.scope ---

// scope ::= results region (`cleanup` | `on_unwind` | `finally`) region dictionary?
void mc_eh_parse_scope(mlirc_parser *parser, mlirc_draft *draft) {
  parse_results(parser, draft);
  parse_region(parser);
  mlirc_draft_set_number(draft, "kind", mlirc_parse_enum(parser, &mc_eh_action_kinds));
  parse_region(parser);
  mlirc_parse_attr_dict(parser, false);
}

void mc_eh_print_scope(mlirc_printer *printer, mlirc_op *op) {
  static const char *const covered[] = {"kind", NULL};
  print_results(printer, op);
  print_region(printer, op, MLIRC_EH_BODY);
  mlirc_print_text(printer, " ");
  mlirc_print_enum(printer, &mc_eh_action_kinds, mlirc_eh_scope_kind(op));
  print_region(printer, op, MLIRC_EH_ACTION);
  mlirc_print_attr_dict(printer, op, covered, false);
}

// --- eh.block ---

// block ::= argument-name results region dictionary?
void mc_eh_parse_block(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_parse_argument_name(parser);
  mlirc_parser_set_argument_type(parser, 0, mlirc_token_type(mlirc_parser_context(parser)));
  parse_results(parser, draft);
  parse_region(parser);
  mlirc_parse_attr_dict(parser, false);
}

void mc_eh_print_block(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_text(printer, " ");
  mlirc_print_value(printer, mlirc_eh_label(op));
  print_results(printer, op);
  print_region(printer, op, MLIRC_EH_BODY);
  mlirc_print_attr_dict(printer, op, NULL, false);
}
