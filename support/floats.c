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
  *parts =
      (float_parts){classify(layout, bits, (uint64_t)exponent),
                    !layout->is_scale && get_field(bits, layout->width - 1, 1), parts->significand};
  if (parts->class == FLOAT_NAN) {
    bool has_payload = layout->specials == SPECIALS_IEEE;
    if (has_payload && !get_field(bits, layout->precision - 2, 1))
      parts->status = MLIRC_STATUS_INVALID;
    significand = low_bits(bits, has_payload ? layout->precision - 1 : 0);
    exponent = layout->bias;
  } else if (exponent < least_exponent(layout)) {
    exponent = least_exponent(layout);
  } else {
    significand = with_field(significand, layout->precision - 1, 1);
  }
  parts->exponent = exponent - layout->bias - (layout->precision - 1);
  mc_bignum_from_words(&parts->significand, significand.words, 2);
}

mlirc_float_class mc_classify_float(float_bits bits, mlirc_float_format format) {
  uint32_t limbs[FLOAT_LIMBS];
  float_parts parts = {.significand = {limbs}};
  mc_decode_float(bits, format, &parts);
  size_t length = mc_bignum_bit_length(&parts.significand);
  if (parts.class == FLOAT_NAN)
    return parts.status ? MLIRC_FLOAT_SIGNALLING_NAN : MLIRC_FLOAT_QUIET_NAN;
  if (parts.class == FLOAT_INFINITE)
    return parts.is_negative ? MLIRC_FLOAT_NEGATIVE_INFINITY : MLIRC_FLOAT_POSITIVE_INFINITY;
  if (length == mc_float_layouts[format].precision)
    return parts.is_negative ? MLIRC_FLOAT_NEGATIVE_NORMAL : MLIRC_FLOAT_POSITIVE_NORMAL;
  if (length)
    return parts.is_negative ? MLIRC_FLOAT_NEGATIVE_SUBNORMAL : MLIRC_FLOAT_POSITIVE_SUBNORMAL;
  return parts.is_negative ? MLIRC_FLOAT_NEGATIVE_ZERO : MLIRC_FLOAT_POSITIVE_ZERO;
}

// --- Rounding ---

// Whether a magnitude that lies between two candidates becomes the greater.
static bool rounds_outward(mlirc_rounding rounding, bool is_negative, bool has_half, bool has_more,
                           bool is_odd) {
  switch (rounding) {
  case MLIRC_ROUND_NEAREST_EVEN:
    return has_half && (has_more || is_odd);
  case MLIRC_ROUND_NEAREST_AWAY:
    return has_half;
  default:
    return rounding == (is_negative ? MLIRC_ROUND_DOWNWARD : MLIRC_ROUND_UPWARD);
  }
}

void mc_round_float(float_parts *parts, int64_t exponent, mlirc_rounding rounding) {
  bignum *significand = &parts->significand;
  int64_t excess = exponent - parts->exponent;
  parts->exponent = exponent;
  if (excess <= 0) {
    mc_bignum_shift_left(significand, (size_t)-excess);
    return;
  }
  bool has_more = mc_bignum_shift_right(significand, (size_t)excess - 1) || parts->is_inexact;
  bool has_half = mc_bignum_shift_right(significand, 1);
  if (!has_half && !has_more)
    return;
  bool is_odd = significand->count && significand->limbs[0] & 1;
  if (rounds_outward(rounding, parts->is_negative, has_half, has_more, is_odd))
    mc_bignum_multiply_add(significand, 1, 1);
  parts->is_inexact = false;
  parts->status |= MLIRC_STATUS_INEXACT;
}

// --- Encoding ---

enum { OVERFLOWED = MLIRC_STATUS_FLOAT_OVERFLOW | MLIRC_STATUS_INEXACT };

// IEEE's infinity if there is no fraction, and otherwise a NaN.
static float_bits with_top_exponent(const float_layout *layout, float_bits fraction) {
  float_bits bits = with_field(fraction, exponent_position(layout), ones(layout->exponent_bits));
  return with_field(bits, layout->precision - 1, layout->stores_leading_one);
}

static float_bits all_ones(const float_layout *layout) {
  return low_bits((float_bits){{UINT64_MAX, UINT64_MAX}}, layout->width - !layout->is_scale);
}

static float_bits largest_value(const float_layout *layout) {
  float_bits bits = all_ones(layout);
  unsigned at = exponent_position(layout);
  if (layout->specials == SPECIALS_IEEE)
    bits.words[at >= 64] ^= UINT64_C(1) << at % 64;
  bits.words[0] -= layout->specials == SPECIALS_ALL_ONES;
  return bits;
}

