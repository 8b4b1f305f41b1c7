// Lowers the ops that allocate and free.
//
// A size is worked out with saturating arithmetic. One that overflows thus asks for more memory
// than there is, and never for too little.
#include "lowering.h"

// What every C library's `malloc` gives, and what `aligned_alloc` is asked for at the least.
enum { MALLOC_ALIGNMENT = 8, LEAST_ASKED_ALIGNMENT = 16 };

// --- Shapes ---

static extent take(lowering *self, int64_t stated, size_t *next_operand) {
  return stated == MLIRC_DYNAMIC_SIZE ? extent_of(converted_operand(self, (*next_operand)++))
                                      : (extent){stated};
}

static bool is_allocatable(mlirc_type *type) {
  mlirc_attr *written = mlirc_memref_type_layout(type);
  mlirc_attr *layout = mlirc_memref_type_strides(type);
  for (size_t i = 0; written && i <= mlirc_type_rank(type); i++) {
    int64_t entry =
        i ? mlirc_strided_layout_stride(layout, i - 1) : mlirc_strided_layout_offset(layout);
    if (entry < 0 && (entry != MLIRC_DYNAMIC_SIZE || written != layout))
      return false;
  }
  return true;
}

bool mc_memref_read_shape(lowering *self, descriptor_parts *parts) {
  mlirc_type *type = mlirc_op_result_type(self->op, 0);
  if (!is_allocatable(type))
    return mlirc_op_error(self->op,
                          "can't be lowered with negative strides or with a map that has "
                          "symbols; allocate a plain buffer, and use 'memref.reinterpret_cast'");
  size_t rank = mlirc_type_rank(type);
  size_t next = 0;
  for (size_t i = 0; i < rank; i++)
    vec_push(self->ctx, &parts->sizes, take(self, mlirc_type_dimension(type, i), &next));
  vec_resize(self->ctx, &parts->strides, rank);
  if (!mlirc_memref_type_layout(type)) {
    for (size_t i = rank; i--;)
      parts->strides.items[i] = i + 1 == rank ? (extent){1}
                                              : mc_extent_product(self, parts->strides.items[i + 1],
                                                                  parts->sizes.items[i + 1]);
    return true;
  }
  mlirc_attr *layout = mlirc_memref_type_strides(type);
  parts->offset = take(self, mlirc_strided_layout_offset(layout), &next);
  for (size_t i = 0; i < rank; i++)
    parts->strides.items[i] = take(self, mlirc_strided_layout_stride(layout, i), &next);
  return true;
}

// --- Sizes ---

static mlirc_value *intrinsic(lowering *self, mlirc_llvm_kind kind, mlirc_type *type,
                              mlirc_value *left, mlirc_value *right) {
  if (!left || !right)
    return NULL;
  return mlirc_llvm_result(
      mlirc_llvm_build_intrinsic(self->builder, kind, type, MLIRC_LLVM_ARGS(left, right)));
}

static mlirc_value *like(lowering *self, mlirc_value *other, int64_t constant) {
  return other ? mlirc_llvm_build_integer(self->builder, mlirc_value_type(other), constant) : NULL;
}

static mlirc_value *saturated_product(lowering *self, mlirc_value *left, mlirc_value *right) {
  mlirc_type *fields[] = {mlirc_value_type(left), mlirc_integer_type(self->ctx, 1)};
  mlirc_value *checked =
      intrinsic(self, MLIRC_LLVM_INTR_UMUL_WITH_OVERFLOW,
                left ? mlirc_llvm_struct_type(self->ctx, fields, 2, false) : NULL, left, right);
  if (!checked)
    return NULL;
  mlirc_value *product = mlirc_llvm_build_extractvalue(self->builder, checked, 0);
  mlirc_value *overflows = mlirc_llvm_build_extractvalue(self->builder, checked, 1);
  return mlirc_llvm_build_select(self->builder, overflows, like(self, left, -1), product);
}

static extent saturated(lowering *self, mlirc_llvm_kind kind, extent left, extent right) {
  bool is_product = kind == MLIRC_LLVM_MUL;
  extent folded = {
      (is_product ? mlirc_size_product : mlirc_size_sum)(left.constant, right.constant)};
  int64_t identity = is_product;
  if (!is_dynamic(folded))
    return folded;
  if (left.constant == identity || right.constant == identity)
    return left.constant == identity ? right : left;
  mlirc_value *first = mc_extent_value(self, left);
  mlirc_value *second = first ? mc_extent_value(self, right) : NULL;
  return extent_of(is_product ? saturated_product(self, first, second)
                              : intrinsic(self, MLIRC_LLVM_INTR_UADD_SAT, NULL, first, second));
}

