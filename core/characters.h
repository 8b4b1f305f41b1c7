// The character classes of the text format, which no locale affects.
#ifndef MLIRC_CORE_CHARACTERS_H
#define MLIRC_CORE_CHARACTERS_H

#include <mlirc/base.h>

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

static inline unsigned hex_digit_value(char digit) {
  return (unsigned)(char_is(digit, CHAR_DIGIT) ? digit - '0' : (digit | 0x20) - 'a' + 10);
}

// Whether the text can stand without quotes.
bool mc_is_keyword(mlirc_string text);

#endif
