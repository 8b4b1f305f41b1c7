// Pieces of hand-written syntax that several ops use.
#include "ops/shared_syntax.h"

void mc_llvm_parse_modifier(mlirc_parser *parser, mlirc_draft *draft, const char *property,
                            const mlirc_enum_def *enumeration) {
  mlirc_string keyword = mlirc_peek_keyword(parser);
  const mlirc_enum_case *found = keyword.size ? mlirc_enum_find(enumeration, keyword) : NULL;
  if (found)
    mlirc_parse_keyword(parser);
  mlirc_draft_set_number(draft, property, found ? found->value : 0);
}

void mc_llvm_print_modifier(mlirc_printer *printer, mlirc_op *op, const char *property,
                            const mlirc_enum_def *enumeration) {
  uint64_t value = mlirc_op_number(op, property);
  if (!value)
    return;
  mlirc_print_text(printer, mlirc_enum_keyword(enumeration, value));
  mlirc_print_text(printer, " ");
}

void mc_llvm_parse_comdat(mlirc_parser *parser, mlirc_draft *draft) {
  if (!mlirc_accept(parser, "comdat"))
    return;
  mlirc_expect(parser, "(");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(comdat),
                           mlirc_parse_constrained(parser, &mlirc_is_symbol_ref_attr));
  mlirc_expect(parser, ")");
}

void mc_llvm_print_comdat(mlirc_printer *printer, mlirc_op *op) {
  mlirc_attr *comdat = mlirc_op_property(op, MLIRC_LLVM_PROP(comdat));
  if (!comdat)
    return;
  mlirc_print_text(printer, " comdat(");
  mlirc_print_attr(printer, comdat);
  mlirc_print_text(printer, ")");
}

// bundles ::= (`[` (bundle (`,` bundle)*)? `]`)?
// bundle  ::= string `(` (values `:` types)? `)`
void mc_llvm_parse_bundles(mlirc_parser *parser, mlirc_draft *draft) {
  if (!mlirc_accept(parser, "[") || mlirc_accept(parser, "]"))
    return;
  mlirc_context *ctx = mlirc_parser_context(parser);
  attr_vec tags = {0};
  do {
    vec_push(ctx, &tags, mlirc_parse_quoted(parser));
    mlirc_expect(parser, "(");
    mlirc_parse_typed_operands(parser, "op_bundle_operands");
    mlirc_expect(parser, ")");
  } while (mlirc_accept(parser, ","));
  mlirc_expect(parser, "]");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(op_bundle_tags),
                           mlirc_array_attr(ctx, tags.items, tags.count));
  vec_free(ctx, &tags);
}

void mc_llvm_print_bundles(mlirc_printer *printer, mlirc_op *op) {
  size_t count = mlirc_llvm_bundle_count(op);
  for (size_t i = 0; i < count; i++) {
    mlirc_print_text(printer, i ? ", " : " [");
    mlirc_print_quoted(printer, mlirc_llvm_bundle_tag(op, i));
    mlirc_print_text(printer, "(");
    mlirc_print_typed_operands(printer, op, mlirc_llvm_bundle_operands(op, i));
    mlirc_print_text(printer, i + 1 < count ? ")" : ")]");
  }
}

void mc_llvm_add_argument_attrs(mlirc_context *ctx, argument_attrs *all, mlirc_attr *dictionary) {
  all->count++;
  if (!dictionary || !mlirc_dictionary_count(dictionary))
    return;
  vec_resize(ctx, &all->given, all->count);
  vec_last(&all->given) = dictionary;
}

void mc_llvm_finish_argument_attrs(mlirc_context *ctx, argument_attrs *all, mlirc_draft *draft) {
  if (!all->given.count)
    return;
  vec_resize(ctx, &all->given, all->count);
  VEC_EACH(mlirc_attr *, dictionary, &all->given)
    if (!*dictionary)
      *dictionary = mlirc_dictionary_attr(ctx, NULL, 0);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(arg_attrs),
                           mlirc_array_attr(ctx, all->given.items, all->count));
  vec_free(ctx, &all->given);
}

// result ::= type | `(` (type dictionary?)? `)`
mlirc_type *mc_llvm_parse_result(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_mark mark = mlirc_parser_mark(parser);
  if (!mlirc_accept(parser, "("))
    return mlirc_parse_type(parser);
  if (mlirc_accept(parser, ")"))
    return NULL;
  mlirc_type *type = mlirc_parse_type(parser);
  mlirc_attr *dictionary = mlirc_accept_dictionary(parser);
  if (mlirc_dictionary_count(dictionary))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(res_attrs),
                             mlirc_array_attr(mlirc_parser_context(parser), &dictionary, 1));
  if (mlirc_parser_peek(parser) == ',')
    mlirc_parser_fail(parser, mark, "an LLVM function has at most one result; return a struct");
  mlirc_expect(parser, ")");
  return type;
}

void mc_llvm_print_result(mlirc_printer *printer, mlirc_op *op, mlirc_type *type) {
  mlirc_attr *dictionary = mlirc_llvm_result_attrs(op);
  if (!mlirc_dictionary_count(dictionary) && mlirc_type_kind_of(type) != MLIRC_TYPE_FUNCTION) {
    mlirc_print_type(printer, type);
    return;
  }
  mlirc_print_text(printer, "(");
  mc_llvm_print_parameter(printer, type, dictionary);
  mlirc_print_text(printer, ")");
}

void mc_llvm_print_parameter(mlirc_printer *printer, mlirc_type *type, mlirc_attr *dictionary) {
  mlirc_print_type(printer, type);
  if (!mlirc_dictionary_count(dictionary))
    return;
  mlirc_print_text(printer, " ");
  mlirc_print_attr(printer, dictionary);
}
