// Arithmetic on extents, and reading and making descriptors.
#include "lowering.h"

#include <inttypes.h>

// --- Extents ---

bool mc_memref_fits_index(lowering *self, int64_t number) {
  unsigned width = mlirc_type_width(self->index);
  int64_t largest = INT64_MAX >> (64 - width);
  return (number <= largest && number >= -largest - 1) ||
         mlirc_op_error(self->op,
                        "needs the number %" PRId64 ", which an index of %u bits can't hold",
                        number, width);
}

mlirc_value *mc_extent_value(lowering *self, extent number) {
  if (is_dynamic(number))
    return number.value;
  if (!mc_memref_fits_index(self, number.constant))
    return NULL;
  return mlirc_llvm_build_integer(self->builder, self->index, number.constant);
}

static extent compute(lowering *self, mlirc_llvm_kind kind, extent left, extent right) {
  mlirc_value *first = mc_extent_value(self, left);
  mlirc_value *second = first ? mc_extent_value(self, right) : NULL;
  return extent_of(second ? mlirc_llvm_build_binary(self->builder, kind, first, second) : NULL);
}

extent mc_extent_sum(lowering *self, extent left, extent right) {
  extent sum = {mlirc_size_sum(left.constant, right.constant)};
  if (!is_dynamic(sum))
    return sum;
  if (!left.constant || !right.constant)
    return left.constant ? left : right;
  return compute(self, MLIRC_LLVM_ADD, left, right);
}

extent mc_extent_product(lowering *self, extent left, extent right) {
  extent product = {mlirc_size_product(left.constant, right.constant)};
  if (!is_dynamic(product))
    return product;
  if (left.constant == 1 || right.constant == 1)
    return left.constant == 1 ? right : left;
  return compute(self, MLIRC_LLVM_MUL, left, right);
}

// --- Types ---

mlirc_type *mc_memref_element_type(lowering *self, mlirc_type *memref) {
  return mlirc_converted_type(self->rewriter, mlirc_type_element(memref));
}

// The descriptor of rank 0, with which every other begins.
static mlirc_type *header_type(lowering *self, mlirc_type *memref) {
  mlirc_type *scalar =
      mlirc_memref_type(mlirc_type_element(memref), NULL, 0, NULL, mlirc_memref_type_space(memref));
  return mlirc_converted_type(self->rewriter, scalar);
}

// --- Reading ---

descriptor mc_descriptor_operand(lowering *self, size_t index) {
  mlirc_type *type = mlirc_op_operand_type(self->op, index);
  return (descriptor){type, mlirc_memref_type_strides(type), converted_operand(self, index)};
}

static mlirc_attr *position_of(lowering *self, int field, size_t dimension) {
  const int64_t path[] = {field, (int64_t)dimension};
  return mlirc_dense_array_attr(mlirc_integer_type(self->ctx, 64), path, COUNT_OF(path));
}

mlirc_value *mc_descriptor_field(lowering *self, descriptor memref, int field) {
  if (memref.layout)
    return mlirc_llvm_build_extractvalue(self->builder, memref.value, field);
  mlirc_type *header = header_type(self, memref.type);
  mlirc_value *ranked =
      mlirc_llvm_build_extractvalue(self->builder, memref.value, MLIRC_UNRANKED_DESCRIPTOR);
  mlirc_value *address = mlirc_llvm_build_member_address(self->builder, header, ranked, field);
  return mlirc_llvm_build_load(self->builder, mlirc_llvm_struct_field(header, (size_t)field),
                               address);
}

static extent read_entry(lowering *self, descriptor memref, int field, size_t dimension,
                         int64_t stated) {
  if (stated != MLIRC_DYNAMIC_SIZE)
    return (extent){stated};
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.extractvalue");
  mlirc_draft_add_operand(draft, "container", memref.value);
  mlirc_draft_set_property(draft, "position", position_of(self, field, dimension));
  mlirc_draft_add_result(draft, self->index);
  return extent_of(mlirc_llvm_result(mlirc_draft_finish(draft)));
}