static extent last_index(lowering *self, extent size) {
  if (!is_dynamic(size))
    return (extent){size.constant ? size.constant - 1 : 0};
  return extent_of(
      intrinsic(self, MLIRC_LLVM_INTR_USUB_SAT, NULL, size.value, like(self, size.value, 1)));
}

// How many elements the buffer needs room for.
static extent element_count(lowering *self, const descriptor_parts *parts) {
  extent count = {1};
  if (!mlirc_memref_type_layout(mlirc_op_result_type(self->op, 0))) {
    VEC_EACH(extent, size, &parts->sizes)
      count = saturated(self, MLIRC_LLVM_MUL, count, *size);
    return count;
  }
  for (size_t i = 0; i < parts->sizes.count; i++) {
    extent reach = saturated(self, MLIRC_LLVM_MUL, last_index(self, parts->sizes.items[i]),
                             parts->strides.items[i]);
    count = saturated(self, MLIRC_LLVM_ADD, count, reach);
  }
  return saturated(self, MLIRC_LLVM_ADD, count, parts->offset);
}

// As much as any target asks of an element, which is no more than its size rounded up to a power
// of two. What isn't made of numbers is made of pointers and indices.
static uint64_t natural_alignment(mlirc_type *type) {
  uint64_t bits = mlirc_type_width(type);
  if (mlirc_type_kind_of(type) == MLIRC_TYPE_COMPLEX)
    return natural_alignment(mlirc_type_element(type));
  if (mlirc_type_kind_of(type) == MLIRC_TYPE_VECTOR) {
    unsigned lane = mlirc_type_width(mlirc_type_element(type));
    bits = (uint64_t)mlirc_type_element_count(type) * (lane ? lane : 64);
  }
  uint64_t alignment = bits ? 1 : MALLOC_ALIGNMENT;
  while (alignment * 8 < bits && alignment <= INT32_MAX / 2)
    alignment *= 2;
  return alignment;
}

static uint64_t at_least(uint64_t number, uint64_t least) {
  return number < least ? least : number;
}

uint64_t mc_memref_needed_alignment(const mlirc_op *op, mlirc_type *memref) {
  return at_least(mlirc_memref_alignment(op), natural_alignment(mlirc_type_element(memref)));
}

static uint64_t needed_alignment(lowering *self) {
  return mc_memref_needed_alignment(self->op, mlirc_op_result_type(self->op, 0));
}

// --- The heap ---

static mlirc_value *in_space_of(lowering *self, mlirc_value *pointer, mlirc_type *type) {
  if (!pointer || mlirc_value_type(pointer) == type)
    return pointer;
  return mlirc_llvm_build_cast(self->builder, MLIRC_LLVM_ADDRSPACECAST, pointer, type);
}

static mlirc_value *call_allocator(lowering *self, const char *name, mlirc_llvm_values arguments) {
  mlirc_op *call = mlirc_to_llvm_call_runtime(self->rewriter, self->op, name,
                                              mlirc_llvm_pointer_type(self->ctx, 0),
                                              arguments.items, arguments.count);
  return in_space_of(self, mlirc_llvm_result(call),
                     mlirc_to_llvm_data_pointer_type(mlirc_op_result_type(self->op, 0)));
}

// An index as C's `size_t`, which the options may have made wider or narrower.
static mlirc_value *as_size(lowering *self, mlirc_value *index) {
  unsigned width = mlirc_to_llvm_options_of(self->rewriter)->size_bits;
  mlirc_type *size = mlirc_integer_type(self->ctx, width);
  if (!index || size == self->index)
    return index;
  if (width > mlirc_type_width(self->index)) // a negative index stays out of reach
    return mlirc_llvm_build_cast(self->builder, MLIRC_LLVM_SEXT, index, size);
  mlirc_value *largest = like(self, index, (int64_t)(UINT64_MAX >> (64 - width)));
  return mlirc_llvm_build_cast(self->builder, MLIRC_LLVM_TRUNC,
                               intrinsic(self, MLIRC_LLVM_INTR_UMIN, NULL, index, largest), size);
}

static mlirc_value *byte_count(lowering *self, const descriptor_parts *parts) {
  mlirc_value *count = as_size(self, mc_extent_value(self, element_count(self, parts)));
  mlirc_type *element = mc_memref_element_type(self, mlirc_op_result_type(self->op, 0));
  return saturated_product(
      self, count,
      mc_memref_bytes_of(self, element, like(self, count, 1), mlirc_value_type(count)));
}

