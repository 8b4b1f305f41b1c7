// Canonicalization. A round runs the greedy rewriter, which settles all that folds and patterns can
// do, and then simplifies the regions. Only a change to those calls for another round.
#include "blocks.h"
#include "callees.h"
#include "rewrite/rewriter.h"

#include <mlirc/canonicalize.h>

#include <stdlib.h>

enum { MAX_ITERATIONS, REGION_SIMPLIFY, TOP_DOWN, TEST_CONVERGENCE };

enum { REGIONS_DISABLED, REGIONS_NORMAL, REGIONS_AGGRESSIVE };

const mlirc_interface mlirc_canonical_interface = {"canonical"};

// --- Ops ---

static bool is_constant(const mlirc_value *value) {
  return mlirc_op_has_trait(mlirc_value_op(value), MLIRC_CONSTANT_LIKE);
}

// Patterns then need to look for a constant on one side only.
static bool move_constant_right(mlirc_op *op) {
  if (!mlirc_op_has_trait(op, MLIRC_COMMUTATIVE) || mlirc_op_operand_count(op) != 2)
    return false;
  mlirc_value *left = mlirc_op_operand(op, 0);
  mlirc_value *right = mlirc_op_operand(op, 1);
  if (!is_constant(left) || is_constant(right) || mlirc_value_type(left) != mlirc_value_type(right))
    return false;
  mlirc_op_set_operand(op, 0, right);
  mlirc_op_set_operand(op, 1, left);
  return true;
}

// Patterns are found through the op, so a run has no index to build, however small its function.
static mlirc_rewrite_result try_own_patterns(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (move_constant_right(op))
    return MLIRC_REWRITTEN;
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_canonical_interface);
  if (!found)
    return MLIRC_NO_MATCH;
  const mlirc_canonical_methods *methods = found->methods;
  for (const mlirc_pattern *pattern = methods->patterns; pattern && pattern->rewrite; pattern++) {
    if (pattern->op_name && strcmp(pattern->op_name, mlirc_op_name(op)) != 0)
      continue;
    mlirc_rewrite_result result = mc_try_pattern(rewriter, pattern, op);
    if (result != MLIRC_NO_MATCH)
      return result;
  }
  return MLIRC_NO_MATCH;
}

static bool simplify_ops(mlirc_op *root, bool is_top_down) {
  mlirc_pattern_set *set = mlirc_pattern_set_create(mlirc_op_context(root));
  mc_add_pattern(set, (mlirc_pattern){.rewrite = try_own_patterns, .may_be_abandoned = true});
  bool succeeded = mlirc_pattern_set_apply(
      set, root, &(mlirc_rewrite_options){.folds = true, .is_bottom_up = !is_top_down});
  mlirc_pattern_set_destroy(set);
  return succeeded;
}

// --- The pass ---

static bool read_round_limit(const mlirc_pass_run *run, mlirc_op *root, uint64_t *limit) {
  const char *text = mlirc_pass_text(run, MAX_ITERATIONS);
  char *end = NULL;
  long long number = strtoll(text, &end, 10);
  *limit = (uint64_t)number;
  if (!*end && (number > 0 || number == -1))
    return true;
  mlirc_op_report(root, MLIRC_ERROR,
                  "the option 'max-iterations' must be a positive number or -1, not '%s'", text);
  return false;
}

static bool run_rounds(mlirc_pass_run *run, mlirc_op *root) {
  uint64_t limit = 0;
  if (!read_round_limit(run, root, &limit))
    return false;
  bool edits_blocks = mlirc_pass_number(run, REGION_SIMPLIFY) != REGIONS_DISABLED;
  // This spares the patterns the unreachable blocks, where an op may even use its own result.
  if (edits_blocks)
    mc_simplify_blocks(root);
  for (uint64_t round = 0; round < limit; round++) {
    if (!simplify_ops(root, mlirc_pass_number(run, TOP_DOWN)))
      return false;
    if (!edits_blocks || !mc_simplify_blocks(root))
      return true;
  }
  return !mlirc_pass_number(run, TEST_CONVERGENCE) ||
         mlirc_op_error(root, "was still changing in the last round; raise 'max-iterations'");
}

static bool run_canonicalize(mlirc_pass_run *run, mlirc_op *root) {
  bool watches_callees = mc_has_callees_to_watch(root);
  bool succeeded = run_rounds(run, root);
  if (watches_callees)
    mc_hide_misfit_callees(root);
  return succeeded;
}

const mlirc_pass_def mlirc_canonicalize_pass = {
    .name = "canonicalize",
    .summary = "fold ops, and apply each dialect's patterns",
    .run_with = run_canonicalize,
    .options = MLIRC_OPTIONS([MAX_ITERATIONS] = {"max-iterations",
                                                 "the most rounds to run, or -1 for no limit",
                                                 MLIRC_OPTION_TEXT, .default_text = "10"},
                             [REGION_SIMPLIFY] = {"region-simplify",
                                                  "how far to simplify blocks and their arguments",
                                                  MLIRC_OPTION_CHOICE, REGIONS_NORMAL,
                                                  .cases = MLIRC_CASES(
                                                      {"disabled", REGIONS_DISABLED},
                                                      {"normal", REGIONS_NORMAL},
                                                      {"aggressive", REGIONS_AGGRESSIVE})},
                             [TOP_DOWN] = {"top-down", "start with the first op, not the last",
                                           MLIRC_OPTION_BOOL, true},
                             [TEST_CONVERGENCE] = {"test-convergence", "fail if the rounds run out",
                                                   MLIRC_OPTION_BOOL}),
    .may_be_abandoned = true,
    .is_thread_safe = true,
    .works_by_function = true,
};
