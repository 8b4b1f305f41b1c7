// Joins an inlined body's exceptions to the caller's. The body takes over two things from the call:
// the funclet that it runs in, and the pad that it unwinds to.
#include "inlining.h"

#include "funclets/check.h"
#include "map.h"

// --- What can be joined ---

static mlirc_attr *personality_of(const mlirc_op *function) {
  return mlirc_op_property(function, MLIRC_LLVM_PROP(personality));
}

// An edge to the caller leaves each funclet around it, and must agree with their other exits. Only
// for an outermost handler does its catchswitch tell where those go.
static bool is_left_for_caller(const mlirc_op *pad) {
  mlirc_op *catchswitch = llvm_token_source(pad);
  return mlirc_llvm_op_kind(pad) == MLIRC_LLVM_CATCHPAD && !mlirc_llvm_unwind_dest(catchswitch) &&
         mlirc_llvm_op_kind(llvm_token_source(catchswitch)) == MLIRC_LLVM_NONE;
}

static bool can_nest_pads(const mlirc_inline_site *site, const mlirc_op *pad) {
  uint32_t facts = site->callee_facts;
  if (mlirc_llvm_op_kind(pad) == MLIRC_LLVM_CLEANUPPAD &&
      !mc_may_nest_in_cleanup(site->caller, facts & HAS_CATCHSWITCH))
    return false;
  return mlirc_llvm_unwind_dest(site->call) || !(facts & PAD_UNWINDS_TO_CALLER) ||
         is_left_for_caller(pad);
}

static bool can_take_pads(const mlirc_inline_site *site, const mlirc_op *pad) {
  mlirc_attr *personality = personality_of(site->caller);
  if (mlirc_llvm_op_kind(site->caller) != MLIRC_LLVM_FUNC ||
      (personality && personality != personality_of(site->callee)))
    return false;
  if (!(site->caller_facts & MLIRC_INLINE_PAD))
    return true;
  return !((site->caller_facts | site->callee_facts) & (LACKS_BUNDLES | HAS_ODD_EXCEPTION)) &&
         !((site->caller_facts ^ site->callee_facts) & HAS_FUNCLETS) &&
         (!pad || can_nest_pads(site, pad));
}

bool mc_llvm_can_join_exceptions(const mlirc_inline_site *site) {
  mlirc_op *pad = mlirc_value_op(mlirc_llvm_funclet_token(site->call));
  bool is_invoke = mlirc_llvm_unwind_dest(site->call) != NULL;
  if ((is_invoke || pad) && (site->callee_facts & THROWS_OTHERWISE))
    return false;
  if (pad && (site->callee_facts & HAS_FOREIGN_OP))
    return false;
  // Under SEH an invoke also guards its callee's loads and stores, which have no edge of their own.
  if (is_invoke && mc_catches_faults(site->caller))
    return false;
  return !(site->callee_facts & MLIRC_INLINE_PAD) || can_take_pads(site, pad);
}

// --- Into a funclet ---

#define EACH_COPIED_BLOCK(block, site)                                                             \
  for (mlirc_block *block = (site)->first; block != (site)->end; block = mlirc_block_next(block))

static bool enter_funclet(const mlirc_inline_site *site, mlirc_value *token) {
  EACH_COPIED_BLOCK(block, site) {
    for (mlirc_op *op = mlirc_block_first_op(block), *next; op; op = next) {
      next = mlirc_op_next(op);
      if (llvm_is_pad(op) && mlirc_llvm_op_kind(llvm_token_source(op)) == MLIRC_LLVM_NONE)
        mlirc_op_set_operand(op, 0, token);
      else if (mc_wants_bundle(op) && !mlirc_llvm_funclet_token(op) &&
               !mc_set_funclet_bundle(site->builder, op, token))
        return false;
    }
  }
  return true;
}

// --- Through an invoke ---

typedef struct forwarding {
  mlirc_context *ctx;
  const mlirc_inline_site *site;
  mlirc_llvm_jump unwind; // the invoke's edge
  pointer_map exits;      // for each of the copy's pads that is left for another of them, that one
  op_vec leaving;         // the ops that unwind to the caller, in the order of the text
  value_vec values;
} forwarding;

// The pad that an op is directly in, or NULL.
static mlirc_op *enclosing_pad(const mlirc_op *op) {
  mlirc_op *pad = mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_FUNCLET
                      ? llvm_token_source(op)
                      : mlirc_value_op(mlirc_llvm_funclet_token(op));
  return llvm_is_pad(pad) ? pad : NULL;
}

static void note_exits(forwarding *self, const mlirc_op *terminator) {
  mlirc_op *dest = llvm_block_pad(mlirc_llvm_unwind_dest(terminator));
  const mlirc_op *pad = llvm_is_pad(terminator) ? terminator : enclosing_pad(terminator);
  for (; pad && pad != enclosing_pad(dest) && !mc_map_get(&self->exits, pad);
       pad = enclosing_pad(pad))
    mc_map_put(self->ctx, &self->exits, pad, dest);
}

