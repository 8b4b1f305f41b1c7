// The rules for the stack in Windows funclets. A funclet can't move the stack pointer, so export
// moves its allocas to the entry block (translate/export/frames.c). This refuses those for which
// that can't be done, or would change the meaning.
#include "check.h"

// --- Loops ---

typedef struct block_state {
  size_t successors_seen;
  bool is_seen;
  mlirc_block *component; // one block stands for all that can reach one another
  bool is_in_loop;
} block_state;

typedef VEC(block_state) block_state_vec;
typedef VEC(mlirc_block *) block_list;

static block_state *state_of(const block_state_vec *states, mlirc_block *block) {
  return &states->items[mlirc_block_index(block)];
}

static void list_in_postorder(const funclet_tree *tree, block_state_vec *states,
                              block_list *order) {
  block_list path = {0};
  vec_push(tree->ctx, &path, mlirc_region_entry(tree->body));
  while (path.count) {
    block_state *state = state_of(states, vec_last(&path));
    mlirc_op *last = mlirc_block_last_op(vec_last(&path));
    state->is_seen = true;
    if (state->successors_seen == mlirc_op_successor_count(last)) {
      mlirc_block *done = vec_pop(&path);
      vec_push(tree->ctx, order, done);
      continue;
    }
    mlirc_block *next = mlirc_op_successor(last, state->successors_seen++);
    if (!state_of(states, next)->is_seen)
      vec_push(tree->ctx, &path, next);
  }
  vec_free(tree->ctx, &path);
}

// Kosaraju's algorithm. A block is in a loop if an edge enters it from its own component.
static void find_loops(const funclet_tree *tree, block_state_vec *states) {
  block_list order = {0};
  block_list pending = {0};
  vec_resize(tree->ctx, states, mlirc_region_block_count(tree->body));
  list_in_postorder(tree, states, &order);
  while (order.count) {
    mlirc_block *root = vec_pop(&order);
    if (state_of(states, root)->component)
      continue;
    state_of(states, root)->component = root;
    vec_push(tree->ctx, &pending, root);
    while (pending.count) {
      mlirc_block *block = vec_pop(&pending);
      MLIRC_EACH_EDGE(edge, block) {
        mlirc_block *from = mlirc_op_block(mlirc_edge_op(edge));
        block_state *state = state_of(states, from);
        if (state->is_seen && !state->component) {
          state->component = root;
          vec_push(tree->ctx, &pending, from);
        }
        state_of(states, block)->is_in_loop |= state->component == root;
      }
    }
  }
  vec_free(tree->ctx, &order);
  vec_free(tree->ctx, &pending);
}

// --- Addresses ---

static bool is_uncaptured_argument(mlirc_op *call, size_t operand) {
  mlirc_range arguments = mlirc_llvm_call_arguments(call);
  size_t index = operand - arguments.first;
  if (index >= arguments.count)
    return false;
  mlirc_op *callee =
      mlirc_llvm_callee(call) ? mlirc_symbol_lookup(call, mlirc_llvm_callee(call)) : NULL;
  return mlirc_dictionary_find(mlirc_llvm_argument_attrs(call, index), "llvm.nocapture") ||
         (callee &&
          mlirc_dictionary_find(mlirc_llvm_argument_attrs(callee, index), "llvm.nocapture"));
}

static bool only_accesses(mlirc_op *user, size_t operand) {
  switch (mlirc_llvm_op_kind(user)) {
  case MLIRC_LLVM_STORE:
    return operand == 1;
  case MLIRC_LLVM_CALL:
  case MLIRC_LLVM_INVOKE:
    return is_uncaptured_argument(user, operand);
  case MLIRC_LLVM_LOAD:
  case MLIRC_LLVM_INTR_DBG_ASSIGN:
  case MLIRC_LLVM_INTR_DBG_DECLARE:
  case MLIRC_LLVM_INTR_DBG_DECLARE_VALUE:
  case MLIRC_LLVM_INTR_DBG_VALUE:
  case MLIRC_LLVM_INTR_DBG_VALUE_LIST:
  case MLIRC_LLVM_INTR_LIFETIME_END:
  case MLIRC_LLVM_INTR_LIFETIME_START:
  case MLIRC_LLVM_INTR_MEMCPY:
  case MLIRC_LLVM_INTR_MEMMOVE:
  case MLIRC_LLVM_INTR_MEMSET:
    return true;
  default:
    return false;
  }
}

