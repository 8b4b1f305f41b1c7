// The canonical patterns of `scf`. One that has no effect and no use is removed as any op is.
#include "ops.h"
#include "vec.h"

#include <mlirc/arith.h>

// --- Editing ---

static mlirc_op *end_of(const mlirc_op *op, size_t region) {
  return mlirc_block_last_op(mlirc_scf_block(op, region));
}

static bool is_used(const mlirc_value *value) { return mlirc_value_first_use(value); }

// For a value that a terminator of the op uses.
static bool is_from_outside(const mlirc_op *op, const mlirc_value *value) {
  return mlirc_region_op(mlirc_block_region(mlirc_value_block(value))) != op;
}

static bool forward(mlirc_value *value, mlirc_value *replacement) {
  bool has_uses = is_used(value);
  mlirc_value_replace_uses(value, replacement);
  return has_uses;
}

static mlirc_rewrite_result result_of(bool has_changed) {
  return has_changed ? MLIRC_REWRITTEN : MLIRC_NO_MATCH;
}

// Replaces an op with the operands of `source` from `first` on.
static mlirc_rewrite_result replace_with_operands(mlirc_rewriter *rewriter, mlirc_op *op,
                                                  const mlirc_op *source, size_t first) {
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_value_replace_uses(mlirc_op_result(op, i), mlirc_op_operand(source, first + i));
  return mlirc_rewriter_erase(rewriter, op);
}

// Replaces an op with one run of a block, whose arguments have no uses left.
static mlirc_rewrite_result run_once(mlirc_rewriter *rewriter, mlirc_op *op, mlirc_block *block) {
  mlirc_op *end = mlirc_block_last_op(block);
  while (mlirc_block_first_op(block) != end)
    mlirc_op_move(mlirc_block_first_op(block), mlirc_op_block(op), op);
  return replace_with_operands(rewriter, op, end, mlirc_scf_op_kind(end) == MLIRC_SCF_CONDITION);
}

// The positions to drop from a list of values, and from the lists that go with it.
typedef struct drop_list {
  VEC(bool) flags;
  bool has_any;
} drop_list;

static void note(const mlirc_op *op, drop_list *drops, bool is_dropped) {
  vec_push(mlirc_op_context(op), &drops->flags, is_dropped);
  drops->has_any |= is_dropped;
}

static void drop_operands(mlirc_op *op, const char *group, const drop_list *drops) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_range range = mlirc_op_operand_group(op, group);
  value_vec kept = {0};
  for (size_t i = 0; i < drops->flags.count; i++)
    if (!drops->flags.items[i])
      vec_push(ctx, &kept, mlirc_op_operand(op, range.first + i));
  mlirc_op_set_operands(op, group, kept.items, kept.count);
  vec_free(ctx, &kept);
}

// They are the block's last arguments.
static void drop_arguments(mlirc_block *block, const drop_list *drops) {
  size_t first = mlirc_block_argument_count(block) - drops->flags.count;
  for (size_t i = drops->flags.count; i--;)
    if (drops->flags.items[i])
      mlirc_block_erase_arguments(block, first + i, 1);
}

static void drop_results(mlirc_rewriter *rewriter, mlirc_op *op, const drop_list *drops) {
  mlirc_draft *draft = mlirc_build_like(mlirc_rewriter_builder(rewriter), op);
  mlirc_draft_clear_results(draft);
  for (size_t i = 0; i < drops->flags.count; i++)
    if (!drops->flags.items[i])
      mlirc_draft_add_result(draft, mlirc_op_result_type(op, i));
  mlirc_op *smaller = mlirc_draft_finish(draft);
  for (size_t i = 0; i < mlirc_op_region_count(op); i++)
    mlirc_region_splice(mlirc_op_region(op, i), mlirc_op_region(smaller, i), NULL);
  for (size_t i = 0, next = 0; i < drops->flags.count; i++)
    if (!drops->flags.items[i])
      mlirc_value_replace_uses(mlirc_op_result(op, i), mlirc_op_result(smaller, next++));
  mlirc_rewriter_erase(rewriter, op);
}

static mlirc_rewrite_result finish_dropping(const mlirc_op *op, drop_list *drops) {
  vec_free(mlirc_op_context(op), &drops->flags);
  return result_of(drops->has_any);
}

// --- Ops that run one region, once ---

