// The float formats: their bits, conversions between them, and their decimal spellings. All of it
// is exact integer arithmetic, so neither the host's floats nor its locale matter.
#ifndef MLIRC_CORE_FLOATS_H
#define MLIRC_CORE_FLOATS_H

#include "bignum.h"

#include <mlirc/builtin.h>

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

typedef enum float_class { FLOAT_FINITE, FLOAT_INFINITE, FLOAT_NAN } float_class;

// A finite value is significand * 2^exponent.
typedef struct float_parts {
  float_class class;
  bool is_negative;
  bignum significand; // with room for at least FLOAT_LIMBS
  int64_t exponent;
  bool is_inexact; // the true significand is more, by less than 1
} float_parts;

enum { FLOAT_LIMBS = 6 };

// `parts` comes with its limbs.
void mc_decode_float(float_bits bits, mlirc_float_format format, float_parts *parts);

// Rounds to the nearest, ties to even, and uses up `parts`. An inexact significand must have more
// bits than the format.
float_bits mc_encode_float(float_parts *parts, mlirc_float_format format);

float_bits mc_convert_float(float_bits bits, mlirc_float_format from, mlirc_float_format to);

// The nearest to `-? digits (. digits?)? ([eE] [-+]? digits)?`.
float_bits mc_float_from_text(mlirc_string text, mlirc_float_format format);

enum { FLOAT_TEXT_CAPACITY = 64 };

// Spells a float as MLIR does, with no NUL after it. Returns the length.
size_t mc_float_to_text(float_bits bits, mlirc_float_format format, char *text);

#endif
