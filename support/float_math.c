// Float arithmetic. Each operation takes its operands apart, works out the exact result as a bignum
// times a power of two, and leaves the one rounding to mc_encode_float.
#include "floats.h"

// Enough to align the least product of two f128 with the greatest f128.
enum { EXACT_LIMBS = (3 * 16384 + 1024) / 32 };

typedef struct exact {
  float_parts parts;
  uint32_t limbs[EXACT_LIMBS];
} exact;

static float_parts *decode(exact *room, float_bits bits, mlirc_float_format format) {
  room->parts.significand.limbs = room->limbs;
  mc_decode_float(bits, format, &room->parts);
  return &room->parts;
}

static bool is_nan(const float_parts *value) { return value->class == FLOAT_NAN; }
static bool is_infinite(const float_parts *value) { return value->class == FLOAT_INFINITE; }

static bool is_zero(const float_parts *value) {
  return value->class == FLOAT_FINITE && !value->significand.count;
}

static void make_invalid(float_parts *value) {
  *value = (float_parts){FLOAT_NAN, .significand = {value->significand.limbs},
                         .status = MLIRC_STATUS_INVALID};
}

// Gives two finite values the lesser of their exponents.
static void align(float_parts *left, float_parts *right) {
  float_parts *higher = left->exponent > right->exponent ? left : right;
  float_parts *lower = higher == left ? right : left;
  mc_bignum_shift_left(&higher->significand, (size_t)(higher->exponent - lower->exponent));
  higher->exponent = lower->exponent;
}

// --- Exact operations. Each uses up its operands, and returns the one that holds the result. ---

// For operands of which one is a NaN.
static float_parts *first_nan(float_parts *left, float_parts *right) {
  float_parts *first = is_nan(left) ? left : right;
  first->status = left->status | right->status;
  return first;
}

static float_parts *add(float_parts *left, float_parts *right, mlirc_rounding rounding) {
  bool has_like_signs = left->is_negative == right->is_negative;
  if (is_infinite(left) && is_infinite(right) && !has_like_signs)
    make_invalid(left);
  if (left->class != FLOAT_FINITE || is_infinite(right))
    return left->class != FLOAT_FINITE ? left : right;
  align(left, right);
  if (has_like_signs) {
    mc_bignum_add(&left->significand, &right->significand);
    return left;
  }
  float_parts *larger =
      mc_bignum_compare(&left->significand, &right->significand) < 0 ? right : left;
  mc_bignum_subtract(&larger->significand, &(larger == left ? right : left)->significand);
  if (is_zero(larger))
    larger->is_negative = rounding == MLIRC_ROUND_DOWNWARD;
  return larger;
}

static void set_significand(float_parts *value, const bignum *significand) {
  value->significand.count = 0;
  mc_bignum_add(&value->significand, significand);
}

static float_parts *multiply(float_parts *left, float_parts *right) {
  left->is_negative ^= right->is_negative;
  if ((is_infinite(left) && is_zero(right)) || (is_zero(left) && is_infinite(right))) {
    make_invalid(left);
  } else if (is_infinite(right)) {
    left->class = FLOAT_INFINITE;
  } else {
    uint32_t limbs[2 * FLOAT_LIMBS];
    bignum product = {limbs};
    mc_bignum_multiply(&product, &left->significand, &right->significand);
    set_significand(left, &product);
    left->exponent += right->exponent;
  }
  return left;
}

// Scaled by this many bits, even 1 has a quotient or a root with more bits than the format.
static unsigned spare_bits(mlirc_float_format format) {
  return 2 * mc_float_layouts[format].precision + 2;
}

static float_parts *divide(float_parts *left, float_parts *right, mlirc_float_format format) {
  left->is_negative ^= right->is_negative;
  if ((is_infinite(left) && is_infinite(right)) || (is_zero(left) && is_zero(right))) {
    make_invalid(left);
  } else if (is_infinite(left) || is_zero(right)) {
    left->status = is_infinite(left) ? 0 : MLIRC_STATUS_DIVISION_BY_ZERO;
    left->class = FLOAT_INFINITE;
  } else if (is_infinite(right)) {
    left->significand.count = 0;
  } else {
    uint32_t limbs[3 * FLOAT_LIMBS];
    bignum quotient = {limbs};
    mc_bignum_shift_left(&left->significand, spare_bits(format));
    mc_bignum_divide(&quotient, &left->significand, &right->significand);
    left->is_inexact = left->significand.count != 0;
    set_significand(left, &quotient);
    left->exponent -= right->exponent + spare_bits(format);
  }
  return left;
}

