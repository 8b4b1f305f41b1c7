// Memref types and their layouts.
#include "builtin/nodes.h"

// --- Sizes ---

int64_t mlirc_size_sum(int64_t left, int64_t right) {
  if (left == MLIRC_DYNAMIC_SIZE || right == MLIRC_DYNAMIC_SIZE ||
      (right < 0 ? left < -INT64_MAX - right : left > INT64_MAX - right))
    return MLIRC_DYNAMIC_SIZE;
  return left + right;
}

static int64_t absolute(int64_t size) { return size < 0 ? -size : size; }

int64_t mlirc_size_product(int64_t left, int64_t right) {
  if (!left || !right)
    return 0;
  if (left == MLIRC_DYNAMIC_SIZE || right == MLIRC_DYNAMIC_SIZE ||
      absolute(left) > INT64_MAX / absolute(right))
    return MLIRC_DYNAMIC_SIZE;
  return left * right;
}

// --- Strided layouts ---

enum { LAYOUT_OFFSET, LAYOUT_FIRST_STRIDE };

// The layout whose parameters fill `room`, which is released.
static mlirc_attr *finish_layout(mlirc_context *ctx, scratch *room) {
  mlirc_attr *layout = mc_builtin_attr(ctx, MLIRC_ATTR_STRIDED_LAYOUT, room->memory,
                                       room->size / sizeof(mlirc_param), NULL, 0);
  scratch_release(ctx, room);
  return layout;
}

mlirc_attr *mlirc_strided_layout_attr(mlirc_context *ctx, int64_t offset, const int64_t *strides,
                                      size_t rank) {
  scratch room;
  mlirc_param *params = scratch_take(ctx, &room, LAYOUT_FIRST_STRIDE + rank);
  if (!params)
    return NULL;
  params[LAYOUT_OFFSET].number = (uint64_t)offset;
  for (size_t i = 0; i < rank; i++)
    params[LAYOUT_FIRST_STRIDE + i].number = (uint64_t)strides[i];
  return finish_layout(ctx, &room);
}

int64_t mlirc_strided_layout_offset(const mlirc_attr *layout) {
  return (int64_t)attr_param(layout, LAYOUT_OFFSET).number;
}

size_t mlirc_strided_layout_rank(const mlirc_attr *layout) {
  return layout ? attr_node(layout)->count - LAYOUT_FIRST_STRIDE : 0;
}

int64_t mlirc_strided_layout_stride(const mlirc_attr *layout, size_t index) {
  return (int64_t)attr_param(layout, LAYOUT_FIRST_STRIDE + index).number;
}

// --- Types ---

mlirc_attr *mc_stored_layout(mlirc_attr *layout, size_t rank) {
  if (!layout || kind_of_attr(layout) != MLIRC_ATTR_AFFINE_MAP ||
      attr_node(layout)->flags & NODE_FAULTY || mlirc_affine_dimension_count(layout) != rank ||
      mlirc_affine_expr_count(layout) != rank)
    return layout;
  for (size_t i = 0; i < rank; i++) {
    mlirc_attr *result = mlirc_affine_expr(layout, i);
    if (expr_kind(result) != MLIRC_AFFINE_DIMENSION || expr_value(result) != (int64_t)i)
      return layout;
  }
  return NULL;
}

mlirc_attr *mc_stored_memory_space(mlirc_attr *space) {
  if (!space || kind_of_attr(space) != MLIRC_ATTR_INTEGER)
    return space;
  for (size_t i = 0; i < words_for_width(mlirc_type_width(mlirc_attr_type(space))); i++)
    if (mlirc_number_attr_words(space)[i])
      return space;
  return NULL;
}

mlirc_type *mlirc_memref_type(mlirc_type *element, const int64_t *shape, size_t rank,
                              mlirc_attr *layout, mlirc_attr *space) {
  enum { FIRST_SIZE = MEMREF_LAYOUT + 1 };
  mlirc_context *ctx = mlirc_type_context(element);
  scratch room;
  mlirc_param *params = element ? scratch_take(ctx, &room, FIRST_SIZE + rank) : NULL;
  if (!params)
    return NULL;
  params[0].type = element;
  params[MEMREF_SPACE].attr = mc_stored_memory_space(space);
  params[MEMREF_LAYOUT].attr = mc_stored_layout(layout, rank);
  for (size_t i = 0; i < rank; i++)
    params[FIRST_SIZE + i].number = (uint64_t)shape[i];
  mlirc_type *type = mc_builtin_type(ctx, MLIRC_TYPE_MEMREF, params, FIRST_SIZE + rank);
  scratch_release(ctx, &room);
  return type;
}