// A funclet has one place to unwind to. If that is in the copy, nothing in the funclet gets out.
static bool can_get_out(const forwarding *self, const mlirc_op *op) {
  for (mlirc_op *pad = enclosing_pad(op); pad && self->exits.count; pad = enclosing_pad(pad))
    if (mc_map_get(&self->exits, pad))
      return false;
  return true;
}

static bool unwinds_to_caller(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_CATCHSWITCH || kind == MLIRC_LLVM_CLEANUPRET)
    return !mlirc_llvm_unwind_dest(op);
  return kind == MLIRC_LLVM_RESUME || mc_llvm_throws_to_caller(op);
}

static void find_leaving_ops(forwarding *self) {
  EACH_COPIED_BLOCK(block, self->site)
  if (mlirc_llvm_unwind_dest(mlirc_block_last_op(block)))
    note_exits(self, mlirc_block_last_op(block));
  EACH_COPIED_BLOCK(block, self->site)
  MLIRC_EACH_OP(op, block)
    if (unwinds_to_caller(op) && can_get_out(self, op))
      vec_push(self->ctx, &self->leaving, op);
}

static void add_operands(forwarding *self, const mlirc_op *op, mlirc_range range) {
  for (size_t i = 0; i < range.count; i++)
    vec_push(self->ctx, &self->values, mlirc_op_operand(op, range.first + i));
}

static bool is_same_clause(mlirc_value *left, mlirc_value *right) {
  mlirc_op *a = mlirc_value_op(left);
  mlirc_op *b = mlirc_value_op(right);
  return left == right || (mlirc_op_has_trait(a, MLIRC_CONSTANT_LIKE) &&
                           mlirc_llvm_op_kind(a) == mlirc_llvm_op_kind(b) &&
                           mlirc_op_properties(a) == mlirc_op_properties(b) &&
                           mlirc_value_type(left) == mlirc_value_type(right));
}

// The search for a handler reads one landingpad in each frame, so that must list the caller's too.
static void merge_clauses(forwarding *self, mlirc_op *inner, const mlirc_op *outer) {
  size_t own_count = mlirc_op_operand_count(inner);
  self->values.count = 0;
  add_operands(self, inner, (mlirc_range){0, own_count});
  for (size_t i = 0; i < mlirc_op_operand_count(outer); i++) {
    size_t same = 0;
    while (same < own_count &&
           !is_same_clause(self->values.items[same], mlirc_op_operand(outer, i)))
      same++;
    if (same == own_count)
      add_operands(self, outer, (mlirc_range){i, 1});
  }
  mlirc_op_set_operands(inner, mlirc_op_def_of(inner)->operands->name, self->values.items,
                        self->values.count);
  if (mlirc_op_property(outer, MLIRC_LLVM_PROP(cleanup)))
    mlirc_op_set_number(inner, MLIRC_LLVM_PROP(cleanup), 1);
}

// Value `index` of those that a landingpad's block receives: its arguments, and then the exception.
static mlirc_value *received(const mlirc_op *pad, size_t index) {
  mlirc_block *block = mlirc_op_block(pad);
  return index < mlirc_block_argument_count(block) ? mlirc_block_argument(block, index)
                                                   : mlirc_op_result(pad, 0);
}

static bool only_passes_on(const mlirc_op *pad, size_t count) {
  mlirc_op *jump = mlirc_op_next(pad);
  bool passes = mlirc_llvm_op_kind(jump) == MLIRC_LLVM_BR && mlirc_op_operand_count(jump) == count;
  for (size_t i = 0; passes && i < count; i++)
    passes = mlirc_op_operand(jump, i) == received(pad, i) &&
             !mlirc_use_next(mlirc_value_first_use(received(pad, i)));
  return passes;
}

// A block that goes on as a landingpad's does, and takes all that it receives as arguments.
static mlirc_block *block_after(forwarding *self, mlirc_op *pad) {
  size_t count = mlirc_block_argument_count(mlirc_op_block(pad)) + 1;
  if (only_passes_on(pad, count))
    return mlirc_op_successor(mlirc_op_next(pad), 0);
  mlirc_block *rest = mlirc_block_split(mlirc_op_next(pad));
  self->values.count = 0;
  for (size_t i = 0; i < count; i++) {
    mlirc_value *value = received(pad, i);
    mlirc_value_replace_uses(
        value, mlirc_block_add_argument(rest, mlirc_value_type(value), mlirc_op_location(pad)));
    vec_push(self->ctx, &self->values, value);
  }
  mlirc_builder_locate_at(self->site->builder, pad);
  mlirc_builder_after(self->site->builder, pad);
  mlirc_llvm_build_br(self->site->builder, (mlirc_llvm_jump){rest, {self->values.items, count}});
  return rest;
}

