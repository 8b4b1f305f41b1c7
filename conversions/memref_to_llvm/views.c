// Lowers the ops that read a descriptor, or make one from another.
#include "lowering.h"

#include <mlirc/interfaces.h>

// --- Queries ---

static mlirc_value *size_by_choice(lowering *self, descriptor memref, mlirc_value *index) {
  mlirc_value *size = mc_extent_value(self, mc_descriptor_size(self, memref, 0));
  for (size_t i = 1; size && i < mlirc_type_rank(memref.type); i++) {
    mlirc_value *other = mc_extent_value(self, mc_descriptor_size(self, memref, i));
    mlirc_value *is_asked = mlirc_llvm_build_icmp(self->builder, MLIRC_LLVM_ICMP_EQ, index,
                                                  mc_extent_value(self, (extent){(int64_t)i}));
    size = other ? mlirc_llvm_build_select(self->builder, is_asked, other, size) : NULL;
  }
  return size;
}

mlirc_rewrite_result mc_memref_lower_dim(lowering *self) {
  descriptor memref = mc_descriptor_operand(self, 0);
  mlirc_value *index = converted_operand(self, 1);
  if (!memref.layout) {
    mlirc_value *sizes = mc_descriptor_sizes_address(self, memref);
    mlirc_value *address =
        mlirc_llvm_build_gep(self->builder, self->index, sizes, MLIRC_LLVM_ARGS(index));
    return replace_by(self, mlirc_llvm_build_load(self->builder, self->index, address));
  }
  mlirc_attr *constant = mlirc_value_constant(index);
  if (!constant || mlirc_attr_kind_of(constant) != MLIRC_ATTR_INTEGER ||
      mlirc_integer_attr_unsigned(constant) >= mlirc_type_rank(memref.type))
    return replace_by(self, size_by_choice(self, memref, index));
  extent size = mc_descriptor_size(self, memref, (size_t)mlirc_integer_attr_unsigned(constant));
  return replace_by(self, mc_extent_value(self, size));
}

mlirc_rewrite_result mc_memref_lower_rank(lowering *self) {
  extent rank = mc_descriptor_rank(self, mc_descriptor_operand(self, 0));
  return replace_by(self, mc_extent_value(self, rank));
}

mlirc_rewrite_result mc_memref_lower_aligned_pointer(lowering *self) {
  mlirc_value *aligned =
      mc_descriptor_field(self, mc_descriptor_operand(self, 0), MLIRC_DESCRIPTOR_ALIGNED);
  return replace_by(
      self, mlirc_llvm_build_cast(self->builder, MLIRC_LLVM_PTRTOINT, aligned, self->index));
}

static descriptor_parts buffer_of(lowering *self, descriptor memref) {
  descriptor_parts parts = {mc_descriptor_field(self, memref, MLIRC_DESCRIPTOR_ALLOCATED)};
  parts.aligned = mc_descriptor_field(self, memref, MLIRC_DESCRIPTOR_ALIGNED);
  return parts;
}

static mlirc_value *build_result(lowering *self, descriptor_parts *parts) {
  return mc_descriptor_build(self, mlirc_op_result_type(self->op, 0), parts);
}

mlirc_rewrite_result mc_memref_lower_metadata(lowering *self) {
  descriptor memref = mc_descriptor_operand(self, 0);
  descriptor_parts base = buffer_of(self, memref);
  size_t rank = mlirc_type_rank(memref.type);
  value_vec results = {0};
  vec_push(self->ctx, &results, build_result(self, &base));
  vec_push(self->ctx, &results, mc_extent_value(self, mc_descriptor_offset(self, memref)));
  for (size_t i = 0; vec_last(&results) && i < 2 * rank; i++) {
    extent entry = i < rank ? mc_descriptor_size(self, memref, i)
                            : mc_descriptor_stride(self, memref, i - rank);
    vec_push(self->ctx, &results, mc_extent_value(self, entry));
  }
  mlirc_rewrite_result result =
      vec_last(&results)
          ? mlirc_rewriter_replace(self->rewriter, self->op, results.items, results.count)
          : MLIRC_REWRITE_FAILED;
  vec_free(self->ctx, &results);
  return result;
}

// --- Casts ---

mlirc_rewrite_result mc_memref_lower_assumption(lowering *self) {
  descriptor memref = mc_descriptor_operand(self, 0);
  mlirc_value *promise[] = {mc_descriptor_element(self, memref, mc_descriptor_offset(self, memref)),
                            NULL};
  promise[1] = mc_extent_value(self, (extent){(int64_t)mlirc_memref_alignment(self->op)});
  mlirc_value *holds = mlirc_llvm_build_integer(self->builder, mlirc_integer_type(self->ctx, 1), 1);
  mlirc_attr *tag = mlirc_string_attr(self->ctx, mlirc_string_of("align"));
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.intr.assume");
  mlirc_draft_add_operand(draft, "cond", holds);
  mlirc_draft_add_operands(draft, "op_bundle_operands", promise, COUNT_OF(promise));
  mlirc_draft_set_property(draft, "op_bundle_tags", mlirc_array_attr(self->ctx, &tag, 1));
  return replace_by(self, mlirc_draft_finish(draft) ? memref.value : NULL);
}

