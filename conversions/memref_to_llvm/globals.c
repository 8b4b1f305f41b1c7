// Lowers `memref.global` to a variable of nested arrays, and `memref.get_global` to its address.
#include "lowering.h"

// The allocated pointer of a global, as in MLIR. C callers test for it before they free a result.
#define NOT_ALLOCATED 0xdeadbeefU

static mlirc_type *array_type(mlirc_type *memref, mlirc_type *element) {
  for (size_t i = mlirc_type_rank(memref); i--;)
    element = mlirc_llvm_array_type(element, (uint64_t)mlirc_type_dimension(memref, i));
  return element;
}

static mlirc_attr *narrowed_indices(lowering *self, mlirc_attr *dense, mlirc_type *tensor) {
  size_t count = mlirc_dense_elements_data(dense).size / sizeof(int64_t);
  attr_vec numbers = {0};
  for (size_t i = 0; i < count; i++) {
    int64_t number = mlirc_integer_attr_signed(mlirc_dense_elements_get(dense, i));
    if (!mc_memref_fits_index(self, number))
      break;
    vec_push(self->ctx, &numbers, mlirc_integer_attr(self->index, number));
  }
  mlirc_attr *narrowed =
      numbers.count == count ? mlirc_dense_elements_of(tensor, numbers.items, count) : NULL;
  vec_free(self->ctx, &numbers);
  return narrowed;
}

// The elements with their converted type, or the only one at rank 0. NULL after an error.
static mlirc_attr *converted_value(lowering *self, mlirc_attr *value, mlirc_type *element) {
  mlirc_type *old = mlirc_type_element(mlirc_attr_type(value));
  bool is_resized = mlirc_type_width(old) != mlirc_type_width(element);
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_DENSE_ELEMENTS) {
    if (!is_resized && mlirc_type_rank(mlirc_attr_type(value)))
      return value;
    mlirc_op_error(self->op, "can't be lowered with this initial value; write it as dense<...>");
    return NULL;
  }
  if (old != element && mlirc_type_width(element)) {
    mlirc_type *tensor = mlirc_type_with_element(mlirc_attr_type(value), element);
    mlirc_string data = mlirc_dense_elements_data(value);
    value = is_resized ? narrowed_indices(self, value, tensor)
                       : mlirc_dense_elements_attr(tensor, data.data, data.size);
  }
  return value && !mlirc_type_rank(mlirc_attr_type(value)) ? mlirc_dense_elements_get(value, 0)
                                                           : value;
}

static bool leave_zeroed(lowering *self, mlirc_op *global, mlirc_type *type) {
  mlirc_builder_at_end(self->builder, mlirc_llvm_add_block(global));
  return mlirc_llvm_build_return(self->builder, mlirc_llvm_build_zero(self->builder, type));
}

static bool is_row_major(mlirc_type *memref) {
  mlirc_attr *layout = mlirc_memref_type_strides(memref);
  return layout && !mlirc_strided_layout_offset(layout) && mc_memref_is_contiguous(memref);
}

mlirc_rewrite_result mc_memref_lower_global(lowering *self) {
  mlirc_op *op = self->op;
  mlirc_type *memref = mlirc_memref_global_type(op);
  if (!mlirc_converted_type(self->rewriter, memref) || !is_row_major(memref)) {
    mlirc_op_error(op,
                   "can't be lowered with the type %s: it needs elements that LLVM has, in the "
                   "default layout and a numbered memory space",
                   mlirc_type_text(memref));
    return MLIRC_REWRITE_FAILED;
  }
  mlirc_type *element = mc_memref_element_type(self, memref);
  mlirc_type *type = array_type(memref, element);
  mlirc_attr *value = mlirc_memref_global_value(op);
  bool is_local = value && !mlirc_memref_global_is_public(op);
  bool is_uninitialized = value && mlirc_attr_kind_of(value) == MLIRC_ATTR_UNIT;
  if (value && !is_uninitialized && !(value = converted_value(self, value, element)))
    return MLIRC_REWRITE_FAILED;

  mlirc_draft *draft = mlirc_build(self->builder, "llvm.mlir.global");
  mlirc_draft_set_property(draft, "sym_name", mlirc_symbol_name(op));
  mlirc_draft_set_property(draft, "global_type", mlirc_type_attr(type));
  mlirc_draft_set_property(draft, "value", is_uninitialized ? NULL : value);
  mlirc_draft_set_number(draft, "linkage",
                         is_local ? MLIRC_LLVM_LINKAGE_PRIVATE : MLIRC_LLVM_LINKAGE_EXTERNAL);
  mlirc_draft_set_number(draft, "constant", mlirc_memref_global_is_constant(op));
  mlirc_draft_set_number(draft, "addr_space",
                         mlirc_llvm_pointer_address_space(mlirc_to_llvm_data_pointer_type(memref)));
  if (mlirc_memref_alignment(op))
    mlirc_draft_set_number(draft, "alignment", mc_memref_needed_alignment(op, memref));
  mlirc_op *global = mlirc_draft_finish(draft);
  return erase_if(self, mlirc_to_llvm_copy_attributes(op, global) &&
                            (!is_uninitialized || leave_zeroed(self, global, type)));
}

mlirc_rewrite_result mc_memref_lower_get_global(lowering *self) {
  mlirc_type *memref = mlirc_op_result_type(self->op, 0);
  mlirc_type *pointer = mlirc_to_llvm_data_pointer_type(memref);
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.mlir.addressof");
  mlirc_draft_set_property(draft, "global_name", mlirc_memref_global_reference(self->op));
  mlirc_draft_add_result(draft, pointer);
  descriptor_parts parts = {.aligned = mlirc_llvm_result(mlirc_draft_finish(draft))};
  mlirc_value *marker =
      mlirc_llvm_build_integer(self->builder, mlirc_integer_type(self->ctx, 64), NOT_ALLOCATED);
  parts.allocated = mlirc_llvm_build_cast(self->builder, MLIRC_LLVM_INTTOPTR, marker, pointer);
  return replace_by(
      self, mc_memref_read_shape(self, &parts) ? mc_descriptor_build(self, memref, &parts) : NULL);
}
