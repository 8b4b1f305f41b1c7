// The decimal spelling of floats, both ways.
#include "floats.h"

enum {
  // No format reaches this power of ten, or its inverse.
  MAX_MAGNITUDE = 5000,
  // Enough for the deciding digits of an f128, times its power of five.
  TEXT_LIMBS = 2560,
  SHORT_DIGITS = 6,
  MAX_PADDING = 3, // the zeros that are written rather than an exponent
};

// --- Reading ---

// No tie between two values of the format has more digits, so those beyond only need to be noticed.
// The longest ties are the least ones, where each halving adds log10(5) digits.
static int64_t deciding_digits(const float_layout *layout) {
  return layout->precision + (int64_t)layout->bias * 7 / 10 + 3;
}

// Rounds `parts->significand` times a power of ten.
static float_result round_decimal(float_parts *parts, int64_t power, mlirc_float_format format) {
  // Two spare bits decide the rounding, and a five has fewer than 7/3 bits.
  size_t fives = (size_t)(power < 0 ? -power : power);
  size_t shift = mc_float_layouts[format].precision + 2 + (power < 0 ? fives * 7 / 3 + 1 : 0);
  mc_bignum_shift_left(&parts->significand, shift);
  parts->exponent = power - (int64_t)shift;
  if (power < 0)
    parts->is_inexact |= mc_bignum_divide_by_power_of_5(&parts->significand, fives);
  else
    mc_bignum_multiply_by_power_of_5(&parts->significand, fives);
  return mc_encode_float(parts, format, MLIRC_ROUND_NEAREST_EVEN);
}

// [-+]? digits, stopping short of overflow.
static int64_t read_exponent(const char *at, const char *end) {
  bool is_negative = *at == '-';
  int64_t value = 0;
  for (at += is_negative || *at == '+'; at < end && value < INT64_MAX / 100; at++)
    value = value * 10 + (*at - '0');
  return is_negative ? -value : value;
}

float_result mc_float_from_text(mlirc_string text, bool is_negative, mlirc_float_format format) {
  uint32_t limbs[TEXT_LIMBS];
  float_parts parts = {.is_negative = is_negative, .significand = {limbs}};
  int64_t most_digits = deciding_digits(&mc_float_layouts[format]);
  const char *at = text.data;
  const char *end = text.data + text.size;
  int64_t power = 0;
  int64_t digit_count = 0;
  bool is_after_point = false;
  for (; at < end && *at != 'e' && *at != 'E'; at++) {
    if (*at == '.') {
      is_after_point = true;
    } else if (digit_count < most_digits) {
      mc_bignum_multiply_add(&parts.significand, 10, (uint32_t)(*at - '0'));
      digit_count += parts.significand.count != 0;
      power -= is_after_point;
    } else {
      parts.is_inexact |= *at != '0';
      power += !is_after_point;
    }
  }
  if (at < end)
    power += read_exponent(at + 1, end);
  if (!digit_count)
    return mc_encode_float(&parts, format, MLIRC_ROUND_NEAREST_EVEN);
  int64_t least = -MAX_MAGNITUDE - digit_count;
  power = power < least ? least : power > MAX_MAGNITUDE ? MAX_MAGNITUDE : power;
  return round_decimal(&parts, power, format);
}

// --- Writing ---

// digits * 10^power, with no zero at the end unless that is all.
typedef struct decimal {
  bool is_negative;
  char digits[FLOAT_TEXT_CAPACITY];
  int count;
  int power;
} decimal;

// 196/59 is just above the bits in a digit. MLIR's spelling depends on this very estimate.
static size_t digits_within(size_t bits) { return bits * 59 / 196; }
static size_t bits_to_hold(size_t digits) { return (digits * 196 + 58) / 59; }

// Makes the significand an integer that gives the value when scaled by the returned power of ten.
static int make_decimal(float_parts *parts) {
  bignum *significand = &parts->significand;
  size_t zeros = 0;
  while (!(significand->limbs[zeros / 32] >> zeros % 32 & 1))
    zeros++;
  mc_bignum_shift_right(significand, zeros);
  int exponent = (int)parts->exponent + (int)zeros;
  if (exponent >= 0) {
    mc_bignum_shift_left(significand, (size_t)exponent);
    return 0;
  }
  mc_bignum_multiply_by_power_of_5(significand, (size_t)-exponent);
  return exponent;
}

// Rounds half up to at most `precision` digits.
static void round_digits(decimal *number, int precision) {
  bool rounds_up = number->count > precision && number->digits[precision] >= '5';
  int kept = number->count < precision ? number->count : precision;
  while (kept && number->digits[kept - 1] == (rounds_up ? '9' : '0'))
    kept--;
  number->power += number->count - kept;
  number->count = kept ? kept : 1;
  if (!kept)
    number->digits[0] = '1';
  else if (rounds_up)
    number->digits[kept - 1]++;
}

