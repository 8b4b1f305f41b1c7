// The pass that gives each call the "funclet" bundle of the funclet that it runs in.
#include "calls.h"
#include "unshare.h"

#include <mlirc/builder.h>
#include <mlirc/funclets.h>

// An invoke of any intrinsic has an unwind edge, and its bundle says where that edge begins.
bool mc_wants_bundle(const mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_INVOKE || mc_bundle_need(op) != BUNDLE_UNNEEDED;
}

static bool shares_a_call(const funclet_tree *tree) {
  MLIRC_EACH_BLOCK(block, tree->body) {
    const block_home *home = funclet_home(tree, block);
    if (!home->reachable || !home->other)
      continue;
    MLIRC_EACH_OP(op, block)
      if (mc_wants_bundle(op))
        return true;
  }
  return false;
}

// --- Rewriting one call ---

static void add_operand_list(mlirc_draft *draft, const char *group, const mlirc_op *op,
                             mlirc_range range) {
  mlirc_context *ctx = mlirc_op_context(op);
  value_vec values = {0};
  for (size_t i = 0; i < range.count; i++)
    vec_push(ctx, &values, mlirc_op_operand(op, range.first + i));
  mlirc_draft_add_operands(draft, group, values.items, values.count);
  vec_free(ctx, &values);
}

// An intrinsic's own op has no room for a bundle, so it becomes a call_intrinsic.
static mlirc_draft *draft_as_call(mlirc_builder *builder, const mlirc_op *op) {
  if (mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_CALL)
    return mlirc_build_like(builder, op);
  mlirc_builder_locate_at(builder, op);
  mlirc_draft *draft = mlirc_build(builder, "llvm.call_intrinsic");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(intrin),
                           mlirc_string_attr(mlirc_op_context(op), mc_called_name(op)));
  add_operand_list(draft, "args", op, (mlirc_range){0, mlirc_op_operand_count(op)});
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_draft_add_result(draft, mlirc_op_result_type(op, i));
  return draft;
}

// Gives the draft the other bundles of `op`, and then a "funclet" bundle if there is a token.
static void set_bundles(mlirc_draft *draft, const mlirc_op *op, mlirc_value *token) {
  mlirc_context *ctx = mlirc_op_context(op);
  attr_vec tags = {0};
  mlirc_draft_clear_operands(draft, "op_bundle_operands");
  for (size_t i = 0; i < mlirc_llvm_bundle_count(op); i++) {
    if (mlirc_string_is(mlirc_llvm_bundle_tag(op, i), "funclet"))
      continue;
    vec_push(ctx, &tags, mlirc_string_attr(ctx, mlirc_llvm_bundle_tag(op, i)));
    add_operand_list(draft, "op_bundle_operands", op, mlirc_llvm_bundle_operands(op, i));
  }
  if (token) {
    vec_push(ctx, &tags, mlirc_string_attr(ctx, mlirc_string_of("funclet")));
    mlirc_draft_add_operand(draft, "op_bundle_operands", token);
  }
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(op_bundle_tags),
                           tags.count ? mlirc_array_attr(ctx, tags.items, tags.count) : NULL);
  vec_free(ctx, &tags);
}

bool mc_set_funclet_bundle(mlirc_builder *builder, mlirc_op *op, mlirc_value *token) {
  mlirc_builder_before(builder, op);
  mlirc_draft *draft = draft_as_call(builder, op);
  set_bundles(draft, op, token);
  mlirc_op *call = mlirc_draft_finish(draft);
  if (!call)
    return false;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_value_replace_uses(mlirc_op_result(op, i), mlirc_op_result(call, i));
  mlirc_op_erase(op);
  return true;
}

// --- The pass ---

static mlirc_value *token_of(const funclet *at) {
  return at->pad ? mlirc_op_result(at->pad, 0) : NULL;
}

// A call that needs no bundle gets none, but a wrong one that it has is mended.
static bool mend_block(mlirc_builder *builder, mlirc_block *block, const funclet *home) {
  mlirc_value *token = token_of(home);
  for (mlirc_op *op = mlirc_block_first_op(block), *next; op; op = next) {
    next = mlirc_op_next(op);
    bool is_call = mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_CALL;
    mlirc_value *present = is_call ? mlirc_llvm_funclet_token(op) : NULL;
    if (present != token && (present || mc_wants_bundle(op)) &&
        !mc_set_funclet_bundle(builder, op, token))
      return false;
  }
  return true;
}

// Dead code is in no funclet, but LLVM still verifies its unwind edges. An edge is always valid
// from the funclet that its destination is within.
static bool mend_dead_block(mlirc_builder *builder, const funclet_tree *tree, mlirc_block *block) {
  mlirc_op *last = mlirc_block_last_op(block);
  if (mlirc_llvm_op_kind(last) != MLIRC_LLVM_INVOKE || mlirc_llvm_funclet_token(last))
    return true;
  const funclet *outer = funclet_of(tree, llvm_block_pad(mlirc_llvm_unwind_dest(last)))->parent;
  return !outer || !outer->pad || mc_set_funclet_bundle(builder, last, token_of(outer));
}

// A tree that isn't well formed says nothing sure about blocks. The check reports why.
static bool mend_function(mlirc_builder *builder, mlirc_op *function) {
  funclet_tree tree;
  mc_funclet_tree_build(&tree, function);
  bool succeeded = true;
  if (tree.well_formed && shares_a_call(&tree)) {
    succeeded = mc_unshare_blocks(&tree);
    mc_funclet_tree_free(&tree);
    mc_funclet_tree_build(&tree, function);
  }
  for (mlirc_block *block = mlirc_llvm_body(function); block && succeeded && tree.well_formed;
       block = mlirc_block_next(block)) {
    const block_home *home = funclet_home(&tree, block);
    if (home->funclet && !home->other)
      succeeded = mend_block(builder, block, home->funclet);
    else if (!home->reachable)
      succeeded = mend_dead_block(builder, &tree, block);
  }
  mc_funclet_tree_free(&tree);
  return succeeded;
}

static bool mend_functions(void *user) {
  mlirc_op *root = user;
  mlirc_builder *builder = mlirc_builder_create(mlirc_op_context(root));
  bool succeeded = true;
  EACH_DEFINITION(function, root)
  if (mc_eh_style(function) == EH_FUNCLETS)
    succeeded &= mend_function(builder, function);
  mlirc_builder_destroy(builder);
  return succeeded;
}

// Another pass may call this one's `run`, from outside a protected call.
static bool add_bundles(mlirc_op *root) {
  return mlirc_protect(mlirc_op_context(root), mend_functions, root);
}

const mlirc_pass_def mlirc_llvm_add_funclet_bundles_pass = {
    .name = "llvm-add-funclet-bundles",
    .summary = "give each call the bundle of its funclet",
    .run = add_bundles,
};
