// Applying rules. A rule is matched, and then its result is worked out with no builder, so that
// nothing is made for a rule that turns out not to apply.
#include "rules.h"

#include "constants.h"

#include <mlirc/interfaces.h>

// An op's result, with what is known of its operands.
typedef struct subject {
  const algebra *algebra;
  mlirc_op *op;
  mlirc_type *type;
  operation what;
  size_t count;
  bound_value operands[MAX_OPERANDS];
  opcode operand_codes[MAX_OPERANDS];
} subject;

static opcode opcode_of(const algebra *self, const mlirc_value *value) {
  mlirc_op *op = mlirc_value_op(value);
  return op && mlirc_op_dialect(op) == self->dialect ? self->opcode_of(op, mlirc_value_index(value))
                                                     : OP_NONE;
}

// `constants` may be NULL, to go by the IR. False if the result has no opcode.
static bool examine(const algebra *self, mlirc_value *result, mlirc_attr *const *constants,
                    subject *out) {
  out->what = (operation){opcode_of(self, result)};
  if (!out->what.code)
    return false;
  out->algebra = self;
  out->op = mlirc_value_op(result);
  out->type = mlirc_value_type(result);
  out->count = mlirc_op_operand_count(out->op);
  self->read(out->op, &out->what);
  for (size_t i = 0; i < out->count; i++) {
    mlirc_value *value = mlirc_op_operand(out->op, i);
    out->operands[i] = (bound_value){value, constants ? constants[i] : mlirc_value_constant(value),
                                     mlirc_value_type(value)};
    out->operand_codes[i] = opcode_of(self, value);
  }
  return true;
}

// --- Matching ---

static bool commutes(operation what) {
  static const bool is_commutative[OPCODE_COUNT] = {
      [OP_ADD] = true,      [OP_MUL] = true,     [OP_SMUL_HIGH] = true, [OP_UMUL_HIGH] = true,
      [OP_CARRY] = true,    [OP_AND] = true,     [OP_OR] = true,        [OP_XOR] = true,
      [OP_SMIN] = true,     [OP_SMAX] = true,    [OP_UMIN] = true,      [OP_UMAX] = true,
      [OP_FADD] = true,     [OP_FMUL] = true,    [OP_FMINIMUM] = true,  [OP_FMAXIMUM] = true,
      [OP_FMIN_NUM] = true, [OP_FMAX_NUM] = true};
  return is_commutative[what.code] || (what.code == OP_ICMP && what.mode <= MLIRC_INT_NE);
}

static bool is_poison(const algebra *self, const mlirc_attr *constant) {
  return constant && mlirc_attr_kind_of(constant) == MLIRC_ATTR_DIALECT &&
         constant == self->poison(mlirc_attr_context(constant));
}

static bool is_literal(const term *literal, mlirc_attr *number) {
  if (literal->kind == TERM_FLOAT)
    return mlirc_float_classify(number) & literal->detail;
  if (literal->kind == TERM_FLOAT_ONE)
    return mlirc_float_classify(number) && number == mlirc_float_attr(mlirc_attr_type(number), 1);
  // The limits of an index depend on its width.
  mlirc_integer_test test = (mlirc_integer_test)literal->detail;
  return mlirc_integer_is(test, number) &&
         (test <= MLIRC_INT_IS_ALL_ONES || mlirc_type_is_integer(mlirc_attr_type(number), 0));
}

