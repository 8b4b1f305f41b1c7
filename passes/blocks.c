// Each region with several blocks goes through these steps, all in linear time:
// 1. A search from the entry turns branches on constants into jumps. What it misses is erased.
// 2. Branches go past the blocks that only jump, and become jumps if all their edges are alike.
// 3. Needless block arguments are removed.
// 4. A block that only one jump enters is joined to the block of that jump.
#include "blocks.h"
#include "editing.h"

#include <mlirc/builtin.h>

// Going past a block copies its jump's operands to each edge that enters, so this bounds the
// growth.
enum { MAX_ADDED_OPERANDS = 8 };

// --- Editing edges ---

void mc_add_edge(block_editor *editor, mlirc_block *block) {
  vec_push(editor->ctx, &editor->edges, (new_edge){block, {editor->passed.count}});
}

void mc_pass_value(block_editor *editor, mlirc_value *value) {
  vec_push(editor->ctx, &editor->passed, value);
  vec_last(&editor->edges).passed.count++;
}

static mlirc_value *const *values_of(const block_editor *editor, const new_edge *edge) {
  return edge->passed.count ? editor->passed.items + edge->passed.first : NULL;
}

static void copy_edge(block_editor *editor, const mlirc_op *op, size_t successor) {
  mc_add_edge(editor, mlirc_op_successor(op, successor));
  for (size_t i = 0; i < mlirc_op_successor_operands(op, successor).count; i++)
    mc_pass_value(editor, mc_passed_value(op, successor, i));
}

static void finish_replacing(block_editor *editor, mlirc_op *op, mlirc_op *replacement) {
  editor->edges.count = editor->passed.count = 0;
  if (!replacement)
    return;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_value_replace_uses(mlirc_op_result(op, i), mlirc_op_result(replacement, i));
  mlirc_op_erase(op);
  editor->has_changed = true;
}

void mc_replace_edges(block_editor *editor, mlirc_op *terminator) {
  mlirc_builder_before(editor->builder, terminator);
  mlirc_draft *draft = mlirc_build_like(editor->builder, terminator);
  mlirc_draft_clear_successors(draft);
  VEC_EACH(const new_edge, edge, &editor->edges)
    mlirc_draft_add_successor(draft, edge->block, values_of(editor, edge), edge->passed.count);
  finish_replacing(editor, terminator, mlirc_draft_finish(draft));
}

static void replace_with_jump(block_editor *editor, mlirc_op *branch, size_t successor) {
  copy_edge(editor, branch, successor);
  const new_edge *edge = editor->edges.items;
  mc_builder_in_place_of(editor->builder, branch);
  finish_replacing(editor, branch,
                   mlirc_branch_build_jump(branch, editor->builder, edge->block,
                                           values_of(editor, edge), edge->passed.count));
}

// A branch with one successor, and no operands but those that it passes.
static bool is_jump(const mlirc_op *op) {
  return op && mlirc_op_successor_count(op) == 1 && mlirc_op_is_branch(op) &&
         mlirc_op_successor_operands(op, 0).count == mlirc_op_operand_count(op);
}

// --- Reachability ---

static bool are_edges_alike(const mlirc_op *branch) {
  for (size_t i = 1; i < mlirc_op_successor_count(branch); i++) {
    if (mlirc_op_successor(branch, i) != mlirc_op_successor(branch, 0))
      return false;
    for (size_t j = 0; j < mlirc_op_successor_operands(branch, i).count; j++)
      if (mc_passed_value(branch, i, j) != mc_passed_value(branch, 0, j))
        return false;
  }
  return true;
}

static void fold_branch(block_editor *editor, mlirc_op *op, attr_vec *constants) {
  if (!op || !mlirc_op_successor_count(op) || !mlirc_op_is_branch(op) || is_jump(op))
    return;
  constants->count = 0;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    vec_push(editor->ctx, constants, mlirc_value_constant(mlirc_op_operand(op, i)));
  size_t taken = are_edges_alike(op) ? 0 : mlirc_branch_taken_successor(op, constants->items);
  if (taken != MLIRC_NO_INDEX)
    replace_with_jump(editor, op, taken);
}

