// The `scf` dialect: its rules, its effects, and how control flows through its regions.
#include "ops.h"
#include "vec.h"

#include <mlirc/arith.h>
#include <mlirc/text.h>

#include <stdlib.h>

// --- Verifying ---

// A run of types: of an op's operands or results, or of a block's arguments.
typedef struct type_run {
  const char *noun;
  mlirc_op *op;
  const mlirc_block *block;
  mlirc_value *(*value)(const mlirc_op *op, size_t index);
  mlirc_range range;
} type_run;

static type_run operand_types(const char *noun, mlirc_op *op, size_t first) {
  return (type_run){noun, op, NULL, mlirc_op_operand, operands_from(op, first)};
}

static type_run result_types(mlirc_op *op) {
  return (type_run){"results", op, NULL, mlirc_op_result, {0, mlirc_op_result_count(op)}};
}

static type_run argument_types(const char *noun, const mlirc_block *block, size_t first) {
  return (type_run){noun, NULL, block, NULL, {first, mlirc_block_argument_count(block) - first}};
}

static mlirc_type *type_at(type_run run, size_t index) {
  index += run.range.first;
  return mlirc_value_type(run.block ? mlirc_block_argument(run.block, index)
                                    : run.value(run.op, index));
}

// That values of the types `given` can become those of `taken`.
static bool verify_edge(mlirc_op *op, type_run given, type_run taken) {
  bool is_valid = given.range.count == taken.range.count ||
                  mlirc_op_error(op, "needs as many %s as %s, but has %zu and %zu", given.noun,
                                 taken.noun, given.range.count, taken.range.count);
  for (size_t i = 0; is_valid && i < given.range.count; i++)
    if (type_at(given, i) != type_at(taken, i))
      is_valid = mlirc_op_error(
          op, "needs the same types for its %s and its %s, but number %zu is %s and %s", given.noun,
          taken.noun, i, mlirc_type_text(type_at(given, i)), mlirc_type_text(type_at(taken, i)));
  if (!is_valid && given.op != op)
    mlirc_op_report(given.op, MLIRC_NOTE, "the values are given here");
  return is_valid;
}

static type_run yielded_types(mlirc_op *yield) { return operand_types("yielded values", yield, 0); }

// The op that ends a region's one block. Reports and returns NULL unless it is of this kind.
static mlirc_op *require_terminator(mlirc_op *op, size_t region, mlirc_scf_kind kind) {
  mlirc_block *block = mlirc_scf_block(op, region);
  mlirc_op *last = block ? mlirc_block_last_op(block) : NULL;
  if (mlirc_scf_op_kind(last) == kind)
    return last;
  mlirc_op_error(op, "needs '%s' at the end of region %zu", mc_scf_ops[kind - 1].name, region);
  return NULL;
}

static bool verify_yields_results(mlirc_op *op, size_t region) {
  mlirc_op *yield = require_terminator(op, region, MLIRC_SCF_YIELD);
  return yield && verify_edge(op, yielded_types(yield), result_types(op));
}

static bool verify_if(mlirc_op *op) {
  if (!mlirc_scf_block(op, MLIRC_SCF_ELSE))
    return mlirc_op_result_count(op) ? mlirc_op_error(op, "has results, so it needs an 'else'")
                                     : verify_yields_results(op, MLIRC_SCF_THEN);
  return verify_yields_results(op, MLIRC_SCF_THEN) && verify_yields_results(op, MLIRC_SCF_ELSE);
}

static bool verify_for(mlirc_op *op) {
  mlirc_block *body = mlirc_scf_block(op, 0);
  mlirc_type *type = mlirc_op_operand_type(op, MLIRC_SCF_LOWER_BOUND);
  if (!body || !mlirc_block_argument_count(body) ||
      mlirc_value_type(mlirc_scf_for_counter(op)) != type)
    return mlirc_op_error(op, "needs a body whose first argument is the counter, of type %s",
                          mlirc_type_text(type));
  type_run initial = operand_types("initial values", op, MLIRC_SCF_FIRST_INITIAL);
  return verify_edge(op, initial, result_types(op)) &&
         verify_edge(op, initial, argument_types("carried arguments", body, 1)) &&
         verify_yields_results(op, 0);
}

static bool verify_while(mlirc_op *op) {
  mlirc_op *condition = require_terminator(op, MLIRC_SCF_BEFORE, MLIRC_SCF_CONDITION);
  mlirc_op *yield = condition ? require_terminator(op, MLIRC_SCF_AFTER, MLIRC_SCF_YIELD) : NULL;
  if (!yield)
    return false;
  type_run before = argument_types("arguments before 'do'", mlirc_op_block(condition), 0);
  type_run after = argument_types("arguments after 'do'", mlirc_op_block(yield), 0);
  type_run passed = operand_types("condition's values", condition, 1);
  return verify_edge(op, operand_types("initial values", op, 0), before) &&
         verify_edge(op, passed, after) && verify_edge(op, passed, result_types(op)) &&
         verify_edge(op, yielded_types(yield), before);
}

