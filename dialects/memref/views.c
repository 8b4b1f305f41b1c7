// The ops that give another view of a memref's buffer.
//
// A subview and a reinterpret_cast have three lists: offsets, sizes and strides. Each is an array
// of constants, in which MLIRC_DYNAMIC_SIZE stands for the next operand of the list's group.
#include "ops.h"

#include <inttypes.h>

// --- Lists of extents ---

const extent_list mc_memref_lists[3] = {
    [MLIRC_MEMREF_OFFSETS] = {"offsets", "static_offsets"},
    [MLIRC_MEMREF_SIZES] = {"sizes", "static_sizes"},
    [MLIRC_MEMREF_STRIDES] = {"strides", "static_strides"},
};

// The properties are in the order of the lists, and so are the groups after the source.
static mlirc_attr *constants_of(const mlirc_op *view, mlirc_memref_list list) {
  return mlirc_op_property_at(view, list);
}

static mlirc_range values_of(const mlirc_op *view, mlirc_memref_list list) {
  return mlirc_op_operand_group_at(view, 1 + list);
}

static int64_t constant_at(const mlirc_op *view, mlirc_memref_list list, size_t index) {
  return mlirc_dense_array_integer(constants_of(view, list), index);
}

size_t mlirc_memref_extent_count(const mlirc_op *view, mlirc_memref_list list) {
  return view ? mlirc_dense_array_count(constants_of(view, list)) : 0;
}

void mlirc_memref_read_extents(const mlirc_op *view, mlirc_memref_list list,
                               mlirc_memref_extent *extents) {
  size_t next = values_of(view, list).first;
  for (size_t i = 0; i < mlirc_memref_extent_count(view, list); i++) {
    int64_t constant = constant_at(view, list, i);
    extents[i] = (mlirc_memref_extent){
        constant, constant == MLIRC_DYNAMIC_SIZE ? mlirc_op_operand(view, next++) : NULL};
  }
}

// extents ::= `[` ((value | integer) (`,` (value | integer))*)? `]`
static void parse_extents(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  const extent_list *list = mlirc_hook_data(ctx);
  VEC(int64_t) constants = {0};
  mlirc_expect(parser, "[");
  for (bool more = mlirc_parser_peek(parser) != ']'; more; more = mlirc_accept(parser, ",")) {
    bool is_dynamic = mlirc_parser_peek(parser) == '%';
    if (is_dynamic)
      mlirc_parse_operand(parser, list->group);
    vec_push(ctx, &constants, is_dynamic ? MLIRC_DYNAMIC_SIZE : mlirc_parse_signed(parser, 64));
  }
  mlirc_expect(parser, "]");
  mlirc_draft_set_property(
      draft, list->property,
      mlirc_dense_array_attr(mlirc_integer_type(ctx, 64), constants.items, constants.count));
  vec_free(ctx, &constants);
}

static void print_extents(mlirc_printer *printer, mlirc_op *op) {
  const extent_list *names = mlirc_hook_data(mlirc_op_context(op));
  mlirc_memref_list list = (mlirc_memref_list)(names - mc_memref_lists);
  size_t next = values_of(op, list).first;
  mlirc_print_text(printer, "[");
  for (size_t i = 0; i < mlirc_memref_extent_count(op, list); i++) {
    if (i)
      mlirc_print_text(printer, ", ");
    int64_t constant = constant_at(op, list, i);
    if (constant == MLIRC_DYNAMIC_SIZE)
      mlirc_print_value(printer, mlirc_op_operand(op, next++));
    else
      mlirc_print_signed(printer, constant);
  }
  mlirc_print_text(printer, "]");
}

static bool verify_list(mlirc_op *op, mlirc_memref_list list, size_t count) {
  const char *name = mc_memref_lists[list].group;
  if (mlirc_memref_extent_count(op, list) != count)
    return mlirc_op_error(op, "needs %zu in its list of %s, not %zu", count, name,
                          mlirc_memref_extent_count(op, list));
  size_t dynamic = 0;
  for (size_t i = 0; i < count; i++) {
    int64_t constant = constant_at(op, list, i);
    if (constant == MLIRC_DYNAMIC_SIZE)
      dynamic++;
    else if (constant < 0 && list != MLIRC_MEMREF_STRIDES)
      return mlirc_op_error(op, "needs %s of at least 0, not %" PRId64, name, constant);
  }
  return dynamic == values_of(op, list).count ||
         mlirc_op_error(op, "needs an operand for each dynamic entry of '%s'",
                        mc_memref_lists[list].property);
}