static bool replace(mlirc_op *op, const mlirc_op *replacement) {
  if (!replacement)
    return false;
  if (mlirc_op_result_count(op))
    mlirc_value_replace_uses(mlirc_op_result(op, 0), mlirc_op_result(replacement, 0));
  mlirc_op_erase(op);
  return true;
}

static mlirc_builder *builder_at(const forwarding *self, mlirc_op *op) {
  mlirc_builder_before(self->site->builder, op);
  mlirc_builder_locate_at(self->site->builder, op);
  return self->site->builder;
}

static bool forward_resume(forwarding *self, mlirc_op *resume) {
  mlirc_block *rest = block_after(self, llvm_block_pad(self->unwind.block));
  self->values.count = 0;
  add_operands(self, self->site->call, mlirc_op_successor_operands(self->site->call, 1));
  add_operands(self, resume, (mlirc_range){0, 1});
  mlirc_llvm_jump jump = {rest, {self->values.items, self->values.count}};
  return replace(resume, mlirc_llvm_build_br(builder_at(self, resume), jump));
}

static bool forward_pad_edge(const forwarding *self, mlirc_op *op) {
  mlirc_draft *draft = mlirc_build_like(builder_at(self, op), op);
  mlirc_draft_add_successor(draft, self->unwind.block, self->unwind.arguments.items,
                            self->unwind.arguments.count);
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_CATCHSWITCH)
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(has_unwind_dest), 1);
  return replace(op, mlirc_draft_finish(draft));
}

// An intrinsic can be invoked only as a function that the module declares.
static mlirc_op *call_by_declaration(forwarding *self, mlirc_op *op) {
  mlirc_builder *builder = builder_at(self, op);
  mlirc_builder_set_location(builder, NULL);
  mlirc_op *function =
      mlirc_llvm_declare_function(builder, mlirc_op_parent(self->site->caller),
                                  mc_called_name(op).data, mlirc_llvm_call_type(op));
  self->values.count = 0;
  add_operands(self, op, mlirc_llvm_call_arguments(op));
  mlirc_op *call = mlirc_llvm_build_call(
      builder_at(self, op),
      &(mlirc_llvm_call){.function = function,
                         .arguments = {self->values.items, self->values.count},
                         .funclet = mlirc_llvm_funclet_token(op)});
  return replace(op, call) ? call : NULL;
}

static bool forward(forwarding *self, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_RESUME)
    return forward_resume(self, op);
  if (kind == MLIRC_LLVM_CATCHSWITCH || kind == MLIRC_LLVM_CLEANUPRET)
    return forward_pad_edge(self, op);
  mlirc_op *call = kind == MLIRC_LLVM_CALL ? op : call_by_declaration(self, op);
  return call && mlirc_op_set_number(call, MLIRC_LLVM_PROP(fastmathFlags), 0) &&
         mlirc_op_set_property(call, MLIRC_LLVM_PROP(tbaa), NULL) &&
         mlirc_llvm_call_to_invoke(call, self->unwind);
}

static bool unwind_as_call_did(const mlirc_inline_site *site) {
  forwarding self = {mlirc_op_context(site->call), site};
  add_operands(&self, site->call, mlirc_op_successor_operands(site->call, 1));
  value_vec arguments = self.values;
  self.values = (value_vec){0};
  self.unwind =
      (mlirc_llvm_jump){mlirc_llvm_unwind_dest(site->call), {arguments.items, arguments.count}};
  EACH_COPIED_BLOCK(block, site)
  if (mlirc_llvm_op_kind(llvm_block_pad(block)) == MLIRC_LLVM_LANDINGPAD)
    merge_clauses(&self, llvm_block_pad(block), llvm_block_pad(self.unwind.block));
  find_leaving_ops(&self);
  // From the last to the first, so that splitting a block moves each op only once.
  bool succeeded = true;
  while (succeeded && self.leaving.count)
    succeeded = forward(&self, vec_pop(&self.leaving));
  mc_map_free(self.ctx, &self.exits);
  vec_free(self.ctx, &self.leaving);
  vec_free(self.ctx, &self.values);
  vec_free(self.ctx, &arguments);
  return succeeded;
}

bool mc_llvm_join_exceptions(const mlirc_inline_site *site) {
  if (site->callee_facts & MLIRC_INLINE_PAD)
    mlirc_op_set_property(site->caller, MLIRC_LLVM_PROP(personality), personality_of(site->callee));
  // In this order, the copy's funclets don't yet seem to be within the caller's.
  mlirc_value *token = mlirc_llvm_funclet_token(site->call);
  return (!mlirc_llvm_unwind_dest(site->call) || unwind_as_call_did(site)) &&
         (!token || enter_funclet(site, token));
}
