// Lowers `memref.copy`: to one memmove if both sides are contiguous, and else to a call of
//
//   void copy(element_size, rank, sizes, source, source_strides, target, target_strides) {
//     if (rank == 0) return memmove(target, source, element_size);
//     if (rank == 1 && both strides are 1) return memmove(target, source, sizes[0] * element_size);
//     for (i = 0; i != sizes[0]; i++) copy(row i of each, with rank - 1);
//   }
#include "lowering.h"

#include <stdio.h>

enum { ELEMENT_SIZE, RANK, SIZES, SOURCE, SOURCE_STRIDES, TARGET, TARGET_STRIDES, PARAMETER_COUNT };

static bool build_move(lowering *self, mlirc_value *target, mlirc_value *source,
                       mlirc_value *bytes) {
  mlirc_op *move = mlirc_llvm_build_intrinsic(self->builder, MLIRC_LLVM_INTR_MEMMOVE, NULL,
                                              MLIRC_LLVM_ARGS(target, source, bytes));
  return mlirc_op_set_number(move, "isVolatile", false);
}

// --- The helper ---

static mlirc_value *equals(lowering *self, mlirc_value *value, int64_t constant) {
  return mlirc_llvm_build_icmp(self->builder, MLIRC_LLVM_ICMP_EQ, value,
                               mc_extent_value(self, (extent){constant}));
}

static mlirc_value *plus(lowering *self, mlirc_value *value, int64_t constant) {
  return mc_extent_sum(self, extent_of(value), (extent){constant}).value;
}

static mlirc_value *times(lowering *self, mlirc_value *left, mlirc_value *right) {
  return mlirc_llvm_build_binary(self->builder, MLIRC_LLVM_MUL, left, right);
}

static mlirc_value *advance(lowering *self, mlirc_type *type, mlirc_value *base,
                            mlirc_value *count) {
  return mlirc_llvm_build_gep(self->builder, type, base, MLIRC_LLVM_ARGS(count));
}

// Reads the first entry of a list, and leaves the parameter pointing to the rest.
static mlirc_value *take_first(lowering *self, mlirc_value **list) {
  mlirc_value *first = mlirc_llvm_build_load(self->builder, self->index, *list);
  *list = advance(self, self->index, *list, mc_extent_value(self, (extent){1}));
  return first;
}

static mlirc_value *row_of(lowering *self, mlirc_value *base, mlirc_value *bytes,
                           mlirc_value *stride) {
  return advance(self, mlirc_integer_type(self->ctx, 8), base, times(self, bytes, stride));
}

static bool build_copy_loop(lowering *self, mlirc_op *function) {
  mlirc_builder *builder = self->builder;
  mlirc_value *in[PARAMETER_COUNT];
  for (size_t i = 0; i < PARAMETER_COUNT; i++)
    in[i] = mlirc_block_argument(mlirc_builder_block(builder), i);
  mlirc_block *element = mlirc_llvm_add_block(function);
  mlirc_block *rows = mlirc_llvm_add_block(function);
  mlirc_block *run = mlirc_llvm_add_block(function);
  mlirc_block *test = mlirc_llvm_add_block(function);
  mlirc_block *row = mlirc_llvm_add_block(function);
  mlirc_block *done = mlirc_llvm_add_block(function);
  mlirc_value *counter = mlirc_block_add_argument(test, self->index, NULL);
  mlirc_llvm_build_cond_br(builder, equals(self, in[RANK], 0), MLIRC_LLVM_TO(element),
                           MLIRC_LLVM_TO(rows));

  mlirc_builder_at_end(builder, element);
  build_move(self, in[TARGET], in[SOURCE], in[ELEMENT_SIZE]);
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO(done));

  mlirc_builder_at_end(builder, rows);
  mlirc_value *count = take_first(self, &in[SIZES]);
  mlirc_value *source_stride = take_first(self, &in[SOURCE_STRIDES]);
  mlirc_value *target_stride = take_first(self, &in[TARGET_STRIDES]);
  mlirc_value *is_run = equals(self, in[RANK], 1);
  is_run = mlirc_llvm_build_binary(builder, MLIRC_LLVM_AND, is_run, equals(self, source_stride, 1));
  is_run = mlirc_llvm_build_binary(builder, MLIRC_LLVM_AND, is_run, equals(self, target_stride, 1));
  in[RANK] = plus(self, in[RANK], -1);
  mlirc_llvm_build_cond_br(builder, is_run, MLIRC_LLVM_TO(run),
                           MLIRC_LLVM_TO_WITH(test, mc_extent_value(self, (extent){0})));

  mlirc_builder_at_end(builder, run);
  build_move(self, in[TARGET], in[SOURCE], times(self, count, in[ELEMENT_SIZE]));
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO(done));

  mlirc_builder_at_end(builder, test);
  mlirc_llvm_build_cond_br(builder,
                           mlirc_llvm_build_icmp(builder, MLIRC_LLVM_ICMP_EQ, counter, count),
                           MLIRC_LLVM_TO(done), MLIRC_LLVM_TO(row));

  mlirc_builder_at_end(builder, row);
  mlirc_value *bytes = times(self, counter, in[ELEMENT_SIZE]);
  in[SOURCE] = row_of(self, in[SOURCE], bytes, source_stride);
  in[TARGET] = row_of(self, in[TARGET], bytes, target_stride);
  mlirc_llvm_build_call(
      builder, &(mlirc_llvm_call){.function = function, .arguments = {in, PARAMETER_COUNT}});
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO_WITH(test, plus(self, counter, 1)));

  mlirc_builder_at_end(builder, done);
  return mlirc_llvm_build_return_void(builder);
}

