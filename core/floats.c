// The float formats, and the way between their bits and their values.
#include "floats.h"

const float_layout mc_float_layouts[] = {
    [MLIRC_F16] = {"f16", .width = 16, .exponent_bits = 5, .precision = 11, .bias = 15},
    [MLIRC_BF16] = {"bf16", 16, 8, 8, 127},
    [MLIRC_F32] = {"f32", 32, 8, 24, 127},
    [MLIRC_F64] = {"f64", 64, 11, 53, 1023},
    [MLIRC_F80] = {"f80", 80, 15, 64, 16383, .stores_leading_one = true},
    [MLIRC_F128] = {"f128", 128, 15, 113, 16383},
    [MLIRC_TF32] = {"tf32", 19, 8, 11, 127},
    [MLIRC_F8E5M2] = {"f8E5M2", 8, 5, 3, 15},
    [MLIRC_F8E4M3] = {"f8E4M3", 8, 4, 4, 7},
    [MLIRC_F8E4M3FN] = {"f8E4M3FN", 8, 4, 4, 7, SPECIALS_ALL_ONES},
    [MLIRC_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 5, 3, 16, SPECIALS_NEGATIVE_ZERO},
    [MLIRC_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, 4, 8, SPECIALS_NEGATIVE_ZERO},
    [MLIRC_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, 4, 11, SPECIALS_NEGATIVE_ZERO},
    [MLIRC_F8E3M4] = {"f8E3M4", 8, 3, 5, 3},
    [MLIRC_F8E8M0FNU] = {"f8E8M0FNU", 8, 8, 1, 127, SPECIALS_ALL_ONES, .is_scale = true},
    [MLIRC_F6E2M3FN] = {"f6E2M3FN", 6, 2, 4, 1, SPECIALS_NONE},
    [MLIRC_F6E3M2FN] = {"f6E3M2FN", 6, 3, 3, 3, SPECIALS_NONE},
    [MLIRC_F4E2M1FN] = {"f4E2M1FN", 4, 2, 2, 1, SPECIALS_NONE},
};

// --- Fields. None of these crosses from one word into the next. ---