// An op through which the alloca's address may outlast one turn of a loop, or NULL.
static mlirc_op *find_keeper(mlirc_context *ctx, mlirc_op *alloca) {
  op_vec addresses = {0};
  vec_push(ctx, &addresses, alloca);
  mlirc_op *keeper = NULL;
  while (addresses.count && !keeper) {
    mlirc_op *address = vec_pop(&addresses);
    MLIRC_EACH_USE(use, mlirc_op_result(address, 0)) {
      mlirc_op *user = mlirc_use_op(use);
      if (mlirc_llvm_op_kind(user) == MLIRC_LLVM_GETELEMENTPTR)
        vec_push(ctx, &addresses, user);
      else if (!only_accesses(user, mlirc_use_index(use)))
        keeper = user;
    }
  }
  vec_free(ctx, &addresses);
  return keeper;
}

// --- The rules ---

typedef struct stack_check {
  eh_check *check;
  bool may_be_x86;
  block_state_vec states; // empty until an alloca needs it
  mlirc_op *dynamic;      // an alloca that moves the body's stack pointer
  mlirc_op *call;         // a call in a funclet
} stack_check;

static bool is_in_loop(stack_check *self, mlirc_block *block) {
  if (!self->states.count)
    find_loops(&self->check->tree, &self->states);
  return state_of(&self->states, block)->is_in_loop;
}

static void check_funclet_alloca(stack_check *self, mlirc_op *alloca, const funclet *at) {
  eh_check *check = self->check;
  // On 32-bit x86 the call that takes such arguments frees them.
  bool is_argument = mlirc_op_property(alloca, MLIRC_LLVM_PROP(inalloca)) != NULL;
  if (is_argument && self->may_be_x86)
    return;
  if (is_argument || !eh_has_fixed_size(alloca)) {
    mc_eh_report(check, EH_UNSAFE, alloca,
                 "moves the stack pointer, which a Windows funclet can't do; give it a constant "
                 "size, or move the code that needs it into a function of its own");
    mc_eh_note(check, at, "it runs in");
    return;
  }
  mlirc_op *keeper =
      is_in_loop(self, mlirc_op_block(alloca)) ? find_keeper(check->tree.ctx, alloca) : NULL;
  if (!keeper)
    return;
  mc_eh_report(check, EH_UNSAFE, alloca,
               "is in a loop, and a Windows funclet can't have new memory on each turn; if one "
               "slot will do, move it to the entry block");
  mlirc_op_report(keeper, MLIRC_NOTE, "this may keep its address for a later turn");
}

// Elsewhere, export makes a funclet save and restore the body's stack pointer.
static void check_x86_restore(eh_check *check, mlirc_op *restore, const funclet *at) {
  mlirc_op *save = mlirc_value_op(mlirc_op_operand(restore, 0));
  if (mlirc_llvm_op_kind(save) != MLIRC_LLVM_INTR_STACKSAVE)
    return;
  const funclet *saved_in = funclet_home(&check->tree, mlirc_op_block(save))->funclet;
  if (saved_in == at)
    return;
  mc_eh_report(check, EH_UNSAFE, restore,
               "would switch to another funclet's stack; restore it in the funclet that saved it");
  mc_eh_note(check, saved_in, "it was saved in");
}

static void check_op(stack_check *self, mlirc_op *op, const funclet *at) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_ALLOCA && at->pad)
    check_funclet_alloca(self, op, at);
  else if (kind == MLIRC_LLVM_ALLOCA && !eh_is_static(op) &&
           !mlirc_op_property(op, MLIRC_LLVM_PROP(inalloca)))
    self->dynamic = op;
  else if (kind == MLIRC_LLVM_INTR_STACKRESTORE && self->check->target.arch == MLIRC_ARCH_X86)
    check_x86_restore(self->check, op, at);
  else if (at->pad && mlirc_llvm_is_call(op))
    self->call = op;
}

void mc_check_allocas(eh_check *check) {
  bool is_known = check->target.arch != MLIRC_ARCH_UNKNOWN;
  stack_check self = {check, !is_known || check->target.arch == MLIRC_ARCH_X86};
  MLIRC_EACH_BLOCK(block, check->tree.body) {
    const block_home *home = funclet_home(&check->tree, block);
    if (!home->reachable)
      continue;
    MLIRC_EACH_OP(op, block)
      check_op(&self, op, home->funclet->pad || !home->other ? home->funclet : home->other);
  }
  vec_free(check->tree.ctx, &self.states);
  if (is_known || !self.dynamic || !self.call)
    return;
  mc_eh_report(check, EH_UNSAFE, self.dynamic,
               "is dynamic, so the calls in this function's funclets depend on the target; give "
               "the module an 'llvm.target_triple'");
  mlirc_op_report(self.call, MLIRC_NOTE, "this call is in a funclet");
}
