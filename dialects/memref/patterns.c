// The canonical patterns of `memref`. Subviews and reinterpreting casts have none.
#include "ops.h"

#include <mlirc/arith.h>

// The op that gives a value, if it is of this kind.
static mlirc_op *made_by(const mlirc_value *value, mlirc_memref_kind kind) {
  mlirc_op *op = mlirc_value_op(value);
  return mlirc_memref_kind_of(op) == kind ? op : NULL;
}

// -1 unless the value is a constant that an index of any width can hold, and is not negative.
static int64_t known_index(mlirc_value *value) {
  mlirc_attr *constant = mlirc_value_constant(value);
  if (!constant || mlirc_attr_kind_of(constant) != MLIRC_ATTR_INTEGER)
    return -1;
  int64_t number = mlirc_integer_attr_signed(constant);
  return number >= 0 && number <= INT32_MAX ? number : -1;
}

static mlirc_rewrite_result replace_with_index(mlirc_rewriter *rewriter, mlirc_op *op,
                                               int64_t number) {
  mlirc_value *value = mlirc_arith_build_integer(mlirc_rewriter_builder(rewriter),
                                                 mlirc_op_result_type(op, 0), number);
  return mlirc_rewriter_replace(rewriter, op, &value, 1);
}

// --- Queries ---

static mlirc_rewrite_result know_rank(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_type *type = mlirc_op_operand_type(op, 0);
  return memref_is_ranked(type) ? replace_with_index(rewriter, op, (int64_t)mlirc_type_rank(type))
                                : MLIRC_NO_MATCH;
}

static mlirc_rewrite_result know_size(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_value *memref = mlirc_op_operand(op, 0);
  mlirc_type *type = mlirc_value_type(memref);
  size_t dimension = (size_t)known_index(mlirc_op_operand(op, 1));
  if (!memref_is_ranked(type) || dimension >= mlirc_type_rank(type))
    return MLIRC_NO_MATCH;
  if (mlirc_type_dimension(type, dimension) != MLIRC_DYNAMIC_SIZE)
    return replace_with_index(rewriter, op, mlirc_type_dimension(type, dimension));
  if (!made_by(memref, MLIRC_MEMREF_ALLOC) && !made_by(memref, MLIRC_MEMREF_ALLOCA))
    return MLIRC_NO_MATCH;
  size_t operand = 0;
  for (size_t i = 0; i < dimension; i++)
    operand += mlirc_type_dimension(type, i) == MLIRC_DYNAMIC_SIZE;
  mlirc_value *size = mlirc_op_operand(mlirc_value_op(memref), operand);
  return mlirc_rewriter_replace(rewriter, op, &size, 1);
}

// --- Casts ---

static mlirc_rewrite_result drop_idle_cast(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_value *source = mlirc_op_operand(op, 0);
  mlirc_op *earlier = made_by(source, MLIRC_MEMREF_CAST);
  if (earlier && mlirc_value_type(source) != mlirc_op_result_type(op, 0))
    source = mlirc_op_operand(earlier, 0);
  return mlirc_value_type(source) == mlirc_op_result_type(op, 0)
             ? mlirc_rewriter_replace(rewriter, op, &source, 1)
             : MLIRC_NO_MATCH;
}

// Whether a cast states nothing that the type of its source doesn't.
static bool only_forgets(const mlirc_op *cast) {
  mlirc_type *from = mlirc_op_operand_type(cast, 0);
  mlirc_type *to = mlirc_op_result_type(cast, 0);
  if (!memref_is_ranked(from) || !memref_is_ranked(to))
    return memref_is_ranked(from);
  for (size_t i = 0; i < mlirc_type_rank(from); i++)
    if (mlirc_type_dimension(from, i) == MLIRC_DYNAMIC_SIZE &&
        mlirc_type_dimension(to, i) != MLIRC_DYNAMIC_SIZE)
      return false;
  return !mlirc_memref_type_layout(from) ||
         mlirc_memref_type_layout(from) == mlirc_memref_type_layout(to);
}

// Whether the op would still be valid with a memref of this type as an operand. A program may have
// a wrong cast where it never runs.
static bool may_take(const mlirc_op *op, size_t operand, mlirc_type *type) {
  if (mlirc_memref_kind_of(op) == MLIRC_MEMREF_DIM)
    return mlirc_type_rank(type);
  if (mlirc_memref_kind_of(op) != MLIRC_MEMREF_COPY)
    return true;
  mlirc_type *other = mlirc_op_operand_type(op, !operand);
  bool agrees = memref_is_ranked(other) && mlirc_type_rank(other) == mlirc_type_rank(type);
  for (size_t i = 0; agrees && i < mlirc_type_rank(type); i++)
    agrees = sizes_may_agree(mlirc_type_dimension(type, i), mlirc_type_dimension(other, i));
  return agrees;
}