static bool verify_lists(mlirc_op *op, size_t offset_count, size_t rank) {
  return verify_list(op, MLIRC_MEMREF_OFFSETS, offset_count) &&
         verify_list(op, MLIRC_MEMREF_SIZES, rank) && verify_list(op, MLIRC_MEMREF_STRIDES, rank);
}

// --- Casts ---

static bool verify_same_buffer(mlirc_op *op) {
  mlirc_type *from = mlirc_op_operand_type(op, 0);
  mlirc_type *to = mlirc_op_result_type(op, 0);
  if (mlirc_memref_type_space(from) != mlirc_memref_type_space(to))
    return mlirc_op_error(op, "needs the same memory space in %s and %s", mlirc_type_text(from),
                          mlirc_type_text(to));
  return mc_memref_verify_same_element(op, from, to);
}

static bool layouts_may_agree(mlirc_type *from, mlirc_type *to) {
  if (mlirc_memref_type_layout(from) == mlirc_memref_type_layout(to))
    return true;
  mlirc_attr *old = mlirc_memref_type_strides(from);
  mlirc_attr *new = mlirc_memref_type_strides(to);
  if (!old || !new)
    return false;
  for (size_t i = 0; i < mlirc_type_rank(from); i++)
    if (!sizes_may_agree(mlirc_strided_layout_stride(old, i), mlirc_strided_layout_stride(new, i)))
      return false;
  return sizes_may_agree(mlirc_strided_layout_offset(old), mlirc_strided_layout_offset(new));
}

static bool verify_cast(mlirc_op *op) {
  mlirc_type *from = mlirc_op_operand_type(op, 0);
  mlirc_type *to = mlirc_op_result_type(op, 0);
  if (!memref_is_ranked(from) && !memref_is_ranked(to))
    return mlirc_op_error(op, "needs a known rank in its operand or its result");
  if (!verify_same_buffer(op) || !mc_memref_verify_shapes_agree(op, from, to))
    return false;
  return !memref_is_ranked(from) || !memref_is_ranked(to) || layouts_may_agree(from, to) ||
         mlirc_op_error(op, "needs layouts that can be equal, unlike those of %s and %s",
                        mlirc_type_text(from), mlirc_type_text(to));
}

// A type may leave dynamic what the op states, but may not state what the op doesn't.
static bool verify_stated(mlirc_op *op, mlirc_memref_list list, size_t index, int64_t in_type) {
  return in_type == MLIRC_DYNAMIC_SIZE || in_type == constant_at(op, list, index) ||
         mlirc_op_error(op, "needs the constant %" PRId64 " as entry %zu of its %s, to give %s",
                        in_type, index, mc_memref_lists[list].group,
                        mlirc_type_text(mlirc_op_result_type(op, 0)));
}

static bool verify_reinterpret_cast(mlirc_op *op) {
  mlirc_type *type = mlirc_op_result_type(op, 0);
  mlirc_attr *layout = mlirc_memref_type_strides(type);
  if (!verify_lists(op, 1, mlirc_type_rank(type)) || !verify_same_buffer(op))
    return false;
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    if (!verify_stated(op, MLIRC_MEMREF_SIZES, i, mlirc_type_dimension(type, i)) ||
        !verify_stated(op, MLIRC_MEMREF_STRIDES, i, mlirc_strided_layout_stride(layout, i)))
      return false;
  return verify_stated(op, MLIRC_MEMREF_OFFSETS, 0, mlirc_strided_layout_offset(layout));
}

// --- Subviews ---