// The one NaN of a format that has NaNs but no payloads.
static float_bits plain_nan(const float_layout *layout) {
  return layout->specials == SPECIALS_ALL_ONES ? all_ones(layout)
                                               : with_sign(layout, (float_bits){{0}}, true);
}

// Each of these gives the bits but for the sign, and adds to the status of `parts`.

static float_bits encode_nan(const float_layout *layout, float_parts *parts) {
  if (layout->specials == SPECIALS_NONE)
    parts->status |= MLIRC_STATUS_INVALID | MLIRC_STATUS_UNDEFINED;
  if (layout->specials != SPECIALS_IEEE)
    return plain_nan(layout);
  float_parts payload = *parts;
  float_bits fraction;
  mc_round_float(&payload, 1 - (int64_t)layout->precision, MLIRC_ROUND_TOWARD_ZERO);
  mc_bignum_to_words(&payload.significand, fraction.words, 2);
  return with_top_exponent(layout, with_field(fraction, layout->precision - 2, 1));
}

static float_bits encode_infinity(const float_layout *layout, float_parts *parts) {
  if (layout->specials == SPECIALS_IEEE)
    return with_top_exponent(layout, (float_bits){{0}});
  parts->status |= OVERFLOWED;
  return layout->specials == SPECIALS_NONE ? largest_value(layout) : plain_nan(layout);
}

static float_bits encode_finite(const float_layout *layout, float_parts *parts,
                                mlirc_rounding rounding) {
  int64_t offset = layout->bias + (int64_t)layout->precision - 1;
  int64_t least = least_exponent(layout) - offset;
  int64_t normal =
      parts->exponent + (int64_t)mc_bignum_bit_length(&parts->significand) - layout->precision;
  mc_round_float(parts, normal > least ? normal : least, rounding);
  if (mc_bignum_bit_length(&parts->significand) > layout->precision)
    mc_round_float(parts, parts->exponent + 1, rounding);

  float_bits bits;
  mc_bignum_to_words(&parts->significand, bits.words, 2);
  if (is_zero(bits)) {
    parts->is_negative &= layout->specials != SPECIALS_NEGATIVE_ZERO;
    parts->status |= layout->is_scale ? MLIRC_STATUS_INEXACT : 0;
    return bits;
  }
  bool is_normal = get_field(bits, layout->precision - 1, 1);
  uint64_t exponent = is_normal ? (uint64_t)(parts->exponent + offset) : 0;
  bits = with_field(low_bits(bits, exponent_position(layout)), exponent_position(layout), exponent);
  if (exponent <= ones(layout->exponent_bits) && classify(layout, bits, exponent) == FLOAT_FINITE)
    return bits;
  parts->status |= OVERFLOWED;
  return rounds_outward(rounding, parts->is_negative, true, true, true)
             ? encode_infinity(layout, parts)
             : largest_value(layout);
}

float_result mc_encode_float(float_parts *parts, mlirc_float_format format,
                             mlirc_rounding rounding) {
  const float_layout *layout = &mc_float_layouts[format];
  bool is_below_zero = parts->is_negative && parts->class != FLOAT_NAN &&
                       (parts->class == FLOAT_INFINITE || parts->significand.count);
  if (layout->is_scale && is_below_zero)
    return (float_result){plain_nan(layout), MLIRC_STATUS_INVALID};
  float_bits bits = parts->class == FLOAT_FINITE ? encode_finite(layout, parts, rounding)
                    : parts->class == FLOAT_NAN  ? encode_nan(layout, parts)
                                                 : encode_infinity(layout, parts);
  return (float_result){with_sign(layout, bits, parts->is_negative), parts->status};
}

float_result mc_float_with_sign(float_bits bits, mlirc_float_format format, bool is_negative) {
  const float_layout *layout = &mc_float_layouts[format];
  if (layout->is_scale) {
    bool is_lost = is_negative && mc_classify_float(bits, format) != MLIRC_FLOAT_QUIET_NAN;
    return is_lost ? (float_result){plain_nan(layout), MLIRC_STATUS_INVALID} : (float_result){bits};
  }
  float_bits magnitude = low_bits(bits, layout->width - 1);
  // There, the sign bit is all that tells zero from NaN.
  if (layout->specials == SPECIALS_NEGATIVE_ZERO && is_zero(magnitude))
    return (float_result){bits};
  return (float_result){with_sign(layout, magnitude, is_negative)};
}

float_result mc_convert_float(float_bits bits, mlirc_float_format from, mlirc_float_format to,
                              mlirc_rounding rounding) {
  if (from == to)
    return (float_result){bits};
  uint32_t limbs[FLOAT_LIMBS];
  float_parts parts = {.significand = {limbs}};
  mc_decode_float(bits, from, &parts);
  return mc_encode_float(&parts, to, rounding);
}
