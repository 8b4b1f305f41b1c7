// What the parser and printer need of the builtin types and attributes, beyond <mlirc/builtin.h>.
// Their descriptors give the order of their parameters.
#ifndef MLIRC_CORE_BUILTIN_NODES_H
#define MLIRC_CORE_BUILTIN_NODES_H

#include "builtin/cache.h"
#include "integers.h"
#include "registry/node.h"

#include <mlirc/affine.h>

// These read the NULL of a failed constructor as a node of no kind with nothing in it.

static inline mlirc_context *context_of_type(const mlirc_type *type) {
  return type ? type_node(type)->class->ctx : NULL;
}

static inline mlirc_context *context_of_attr(const mlirc_attr *attr) {
  return attr ? attr_node(attr)->class->ctx : NULL;
}

static inline mlirc_type_kind kind_of_type(const mlirc_type *type) {
  return type ? type_node(type)->kind : 0;
}
static inline mlirc_attr_kind kind_of_attr(const mlirc_attr *attr) {
  return attr ? attr_node(attr)->kind : 0;
}

static inline mlirc_param type_param(const mlirc_type *type, size_t index) {
  return type ? type_node(type)->params[index] : (mlirc_param){0};
}

static inline mlirc_param attr_param(const mlirc_attr *attr, size_t index) {
  return attr ? attr_node(attr)->params[index] : (mlirc_param){0};
}

static inline mlirc_string attr_bytes(const mlirc_attr *attr) {
  return attr ? (mlirc_string){node_data(attr_node(attr)), attr_node(attr)->size}
              : (mlirc_string){"", 0};
}

// A pointer may be narrower than a parameter, whose other bytes must not differ.
static inline mlirc_param param_of_type(mlirc_type *type) {
  mlirc_param param = {0};
  param.type = type;
  return param;
}

static inline mlirc_param param_of_attr(mlirc_attr *attr) {
  mlirc_param param = {0};
  param.attr = attr;
  return param;
}

// Zeroed room for the parameters or words of a node being made: on the stack if they are few.
typedef struct scratch {
  void *memory;
  size_t size;
  uint64_t local[16];
} scratch;

// Returns NULL when out of memory outside a protected call.
static inline void *scratch_take(mlirc_context *ctx, scratch *room, size_t word_count) {
  room->size = word_count * sizeof(uint64_t);
  room->memory = room->size <= sizeof room->local ? memset(room->local, 0, sizeof room->local)
                                                  : mlirc_alloc(ctx, room->size);
  return room->memory;
}

static inline void scratch_release(mlirc_context *ctx, scratch *room) {
  if (room->memory != room->local)
    mlirc_free(ctx, room->memory, room->size);
}

// A builtin attribute whose parameters are these attributes.
mlirc_attr *mc_attr_of_list(mlirc_context *ctx, mlirc_attr_kind kind, mlirc_attr *const *list,
                            size_t count);

// --- Types ---

enum { TENSOR_ENCODING = 1, MEMREF_SPACE = 1, MEMREF_LAYOUT = 2 };

static inline bool type_is_integer_or_index(const mlirc_type *type) {
  return kind_of_type(type) == MLIRC_TYPE_INTEGER || kind_of_type(type) == MLIRC_TYPE_INDEX;
}

static inline bool type_is_number(const mlirc_type *type) {
  return type_is_integer_or_index(type) || kind_of_type(type) == MLIRC_TYPE_FLOAT;
}

static inline bool type_is_ranked(const mlirc_type *type) {
  mlirc_type_kind kind = kind_of_type(type);
  return kind == MLIRC_TYPE_VECTOR || kind == MLIRC_TYPE_TENSOR || kind == MLIRC_TYPE_MEMREF;
}

// For a message: the spelling of a number type, or else the name of its descriptor.
const char *mc_type_name(const mlirc_type *type);

// Of any signedness.
static inline bool type_is_one_bit(const mlirc_type *type) {
  return kind_of_type(type) == MLIRC_TYPE_INTEGER && type_param(type, 0).number == 1;
}

// A vector stores a scalable size negated.
static inline mlirc_param vector_size_param(int64_t size, bool scalable) {
  return (mlirc_param){(uint64_t)(size < 0 ? 0 : scalable ? -size : size)};
}

// What a memref stores for a layout or a memory space: NULL if that is the default one.
mlirc_attr *mc_stored_layout(mlirc_attr *layout, size_t rank);
mlirc_attr *mc_stored_memory_space(mlirc_attr *space);