mlirc_type *mc_memref_subview_type(mlirc_type *source, mlirc_attr *const lists[3]) {
  mlirc_attr *layout = mlirc_memref_type_strides(source);
  size_t rank = mlirc_dense_array_count(lists[MLIRC_MEMREF_SIZES]);
  if (!layout || rank != mlirc_type_rank(source))
    return NULL;
  mlirc_context *ctx = mlirc_type_context(source);
  size_t room = (2 * rank + 1) * sizeof(int64_t);
  int64_t *sizes = mlirc_alloc(ctx, room);
  if (!sizes)
    return NULL;
  int64_t *strides = sizes + rank;
  int64_t offset = mlirc_strided_layout_offset(layout);
  for (size_t i = 0; i < rank; i++) {
    int64_t stride = mlirc_strided_layout_stride(layout, i);
    int64_t first = mlirc_dense_array_integer(lists[MLIRC_MEMREF_OFFSETS], i);
    int64_t step = mlirc_dense_array_integer(lists[MLIRC_MEMREF_STRIDES], i);
    offset = mlirc_size_sum(offset, mlirc_size_product(first, stride));
    sizes[i] = mlirc_dense_array_integer(lists[MLIRC_MEMREF_SIZES], i);
    strides[i] = mlirc_size_product(step, stride);
  }
  mlirc_type *type = mlirc_memref_type(mlirc_type_element(source), sizes, rank,
                                       mlirc_strided_layout_attr(ctx, offset, strides, rank),
                                       mlirc_memref_type_space(source));
  mlirc_free(ctx, sizes, room);
  return type;
}

static mlirc_type *full_type(const mlirc_op *subview) {
  mlirc_attr *lists[] = {constants_of(subview, MLIRC_MEMREF_OFFSETS),
                         constants_of(subview, MLIRC_MEMREF_SIZES),
                         constants_of(subview, MLIRC_MEMREF_STRIDES)};
  return mc_memref_subview_type(mlirc_op_operand_type(subview, 0), lists);
}

// Whether `reduced` is `full` less some dimensions of size 1. Where several would do, the first are
// the dropped ones. `is_dropped` may be NULL.
static bool match_dimensions(mlirc_type *full, mlirc_type *reduced, bool *is_dropped) {
  mlirc_attr *all = mlirc_memref_type_strides(full);
  mlirc_attr *kept = mlirc_memref_type_strides(reduced);
  if (!all || !kept || mlirc_strided_layout_offset(all) != mlirc_strided_layout_offset(kept))
    return false;
  size_t left = mlirc_type_rank(reduced);
  for (size_t i = mlirc_type_rank(full); i--;) {
    int64_t size = mlirc_type_dimension(full, i);
    bool is_kept =
        left && size == mlirc_type_dimension(reduced, left - 1) &&
        mlirc_strided_layout_stride(all, i) == mlirc_strided_layout_stride(kept, left - 1);
    if (!is_kept && size != 1)
      return false;
    left -= is_kept;
    if (is_dropped)
      is_dropped[i] = !is_kept;
  }
  return !left;
}

bool mlirc_memref_read_dropped(const mlirc_op *subview, bool *is_dropped) {
  return subview &&
         match_dimensions(full_type(subview), mlirc_op_result_type(subview, 0), is_dropped);
}

static bool verify_bounds(mlirc_op *op, size_t dimension) {
  int64_t bound = mlirc_type_dimension(mlirc_op_operand_type(op, 0), dimension);
  int64_t first = constant_at(op, MLIRC_MEMREF_OFFSETS, dimension);
  int64_t steps = mlirc_size_sum(constant_at(op, MLIRC_MEMREF_SIZES, dimension), -1);
  int64_t last = mlirc_size_sum(
      first, mlirc_size_product(steps, constant_at(op, MLIRC_MEMREF_STRIDES, dimension)));
  int64_t highest = last > first ? last : first;
  return bound == MLIRC_DYNAMIC_SIZE || highest < bound ||
         mlirc_op_error(op, "reaches index %" PRId64 " of dimension %zu, whose size is %" PRId64,
                        highest, dimension, bound);
}

