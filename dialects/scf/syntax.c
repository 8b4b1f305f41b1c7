// The hand-written syntax of the `scf` ops that have regions.
#include "ops.h"
#include "vec.h"

#include <mlirc/syntax.h>

// --- Result types ---

// Also adds the type to `kept`, unless that is NULL.
static void parse_result(mlirc_parser *parser, mlirc_draft *draft, type_vec *kept) {
  mlirc_type *type = mlirc_parse_type(parser);
  mlirc_draft_add_result(draft, type);
  if (kept)
    vec_push(mlirc_parser_context(parser), kept, type);
}

// types ::= type (`,` type)*
static void parse_result_list(mlirc_parser *parser, mlirc_draft *draft, type_vec *kept) {
  do
    parse_result(parser, draft, kept);
  while (mlirc_accept(parser, ","));
}

// results ::= type | `(` types? `)`
static void parse_results(mlirc_parser *parser, mlirc_draft *draft, type_vec *kept) {
  if (!mlirc_accept(parser, "(")) {
    parse_result(parser, draft, kept);
  } else if (!mlirc_accept(parser, ")")) {
    parse_result_list(parser, draft, kept);
    mlirc_expect(parser, ")");
  }
}

static void print_results(mlirc_printer *printer, mlirc_op *op, bool in_parentheses) {
  if (!mlirc_op_result_count(op))
    return;
  mlirc_print_text(printer, in_parentheses ? " -> (" : " -> ");
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    mlirc_print_text(printer, i ? ", " : "");
    mlirc_print_type(printer, mlirc_op_result_type(op, i));
  }
  mlirc_print_text(printer, in_parentheses ? ")" : "");
}

// --- Regions ---

// An `scf.yield` with no operands may be left out.
static void add_missing_yield(mlirc_parser *parser, mlirc_region *region) {
  mlirc_block *block = mlirc_region_last_block(region);
  if (!block)
    block = mlirc_block_create(region, NULL);
  mlirc_op *last = mlirc_block_last_op(block);
  if (last && mlirc_op_has_trait(last, MLIRC_TERMINATOR))
    return;
  mlirc_builder *builder = mlirc_parser_builder(parser);
  mlirc_builder_at_end(builder, block);
  mlirc_scf_build_yield(builder, NULL, 0);
}

static void print_region(mlirc_printer *printer, mlirc_op *op, const char *prefix, size_t index,
                         unsigned parts) {
  mlirc_print_text(printer, prefix);
  mlirc_print_region(printer, mlirc_op_region(op, index), parts);
}

static unsigned without_bare_yield(const mlirc_op *op) {
  return mlirc_op_result_count(op) ? 0 : MLIRC_NO_TERMINATORS;
}

// assignments ::= `(` (argument `=` value (`,` argument `=` value)*)? `)`
static size_t parse_assignments(mlirc_parser *parser, const char *group) {
  mlirc_expect(parser, "(");
  for (bool more = mlirc_parser_peek(parser) != ')'; more; more = mlirc_accept(parser, ",")) {
    mlirc_parse_argument_name(parser);
    mlirc_expect(parser, "=");
    mlirc_parse_operand(parser, group);
  }
  mlirc_expect(parser, ")");
  return mlirc_parser_operand_count(parser, group);
}

static void print_assignments(mlirc_printer *printer, mlirc_op *op, const char *prefix,
                              size_t first_argument, mlirc_range operands) {
  for (size_t i = 0; i < operands.count; i++) {
    mlirc_print_text(printer, i ? ", " : prefix);
    mlirc_print_value(printer, mlirc_block_argument(mlirc_scf_block(op, 0), first_argument + i));
    mlirc_print_text(printer, " = ");
    mlirc_print_value(printer, mlirc_op_operand(op, operands.first + i));
  }
  mlirc_print_text(printer, operands.count ? ")" : "");
}

static void print_operand(mlirc_printer *printer, mlirc_op *op, const char *prefix, size_t index) {
  mlirc_print_text(printer, prefix);
  mlirc_print_value(printer, mlirc_op_operand(op, index));
}

// --- scf.if ---

