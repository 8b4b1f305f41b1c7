// What the parsers of builtin types and attributes share among themselves.
#ifndef MLIRC_PARSER_BUILTIN_SYNTAX_H
#define MLIRC_PARSER_BUILTIN_SYNTAX_H

#include "builtin/nodes.h"
#include "lexer.h"

// Consumes a whole keyword, which is shorter than the padding. Inline, so that the comparison is
// with a constant.
MC_ALWAYS_INLINE bool accept_word(mlirc_parser *parser, const char *word) {
  const char *at = parser->cursor;
  size_t size = strlen(word);
  if (memcmp(at, word, size) != 0 || char_is(at[size], CHAR_KEYWORD))
    return false;
  mc_advance(parser, at + size);
  return true;
}

// Drives `for (bool more = open_list(...); more; more = continue_list(...))` over `a, b`.
static inline bool open_list(mlirc_parser *parser, char open, char close) {
  mc_expect_char(parser, open);
  return !mc_accept_char(parser, close);
}

static inline bool continue_list(mlirc_parser *parser, char close) {
  if (mc_accept_char(parser, ','))
    return true;
  if (!mc_accept_char(parser, close))
    mc_parser_expected(parser, mlirc_format(parser->ctx, "',' or '%c'", close));
  return false;
}

static inline void push_number(mlirc_parser *parser, uint64_t number) {
  mc_push_param(parser, (mlirc_param){number});
}

static inline void push_type(mlirc_parser *parser, mlirc_type *type) {
  mc_push_param(parser, param_of_type(type));
}

static inline void push_attr(mlirc_parser *parser, mlirc_attr *attr) {
  mc_push_param(parser, param_of_attr(attr));
}

// Takes the parameters above `base` off the stack. They stay readable until the next push.
static inline mlirc_param *pop_params(mlirc_parser *parser, size_t base, size_t *count) {
  *count = parser->stack.count - base;
  parser->stack.count = base;
  return *count ? parser->stack.items + base : NULL;
}

// The attribute whose parameters are above `base`.
static inline mlirc_attr *pop_attr(mlirc_parser *parser, mlirc_attr_kind kind, size_t base) {
  size_t count;
  const mlirc_param *params = pop_params(parser, base, &count);
  return mc_builtin_attr(parser->ctx, kind, params, count, NULL, 0);
}

// A keyword or a quoted string, as a string attribute. `what` completes "expected ...".
mlirc_attr *mc_parse_key(mlirc_parser *parser, const char *what);

// --- Numbers ---

typedef enum number_form { NUMBER_DECIMAL, NUMBER_HEX, NUMBER_FLOAT } number_form;

// A number as it is written, which means nothing until its type is known.
typedef struct number_literal {
  mlirc_mark mark;
  mlirc_string digits; // with no sign, and no 0x
  number_form form;
  bool is_negative;
  bool is_long;       // an integer that needs more than 64 bits
  uint64_t magnitude; // of any other integer
} number_literal;

static inline bool begins_number(char character) {
  return char_is(character, CHAR_DIGIT) || character == '-';
}

number_literal mc_parse_number_literal(mlirc_parser *parser);

// An integer of at most `width` bits that is not negative.
uint64_t mc_parse_natural(mlirc_parser *parser, unsigned width);

// The literal's bits in a number type, as words_for_width words. Fails if it doesn't fit.
void mc_literal_bits(mlirc_parser *parser, const number_literal *literal, mlirc_type *type,
                     uint64_t *words);

// Appends the bytes that a `"0x..."` at the cursor spells, and consumes it.
void mc_parse_hex_string(mlirc_parser *parser, text_buffer *bytes);

// --- Attributes. Each of these begins after its keyword, which stood at `mark`. ---

mlirc_attr *mc_parse_dense_array(mlirc_parser *parser);
mlirc_attr *mc_parse_dense_elements(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type);
mlirc_attr *mc_parse_sparse_elements(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type);
mlirc_attr *mc_parse_dense_resource(mlirc_parser *parser, mlirc_type *type);
mlirc_attr *mc_parse_affine_map(mlirc_parser *parser);
mlirc_attr *mc_parse_integer_set(mlirc_parser *parser);

#endif
