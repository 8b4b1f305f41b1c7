// How ops, blocks, regions and values lie in memory. The invariants:
// - An operand is on the use list of its value, and an edge on the list of its block, unless that
//   value or block is erased.
// - An op is on the list of its `block`, and a block on the list of its `region`.
// - A flag that says a cache is valid is cleared by each edit that could change the cache.
#ifndef MLIRC_CORE_STRUCTURE_H
#define MLIRC_CORE_STRUCTURE_H

#include "hints.h"
#include "registry/registry.h"
#include "source.h"

typedef enum value_kind {
  VALUE_RESULT,
  VALUE_ARGUMENT,
  VALUE_PLACEHOLDER, // for one that is not parsed yet
  VALUE_ERASED,
} value_kind;

struct mlirc_value {
  mlirc_type *type;
  mlirc_use *first_use;
  uint32_t index : 30;
  uint32_t kind : 2;
  uint32_t printed_number;
};

typedef struct block_argument {
  mlirc_value value;
  mlirc_block *block;
  mlirc_attr *location; // NULL where `position` gives it
  source_position position;
} block_argument;

struct mlirc_use {
  mlirc_value *value;
  mlirc_use *next;
  mlirc_use **link; // what points to this use
  mlirc_op *op;
};

struct mlirc_edge {
  mlirc_block *block;
  mlirc_edge *next;
  mlirc_edge **link;
  mlirc_op *op;
  uint32_t first_operand;
  uint32_t operand_count;
};

// One allocation: this, the results, and a tail of the operands, the edges and pointers to the
// regions. If the number of operands changes, the tail moves out and leaves a pointer in its place.
struct mlirc_op {
  op_class *class;
  mlirc_block *block;
  mlirc_op *previous;
  mlirc_op *next;
  mlirc_attr *properties;
  mlirc_attr *attributes; // NULL for none
  mlirc_attr *location;   // NULL where `position` gives it
  source_position position;
  uint32_t order; // rises along the block
  uint32_t operand_count;
  uint32_t successor_count;
  uint16_t result_count;
  uint16_t region_count;
  uint32_t likeness; // see likeness.h
  uint32_t mark;
  uint32_t vacated_size; // of the first tail, in pointers, or 0 while that is in use
  mlirc_value results[];
};

struct mlirc_block {
  mlirc_region *region;
  mlirc_block *previous;
  mlirc_block *next;
  mlirc_op *first_op;
  mlirc_op *last_op;
  mlirc_edge *first_edge;
  block_argument **arguments;
  uint32_t argument_count;
  uint32_t argument_capacity;
  uint32_t index;
  // The block's place in the dominator tree: its subtree is numbered from `tree_first`, which is
  // 0 for an unreachable block, to `tree_last`.
  uint32_t tree_first;
  uint32_t tree_last;
  mlirc_block *dominator;
  mlirc_block *tree_next;
};

// The next free numbers in the printer's `%0`, `%arg0` and `%name_0`.
typedef struct value_numbering {
  uint32_t result;
  uint32_t argument;
  uint32_t suffix;
} value_numbering;

enum { INTERPOSITION_UNKNOWN, INTERPOSITION_DENIED, INTERPOSITION_ALLOWED };

struct mlirc_region {
  mlirc_context *ctx;
  mlirc_op *op;
  mlirc_block *first_block;
  mlirc_block *last_block;
  uint32_t index; // among the regions of `op`
  uint32_t block_count;
  bool are_indices_valid;
  bool is_dominance_valid;
  atomic_bool are_symbols_valid;
  bool has_repeated_symbols;
  atomic_uchar interposition;
  pointer_map symbols;
  uint32_t fresh_name_count;
  source_position unread; // in an op's first region: where bytecode has those that it lacks
  value_numbering printed_up_to;
};

static_assert(sizeof(mlirc_value) <= 24, "a hot struct grew");
static_assert(sizeof(mlirc_use) <= 32, "a hot struct grew");
static_assert(sizeof(mlirc_op) <= 88, "a hot struct grew");
static_assert(sizeof(mlirc_block) <= 96, "a hot struct grew");

static inline mlirc_value *op_results(const mlirc_op *op) { return (mlirc_value *)op->results; }

static inline mlirc_use *op_uses(const mlirc_op *op) {
  void *tail = op_results(op) + op->result_count;
  return op->vacated_size ? *(mlirc_use **)tail : tail;
}

static inline mlirc_edge *op_edges(const mlirc_op *op) {
  return (mlirc_edge *)(op_uses(op) + op->operand_count);
}

static inline mlirc_region **op_regions(const mlirc_op *op) {
  return (mlirc_region **)(op_edges(op) + op->successor_count);
}

static inline size_t tail_size(const mlirc_op *op) {
  return op->operand_count * sizeof(mlirc_use) + op->successor_count * sizeof(mlirc_edge) +
         op->region_count * sizeof(mlirc_region *);
}

static inline size_t moved_tail_size(size_t size) { return size ? size : 1; }

static inline bool may_be_resized(const op_class *class) {
  return class->flexible_group != NO_INDEX || !class->def;
}

// The room that is allocated after the results.
static inline size_t inline_tail_size(const mlirc_op *op) {
  if (op->vacated_size)
    return (size_t)op->vacated_size * sizeof(void *);
  return tail_size(op) || !may_be_resized(op->class) ? tail_size(op) : sizeof(void *);
}

static inline size_t op_size(const mlirc_op *op) {
  return sizeof *op + op->result_count * sizeof(mlirc_value) + inline_tail_size(op);
}