static mlirc_rewrite_result inline_taken_region(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_attr *constant = mlirc_value_constant(mlirc_op_operand(op, 0));
  mlirc_flow way;
  if (mlirc_op_region_flow(op, op, &constant, 1, &way) ||
      !mlirc_op_region_flow(op, op, &constant, 0, &way))
    return MLIRC_NO_MATCH;
  return way.region ? run_once(rewriter, op, mlirc_region_entry(way.region))
                    : mlirc_rewriter_erase(rewriter, op);
}

static mlirc_rewrite_result inline_only_block(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_block *block = mlirc_scf_block(op, 0);
  if (mlirc_block_next(block) || mlirc_op_property_at(op, NO_INLINE) ||
      mlirc_scf_op_kind(end_of(op, 0)) != MLIRC_SCF_YIELD)
    return MLIRC_NO_MATCH;
  return run_once(rewriter, op, block);
}

static mlirc_rewrite_result drop_unused_results(mlirc_rewriter *rewriter, mlirc_op *op) {
  drop_list drops = {0};
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    note(op, &drops, !is_used(mlirc_op_result(op, i)));
  if (drops.has_any) {
    for (size_t i = 0; i < mlirc_op_region_count(op); i++)
      MLIRC_EACH_BLOCK(block, mlirc_op_region(op, i))
        if (mlirc_scf_op_kind(mlirc_block_last_op(block)) == MLIRC_SCF_YIELD)
          drop_operands(mlirc_block_last_op(block), "results", &drops);
    drop_results(rewriter, op, &drops);
  }
  return finish_dropping(op, &drops);
}

static mlirc_rewrite_result forward_common_yields(mlirc_rewriter *rewriter, mlirc_op *op) {
  (void)rewriter;
  bool has_changed = false;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    mlirc_value *value = mlirc_op_operand(end_of(op, 0), i);
    bool is_common = is_from_outside(op, value);
    for (size_t region = 1; is_common && region < mlirc_op_region_count(op); region++)
      is_common = mlirc_op_operand(end_of(op, region), i) == value;
    has_changed |= is_common && forward(mlirc_op_result(op, i), value);
  }
  return result_of(has_changed);
}

static mlirc_rewrite_result select_yields(mlirc_rewriter *rewriter, mlirc_op *op) {
  bool has_changed = false;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    mlirc_value *result = mlirc_op_result(op, i);
    mlirc_value *if_true = mlirc_op_operand(end_of(op, MLIRC_SCF_THEN), i);
    mlirc_value *if_false = mlirc_op_operand(end_of(op, MLIRC_SCF_ELSE), i);
    if (is_used(result) && mlirc_arith_is_number(mlirc_value_type(result)) &&
        is_from_outside(op, if_true) && is_from_outside(op, if_false))
      has_changed |=
          forward(result, mlirc_arith_build_select(mlirc_rewriter_builder(rewriter),
                                                   mlirc_op_operand(op, 0), if_true, if_false));
  }
  return result_of(has_changed);
}

static mlirc_rewrite_result assume_if_condition(mlirc_rewriter *rewriter, mlirc_op *op) {
  bool has_changed = false;
  for (size_t region = MLIRC_SCF_THEN; region <= MLIRC_SCF_ELSE; region++)
    has_changed |=
        mlirc_arith_assume_condition(mlirc_rewriter_builder(rewriter), mlirc_scf_block(op, region),
                                     mlirc_op_operand(op, 0), region == MLIRC_SCF_THEN);
  return result_of(has_changed);
}

static mlirc_rewrite_result drop_empty_else(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *end = end_of(op, MLIRC_SCF_ELSE);
  (void)rewriter;
  if (!end || mlirc_op_result_count(op) || mlirc_op_previous(end))
    return MLIRC_NO_MATCH;
  mlirc_block_erase(mlirc_op_block(end));
  return MLIRC_REWRITTEN;
}

// --- Counted loops ---

typedef enum turns { TURNS_UNKNOWN, TURNS_NONE, TURNS_ONE, TURNS_SEVERAL } turns;

