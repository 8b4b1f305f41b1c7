// What the files of the memref dialect share. Each has a table of ops, in the order of their kinds.
#ifndef MLIRC_DIALECTS_MEMREF_OPS_H
#define MLIRC_DIALECTS_MEMREF_OPS_H

#include "vec.h"

#include <mlirc/canonicalize.h>
#include <mlirc/inlining.h>
#include <mlirc/interfaces.h>
#include <mlirc/loops.h>
#include <mlirc/memref.h>
#include <mlirc/slots.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>

extern const mlirc_op_def mc_memref_buffer_ops[], mc_memref_access_ops[], mc_memref_query_ops[],
    mc_memref_view_ops[];

extern const mlirc_inlining_methods mc_memref_inlining;

const mlirc_op_def *mc_memref_op_def(mlirc_memref_kind kind);

extern const mlirc_canonical_methods mc_memref_canonical;

// Every op that may state an alignment has it as its first property.
enum { MEMREF_ALIGNMENT };

extern const mlirc_type_constraint mc_memref_index, mc_memref_any, mc_memref_ranked,
    mc_memref_strided;
extern const mlirc_attr_constraint mc_memref_alignment;

// clang-format off
#define OPTIONAL_ALIGNMENT {"alignment", &mc_memref_alignment, MLIRC_OPTIONAL}
#define INDICES(name) {name, &mc_memref_index, MLIRC_VARIADIC}
// clang-format on

bool mc_memref_is_alignment(mlirc_attr *attr);

// Names the result by the descriptor's `data`.
void mc_memref_name_result(mlirc_printer *printer, mlirc_op *op);
#define RESULT_NAMED(name) .name_results = mc_memref_name_result, .data = name

// For an op that doesn't hand on its memrefs, and does to each what its `effects` say.
extern const mlirc_implementation mc_memref_keeps_no_address[];

static inline bool memref_is_ranked(const mlirc_type *type) {
  return mlirc_type_kind_of(type) == MLIRC_TYPE_MEMREF;
}

// Whether two sizes, strides or offsets may be equal when the program runs.
static inline bool sizes_may_agree(int64_t left, int64_t right) {
  return left == right || left == MLIRC_DYNAMIC_SIZE || right == MLIRC_DYNAMIC_SIZE;
}

// Each reports at the op if two memref types differ in that way.
bool mc_memref_verify_same_element(mlirc_op *op, mlirc_type *from, mlirc_type *to);
bool mc_memref_verify_shapes_agree(mlirc_op *op, mlirc_type *from, mlirc_type *to);

size_t mc_memref_dynamic_size_count(const mlirc_type *type);

// The type of a memref's base buffer, or NULL for any other type.
mlirc_type *mc_memref_base_type(mlirc_type *type);

// The names of a view's operand groups and properties, by mlirc_memref_list.
typedef struct extent_list {
  const char *group;
  const char *property;
} extent_list;

extern const extent_list mc_memref_lists[3];

// The type of a subview that drops no dimension, given the array<i64> of each list. NULL if the
// source has no strides or another rank.
mlirc_type *mc_memref_subview_type(mlirc_type *source, mlirc_attr *const lists[3]);

extern const mlirc_access_methods mc_memref_access_methods;
extern const mlirc_slot_methods mc_memref_slot_methods;
extern const mlirc_split_methods mc_memref_split_methods;
extern const mlirc_speculation_methods mc_memref_speculation_methods;

#endif