// As MLIR does, this cuts the exact value to about `precision` digits, and rounds only what is
// left.
static decimal to_decimal(float_bits bits, mlirc_float_format format, int precision) {
  uint32_t limbs[TEXT_LIMBS];
  float_parts parts = {.significand = {limbs}};
  mc_decode_float(bits, format, &parts);
  decimal number = {parts.is_negative, "0", 1};
  if (!parts.significand.count)
    return number;
  number.power = make_decimal(&parts);
  size_t length = mc_bignum_bit_length(&parts.significand);
  size_t needed = bits_to_hold((size_t)precision);
  size_t cut = length > needed ? digits_within(length - needed) : 0;
  mc_bignum_shift_right(&parts.significand, cut);
  mc_bignum_divide_by_power_of_5(&parts.significand, cut);
  number.power += (int)cut;

  char *end = number.digits + sizeof number.digits;
  const char *start = mc_bignum_take_decimal(&parts.significand, end);
  number.count = (int)(end - start);
  memmove(number.digits, start, (size_t)number.count);
  round_digits(&number, precision);
  return number;
}

// The digits from position `from` up to `to`, with zeros on either side of the number's own.
static char *put_digits(char *out, const decimal *number, int from, int to) {
  for (int i = from; i < to; i++)
    *out++ = (char)(i >= 0 && i < number->count ? number->digits[i] : '0');
  return out;
}

// The digits up to `to`, with a point ahead of the one at `point`.
static char *put_fixed(char *out, const decimal *number, int point, int to) {
  if (number->is_negative)
    *out++ = '-';
  out = put_digits(out, number, point > 0 ? 0 : point - 1, point);
  *out++ = '.';
  return put_digits(out, number, point, to);
}

static char *put_exponent(char *out, const decimal *number, char letter, int least_digits) {
  int exponent = number->power + number->count - 1;
  *out++ = letter;
  *out++ = exponent < 0 ? '-' : '+';
  exponent = exponent < 0 ? -exponent : exponent;
  for (int unit = 1000, digits = 4; unit; unit /= 10, digits--)
    if (exponent >= unit || digits <= least_digits)
      *out++ = (char)('0' + exponent / unit % 10);
  return out;
}

// `1.500000e+00`, or NULL if that would read back as another value.
static char *put_short(char *text, float_bits bits, mlirc_float_format format) {
  decimal number = to_decimal(bits, format, SHORT_DIGITS);
  char *end = put_exponent(put_fixed(text, &number, 1, SHORT_DIGITS + 1), &number, 'e', 2);
  const char *digits = text + number.is_negative;
  mlirc_string magnitude = {digits, (size_t)(end - digits)};
  float_bits read = mc_float_from_text(magnitude, number.is_negative, format).bits;
  return memcmp(&read, &bits, sizeof bits) ? NULL : end;
}

// `0.10000000000000001` or `1.23456789E+20`, or NULL if it would have no point.
static char *put_precise(char *text, float_bits bits, mlirc_float_format format) {
  int precision = 2 + (int)digits_within(mc_float_layouts[format].precision);
  decimal number = to_decimal(bits, format, precision);
  int point = number.count + number.power;
  if (number.power > MAX_PADDING || point > precision || point <= -MAX_PADDING)
    return put_exponent(put_fixed(text, &number, 1, number.count > 1 ? number.count : 2), &number,
                        'E', 1);
  return number.power < 0 ? put_fixed(text, &number, point, number.count) : NULL;
}

static char *put_hex(char *out, float_bits bits) {
  *out++ = '0';
  *out++ = 'x';
  const char *start = out;
  for (int i = 2 * 16 - 1; i >= 0; i--) {
    unsigned digit = bits.words[i / 16] >> i % 16 * 4 & 0xF;
    if (digit || out > start || !i)
      *out++ = "0123456789ABCDEF"[digit];
  }
  return out;
}

// MLIR reads a decimal literal as a double, whatever its type. What that would change is written as
// bits, which every reader gets right.
static bool survives_as_double(float_bits bits, mlirc_float_format format) {
  if (mc_float_layouts[format].precision <= mc_float_layouts[MLIRC_F64].precision)
    return true;
  float_bits narrow = mc_convert_float(bits, format, MLIRC_F64, MLIRC_ROUND_NEAREST_EVEN).bits;
  float_bits read = mc_convert_float(narrow, MLIRC_F64, format, MLIRC_ROUND_NEAREST_EVEN).bits;
  return !memcmp(&read, &bits, sizeof bits);
}

size_t mc_float_to_text(float_bits bits, mlirc_float_format format, char *text) {
  uint32_t limbs[FLOAT_LIMBS];
  float_parts parts = {.significand = {limbs}};
  mc_decode_float(bits, format, &parts);
  char *end = NULL;
  if (parts.class == FLOAT_FINITE && survives_as_double(bits, format)) {
    end = put_short(text, bits, format);
    end = end ? end : put_precise(text, bits, format);
  }
  return (size_t)((end ? end : put_hex(text, bits)) - text);
}
