// Turns the regions of `scf` ops into blocks and branches.
//
// Ops are lowered from the last to the first. So inner ones come first, and splitting a block moves
// each op only once.
#include "scopes.h"

#include <mlirc/arith.h>
#include <mlirc/cf.h>
#include <mlirc/llvm.h>
#include <mlirc/scf.h>
#include <mlirc/to_llvm.h>

typedef struct lowering {
  mlirc_context *ctx;
  mlirc_builder *builder;
  mlirc_op *op;      // the one that is being lowered
  mlirc_block *head; // the ops ahead of it
  mlirc_block *exit; // the ops after it, with its results as arguments
  value_vec values;
} lowering;

// A jump that passes `first`, unless that is NULL, and then the operands of `op` from `skipped` on.
// It is valid until the next call.
static mlirc_cf_jump jump_with(lowering *self, mlirc_block *block, mlirc_value *first,
                               const mlirc_op *op, size_t skipped) {
  self->values.count = 0;
  if (first)
    vec_push(self->ctx, &self->values, first);
  for (size_t i = skipped; i < mlirc_op_operand_count(op); i++)
    vec_push(self->ctx, &self->values, mlirc_op_operand(op, i));
  return (mlirc_cf_jump){block, self->values.items, self->values.count};
}

// Moves a region's blocks ahead of the exit. Returns its entry, or the exit if it is empty.
static mlirc_block *splice(lowering *self, size_t index) {
  mlirc_region *region = mlirc_op_region(self->op, index);
  mlirc_block *entry = mlirc_region_entry(region);
  mlirc_region_splice(region, mlirc_block_region(self->exit), self->exit);
  return entry ? entry : self->exit;
}

// The same for a region whose yields go to the exit.
static mlirc_block *splice_to_exit(lowering *self, size_t index) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(self->op, index)) {
    mlirc_op *yield = mlirc_block_last_op(block);
    if (mlirc_scf_op_kind(yield) != MLIRC_SCF_YIELD)
      continue;
    mlirc_builder_at_end(self->builder, block);
    mlirc_builder_locate_at(self->builder, yield);
    mlirc_cf_build_br(self->builder, jump_with(self, self->exit, NULL, yield, 0));
    mlirc_op_erase(yield);
  }
  return splice(self, index);
}

static mlirc_builder *at_end_of(lowering *self, mlirc_block *block) {
  mlirc_builder_at_end(self->builder, block);
  mlirc_builder_locate_at(self->builder, self->op);
  return self->builder;
}

static mlirc_op *terminator_of(const lowering *self, size_t region) {
  return mlirc_block_last_op(mlirc_region_last_block(mlirc_op_region(self->op, region)));
}

// --- Branches ---

static mlirc_op *lower_if(lowering *self) {
  mlirc_cf_jump if_true = {splice_to_exit(self, MLIRC_SCF_THEN)};
  mlirc_cf_jump if_false = {splice_to_exit(self, MLIRC_SCF_ELSE)};
  return mlirc_cf_build_cond_br(at_end_of(self, self->head), mlirc_op_operand(self->op, 0), if_true,
                                if_false);
}

static mlirc_op *lower_execute_region(lowering *self) {
  mlirc_cf_jump entry = {splice_to_exit(self, 0)};
  return mlirc_cf_build_br(at_end_of(self, self->head), entry);
}

static mlirc_op *lower_index_switch(lowering *self) {
  VEC(mlirc_cf_case) cases = {0};
  for (size_t i = 0; i < mlirc_scf_case_count(self->op); i++) {
    mlirc_block *entry = splice_to_exit(self, MLIRC_SCF_FIRST_CASE + i);
    vec_push(self->ctx, &cases, (mlirc_cf_case){mlirc_scf_case_value(self->op, i), {entry}});
  }
  mlirc_cf_jump otherwise = {splice_to_exit(self, MLIRC_SCF_DEFAULT)};
  mlirc_builder *builder = at_end_of(self, self->head);
  mlirc_value *flag =
      mlirc_arith_build_cast(builder, MLIRC_ARITH_INDEX_CAST, mlirc_op_operand(self->op, 0),
                             mlirc_integer_type(self->ctx, 64));
  mlirc_op *branch = mlirc_cf_build_switch(builder, flag, otherwise, cases.items, cases.count);
  vec_free(self->ctx, &cases);
  return branch;
}

// --- Loops ---