// if ::= value (`->` results)? region (`else` region)? dictionary?
void mc_scf_parse_if(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_parse_operand(parser, "condition");
  if (mlirc_accept(parser, "->"))
    parse_results(parser, draft, NULL);
  add_missing_yield(parser, mlirc_parse_region(parser));
  if (mlirc_accept(parser, "else"))
    add_missing_yield(parser, mlirc_parse_region(parser));
  mlirc_parse_attr_dict(parser, false);
}

void mc_scf_print_if(mlirc_printer *printer, mlirc_op *op) {
  print_operand(printer, op, " ", 0);
  print_results(printer, op, true);
  print_region(printer, op, " ", MLIRC_SCF_THEN, without_bare_yield(op));
  if (mlirc_scf_block(op, MLIRC_SCF_ELSE))
    print_region(printer, op, " else ", MLIRC_SCF_ELSE, without_bare_yield(op));
  mlirc_print_attr_dict(printer, op, NULL, false);
}

// --- scf.for ---

// iter-args ::= `iter_args` assignments `->` results
static void parse_iter_args(mlirc_parser *parser, mlirc_draft *draft) {
  size_t count = parse_assignments(parser, "initArgs");
  type_vec types = {0};
  mlirc_expect(parser, "->");
  parse_results(parser, draft, &types);
  if (types.count != count)
    mlirc_parser_fail(parser, mlirc_parser_op_mark(parser),
                      "the loop carries %zu values, but has %zu result types", count, types.count);
  for (size_t i = 0; i < types.count; i++) {
    mlirc_parser_add_operand_type(parser, "initArgs", types.items[i]);
    mlirc_parser_set_argument_type(parser, 1 + i, types.items[i]);
  }
  vec_free(mlirc_parser_context(parser), &types);
}

// for ::= `unsigned`? argument `=` value `to` value `step` value iter-args? (`:` type)? region
//         dictionary?
void mc_scf_parse_for(mlirc_parser *parser, mlirc_draft *draft) {
  static const struct {
    const char *word, *group;
  } bounds[] = {{"=", "lowerBound"}, {"to", "upperBound"}, {"step", "step"}};
  if (mlirc_accept(parser, "unsigned"))
    mlirc_draft_set_number(draft, "unsignedCmp", 1);
  mlirc_parse_argument_name(parser);
  for (size_t i = 0; i < COUNT_OF(bounds); i++) {
    mlirc_expect(parser, bounds[i].word);
    mlirc_parse_operand(parser, bounds[i].group);
  }
  if (mlirc_accept(parser, "iter_args"))
    parse_iter_args(parser, draft);
  mlirc_type *type = mlirc_accept(parser, ":") ? mlirc_parse_type(parser)
                                               : mlirc_index_type(mlirc_parser_context(parser));
  mlirc_parser_set_argument_type(parser, 0, type);
  for (size_t i = 0; i < COUNT_OF(bounds); i++)
    mlirc_parser_add_operand_type(parser, bounds[i].group, type);
  add_missing_yield(parser, mlirc_parse_region(parser));
  mlirc_parse_attr_dict(parser, false);
}

void mc_scf_print_for(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"unsignedCmp", NULL};
  mlirc_print_text(printer, mlirc_scf_for_is_unsigned(op) ? " unsigned " : " ");
  mlirc_print_value(printer, mlirc_scf_for_counter(op));
  print_operand(printer, op, " = ", MLIRC_SCF_LOWER_BOUND);
  print_operand(printer, op, " to ", MLIRC_SCF_UPPER_BOUND);
  print_operand(printer, op, " step ", MLIRC_SCF_STEP);
  print_assignments(printer, op, " iter_args(", 1, operands_from(op, MLIRC_SCF_FIRST_INITIAL));
  print_results(printer, op, true);
  mlirc_type *type = mlirc_op_operand_type(op, MLIRC_SCF_STEP);
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_INDEX) {
    mlirc_print_text(printer, "  : ");
    mlirc_print_type(printer, type);
  }
  print_region(printer, op, " ", 0, without_bare_yield(op));
  mlirc_print_attr_dict(printer, op, omitted, false);
}

// --- scf.while ---

