// The elementary functions, correctly rounded, with no help from the host's floats.
//
// A function is computed in f128, which has 113 bits, by formulas that lose fewer than 30 of them
// on the arguments that they accept. The result is taken only if all values within that error round
// to the same number. An argument that is refused gives a NaN here, and then the op stays.
#include "fold.h"

#include "floats.h"

typedef float_bits quad;

enum { TRUSTED_BITS = 80, MAX_TERMS = 256, QUAD_BIAS = 16383, QUAD_EXPONENT_SHIFT = 48 };

static const quad refused = {{0, 0x7FFF800000000000}};
static const quad minus_infinity = {{0, 0xFFFF000000000000}};
static const quad one = {{0, 0x3FFF000000000000}};
static const quad half_pi = {{0x8469898CC51701B8, 0x3FFF921FB54442D1}};
static const quad log_of_2 = {{0xF35793C7673007E6, 0x3FFE62E42FEFA39E}};

// --- Arithmetic ---

static quad binary(mlirc_float_binary_op op, quad x, quad y) {
  return mc_float_binary(op, x, y, MLIRC_F128, MLIRC_ROUND_NEAREST_EVEN).bits;
}

static quad unary(mlirc_float_unary_op op, quad x) {
  return mc_float_unary(op, x, MLIRC_F128, MLIRC_ROUND_NEAREST_EVEN).bits;
}

static quad add(quad x, quad y) { return binary(MLIRC_FLOAT_ADD, x, y); }
static quad sub(quad x, quad y) { return binary(MLIRC_FLOAT_SUB, x, y); }
static quad mul(quad x, quad y) { return binary(MLIRC_FLOAT_MUL, x, y); }
static quad over(quad x, quad y) { return binary(MLIRC_FLOAT_DIV, x, y); }
static quad signed_as(quad x, quad sign) { return binary(MLIRC_FLOAT_COPY_SIGN, x, sign); }
static quad neg(quad x) { return unary(MLIRC_FLOAT_NEG, x); }
static quad magnitude(quad x) { return unary(MLIRC_FLOAT_ABS, x); }
static quad root(quad x) { return unary(MLIRC_FLOAT_SQRT, x); }

static bool less(quad x, quad y) { return mc_float_compare(MLIRC_FLOAT_OLT, x, y, MLIRC_F128); }
static bool equal(quad x, quad y) { return mc_float_compare(MLIRC_FLOAT_OEQ, x, y, MLIRC_F128); }
static bool is_zero(quad x) { return equal(x, (quad){{0}}); }
static bool is_negative(quad x) { return x.words[1] >> 63; }

static quad power_of_2(int exponent) {
  return (quad){{0, (uint64_t)(exponent + QUAD_BIAS) << QUAD_EXPONENT_SHIFT}};
}

// The floor of the logarithm to base 2. It is huge for an infinity or a NaN.
static int exponent_of(quad x) {
  return (int)(magnitude(x).words[1] >> QUAD_EXPONENT_SHIFT) - QUAD_BIAS;
}

static quad number(int n) {
  uint64_t bits = n < 0 ? -(uint64_t)n : (uint64_t)n;
  int exponent = 0;
  while (bits >> (exponent + 1))
    exponent++;
  quad x = power_of_2(exponent);
  x.words[1] |= (bits ^ ((uint64_t)1 << exponent)) << (QUAD_EXPONENT_SHIFT - exponent);
  return n ? (n < 0 ? neg(x) : x) : (quad){{0}};
}

// Of a number that is small enough.
static int nearest(quad x) {
  uint64_t bits = 0;
  mc_float_to_integer(x, MLIRC_F128, MLIRC_ROUND_NEAREST_EVEN, true, 64, &bits);
  return (int)(int64_t)bits;
}

// --- Series ---

// The sum of first * ratio^k / d(k). With `step` 0, d(k) is 2k + 1. Otherwise it is the product of
// the k * step numbers that follow `start`.
static quad series(quad first, quad ratio, int start, int step) {
  quad sum = first;
  quad term = first;
  for (int k = 1; k < MAX_TERMS; k++) {
    term = mul(term, ratio);
    for (int i = 0; i < step; i++)
      term = over(term, number(++start));
    quad next = add(sum, step ? term : over(term, number((2 * k) + 1)));
    if (equal(next, sum))
      return sum;
    sum = next;
  }
  return refused;
}

