// The typed builders. Each fills in a draft, which reports a NULL operand or type itself.
#include <mlirc/arith.h>

#define CASE(kind, name, shape, operation, summary) case MLIRC_ARITH_##kind:

static mlirc_draft *start(mlirc_builder *builder, mlirc_arith_kind kind) {
  return mlirc_build_by_def(builder, mlirc_arith_op_def(kind));
}

static mlirc_draft *start_on_pair(mlirc_builder *builder, mlirc_arith_kind kind, mlirc_value *lhs,
                                  mlirc_value *rhs) {
  mlirc_draft *draft = start(builder, kind);
  mlirc_draft_add_operand(draft, "lhs", lhs);
  mlirc_draft_add_operand(draft, "rhs", rhs);
  return draft;
}

static mlirc_value *finish(mlirc_draft *draft) {
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

// Reports, and returns NULL for the builder to return in turn.
static void *refuse(mlirc_builder *builder, const char *name, const char *needed) {
  if (builder)
    mlirc_report(mlirc_builder_context(builder), MLIRC_ERROR, NULL, "mlirc_arith_build_%s needs %s",
                 name, needed);
  return NULL;
}

mlirc_value *mlirc_arith_build_constant(mlirc_builder *builder, mlirc_attr *value) {
  if (!value || !mlirc_attr_type(value))
    return refuse(builder, "constant", "a number or elements");
  mlirc_draft *draft = start(builder, MLIRC_ARITH_CONSTANT);
  mlirc_draft_set_property(draft, "value", value);
  mlirc_draft_add_result(draft, mlirc_attr_type(value));
  return finish(draft);
}

// A number that doesn't fit is NULL, and has been reported.
static mlirc_value *build_filled(mlirc_builder *builder, mlirc_type *type, mlirc_attr *number) {
  if (number && mlirc_attr_type(number) != type)
    number = mlirc_dense_elements_of(type, &number, 1);
  return number ? mlirc_arith_build_constant(builder, number) : NULL;
}

mlirc_value *mlirc_arith_build_integer(mlirc_builder *builder, mlirc_type *type, int64_t value) {
  if (!type || !mlirc_type_satisfies(type, &mlirc_arith_is_integer_like))
    return refuse(builder, "integer", mlirc_arith_is_integer_like.description);
  return build_filled(builder, type, mlirc_integer_attr(mlirc_arith_scalar_type(type), value));
}

mlirc_value *mlirc_arith_build_float(mlirc_builder *builder, mlirc_type *type, double value) {
  if (!type || !mlirc_type_satisfies(type, &mlirc_arith_is_float_like))
    return refuse(builder, "float", mlirc_arith_is_float_like.description);
  return build_filled(builder, type, mlirc_float_attr(mlirc_arith_scalar_type(type), value));
}

mlirc_value *mlirc_arith_build_binary(mlirc_builder *builder, mlirc_arith_kind kind,
                                      mlirc_value *lhs, mlirc_value *rhs) {
  switch (kind) {
    MLIRC_ARITH_INTEGER_OPS(CASE)
    MLIRC_ARITH_FLOAT_OPS(CASE)
    return finish(start_on_pair(builder, kind, lhs, rhs));
  default:
    return refuse(builder, "binary", "the kind of a binary op");
  }
}

mlirc_value *mlirc_arith_build_cast(mlirc_builder *builder, mlirc_arith_kind kind,
                                    mlirc_value *value, mlirc_type *type) {
  switch (kind) {
    MLIRC_ARITH_CAST_OPS(CASE)
    break;
  default:
    return refuse(builder, "cast", "the kind of a cast");
  }
  mlirc_draft *draft = start(builder, kind);
  mlirc_draft_add_operand(draft, "in", value);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

mlirc_op *mlirc_arith_build_extended(mlirc_builder *builder, mlirc_arith_kind kind,
                                     mlirc_value *lhs, mlirc_value *rhs) {
  bool is_sum = kind == MLIRC_ARITH_ADDUI_EXTENDED;
  if (!is_sum && kind != MLIRC_ARITH_MULSI_EXTENDED && kind != MLIRC_ARITH_MULUI_EXTENDED)
    return refuse(builder, "extended", "the kind of an extended op");
  mlirc_draft *draft = start_on_pair(builder, kind, lhs, rhs);
  if (is_sum && lhs) {
    mlirc_draft_add_result(draft, mlirc_value_type(lhs));
    mlirc_draft_add_result(draft, mlirc_arith_bool_type(mlirc_value_type(lhs)));
  }
  return mlirc_draft_finish(draft);
}

mlirc_value *mlirc_arith_build_negf(mlirc_builder *builder, mlirc_value *value) {
  mlirc_draft *draft = start(builder, MLIRC_ARITH_NEGF);
  mlirc_draft_add_operand(draft, "operand", value);
  return finish(draft);
}

mlirc_value *mlirc_arith_build_cmpi(mlirc_builder *builder, mlirc_integer_predicate predicate,
                                    mlirc_value *lhs, mlirc_value *rhs) {
  mlirc_draft *draft = start_on_pair(builder, MLIRC_ARITH_CMPI, lhs, rhs);
  mlirc_draft_set_number(draft, "predicate", predicate);
  return finish(draft);
}

mlirc_value *mlirc_arith_build_cmpf(mlirc_builder *builder, mlirc_float_predicate predicate,
                                    mlirc_value *lhs, mlirc_value *rhs) {
  mlirc_draft *draft = start_on_pair(builder, MLIRC_ARITH_CMPF, lhs, rhs);
  mlirc_draft_set_number(draft, "predicate", predicate);
  return finish(draft);
}

mlirc_value *mlirc_arith_build_select(mlirc_builder *builder, mlirc_value *condition,
                                      mlirc_value *if_true, mlirc_value *if_false) {
  mlirc_draft *draft = start(builder, MLIRC_ARITH_SELECT);
  mlirc_draft_add_operand(draft, "condition", condition);
  mlirc_draft_add_operand(draft, "true_value", if_true);
  mlirc_draft_add_operand(draft, "false_value", if_false);
  return finish(draft);
}
