// Making and reading the builtin types.
#include "builtin/nodes.h"
#include "floats.h"

mlirc_type_kind mlirc_type_kind_of(const mlirc_type *type) { return kind_of_type(type); }

// --- Scalars ---

mlirc_type *mlirc_integer_type_with_sign(mlirc_context *ctx, unsigned width,
                                         mlirc_signedness signedness) {
  return mc_builtin_type(ctx, MLIRC_TYPE_INTEGER, (mlirc_param[]){{width}, {signedness}}, 2);
}

mlirc_type *mlirc_integer_type(mlirc_context *ctx, unsigned width) {
  if (width >= CACHED_INTEGER_WIDTHS)
    return mlirc_integer_type_with_sign(ctx, width, MLIRC_SIGNLESS);
  if (!ctx)
    return NULL;
  mlirc_type **cached = &mc_builtin_state(ctx)->signless_types[width];
  if (!*cached)
    *cached = mlirc_integer_type_with_sign(ctx, width, MLIRC_SIGNLESS);
  return *cached;
}

mlirc_signedness mlirc_integer_type_signedness(const mlirc_type *type) {
  if (kind_of_type(type) != MLIRC_TYPE_INTEGER)
    return MLIRC_SIGNLESS;
  return (mlirc_signedness)type_param(type, 1).number;
}

bool mlirc_type_is_integer(const mlirc_type *type, unsigned width) {
  return kind_of_type(type) == MLIRC_TYPE_INTEGER && type_param(type, 1).number == MLIRC_SIGNLESS &&
         (!width || type_param(type, 0).number == width);
}

mlirc_type *mlirc_float_type(mlirc_context *ctx, mlirc_float_format format) {
  if (!ctx)
    return NULL;
  mlirc_type **cached = &mc_builtin_state(ctx)->float_types[format];
  if (!*cached)
    *cached = mc_builtin_type(ctx, MLIRC_TYPE_FLOAT, &(mlirc_param){format}, 1);
  return *cached;
}

mlirc_float_format mlirc_float_type_format(const mlirc_type *type) {
  return (mlirc_float_format)type_param(type, 0).number;
}

unsigned mlirc_type_width(const mlirc_type *type) {
  switch (kind_of_type(type)) {
  case MLIRC_TYPE_INTEGER:
    return (unsigned)type_param(type, 0).number;
  case MLIRC_TYPE_FLOAT:
    return mc_float_layouts[mlirc_float_type_format(type)].width;
  case MLIRC_TYPE_INDEX:
    return 64;
  default:
    return 0;
  }
}

mlirc_type *mlirc_index_type(mlirc_context *ctx) {
  if (!ctx)
    return NULL;
  mlirc_type **cached = &mc_builtin_state(ctx)->index_type;
  return *cached ? *cached : (*cached = mc_builtin_type(ctx, MLIRC_TYPE_INDEX, NULL, 0));
}

mlirc_type *mlirc_none_type(mlirc_context *ctx) {
  return mc_builtin_type(ctx, MLIRC_TYPE_NONE, NULL, 0);
}

mlirc_type *mlirc_token_type(mlirc_context *ctx) {
  if (!ctx)
    return NULL;
  mlirc_type **cached = &mc_builtin_state(ctx)->token_type;
  if (!*cached)
    *cached = mc_builtin_type(ctx, MLIRC_TYPE_TOKEN, NULL, 0);
  return *cached;
}

// --- Functions ---

// The type whose parameters fill `room`, which is released.
static mlirc_type *finish_type(mlirc_context *ctx, mlirc_type_kind kind, scratch *room) {
  mlirc_type *type = mc_builtin_type(ctx, kind, room->memory, room->size / sizeof(mlirc_param));
  scratch_release(ctx, room);
  return type;
}

mlirc_type *mlirc_function_type(mlirc_context *ctx, mlirc_type *const *inputs, size_t input_count,
                                mlirc_type *const *results, size_t result_count) {
  scratch room;
  mlirc_param *params = scratch_take(ctx, &room, 1 + input_count + result_count);
  if (!params)
    return NULL;
  params[0].number = input_count;
  for (size_t i = 0; i < input_count; i++)
    params[1 + i].type = inputs[i];
  for (size_t i = 0; i < result_count; i++)
    params[1 + input_count + i].type = results[i];
  return finish_type(ctx, MLIRC_TYPE_FUNCTION, &room);
}

size_t mlirc_function_type_input_count(const mlirc_type *type) {
  return type_param(type, 0).number;
}

mlirc_type *mlirc_function_type_input(const mlirc_type *type, size_t index) {
  return type_param(type, 1 + index).type;
}

size_t mlirc_function_type_result_count(const mlirc_type *type) {
  return type ? type_node(type)->count - 1 - mlirc_function_type_input_count(type) : 0;
}

mlirc_type *mlirc_function_type_result(const mlirc_type *type, size_t index) {
  return type_param(type, 1 + mlirc_function_type_input_count(type) + index).type;
}

// --- Tuples ---