// NULL unless it is an integer that means the same with an index of any width.
static mlirc_attr *known_bound(const mlirc_op *loop, size_t operand) {
  mlirc_attr *value = mlirc_value_constant(mlirc_op_operand(loop, operand));
  if (!value || mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER ||
      mlirc_attr_type(value) != mlirc_op_operand_type(loop, operand))
    return NULL;
  if (mlirc_type_kind_of(mlirc_attr_type(value)) != MLIRC_TYPE_INDEX)
    return value;
  int64_t number = mlirc_integer_attr_signed(value);
  return number >= (mlirc_scf_for_is_unsigned(loop) ? 0 : INT32_MIN) && number <= INT32_MAX ? value
                                                                                            : NULL;
}

static bool holds(mlirc_integer_predicate predicate, mlirc_attr *left, mlirc_attr *right) {
  return mlirc_integer_is(MLIRC_INT_IS_ONE, mlirc_integer_compare(predicate, left, right));
}

static turns count_turns(const mlirc_op *loop) {
  if (mlirc_op_operand(loop, MLIRC_SCF_LOWER_BOUND) ==
      mlirc_op_operand(loop, MLIRC_SCF_UPPER_BOUND))
    return TURNS_NONE;
  mlirc_attr *lower = known_bound(loop, MLIRC_SCF_LOWER_BOUND);
  mlirc_attr *upper = known_bound(loop, MLIRC_SCF_UPPER_BOUND);
  mlirc_attr *step = known_bound(loop, MLIRC_SCF_STEP);
  if (!lower || !upper)
    return TURNS_UNKNOWN;
  if (!holds(mlirc_scf_for_is_unsigned(loop) ? MLIRC_INT_ULT : MLIRC_INT_SLT, lower, upper))
    return TURNS_NONE;
  if (!step)
    return TURNS_UNKNOWN;
  // The distance may overflow as a signed number, but not as an unsigned one.
  mlirc_attr *distance = mlirc_integer_binary(MLIRC_INT_SUB, upper, lower, NULL);
  return holds(MLIRC_INT_ULE, distance, step) ? TURNS_ONE : TURNS_SEVERAL;
}

static mlirc_rewrite_result skip_loop(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (count_turns(op) != TURNS_NONE)
    return MLIRC_NO_MATCH;
  return replace_with_operands(rewriter, op, op, MLIRC_SCF_FIRST_INITIAL);
}

static bool allocates(mlirc_op *loop) {
  MLIRC_WALK(op, loop)
    if (!mlirc_op_region_count(op) && mlirc_op_effects(op) == MLIRC_ALLOCATES)
      return true;
  return false;
}

// The end of a turn frees its `memref.alloca`. Without the loop, one around it could fill the
// stack.
static mlirc_rewrite_result inline_only_turn(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (count_turns(op) != TURNS_ONE || allocates(op))
    return MLIRC_NO_MATCH;
  forward(mlirc_scf_for_counter(op), mlirc_op_operand(op, MLIRC_SCF_LOWER_BOUND));
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    forward(mlirc_scf_for_carried(op, i), mlirc_op_operand(op, MLIRC_SCF_FIRST_INITIAL + i));
  return run_once(rewriter, op, mlirc_scf_block(op, 0));
}

static mlirc_rewrite_result forward_invariants(mlirc_rewriter *rewriter, mlirc_op *op) {
  (void)rewriter;
  bool has_changed = false;
  bool runs = count_turns(op) >= TURNS_ONE;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    mlirc_value *initial = mlirc_op_operand(op, MLIRC_SCF_FIRST_INITIAL + i);
    mlirc_value *next = mlirc_op_operand(end_of(op, 0), i);
    if (next == initial || next == mlirc_scf_for_carried(op, i)) {
      has_changed |= forward(mlirc_scf_for_carried(op, i), initial);
      has_changed |= forward(mlirc_op_result(op, i), initial);
    } else if (runs && is_from_outside(op, next)) {
      has_changed |= forward(mlirc_op_result(op, i), next);
    }
  }
  return result_of(has_changed);
}

static mlirc_rewrite_result drop_unused_carried(mlirc_rewriter *rewriter, mlirc_op *op) {
  drop_list drops = {0};
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    note(op, &drops, !is_used(mlirc_op_result(op, i)) && !is_used(mlirc_scf_for_carried(op, i)));
  if (drops.has_any) {
    drop_operands(op, "initArgs", &drops);
    drop_operands(end_of(op, 0), "results", &drops);
    drop_arguments(mlirc_scf_block(op, 0), &drops);
    drop_results(rewriter, op, &drops);
  }
  return finish_dropping(op, &drops);
}

