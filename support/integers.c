// Each operation is stated once, over words. Up to 64 bits every loop runs once, and products and
// quotients are the machine's own. Wider ones go through bignums, as magnitudes, so that their time
// depends on the values and not on the type.
#include "integers.h"

#include "bignum.h"

static bool is_negative(fixed_int value) { return has_sign_bit(value.words, value.width); }

static void copy(fixed_int value, uint64_t *result) {
  memcpy(result, value.words, words_for_width(value.width) * sizeof *result);
}

static void set_small(uint64_t *result, unsigned width, uint64_t number) {
  memset(result, 0, words_for_width(width) * sizeof *result);
  result[0] = number;
}

static unsigned overflows(bool as_signed, bool as_unsigned) {
  return (as_signed ? MLIRC_STATUS_SIGNED_OVERFLOW : 0) |
         (as_unsigned ? MLIRC_STATUS_UNSIGNED_OVERFLOW : 0);
}

// --- Bits ---

static unsigned word_length(uint64_t word) {
  unsigned length = 0;
  for (unsigned step = 32; step; step /= 2) {
    if (word >> step) {
      word >>= step;
      length += step;
    }
  }
  return length + (unsigned)word;
}

// Word `index` of the value, with zeros below it and `fill` above it.
static uint64_t word_at(fixed_int value, uint64_t fill, int64_t index) {
  if (index < 0)
    return 0;
  if (index * 64 >= value.width)
    return fill;
  return value.words[index] | (fill & ~ones(value.width - (unsigned)index * 64));
}

static uint64_t extension(fixed_int value, bool is_signed) {
  return is_signed && is_negative(value) ? UINT64_MAX : 0;
}

void mc_integer_extract(fixed_int value, bool is_signed, int64_t start, unsigned width,
                        uint64_t *result) {
  uint64_t fill = extension(value, is_signed);
  unsigned offset = (uint64_t)start % 64;
  int64_t index = (start - offset) / 64;
  for (size_t i = 0; i < words_for_width(width); i++, index++) {
    result[i] = word_at(value, fill, index) >> offset;
    if (offset)
      result[i] |= word_at(value, fill, index + 1) << (64 - offset);
  }
  clear_above_width(result, width);
}

unsigned mc_integer_bits_needed(fixed_int value, bool is_signed) {
  uint64_t fill = extension(value, is_signed);
  for (unsigned i = (unsigned)words_for_width(value.width); i--;) {
    uint64_t word = word_at(value, fill, i) ^ fill;
    if (word)
      return i * 64 + word_length(word) + is_signed;
  }
  return fill != 0;
}

unsigned mc_integer_trailing_zeros(fixed_int value) {
  for (unsigned i = 0; i < words_for_width(value.width); i++)
    if (value.words[i])
      return i * 64 + word_length(value.words[i] & -value.words[i]) - 1;
  return value.width;
}

static unsigned population_count(fixed_int value) {
  unsigned count = 0;
  for (size_t i = 0; i < words_for_width(value.width); i++)
    for (uint64_t word = value.words[i]; word; word &= word - 1)
      count++;
  return count;
}

static bool is_zero(fixed_int value) { return !mc_integer_bits_needed(value, false); }

// What is lost if the value has to fit in `width` bits.
static unsigned overflows_at(fixed_int value, unsigned width) {
  return overflows(mc_integer_bits_needed(value, true) > width,
                   mc_integer_bits_needed(value, false) > width);
}

unsigned mc_integer_resize(fixed_int value, bool is_signed, unsigned width, uint64_t *result) {
  mc_integer_extract(value, is_signed, 0, width, result);
  return overflows_at(value, width);
}

static unsigned shift(mlirc_integer_binary_op op, fixed_int value, fixed_int amount,
                      uint64_t *result) {
  if (mc_integer_bits_needed(amount, false) > 64 || amount.words[0] >= value.width)
    return MLIRC_STATUS_UNDEFINED;
  unsigned bits = (unsigned)amount.words[0];
  if (op == MLIRC_INT_SHL) {
    mc_integer_extract(value, false, -(int64_t)bits, value.width, result);
    return overflows_at(value, value.width - bits);
  }
  mc_integer_extract(value, op == MLIRC_INT_ASHR, bits, value.width, result);
  return mc_integer_trailing_zeros(value) < bits ? MLIRC_STATUS_INEXACT : 0;
}

