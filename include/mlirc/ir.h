// Reading and editing ops, regions, blocks and values. <mlirc/builder.h> makes new ops.
//
// An index must be below the matching count. Nothing here fails unless it says so, or says that it
// allocates: it then gives NULL or false when out of memory (see <mlirc/context.h>).
#ifndef MLIRC_IR_H
#define MLIRC_IR_H

#include <mlirc/context.h>

MLIRC_BEGIN_DECLS

// Loops. The body must not erase or move the current element.
#define MLIRC_EACH_OP(op, block)                                                                   \
  for (mlirc_op *op = mlirc_block_first_op(block); op; op = mlirc_op_next(op))
#define MLIRC_EACH_BLOCK(block, region)                                                            \
  for (mlirc_block *block = mlirc_region_entry(region); block; block = mlirc_block_next(block))
#define MLIRC_EACH_USE(use, value)                                                                 \
  for (mlirc_use *use = mlirc_value_first_use(value); use; use = mlirc_use_next(use))
#define MLIRC_EACH_EDGE(edge, block)                                                               \
  for (mlirc_edge *edge = mlirc_block_first_edge(block); edge; edge = mlirc_edge_next(edge))
// Visits `root` and every op nested in it, in the order of the text.
#define MLIRC_WALK(op, root) for (mlirc_op *op = (root); op; op = mlirc_walk_next(root, op))

// --- Ops ---

MLIRC_API mlirc_context *mlirc_op_context(const mlirc_op *op);
MLIRC_API const char *mlirc_op_name(const mlirc_op *op);

// An op's location is never NULL. For a parsed op with no `loc(...)` it is made on demand.
MLIRC_API mlirc_attr *mlirc_op_location(mlirc_op *op);
MLIRC_API bool mlirc_op_has_location(const mlirc_op *op); // false while it is still to be made
MLIRC_API void mlirc_op_set_location(mlirc_op *op, mlirc_attr *location);

// Each of these is NULL when there is none.
MLIRC_API mlirc_block *mlirc_op_block(const mlirc_op *op);
MLIRC_API mlirc_op *mlirc_op_parent(const mlirc_op *op);
MLIRC_API mlirc_op *mlirc_op_next(const mlirc_op *op);
MLIRC_API mlirc_op *mlirc_op_previous(const mlirc_op *op);

// The op after `op` in a pre-order walk of `root`, or NULL. `_skip` passes over what is in `op`.
MLIRC_API mlirc_op *mlirc_walk_next(const mlirc_op *root, const mlirc_op *op);
MLIRC_API mlirc_op *mlirc_walk_skip(const mlirc_op *root, const mlirc_op *op);

MLIRC_API size_t mlirc_op_operand_count(const mlirc_op *op);
MLIRC_API mlirc_value *mlirc_op_operand(const mlirc_op *op, size_t index);
MLIRC_API mlirc_type *mlirc_op_operand_type(const mlirc_op *op, size_t index);
MLIRC_API void mlirc_op_set_operand(mlirc_op *op, size_t index, mlirc_value *value);

// The operands that the op's descriptor calls `group`; none if it has no such group. `_at` goes by
// the group's position in the descriptor.
MLIRC_API mlirc_range mlirc_op_operand_group(const mlirc_op *op, const char *group);
MLIRC_API mlirc_range mlirc_op_operand_group_at(const mlirc_op *op, size_t position);

// One of the lists in a group that is a list of lists.
MLIRC_API size_t mlirc_op_segment_count(const mlirc_op *op, const char *group);
MLIRC_API mlirc_range mlirc_op_segment(const mlirc_op *op, const char *group, size_t index);

// Each replaces a run of operands with any number that the descriptor allows, and brings the
// properties that count operands up to date: a group, one list of a group, or what a successor is
// passed. For an unregistered op, a NULL group is all its operands. They allocate, and invalidate
// the op's mlirc_use and mlirc_edge handles.
MLIRC_API bool mlirc_op_set_operands(mlirc_op *op, const char *group, mlirc_value *const *values,
                                     size_t count);
MLIRC_API bool mlirc_op_set_segment(mlirc_op *op, const char *group, size_t index,
                                    mlirc_value *const *values, size_t count);
MLIRC_API bool mlirc_op_set_successor_operands(mlirc_op *op, size_t index,
                                               mlirc_value *const *values, size_t count);