// --- Other loops ---

static mlirc_value *argument_of(const mlirc_op *op, size_t region, size_t index) {
  return mlirc_block_argument(mlirc_scf_block(op, region), index);
}

static mlirc_rewrite_result inline_failing_test(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_value *condition = mlirc_op_operand(end_of(op, MLIRC_SCF_BEFORE), 0);
  if (!mlirc_integer_is(MLIRC_INT_IS_ZERO, mlirc_value_constant(condition)))
    return MLIRC_NO_MATCH;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    forward(argument_of(op, MLIRC_SCF_BEFORE, i), mlirc_op_operand(op, i));
  return run_once(rewriter, op, mlirc_scf_block(op, MLIRC_SCF_BEFORE));
}

// Whether the body yields for argument `index` what the test was given in it.
static bool comes_back(const mlirc_op *op, size_t index) {
  mlirc_value *next = mlirc_op_operand(end_of(op, MLIRC_SCF_AFTER), index);
  if (!mlirc_value_op(next) && mlirc_value_block(next) == mlirc_scf_block(op, MLIRC_SCF_AFTER))
    next = mlirc_op_operand(end_of(op, MLIRC_SCF_BEFORE), 1 + mlirc_value_index(next));
  return next == mlirc_op_operand(op, index) || next == argument_of(op, MLIRC_SCF_BEFORE, index);
}

static mlirc_rewrite_result forward_while_invariants(mlirc_rewriter *rewriter, mlirc_op *op) {
  (void)rewriter;
  bool has_changed = false;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    if (comes_back(op, i))
      has_changed |= forward(argument_of(op, MLIRC_SCF_BEFORE, i), mlirc_op_operand(op, i));
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    mlirc_value *value = mlirc_op_operand(end_of(op, MLIRC_SCF_BEFORE), 1 + i);
    if (is_from_outside(op, value)) {
      has_changed |= forward(argument_of(op, MLIRC_SCF_AFTER, i), value);
      has_changed |= forward(mlirc_op_result(op, i), value);
    }
  }
  return result_of(has_changed);
}

static mlirc_rewrite_result drop_unused_inits(mlirc_rewriter *rewriter, mlirc_op *op) {
  (void)rewriter;
  drop_list drops = {0};
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    note(op, &drops, !is_used(argument_of(op, MLIRC_SCF_BEFORE, i)));
  if (drops.has_any) {
    drop_operands(op, "inits", &drops);
    drop_operands(end_of(op, MLIRC_SCF_AFTER), "results", &drops);
    drop_arguments(mlirc_scf_block(op, MLIRC_SCF_BEFORE), &drops);
  }
  return finish_dropping(op, &drops);
}

static mlirc_rewrite_result drop_unused_passed(mlirc_rewriter *rewriter, mlirc_op *op) {
  drop_list drops = {0};
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    note(op, &drops,
         !is_used(mlirc_op_result(op, i)) && !is_used(argument_of(op, MLIRC_SCF_AFTER, i)));
  if (drops.has_any) {
    drop_operands(end_of(op, MLIRC_SCF_BEFORE), "args", &drops);
    drop_arguments(mlirc_scf_block(op, MLIRC_SCF_AFTER), &drops);
    drop_results(rewriter, op, &drops);
  }
  return finish_dropping(op, &drops);
}

// clang-format off
#define RULE(op, function) {"scf." op, function, .may_be_abandoned = true}

const mlirc_canonical_methods mc_scf_canonical = {.patterns = MLIRC_PATTERNS(
    RULE("if", inline_taken_region),
    RULE("if", assume_if_condition),
    RULE("if", forward_common_yields),
    RULE("if", select_yields),
    RULE("if", drop_unused_results),
    RULE("if", drop_empty_else),
    RULE("index_switch", inline_taken_region),
    RULE("index_switch", forward_common_yields),
    RULE("index_switch", drop_unused_results),
    RULE("execute_region", inline_only_block),
    RULE("execute_region", drop_unused_results),
    RULE("for", skip_loop),
    RULE("for", inline_only_turn),
    RULE("for", forward_invariants),
    RULE("for", drop_unused_carried),
    RULE("while", inline_failing_test),
    RULE("while", forward_while_invariants),
    RULE("while", drop_unused_inits),
    RULE("while", drop_unused_passed))};
// clang-format on
