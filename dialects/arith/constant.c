// `arith.constant`.
#include "parts.h"

#include <mlirc/interfaces.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>
#include <mlirc/ub.h>

#include <inttypes.h>
#include <stdio.h>

static mlirc_attr *value_of(const mlirc_op *op) { return mlirc_op_property_at(op, 0); }

// constant ::= dictionary? attribute
void mc_arith_parse_constant(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_parse_attr_dict(parser, false);
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_attr *value = mlirc_parse_attr(parser);
  mlirc_type *type = mlirc_attr_type(value);
  if (!type)
    mlirc_parser_fail(parser, mark, "expected a number or elements, with a type");
  mlirc_draft_set_property(draft, "value", value);
  mlirc_draft_add_result(draft, type);
}

void mc_arith_print_constant(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"value", NULL};
  mlirc_print_attr_dict(printer, op, omitted, false);
  mlirc_print_text(printer, " ");
  mlirc_print_attr(printer, value_of(op));
}

// `%true`, `%c1_i32`, `%c1` for an index, and `%cst` for anything else.
void mc_arith_name_constant(mlirc_printer *printer, mlirc_op *op) {
  mlirc_attr *value = value_of(op);
  mlirc_type *type = mlirc_op_result_type(op, 0);
  unsigned width = mlirc_type_width(type);
  char room[sizeof "c-9223372036854775808_i64"];
  const char *name = room;
  if (!value || mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER) {
    name = "cst";
  } else if (width == 1) {
    name = mlirc_integer_attr_unsigned(value) ? "true" : "false";
  } else if (mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX) {
    (void)snprintf(room, sizeof room, "c%" PRId64, mlirc_integer_attr_signed(value));
  } else if (width <= 64) {
    (void)snprintf(room, sizeof room, "c%" PRId64 "_i%u", mlirc_integer_attr_signed(value), width);
  } else {
    const char *text = mlirc_attr_text(value);
    name = mlirc_format(mlirc_op_context(op), "c%.*s_i%u", (int)strcspn(text, " "), text, width);
  }
  mlirc_printer_name_result(printer, 0, name);
}

static bool is_value(mlirc_attr *attr) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(attr);
  return mlirc_attr_type(attr) && kind != MLIRC_ATTR_STRING && kind != MLIRC_ATTR_OPAQUE;
}

const mlirc_attr_constraint mc_arith_is_constant_value = {"a number or elements",
                                                          .accepts = is_value};

static bool is_scalable(const mlirc_type *type) {
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_VECTOR)
    return false;
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    if (mlirc_type_is_scalable(type, i))
      return true;
  return false;
}

// Why no constant can have this value, or NULL.
static const char *fault_of(mlirc_attr *value) {
  mlirc_type *type = mlirc_attr_type(value);
  if (mlirc_integer_type_signedness(type) != MLIRC_SIGNLESS)
    return "can't give a signed or unsigned integer; use a signless one";
  if (is_scalable(type) && (mlirc_attr_kind_of(value) != MLIRC_ATTR_DENSE_ELEMENTS ||
                            !mlirc_dense_elements_is_splat(value)))
    return "can fill a scalable vector only with one repeated element";
  return NULL;
}

bool mc_arith_verify_constant(mlirc_op *op) {
  mlirc_type *type = mlirc_op_result_type(op, 0);
  if (mlirc_attr_type(value_of(op)) != type)
    return mlirc_op_error(op, "needs a value of its result's type, %s", mlirc_type_text(type));
  const char *fault = fault_of(value_of(op));
  return !fault || mlirc_op_error_text(op, fault);
}

bool mc_arith_fold_constant(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)operands;
  results->constant = value_of(op);
  return true;
}

mlirc_op *mc_arith_materialize(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  bool fits = is_value(value) && mlirc_attr_type(value) == type && !fault_of(value);
  mlirc_value *constant = fits ? mlirc_arith_build_constant(builder, value)
                               : mlirc_build_constant(builder, &mlirc_ub_dialect, value, type);
  return constant ? mlirc_value_op(constant) : NULL;
}