MLIRC_API size_t mlirc_op_result_count(const mlirc_op *op);
MLIRC_API mlirc_value *mlirc_op_result(const mlirc_op *op, size_t index);
MLIRC_API mlirc_type *mlirc_op_result_type(const mlirc_op *op, size_t index);

MLIRC_API size_t mlirc_op_successor_count(const mlirc_op *op);
MLIRC_API mlirc_block *mlirc_op_successor(const mlirc_op *op, size_t index);
MLIRC_API void mlirc_op_set_successor(mlirc_op *op, size_t index, mlirc_block *block);

// The operands that become the arguments of a successor. Takes constant time.
MLIRC_API mlirc_range mlirc_op_successor_operands(const mlirc_op *op, size_t index);

MLIRC_API size_t mlirc_op_region_count(const mlirc_op *op);
MLIRC_API mlirc_region *mlirc_op_region(const mlirc_op *op, size_t index);

// Properties are the attributes that the op's descriptor declares. Any others are discardable.
// The getters return NULL for an absent one, and a NULL value removes one. The setters allocate.
// Setting a property that the descriptor lacks fails.
MLIRC_API mlirc_attr *mlirc_op_property(const mlirc_op *op, const char *name);
MLIRC_API bool mlirc_op_set_property(mlirc_op *op, const char *name, mlirc_attr *value);
MLIRC_API mlirc_attr *mlirc_op_attribute(const mlirc_op *op, const char *name);
MLIRC_API bool mlirc_op_set_attribute(mlirc_op *op, const char *name, mlirc_attr *value);

// An integer or enumeration property as an unsigned number, and its default (or 0) when absent.
MLIRC_API uint64_t mlirc_op_number(const mlirc_op *op, const char *name);

// Sets one as mlirc_draft_set_number does.
MLIRC_API bool mlirc_op_set_number(mlirc_op *op, const char *name, uint64_t number);

// The same getters, by the property's position in the op's descriptor. They are faster, and with an
// enumeration of the positions the compiler catches a misspelling.
MLIRC_API mlirc_attr *mlirc_op_property_at(const mlirc_op *op, size_t position);
MLIRC_API uint64_t mlirc_op_number_at(const mlirc_op *op, size_t position);

// All of them, as a dictionary. An unregistered op's properties may be any attribute, or NULL.
MLIRC_API mlirc_attr *mlirc_op_properties(const mlirc_op *op);
MLIRC_API mlirc_attr *mlirc_op_attributes(const mlirc_op *op);

// Puts `op` into `block` ahead of `before`, or at the end if that is NULL. Moves it if need be.
MLIRC_API void mlirc_op_move(mlirc_op *op, mlirc_block *block, mlirc_op *before);

// Takes an op out of its block, and leaves it alive.
MLIRC_API void mlirc_op_detach(mlirc_op *op);

// Frees an op and all in it. If ops outside it still use its results, those operands become a
// placeholder that the verifier reports, so that a group of ops can be erased in any order. A
// parsed text is freed with the last op that came from it.
MLIRC_API void mlirc_op_erase(mlirc_op *op);

// A number that a pass may keep on an op, such as its place in a worklist. The library never reads
// it, and it holds anything at first: check it against your own table.
MLIRC_API uint32_t mlirc_op_mark(const mlirc_op *op);
MLIRC_API void mlirc_op_set_mark(mlirc_op *op, uint32_t mark);

// Checks an op and all in it. Reports the first fault of each function, or other isolated op.
MLIRC_API bool mlirc_verify(mlirc_op *op);

// The same in two halves, for tasks that change their ops. The first reads nothing outside the op.
// The second checks its uses of the symbols around it, once no thread changes those any more.
MLIRC_API bool mlirc_verify_alone(mlirc_op *op);
MLIRC_API bool mlirc_verify_symbol_uses(mlirc_op *op);

// --- Values ---

MLIRC_API mlirc_type *mlirc_value_type(const mlirc_value *value);
MLIRC_API void mlirc_value_set_type(mlirc_value *value, mlirc_type *type);

// The op that has this result, or NULL for a block's argument.
MLIRC_API mlirc_op *mlirc_value_op(const mlirc_value *value);

// The block that has this argument, or that holds the op with this result.
MLIRC_API mlirc_block *mlirc_value_block(const mlirc_value *value);