// --- Exponentials and logarithms ---

static quad exp_of(quad x) {
  if (exponent_of(x) > 10)
    return refused;
  int twos = nearest(over(x, log_of_2));
  return mul(series(one, sub(x, mul(number(twos), log_of_2)), 0, 1), power_of_2(twos));
}

static quad expm1_of(quad x) {
  return exponent_of(x) < -1 ? series(x, x, 1, 1) : sub(exp_of(x), one);
}

// log(1 + x) is 2 atanh(x / (2 + x)).
static quad log1p_near_zero(quad x) {
  quad z = over(x, add(number(2), x));
  return mul(number(2), series(z, mul(z, z), 0, 0));
}

static quad log_of(quad x) {
  if (is_zero(x))
    return minus_infinity;
  if (is_negative(x) || exponent_of(x) > QUAD_BIAS)
    return refused;
  int twos = exponent_of(mul(x, root(number(2))));
  return add(mul(number(twos), log_of_2), log1p_near_zero(sub(mul(x, power_of_2(-twos)), one)));
}

static quad log1p_of(quad x) {
  return exponent_of(x) < -2 ? log1p_near_zero(x) : log_of(add(one, x));
}

static quad power(quad x, quad y) {
  bool is_whole = equal(y, unary(MLIRC_FLOAT_ROUND, y));
  if (is_negative(x) && !is_whole)
    return refused;
  quad size = exp_of(mul(y, log_of(magnitude(x))));
  bool is_odd = !is_zero(binary(MLIRC_FLOAT_REM, y, number(2)));
  return is_negative(x) && is_odd ? neg(size) : size;
}

static quad sinh_of(quad x) {
  return signed_as(mul(sub(expm1_of(x), expm1_of(neg(x))), power_of_2(-1)), x);
}

static quad cosh_of(quad x) { return mul(add(exp_of(x), exp_of(neg(x))), power_of_2(-1)); }

static quad asinh_of(quad x) {
  quad square = mul(x, x);
  return signed_as(log1p_of(add(magnitude(x), over(square, add(one, root(add(one, square)))))), x);
}

static quad acosh_of(quad x) {
  quad excess = sub(x, one);
  return less(x, one) ? refused : log1p_of(add(excess, root(mul(excess, add(x, one)))));
}

static quad atanh_of(quad x) {
  return signed_as(mul(sub(log1p_of(x), log1p_of(neg(x))), power_of_2(-1)), x);
}

// --- Trigonometry ---

// The sine of x plus so many quarter turns. Reducing x cancels bits, and too many is a refusal.
static quad sine(quad x, int quarters) {
  if (exponent_of(x) > 20)
    return refused;
  int turns = nearest(over(x, half_pi));
  quad rest = turns ? sub(x, mul(number(turns), half_pi)) : x;
  if (exponent_of(x) - exponent_of(rest) > 26)
    return refused;
  unsigned quadrant = (unsigned)(turns + quarters) % 4;
  quad ratio = neg(mul(rest, rest));
  quad size = quadrant % 2 ? series(one, ratio, 0, 2) : series(rest, ratio, 1, 2);
  return quadrant < 2 ? size : neg(size);
}

// Three halvings of the angle bring any argument near zero.
static quad atan_of(quad x) {
  for (int i = 0; i < 3; i++)
    x = over(x, add(one, root(add(one, mul(x, x)))));
  return mul(number(8), series(x, neg(mul(x, x)), 0, 0));
}

static quad angle(quad y, quad x) {
  quad size = is_zero(x) && !is_zero(y) ? half_pi : atan_of(magnitude(is_zero(y) ? y : over(y, x)));
  return signed_as(is_negative(x) ? sub(add(half_pi, half_pi), size) : size, y);
}

static quad other_leg(quad x) { return root(mul(sub(one, x), add(one, x))); }

// 2 / sqrt(pi) * exp(-x^2) * the sum of x * (2x^2)^k / (2k + 1)!!, whose terms have one sign.
static quad erf_of(quad x) {
  if (exponent_of(x) > 2)
    return exponent_of(x) > QUAD_BIAS ? refused : signed_as(one, x);
  quad square = mul(x, x);
  quad sum = x;
  quad term = x;
  for (int k = 1; k < MAX_TERMS; k++) {
    term = over(mul(term, add(square, square)), number((2 * k) + 1));
    sum = add(sum, term);
  }
  return mul(mul(sum, exp_of(neg(square))), root(over(number(2), half_pi)));
}