static mlirc_value *with_slack(lowering *self, mlirc_value *bytes, uint64_t alignment) {
  return intrinsic(self, MLIRC_LLVM_INTR_UADD_SAT, NULL, bytes,
                   like(self, bytes, (int64_t)alignment - 1));
}

// `aligned_alloc` takes only a multiple of the alignment.
static void allocate_aligned(lowering *self, mlirc_value *bytes, descriptor_parts *parts) {
  uint64_t alignment = at_least(needed_alignment(self), LEAST_ASKED_ALIGNMENT);
  bytes = with_slack(self, bytes, alignment);
  bytes = mlirc_llvm_build_binary(self->builder, MLIRC_LLVM_AND, bytes,
                                  like(self, bytes, -(int64_t)alignment));
  parts->allocated = parts->aligned = call_allocator(
      self, self->allocator->is_generic ? "_mlir_memref_to_llvm_aligned_alloc" : "aligned_alloc",
      MLIRC_LLVM_ARGS(like(self, bytes, (int64_t)alignment), bytes));
}

static void allocate_plain(lowering *self, mlirc_value *bytes, descriptor_parts *parts) {
  mlirc_builder *builder = self->builder;
  uint64_t alignment = needed_alignment(self);
  bool is_over_aligned = alignment > MALLOC_ALIGNMENT;
  parts->allocated = parts->aligned =
      call_allocator(self, self->allocator->is_generic ? "_mlir_memref_to_llvm_alloc" : "malloc",
                     MLIRC_LLVM_ARGS(is_over_aligned ? with_slack(self, bytes, alignment) : bytes));
  if (!is_over_aligned || !parts->allocated)
    return;
  mlirc_value *address = mlirc_llvm_build_cast(builder, MLIRC_LLVM_PTRTOINT, parts->allocated,
                                               mlirc_value_type(bytes));
  mlirc_value *gap =
      mlirc_llvm_build_binary(builder, MLIRC_LLVM_SUB, like(self, bytes, 0), address);
  gap = mlirc_llvm_build_binary(builder, MLIRC_LLVM_AND, gap,
                                like(self, bytes, (int64_t)alignment - 1));
  parts->aligned = mlirc_llvm_build_gep(builder, mlirc_integer_type(self->ctx, 8), parts->allocated,
                                        MLIRC_LLVM_ARGS(gap));
}

mlirc_rewrite_result mc_memref_lower_alloc(lowering *self) {
  descriptor_parts parts = {0};
  mlirc_value *bytes = mc_memref_read_shape(self, &parts) ? byte_count(self, &parts) : NULL;
  if (!bytes || !mc_memref_fits_index(self, (int64_t)needed_alignment(self)))
    return MLIRC_REWRITE_FAILED;
  (self->allocator->is_aligned ? allocate_aligned : allocate_plain)(self, bytes, &parts);
  return replace_by(self, mc_descriptor_build(self, mlirc_op_result_type(self->op, 0), &parts));
}

mlirc_rewrite_result mc_memref_lower_dealloc(lowering *self) {
  mlirc_value *allocated =
      mc_descriptor_field(self, mc_descriptor_operand(self, 0), MLIRC_DESCRIPTOR_ALLOCATED);
  allocated = in_space_of(self, allocated, mlirc_llvm_pointer_type(self->ctx, 0));
  const char *name = self->allocator->is_generic ? "_mlir_memref_to_llvm_free" : "free";
  return erase_if(self,
                  mlirc_to_llvm_call_runtime(self->rewriter, self->op, name, NULL, &allocated, 1));
}

// --- The stack ---

mlirc_rewrite_result mc_memref_lower_alloca(lowering *self) {
  descriptor_parts parts = {0};
  mlirc_value *count = mc_memref_read_shape(self, &parts)
                           ? mc_extent_value(self, element_count(self, &parts))
                           : NULL;
  if (!count)
    return MLIRC_REWRITE_FAILED;
  mlirc_type *type = mlirc_op_result_type(self->op, 0);
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.alloca");
  mlirc_draft_add_operand(draft, "arraySize", count);
  mlirc_draft_set_property(draft, "elem_type", mlirc_type_attr(mc_memref_element_type(self, type)));
  if (mlirc_memref_alignment(self->op))
    mlirc_draft_set_number(draft, "alignment", needed_alignment(self));
  mlirc_draft_add_result(draft, mlirc_to_llvm_data_pointer_type(type));
  parts.allocated = parts.aligned = mlirc_llvm_result(mlirc_draft_finish(draft));
  return replace_by(self, mc_descriptor_build(self, type, &parts));
}