static unsigned bitwise(mlirc_integer_binary_op op, fixed_int left, fixed_int right,
                        uint64_t *result) {
  for (size_t i = 0; i < words_for_width(left.width); i++) {
    uint64_t both = left.words[i] & right.words[i];
    uint64_t either = left.words[i] | right.words[i];
    result[i] = op == MLIRC_INT_AND ? both : op == MLIRC_INT_OR ? either : either ^ both;
  }
  return 0;
}

// --- Comparisons ---

static bool is_less(fixed_int left, fixed_int right, bool is_signed) {
  if (is_signed && is_negative(left) != is_negative(right))
    return is_negative(left);
  size_t i = words_for_width(left.width) - 1;
  while (i && left.words[i] == right.words[i])
    i--;
  return left.words[i] < right.words[i];
}

bool mc_integer_compare(mlirc_integer_predicate predicate, fixed_int left, fixed_int right) {
  static const struct {
    bool is_signed, if_less, if_equal, if_greater;
  } predicates[] = {
      [MLIRC_INT_EQ] = {.if_equal = true},
      [MLIRC_INT_NE] = {.if_less = true, .if_greater = true},
      [MLIRC_INT_SLT] = {.is_signed = true, .if_less = true},
      [MLIRC_INT_SLE] = {.is_signed = true, .if_less = true, .if_equal = true},
      [MLIRC_INT_SGT] = {.is_signed = true, .if_greater = true},
      [MLIRC_INT_SGE] = {.is_signed = true, .if_equal = true, .if_greater = true},
      [MLIRC_INT_ULT] = {.if_less = true},
      [MLIRC_INT_ULE] = {.if_less = true, .if_equal = true},
      [MLIRC_INT_UGT] = {.if_greater = true},
      [MLIRC_INT_UGE] = {.if_equal = true, .if_greater = true},
  };
  bool is_signed = predicates[predicate].is_signed;
  return is_less(left, right, is_signed)   ? predicates[predicate].if_less
         : is_less(right, left, is_signed) ? predicates[predicate].if_greater
                                           : predicates[predicate].if_equal;
}

bool mc_integer_is(mlirc_integer_test test, fixed_int value) {
  switch (test) {
  case MLIRC_INT_IS_ZERO:
    return is_zero(value);
  case MLIRC_INT_IS_ONE:
    return mc_integer_bits_needed(value, false) == 1;
  case MLIRC_INT_IS_ALL_ONES:
    return population_count(value) == value.width;
  case MLIRC_INT_IS_SIGNED_MIN:
    return !value.width || mc_integer_trailing_zeros(value) == value.width - 1;
  case MLIRC_INT_IS_SIGNED_MAX:
    return !is_negative(value) && population_count(value) + 1 >= value.width;
  case MLIRC_INT_IS_NEGATIVE:
    return is_negative(value);
  case MLIRC_INT_IS_POWER_OF_2:
    return population_count(value) == 1;
  }
  return false;
}

// --- Sums ---

static void increment(uint64_t *words, unsigned width) {
  size_t i = 0;
  while (i < words_for_width(width) && !++words[i])
    i++;
  clear_above_width(words, width);
}

void mc_negate_words(uint64_t *words, unsigned width) {
  for (size_t i = 0; i < words_for_width(width); i++)
    words[i] = ~words[i];
  increment(words, width);
}

bool mc_integer_magnitude(fixed_int value, bool is_signed, uint64_t *result) {
  copy(value, result);
  if (!is_signed || !is_negative(value))
    return false;
  mc_negate_words(result, value.width);
  return true;
}

