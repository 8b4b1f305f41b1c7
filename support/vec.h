// Growable arrays in a context's memory. A zeroed one is empty.
//
// Growing one assumes a protected call (see <mlirc/context.h>). The macros may evaluate the
// vector more than once.
#ifndef MLIRC_SUPPORT_VEC_H
#define MLIRC_SUPPORT_VEC_H

#include <mlirc/context.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define VEC(type)                                                                                  \
  struct {                                                                                         \
    type *items;                                                                                   \
    size_t count;                                                                                  \
    size_t capacity;                                                                               \
  }

#define VEC_EACH(type, item, vec)                                                                  \
  for (type *item = (vec)->items; item && item != (vec)->items + (vec)->count; item++)

// Makes room for `total` items.
#define vec_reserve(ctx, vec, total)                                                               \
  ((total) > (vec)->capacity                                                                       \
       ? (void)((vec)->items =                                                                     \
                    mc_vec_grow(ctx, (vec)->items, &(vec)->capacity, total, sizeof *(vec)->items)) \
       : (void)0)

// The item is computed after the room is made, so computing it must not change this vector.
#define vec_push(ctx, vec, ...)                                                                    \
  (vec_reserve(ctx, vec, (vec)->count + 1), (vec)->items[(vec)->count] = (__VA_ARGS__),            \
   (void)(vec)->count++)

// The same for code that may run outside a protected call: false when out of memory.
#define vec_try_push(ctx, vec, ...)                                                                \
  (vec_reserve(ctx, vec, (vec)->count + 1),                                                        \
   (vec)->count < (vec)->capacity &&                                                               \
       ((vec)->items[(vec)->count] = (__VA_ARGS__), (vec)->count += 1))

// Sets the count. New items are zeroed.
#define vec_resize(ctx, vec, total)                                                                \
  (vec_reserve(ctx, vec, total),                                                                   \
   mc_vec_set_count((vec)->items, &(vec)->count, total, sizeof *(vec)->items))

#define vec_pop(vec) ((vec)->items[--(vec)->count])
#define vec_last(vec) ((vec)->items[(vec)->count - 1])

#define vec_free(ctx, vec)                                                                         \
  (mlirc_free(ctx, (void *)(vec)->items, (vec)->capacity * sizeof *(vec)->items),                  \
   (vec)->items = NULL, (void)((vec)->count = (vec)->capacity = 0))

void *mc_vec_grow(mlirc_context *ctx, void *items, size_t *capacity, size_t total,
                  size_t item_size);
void mc_vec_set_count(void *items, size_t *count, size_t total, size_t item_size);

typedef VEC(mlirc_type *) type_vec;
typedef VEC(mlirc_attr *) attr_vec;
typedef VEC(mlirc_value *) value_vec;
typedef VEC(mlirc_block *) block_vec;
typedef VEC(mlirc_op *) op_vec;

#endif