mlirc_type *mlirc_tuple_type(mlirc_context *ctx, mlirc_type *const *members, size_t count) {
  scratch room;
  mlirc_param *params = scratch_take(ctx, &room, count);
  if (!params)
    return NULL;
  for (size_t i = 0; i < count; i++)
    params[i].type = members[i];
  return finish_type(ctx, MLIRC_TYPE_TUPLE, &room);
}

size_t mlirc_tuple_type_count(const mlirc_type *type) { return mlirc_type_param_count(type); }

mlirc_type *mlirc_tuple_type_member(const mlirc_type *type, size_t index) {
  return type_param(type, index).type;
}

// --- Shapes ---

mlirc_type *mlirc_vector_type(mlirc_type *element, int64_t length, bool scalable) {
  return mlirc_vector_type_with_shape(element, &length, &scalable, 1);
}

mlirc_type *mlirc_vector_type_with_shape(mlirc_type *element, const int64_t *shape,
                                         const bool *scalable, size_t rank) {
  scratch room;
  mlirc_param *params = element ? scratch_take(context_of_type(element), &room, 1 + rank) : NULL;
  if (!params)
    return NULL;
  params[0].type = element;
  for (size_t i = 0; i < rank; i++)
    params[1 + i] = vector_size_param(shape[i], scalable && scalable[i]);
  return finish_type(context_of_type(element), MLIRC_TYPE_VECTOR, &room);
}

mlirc_type *mlirc_tensor_type(mlirc_type *element, const int64_t *shape, size_t rank) {
  scratch room;
  mlirc_param *params = element ? scratch_take(context_of_type(element), &room, 2 + rank) : NULL;
  if (!params)
    return NULL;
  params[0].type = element;
  for (size_t i = 0; i < rank; i++)
    params[2 + i].number = (uint64_t)shape[i];
  return finish_type(context_of_type(element), MLIRC_TYPE_TENSOR, &room);
}

static mlirc_type *type_of_element(mlirc_type_kind kind, mlirc_type *element) {
  mlirc_param param = param_of_type(element);
  return mc_builtin_type(mlirc_type_context(element), kind, &param, 1);
}

mlirc_type *mlirc_unranked_tensor_type(mlirc_type *element) {
  return type_of_element(MLIRC_TYPE_UNRANKED_TENSOR, element);
}

mlirc_type *mlirc_complex_type(mlirc_type *part) {
  return type_of_element(MLIRC_TYPE_COMPLEX, part);
}

mlirc_type *mlirc_type_element(const mlirc_type *type) { return type_param(type, 0).type; }

mlirc_type *mlirc_type_with_element(mlirc_type *type, mlirc_type *element) {
  if (!type || !element)
    return NULL;
  mlirc_type_kind kind = kind_of_type(type);
  if (!type_is_ranked(type) && kind != MLIRC_TYPE_UNRANKED_TENSOR &&
      kind != MLIRC_TYPE_UNRANKED_MEMREF)
    return element;
  scratch room;
  mlirc_param *params = scratch_take(context_of_type(type), &room, type_node(type)->count);
  if (!params)
    return NULL;
  memcpy(params, type_node(type)->params, type_node(type)->count * sizeof *params);
  params[0] = param_of_type(element);
  return finish_type(context_of_type(type), kind, &room);
}

size_t mlirc_type_rank(const mlirc_type *type) {
  return type ? type_node(type)->count - type_node(type)->class->fixed_count : 0;
}

static int64_t stored_size(const mlirc_type *type, size_t index) {
  return type ? (int64_t)type_param(type, type_node(type)->class->fixed_count + index).number : 0;
}

bool mlirc_type_is_scalable(const mlirc_type *type, size_t index) {
  return kind_of_type(type) == MLIRC_TYPE_VECTOR && index < mlirc_type_rank(type) &&
         stored_size(type, index) < 0;
}

int64_t mlirc_type_dimension(const mlirc_type *type, size_t index) {
  int64_t size = stored_size(type, index);
  return mlirc_type_is_scalable(type, index) ? -size : size;
}

int64_t mlirc_type_element_count(const mlirc_type *type) {
  if (!type_is_ranked(type))
    return -1;
  int64_t count = 1;
  for (size_t i = 0; i < mlirc_type_rank(type); i++) {
    int64_t size = mlirc_type_dimension(type, i);
    if (size < 0 || (size && count > INT64_MAX / size))
      return -1;
    count *= size;
  }
  return count;
}

const char *mc_type_name(const mlirc_type *type) {
  static const char *const prefixes[] = {
      [MLIRC_SIGNLESS] = "i", [MLIRC_SIGNED] = "si", [MLIRC_UNSIGNED] = "ui"};
  switch (kind_of_type(type)) {
  case MLIRC_TYPE_INTEGER:
    return mlirc_format(context_of_type(type), "%s%u",
                        prefixes[mlirc_integer_type_signedness(type)], mlirc_type_width(type));
  case MLIRC_TYPE_FLOAT:
    return mc_float_layouts[mlirc_float_type_format(type)].name;
  case MLIRC_TYPE_INDEX:
    return "index";
  default:
    return type_node(type)->class->name;
  }
}