// A loop's hints for LLVM belong on the branch that goes round.
static bool annotate_latch(const lowering *self, mlirc_op *latch) {
  mlirc_attr *attributes = mlirc_op_attributes(self->op);
  for (size_t i = 0; latch && i < mlirc_dictionary_count(attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attributes, i);
    if (mlirc_llvm_attr_kind_of(entry.value) == MLIRC_LLVM_ATTR_LOOP_ANNOTATION)
      mlirc_op_set_attribute(latch, "loop_annotation", entry.value);
  }
  return latch;
}

// The test is at the bottom, where the counter is known to be below the bound. A step of 1 can't
// overflow there. Any other is compared with the distance that is left, which can't either.
static mlirc_op *lower_for(lowering *self) {
  mlirc_op *loop = self->op;
  mlirc_value *lower = mlirc_op_operand(loop, MLIRC_SCF_LOWER_BOUND);
  mlirc_value *upper = mlirc_op_operand(loop, MLIRC_SCF_UPPER_BOUND);
  mlirc_value *step = mlirc_op_operand(loop, MLIRC_SCF_STEP);
  mlirc_value *counter = mlirc_scf_for_counter(loop);
  bool is_unsigned = mlirc_scf_for_is_unsigned(loop);
  mlirc_integer_predicate less = is_unsigned ? MLIRC_INT_ULT : MLIRC_INT_SLT;
  mlirc_op *yield = terminator_of(self, 0);
  mlirc_block *body = splice(self, 0);

  mlirc_builder *builder = at_end_of(self, mlirc_op_block(yield));
  mlirc_value *next = mlirc_arith_build_binary(builder, MLIRC_ARITH_ADDI, counter, step);
  mlirc_value *goes_on = NULL;
  if (mlirc_integer_is(MLIRC_INT_IS_ONE, mlirc_value_constant(step))) {
    goes_on = mlirc_arith_build_cmpi(builder, less, next, upper);
  } else {
    mlirc_value *left = mlirc_arith_build_binary(builder, MLIRC_ARITH_SUBI, upper, counter);
    goes_on = mlirc_arith_build_cmpi(builder, MLIRC_INT_ULT, step, left);
  }
  if (!goes_on)
    return NULL;
  mlirc_cf_jump again = jump_with(self, body, next, yield, 0);
  mlirc_cf_jump out = {self->exit, again.arguments + 1, again.count - 1};
  if (!annotate_latch(self, mlirc_cf_build_cond_br(builder, goes_on, again, out)))
    return NULL;
  mlirc_op_erase(yield);

  mlirc_value *enters = mlirc_arith_build_cmpi(at_end_of(self, self->head), less, lower, upper);
  mlirc_cf_jump first = jump_with(self, body, lower, loop, MLIRC_SCF_FIRST_INITIAL);
  out.arguments = first.arguments + 1;
  return mlirc_cf_build_cond_br(builder, enters, first, out);
}

static mlirc_op *lower_while(lowering *self) {
  mlirc_op *condition = terminator_of(self, MLIRC_SCF_BEFORE);
  mlirc_op *yield = terminator_of(self, MLIRC_SCF_AFTER);
  mlirc_block *before = splice(self, MLIRC_SCF_BEFORE);
  mlirc_block *after = splice(self, MLIRC_SCF_AFTER);

  mlirc_builder *builder = at_end_of(self, mlirc_op_block(condition));
  mlirc_builder_locate_at(builder, condition);
  mlirc_cf_jump on = jump_with(self, after, NULL, condition, 1);
  mlirc_cf_build_cond_br(builder, mlirc_op_operand(condition, 0), on,
                         (mlirc_cf_jump){self->exit, on.arguments, on.count});
  mlirc_op_erase(condition);

  at_end_of(self, mlirc_op_block(yield));
  annotate_latch(self, mlirc_cf_build_br(builder, jump_with(self, before, NULL, yield, 0)));
  mlirc_op_erase(yield);
  return mlirc_cf_build_br(at_end_of(self, self->head), jump_with(self, before, NULL, self->op, 0));
}

// --- The pass ---

static mlirc_op *(*const lowerers[])(lowering *self) = {
    [MLIRC_SCF_IF] = lower_if,
    [MLIRC_SCF_FOR] = lower_for,
    [MLIRC_SCF_WHILE] = lower_while,
    [MLIRC_SCF_INDEX_SWITCH] = lower_index_switch,
    [MLIRC_SCF_EXECUTE_REGION] = lower_execute_region,
};