// while ::= assignments? `:` function-type region `do` region (`attributes` dictionary)?
void mc_scf_parse_while(mlirc_parser *parser, mlirc_draft *draft) {
  size_t count = mlirc_parser_peek(parser) == '(' ? parse_assignments(parser, "inits") : 0;
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_expect(parser, ":");
  mlirc_type *type = mlirc_parse_type(parser);
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_FUNCTION ||
      mlirc_function_type_input_count(type) != count) {
    mlirc_parser_fail(parser, mark, "expected a function type with %zu inputs", count);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    mlirc_parser_add_operand_type(parser, "inits", mlirc_function_type_input(type, i));
    mlirc_parser_set_argument_type(parser, i, mlirc_function_type_input(type, i));
  }
  for (size_t i = 0; i < mlirc_function_type_result_count(type); i++)
    mlirc_draft_add_result(draft, mlirc_function_type_result(type, i));
  mlirc_parse_region(parser);
  mlirc_expect(parser, "do");
  mlirc_parse_region(parser);
  mlirc_parse_attr_dict(parser, true);
}

void mc_scf_print_while(mlirc_printer *printer, mlirc_op *op) {
  print_assignments(printer, op, " (", 0, operands_from(op, 0));
  mlirc_print_text(printer, " : ");
  mlirc_print_functional_type(printer, op, operands_from(op, 0));
  print_region(printer, op, " ", MLIRC_SCF_BEFORE, 0);
  print_region(printer, op, " do ", MLIRC_SCF_AFTER, MLIRC_ENTRY_ARGUMENTS);
  mlirc_print_attr_dict(printer, op, NULL, true);
}

// --- scf.index_switch ---

// index-switch ::= value dictionary? (`->` types)? (`case` integer region)* `default` region
void mc_scf_parse_index_switch(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  mlirc_parse_operand(parser, "arg");
  mlirc_parse_attr_dict(parser, false);
  if (mlirc_accept(parser, "->"))
    parse_result_list(parser, draft, NULL);
  VEC(int64_t) cases = {0};
  while (mlirc_accept(parser, "case")) {
    vec_push(ctx, &cases, mlirc_parse_signed(parser, 64));
    mlirc_parse_region_at(parser, MLIRC_SCF_FIRST_CASE + cases.count - 1);
  }
  mlirc_draft_set_property(
      draft, "cases",
      mlirc_dense_array_attr(mlirc_integer_type(ctx, 64), cases.items, cases.count));
  vec_free(ctx, &cases);
  mlirc_expect(parser, "default");
  add_missing_yield(parser, mlirc_parse_region_at(parser, MLIRC_SCF_DEFAULT));
}

void mc_scf_print_index_switch(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"cases", NULL};
  print_operand(printer, op, " ", 0);
  mlirc_print_attr_dict(printer, op, omitted, false);
  print_results(printer, op, false);
  mlirc_print_text(printer, " ");
  for (size_t i = 0; i < mlirc_scf_case_count(op); i++) {
    mlirc_print_newline(printer);
    mlirc_print_text(printer, "case ");
    mlirc_print_signed(printer, mlirc_scf_case_value(op, i));
    print_region(printer, op, " ", MLIRC_SCF_FIRST_CASE + i, 0);
  }
  mlirc_print_newline(printer);
  mlirc_op *yield = mlirc_block_last_op(mlirc_scf_block(op, MLIRC_SCF_DEFAULT));
  bool has_attributes = mlirc_dictionary_count(mlirc_op_attributes(yield));
  print_region(printer, op, "default ", MLIRC_SCF_DEFAULT,
               has_attributes ? 0 : without_bare_yield(op));
}

// --- scf.execute_region ---

// execute-region ::= (`->` results)? `no_inline`? region dictionary?
void mc_scf_parse_execute_region(mlirc_parser *parser, mlirc_draft *draft) {
  if (mlirc_accept(parser, "->"))
    parse_results(parser, draft, NULL);
  if (mlirc_accept(parser, "no_inline"))
    mlirc_draft_set_number(draft, "no_inline", 1);
  mlirc_parse_region(parser);
  mlirc_parse_attr_dict(parser, false);
}

void mc_scf_print_execute_region(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"no_inline", NULL};
  size_t count = mlirc_op_result_count(op);
  print_results(printer, op,
                count != 1 ||
                    mlirc_type_kind_of(mlirc_op_result_type(op, 0)) == MLIRC_TYPE_FUNCTION);
  print_region(printer, op, mlirc_op_property_at(op, NO_INLINE) ? " no_inline " : " ", 0, 0);
  mlirc_print_attr_dict(printer, op, omitted, false);
}