static int compare_cases(const void *left, const void *right) {
  return (*(const int64_t *)left > *(const int64_t *)right) -
         (*(const int64_t *)left < *(const int64_t *)right);
}

static bool verify_distinct_cases(mlirc_op *op) {
  mlirc_context *ctx = mlirc_op_context(op);
  VEC(int64_t) cases = {0};
  for (size_t i = 0; i < mlirc_scf_case_count(op); i++)
    vec_push(ctx, &cases, mlirc_scf_case_value(op, i));
  if (cases.count)
    qsort(cases.items, cases.count, sizeof *cases.items, compare_cases);
  bool is_valid = true;
  for (size_t i = 1; is_valid && i < cases.count; i++)
    if (cases.items[i] == cases.items[i - 1])
      is_valid = mlirc_op_error(op, "has the case %lld twice", (long long)cases.items[i]);
  vec_free(ctx, &cases);
  return is_valid;
}

static bool verify_index_switch(mlirc_op *op) {
  size_t regions = mlirc_op_region_count(op);
  if (mlirc_scf_case_count(op) != regions - MLIRC_SCF_FIRST_CASE)
    return mlirc_op_error(op, "has %zu case values, but %zu cases", mlirc_scf_case_count(op),
                          regions - MLIRC_SCF_FIRST_CASE);
  for (size_t i = 0; i < regions; i++)
    if (!verify_yields_results(op, i))
      return false;
  return verify_distinct_cases(op);
}

static bool verify_execute_region(mlirc_op *op) {
  if (!mlirc_scf_block(op, 0))
    return mlirc_op_error(op, "needs at least one block");
  MLIRC_EACH_BLOCK(block, mlirc_op_region(op, 0)) {
    mlirc_op *last = mlirc_block_last_op(block);
    if (mlirc_scf_op_kind(last) == MLIRC_SCF_YIELD &&
        !verify_edge(op, yielded_types(last), result_types(op)))
      return false;
  }
  return true;
}

// The parent may also be an op of this dialect that mlir-c doesn't have.
static bool verify_yield(mlirc_op *op) {
  static const char prefix[] = "scf.";
  mlirc_op *parent = mlirc_op_parent(op);
  return mlirc_scf_op_kind(parent) ||
         (parent && !strncmp(mlirc_op_name(parent), prefix, sizeof prefix - 1)) ||
         mlirc_op_error(op, "must stand directly in an op of the 'scf' dialect");
}

// --- Effects ---

// Control that may go round for ever, or leave by another way than a yield, is an effect.
static mlirc_effects effects_of_blocks(mlirc_op *op) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(op, 0)) {
    mlirc_op *last = mlirc_block_last_op(block);
    size_t count = last ? mlirc_op_successor_count(last) : 0;
    if (!count && mlirc_scf_op_kind(last) != MLIRC_SCF_YIELD)
      return MLIRC_ANY_EFFECT;
    for (size_t i = 0; i < count; i++)
      if (mlirc_block_index(mlirc_op_successor(last, i)) <= mlirc_block_index(block))
        return MLIRC_ANY_EFFECT;
  }
  return MLIRC_EFFECTS_OF_REGIONS;
}

static bool may_unwind(mlirc_op *root) {
  for (mlirc_op *op = root; op;) {
    bool is_ours = mlirc_scf_op_kind(op);
    if (!is_ours && mlirc_op_may_unwind(op))
      return true;
    op = is_ours ? mlirc_walk_next(root, op) : mlirc_walk_skip(root, op);
  }
  return false;
}

// --- Flow ---

static bool is_known(mlirc_attr *const *constants, size_t index) {
  return constants && constants[index] &&
         mlirc_attr_kind_of(constants[index]) == MLIRC_ATTR_INTEGER;
}

// Gives way `index` of the two that a condition, the first operand, picks between.
static bool pick(mlirc_attr *const *constants, size_t index, mlirc_flow if_true,
                 mlirc_flow if_false, mlirc_flow *flow) {
  bool is_fixed = is_known(constants, 0);
  bool holds = is_fixed ? mlirc_integer_attr_unsigned(constants[0]) : !index;
  *flow = holds ? if_true : if_false;
  return index < (is_fixed ? 1U : 2U);
}