static uint64_t ones(unsigned count) {
  return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

static uint64_t get_field(float_bits bits, unsigned at, unsigned size) {
  return bits.words[at >= 64] >> at % 64 & ones(size);
}

static float_bits with_field(float_bits bits, unsigned at, uint64_t value) {
  bits.words[at >= 64] |= value << at % 64;
  return bits;
}

static float_bits low_bits(float_bits bits, unsigned count) {
  return (float_bits){
      {bits.words[0] & ones(count), count > 64 ? bits.words[1] & ones(count - 64) : 0}};
}

static bool is_zero(float_bits bits) { return !bits.words[0] && !bits.words[1]; }

static unsigned exponent_position(const float_layout *layout) {
  return layout->precision - !layout->stores_leading_one;
}

// The stored exponent of the smallest normal value.
static int64_t least_exponent(const float_layout *layout) { return !layout->is_scale; }

static float_bits with_sign(const float_layout *layout, float_bits bits, bool is_negative) {
  return with_field(bits, layout->width - 1, is_negative && !layout->is_scale);
}

// --- Decoding ---

static float_class classify(const float_layout *layout, float_bits bits, uint64_t exponent) {
  bool is_top = exponent == ones(layout->exponent_bits);
  float_bits fraction = low_bits(bits, layout->precision - 1);
  switch (layout->specials) {
  case SPECIALS_IEEE:
    if (layout->stores_leading_one && exponent && !get_field(bits, layout->precision - 1, 1))
      return FLOAT_NAN;
    return !is_top ? FLOAT_FINITE : is_zero(fraction) ? FLOAT_INFINITE : FLOAT_NAN;
  case SPECIALS_ALL_ONES:
    return is_top && fraction.words[0] == ones(layout->precision - 1) ? FLOAT_NAN : FLOAT_FINITE;
  case SPECIALS_NEGATIVE_ZERO:
    return bits.words[0] == UINT64_C(1) << (layout->width - 1) ? FLOAT_NAN : FLOAT_FINITE;
  default:
    return FLOAT_FINITE;
  }
}

void mc_decode_float(float_bits bits, mlirc_float_format format, float_parts *parts) {
  const float_layout *layout = &mc_float_layouts[format];
  int64_t exponent = (int64_t)get_field(bits, exponent_position(layout), layout->exponent_bits);
  float_bits significand = low_bits(bits, exponent_position(layout));
  parts->class = classify(layout, bits, (uint64_t)exponent);
  parts->is_negative = !layout->is_scale && get_field(bits, layout->width - 1, 1);
  parts->is_inexact = false;
  if (exponent < least_exponent(layout))
    exponent = least_exponent(layout);
  else
    significand = with_field(significand, layout->precision - 1, 1);
  parts->exponent = exponent - layout->bias - (layout->precision - 1);
  mc_bignum_from_words(&parts->significand, significand.words, 2);
}

// --- Encoding ---

// Infinity or a quiet NaN, or what stands in for it in a format that has none.
static float_bits not_finite(const float_layout *layout, float_class class, bool is_negative) {
  float_bits bits = {{0}};
  if (layout->specials == SPECIALS_NEGATIVE_ZERO)
    return with_sign(layout, bits, true);
  if (layout->specials == SPECIALS_IEEE) {
    bits = with_field(bits, exponent_position(layout), ones(layout->exponent_bits));
    bits = with_field(bits, layout->precision - 1, layout->stores_leading_one);
    bits = with_field(bits, layout->precision - 2, class == FLOAT_NAN);
  } else {
    bits.words[0] = ones(layout->width - !layout->is_scale);
  }
  return with_sign(layout, bits, is_negative);
}

// Scales the significand so that the exponent is `exponent`.
static void round_to_exponent(float_parts *parts, int64_t exponent) {
  bignum *significand = &parts->significand;
  if (exponent <= parts->exponent) {
    mc_bignum_shift_left(significand, (size_t)(parts->exponent - exponent));
  } else {
    bool is_past_tie = mc_bignum_shift_right(significand, (size_t)(exponent - parts->exponent - 1));
    bool has_half = mc_bignum_shift_right(significand, 1);
    bool is_odd = significand->count && significand->limbs[0] & 1;
    mc_bignum_multiply_add(significand, 1,
                           has_half && (is_past_tie || parts->is_inexact || is_odd));
  }
  parts->exponent = exponent;
}

float_bits mc_encode_float(float_parts *parts, mlirc_float_format format) {
  const float_layout *layout = &mc_float_layouts[format];
  if (parts->class != FLOAT_FINITE)
    return not_finite(layout, parts->class, parts->is_negative);

  int64_t offset = layout->bias + (int64_t)layout->precision - 1;
  int64_t least = least_exponent(layout) - offset;
  int64_t normal =
      parts->exponent + (int64_t)mc_bignum_bit_length(&parts->significand) - layout->precision;
  round_to_exponent(parts, normal > least ? normal : least);
  if (mc_bignum_bit_length(&parts->significand) > layout->precision)
    round_to_exponent(parts, parts->exponent + 1);

  float_bits bits;
  mc_bignum_to_words(&parts->significand, bits.words, 2);
  if (is_zero(bits))
    return with_sign(layout, bits,
                     parts->is_negative && layout->specials != SPECIALS_NEGATIVE_ZERO);
  bool is_normal = get_field(bits, layout->precision - 1, 1);
  uint64_t exponent = is_normal ? (uint64_t)(parts->exponent + offset) : 0;
  bits = with_field(low_bits(bits, exponent_position(layout)), exponent_position(layout), exponent);
  if (exponent > ones(layout->exponent_bits) || classify(layout, bits, exponent) != FLOAT_FINITE)
    return not_finite(layout, FLOAT_INFINITE, parts->is_negative);
  return with_sign(layout, bits, parts->is_negative);
}

float_bits mc_convert_float(float_bits bits, mlirc_float_format from, mlirc_float_format to) {
  if (from == to)
    return bits;
  uint32_t limbs[FLOAT_LIMBS];
  float_parts parts = {.significand = {limbs}};
  mc_decode_float(bits, from, &parts);
  return mc_encode_float(&parts, to);
}