static mlirc_rewrite_result look_through_cast(mlirc_rewriter *rewriter, mlirc_op *op) {
  (void)rewriter;
  // What a store writes must keep its type.
  size_t first = mlirc_memref_kind_of(op) == MLIRC_MEMREF_STORE;
  for (size_t i = first; i < mlirc_op_operand_count(op); i++) {
    mlirc_op *cast = made_by(mlirc_op_operand(op, i), MLIRC_MEMREF_CAST);
    if (cast && only_forgets(cast) && may_take(op, i, mlirc_op_operand_type(cast, 0))) {
      mlirc_op_set_operand(op, i, mlirc_op_operand(cast, 0));
      return MLIRC_REWRITTEN;
    }
  }
  return MLIRC_NO_MATCH;
}

// --- Buffers ---

static mlirc_rewrite_result drop_self_copy(mlirc_rewriter *rewriter, mlirc_op *op) {
  return mlirc_op_operand(op, 0) == mlirc_op_operand(op, 1) ? mlirc_rewriter_erase(rewriter, op)
                                                            : MLIRC_NO_MATCH;
}

static mlirc_rewrite_result drop_unread_buffer(mlirc_rewriter *rewriter, mlirc_op *op) {
  MLIRC_EACH_USE(use, mlirc_op_result(op, 0)) {
    mlirc_memref_kind kind = mlirc_memref_kind_of(mlirc_use_op(use));
    bool is_target = kind == MLIRC_MEMREF_STORE || kind == MLIRC_MEMREF_COPY;
    if (kind != MLIRC_MEMREF_DEALLOC && !(is_target && mlirc_use_index(use) == 1))
      return MLIRC_NO_MATCH;
  }
  MLIRC_EACH_USE(use, mlirc_op_result(op, 0))
    mlirc_rewriter_erase(rewriter, mlirc_use_op(use));
  return mlirc_rewriter_erase(rewriter, op);
}

// The type of an allocation with its constant sizes written in. NULL if one is unknown, or if there
// are so many elements that the allocation may be one that fails when it runs.
static mlirc_type *static_type_of(const mlirc_op *op) {
  enum { MAX_ELEMENTS = 1 << 20 };
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_type *type = mlirc_op_result_type(op, 0);
  VEC(int64_t) shape = {0};
  int64_t elements = 1;
  for (size_t i = 0, next = 0; i < mlirc_type_rank(type); i++) {
    int64_t size = mlirc_type_dimension(type, i);
    if (size == MLIRC_DYNAMIC_SIZE)
      size = known_index(mlirc_op_operand(op, next++));
    if (size <= 0 || size > MAX_ELEMENTS / elements)
      break;
    elements *= size;
    vec_push(ctx, &shape, size);
  }
  mlirc_type *known = NULL;
  if (shape.count == mlirc_type_rank(type))
    known = mlirc_memref_type(mlirc_type_element(type), shape.items, shape.count, NULL,
                              mlirc_memref_type_space(type));
  vec_free(ctx, &shape);
  return known;
}

static mlirc_rewrite_result state_constant_sizes(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_type *type = mlirc_op_result_type(op, 0);
  bool is_dynamic = mlirc_op_operand_count(op) && !mlirc_memref_type_layout(type);
  mlirc_type *known = is_dynamic ? static_type_of(op) : NULL;
  if (!known)
    return MLIRC_NO_MATCH;
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_draft *draft = mlirc_build_like(builder, op);
  mlirc_draft_clear_operands(draft, "dynamicSizes");
  mlirc_draft_clear_results(draft);
  mlirc_draft_add_result(draft, known);
  mlirc_value *cast =
      mlirc_memref_build_cast(builder, mlirc_op_result(mlirc_draft_finish(draft), 0), type);
  return mlirc_rewriter_replace(rewriter, op, &cast, 1);
}

// clang-format off
#define RULE(op, function) {"memref." op, function, .may_be_abandoned = true}

const mlirc_canonical_methods mc_memref_canonical = {.patterns = MLIRC_PATTERNS(
    RULE("load", look_through_cast),
    RULE("store", look_through_cast),
    RULE("atomic_rmw", look_through_cast),
    RULE("copy", drop_self_copy),
    RULE("copy", look_through_cast),
    RULE("dim", know_size),
    RULE("dim", look_through_cast),
    RULE("rank", know_rank),
    RULE("rank", look_through_cast),
    RULE("extract_aligned_pointer_as_index", look_through_cast),
    RULE("cast", drop_idle_cast),
    RULE("alloc", drop_unread_buffer),
    RULE("alloc", state_constant_sizes),
    RULE("alloca", drop_unread_buffer),
    RULE("alloca", state_constant_sizes),
    RULE("dealloc", look_through_cast))};
// clang-format on
