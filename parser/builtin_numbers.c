// Reading numbers: first as literals, and then as the bits of a type.
#include "builtin/cache.h"
#include "builtin_syntax.h"
#include "floats.h"
#include "team.h"

// --- Literals ---

static const char *scan_hex(const char *at, number_literal *literal) {
  for (; char_is(*at, CHAR_HEX_DIGIT); at++) {
    literal->is_long |= literal->magnitude >> 60 != 0;
    literal->magnitude = literal->magnitude << 4 | hex_digit_value(*at);
  }
  return at;
}

static const char *scan_decimal(const char *at, number_literal *literal) {
  uint64_t value = 0;
  for (; char_is(*at, CHAR_DIGIT); at++) {
    unsigned digit = (unsigned)(*at - '0');
    if (value >= UINT64_MAX / 10)
      literal->is_long |= value > UINT64_MAX / 10 || digit > UINT64_MAX % 10;
    value = value * 10 + digit;
  }
  literal->magnitude = value;
  return at;
}

// `.` digit* ([eE] [-+]? digit+)?
static const char *skip_fraction(const char *at) {
  at = skip_chars(at + 1, CHAR_DIGIT);
  if (*at != 'e' && *at != 'E')
    return at;
  const char *digits = at + 1 + (at[1] == '-' || at[1] == '+');
  return char_is(*digits, CHAR_DIGIT) ? skip_chars(digits, CHAR_DIGIT) : at;
}

// number ::= `-`? (digit+ fraction? | `0x` hex-digit+)
number_literal mc_parse_number_literal(mlirc_parser *parser) {
  number_literal literal = {.is_negative = mc_accept_char(parser, '-')};
  const char *start = literal.mark = parser->cursor;
  const char *end;
  if (!char_is(*start, CHAR_DIGIT))
    mc_parser_fail(parser, start, "expected a number");
  if (start[0] == '0' && start[1] == 'x' && char_is(start[2], CHAR_HEX_DIGIT)) {
    literal.form = NUMBER_HEX;
    start += 2;
    end = scan_hex(start, &literal);
  } else {
    end = scan_decimal(start, &literal);
    if (*end == '.') {
      literal.form = NUMBER_FLOAT;
      end = skip_fraction(end);
    }
  }
  literal.digits = (mlirc_string){start, (size_t)(end - start)};
  mc_advance(parser, end);
  return literal;
}

// --- Integers in a dialect's syntax ---

static number_literal parse_integer_literal(mlirc_parser *parser) {
  if (!begins_number(*parser->cursor))
    mc_parser_expected(parser, "an integer");
  number_literal literal = mc_parse_number_literal(parser);
  if (literal.form == NUMBER_FLOAT)
    mc_parser_fail(parser, literal.mark, "expected an integer, not a float");
  return literal;
}

uint64_t mc_parse_natural(mlirc_parser *parser, unsigned width) {
  number_literal literal = parse_integer_literal(parser);
  uint64_t largest = UINT64_MAX >> (64 - width);
  if (literal.is_long || literal.magnitude > (literal.is_negative ? 0 : largest))
    mc_parser_fail(parser, literal.mark, "expected an integer from 0 to %llu",
                   (unsigned long long)largest);
  return literal.magnitude;
}

int64_t mc_parse_signed(mlirc_parser *parser, unsigned width) {
  number_literal literal = parse_integer_literal(parser);
  uint64_t largest = (uint64_t)INT64_MAX >> (64 - width);
  if (literal.is_long || literal.magnitude > largest + literal.is_negative)
    mc_parser_fail(parser, literal.mark, "expected an integer that fits in %u bits", width);
  return (int64_t)(literal.is_negative ? -literal.magnitude : literal.magnitude);
}

// As in MLIR, a negative number stands for its two's complement.
uint64_t mc_parse_unsigned(mlirc_parser *parser, unsigned width) {
  if (*parser->cursor != '-')
    return mc_parse_natural(parser, width);
  return (uint64_t)mc_parse_signed(parser, width) & UINT64_MAX >> (64 - width);
}

// Always decimal, so that `0xf32` is a size and a type.
uint64_t mc_parse_dimension(mlirc_parser *parser) {
  number_literal literal = {parser->cursor};
  if (!char_is(*parser->cursor, CHAR_DIGIT))
    mc_parser_expected(parser, "a size");
  mc_advance(parser, scan_decimal(parser->cursor, &literal));
  if (literal.is_long || literal.magnitude > INT64_MAX)
    mc_parser_fail(parser, literal.mark, "this size doesn't fit in 63 bits");
  mc_expect_char(parser, 'x');
  return literal.magnitude;
}

// --- Bits ---

static bool read_long_hex(mlirc_string digits, uint64_t *words, size_t count) {
  for (size_t i = 0; i < digits.size; i++) {
    uint64_t digit = hex_digit_value(digits.data[digits.size - 1 - i]);
    if (i / 16 < count)
      words[i / 16] |= digit << i % 16 * 4;
    else if (digit)
      return false;
  }
  return true;
}

static bool read_long_decimal(mlirc_parser *parser, const number_literal *literal, uint64_t *words,
                              size_t count) {
  if (literal->digits.size > MAX_DECIMAL_DIGITS)
    mc_parser_fail(parser, literal->mark,
                   "a decimal integer has at most %d digits; write this one in hexadecimal",
                   MAX_DECIMAL_DIGITS);
  size_t size = (literal->digits.size / 9 + 1) * sizeof(uint32_t);
  bignum number = {mlirc_alloc(parser->ctx, size)};
  mc_bignum_append_decimal(&number, literal->digits);
  mc_bignum_to_words(&number, words, count);
  mlirc_free(parser->ctx, number.limbs, size);
  return number.count <= 2 * count;
}