// An index may be only 32 bits wide on the target, where larger numbers could turn out equal.
static bool is_portable(int64_t index) { return index >= INT32_MIN && index <= INT32_MAX; }

static size_t taken_case(mlirc_op *op, mlirc_attr *const *constants) {
  if (!is_known(constants, 0) || !is_portable(mlirc_integer_attr_signed(constants[0])))
    return MLIRC_NO_INDEX;
  for (size_t i = 0; i < mlirc_scf_case_count(op); i++)
    if (mlirc_scf_case_value(op, i) == mlirc_integer_attr_signed(constants[0]))
      return MLIRC_SCF_FIRST_CASE + i;
  return MLIRC_SCF_DEFAULT;
}

// For the ops that run one of their regions, once.
static bool flow_once(mlirc_op *op, mlirc_op *from, mlirc_attr *const *constants, size_t index,
                      mlirc_flow *flow) {
  if (from != op) {
    *flow = (mlirc_flow){NULL, operands_from(from, 0)};
    return !index && mlirc_scf_op_kind(from) == MLIRC_SCF_YIELD;
  }
  if (mlirc_scf_op_kind(op) == MLIRC_SCF_IF) {
    mlirc_region *otherwise = mlirc_op_region(op, MLIRC_SCF_ELSE);
    return pick(constants, index, (mlirc_flow){mlirc_op_region(op, MLIRC_SCF_THEN)},
                (mlirc_flow){mlirc_region_entry(otherwise) ? otherwise : NULL}, flow);
  }
  size_t taken = mlirc_scf_op_kind(op) == MLIRC_SCF_INDEX_SWITCH ? taken_case(op, constants) : 0;
  if (index >= (taken == MLIRC_NO_INDEX ? mlirc_op_region_count(op) : 1))
    return false;
  *flow = (mlirc_flow){mlirc_op_region(op, taken == MLIRC_NO_INDEX ? index : taken)};
  return true;
}

static bool flow_of_for(mlirc_op *op, mlirc_op *from, mlirc_attr *const *constants, size_t index,
                        mlirc_flow *flow) {
  (void)constants;
  mlirc_range carried = operands_from(from, from == op ? MLIRC_SCF_FIRST_INITIAL : 0);
  return pick(NULL, index, (mlirc_flow){mlirc_op_region(op, 0), carried, 1},
              (mlirc_flow){NULL, carried}, flow);
}

static bool flow_of_while(mlirc_op *op, mlirc_op *from, mlirc_attr *const *constants, size_t index,
                          mlirc_flow *flow) {
  if (mlirc_scf_op_kind(from) == MLIRC_SCF_CONDITION)
    return pick(constants, index,
                (mlirc_flow){mlirc_op_region(op, MLIRC_SCF_AFTER), operands_from(from, 1)},
                (mlirc_flow){NULL, operands_from(from, 1)}, flow);
  *flow = (mlirc_flow){mlirc_op_region(op, MLIRC_SCF_BEFORE), operands_from(from, 0)};
  return !index;
}

// --- Descriptors ---

static bool is_counter_type(mlirc_type *type) {
  return mlirc_type_is_integer(type, 0) || mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX;
}

static bool is_index(mlirc_type *type) { return mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX; }

static const mlirc_type_constraint a_counter = {"a signless integer or an index", is_counter_type};
static const mlirc_type_constraint an_index = {"an index", is_index, mlirc_index_type};
static const mlirc_value_def any_results[] = {{"results", NULL, MLIRC_VARIADIC}, {0}};
static const mlirc_unwind_methods unwind_methods = {.may_unwind = may_unwind};

#define ONCE {&mlirc_carry_interface, &mc_scf_choice_carry}
#define LOOP                                                                                       \
  {&mlirc_carry_interface, &mc_scf_loop_carry}, { &mlirc_loop_interface, &mc_scf_loop }
#define FLOW(function, ...)                                                                        \
  MLIRC_IMPLEMENTS(                                                                                \
      {&mlirc_region_flow_interface, &(const mlirc_region_flow_methods){.flow = (function)}},      \
      {&mlirc_unwind_interface, &unwind_methods}, __VA_ARGS__)