mlirc_type *mlirc_unranked_memref_type(mlirc_type *element, mlirc_attr *space) {
  mlirc_param params[] = {param_of_type(element), param_of_attr(mc_stored_memory_space(space))};
  return mc_builtin_type(mlirc_type_context(element), MLIRC_TYPE_UNRANKED_MEMREF, params, 2);
}

bool mlirc_type_is_memref(const mlirc_type *type) {
  return type && (kind_of_type(type) == MLIRC_TYPE_MEMREF ||
                  kind_of_type(type) == MLIRC_TYPE_UNRANKED_MEMREF);
}

mlirc_attr *mlirc_memref_type_layout(const mlirc_type *type) {
  return type_is_ranked(type) ? type_param(type, MEMREF_LAYOUT).attr : NULL;
}

mlirc_attr *mlirc_memref_type_space(const mlirc_type *type) {
  return type_param(type, MEMREF_SPACE).attr;
}

// --- The strides of any layout ---

static int64_t symbolic_value(const mlirc_attr *expr) {
  return expr_kind(expr) == MLIRC_AFFINE_CONSTANT ? expr_value(expr) : MLIRC_DYNAMIC_SIZE;
}

static void add_to(mlirc_param *sum, int64_t term) {
  sum->number = (uint64_t)mlirc_size_sum((int64_t)sum->number, term);
}

// Adds `expr * factor` to the parameters of a layout. Fails if it isn't linear in the dimensions.
static bool add_terms(mlirc_param *layout, const mlirc_attr *expr, int64_t factor) {
  if (expr_is_symbolic(expr)) {
    add_to(&layout[LAYOUT_OFFSET], mlirc_size_product(symbolic_value(expr), factor));
    return true;
  }
  mlirc_attr *left = expr_left(expr);
  mlirc_attr *right = expr_right(expr);
  switch (expr_kind(expr)) {
  case MLIRC_AFFINE_DIMENSION:
    add_to(&layout[LAYOUT_FIRST_STRIDE + expr_value(expr)], factor);
    return true;
  case MLIRC_AFFINE_ADD:
    return add_terms(layout, left, factor) && add_terms(layout, right, factor);
  case MLIRC_AFFINE_MUL: // simplifying has put the symbolic operand on the right
    return add_terms(layout, left, mlirc_size_product(symbolic_value(right), factor));
  default:
    return false;
  }
}

// As in MLIR, a stride over an empty dimension counts as dynamic.
static void set_row_major(mlirc_param *layout, const mlirc_type *type) {
  int64_t stride = 1;
  for (size_t i = mlirc_type_rank(type); i--;) {
    layout[LAYOUT_FIRST_STRIDE + i].number = (uint64_t)stride;
    int64_t size = mlirc_type_dimension(type, i);
    stride = size ? mlirc_size_product(stride, size) : MLIRC_DYNAMIC_SIZE;
  }
}

mlirc_attr *mlirc_memref_type_strides(const mlirc_type *type) {
  if (!type || kind_of_type(type) != MLIRC_TYPE_MEMREF || type_node(type)->flags & NODE_FAULTY)
    return NULL;
  mlirc_attr *layout = mlirc_memref_type_layout(type);
  if (layout && kind_of_attr(layout) == MLIRC_ATTR_STRIDED_LAYOUT)
    return layout;
  if (layout && mlirc_affine_expr_count(layout) != 1)
    return NULL;
  mlirc_context *ctx = context_of_type(type);
  scratch room;
  mlirc_param *params = scratch_take(ctx, &room, LAYOUT_FIRST_STRIDE + mlirc_type_rank(type));
  if (!params)
    return NULL;
  if (!layout)
    set_row_major(params, type);
  if (!layout || add_terms(params, mlirc_affine_expr(layout, 0), 1))
    return finish_layout(ctx, &room);
  scratch_release(ctx, &room);
  return NULL;
}
