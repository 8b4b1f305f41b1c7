// The one representation of types and attributes, and the table that uniques them.
#ifndef MLIRC_CORE_NODE_H
#define MLIRC_CORE_NODE_H

#include <mlirc/builtin.h>
#include <mlirc/dialect.h>

#include <assert.h>
#include <stdatomic.h>

typedef struct format_program format_program;

enum { MOST_PARAMS = 64 }; // in a descriptor

// An interface that was given to an op, type or dialect at run time.
typedef struct attachment {
  mlirc_implementation implementation;
  struct attachment *earlier;
} attachment;

// What a context knows about one type or attribute descriptor.
typedef struct node_class {
  mlirc_context *ctx;
  const mlirc_dialect_def *dialect;
  const mlirc_type_def *type_def; // exactly one of these two is set
  const mlirc_attr_def *attr_def;
  const char *name;
  const char *alias;
  const mlirc_param_def *params;
  uint32_t fixed_count; // parameters ahead of the variadic one, or all of them
  bool is_variadic;
  bool has_constraints; // on some parameter
  // A bit for each descriptor of a parameter: whether it is a node, and whether one that can't be
  // NULL.
  uint64_t node_params;
  uint64_t required_params;
  uint8_t builtin_kind;
  const char *format_text;
  const format_program *_Atomic format; // compiled on first use
  const void *data;
  attachment *attached;
} node_class;

typedef enum node_flag {
  NODE_ALIASED = 1 << 0,        // printed through an alias
  NODE_CONTAINS_ALIAS = 1 << 1, // it or something in it is
  NODE_FAULTY = 1 << 2,         // it or something in it breaks its descriptor's rules
  NODE_HAS_DEBUG_INFO = 1 << 3, // it or something in it is marked `is_debug_info`
} node_flag;

// Followed by `size` bytes of data and a NUL. A type has a type_state there instead.
typedef struct node {
  node_class *class;
  uint32_t id;          // dense, in the order of creation, for side tables
  uint32_t count;       // of parameters
  uint32_t size;        // of data
  uint32_t weight;      // about how many bytes it prints as with aliases, saturating
  uint32_t full_weight; // and without them
  uint16_t depth;       // 1 more than its deepest parameter, saturating
  uint8_t kind;         // mlirc_type_kind or mlirc_attr_kind
  uint8_t flags;
  mlirc_param params[];
} node;
static_assert(sizeof(node) <= 32, "there is a node for each distinct name, number and location");

enum { REMEMBERED_CONSTRAINTS = 16 };

typedef _Atomic(const mlirc_type_constraint *) constraint_memo;

typedef struct type_state {
  mlirc_type *_Atomic body;
  constraint_memo satisfied[REMEMBERED_CONSTRAINTS]; // some that accepted it
} type_state;

static inline node *type_node(const mlirc_type *type) { return (node *)type; }
static inline node *attr_node(const mlirc_attr *attr) { return (node *)attr; }
static inline bool contains_alias(const mlirc_attr *attr) {
  return attr && (attr_node(attr)->flags & NODE_CONTAINS_ALIAS);
}
static inline void *node_data(node *self) { return self->params + self->count; }
static inline type_state *state_of_type(const mlirc_type *type) {
  return node_data(type_node(type));
}

static inline constraint_memo *remembered_constraint(const mlirc_type *type,
                                                     const mlirc_type_constraint *constraint) {
  type_state *state = state_of_type(type);
  return &state->satisfied[(uintptr_t)constraint / sizeof *constraint % REMEMBERED_CONSTRAINTS];
}

bool mc_type_satisfies_slowly(mlirc_type *type, const mlirc_type_constraint *constraint);

static inline bool mc_type_satisfies(mlirc_type *type, const mlirc_type_constraint *constraint) {
  return !constraint ||
         atomic_load_explicit(remembered_constraint(type, constraint), memory_order_relaxed) ==
             constraint ||
         mc_type_satisfies_slowly(type, constraint);
}

static inline bool holds_node(const mlirc_param_def *def) {
  return def->kind == MLIRC_PARAM_ATTR || def->kind == MLIRC_PARAM_TYPE ||
         def->kind == MLIRC_PARAM_LIST;
}

// The descriptor of parameter `index`.
static inline const mlirc_param_def *node_param_def(const node_class *class, size_t index) {
  return &class->params[index < class->fixed_count ? index : class->fixed_count];
}

// The bit for parameter `index` in one of the class's masks.
static inline bool param_bit(const node_class *class, uint64_t mask, size_t index) {
  return mask >> (index < class->fixed_count ? index : class->fixed_count) & 1;
}

// The type or attribute that is a parameter, or NULL.
static inline node *child_at(const node *self, size_t index) {
  return param_bit(self->class, self->class->node_params, index)
             ? attr_node(self->params[index].attr)
             : NULL;
}

// How an attribute is written in a custom form, where its constraint is known.
typedef enum short_spelling {
  SPELLED_IN_FULL,
  SPELLED_AS_KEYWORD,
  SPELLED_AS_SYMBOL,
  SPELLED_AS_NUMBER,
  SPELLED_AS_STRING,
  SPELLED_AS_LIST,
  SPELLED_AS_BODY,
} short_spelling;

short_spelling mc_short_spelling(const mlirc_attr_constraint *constraint);

// The builtin descriptors: the one of kind K is at index K - 1, and each table ends as any does.
// Their `params` tell the core which parameters are types and attributes. Their syntax is in
// parser/ and printer/. Every builtin type with a variadic tail, such as a shape, declares it.
extern const mlirc_type_def mc_builtin_type_defs[];
extern const mlirc_attr_def mc_builtin_attr_defs[];

// Whether this instance of a builtin descriptor that has an `alias` is printed through it.
bool mc_builtin_wants_alias(const node *self);

// The node with these contents, made if new. NULL when out of memory outside a protected call, or
// if a required parameter is NULL.
node *mc_intern(node_class *class, const mlirc_param *params, size_t count, const void *data,
                size_t size);
mlirc_type *mc_builtin_type(mlirc_context *ctx, mlirc_type_kind kind, const mlirc_param *params,
                            size_t count);
mlirc_attr *mc_builtin_attr(mlirc_context *ctx, mlirc_attr_kind kind, const mlirc_param *params,
                            size_t count, const void *data, size_t size);

// What is wrong with the node itself, given that all in it is sound, or NULL.
const char *mc_own_fault(node *self);

// Works out a type's depth and weight again: a named type in it may have got its body since.
void mc_refresh_type(mlirc_type *type);

// The layouts that the core itself relies on:
//   string      no parameter, or its type; the data is the text
//   array       the elements
//   dictionary  name, value, name, value, ..., sorted by name as memcmp sorts
//   symbol ref  the path of strings
//   dense array the element type; the data is the elements

// A dictionary from entries that are sorted and distinct already.
mlirc_attr *mc_sorted_dictionary(mlirc_context *ctx, const mlirc_named_attr *entries, size_t count);

// Orders two string attributes as a dictionary does.
int mc_compare_names(const mlirc_attr *left, const mlirc_attr *right);

#endif