// Adds to `total`, or subtracts from it.
static void accumulate(uint64_t *total, fixed_int term, bool subtracts) {
  bool carry = subtracts;
  for (size_t i = 0; i < words_for_width(term.width); i++) {
    uint64_t word = subtracts ? ~term.words[i] : term.words[i];
    total[i] += word + carry;
    carry = carry ? total[i] <= word : total[i] < word;
  }
  clear_above_width(total, term.width);
}

static unsigned add(fixed_int left, fixed_int right, bool subtracts, uint64_t *result) {
  copy(left, result);
  accumulate(result, right, subtracts);
  fixed_int sum = {result, left.width};
  bool has_like_signs = (is_negative(left) == is_negative(right)) != subtracts;
  return overflows(has_like_signs && is_negative(sum) != is_negative(left),
                   subtracts ? is_less(left, right, false) : is_less(sum, left, false));
}

// --- Products and quotients ---

// Takes `count` words off the work area.
static uint64_t *take(uint64_t **work, size_t count) {
  *work += count;
  return *work - count;
}

// A bignum in the work area, with the two spare limbs that a division needs.
static bignum take_bignum(uint64_t **work, const uint64_t *words, size_t count) {
  bignum number = {(uint32_t *)take(work, count + 1)};
  mc_bignum_from_words(&number, words, count);
  return number;
}

// Unsigned. The product has twice the words of a factor.
static void multiply_words(const uint64_t *left, const uint64_t *right, size_t count,
                           uint64_t *product, uint64_t *work) {
  if (count == 1) {
    uint64_t low = (*left & UINT32_MAX) * (*right & UINT32_MAX);
    uint64_t middle = (*left >> 32) * (*right & UINT32_MAX) + (low >> 32);
    uint64_t other = (*left & UINT32_MAX) * (*right >> 32) + (middle & UINT32_MAX);
    product[0] = *left * *right;
    product[1] = (*left >> 32) * (*right >> 32) + (middle >> 32) + (other >> 32);
    return;
  }
  bignum first = take_bignum(&work, left, count);
  bignum second = take_bignum(&work, right, count);
  bignum result = {(uint32_t *)work};
  mc_bignum_multiply(&result, &first, &second);
  mc_bignum_to_words(&result, product, 2 * count);
}

static unsigned multiply(mlirc_integer_binary_op op, fixed_int left, fixed_int right,
                         uint64_t *result, uint64_t *work) {
  unsigned width = left.width;
  size_t count = words_for_width(width);
  uint64_t *factor = take(&work, count);
  uint64_t *words = take(&work, 2 * count);
  bool negates =
      mc_integer_magnitude(left, true, result) != mc_integer_magnitude(right, true, factor);
  multiply_words(result, factor, count, words, work);
  if (negates)
    mc_negate_words(words, 2 * width);
  fixed_int product = {words, 2 * width};
  mc_integer_extract(product, true, width, width, result);
  if (op == MLIRC_INT_SMUL_HIGH)
    return 0;
  // Read as unsigned, a negative factor is greater by 2^width.
  if (is_negative(left))
    accumulate(result, right, false);
  if (is_negative(right))
    accumulate(result, left, false);
  if (op == MLIRC_INT_UMUL_HIGH)
    return 0;
  bool has_high_half = !is_zero((fixed_int){result, width});
  mc_integer_extract(product, true, 0, width, result);
  return overflows(mc_integer_bits_needed(product, true) > width, has_high_half);
}

// Unsigned. The dividend becomes the remainder.
static void divide_words(uint64_t *dividend, const uint64_t *divisor, size_t count,
                         uint64_t *quotient, uint64_t *work) {
  if (count == 1) {
    *quotient = *dividend / *divisor;
    *dividend %= *divisor;
    return;
  }
  bignum rest = take_bignum(&work, dividend, count);
  bignum by = take_bignum(&work, divisor, count);
  bignum result = {(uint32_t *)work};
  mc_bignum_divide(&result, &rest, &by);
  mc_bignum_to_words(&result, quotient, count);
  mc_bignum_to_words(&rest, dividend, count);
}