static bool lower(lowering *self, mlirc_op *op) {
  self->op = op;
  self->head = mlirc_op_block(op);
  self->exit = mlirc_block_split(op);
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_value_replace_uses(
        mlirc_op_result(op, i),
        mlirc_block_add_argument(self->exit, mlirc_op_result_type(op, i),
                                 mlirc_op_has_location(op) ? mlirc_op_location(op) : NULL));
  if (!lowerers[mlirc_scf_op_kind(op)](self))
    return false;
  mlirc_op_erase(op);
  return true;
}

static bool has_room_for_blocks(mlirc_op *op, const mlirc_op *root) {
  mlirc_op *parent = mlirc_op_parent(op);
  if (parent != root && mlirc_scf_op_kind(parent))
    return true;
  bool is_single = mlirc_op_has_trait(parent, MLIRC_SINGLE_BLOCK) ||
                   mlirc_op_has_trait(parent, MLIRC_GRAPH_REGIONS) ||
                   mlirc_scf_op_kind(mlirc_block_last_op(mlirc_op_block(op))) == MLIRC_SCF_YIELD;
  return (!is_single && mlirc_op_next(op)) ||
         mlirc_op_error(op,
                        "can't become branches inside '%s', which has only one block; lower that "
                        "first, or move this into a function",
                        mlirc_op_name(parent));
}

static bool lower_all_in(void *user) {
  mlirc_op *root = user;
  mlirc_context *ctx = mlirc_op_context(root);
  const mlirc_op_def *alloca = mlirc_find_op_def(ctx, "memref.alloca");
  op_vec ops = {0};
  op_vec allocations = {0};
  bool succeeded = true;
  for (mlirc_op *op = mlirc_walk_next(root, root); op; op = mlirc_walk_next(root, op)) {
    if (mlirc_op_region_count(op) && mlirc_scf_op_kind(op)) {
      succeeded = succeeded && has_room_for_blocks(op, root);
      vec_push(ctx, &ops, op);
    } else if (ops.count && mc_takes_stack(op, alloca)) {
      vec_push(ctx, &allocations, op);
    }
  }
  lowering self = {ctx, ops.count ? mlirc_builder_create(ctx) : NULL};
  succeeded =
      succeeded && (!allocations.count || mc_bound_stack_of_loops(self.builder, &allocations));
  while (succeeded && ops.count)
    succeeded = lower(&self, vec_pop(&ops));
  mlirc_builder_destroy(self.builder);
  vec_free(ctx, &self.values);
  vec_free(ctx, &allocations);
  vec_free(ctx, &ops);
  return succeeded;
}

static bool lower_function(mlirc_op *function, size_t index, void *user) {
  (void)index, (void)user;
  return mlirc_protect(mlirc_op_context(function), lower_all_in, function);
}

// A module of functions is the usual case, and the one that is worth threads.
static bool lower_root(void *user) {
  mlirc_op *root = user;
  mlirc_context *ctx = mlirc_op_context(root);
  op_vec functions = {0};
  bool are_isolated = true;
  for (mlirc_op *op = mlirc_walk_next(root, root); op && are_isolated;
       op = mlirc_walk_skip(root, op))
    if (mlirc_op_region_count(op)) {
      are_isolated = mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE);
      vec_push(ctx, &functions, op);
    }
  bool succeeded = are_isolated
                       ? mlirc_run_tasks(functions.items, functions.count, lower_function, NULL)
                       : lower_all_in(root);
  vec_free(ctx, &functions);
  return succeeded;
}

bool mlirc_convert_scf_to_cf(mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  return root && mlirc_register_dialect(ctx, &mlirc_arith_dialect) &&
         mlirc_register_dialect(ctx, &mlirc_cf_dialect) &&
         mlirc_register_dialect(ctx, &mlirc_llvm_dialect) && mlirc_protect(ctx, lower_root, root);
}

const mlirc_pass_def mlirc_convert_scf_to_cf_pass = {
    .name = "convert-scf-to-cf",
    .summary = "turn structured control flow into branches",
    .run = mlirc_convert_scf_to_cf,
    .options = MLIRC_OPTIONS(
        {"allow-pattern-rollback", "ignored; for MLIR's pipelines", MLIRC_OPTION_BOOL}),
    .dialects = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_arith_dialect, &mlirc_cf_dialect,
                               &mlirc_llvm_dialect),
};
