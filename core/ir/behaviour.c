// Asking an op what it does: its effects, what it folds to, and the common interfaces.
#include "state.h"

#include <mlirc/interfaces.h>

// --- Effects ---

static mlirc_effects declared_effects(mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  mlirc_effects effects = def ? def->effects : MLIRC_ANY_EFFECT;
  if (def && def->effects_of)
    CALL_HOOK(op->class->ctx, def->data, effects = def->effects_of(op));
  return effects;
}

// Apart from MLIRC_ANY_EFFECT, each kind allows a pass less than the one before it.
static mlirc_effects effects_of_regions(mlirc_op *root) {
  mlirc_effects sum = MLIRC_NO_EFFECT;
  for (mlirc_op *op = mlirc_walk_next(root, root); op;) {
    mlirc_effects effects = declared_effects(op);
    if (effects == MLIRC_ANY_EFFECT)
      return effects;
    bool is_transparent = effects == MLIRC_EFFECTS_OF_REGIONS;
    if (!is_transparent && effects > sum)
      sum = effects;
    op = is_transparent ? mlirc_walk_next(root, op) : mlirc_walk_skip(root, op);
  }
  return sum;
}

mlirc_effects mlirc_op_effects(mlirc_op *op) {
  mlirc_effects effects = declared_effects(op);
  return effects == MLIRC_EFFECTS_OF_REGIONS ? effects_of_regions(op) : effects;
}

// --- Folding ---

bool mlirc_op_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  if (!def || !def->fold)
    return false;
  size_t count = op->result_count;
  for (size_t i = 0; i < count; i++)
    results[i] = (mlirc_folded){0};
  bool is_folded = false;
  CALL_HOOK(op->class->ctx, def->data, is_folded = def->fold(op, operands, results));
  for (size_t i = 0; i < count; i++)
    is_folded &= results[i].constant || (results[i].value && results[i].value != &op->results[i] &&
                                         results[i].value->type == op->results[i].type);
  return is_folded;
}

mlirc_attr *mlirc_value_constant(mlirc_value *value) {
  mlirc_op *op = mlirc_value_op(value);
  mlirc_folded result;
  bool is_known = mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE) && op->result_count == 1 &&
                  mlirc_op_fold(op, NULL, &result);
  return is_known ? result.constant : NULL;
}

// --- Interfaces ---

const mlirc_interface mlirc_call_interface = {"call"};
const mlirc_interface mlirc_callable_interface = {"callable"};
const mlirc_interface mlirc_symbol_interface = {"symbol"};
const mlirc_interface mlirc_branch_interface = {"branch"};
const mlirc_interface mlirc_unwind_interface = {"unwind"};
const mlirc_interface mlirc_region_flow_interface = {"region flow"};
const mlirc_interface mlirc_operand_effect_interface = {"operand effect"};
const mlirc_interface mlirc_constant_interface = {"constant"};