// A short literal of a wide type takes far more memory than text, so each text has an allowance.
static void charge_for_width(mlirc_parser *parser, const number_literal *literal, size_t size) {
  enum { ALLOWANCE = 256 << 20, FREE_BYTES_PER_DIGIT = 64 };
  builtin_parse_state *state = &parser->builtin;
  size_t charge = size / FREE_BYTES_PER_DIGIT > literal->digits.size ? size : 0;
  if (state->allowance) {
    if (charge > *state->allowance)
      mc_parser_fail(parser, literal->mark, "the file expands to far more than its size");
    *state->allowance -= charge;
    return;
  }
  state->wide_bytes += charge;
  if (state->wide_bytes)
    mc_work_alone(parser);
  if (state->wide_bytes > ALLOWANCE)
    mc_parser_fail(parser, literal->mark,
                   "the short integers of very wide types in one input may take at most %d MiB",
                   ALLOWANCE >> 20);
}

// Returns whether the magnitude fits in `width` bits.
static bool read_magnitude(mlirc_parser *parser, const number_literal *literal, unsigned width,
                           uint64_t *words) {
  if (width <= 64) {
    words[0] = literal->magnitude;
    return !literal->is_long && (width == 64 || !(words[0] >> width));
  }
  size_t count = words_for_width(width);
  charge_for_width(parser, literal, count * sizeof *words);
  memset(words, 0, count * sizeof *words);
  bool fits = literal->form == NUMBER_HEX ? read_long_hex(literal->digits, words, count)
                                          : read_long_decimal(parser, literal, words, count);
  return fits && (width % 64 == 0 || !(words[count - 1] >> width % 64));
}

// A signless integer may be given as a signed or as an unsigned number.
static void integer_bits(mlirc_parser *parser, const number_literal *literal, mlirc_type *type,
                         uint64_t *words) {
  if (literal->form == NUMBER_FLOAT)
    mc_parser_fail(parser, literal->mark, "a float can't have the type %s", mlirc_type_text(type));
  unsigned width = mlirc_type_width(type);
  mlirc_signedness signedness = mlirc_integer_type_signedness(type);
  bool fits = read_magnitude(parser, literal, width, words);
  if (literal->is_negative) {
    if (!literal->is_long && !literal->magnitude)
      mc_parser_fail(parser, literal->mark, "an integer has no negative zero; write 0");
    mc_negate_words(words, width);
    fits = fits && signedness != MLIRC_UNSIGNED && has_sign_bit(words, width);
  } else if (signedness == MLIRC_SIGNED || kind_of_type(type) == MLIRC_TYPE_INDEX) {
    fits = fits && !has_sign_bit(words, width);
  }
  if (!fits)
    mc_parser_fail(parser, literal->mark, "this integer doesn't fit in %s", mlirc_type_text(type));
}

static void float_literal_bits(mlirc_parser *parser, const number_literal *literal,
                               mlirc_type *type, uint64_t *words) {
  unsigned width = mlirc_type_width(type);
  if (literal->form == NUMBER_FLOAT) {
    float_result read =
        mc_float_from_text(literal->digits, literal->is_negative, mlirc_float_type_format(type));
    if (is_out_of_range(read))
      mc_parser_fail(parser, literal->mark,
                     "this float doesn't fit in %s; an infinity or a NaN is written as its bits, "
                     "in hexadecimal",
                     mlirc_type_text(type));
    memcpy(words, read.bits.words, words_for_width(width) * sizeof *words);
  } else if (literal->form == NUMBER_DECIMAL) {
    mc_parser_fail(parser, literal->mark, "a decimal float needs a point; add '.0'");
  } else if (literal->is_negative) {
    mc_parser_fail(parser, literal->mark, "a hexadecimal float is its bits, and takes no '-'");
  } else if (!read_magnitude(parser, literal, width, words)) {
    mc_parser_fail(parser, literal->mark, "these bits don't fit in %s", mlirc_type_text(type));
  }
}

void mc_literal_bits(mlirc_parser *parser, const number_literal *literal, mlirc_type *type,
                     uint64_t *words) {
  if (type_is_integer_or_index(type))
    integer_bits(parser, literal, type, words);
  else if (kind_of_type(type) == MLIRC_TYPE_FLOAT)
    float_literal_bits(parser, literal, type, words);
  else
    mc_parser_fail(parser, literal->mark, "a number can't have the type %s", mlirc_type_text(type));
}

void mc_parse_hex_string(mlirc_parser *parser, text_buffer *bytes) {
  const char *start = parser->cursor;
  bool has_prefix = start[0] == '"' && start[1] == '0' && start[2] == 'x';
  const char *end = has_prefix ? skip_chars(start + 3, CHAR_HEX_DIGIT) : start;
  if (!has_prefix || *end != '"' || (end - start - 3) % 2)
    mc_parser_fail(parser, start, "expected a string of '0x' and two hex digits for each byte");
  // The spare byte gives even an empty string an address.
  vec_reserve(parser->ctx, bytes, bytes->count + (size_t)(end - start) / 2);
  for (const char *at = start + 3; at < end; at += 2)
    bytes->items[bytes->count++] = (char)(hex_digit_value(at[0]) << 4 | hex_digit_value(at[1]));
  mc_advance(parser, end + 1);
}