static float_parts *remainder_of(float_parts *left, float_parts *right) {
  if (is_infinite(left) || is_zero(right)) {
    make_invalid(left);
  } else if (!is_infinite(right)) {
    uint32_t limbs[EXACT_LIMBS];
    align(left, right);
    mc_bignum_divide(&(bignum){limbs}, &left->significand, &right->significand);
  }
  return left;
}

static void take_square_root(float_parts *value, mlirc_float_format format) {
  if (is_nan(value) || is_zero(value))
    return;
  if (value->is_negative)
    make_invalid(value);
  if (value->class != FLOAT_FINITE)
    return;
  unsigned shift = spare_bits(format) + (value->exponent % 2 != 0);
  uint32_t limbs[3 * FLOAT_LIMBS];
  bignum root = {limbs};
  mc_bignum_shift_left(&value->significand, shift);
  mc_bignum_square_root(&root, &value->significand);
  value->is_inexact = value->significand.count != 0;
  set_significand(value, &root);
  value->exponent = (value->exponent - shift) / 2;
}

static void round_to_whole(float_parts *value, mlirc_rounding rounding) {
  if (value->class == FLOAT_FINITE && value->exponent < 0)
    mc_round_float(value, 0, rounding);
}

// --- Order ---

// Of two values that are no NaNs, as memcmp gives it. -0 is less than +0.
static int order(float_parts *left, float_parts *right) {
  int sign = left->is_negative ? -1 : 1;
  if (left->is_negative != right->is_negative)
    return sign;
  if (is_infinite(left) || is_infinite(right))
    return sign * (is_infinite(left) - is_infinite(right));
  align(left, right);
  return sign * mc_bignum_compare(&left->significand, &right->significand);
}

static float_parts *choose(mlirc_float_binary_op op, float_parts *left, float_parts *right) {
  if (!is_nan(left) && !is_nan(right)) {
    bool wants_least =
        op == MLIRC_FLOAT_MINIMUM || op == MLIRC_FLOAT_MIN_NUM || op == MLIRC_FLOAT_MINIMUM_NUM;
    return (order(left, right) < 0) == wants_least ? left : right;
  }
  float_parts *nan = first_nan(left, right);
  float_parts *other = nan == left ? right : left;
  bool skips_any = op == MLIRC_FLOAT_MINIMUM_NUM || op == MLIRC_FLOAT_MAXIMUM_NUM;
  bool skips_quiet = op == MLIRC_FLOAT_MIN_NUM || op == MLIRC_FLOAT_MAX_NUM;
  other->status = nan->status;
  return !is_nan(other) && (skips_any || (skips_quiet && !nan->status)) ? other : nan;
}

bool mc_float_compare(mlirc_float_predicate predicate, float_bits left_bits, float_bits right_bits,
                      mlirc_float_format format) {
  enum { LESS = 1, EQUAL = 2, GREATER = 4, ORDERED = LESS | EQUAL | GREATER, UNORDERED = 8 };
  static const uint8_t true_when[] = {
      [MLIRC_FLOAT_OEQ] = EQUAL,
      [MLIRC_FLOAT_OGT] = GREATER,
      [MLIRC_FLOAT_OGE] = GREATER | EQUAL,
      [MLIRC_FLOAT_OLT] = LESS,
      [MLIRC_FLOAT_OLE] = LESS | EQUAL,
      [MLIRC_FLOAT_ONE] = LESS | GREATER,
      [MLIRC_FLOAT_ORDERED] = ORDERED,
      [MLIRC_FLOAT_UEQ] = UNORDERED | EQUAL,
      [MLIRC_FLOAT_UGT] = UNORDERED | GREATER,
      [MLIRC_FLOAT_UGE] = UNORDERED | GREATER | EQUAL,
      [MLIRC_FLOAT_ULT] = UNORDERED | LESS,
      [MLIRC_FLOAT_ULE] = UNORDERED | LESS | EQUAL,
      [MLIRC_FLOAT_UNE] = UNORDERED | LESS | GREATER,
      [MLIRC_FLOAT_UNORDERED] = UNORDERED,
      [MLIRC_FLOAT_ALWAYS] = UNORDERED | ORDERED,
  };
  exact room[2];
  float_parts *left = decode(&room[0], left_bits, format);
  float_parts *right = decode(&room[1], right_bits, format);
  if (is_nan(left) || is_nan(right))
    return true_when[predicate] & UNORDERED;
  int side = is_zero(left) && is_zero(right) ? 0 : order(left, right);
  return true_when[predicate] & (side < 0 ? LESS : side > 0 ? GREATER : EQUAL);
}

