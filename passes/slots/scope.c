// Finds the slots of each function.
#include "scope.h"

static bool hides_control_flow(slot_scope *scope, mlirc_op *op) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_access_interface);
  const mlirc_access_methods *methods = found ? found->methods : NULL;
  bool hides = false;
  if (methods && methods->hides_control_flow)
    IN_HOOK(scope->ctx, found, hides = methods->hides_control_flow(op));
  return hides;
}

static bool has_rigid_edge(const mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  const mlirc_successor_def *successor = def ? def->successors : NULL;
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    if ((!successor || !successor->operands) &&
        mlirc_edge_next(mlirc_block_first_edge(mlirc_op_successor(op, i))))
      return true;
    if (successor && successor[1].name)
      successor++;
  }
  return false;
}

// Returns whether the slots may be changed.
static bool find_slots(slot_scope *scope, op_vec *nested) {
  bool is_flow_known = true;
  for (mlirc_op *op = mlirc_walk_next(scope->op, scope->op); op;) {
    const mlirc_op_def *def = mlirc_op_def_of(op);
    if (def && def->traits & MLIRC_ISOLATED_FROM_ABOVE) {
      vec_push(scope->ctx, nested, op);
      op = mlirc_walk_skip(scope->op, op);
      continue;
    }
    if (def && def->effects == MLIRC_ALLOCATES)
      vec_push(scope->ctx, &scope->slots, op);
    else if (def && def->effects == MLIRC_ANY_EFFECT && !def->effects_of)
      is_flow_known &= !hides_control_flow(scope, op);
    if (mlirc_op_successor_count(op))
      scope->has_rigid_edges |= has_rigid_edge(op);
    op = mlirc_walk_next(scope->op, op);
  }
  return is_flow_known;
}

static bool release_states(slot_scope *scope) {
  bool succeeded = true;
  for (split_state *each = scope->states, *next; each; each = next) {
    const mlirc_split_methods *methods = each->owner->methods;
    if (each->state && methods->release)
      IN_HOOK(scope->ctx, each->owner, succeeded &= methods->release(scope->ctx, each->state));
    next = each->next;
    mlirc_free(scope->ctx, each, sizeof *each);
  }
  return succeeded;
}

bool mc_visit_slot_scopes(mlirc_op *root, void (*work)(slot_scope *scope)) {
  mlirc_context *ctx = mlirc_op_context(root);
  mlirc_builder *builder = mlirc_builder_create(ctx);
  op_vec nested = {0};
  bool succeeded = true;
  for (mlirc_op *op = root; op; op = nested.count ? vec_pop(&nested) : NULL) {
    slot_scope scope = {ctx, builder, op};
    if (find_slots(&scope, &nested) && scope.slots.count)
      work(&scope);
    succeeded &= release_states(&scope);
    vec_free(ctx, &scope.slots);
  }
  vec_free(ctx, &nested);
  mlirc_builder_destroy(builder);
  return succeeded;
}

bool mc_describe_slot(slot_scope *scope, mlirc_op *op, mlirc_slot *slot) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_slot_interface);
  const mlirc_op_def *parent = mlirc_op_def_of(mlirc_op_parent(op));
  // Ops need not run in order in a graph region, which that of an unregistered op may be.
  if (!found || !parent || parent->traits & MLIRC_GRAPH_REGIONS || mlirc_op_result_count(op) != 1)
    return false;
  const mlirc_slot_methods *methods = found->methods;
  bool is_slot = false;
  *slot = (mlirc_slot){op};
  IN_HOOK(scope->ctx, found, is_slot = methods->describe(slot));
  return is_slot;
}

mlirc_access_kind mc_access_kind(slot_scope *scope, const mlirc_use *use) {
  mlirc_op *op = mlirc_use_op(use);
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_access_interface);
  const mlirc_access_methods *methods = found ? found->methods : NULL;
  mlirc_access_kind kind = MLIRC_ACCESS_ESCAPE;
  if (methods && methods->kind && !mlirc_op_has_trait(op, MLIRC_TERMINATOR))
    IN_HOOK(scope->ctx, found, kind = methods->kind(op, mlirc_use_index(use)));
  return kind;
}
