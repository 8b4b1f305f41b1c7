// Constant ops as attributes, and back. A number always folds to an attribute of its own type, so
// that the fold hooks of any dialect can compute with it.
#include "check/exportable.h"
#include "ops/interfaces.h"
#include "ops/ops.h"

#include <mlirc/arithmetic.h>
#include <mlirc/llvm_builder.h>

static const struct {
  mlirc_llvm_kind op;
  mlirc_llvm_attr_kind attr;
  const char *name;
} valueless[] = {
    {MLIRC_LLVM_ZERO, MLIRC_LLVM_ATTR_ZERO, "llvm.mlir.zero"},
    {MLIRC_LLVM_UNDEF, MLIRC_LLVM_ATTR_UNDEF, "llvm.mlir.undef"},
    {MLIRC_LLVM_POISON, MLIRC_LLVM_ATTR_POISON, "llvm.mlir.poison"},
};

// MLIR lets the attribute have another type than the result, as in `(1 : index) : i32`.
static mlirc_attr *with_type(mlirc_attr *value, mlirc_type *type) {
  mlirc_type *given = mlirc_attr_type(value);
  if (given == type || mc_llvm_type_is_aggregate(type))
    return value;
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER)
    return NULL;
  unsigned status = 0;
  return mlirc_number_convert(value, type, !mlirc_llvm_extends_with_zeros(given),
                              MLIRC_ROUND_NEAREST_EVEN, &status);
}

static mlirc_attr *value_of(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  mlirc_type *type = mlirc_op_result_type(op, 0);
  if (kind == MLIRC_LLVM_ZERO && mc_llvm_type_is(type, MLIRC_LLVM_TYPE_INTEGER))
    return mlirc_integer_attr(type, 0);
  if (kind == MLIRC_LLVM_ZERO && mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FLOAT))
    return mlirc_float_attr(type, 0);
  for (size_t i = 0; i < COUNT_OF(valueless); i++)
    if (valueless[i].op == kind)
      return mlirc_llvm_attr(mlirc_op_context(op), valueless[i].attr, NULL);
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  return value ? with_type(value, type) : NULL;
}

bool mc_llvm_fold_constant(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)operands;
  results[0].constant = value_of(op);
  return results[0].constant;
}

static bool is_value_of(mlirc_attr *value, mlirc_type *type) {
  switch (mlirc_attr_kind_of(value)) {
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT:
    return mlirc_attr_type(value) == type;
  case MLIRC_ATTR_DENSE_ELEMENTS:
  case MLIRC_ATTR_DENSE_RESOURCE:
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    return mlirc_attr_type(value) == type || mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY);
  case MLIRC_ATTR_STRING:
  case MLIRC_ATTR_ARRAY:
    return mc_llvm_type_is_aggregate(type);
  default:
    return false;
  }
}

mlirc_op *mc_llvm_build_folded(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  if (mc_llvm_type_is(mc_llvm_scalar_type(type), MLIRC_LLVM_TYPE_FOREIGN) ||
      mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FOREIGN))
    return NULL;
  mlirc_draft *draft = NULL;
  for (size_t i = 0; i < COUNT_OF(valueless); i++)
    if (valueless[i].attr == mlirc_llvm_attr_kind_of(value))
      draft = mlirc_build(builder, valueless[i].name);
  if (is_value_of(value, type)) {
    draft = mlirc_build(builder, "llvm.mlir.constant");
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), value);
  }
  mlirc_draft_add_result(draft, type);
  return mlirc_draft_finish(draft);
}
