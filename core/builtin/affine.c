// Affine expressions. MLIR simplifies each operation as it makes it, so the same rules, tried in
// the same order, decide what a map prints as. Where a constant would overflow, a fold is skipped
// or wraps around, again as in MLIR.
#include "builtin/nodes.h"

static int64_t wrapping_add(int64_t left, int64_t right) {
  return (int64_t)((uint64_t)left + (uint64_t)right);
}

static int64_t wrapping_multiply(int64_t left, int64_t right) {
  return (int64_t)((uint64_t)left * (uint64_t)right);
}

static uint64_t magnitude(int64_t value) { return value < 0 ? -(uint64_t)value : (uint64_t)value; }

static bool is_constant(const mlirc_attr *expr) { return expr_kind(expr) == MLIRC_AFFINE_CONSTANT; }

static bool is_value(const mlirc_attr *expr, int64_t value) {
  return is_constant(expr) && expr_value(expr) == value;
}

// Whether it is `e op c` for a constant c.
static bool has_constant(const mlirc_attr *expr, mlirc_affine_kind kind) {
  return expr_kind(expr) == kind && is_constant(expr_right(expr));
}

static int64_t right_value(const mlirc_attr *expr) { return expr_value(expr_right(expr)); }

// --- Making nodes ---

// The largest number that is known to divide it.
static uint64_t known_divisor(const mlirc_attr *expr) {
  return attr_param(expr, EXPR_DIVISOR).number;
}

static bool is_multiple(const mlirc_attr *expr, int64_t factor) {
  return magnitude((int64_t)known_divisor(expr)) % magnitude(factor) == 0;
}

static uint64_t operation_divisor(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right) {
  uint64_t first = known_divisor(left);
  uint64_t second = known_divisor(right);
  if (kind == MLIRC_AFFINE_MUL)
    return first * second;
  if (kind == MLIRC_AFFINE_FLOOR_DIV || kind == MLIRC_AFFINE_CEIL_DIV)
    return is_constant(right) && second && first % second == 0 ? first / second : 1;
  while (second) {
    uint64_t rest = first % second;
    first = second;
    second = rest;
  }
  return first;
}

mlirc_attr *mc_affine_leaf(mlirc_context *ctx, mlirc_affine_kind kind, int64_t value) {
  mlirc_param params[] = {[EXPR_KIND] = {kind},
                          [EXPR_VALUE] = {(uint64_t)value},
                          [EXPR_IS_SYMBOLIC] = {kind != MLIRC_AFFINE_DIMENSION},
                          [EXPR_DIVISOR] = {kind == MLIRC_AFFINE_CONSTANT ? magnitude(value) : 1}};
  return mc_builtin_attr(ctx, MLIRC_ATTR_AFFINE_EXPR, params, EXPR_DIVISOR + 1, NULL, 0);
}

static mlirc_attr *plain_operation(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right) {
  mlirc_param params[] = {[EXPR_KIND] = {kind},
                          [EXPR_LEFT] = param_of_attr(left),
                          [EXPR_RIGHT] = param_of_attr(right),
                          [EXPR_IS_SYMBOLIC] = {expr_is_symbolic(left) && expr_is_symbolic(right)},
                          [EXPR_DIVISOR] = {operation_divisor(kind, left, right)}};
  return mc_builtin_attr(context_of_attr(left), MLIRC_ATTR_AFFINE_EXPR, params, EXPR_DIVISOR + 1,
                         NULL, 0);
}

static mlirc_attr *constant_like(const mlirc_attr *expr, int64_t value) {
  return mc_affine_leaf(context_of_attr(expr), MLIRC_AFFINE_CONSTANT, value);
}

static mlirc_attr *with_value(mlirc_affine_kind kind, mlirc_attr *left, int64_t value) {
  return mc_affine_operation(kind, left, constant_like(left, value));
}

// --- Rules. Each returns NULL if it doesn't apply. ---

// Constants go to the right of everything, and symbols to the right of dimensions.
static bool belongs_right(const mlirc_attr *left, const mlirc_attr *right) {
  return is_constant(left) || (expr_is_symbolic(left) && !expr_is_symbolic(right));
}

// (e op c) op d => e op (c op d), and (e op c) op f => (e op f) op c
static mlirc_attr *move_constant_out(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right) {
  if (!has_constant(left, kind))
    return NULL;
  if (!is_constant(right))
    return with_value(kind, mc_affine_operation(kind, expr_left(left), right), right_value(left));
  int64_t (*combine)(int64_t, int64_t) =
      kind == MLIRC_AFFINE_ADD ? wrapping_add : wrapping_multiply;
  return with_value(kind, expr_left(left), combine(right_value(left), expr_value(right)));
}

// Splits `e * c` into e and c, and anything else into itself and 1.
static mlirc_attr *split_term(mlirc_attr *expr, int64_t *factor) {
  bool is_scaled = has_constant(expr, MLIRC_AFFINE_MUL);
  *factor = is_scaled ? right_value(expr) : 1;
  return is_scaled ? expr_left(expr) : expr;
}

