// Promotion of slots to values: which slots can go.
//
// A slot that is written in a region needs every op around that region to carry its value. That is
// also what makes it safe to leave a region in its middle, by an exception or an early exit. The op
// at which control arrives carries nothing, so a slot from outside it stays, and any other is gone.
#include "callees.h"
#include "promoter.h"

#include <mlirc/interfaces.h>
#include <mlirc/pass.h>

// Each round sees through one more level of pointers to slots that are kept in slots.
enum { MAX_ROUNDS = 4 };

static step *add_step(promoter *self, step added) {
  mlirc_op_set_mark(added.op, (uint32_t)self->steps.count);
  vec_push(self->ctx, &self->steps, added);
  return &vec_last(&self->steps);
}

// Of any other op it is unknown when its regions run: it may make a closure.
static bool runs_in_place(const mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  return def && !(def->traits & MLIRC_GRAPH_REGIONS) &&
         (def->effects == MLIRC_EFFECTS_OF_REGIONS || mlirc_op_has_region_flow(op));
}

// Tells each op between an access and its slot. False if one of them can't have that access.
static bool add_inner_uses(promoter *self, mlirc_op *op, uint32_t index, bool writes) {
  mlirc_op *home = mlirc_op_parent(self->variables.items[index].op);
  for (op = mlirc_op_parent(op); op != home; op = mlirc_op_parent(op)) {
    if (!runs_in_place(op) || (writes && !mlirc_op_implementation(op, &mlirc_carry_interface)))
      return false;
    step *holder = mc_step_of(self, op);
    if (!holder)
      holder = add_step(self, (step){op});
    inner_use *uses = self->inner_uses.items;
    if (!holder->inner || uses[holder->inner - 1].variable != index) {
      vec_push(self->ctx, &self->inner_uses, (inner_use){index, writes, holder->inner});
      holder->inner = (list_link)self->inner_uses.count;
    } else if (writes && !uses[holder->inner - 1].is_written) {
      uses[holder->inner - 1].is_written = true;
    } else {
      break;
    }
  }
  return true;
}

static bool admit(promoter *self, size_t place) {
  step *access = &self->steps.items[place];
  mlirc_block *home = mlirc_op_block(self->variables.items[access->variable].op);
  mlirc_block *block = mlirc_op_block(access->op);
  if (access->kind == MLIRC_ACCESS_DECLARE)
    vec_push(self->ctx, &self->declares, access->op);
  if (block == home)
    return true;
  bool is_inner = mlirc_block_region(block) != mlirc_block_region(home);
  if (access->kind == MLIRC_ACCESS_RESET && (is_inner || self->scope->has_rigid_edges))
    access->kind = MLIRC_ACCESS_HINT;
  bool writes = access->kind == MLIRC_ACCESS_STORE;
  if (writes && self->scope->has_rigid_edges)
    return false;
  return !is_inner || (!writes && access->kind != MLIRC_ACCESS_LOAD) ||
         add_inner_uses(self, access->op, access->variable, writes);
}

// Returns whether the slot is still there.
static bool consider(promoter *self, mlirc_slot *slot) {
  uint32_t index = (uint32_t)self->variables.count;
  size_t first = self->steps.count;
  MLIRC_EACH_USE(use, mlirc_op_result(slot->op, 0)) {
    mlirc_access_kind kind = mc_access_kind(self->scope, use);
    if (!mc_is_whole_access(slot, mlirc_use_op(use), kind)) {
      self->steps.count = first;
      return kind == MLIRC_ACCESS_ESCAPE || slot->has_members || !mc_split_slot(self->scope, slot);
    }
    add_step(self, (step){mlirc_use_op(use), kind, index});
  }
  size_t end = self->steps.count;
  add_step(self, (step){slot->op, MLIRC_ACCESS_RESET, index});
  vec_push(self->ctx, &self->variables, (variable){slot->op, slot->type});
  variable *added = &vec_last(&self->variables);
  added->declares.first = self->declares.count;
  for (size_t i = first; i < end && !added->stays; i++)
    added->stays = !admit(self, i);
  added->declares.count = self->declares.count - added->declares.first;
  return added->stays;
}

static void erase_slots(promoter *self) {
  VEC_EACH(variable, each, &self->variables) {
    if (each->stays)
      continue;
    for (size_t i = 0; i < each->declares.count; i++)
      mlirc_op_erase(self->declares.items[each->declares.first + i]);
    mlirc_op_erase(each->op);
  }
}

// Leaves in the scope's list the slots that remain.
static void promote_once(promoter *self) {
  op_vec *slots = &self->scope->slots;
  size_t kept = 0;
  for (size_t i = 0; i < slots->count; i++) {
    mlirc_slot slot;
    if (mc_describe_slot(self->scope, slots->items[i], &slot) && consider(self, &slot))
      slots->items[kept++] = slot.op;
  }
  slots->count = kept;
  if (self->variables.count)
    mc_rename_variables(self);
  erase_slots(self);
}

static void promote_slots(slot_scope *scope) {
  bool may_find_more = true;
  for (int round = 0; round < MAX_ROUNDS && may_find_more; round++) {
    promoter self = {scope, scope->ctx};
    promote_once(&self);
    may_find_more = self.frees_address;
    vec_free(self.ctx, &self.variables);
    vec_free(self.ctx, &self.steps);
    vec_free(self.ctx, &self.inner_uses);
    vec_free(self.ctx, &self.declares);
    vec_free(self.ctx, &self.changes);
    vec_free(self.ctx, &self.values);
  }
}

static bool run_mem2reg(mlirc_op *root) {
  bool watches_callees = mc_has_callees_to_watch(root);
  bool succeeded = mc_visit_slot_scopes(root, promote_slots);
  if (watches_callees)
    mc_hide_misfit_callees(root);
  return succeeded;
}

const mlirc_pass_def mlirc_mem2reg_pass = {
    .name = "mem2reg",
    .summary = "turn local variables in memory into values",
    .run = run_mem2reg,
    .may_be_abandoned = true,
    .is_thread_safe = true,
    .works_by_function = true,
};