static unsigned divide(mlirc_integer_binary_op op, fixed_int left, fixed_int right,
                       uint64_t *result, uint64_t *work) {
  if (is_zero(right))
    return MLIRC_STATUS_UNDEFINED;
  unsigned width = left.width;
  size_t count = words_for_width(width);
  uint64_t *rest = take(&work, count);
  uint64_t *divisor = take(&work, count);
  bool is_signed = op != MLIRC_INT_UDIV && op != MLIRC_INT_UDIV_CEIL && op != MLIRC_INT_UREM;
  bool has_negative_rest = mc_integer_magnitude(left, is_signed, rest);
  bool negates = mc_integer_magnitude(right, is_signed, divisor) != has_negative_rest;
  divide_words(rest, divisor, count, result, work);
  if (op == MLIRC_INT_SREM || op == MLIRC_INT_UREM) {
    copy((fixed_int){rest, width}, result);
    if (has_negative_rest)
      mc_negate_words(result, width);
    return 0;
  }
  bool is_inexact = !is_zero((fixed_int){rest, width});
  bool is_ceiling = op == MLIRC_INT_SDIV_CEIL || op == MLIRC_INT_UDIV_CEIL;
  if (is_inexact && (negates ? op == MLIRC_INT_SDIV_FLOOR : is_ceiling))
    increment(result, width);
  if (negates)
    mc_negate_words(result, width);
  return overflows(is_signed && !negates && has_sign_bit(result, width), false) |
         (is_inexact ? MLIRC_STATUS_INEXACT : 0);
}

// --- Dispatch ---

unsigned mc_integer_binary(mlirc_integer_binary_op op, fixed_int left, fixed_int right,
                           uint64_t *result, uint64_t *work) {
  switch (op) {
  case MLIRC_INT_ADD:
  case MLIRC_INT_SUB:
    return add(left, right, op == MLIRC_INT_SUB, result);
  case MLIRC_INT_MUL:
  case MLIRC_INT_SMUL_HIGH:
  case MLIRC_INT_UMUL_HIGH:
    return multiply(op, left, right, result, work);
  case MLIRC_INT_SHL:
  case MLIRC_INT_LSHR:
  case MLIRC_INT_ASHR:
    return shift(op, left, right, result);
  case MLIRC_INT_SDIV:
  case MLIRC_INT_UDIV:
  case MLIRC_INT_SDIV_FLOOR:
  case MLIRC_INT_SDIV_CEIL:
  case MLIRC_INT_UDIV_CEIL:
  case MLIRC_INT_SREM:
  case MLIRC_INT_UREM:
    return divide(op, left, right, result, work);
  case MLIRC_INT_AND:
  case MLIRC_INT_OR:
  case MLIRC_INT_XOR:
    return bitwise(op, left, right, result);
  case MLIRC_INT_SMIN:
  case MLIRC_INT_UMIN:
    copy(is_less(left, right, op == MLIRC_INT_SMIN) ? left : right, result);
    return 0;
  case MLIRC_INT_SMAX:
  case MLIRC_INT_UMAX:
    copy(is_less(left, right, op == MLIRC_INT_SMAX) ? right : left, result);
    return 0;
  }
  return MLIRC_STATUS_UNDEFINED;
}

unsigned mc_integer_unary(mlirc_integer_unary_op op, fixed_int value, uint64_t *result) {
  switch (op) {
  case MLIRC_INT_ABS:
    mc_integer_magnitude(value, true, result);
    return overflows(has_sign_bit(result, value.width), false);
  case MLIRC_INT_POPULATION_COUNT:
    set_small(result, value.width, population_count(value));
    return 0;
  case MLIRC_INT_LEADING_ZEROS:
    set_small(result, value.width, value.width - mc_integer_bits_needed(value, false));
    return 0;
  case MLIRC_INT_TRAILING_ZEROS:
    set_small(result, value.width, mc_integer_trailing_zeros(value));
    return 0;
  }
  return MLIRC_STATUS_UNDEFINED;
}
