// Making ops. A builder holds an insertion point and a location, and a draft is one op in the
// making:
//
//   mlirc_draft *draft = mlirc_build(builder, "llvm.add");
//   mlirc_draft_add_operand(draft, "lhs", a);
//   mlirc_draft_add_operand(draft, "rhs", b);
//   mlirc_op *sum = mlirc_draft_finish(draft);
//
// The draft counts operand segments, fills in default properties and infers the result types that
// the descriptor determines. A mistake, such as an unknown name or a NULL operand, is reported at
// once and makes mlirc_draft_finish return NULL, so only that result needs a check. Every
// mlirc_draft function accepts a NULL draft.
#ifndef MLIRC_BUILDER_H
#define MLIRC_BUILDER_H

#include <mlirc/ir.h>

MLIRC_BEGIN_DECLS

typedef struct mlirc_op_def mlirc_op_def;

// A builder with no insertion point and the unknown location. NULL when out of memory.
MLIRC_API mlirc_builder *mlirc_builder_create(mlirc_context *ctx);

// Frees a builder ahead of its context. NULL is allowed.
MLIRC_API void mlirc_builder_destroy(mlirc_builder *builder);

MLIRC_API mlirc_context *mlirc_builder_context(const mlirc_builder *builder);

// New ops go at the end of `block`. With NULL they go into no block.
MLIRC_API void mlirc_builder_at_end(mlirc_builder *builder, mlirc_block *block);

// New ops go at the start of `block`, in the order that they are made.
MLIRC_API void mlirc_builder_at_start(mlirc_builder *builder, mlirc_block *block);

// New ops go ahead of `op`, which must outlive this insertion point.
MLIRC_API void mlirc_builder_before(mlirc_builder *builder, mlirc_op *op);

// New ops go after `op`, in the order that they are made, and ahead of the op that follows it now.
MLIRC_API void mlirc_builder_after(mlirc_builder *builder, mlirc_op *op);

// The block that new ops go into, or NULL.
MLIRC_API mlirc_block *mlirc_builder_block(const mlirc_builder *builder);

// A builder's insertion point and location, to come back to after building somewhere else.
typedef struct mlirc_builder_state {
  mlirc_block *block;
  mlirc_op *before; // overrides `block`
  mlirc_attr *location;
  uint32_t position; // the library's
} mlirc_builder_state;

MLIRC_API mlirc_builder_state mlirc_builder_save(const mlirc_builder *builder);
MLIRC_API void mlirc_builder_restore(mlirc_builder *builder, mlirc_builder_state state);

// New ops get this location; NULL is the unknown one.
MLIRC_API void mlirc_builder_set_location(mlirc_builder *builder, mlirc_attr *location);

// New ops get the location of `op`, and their diagnostics point to where it is written.
MLIRC_API void mlirc_builder_locate_at(mlirc_builder *builder, const mlirc_op *op);

// Makes an empty `builtin.module` with one block, in no block itself. NULL when out of memory.
MLIRC_API mlirc_op *mlirc_module_create(mlirc_context *ctx, mlirc_attr *location);

// The block of a module.
MLIRC_API mlirc_block *mlirc_module_body(const mlirc_op *module);

// Starts an op. Several drafts may be open at once, and one that is never finished lasts as long as
// the context. NULL if no dialect has the op.
MLIRC_API mlirc_draft *mlirc_build(mlirc_builder *builder, const char *name);

// The same by the op's descriptor, which saves looking up its name.
MLIRC_API mlirc_draft *mlirc_build_by_def(mlirc_builder *builder, const mlirc_op_def *def);

// Starts an op with the name, location, operands, result types, successors, properties and
// attributes of `op`, and empty regions. This is how to change the number of an op's results.
MLIRC_API mlirc_draft *mlirc_build_like(mlirc_builder *builder, const mlirc_op *op);

// The descriptor of the op in the making, or NULL for an unregistered one.
MLIRC_API const mlirc_op_def *mlirc_draft_def(const mlirc_draft *draft);

// Adds operands to the group that the descriptor calls `group`, in any order of groups. Where the
// group is a list of lists, each call adds one list. With a NULL group, operands are taken in the
// order of the generic form, and the caller sets any properties that count them.
MLIRC_API void mlirc_draft_add_operand(mlirc_draft *draft, const char *group, mlirc_value *value);
MLIRC_API void mlirc_draft_add_operands(mlirc_draft *draft, const char *group,
                                        mlirc_value *const *values, size_t count);

MLIRC_API void mlirc_draft_add_result(mlirc_draft *draft, mlirc_type *type);

// Adds the next successor, with the values for its arguments.
MLIRC_API void mlirc_draft_add_successor(mlirc_draft *draft, mlirc_block *block,
                                         mlirc_value *const *arguments, size_t count);

// Adds an empty region. Those that the descriptor declares are there without this call.
MLIRC_API void mlirc_draft_add_region(mlirc_draft *draft);

// A NULL value unsets. A property that the descriptor lacks is refused by name.
MLIRC_API void mlirc_draft_set_property(mlirc_draft *draft, const char *name, mlirc_attr *value);
MLIRC_API void mlirc_draft_set_attribute(mlirc_draft *draft, const char *name, mlirc_attr *value);

// Adds each entry of a dictionary, as a property if it has the name of one.
MLIRC_API void mlirc_draft_add_attributes(mlirc_draft *draft, mlirc_attr *dictionary);

// Sets an integer or enumeration property, as whichever attribute its descriptor asks for. For a
// unit property, any number but 0 sets it.
MLIRC_API void mlirc_draft_set_number(mlirc_draft *draft, const char *name, uint64_t number);

// What a property has been set to so far, or NULL.
MLIRC_API mlirc_attr *mlirc_draft_property(const mlirc_draft *draft, const char *name);

// These undo a part of mlirc_build_like. Successors take their operands with them.
MLIRC_API void mlirc_draft_clear_operands(mlirc_draft *draft, const char *group);
MLIRC_API void mlirc_draft_clear_results(mlirc_draft *draft);
MLIRC_API void mlirc_draft_clear_successors(mlirc_draft *draft);

// Makes the op, inserts it and frees the draft. The op is not verified.
MLIRC_API mlirc_op *mlirc_draft_finish(mlirc_draft *draft);

MLIRC_END_DECLS

#endif
