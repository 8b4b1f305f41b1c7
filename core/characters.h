// The character classes of the text format, which no locale affects.
#ifndef MLIRC_CORE_CHARACTERS_H
#define MLIRC_CORE_CHARACTERS_H

#include "hash.h"

#include <mlirc/base.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef enum char_class {
  CHAR_SPACE = 1 << 0,
  CHAR_DIGIT = 1 << 1,
  CHAR_HEX_DIGIT = 1 << 2,
  CHAR_KEYWORD_START = 1 << 3, // a letter or _
  CHAR_KEYWORD = 1 << 4,       // those, a digit, $ or .
  CHAR_NAME = 1 << 5,          // those or -, as after % and ^
  CHAR_VERBATIM = 1 << 6,      // printed in a string with no escape
} char_class;

extern const uint8_t mc_char_classes[256];

static inline bool char_is(char character, unsigned classes) {
  return mc_char_classes[(unsigned char)character] & classes;
}

static inline const char *skip_chars(const char *at, unsigned classes) {
  while (char_is(*at, classes))
    at++;
  return at;
}

// Mangled names and whole lines are long, so the functions below look at 16 bytes at a time if they
// can.
enum { LANES = 16 };

static inline size_t first_lane(unsigned lanes) { return (size_t)__builtin_ctz(lanes); }

#ifdef __SSE2__
static inline __m128i lanes_equal(__m128i bytes, char character) {
  return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(character));
}

static inline __m128i lanes_between(__m128i bytes, char low, char high) {
  __m128i shifted = _mm_add_epi8(bytes, _mm_set1_epi8((char)(INT8_MIN - low)));
  return _mm_cmplt_epi8(shifted, _mm_set1_epi8((char)(INT8_MIN + high - low + 1)));
}

// A bit for each of the 16 characters at `at` that is not in the class.
static inline unsigned lanes_outside(const char *at, char_class class) {
  __m128i bytes = _mm_loadu_si128((const void *)at);
  __m128i inside = lanes_between(bytes, '0', '9');
  if (class == CHAR_SPACE)
    inside = lanes_equal(bytes, ' ') | lanes_equal(bytes, '\n') | lanes_equal(bytes, '\t') |
             lanes_equal(bytes, '\r');
  else if (class == CHAR_VERBATIM)
    inside = lanes_between(bytes, ' ', '~') & ~(lanes_equal(bytes, '"') | lanes_equal(bytes, '\\'));
  else if (class == CHAR_KEYWORD_START)
    inside = lanes_between(bytes | _mm_set1_epi8(0x20), 'a', 'z') | lanes_equal(bytes, '_');
  else
    inside |= lanes_between(bytes | _mm_set1_epi8(0x20), 'a', 'z') | lanes_equal(bytes, '_') |
              lanes_equal(bytes, '$') | lanes_between(bytes, class == CHAR_NAME ? '-' : '.', '.');
  return (unsigned)_mm_movemask_epi8(inside) ^ 0xFFFF;
}
#endif

// The first character of a source that isn't in one class, other than the digit ones.
static inline const char *end_of_padded_run(const char *at, char_class class) {
#ifdef __SSE2__
  unsigned outside;
  while (!(outside = lanes_outside(at, class)))
    at += LANES;
  return at + first_lane(outside);
#else
  return skip_chars(at, class);
#endif
}

// The same in any text, which stops at `end`.
static inline const char *end_of_run(const char *at, const char *end, char_class class) {
#ifdef __SSE2__
  while (end - at >= LANES && !lanes_outside(at, class))
    at += LANES;
  if (end - at >= LANES)
    return end_of_padded_run(at, class);
#endif
  while (at != end && char_is(*at, class))
    at++;
  return at;
}

// A bit for each of the 16 characters at `at` that is one of these four.
static inline unsigned lanes_among(const char *at, char a, char b, char c, char d) {
#ifdef __SSE2__
  __m128i bytes = _mm_loadu_si128((const void *)at);
  return (unsigned)_mm_movemask_epi8(lanes_equal(bytes, a) | lanes_equal(bytes, b) |
                                     lanes_equal(bytes, c) | lanes_equal(bytes, d));
#else
  unsigned found = 0;
  for (unsigned i = 0; i < LANES; i++)
    found |= (unsigned)(at[i] == a || at[i] == b || at[i] == c || at[i] == d) << i;
  return found;
#endif
}

// The first of these four characters in a source. One of them must be NUL.
static inline const char *find_among(const char *at, char a, char b, char c, char d) {
  unsigned found;
  while (!(found = lanes_among(at, a, b, c, d)))
    at += LANES;
  return at + first_lane(found);
}

// Up to 32 bytes with all bits set, and zeros after them.
static inline const char *mask_of_first(size_t size) {
  static const uint64_t ones_then_zeros[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
  return (const char *)ones_then_zeros + 32 - size;
}

// Word `index` of the text at `at`, with zeros in place of all but its first `size` bytes.
static inline uint64_t padded_word(const char *at, size_t size, size_t index) {
  size_t offset = index * sizeof(uint64_t);
  return load_word(at + offset) & load_word(mask_of_first(size) + offset);
}

static inline unsigned hex_digit_value(char digit) {
  return (unsigned)(char_is(digit, CHAR_DIGIT) ? digit - '0' : (digit | 0x20) - 'a' + 10);
}

// Whether the text can stand without quotes.
bool mc_is_keyword(mlirc_string text);

#endif