// Whether an op is done with an unranked descriptor when it ends. C functions only borrow one.
static bool only_reads_descriptor(mlirc_op *user) {
  mlirc_memref_kind kind = mlirc_memref_kind_of(user);
  if (kind != MLIRC_MEMREF_FOREIGN)
    return kind != MLIRC_MEMREF_STORE;
  mlirc_op *callee = mlirc_op_is_call(user) ? mlirc_call_target(user) : NULL;
  return callee && mlirc_op_region_count(callee) && !mlirc_region_entry(mlirc_op_region(callee, 0));
}

// One slot serves every run of the cast, unless the result of an earlier run may still be in use.
// A cast that another pattern made shows no uses yet.
static mlirc_value *room_for_descriptor(lowering *self, mlirc_type *type) {
  mlirc_value *result = mlirc_op_result(self->op, 0);
  bool may_be_kept = !mlirc_value_first_use(result);
  MLIRC_EACH_USE(use, result)
    may_be_kept |= !only_reads_descriptor(mlirc_use_op(use));
  return may_be_kept ? mlirc_llvm_build_alloca(self->builder, type, NULL)
                     : mc_memref_frame_slot(self, type);
}

mlirc_rewrite_result mc_memref_lower_cast(lowering *self) {
  mlirc_builder *builder = self->builder;
  descriptor source = mc_descriptor_operand(self, 0);
  mlirc_type *result = mlirc_op_result_type(self->op, 0);
  mlirc_type *converted = mlirc_converted_type(self->rewriter, result);
  if (!source.layout) {
    mlirc_value *ranked =
        mlirc_llvm_build_extractvalue(builder, source.value, MLIRC_UNRANKED_DESCRIPTOR);
    return replace_by(self, mlirc_llvm_build_load(builder, converted, ranked));
  }
  if (mlirc_type_kind_of(result) == MLIRC_TYPE_MEMREF)
    return replace_by(self, source.value);
  mlirc_value *ranked = room_for_descriptor(self, mlirc_value_type(source.value));
  mlirc_llvm_build_store(builder, source.value, ranked);
  mlirc_value *rank = mc_extent_value(self, mc_descriptor_rank(self, source));
  mlirc_value *made = mlirc_llvm_build_poison(builder, converted);
  made = mlirc_llvm_build_insertvalue(builder, made, MLIRC_UNRANKED_RANK, rank);
  return replace_by(self,
                    mlirc_llvm_build_insertvalue(builder, made, MLIRC_UNRANKED_DESCRIPTOR, ranked));
}

// --- New offsets, sizes and strides ---

static extent_vec converted_list(lowering *self, mlirc_memref_list list, size_t count) {
  extent_vec extents = {0};
  vec_resize(self->ctx, &extents, count);
  mlirc_memref_read_extents(self->op, list, extents.items);
  for (size_t i = 0; i < count; i++)
    if (is_dynamic(extents.items[i]))
      extents.items[i].value = mlirc_converted_value(self->rewriter, extents.items[i].value);
  return extents;
}

mlirc_rewrite_result mc_memref_lower_reinterpret_cast(lowering *self) {
  descriptor_parts parts = buffer_of(self, mc_descriptor_operand(self, 0));
  extent_vec offsets = converted_list(self, MLIRC_MEMREF_OFFSETS, 1);
  size_t rank = mlirc_memref_extent_count(self->op, MLIRC_MEMREF_SIZES);
  parts.offset = offsets.items[0];
  parts.sizes = converted_list(self, MLIRC_MEMREF_SIZES, rank);
  parts.strides = converted_list(self, MLIRC_MEMREF_STRIDES, rank);
  vec_free(self->ctx, &offsets);
  return replace_by(self, build_result(self, &parts));
}

mlirc_rewrite_result mc_memref_lower_subview(lowering *self) {
  descriptor source = mc_descriptor_operand(self, 0);
  descriptor_parts parts = buffer_of(self, source);
  size_t rank = mlirc_type_rank(source.type);
  extent_vec offsets = converted_list(self, MLIRC_MEMREF_OFFSETS, rank);
  extent_vec sizes = converted_list(self, MLIRC_MEMREF_SIZES, rank);
  extent_vec steps = converted_list(self, MLIRC_MEMREF_STRIDES, rank);
  VEC(bool) is_dropped = {0};
  vec_resize(self->ctx, &is_dropped, rank);
  mlirc_memref_read_dropped(self->op, is_dropped.items);

  parts.offset = mc_descriptor_offset(self, source);
  for (size_t i = 0; i < rank; i++) {
    extent stride = mc_descriptor_stride(self, source, i);
    parts.offset =
        mc_extent_sum(self, parts.offset, mc_extent_product(self, offsets.items[i], stride));
    if (is_dropped.items[i])
      continue;
    vec_push(self->ctx, &parts.sizes, sizes.items[i]);
    vec_push(self->ctx, &parts.strides, mc_extent_product(self, steps.items[i], stride));
  }
  vec_free(self->ctx, &offsets);
  vec_free(self->ctx, &sizes);
  vec_free(self->ctx, &steps);
  vec_free(self->ctx, &is_dropped);
  return replace_by(self, build_result(self, &parts));
}