const mlirc_op_def mc_scf_ops[] = {
    {
        .name = "scf.if",
        .summary = "Runs one region if a condition holds, and the other if not",
        .kind = MLIRC_SCF_IF,
        .traits = MLIRC_SINGLE_BLOCK | MLIRC_NO_REGION_ARGUMENTS,
        .effects = MLIRC_EFFECTS_OF_REGIONS,
        .operands = MLIRC_VALUES({"condition", &mlirc_is_i1}),
        .results = any_results,
        .regions = MLIRC_NAMES("thenRegion", "elseRegion"),
        .parse = mc_scf_parse_if,
        .print = mc_scf_print_if,
        .verify_regions = verify_if,
        .interfaces = FLOW(flow_once, ONCE),
    },
    {
        // It always ends, since its step must be positive and its counter never wraps around.
        .name = "scf.for",
        .summary = "Runs its body for each step from a lower bound up to an upper one",
        .kind = MLIRC_SCF_FOR,
        .traits = MLIRC_SINGLE_BLOCK,
        .effects = MLIRC_EFFECTS_OF_REGIONS,
        .operands = MLIRC_VALUES(
            {"lowerBound", &a_counter}, {"upperBound", &a_counter, .type_from = "lowerBound"},
            {"step", &a_counter, .type_from = "lowerBound"}, {"initArgs", NULL, MLIRC_VARIADIC}),
        .results = any_results,
        .properties = MLIRC_PROPERTIES({"unsignedCmp", &mlirc_is_unit_attr, MLIRC_OPTIONAL}),
        .regions = MLIRC_NAMES("region"),
        .parse = mc_scf_parse_for,
        .print = mc_scf_print_for,
        .verify_regions = verify_for,
        .interfaces = FLOW(flow_of_for, LOOP),
    },
    {
        // It may never end, so it stays even if its body does nothing.
        .name = "scf.while",
        .summary = "Runs two regions in turn, until the condition that ends the first fails",
        .kind = MLIRC_SCF_WHILE,
        .traits = MLIRC_SINGLE_BLOCK,
        .operands = MLIRC_VALUES({"inits", NULL, MLIRC_VARIADIC}),
        .results = any_results,
        .regions = MLIRC_NAMES("before", "after"),
        .parse = mc_scf_parse_while,
        .print = mc_scf_print_while,
        .verify = verify_while,
        .interfaces = FLOW(flow_of_while, LOOP),
    },
    {
        .name = "scf.index_switch",
        .summary = "Runs the region whose case equals an index, or else the default",
        .kind = MLIRC_SCF_INDEX_SWITCH,
        .traits = MLIRC_SINGLE_BLOCK | MLIRC_NO_REGION_ARGUMENTS | MLIRC_MORE_REGIONS,
        .effects = MLIRC_EFFECTS_OF_REGIONS,
        .operands = MLIRC_VALUES({"arg", &an_index}),
        .results = any_results,
        .properties = MLIRC_PROPERTIES({"cases", &mlirc_is_i64_array_attr}),
        .regions = MLIRC_NAMES("defaultRegion"),
        .parse = mc_scf_parse_index_switch,
        .print = mc_scf_print_index_switch,
        .verify = verify_index_switch,
        .interfaces = FLOW(flow_once, ONCE),
    },
    {
        .name = "scf.execute_region",
        .summary = "Runs a region, which may have several blocks, once",
        .kind = MLIRC_SCF_EXECUTE_REGION,
        .traits = MLIRC_NO_REGION_ARGUMENTS,
        .effects = MLIRC_EFFECTS_OF_REGIONS,
        .effects_of = effects_of_blocks,
        .results = any_results,
        .properties = MLIRC_PROPERTIES({"no_inline", &mlirc_is_unit_attr, MLIRC_OPTIONAL}),
        .regions = MLIRC_NAMES("region"),
        .parse = mc_scf_parse_execute_region,
        .print = mc_scf_print_execute_region,
        .verify_regions = verify_execute_region,
        .interfaces = FLOW(flow_once, ONCE),
    },
    {
        .name = "scf.condition",
        .summary = "Goes on with a loop or leaves it, and passes values either way",
        .kind = MLIRC_SCF_CONDITION,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"condition", &mlirc_is_i1}, {"args", NULL, MLIRC_VARIADIC}),
        .parent = "scf.while",
        .format = "`(` $condition `)` attr-dict ($args^ `:` type($args))?",
    },
    {
        .name = "scf.yield",
        .summary = "Ends a region, and gives its values",
        .kind = MLIRC_SCF_YIELD,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"results", NULL, MLIRC_VARIADIC}),
        .format = "attr-dict ($results^ `:` type($results))?",
        .verify = verify_yield,
    },
    {0},
};

const mlirc_dialect_def mlirc_scf_dialect = {
    .name = "scf",
    .summary = "Structured control flow: conditionals and loops over any types",
    .ops = MLIRC_POINTERS(mlirc_op_def, mc_scf_ops),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_arith_dialect),
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_inlining_interface, &mc_scf_inlining},
                                   {&mlirc_canonical_interface, &mc_scf_canonical}),
    .is_partial = true,
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};