// Which result or argument it is.
MLIRC_API size_t mlirc_value_index(const mlirc_value *value);
MLIRC_API mlirc_attr *mlirc_value_location(mlirc_value *value);

// Makes every use of `value` a use of `replacement`.
MLIRC_API void mlirc_value_replace_uses(mlirc_value *value, mlirc_value *replacement);

MLIRC_API mlirc_use *mlirc_value_first_use(const mlirc_value *value);
MLIRC_API mlirc_use *mlirc_use_next(const mlirc_use *use);
MLIRC_API mlirc_op *mlirc_use_op(const mlirc_use *use);
MLIRC_API size_t mlirc_use_index(const mlirc_use *use);

// --- Blocks ---

// Makes an empty block in `region` ahead of `before`, or at the end if that is NULL. Allocates.
MLIRC_API mlirc_block *mlirc_block_create(mlirc_region *region, mlirc_block *before);

// Moves a block into `region` ahead of `before`, or to the end if that is NULL.
MLIRC_API void mlirc_block_move(mlirc_block *block, mlirc_region *region, mlirc_block *before);

// Frees a block and its ops. Remaining uses of it and its values are treated as by mlirc_op_erase.
MLIRC_API void mlirc_block_erase(mlirc_block *block);

// Moves `op` and the ops after it into a new block that follows theirs, and returns that block.
// Allocates.
MLIRC_API mlirc_block *mlirc_block_split(mlirc_op *op);

// Moves all the ops of `source` into `block` ahead of `before`, or to the end if that is NULL.
MLIRC_API void mlirc_block_splice(mlirc_block *source, mlirc_block *block, mlirc_op *before);

// Each of these is NULL when there is none.
MLIRC_API mlirc_region *mlirc_block_region(const mlirc_block *block);
MLIRC_API mlirc_block *mlirc_block_next(const mlirc_block *block);
MLIRC_API mlirc_block *mlirc_block_previous(const mlirc_block *block);
MLIRC_API mlirc_op *mlirc_block_first_op(const mlirc_block *block);
MLIRC_API mlirc_op *mlirc_block_last_op(const mlirc_block *block);

// The block's position in its region, for indexing side tables. Constant time between edits.
MLIRC_API size_t mlirc_block_index(mlirc_block *block);

MLIRC_API size_t mlirc_block_argument_count(const mlirc_block *block);
MLIRC_API mlirc_value *mlirc_block_argument(const mlirc_block *block, size_t index);

// Add an argument at the end, or at `index`. A NULL location is the unknown one. They allocate.
MLIRC_API mlirc_value *mlirc_block_add_argument(mlirc_block *block, mlirc_type *type,
                                                mlirc_attr *location);
MLIRC_API mlirc_value *mlirc_block_insert_argument(mlirc_block *block, size_t index,
                                                   mlirc_type *type, mlirc_attr *location);

// A NULL location is the unknown one.
MLIRC_API void mlirc_block_set_argument_location(mlirc_block *block, size_t index,
                                                 mlirc_attr *location);

// Moves all the arguments of `source`, with their uses, to a block that has none.
MLIRC_API void mlirc_block_move_arguments(mlirc_block *source, mlirc_block *block);

// Erases a run of arguments. Remaining uses are treated as by mlirc_op_erase.
MLIRC_API void mlirc_block_erase_arguments(mlirc_block *block, size_t first, size_t count);

// The edges that enter a block: each is successor `index` of a terminator `op`.
MLIRC_API mlirc_edge *mlirc_block_first_edge(const mlirc_block *block);
MLIRC_API mlirc_edge *mlirc_edge_next(const mlirc_edge *edge);
MLIRC_API mlirc_op *mlirc_edge_op(const mlirc_edge *edge);
MLIRC_API size_t mlirc_edge_index(const mlirc_edge *edge);

// --- Regions ---

MLIRC_API mlirc_op *mlirc_region_op(const mlirc_region *region);
MLIRC_API mlirc_block *mlirc_region_entry(const mlirc_region *region); // NULL when empty
MLIRC_API mlirc_block *mlirc_region_last_block(const mlirc_region *region);
MLIRC_API size_t mlirc_region_block_count(const mlirc_region *region);
MLIRC_API size_t mlirc_region_index(const mlirc_region *region); // among those of its op

// Moves all the blocks of `source` into `region` ahead of `before`, or to the end if that is NULL.
MLIRC_API void mlirc_region_splice(mlirc_region *source, mlirc_region *region, mlirc_block *before);