// --- Numbers ---

// Converting between bases is quadratic, so a longer magnitude is only read and written in hex.
enum { MAX_DECIMAL_BITS = 1 << 17, MAX_DECIMAL_DIGITS = 40000 };

// Room for the words of a number of this type.
static inline uint64_t *scratch_for_number(const mlirc_type *type, scratch *room) {
  return scratch_take(context_of_type(type), room, words_for_width(mlirc_type_width(type)));
}

// The integer or float with these bits, which has zeros above its width.
mlirc_attr *mc_number_attr(mlirc_type *type, const uint64_t *words);

// Whether a number's bits fit its type, given the word or byte of `size` bits that they end in. The
// rest of that is zeros or, for a negative integer, may be ones.
bool mc_fits_with_padding(const mlirc_type *type, uint64_t last, unsigned size);

// Between words and the (width + 7) / 8 little-endian bytes of a dense element.
void mc_load_element(const char *bytes, unsigned width, uint64_t *words);
void mc_store_element(const uint64_t *words, unsigned width, char *bytes);

// The bytes that a number or a complex number takes in dense data.
size_t mc_element_size(const mlirc_type *element);

// Whether each number in dense data fits the element type.
bool mc_elements_fit(const mlirc_type *element, mlirc_string data);

// --- Distinct attributes and resources ---

// Series 0 is the one of mlirc_distinct_attr.
mlirc_attr *mc_distinct_attr(mlirc_attr *referenced, uint32_t series, uint64_t index);

// The parameters of a dense resource, whose blob is NULL if its file had none. A blob is an array.
enum { RESOURCE_TYPE, RESOURCE_NAME, RESOURCE_BLOB, RESOURCE_PARAM_COUNT };
enum { BLOB_BYTES, BLOB_ALIGNMENT, BLOB_PART_COUNT };

// --- Affine expressions, maps and sets ---

// The parameters of an expression. The last two follow from the others.
enum { EXPR_KIND, EXPR_VALUE, EXPR_LEFT, EXPR_RIGHT, EXPR_IS_SYMBOLIC, EXPR_DIVISOR };

// Those of a map or set. A set's data has a byte for each constraint: whether it is an equality.
enum { AFFINE_DIMENSION_COUNT, AFFINE_SYMBOL_COUNT, AFFINE_FIRST_EXPR };

static inline mlirc_affine_kind expr_kind(const mlirc_attr *expr) {
  return (mlirc_affine_kind)attr_param(expr, EXPR_KIND).number;
}

// A constant's value, or the position of a dimension or symbol.
static inline int64_t expr_value(const mlirc_attr *expr) {
  return (int64_t)attr_param(expr, EXPR_VALUE).number;
}

static inline mlirc_attr *expr_left(const mlirc_attr *expr) {
  return attr_param(expr, EXPR_LEFT).attr;
}

static inline mlirc_attr *expr_right(const mlirc_attr *expr) {
  return attr_param(expr, EXPR_RIGHT).attr;
}

// Whether no dimension is in it.
static inline bool expr_is_symbolic(const mlirc_attr *expr) {
  return attr_param(expr, EXPR_IS_SYMBOLIC).number;
}

// These assume a protected call. An operation is simplified as MLIR simplifies it.
mlirc_attr *mc_affine_leaf(mlirc_context *ctx, mlirc_affine_kind kind, int64_t value);
mlirc_attr *mc_affine_operation(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right);

// Whether it is spelled the same after each `a + (b + c)` is read as `a + b + c`.
bool mc_affine_can_regroup(mlirc_attr *expr);

// The verify hooks of an expression, and of a map or set.
const char *mc_verify_affine_expr(mlirc_attr *expr);
const char *mc_verify_affine_inputs(mlirc_attr *attr);

// --- Locations ---

// A file location's data is some of these, each a uint32_t: the first, or the first two, or for a
// range within one line three, or all four.
enum { FILE_LINE, FILE_COLUMN, FILE_END_COLUMN, FILE_END_LINE, FILE_NUMBER_COUNT };

mlirc_attr *mc_file_range_location(mlirc_attr *file, const uint32_t *numbers, size_t count);

// All four numbers, with those that the location leaves out filled in.
void mc_file_location_numbers(const mlirc_attr *location, uint32_t numbers[FILE_NUMBER_COUNT]);

// The verify hook of a location that holds others.
const char *mc_verify_location(mlirc_attr *location);

#endif