// --- Dispatch ---

static float_parts *operate(mlirc_float_binary_op op, float_parts *left, float_parts *right,
                            mlirc_float_format format, mlirc_rounding rounding) {
  bool has_nan = is_nan(left) || is_nan(right);
  switch (op) {
  case MLIRC_FLOAT_ADD:
  case MLIRC_FLOAT_SUB:
    right->is_negative ^= op == MLIRC_FLOAT_SUB && !has_nan;
    return has_nan ? first_nan(left, right) : add(left, right, rounding);
  case MLIRC_FLOAT_MUL:
    return has_nan ? first_nan(left, right) : multiply(left, right);
  case MLIRC_FLOAT_DIV:
    return has_nan ? first_nan(left, right) : divide(left, right, format);
  case MLIRC_FLOAT_REM:
    return has_nan ? first_nan(left, right) : remainder_of(left, right);
  default:
    return choose(op, left, right);
  }
}

float_result mc_float_binary(mlirc_float_binary_op op, float_bits left_bits, float_bits right_bits,
                             mlirc_float_format format, mlirc_rounding rounding) {
  exact room[2];
  float_parts *left = decode(&room[0], left_bits, format);
  float_parts *right = decode(&room[1], right_bits, format);
  if (op == MLIRC_FLOAT_COPY_SIGN)
    return mc_float_with_sign(left_bits, format, right->is_negative);
  return mc_encode_float(operate(op, left, right, format, rounding), format, rounding);
}

float_result mc_float_unary(mlirc_float_unary_op op, float_bits bits, mlirc_float_format format,
                            mlirc_rounding rounding) {
  exact room;
  float_parts *value = decode(&room, bits, format);
  if (op == MLIRC_FLOAT_NEG || op == MLIRC_FLOAT_ABS)
    return mc_float_with_sign(bits, format, op == MLIRC_FLOAT_NEG && !value->is_negative);
  if (op == MLIRC_FLOAT_SQRT)
    take_square_root(value, format);
  else
    round_to_whole(value, rounding);
  return mc_encode_float(value, format, rounding);
}

float_result mc_float_fma(const float_bits operands[3], mlirc_float_format format,
                          mlirc_rounding rounding) {
  exact room[3];
  float_parts *product = operate(MLIRC_FLOAT_MUL, decode(&room[0], operands[0], format),
                                 decode(&room[1], operands[1], format), format, rounding);
  float_parts *addend = decode(&room[2], operands[2], format);
  return mc_encode_float(operate(MLIRC_FLOAT_ADD, product, addend, format, rounding), format,
                         rounding);
}

// --- Integers ---

float_result mc_float_from_integer(fixed_int magnitude, bool is_negative, mlirc_float_format format,
                                   mlirc_rounding rounding) {
  // Bits beyond those of the widest format only need to be noticed.
  float_bits top;
  unsigned length = mc_integer_bits_needed(magnitude, false);
  unsigned cut = length > WIDEST_FLOAT ? length - WIDEST_FLOAT : 0;
  mc_integer_extract(magnitude, false, cut, WIDEST_FLOAT, top.words);
  uint32_t limbs[FLOAT_LIMBS];
  float_parts value = {.is_negative = is_negative,
                       .significand = {limbs},
                       .exponent = cut,
                       .is_inexact = mc_integer_trailing_zeros(magnitude) < cut};
  mc_bignum_from_words(&value.significand, top.words, 2);
  return mc_encode_float(&value, format, rounding);
}

unsigned mc_float_to_integer(float_bits bits, mlirc_float_format format, mlirc_rounding rounding,
                             bool is_signed, unsigned width, uint64_t *result) {
  enum { OUT_OF_RANGE = MLIRC_STATUS_INVALID | MLIRC_STATUS_UNDEFINED };
  exact room;
  float_parts *value = decode(&room, bits, format);
  if (value->class != FLOAT_FINITE)
    return OUT_OF_RANGE;
  mc_round_float(value, 0, rounding);
  bool is_negative = value->is_negative && !is_zero(value);
  if (mc_bignum_bit_length(&value->significand) > width || (is_negative && !is_signed))
    return OUT_OF_RANGE;
  mc_bignum_to_words(&value->significand, result, words_for_width(width));
  if (is_negative)
    mc_negate_words(result, width);
  return is_signed && has_sign_bit(result, width) != is_negative ? OUT_OF_RANGE : value->status;
}