static unsigned space_of(mlirc_value *pointer) {
  return mlirc_llvm_pointer_address_space(mlirc_value_type(pointer));
}

static bool copy_by_rows(lowering *self, descriptor source, descriptor target, mlirc_value *from,
                         mlirc_value *to) {
  mlirc_type *element = mc_memref_element_type(self, source.type);
  mlirc_value *in[PARAMETER_COUNT] = {[SOURCE] = from, [TARGET] = to};
  in[ELEMENT_SIZE] =
      mc_memref_bytes_of(self, element, mc_extent_value(self, (extent){1}), self->index);
  in[RANK] = mc_extent_value(self, mc_descriptor_rank(self, source));
  in[SIZES] = mc_descriptor_sizes_address(self, source);
  in[SOURCE_STRIDES] = advance(self, self->index, in[SIZES], in[RANK]);
  in[TARGET_STRIDES] =
      advance(self, self->index, mc_descriptor_sizes_address(self, target), in[RANK]);
  // With a helper for each width of number, LLVM sees that the element's size is a constant.
  char name[HELPER_NAME_SIZE];
  (void)snprintf(name, sizeof name, "__mlirc_copy_%u_p%u_p%u", mlirc_type_width(element),
                 space_of(from), space_of(to));
  return mc_memref_call_helper(self,
                               (helper){name, mlirc_llvm_void_type(self->ctx), build_copy_loop},
                               (mlirc_llvm_values){in, PARAMETER_COUNT});
}

// --- The op ---

bool mc_memref_is_contiguous(mlirc_type *memref) {
  mlirc_attr *layout = mlirc_memref_type_strides(memref);
  if (!layout || !mlirc_memref_type_layout(memref))
    return layout;
  int64_t expected = 1;
  for (size_t i = mlirc_type_rank(memref); i--;) {
    int64_t size = mlirc_type_dimension(memref, i);
    if (size != 1 &&
        (expected == MLIRC_DYNAMIC_SIZE || expected != mlirc_strided_layout_stride(layout, i)))
      return false;
    expected = mlirc_size_product(expected, size);
  }
  return true;
}

mlirc_rewrite_result mc_memref_lower_copy(lowering *self) {
  descriptor source = mc_descriptor_operand(self, 0);
  descriptor target = mc_descriptor_operand(self, 1);
  mlirc_value *from = mc_descriptor_element(self, source, mc_descriptor_offset(self, source));
  mlirc_value *to = mc_descriptor_element(self, target, mc_descriptor_offset(self, target));
  if (!from || !to)
    return MLIRC_REWRITE_FAILED;
  if (!mc_memref_is_contiguous(source.type) || !mc_memref_is_contiguous(target.type))
    return erase_if(self, copy_by_rows(self, source, target, from, to));
  extent count = {1};
  for (size_t i = 0; i < mlirc_type_rank(source.type); i++)
    count = mc_extent_product(self, count, mc_descriptor_size(self, source, i));
  mlirc_value *bytes = mc_memref_bytes_of(self, mc_memref_element_type(self, source.type),
                                          mc_extent_value(self, count), self->index);
  return erase_if(self, bytes && build_move(self, to, from, bytes));
}
