// `arith.constant`.
#include <mlirc/arith.h>
#include <mlirc/builtin.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>

// constant ::= dictionary? attribute
static void parse_constant(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_parse_attr_dict(parser, false);
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_attr *value = mlirc_parse_attr(parser);
  mlirc_type *type = mlirc_attr_type(value);
  if (!type)
    mlirc_parser_fail(parser, mark, "expected a number or elements, with a type");
  mlirc_draft_set_property(draft, "value", value);
  mlirc_draft_add_result(draft, type);
}

static void print_constant(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"value", NULL};
  mlirc_print_attr_dict(printer, op, omitted, false);
  mlirc_print_text(printer, " ");
  mlirc_print_attr(printer, mlirc_op_property(op, "value"));
}

static bool is_scalable(const mlirc_type *type) {
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_VECTOR)
    return false;
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    if (mlirc_type_is_scalable(type, i))
      return true;
  return false;
}

static bool verify_constant(mlirc_op *op) {
  mlirc_attr *value = mlirc_op_property(op, "value");
  mlirc_attr_kind kind = mlirc_attr_kind_of(value);
  mlirc_type *type = mlirc_op_result_type(op, 0);
  if (mlirc_attr_type(value) != type)
    return mlirc_op_error(op, "needs a value of its result's type, %s", mlirc_type_text(type));
  if (mlirc_integer_type_signedness(type) != MLIRC_SIGNLESS)
    return mlirc_op_error(op, "can't give a signed or unsigned integer; use a signless one");
  if (is_scalable(type) &&
      (kind != MLIRC_ATTR_DENSE_ELEMENTS || !mlirc_dense_elements_is_splat(value)))
    return mlirc_op_error(op, "can fill a scalable vector only with one repeated element");
  return true;
}

static bool is_value(mlirc_attr *attr) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(attr);
  return mlirc_attr_type(attr) && kind != MLIRC_ATTR_STRING && kind != MLIRC_ATTR_OPAQUE;
}

static const mlirc_attr_constraint a_value = {"a number or elements", .accepts = is_value};

static const mlirc_op_def ops[] = {
    {
        .name = "arith.constant",
        .summary = "A number, or a vector or tensor of numbers",
        .traits = MLIRC_CONSTANT_LIKE,
        .effects = MLIRC_NO_EFFECT,
        .results = MLIRC_VALUES({"result"}),
        .properties = MLIRC_PROPERTIES({"value", &a_value}),
        .parse = parse_constant,
        .print = print_constant,
        .verify = verify_constant,
    },
    {0},
};

const mlirc_dialect_def mlirc_arith_dialect = {
    .name = "arith",
    .summary = "Constants of builtin types",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .is_partial = true,
    .may_be_abandoned = true,
    .has_pure_syntax = true,
};