static bool verify_subview(mlirc_op *op) {
  size_t rank = mlirc_type_rank(mlirc_op_operand_type(op, 0));
  if (!verify_lists(op, rank, rank) || !verify_same_buffer(op))
    return false;
  mlirc_type *full = full_type(op);
  if (!match_dimensions(full, mlirc_op_result_type(op, 0), NULL))
    return mlirc_op_error(op, "gives %s, or that without some dimensions of size 1, but not %s",
                          mlirc_type_text(full), mlirc_type_text(mlirc_op_result_type(op, 0)));
  for (size_t i = 0; i < rank; i++)
    if (!verify_bounds(op, i))
      return false;
  return true;
}

// --- Descriptors ---

static const mlirc_attr_constraint assumed_alignment = {
    "an i32 that is a power of two", .integer_width = 32, .accepts = mc_memref_is_alignment};

static const mlirc_property_def list_properties[] = {
    {"static_offsets", &mlirc_is_i64_array_attr},
    {"static_sizes", &mlirc_is_i64_array_attr},
    {"static_strides", &mlirc_is_i64_array_attr},
    {0},
};

static const mlirc_directive list_directives[] = {
    {"Offsets", parse_extents, print_extents, &mc_memref_lists[MLIRC_MEMREF_OFFSETS]},
    {"Sizes", parse_extents, print_extents, &mc_memref_lists[MLIRC_MEMREF_SIZES]},
    {"Strides", parse_extents, print_extents, &mc_memref_lists[MLIRC_MEMREF_STRIDES]},
    {0},
};

#define LIST_GROUPS INDICES("offsets"), INDICES("sizes"), INDICES("strides")

const mlirc_op_def mc_memref_view_ops[] = {
    {
        .name = "memref.assume_alignment",
        .summary = "The same memref, with a promise that its first element is aligned",
        .kind = MLIRC_MEMREF_ASSUME_ALIGNMENT,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"memref", &mc_memref_ranked}),
        .results = MLIRC_VALUES({"result", .type_from = "memref"}),
        .properties = MLIRC_PROPERTIES({"alignment", &assumed_alignment}),
        .format = "$memref `,` $alignment attr-dict `:` type($memref)",
        RESULT_NAMED("assume_align"),
    },
    {
        .name = "memref.cast",
        .summary = "The same memref, with a type that states more or less about it",
        .kind = MLIRC_MEMREF_CAST,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"source", &mc_memref_any}),
        .results = MLIRC_VALUES({"dest", &mc_memref_any}),
        .format = "$source attr-dict `:` type($source) `to` type($dest)",
        RESULT_NAMED("cast"),
        .verify_contents = verify_cast,
    },
    {
        .name = "memref.subview",
        .summary = "A slice of a memref, which may leave out dimensions of size 1",
        .kind = MLIRC_MEMREF_SUBVIEW,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"source", &mc_memref_strided}, LIST_GROUPS),
        .results = MLIRC_VALUES({"result", &mc_memref_strided}),
        .properties = list_properties,
        .format = "$source `` custom<Offsets>($offsets, $static_offsets) "
                  "custom<Sizes>($sizes, $static_sizes) custom<Strides>($strides, $static_strides) "
                  "attr-dict `:` type($source) `to` type($result)",
        .directives = list_directives,
        RESULT_NAMED("subview"),
        .verify_contents = verify_subview,
    },
    {
        .name = "memref.reinterpret_cast",
        .summary = "A memref's buffer with a new offset, sizes and strides",
        .kind = MLIRC_MEMREF_REINTERPRET_CAST,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"source", &mc_memref_any}, LIST_GROUPS),
        .results = MLIRC_VALUES({"result", &mc_memref_strided}),
        .properties = list_properties,
        .format = "$source `to` `offset` `` `:` custom<Offsets>($offsets, $static_offsets) `` `,` "
                  "`sizes` `` `:` custom<Sizes>($sizes, $static_sizes) `` `,` "
                  "`strides` `` `:` custom<Strides>($strides, $static_strides) "
                  "attr-dict `:` type($source) `to` type($result)",
        .directives = list_directives,
        RESULT_NAMED("reinterpret_cast"),
        .verify_contents = verify_reinterpret_cast,
    },
    {0},
};
