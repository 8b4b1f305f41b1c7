// What a context knows about dialects and their ops.
#ifndef MLIRC_CORE_REGISTRY_H
#define MLIRC_CORE_REGISTRY_H

#include "map.h"
#include "registry/node.h"
#include "vec.h"

enum {
  MAX_GROUPS = 32, // of operands and results together
  NO_INDEX = -1,
};

typedef struct property_info {
  mlirc_attr *name;
  const char *text; // of the name, as in the descriptor
  const mlirc_property_def *def;
  mlirc_attr *default_value; // NULL unless the property is defaulted
} property_info;

typedef struct group_info {
  const mlirc_value_def *def;
  int type_from; // a group
  int segments;  // a property
  int successor; // that this group gives its arguments to
} group_info;

// The properties whose names begin with one character.
typedef struct initial_range {
  uint16_t first;
  uint16_t end;
} initial_range;

// One op name. The fields below `is_ready` are worked out from the descriptor on first use.
typedef struct op_class {
  mlirc_context *ctx;
  const mlirc_op_def *def; // NULL for an unregistered op
  const mlirc_dialect_def *dialect;
  mlirc_attr *name;
  uint64_t traits;
  attachment *attached;
  atomic_bool is_ready;

  int operand_groups;
  int group_count;    // the operands' groups come first, then the results'
  int flexible_group; // the last optional or variadic one of the operands
  int flexible_results;
  int segment_sizes; // the property `operandSegmentSizes`
  int property_count;
  int required_property_count;
  int successor_count;
  int region_count;
  bool names_results;
  bool has_optional_defaults; // some optional property means other than 0 when absent
  group_info *groups;
  property_info *properties;      // sorted by name
  const property_info **declared; // the same, in the order of the descriptor
  const initial_range *by_initial;
  mlirc_attr *default_properties;
  const format_program *format;
} op_class;

typedef struct registry {
  VEC(const mlirc_dialect_def *) dialects;
  pointer_map ops; // these three are keyed by the name's string attribute
  pointer_map types;
  pointer_map attrs;
  pointer_map classes; // keyed by a descriptor
  pointer_map dialect_attachments;
  pointer_map unregistered_ops; // the only one of these that changes while threads run
  node_class *builtin_types;
  node_class *builtin_attrs;
} registry;

extern const mlirc_dialect_def mc_builtin_dialect;

// Makes the builtin types and attributes, and so strings, available. In a protected call.
void mc_register_builtin_nodes(mlirc_context *ctx);

// The registered dialect with this name, or NULL.
const mlirc_dialect_def *mc_find_dialect(const mlirc_context *ctx, mlirc_string name);

// Whether the name has the prefix of a dialect that is registered, and not only in part.
bool mc_is_in_known_dialect(const mlirc_context *ctx, mlirc_string name);

// The part of a name ahead of its first dot.
mlirc_string mc_dialect_prefix(mlirc_string name);

// The registered op with this name, or NULL.
op_class *mc_find_op(mlirc_context *ctx, mlirc_string name);

// The same, or an unregistered op if the context allows it. In a protected call.
op_class *mc_find_or_admit_op(mlirc_context *ctx, mlirc_string name);

// Why there is no such op, with the nearest name that there is.
const char *mc_explain_unknown_op(mlirc_context *ctx, mlirc_string name);
const char *mc_explain_unknown_node(mlirc_context *ctx, bool is_type, mlirc_string name);

// These report a faulty descriptor and return false.
bool mc_prepare_op_slowly(op_class *class);
bool mc_prepare_node_class_slowly(node_class *class);

static inline bool mc_prepare_op(op_class *class) {
  return class->is_ready || mc_prepare_op_slowly(class);
}

static inline bool mc_prepare_node_class(node_class *class) {
  return class->format || mc_prepare_node_class_slowly(class);
}

// Reports and returns false while threads run.
bool mc_may_register(mlirc_context *ctx);

static inline bool fits_arity(size_t count, mlirc_arity arity) {
  return count == 1 || arity == MLIRC_VARIADIC || (!count && arity == MLIRC_OPTIONAL);
}

// Each returns NO_INDEX if the op has no such thing.
int mc_find_group(const op_class *class, mlirc_string name);
int mc_find_operand_group(const op_class *class, const char *name);
int mc_group_of_successor(const op_class *class, size_t index);
int mc_find_property(const op_class *class, const char *name);
int mc_find_property_named(const op_class *class, const mlirc_attr *name);

// "has no property 'name'", with the nearest that it has.
const char *mc_explain_unknown_property(const op_class *class, const char *name);

// What the group's `derive` hook, if it has one, makes of the type that it takes from another.
mlirc_type *mc_derive_type(const group_info *group, mlirc_type *source);

// The type that the descriptor gives a group, from those in `known`, or NULL.
mlirc_type *mc_infer_type(const op_class *class, int group, mlirc_type *const *known);

// Finds the attribute that a property holds for a number, which is NULL for a unit property that
// is unset. Returns false if the property is no number.
bool mc_number_as_property(const op_class *class, int index, uint64_t number, mlirc_attr **value);

// A number as the attribute that a constraint asks for, or NULL if it asks for no number.
mlirc_attr *mc_number_as_attr(mlirc_context *ctx, const mlirc_attr_constraint *constraint,
                              uint64_t number);
uint64_t mc_attr_as_number(const mlirc_attr *attr);

#endif