// Sets `answer` to what a method of the op's interface returns, if the op has that method.
#define ASK(answer, op, interface, method, ...)                                                    \
  do {                                                                                             \
    const mlirc_implementation *found =                                                            \
        mlirc_op_implementation(op, &mlirc_##interface##_interface);                               \
    const mlirc_##interface##_methods *methods = found ? found->methods : NULL;                    \
    if (methods && methods->method)                                                                \
      CALL_HOOK(mlirc_op_context(op), found->data, (answer) = methods->method(__VA_ARGS__));       \
  } while (0)

bool mlirc_op_is_call(const mlirc_op *op) {
  return mlirc_op_implementation(op, &mlirc_call_interface);
}

mlirc_range mlirc_call_arguments(mlirc_op *call) {
  mlirc_range arguments = {0};
  ASK(arguments, call, call, arguments, call);
  return arguments;
}

mlirc_op *mlirc_call_target(mlirc_op *call) {
  mlirc_attr *callee = NULL;
  ASK(callee, call, call, callee, call);
  return mlirc_symbol_lookup(call, callee);
}

bool mlirc_call_needs_results(mlirc_op *call) {
  bool needs_results = false;
  ASK(needs_results, call, call, needs_results, call);
  return needs_results;
}

bool mlirc_callable_has_copies(mlirc_op *op) {
  bool has_copies = false;
  ASK(has_copies, op, callable, has_copies, op);
  return has_copies;
}

mlirc_region *mlirc_callable_body(mlirc_op *op) {
  mlirc_region *body = NULL;
  ASK(body, op, callable, body, op);
  return mlirc_region_entry(body) ? body : NULL;
}

bool mlirc_callable_is_return(mlirc_op *op, mlirc_op *terminator) {
  bool is_return = false;
  if (terminator)
    ASK(is_return, op, callable, is_return, op, terminator);
  return is_return;
}

bool mlirc_symbol_is_discardable(mlirc_op *op, bool is_hidden) {
  bool is_discardable = op && is_hidden;
  ASK(is_discardable, op, symbol, is_discardable, op, is_hidden);
  return is_discardable;
}

mlirc_attr *mlirc_symbol_group(mlirc_op *op) {
  mlirc_attr *group = NULL;
  ASK(group, op, symbol, group, op);
  return group;
}

// Threads that ask at once each find the same answer.
bool mlirc_symbol_may_be_interposed(mlirc_op *op) {
  if (!op || !op->block)
    return false;
  mlirc_region *table = op->block->region;
  if (table->interposition == INTERPOSITION_UNKNOWN) {
    bool is_allowed = false;
    MLIRC_EACH_OP(other, op->block)
      if (!is_allowed && !(other->class->traits & MLIRC_SYMBOL))
        ASK(is_allowed, other, symbol, allows_interposition, other);
    table->interposition = is_allowed ? INTERPOSITION_ALLOWED : INTERPOSITION_DENIED;
  }
  return table->interposition == INTERPOSITION_ALLOWED;
}

bool mlirc_op_is_branch(const mlirc_op *op) {
  return mlirc_op_implementation(op, &mlirc_branch_interface);
}

size_t mlirc_branch_taken_successor(mlirc_op *branch, mlirc_attr *const *constants) {
  size_t taken = MLIRC_NO_INDEX;
  ASK(taken, branch, branch, taken_successor, branch, constants);
  return taken;
}

bool mlirc_branch_describes_loop(mlirc_op *branch) {
  bool describes_loop = false;
  ASK(describes_loop, branch, branch, describes_loop, branch);
  return describes_loop;
}

mlirc_op *mlirc_branch_build_jump(mlirc_op *branch, mlirc_builder *builder, mlirc_block *block,
                                  mlirc_value *const *arguments, size_t count) {
  mlirc_op *jump = NULL;
  ASK(jump, branch, branch, build_jump, builder, block, arguments, count);
  return jump;
}

bool mlirc_op_may_unwind(mlirc_op *op) {
  int may_unwind = -1;
  ASK(may_unwind, op, unwind, may_unwind, op);
  return may_unwind < 0 ? mlirc_op_effects(op) == MLIRC_ANY_EFFECT : may_unwind;
}

bool mlirc_op_is_unwind_edge(mlirc_op *op, size_t successor) {
  bool is_unwind_edge = false;
  ASK(is_unwind_edge, op, unwind, is_unwind_edge, op, successor);
  return is_unwind_edge;
}

bool mlirc_op_is_pad(const mlirc_op *op) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_unwind_interface);
  return found && ((const mlirc_unwind_methods *)found->methods)->is_pad;
}

bool mlirc_op_has_region_flow(const mlirc_op *op) {
  return mlirc_op_implementation(op, &mlirc_region_flow_interface);
}

bool mlirc_op_region_flow(mlirc_op *op, mlirc_op *from, mlirc_attr *const *constants, size_t index,
                          mlirc_flow *flow) {
  bool exists = false;
  if (from)
    ASK(exists, op, region_flow, flow, op, from, constants, index, flow);
  return exists;
}

mlirc_effects mlirc_op_effects_on(mlirc_op *op, size_t operand) {
  mlirc_effects effects = MLIRC_ANY_EFFECT;
  ASK(effects, op, operand_effect, effects_on, op, operand);
  return effects;
}

mlirc_value *mlirc_build_constant(mlirc_builder *builder, const mlirc_dialect_def *dialect,
                                  mlirc_attr *value, mlirc_type *type) {
  mlirc_context *ctx = mlirc_builder_context(builder);
  const mlirc_implementation *found =
      mlirc_dialect_implementation(ctx, dialect, &mlirc_constant_interface);
  mlirc_op *op = NULL;
  if (found && value && type)
    CALL_HOOK(ctx, found->data,
              op = ((const mlirc_constant_methods *)found->methods)->build(builder, value, type));
  return mlirc_op_result(op, 0);
}