typedef struct search_step {
  mlirc_block *block;
  size_t next_successor;
} search_step;

typedef VEC(bool) flag_vec;

// Fills `order`, and marks the blocks in it by their index.
static void search(block_editor *editor, mlirc_region *region, flag_vec *is_reached) {
  VEC(search_step) path = {0};
  attr_vec constants = {0};
  editor->order.count = 0;
  vec_resize(editor->ctx, is_reached, mlirc_region_block_count(region));
  vec_push(editor->ctx, &path, (search_step){mlirc_region_entry(region)});
  while (path.count) {
    search_step *step = &vec_last(&path);
    if (!step->next_successor) {
      is_reached->items[mlirc_block_index(step->block)] = true;
      fold_branch(editor, mlirc_block_last_op(step->block), &constants);
    }
    mlirc_op *last = mlirc_block_last_op(step->block);
    if (!last || step->next_successor == mlirc_op_successor_count(last)) {
      vec_push(editor->ctx, &editor->order, vec_pop(&path).block);
      continue;
    }
    mlirc_block *next = mlirc_op_successor(last, step->next_successor++);
    if (!is_reached->items[mlirc_block_index(next)])
      vec_push(editor->ctx, &path, (search_step){next});
  }
  vec_free(editor->ctx, &path);
  vec_free(editor->ctx, &constants);
}

static bool holds_label(const mlirc_block *block) {
  MLIRC_EACH_OP(top, block)
    MLIRC_WALK(op, top)
      if (mlirc_op_has_trait(op, MLIRC_BLOCK_LABEL))
        return true;
  return false;
}

// An unreachable block with a label must stay, and may use the values of any other. So then they
// all stay, and this returns false.
static bool prune(block_editor *editor, mlirc_region *region) {
  flag_vec is_reached = {0};
  block_vec unreached = {0};
  search(editor, region, &is_reached);
  bool may_erase = true;
  MLIRC_EACH_BLOCK(block, region) {
    if (!is_reached.items[mlirc_block_index(block)]) {
      vec_push(editor->ctx, &unreached, block);
      may_erase = may_erase && !holds_label(block);
    }
  }
  while (may_erase && unreached.count) {
    mlirc_block_erase(vec_pop(&unreached));
    editor->has_changed = true;
  }
  vec_free(editor->ctx, &is_reached);
  vec_free(editor->ctx, &unreached);
  return may_erase;
}

// --- Going past blocks that only jump ---

// A jump's attributes, such as a loop's hints, would be lost with it.
static bool is_plain(const mlirc_op *op) {
  return !mlirc_dictionary_count(mlirc_op_attributes(op)) &&
         !mlirc_dictionary_count(mlirc_op_properties(op));
}

// The jump that a successor consists of, if the branch can do its work. Otherwise NULL.
static mlirc_op *onward_jump(const mlirc_op *branch, size_t successor) {
  mlirc_block *block = mlirc_op_successor(branch, successor);
  mlirc_op *jump = mlirc_block_first_op(block);
  size_t count = mlirc_block_argument_count(block);
  if (!is_jump(jump) || mlirc_op_dialect(jump) != mlirc_op_dialect(branch) ||
      mlirc_op_successor(jump, 0) == block ||
      mlirc_op_operand_count(jump) > count + MAX_ADDED_OPERANDS || !is_plain(jump))
    return NULL;
  for (size_t i = 0; i < count; i++)
    MLIRC_EACH_USE(use, mlirc_block_argument(block, i))
      if (mlirc_use_op(use) != jump)
        return NULL;
  return jump;
}