// --- Cloning ---
//
// A mapping says which value or block stands for which in a copy. Cloning reads it for what the
// original uses, and adds what the original defines. Everything here allocates.

typedef struct mlirc_mapping mlirc_mapping;

MLIRC_API mlirc_mapping *mlirc_mapping_create(mlirc_context *ctx);
MLIRC_API void mlirc_mapping_destroy(mlirc_mapping *mapping);

MLIRC_API bool mlirc_map_value(mlirc_mapping *mapping, mlirc_value *original, mlirc_value *copy);
MLIRC_API bool mlirc_map_block(mlirc_mapping *mapping, mlirc_block *original, mlirc_block *copy);

// What stands for the original, which is the original itself if it isn't mapped.
MLIRC_API mlirc_value *mlirc_mapped_value(const mlirc_mapping *mapping, mlirc_value *original);
MLIRC_API mlirc_block *mlirc_mapped_block(const mlirc_mapping *mapping, mlirc_block *original);

// A deep copy that is in no block. With no mapping, it uses the same outside values and blocks.
MLIRC_API mlirc_op *mlirc_op_clone(mlirc_op *op);
MLIRC_API mlirc_op *mlirc_op_clone_mapped(mlirc_op *op, mlirc_mapping *mapping);

// Copies the blocks of `source` into `region`, which is not inside it, ahead of `before` or at the
// end. An argument of the entry block that is mapped already is left out of the copy, as inlining
// needs. Use a mapping for one copy of a region only.
MLIRC_API bool mlirc_region_clone(mlirc_region *source, mlirc_region *region, mlirc_block *before,
                                  mlirc_mapping *mapping);

// --- Listening ---

// Is told of each edit that this thread makes, by whichever function. A hook may be NULL, and must
// not edit the IR. Write one with designated initializers.
typedef struct mlirc_listener {
  void (*placed)(mlirc_op *op, void *user);  // was put into a block, with all that is in it
  void (*changed)(mlirc_op *op, void *user); // in an operand, successor, attribute or type
  void (*lost_use)(mlirc_value *value, void *user);
  void (*erasing)(mlirc_op *op, void *user); // comes for each op, the innermost first
  void *user;
  struct mlirc_listener *outer; // the library's
  void *reserved[4];
} mlirc_listener;

// The listener is borrowed until it is removed. Remove the last that was added first.
MLIRC_API void mlirc_add_listener(mlirc_context *ctx, mlirc_listener *listener);
MLIRC_API void mlirc_remove_listener(mlirc_context *ctx, mlirc_listener *listener);

// --- Symbols ---

// The op's `sym_name`, a string attribute, or NULL.
MLIRC_API mlirc_attr *mlirc_symbol_name(const mlirc_op *op);

// Finds the op that a string or a symbol reference names, in the nearest symbol table that is or
// holds `from`. NULL if there is none. The first look-up in a table allocates its index.
MLIRC_API mlirc_op *mlirc_symbol_lookup(mlirc_op *from, mlirc_attr *reference);

// A name that no symbol has in the table that is or holds `from`: `stem`, or else `stem_1` and so
// on, as a string attribute. Allocates.
MLIRC_API mlirc_attr *mlirc_symbol_fresh_name(mlirc_op *from, const char *stem);

// --- Dominance ---
//
// A region's dominator tree is built, which allocates, by the first query after its control flow
// changes. Other queries take constant time. Every block dominates an unreachable one.

MLIRC_API bool mlirc_block_is_reachable(mlirc_block *block);

// NULL for an entry block or an unreachable one.
MLIRC_API mlirc_block *mlirc_block_immediate_dominator(mlirc_block *block);

// Whether every path to `block` passes through `dominator`, a block of the same region.
MLIRC_API bool mlirc_block_dominates(mlirc_block *dominator, mlirc_block *block);

// Whether `value` is defined on every path to `user`, which may be in a nested region.
MLIRC_API bool mlirc_value_dominates(mlirc_value *value, mlirc_op *user);

// Steps through the reachable blocks so that each comes after its dominators: a pre-order walk of
// the dominator tree, starting from the entry block. NULL after the last.
MLIRC_API mlirc_block *mlirc_block_next_in_dominance_order(mlirc_block *block);

MLIRC_END_DECLS

#endif