// --- Folding ---

static quad compute(mlirc_math_kind kind, quad x, quad y) {
  // clang-format off
  switch (kind) {
  case MLIRC_MATH_ACOS: return angle(other_leg(x), x);
  case MLIRC_MATH_ACOSH: return acosh_of(x);
  case MLIRC_MATH_ASIN: return angle(x, other_leg(x));
  case MLIRC_MATH_ASINH: return asinh_of(x);
  case MLIRC_MATH_ATAN: return atan_of(x);
  case MLIRC_MATH_ATAN2: return angle(x, y);
  case MLIRC_MATH_ATANH: return atanh_of(x);
  case MLIRC_MATH_CBRT: return signed_as(power(magnitude(x), over(one, number(3))), x);
  case MLIRC_MATH_COS: return sine(x, 1);
  case MLIRC_MATH_COSH: return cosh_of(x);
  case MLIRC_MATH_ERF: return erf_of(x);
  case MLIRC_MATH_ERFC: return less(x, number(3)) ? sub(one, erf_of(x)) : refused;
  case MLIRC_MATH_EXP: return exp_of(x);
  case MLIRC_MATH_EXP2: return exp_of(mul(x, log_of_2));
  case MLIRC_MATH_EXPM1: return expm1_of(x);
  case MLIRC_MATH_FPOWI:
  case MLIRC_MATH_POWF: return power(x, y);
  case MLIRC_MATH_LOG: return log_of(x);
  case MLIRC_MATH_LOG10: return over(log_of(x), log_of(number(10)));
  case MLIRC_MATH_LOG1P: return log1p_of(x);
  case MLIRC_MATH_LOG2: return over(log_of(x), log_of_2);
  case MLIRC_MATH_RSQRT: return is_zero(x) ? refused : over(one, root(x));
  case MLIRC_MATH_SIN: return sine(x, 0);
  case MLIRC_MATH_SINH: return sinh_of(x);
  case MLIRC_MATH_TAN: return over(sine(x, 0), sine(x, 1));
  case MLIRC_MATH_TANH: return over(sinh_of(x), cosh_of(x));
  default: return refused;
  }
  // clang-format on
}

// False unless the number is finite, and an f128 holds it.
static bool widen(const mlirc_attr *operand, quad *x) {
  unsigned status = 0;
  mlirc_type *wide = mlirc_float_type(mlirc_attr_context(operand), MLIRC_F128);
  mlirc_attr *exact = mlirc_number_convert(operand, wide, true, MLIRC_ROUND_NEAREST_EVEN, &status);
  if (!exact || status)
    return false;
  *x = float_from_words(mlirc_number_attr_words(exact), MLIRC_F128);
  return exponent_of(*x) <= QUAD_BIAS;
}

mlirc_attr *mc_math_elementary(mlirc_math_kind kind, mlirc_attr *const *operands) {
  mlirc_type *type = mlirc_attr_type(operands[0]);
  mlirc_float_format format = mlirc_float_type_format(type);
  quad x = {{0}};
  quad y = {{0}};
  if (mlirc_type_width(type) > 64 || !widen(operands[0], &x) ||
      (operands[1] && !widen(operands[1], &y)))
    return NULL;
  quad result = compute(kind, x, y);
  if (!equal(result, result))
    return NULL;
  // The functions that give a zero for a zero keep its sign.
  if (is_zero(x) && is_zero(result))
    result = x;
  quad error = power_of_2(-TRUSTED_BITS);
  float_result low =
      mc_convert_float(mul(result, sub(one, error)), MLIRC_F128, format, MLIRC_ROUND_NEAREST_EVEN);
  float_result high =
      mc_convert_float(mul(result, add(one, error)), MLIRC_F128, format, MLIRC_ROUND_NEAREST_EVEN);
  bool is_sure = low.bits.words[0] == high.bits.words[0] && !is_out_of_range(high) &&
                 !(high.status & MLIRC_STATUS_UNDEFINED);
  return is_sure ? mlirc_number_attr(type, high.bits.words) : NULL;
}
