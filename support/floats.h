// The float formats: their bits, their arithmetic, and their decimal spellings. All of it is exact
// integer arithmetic, so neither the host's floats nor its locale matter.
#ifndef MLIRC_SUPPORT_FLOATS_H
#define MLIRC_SUPPORT_FLOATS_H

#include "bignum.h"
#include "integers.h"

// Which bits a format gives up for values that are not finite.
typedef enum float_specials {
  SPECIALS_IEEE,          // the largest exponent is infinity or NaN
  SPECIALS_ALL_ONES,      // no infinity, and all ones is NaN
  SPECIALS_NEGATIVE_ZERO, // no infinity, and the negative zero is NaN
  SPECIALS_NONE,
} float_specials;

typedef struct float_layout {
  const char *name;
  unsigned width;
  unsigned exponent_bits;
  unsigned precision; // the bits of the significand, with its leading one
  int bias;
  float_specials specials;
  bool stores_leading_one;
  bool is_scale; // only an exponent: no sign, and no zero
} float_layout;

// By mlirc_float_format.
extern const float_layout mc_float_layouts[];

typedef struct float_bits {
  uint64_t words[2]; // the least significant first
} float_bits;

static inline float_bits float_from_words(const uint64_t *words, mlirc_float_format format) {
  return (float_bits){{words[0], mc_float_layouts[format].width > 64 ? words[1] : 0}};
}

typedef struct float_result {
  float_bits bits;
  unsigned status; // mlirc_number_status bits
} float_result;

// Whether a value that was rounded to the result lies outside the format.
static inline bool is_out_of_range(float_result result) {
  return result.status & (MLIRC_STATUS_FLOAT_OVERFLOW | MLIRC_STATUS_INVALID);
}

// --- Between bits and values ---

typedef enum float_class { FLOAT_FINITE, FLOAT_INFINITE, FLOAT_NAN } float_class;

// A finite value is significand * 2^exponent. For a NaN, that is its payload, as a fraction.
typedef struct float_parts {
  float_class class;
  bool is_negative;
  bignum significand; // with room for at least FLOAT_LIMBS
  int64_t exponent;
  bool is_inexact; // the true significand is more, by less than 1
  unsigned status; // of the steps that led here. Reading a signalling NaN is invalid.
} float_parts;

enum { FLOAT_LIMBS = 6, WIDEST_FLOAT = 128 };

// `parts` comes with its limbs.
void mc_decode_float(float_bits bits, mlirc_float_format format, float_parts *parts);

// Rounds a finite value to a multiple of 2^exponent, and gives it that exponent.
void mc_round_float(float_parts *parts, int64_t exponent, mlirc_rounding rounding);

// Uses up `parts`. An inexact significand must have more bits than the format.
float_result mc_encode_float(float_parts *parts, mlirc_float_format format,
                             mlirc_rounding rounding);

// --- Arithmetic, as <mlirc/arithmetic.h> states it ---

mlirc_float_class mc_classify_float(float_bits bits, mlirc_float_format format);
float_result mc_float_with_sign(float_bits bits, mlirc_float_format format, bool is_negative);
float_result mc_convert_float(float_bits bits, mlirc_float_format from, mlirc_float_format to,
                              mlirc_rounding rounding);

float_result mc_float_unary(mlirc_float_unary_op op, float_bits bits, mlirc_float_format format,
                            mlirc_rounding rounding);
float_result mc_float_binary(mlirc_float_binary_op op, float_bits left_bits, float_bits right_bits,
                             mlirc_float_format format, mlirc_rounding rounding);
float_result mc_float_fma(const float_bits operands[3], mlirc_float_format format,
                          mlirc_rounding rounding);
bool mc_float_compare(mlirc_float_predicate predicate, float_bits left_bits, float_bits right_bits,
                      mlirc_float_format format);

float_result mc_float_from_integer(fixed_int magnitude, bool is_negative, mlirc_float_format format,
                                   mlirc_rounding rounding);

// Returns the status.
unsigned mc_float_to_integer(float_bits bits, mlirc_float_format format, mlirc_rounding rounding,
                             bool is_signed, unsigned width, uint64_t *result);

// --- Text ---

// The nearest to `digits (. digits?)? ([eE] [-+]? digits)?`, or to its negative.
float_result mc_float_from_text(mlirc_string text, bool is_negative, mlirc_float_format format);

enum { FLOAT_TEXT_CAPACITY = 64 };

// Spells a float as MLIR does, with no NUL after it. Returns the length.
size_t mc_float_to_text(float_bits bits, mlirc_float_format format, char *text);

#endif