static void add_shortcut(block_editor *editor, const mlirc_op *branch, size_t successor,
                         const mlirc_op *jump) {
  mc_add_edge(editor, mlirc_op_successor(jump, 0));
  for (size_t i = 0; i < mlirc_op_operand_count(jump); i++) {
    mlirc_value *value = mlirc_op_operand(jump, i);
    bool is_argument = mlirc_value_block(value) == mlirc_op_block(jump);
    mc_pass_value(editor, is_argument ? mc_passed_value(branch, successor, mlirc_value_index(value))
                                      : value);
  }
}

// Its exit might become the way back of an outer loop, to which its hints would then apply.
static bool may_have_hints_and_exit(mlirc_op *branch) {
  return mlirc_op_successor_count(branch) > 1 &&
         (mlirc_dictionary_count(mlirc_op_attributes(branch)) ||
          mlirc_branch_describes_loop(branch));
}

static bool take_shortcuts(block_editor *editor, mlirc_op *op) {
  size_t count = op && mlirc_op_is_branch(op) ? mlirc_op_successor_count(op) : 0;
  bool has_shortcut = false;
  for (size_t i = 0; i < count && !has_shortcut; i++)
    has_shortcut = onward_jump(op, i);
  if (!has_shortcut || may_have_hints_and_exit(op))
    return false;
  for (size_t i = 0; i < count; i++) {
    mlirc_op *jump = onward_jump(op, i);
    if (jump)
      add_shortcut(editor, op, i, jump);
    else
      copy_edge(editor, op, i);
  }
  mc_replace_edges(editor, op);
  return true;
}

// In post-order, the later jumps of a chain have been shortened already.
static bool shorten_paths(block_editor *editor) {
  bool is_shorter = false;
  attr_vec constants = {0};
  VEC_EACH(mlirc_block *, block, &editor->order) {
    if (take_shortcuts(editor, mlirc_block_last_op(*block))) {
      fold_branch(editor, mlirc_block_last_op(*block), &constants);
      is_shorter = true;
    }
  }
  vec_free(editor->ctx, &constants);
  return is_shorter;
}

// --- Joining blocks ---

static bool continues_predecessor(const mlirc_block *block) {
  mlirc_edge *edge = mlirc_block_first_edge(block);
  return edge && !mlirc_edge_next(edge) && is_jump(mlirc_edge_op(edge)) && !holds_label(block);
}

// Starts at the head of each chain, so that an op moves only once.
static void join_blocks(block_editor *editor, mlirc_region *region) {
  MLIRC_EACH_BLOCK(head, region) {
    if (continues_predecessor(head))
      continue;
    for (mlirc_op *jump; is_jump(jump = mlirc_block_last_op(head)) &&
                         continues_predecessor(mlirc_op_successor(jump, 0));) {
      mlirc_block *next = mlirc_op_successor(jump, 0);
      for (size_t i = 0; i < mlirc_block_argument_count(next); i++)
        mlirc_value_replace_uses(mlirc_block_argument(next, i), mlirc_op_operand(jump, i));
      mlirc_op_erase(jump);
      mlirc_block_splice(next, head, NULL);
      mlirc_block_erase(next);
      editor->has_changed = true;
    }
  }
}

// --- Regions ---

static void simplify_region(block_editor *editor, mlirc_region *region) {
  if (!prune(editor, region) || (shorten_paths(editor) && !prune(editor, region)))
    return;
  mc_simplify_arguments(editor, region);
  join_blocks(editor, region);
}

bool mc_simplify_blocks(mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  block_editor editor = {ctx, mlirc_builder_create(ctx)};
  MLIRC_WALK(op, root)
    for (size_t i = 0; i < mlirc_op_region_count(op); i++)
      if (mlirc_block_next(mlirc_region_entry(mlirc_op_region(op, i))))
        simplify_region(&editor, mlirc_op_region(op, i));
  mlirc_builder_destroy(editor.builder);
  vec_free(ctx, &editor.order);
  vec_free(ctx, &editor.edges);
  vec_free(ctx, &editor.passed);
  return editor.has_changed;
}