// e * c + e * d => e * (c + d)
static mlirc_attr *collect_terms(mlirc_attr *left, mlirc_attr *right) {
  int64_t left_factor;
  int64_t right_factor;
  mlirc_attr *term = split_term(left, &left_factor);
  if (term != split_term(right, &right_factor))
    return NULL;
  return with_value(MLIRC_AFFINE_MUL, term, wrapping_add(left_factor, right_factor));
}

static mlirc_attr *simplify_sum(mlirc_attr *left, mlirc_attr *right);

// e - (e floordiv q) * q => e mod q, where e may also be the last term of a sum
static mlirc_attr *find_remainder(mlirc_attr *left, mlirc_attr *right) {
  if (expr_kind(right) > MLIRC_AFFINE_CEIL_DIV)
    return NULL;
  mlirc_attr *inner = expr_left(right);
  if (is_value(expr_right(right), -1) && expr_kind(inner) == MLIRC_AFFINE_MUL) {
    mlirc_attr *quotient = expr_left(inner);
    bool matches = expr_kind(quotient) == MLIRC_AFFINE_FLOOR_DIV && expr_left(quotient) == left &&
                   expr_right(quotient) == expr_right(inner);
    return matches ? mc_affine_operation(MLIRC_AFFINE_MOD, left, expr_right(inner)) : NULL;
  }
  if (expr_kind(right) != MLIRC_AFFINE_MUL || expr_kind(inner) != MLIRC_AFFINE_FLOOR_DIV)
    return NULL;
  if (has_constant(inner, MLIRC_AFFINE_FLOOR_DIV) && right_value(inner) > 0 &&
      expr_left(inner) == left && is_value(expr_right(right), -right_value(inner)))
    return with_value(MLIRC_AFFINE_MOD, left, right_value(inner));
  mlirc_attr *last =
      expr_kind(left) == MLIRC_AFFINE_ADD ? simplify_sum(expr_right(left), right) : NULL;
  return last ? mc_affine_operation(MLIRC_AFFINE_ADD, expr_left(left), last) : NULL;
}

static mlirc_attr *simplify_sum(mlirc_attr *left, mlirc_attr *right) {
  if (is_constant(left) && is_constant(right)) {
    int64_t sum = wrapping_add(expr_value(left), expr_value(right));
    return (sum < expr_value(left)) == (expr_value(right) < 0) ? constant_like(left, sum) : NULL;
  }
  if (belongs_right(left, right))
    return mc_affine_operation(MLIRC_AFFINE_ADD, right, left);
  if (is_value(right, 0))
    return left;
  mlirc_attr *simpler = collect_terms(left, right);
  simpler = simpler ? simpler : move_constant_out(MLIRC_AFFINE_ADD, left, right);
  return simpler ? simpler : find_remainder(left, right);
}

static mlirc_attr *simplify_product(mlirc_attr *left, mlirc_attr *right) {
  if (is_constant(left) && is_constant(right)) {
    int64_t first = expr_value(left);
    int64_t second = expr_value(right);
    uint64_t largest = (uint64_t)INT64_MAX + ((first < 0) != (second < 0));
    bool fits = !second || magnitude(first) <= largest / magnitude(second);
    return fits ? constant_like(left, wrapping_multiply(first, second)) : NULL;
  }
  if (belongs_right(left, right))
    return mc_affine_operation(MLIRC_AFFINE_MUL, right, left);
  if (is_value(right, 1))
    return left;
  return is_value(right, 0) ? right : move_constant_out(MLIRC_AFFINE_MUL, left, right);
}

static mlirc_attr *fold_quotient(mlirc_affine_kind kind, mlirc_attr *left, int64_t divisor) {
  int64_t dividend = expr_value(left);
  if (dividend == INT64_MIN && divisor == -1)
    return NULL;
  int64_t quotient = dividend / divisor;
  bool is_negative = (dividend < 0) != (divisor < 0);
  if (dividend % divisor && is_negative == (kind == MLIRC_AFFINE_FLOOR_DIV))
    quotient += is_negative ? -1 : 1;
  return constant_like(left, quotient);
}

static mlirc_attr *simplify_quotient(mlirc_affine_kind kind, mlirc_attr *left, int64_t divisor) {
  if (is_constant(left))
    return fold_quotient(kind, left, divisor);
  if (divisor == 1)
    return left;
  if (has_constant(left, MLIRC_AFFINE_MUL) && is_multiple(expr_right(left), divisor)) {
    mlirc_attr *factor = fold_quotient(kind, expr_right(left), divisor);
    return factor ? mc_affine_operation(MLIRC_AFFINE_MUL, expr_left(left), factor) : NULL;
  }
  if (kind == MLIRC_AFFINE_FLOOR_DIV && expr_kind(left) == MLIRC_AFFINE_ADD &&
      (is_multiple(expr_left(left), divisor) || is_multiple(expr_right(left), divisor)))
    return mc_affine_operation(MLIRC_AFFINE_ADD, with_value(kind, expr_left(left), divisor),
                               with_value(kind, expr_right(left), divisor));
  return NULL;
}