static bool match_leaf(match *found, const term *leaf, const bound_value *operand) {
  bound_value *bound = &found->slots[leaf->slot];
  bool fits = false;
  if (leaf->kind == TERM_VALUE)
    fits = !bound->type || bound->value == operand->value;
  else if (leaf->kind == TERM_POISON)
    fits = is_poison(found->algebra, operand->constant);
  else if (leaf->kind == TERM_CONSTANT)
    fits = operand->constant && mlirc_attr_type(operand->constant) == operand->type;
  else
    fits = operand->constant && is_literal(leaf, mc_uniform_number(operand->constant));
  *bound = *operand;
  return fits;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the rule's term.
static bool match_operation(match *found, const term *wanted, const subject *actual) {
  if (wanted->what.flags & ~actual->what.flags)
    return false;
  if (wanted->what.mode == ANY_PREDICATE)
    found->predicate = actual->what.mode;
  else if (wanted->what.mode != actual->what.mode)
    return false;
  found->flags &= actual->what.flags | ~(unsigned)OVERFLOW_FLAGS;
  size_t swap = commutes(wanted->what) ? (found->swaps >> found->swaps_seen++) & 1 : 0;
  for (size_t i = 0; i < actual->count; i++) {
    const term *part = wanted->operands[i];
    const bound_value *operand = &actual->operands[i ^ swap];
    if (part->kind != TERM_OPERATION) {
      if (!match_leaf(found, part, operand))
        return false;
      continue;
    }
    subject inner;
    if (actual->operand_codes[i ^ swap] != part->what.code ||
        !examine(found->algebra, operand->value, NULL, &inner) ||
        !match_operation(found, part, &inner))
      return false;
    found->slots[SLOT_INNER] = *operand;
  }
  return true;
}

static bool may_be(const term *part, const subject *actual, size_t i) {
  if (part->kind == TERM_OPERATION)
    return actual->operand_codes[i] == part->what.code;
  return part->kind == TERM_VALUE || actual->operands[i].constant;
}

// A glance at the operands, which turns away most rules.
static bool may_match(const term *wanted, const subject *actual) {
  for (size_t i = 0; i < actual->count; i++)
    if (!may_be(wanted->operands[i], actual, i) &&
        !(commutes(wanted->what) && may_be(wanted->operands[i], actual, i ^ 1)))
      return false;
  return true;
}

// --- Making results ---

static unsigned mode_for(const match *found, operation what) {
  static const unsigned char swapped[] = {
      MLIRC_INT_EQ,  MLIRC_INT_NE,  MLIRC_INT_SGT, MLIRC_INT_SGE, MLIRC_INT_SLT,
      MLIRC_INT_SLE, MLIRC_INT_UGT, MLIRC_INT_UGE, MLIRC_INT_ULT, MLIRC_INT_ULE};
  static const unsigned char inverted[] = {
      MLIRC_INT_NE,  MLIRC_INT_EQ,  MLIRC_INT_SGE, MLIRC_INT_SGT, MLIRC_INT_SLE,
      MLIRC_INT_SLT, MLIRC_INT_UGE, MLIRC_INT_UGT, MLIRC_INT_ULE, MLIRC_INT_ULT};
  static const unsigned char inverted_float[] = {
      MLIRC_FLOAT_ALWAYS, MLIRC_FLOAT_UNE, MLIRC_FLOAT_ULE,     MLIRC_FLOAT_ULT,
      MLIRC_FLOAT_UGE,    MLIRC_FLOAT_UGT, MLIRC_FLOAT_UEQ,     MLIRC_FLOAT_UNORDERED,
      MLIRC_FLOAT_ONE,    MLIRC_FLOAT_OLE, MLIRC_FLOAT_OLT,     MLIRC_FLOAT_OGE,
      MLIRC_FLOAT_OGT,    MLIRC_FLOAT_OEQ, MLIRC_FLOAT_ORDERED, MLIRC_FLOAT_NEVER};
  switch (what.mode) {
  case ANY_PREDICATE:
    return found->predicate;
  case SWAPPED:
    return swapped[found->predicate];
  case INVERTED:
    return (what.code == OP_ICMP ? inverted : inverted_float)[found->predicate];
  default:
    return what.mode;
  }
}

static bound_value known(mlirc_attr *constant, mlirc_type *type) {
  return (bound_value){NULL, constant, constant ? type : NULL};
}

static bound_value make_leaf(const match *found, const term *leaf, mlirc_type *type) {
  if (leaf->kind == TERM_POISON)
    return known(found->algebra->poison(mlirc_type_context(type)), type);
  if (leaf->kind != TERM_INTEGER)
    return found->slots[leaf->slot];
  mlirc_type *lane = mc_lane_type(type);
  bool is_ones = leaf->detail == MLIRC_INT_IS_ALL_ONES && mlirc_type_width(lane);
  return known(mc_fill(type, mlirc_integer_attr(lane, is_ones ? -1 : 0)), type);
}

static mlirc_value *value_of(const match *found, mlirc_builder *builder, bound_value made) {
  return made.value
             ? made.value
             : mlirc_build_constant(builder, found->algebra->dialect, made.constant, made.type);
}

static mlirc_type *result_type(const match *found, opcode code, const bound_value *operands) {
  if (is_cast(code))
    return found->type;
  if (code == OP_ICMP || code == OP_FCMP)
    return mlirc_type_with_element(operands[0].type,
                                   mlirc_integer_type(mlirc_op_context(found->op), 1));
  return operands[code == OP_SELECT].type;
}

// With no builder, an op that would be made has only a type. A result with no type is a failure.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the rule's term.
static bound_value make(match *found, mlirc_builder *builder, const term *wanted,
                        mlirc_type *literal_type) {
  if (wanted->kind != TERM_OPERATION)
    return make_leaf(found, wanted, literal_type);
  bound_value operands[MAX_OPERANDS] = {0};
  mlirc_attr *constants[MAX_OPERANDS] = {0};
  size_t count = 0;
  bool is_constant = true;
  for (; count < MAX_OPERANDS && wanted->operands[count]; count++) {
    const term *part = wanted->operands[count];
    operands[count] = make(found, builder, part, count ? operands[count - 1].type : found->type);
    if (!operands[count].type)
      return operands[count];
    constants[count] = operands[count].constant;
    is_constant &= constants[count] && part->kind != TERM_VALUE;
  }
  operation what = {wanted->what.code, mode_for(found, wanted->what), found->flags};
  mlirc_type *type = result_type(found, what.code, operands);
  if (type && is_constant)
    return known(mc_evaluate(found->op, what, constants, count, type, &found->flags), type);
  if (!type || !builder)
    return (bound_value){.type = type};
  mlirc_value *values[MAX_OPERANDS] = {0};
  for (size_t i = 0; i < count; i++)
    values[i] = value_of(found, builder, operands[i]);
  mlirc_value *value = found->algebra->build(builder, what, values, type);
  return (bound_value){value, NULL, value ? type : NULL};
}

// --- Finding a rule ---

static bool holds(match *found, const term *condition) {
  mlirc_attr *answer = make(found, NULL, condition, found->type).constant;
  return mlirc_integer_is(MLIRC_INT_IS_ONE, mc_uniform_number(answer));
}

static bool applies(const rule *candidate, const subject *actual, match *found) {
  unsigned most_seen = 0;
  for (unsigned swaps = 0; !(swaps >> most_seen); swaps++) {
    *found = (match){actual->algebra, actual->op, actual->type,
                     .flags = candidate->keeps_flags ? actual->what.flags : 0, .swaps = swaps};
    if (match_operation(found, candidate->from, actual) &&
        (!candidate->when || candidate->when(found)) &&
        (!candidate->given || holds(found, candidate->given)) &&
        make(found, NULL, candidate->to, found->type).type == found->type)
      return true;
    most_seen = found->swaps_seen > most_seen ? found->swaps_seen : most_seen;
  }
  return false;
}

static const rule *find_rule(const rule *const *rules, const subject *actual, match *found) {
  for (const rule *each = rules[actual->what.code]; each && each->name; each++)
    if (may_match(each->from, actual) && applies(each, actual, found))
      return each;
  return NULL;
}

const rule *mc_find_rule(const algebra *self, const rule *const *rules, mlirc_op *op,
                         size_t result) {
  subject actual;
  match found;
  return examine(self, mlirc_op_result(op, result), NULL, &actual)
             ? find_rule(rules, &actual, &found)
             : NULL;
}

// --- The hooks ---

static mlirc_attr *evaluate(const subject *actual, mlirc_attr *const *operands) {
  bool are_known = true;
  for (size_t i = 0; i < actual->count; i++) {
    if (actual->what.code != OP_SELECT && is_poison(actual->algebra, operands[i]))
      return operands[i];
    are_known &= operands[i] != NULL;
  }
  unsigned flags = 0;
  return are_known
             ? mc_evaluate(actual->op, actual->what, operands, actual->count, actual->type, &flags)
             : NULL;
}

bool mc_algebra_fold(const algebra *self, mlirc_op *op, mlirc_attr *const *operands,
                     mlirc_folded *results) {
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    subject actual;
    match found;
    if (!examine(self, mlirc_op_result(op, i), operands, &actual))
      return false;
    results[i].constant = evaluate(&actual, operands);
    if (results[i].constant)
      continue;
    const rule *fold = find_rule(mc_folds, &actual, &found);
    if (!fold)
      return false;
    bound_value made = make(&found, NULL, fold->to, found.type);
    results[i] = (mlirc_folded){made.value ? NULL : made.constant, made.value};
  }
  return true;
}

// The op waits for such an operand, and is tried again when that is replaced. So a chain takes one
// rewrite for each op in any order, and a cycle, which unreachable code may have, takes none.
static bool has_operand_to_rewrite(const subject *actual) {
  for (size_t i = 0; i < actual->count; i++) {
    mlirc_op *op = mlirc_value_op(actual->operands[i].value);
    if (actual->operand_codes[i] && mlirc_op_result_count(op) == 1 &&
        mc_find_rule(actual->algebra, mc_rewrites, op, 0))
      return true;
  }
  return false;
}

mlirc_rewrite_result mc_algebra_rewrite(const algebra *self, mlirc_rewriter *rewriter,
                                        mlirc_op *op) {
  subject actual;
  match found;
  if (mlirc_op_result_count(op) != 1 || !examine(self, mlirc_op_result(op, 0), NULL, &actual))
    return MLIRC_NO_MATCH;
  const rule *rewrite = find_rule(mc_rewrites, &actual, &found);
  if (!rewrite || has_operand_to_rewrite(&actual))
    return MLIRC_NO_MATCH;
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_value *value = value_of(&found, builder, make(&found, builder, rewrite->to, found.type));
  return mlirc_rewriter_replace(rewriter, op, &value, 1);
}