// Ops mostly lie in memory in the order of the text, so a pass over them can fetch ahead.
static inline void fetch_ops_after(const mlirc_op *op) {
  enum { DISTANCE = 1024, CACHE_LINE = 64 };
  for (uintptr_t line = 0; line < 3; line++)
    fetch_ahead((const void *)((uintptr_t)op + DISTANCE + line * CACHE_LINE));
}

static inline mlirc_op *result_op(const mlirc_value *result) {
  return (mlirc_op *)((char *)(result - result->index) - offsetof(mlirc_op, results));
}

// Puts a use that is on no list on that of `value`, and likewise an edge.
static inline void link_use(mlirc_use *use, mlirc_value *value) {
  use->value = value;
  use->next = value->first_use;
  if (value->kind == VALUE_ERASED) {
    use->link = &use->next;
    return;
  }
  use->link = &value->first_use;
  if (use->next)
    use->next->link = &use->next;
  value->first_use = use;
}

static inline void link_edge(mlirc_edge *edge, mlirc_block *block) {
  edge->block = block;
  edge->next = block->first_edge;
  if (!block->region) {
    edge->link = &edge->next;
    return;
  }
  edge->link = &block->first_edge;
  if (edge->next)
    edge->next->link = &edge->next;
  block->first_edge = edge;
}

static inline void unlink_use(mlirc_use *use) {
  *use->link = use->next;
  if (use->next)
    use->next->link = use->link;
}

static inline void unlink_edge(mlirc_edge *edge) {
  *edge->link = edge->next;
  if (edge->next)
    edge->next->link = edge->link;
}

// Orders leave gaps, so that most insertions need no renumbering.
enum { ORDER_STRIDE = 64 };

// Gives an order to an op that has just been put into its block.
void mc_order_op(mlirc_op *op);

// mlirc_op_move for a new op, and a region that has no dominator tree or symbol index yet.
static inline void append_op(mlirc_block *block, mlirc_op *op) {
  mlirc_op *previous = block->last_op;
  op->block = block;
  op->previous = previous;
  op->order = (previous ? previous->order : 0) + ORDER_STRIDE;
  *(previous ? &previous->next : &block->first_op) = block->last_op = op;
  if (op->order < ORDER_STRIDE)
    mc_order_op(op);
}

static inline void adopt_region(mlirc_op *op, uint32_t index, mlirc_region *region) {
  op_regions(op)[index] = region;
  region->op = op;
  region->index = index;
}

// The value of the entry with this string attribute as its name, or NULL.
static inline mlirc_attr *find_entry(const mlirc_attr *dictionary, const mlirc_attr *name) {
  const node *entries = attr_node(dictionary);
  for (uint32_t i = 0; i < entries->count; i += 2)
    if (entries->params[i].attr == name)
      return entries->params[i + 1].attr;
  return NULL;
}

static inline mlirc_attr *op_property_at(const mlirc_op *op, int property) {
  return find_entry(op->properties, op->class->properties[property].name);
}

// An op with the fields of `header`, which is in no block, and results of no type yet. The caller
// links its operands and edges, and gives it its regions.
mlirc_op *mc_allocate_op(const mlirc_op *header);

mlirc_region *mc_create_region(mlirc_context *ctx);

// Frees a region that no op has, and all in it.
void mc_erase_loose_region(mlirc_region *region);

// A block that belongs to `region` but isn't on its list until it is moved there.
mlirc_block *mc_create_unlisted_block(mlirc_region *region);
void mc_list_block(mlirc_block *block, mlirc_region *region, mlirc_block *before);

// Frees a block that has no ops.
void mc_free_empty_block(mlirc_block *block);

// A block argument with a position of its own.
mlirc_value *mc_add_argument_at(mlirc_block *block, mlirc_type *type, mlirc_attr *location,
                                source_position position);

// Each tells the listeners of this thread.
void mc_tell_placed(mlirc_op *op);
void mc_tell_changed(mlirc_op *op);
void mc_tell_lost_use(mlirc_context *ctx, mlirc_value *value);
void mc_tell_erasing(mlirc_op *op);

// The operands or results in a group. Within bounds even if the op is invalid.
mlirc_range mc_group_range(const mlirc_op *op, int group);

// The same for `total` values and at most one flexible group among `count`.
mlirc_range mc_flexible_range(int group, int flexible, int count, size_t total);

typedef struct size_list {
  const uint32_t *items;
  size_t count;
} size_list;

// The elements of an array<i32>. For anything else, `items` is NULL.
size_list mc_size_list(const mlirc_attr *attr);

// The sizes of the lists in a group. None if it isn't a list of lists, or is NO_INDEX.
size_list mc_group_segments(const mlirc_op *op, int group);

// Notes on each edge which operands it carries.
void mc_index_successor_operands(mlirc_op *op);

// Sets a property by its index, to its default if `value` is NULL.
bool mc_set_property_at(mlirc_op *op, int property, mlirc_attr *value);

// For an op that enters its block, changes or leaves.
static inline void forget_interposition(const mlirc_op *op) {
  if (op->block && op->block->region->interposition && !(op->class->traits & MLIRC_SYMBOL))
    op->block->region->interposition = INTERPOSITION_UNKNOWN;
}

// Keep a symbol table's index current as an op enters and leaves its block.
void mc_symbol_added(mlirc_op *op);
void mc_symbol_removed(mlirc_op *op);

// Rebuilds a symbol table's index. Returns the first op that repeats a name, or NULL. In a
// protected call.
mlirc_op *mc_index_symbols(mlirc_region *table);

#endif