static mlirc_attr *simplify_remainder(mlirc_attr *left, int64_t modulus) {
  if (is_constant(left)) {
    int64_t rest = expr_value(left) % modulus;
    return constant_like(left, rest < 0 ? rest + modulus : rest);
  }
  if (is_multiple(left, modulus))
    return constant_like(left, 0);
  if (expr_kind(left) == MLIRC_AFFINE_ADD && is_multiple(expr_left(left), modulus))
    return with_value(MLIRC_AFFINE_MOD, expr_right(left), modulus);
  bool has_multiple = expr_kind(left) == MLIRC_AFFINE_ADD ||
                      (has_constant(left, MLIRC_AFFINE_MOD) && right_value(left) > 0);
  if (has_multiple && is_multiple(expr_right(left), modulus))
    return with_value(MLIRC_AFFINE_MOD, expr_left(left), modulus);
  return NULL;
}

static mlirc_attr *simplify(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right) {
  if (kind == MLIRC_AFFINE_ADD)
    return simplify_sum(left, right);
  if (kind == MLIRC_AFFINE_MUL)
    return simplify_product(left, right);
  int64_t divisor = is_constant(right) ? expr_value(right) : 0;
  if (kind == MLIRC_AFFINE_MOD)
    return divisor > 0 ? simplify_remainder(left, divisor) : NULL;
  return divisor ? simplify_quotient(kind, left, divisor) : NULL;
}

mlirc_attr *mc_affine_operation(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right) {
  mlirc_attr *simpler = simplify(kind, left, right);
  if (simpler)
    return simpler;
  bool is_out_of_order = kind <= MLIRC_AFFINE_MUL && expr_kind(left) >= MLIRC_AFFINE_DIMENSION &&
                         expr_kind(left) == expr_kind(right) &&
                         expr_value(left) > expr_value(right);
  return plain_operation(kind, is_out_of_order ? right : left, is_out_of_order ? left : right);
}

typedef struct operation {
  mlirc_affine_kind kind;
  mlirc_attr *left;
  mlirc_attr *right;
  mlirc_attr *result;
} operation;

// A faulty operand may be too deep for the rules to recurse over.
static bool make_operation(void *user) {
  operation *self = user;
  bool is_faulty = (attr_node(self->left)->flags | attr_node(self->right)->flags) & NODE_FAULTY;
  self->result = is_faulty ? plain_operation(self->kind, self->left, self->right)
                           : mc_affine_operation(self->kind, self->left, self->right);
  return true;
}

mlirc_attr *mlirc_affine_operation(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right) {
  if (!left || !right)
    return NULL;
  mlirc_context *ctx = context_of_attr(left);
  if (kind > MLIRC_AFFINE_CEIL_DIV || kind_of_attr(left) != MLIRC_ATTR_AFFINE_EXPR ||
      kind_of_attr(right) != MLIRC_ATTR_AFFINE_EXPR) {
    mlirc_report(ctx, MLIRC_ERROR, NULL,
                 "an affine operation needs an operator and two affine expressions");
    return NULL;
  }
  operation self = {kind, left, right};
  return mlirc_protect(ctx, make_operation, &self) ? self.result : NULL;
}

// --- Regrouping. Each function returns NULL if the text would change or pass a limit. ---

static mlirc_attr *unsimplified(mlirc_affine_kind kind, mlirc_attr *left, mlirc_attr *right) {
  mlirc_attr *made = left && right ? mc_affine_operation(kind, left, right) : NULL;
  return made && !(attr_node(made)->flags & NODE_FAULTY) && expr_kind(made) == kind &&
                 expr_left(made) == left && expr_right(made) == right
             ? made
             : NULL;
}

static mlirc_attr *regrouped(mlirc_attr *expr);

static mlirc_attr *append_terms(mlirc_attr *sum, mlirc_attr *terms) {
  if (expr_kind(terms) != MLIRC_AFFINE_ADD)
    return unsimplified(MLIRC_AFFINE_ADD, sum, regrouped(terms));
  // Only a term that is first in its sum is spelled `-b`: `a + -b + c` reads back as `a - b + c`.
  mlirc_attr *first = expr_left(terms);
  if (has_constant(first, MLIRC_AFFINE_MUL) && right_value(first) < 0)
    return NULL;
  return append_terms(append_terms(sum, first), expr_right(terms));
}

static mlirc_attr *regrouped(mlirc_attr *expr) {
  if (!expr_left(expr))
    return expr;
  mlirc_attr *left = regrouped(expr_left(expr));
  return expr_kind(expr) == MLIRC_AFFINE_ADD
             ? append_terms(left, expr_right(expr))
             : unsimplified(expr_kind(expr), left, regrouped(expr_right(expr)));
}

bool mc_affine_can_regroup(mlirc_attr *expr) { return regrouped(expr); }
