// The small facts that the export check shares with translators.
#include "ops/intrinsic.h"

int mlirc_llvm_tls_model(const mlirc_op *op) {
  static const char *const models[] = {"localdynamic", "initialexec", "localexec"};
  mlirc_attr *model = mlirc_op_attribute(op, MLIRC_LLVM_TLS_MODEL);
  for (int i = 0; model && mlirc_attr_kind_of(model) == MLIRC_ATTR_STRING && i < 3; i++)
    if (mlirc_string_is(mlirc_string_attr_value(model), models[i]))
      return i + 1;
  return model ? -1 : 0;
}

bool mlirc_llvm_has_dll_storage(const mlirc_op *op, const char *storage) {
  mlirc_attr *value = mlirc_op_attribute(op, MLIRC_LLVM_DLL_STORAGE);
  return value && mlirc_attr_kind_of(value) == MLIRC_ATTR_STRING &&
         mlirc_string_is(mlirc_string_attr_value(value), storage);
}

mlirc_attr *mlirc_llvm_passthrough(const mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC
             ? mlirc_op_property(op, MLIRC_LLVM_PROP(passthrough))
             : mlirc_op_attribute(op, MLIRC_LLVM_PASSTHROUGH);
}

mlirc_attr *mlirc_llvm_argument_dictionaries(const mlirc_op *op) {
  bool is_assembly = mlirc_llvm_op_kind(op) == MLIRC_LLVM_INLINE_ASM;
  return mlirc_op_property(op, is_assembly ? MLIRC_LLVM_PROP(operand_attrs)
                                           : MLIRC_LLVM_PROP(arg_attrs));
}

bool mlirc_llvm_extends_with_zeros(const mlirc_type *type) {
  return mlirc_type_width(type) == 1 || (mlirc_type_kind_of(type) == MLIRC_TYPE_INTEGER &&
                                         mlirc_integer_type_signedness(type) == MLIRC_UNSIGNED);
}

bool mlirc_llvm_is_negative(const mlirc_attr *integer) {
  unsigned width = mlirc_type_width(mlirc_attr_type(integer));
  return width && mlirc_number_attr_words(integer)[(width - 1) / 64] >> (width - 1) % 64 & 1;
}

size_t mlirc_llvm_sparse_position(mlirc_attr *sparse, size_t entry) {
  mlirc_type *shape = mlirc_attr_type(sparse);
  size_t rank = mlirc_type_rank(shape);
  size_t position = 0;
  for (size_t i = 0; i < rank; i++) {
    mlirc_attr *index =
        mlirc_dense_elements_get(mlirc_sparse_elements_indices(sparse), entry * rank + i);
    if (!index)
      return MLIRC_NO_INDEX;
    position = position * (size_t)mlirc_type_dimension(shape, i) +
               (size_t)mlirc_integer_attr_unsigned(index);
  }
  return position;
}

size_t mlirc_llvm_element_size(const mlirc_type *element) {
  if (mlirc_type_kind_of(element) == MLIRC_TYPE_COMPLEX)
    return 2 * (((size_t)mlirc_type_width(mlirc_type_element(element)) + 7) / 8);
  return ((size_t)mlirc_type_width(element) + 7) / 8;
}

const mlirc_property_def *mlirc_llvm_find_property(const mlirc_op_def *def, const char *name) {
  for (const mlirc_property_def *property = def->properties; property && property->name; property++)
    if (!strcmp(property->name, name))
      return property;
  return NULL;
}

const mlirc_op_def *mlirc_llvm_intrinsic_defs(void) { return mc_llvm_intrinsic_ops; }

const mlirc_llvm_intrinsic *mlirc_llvm_intrinsic_of(const mlirc_op_def *def) { return def->data; }