extent mc_descriptor_rank(lowering *self, descriptor memref) {
  if (memref.layout)
    return (extent){(int64_t)mlirc_type_rank(memref.type)};
  return extent_of(mlirc_llvm_build_extractvalue(self->builder, memref.value, MLIRC_UNRANKED_RANK));
}

extent mc_descriptor_offset(lowering *self, descriptor memref) {
  extent offset = {memref.layout ? mlirc_strided_layout_offset(memref.layout) : MLIRC_DYNAMIC_SIZE};
  return is_dynamic(offset) ? extent_of(mc_descriptor_field(self, memref, MLIRC_DESCRIPTOR_OFFSET))
                            : offset;
}

extent mc_descriptor_size(lowering *self, descriptor memref, size_t dimension) {
  return read_entry(self, memref, MLIRC_DESCRIPTOR_SIZES, dimension,
                    mlirc_type_dimension(memref.type, dimension));
}

extent mc_descriptor_stride(lowering *self, descriptor memref, size_t dimension) {
  return read_entry(self, memref, MLIRC_DESCRIPTOR_STRIDES, dimension,
                    mlirc_strided_layout_stride(memref.layout, dimension));
}

mlirc_value *mc_descriptor_element(lowering *self, descriptor memref, extent position) {
  mlirc_value *aligned = mc_descriptor_field(self, memref, MLIRC_DESCRIPTOR_ALIGNED);
  if (!position.constant)
    return aligned;
  mlirc_value *index = mc_extent_value(self, position);
  return index ? mlirc_llvm_build_gep(self->builder, mc_memref_element_type(self, memref.type),
                                      aligned, MLIRC_LLVM_ARGS(index))
               : NULL;
}

mlirc_value *mc_descriptor_sizes_address(lowering *self, descriptor memref) {
  mlirc_value *ranked;
  if (memref.layout) {
    ranked = mc_memref_frame_slot(self, mlirc_value_type(memref.value));
    mlirc_llvm_build_store(self->builder, memref.value, ranked);
  } else {
    ranked = mlirc_llvm_build_extractvalue(self->builder, memref.value, MLIRC_UNRANKED_DESCRIPTOR);
  }
  // The sizes follow the offset, which has their type.
  mlirc_value *offset = mlirc_llvm_build_member_address(
      self->builder, header_type(self, memref.type), ranked, MLIRC_DESCRIPTOR_OFFSET);
  return mlirc_llvm_build_gep(self->builder, self->index, offset,
                              MLIRC_LLVM_ARGS(mc_extent_value(self, (extent){1})));
}

// --- Making ---

static mlirc_value *with_list(lowering *self, mlirc_value *made, int field, extent_vec *list) {
  for (size_t i = 0; made && i < list->count; i++) {
    mlirc_value *entry = mc_extent_value(self, list->items[i]);
    mlirc_draft *draft = entry ? mlirc_build(self->builder, "llvm.insertvalue") : NULL;
    mlirc_draft_add_operand(draft, "container", made);
    mlirc_draft_add_operand(draft, "value", entry);
    mlirc_draft_set_property(draft, "position", position_of(self, field, i));
    made = mlirc_llvm_result(mlirc_draft_finish(draft));
  }
  vec_free(self->ctx, list);
  return made;
}

mlirc_value *mc_descriptor_build(lowering *self, mlirc_type *memref, descriptor_parts *parts) {
  mlirc_value *fields[] = {parts->allocated, parts->aligned, mc_extent_value(self, parts->offset)};
  mlirc_value *made =
      mlirc_llvm_build_poison(self->builder, mlirc_converted_type(self->rewriter, memref));
  for (size_t i = 0; made && i < COUNT_OF(fields); i++)
    made =
        fields[i] ? mlirc_llvm_build_insertvalue(self->builder, made, (int64_t)i, fields[i]) : NULL;
  made = with_list(self, made, MLIRC_DESCRIPTOR_SIZES, &parts->sizes);
  return with_list(self, made, MLIRC_DESCRIPTOR_STRIDES, &parts->strides);
}
