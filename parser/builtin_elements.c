// Reading dense arrays, and dense and sparse elements.
//
// The type of an elements literal comes after it, so the literal is read twice: once for its shape,
// and again for its values. That needs no memory for each element.
#include "builtin_syntax.h"

// Appends `true`, `false` or a number to dense data.
static void append_scalar(mlirc_parser *parser, mlirc_type *type, text_buffer *data) {
  unsigned width = mlirc_type_width(type);
  mlirc_mark mark = parser->cursor;
  scratch room;
  uint64_t *words = scratch_take(parser->ctx, &room, words_for_width(width));
  words[0] = accept_word(parser, "true");
  if (words[0] || accept_word(parser, "false")) {
    if (!type_is_one_bit(type))
      mc_parser_fail(parser, mark, "true and false are of type i1, not %s", mlirc_type_text(type));
  } else {
    number_literal literal = mc_parse_number_literal(parser);
    mc_literal_bits(parser, &literal, type, words);
  }
  if (width) {
    size_t size = (width + 7) / 8;
    vec_reserve(parser->ctx, data, data->count + size);
    mc_store_element(words, width, data->items + data->count);
    data->count += size;
  }
  scratch_release(parser->ctx, &room);
}

// --- Dense arrays ---

// scalar (`,` scalar)* close
static mlirc_attr *parse_array_elements(mlirc_parser *parser, mlirc_type *element, char close) {
  text_buffer data = {parser->ctx};
  size_t count = 0;
  if (!mlirc_type_width(element))
    mc_parser_fail(parser, parser->cursor, "a dense array of %s must be empty",
                   mlirc_type_text(element));
  do {
    if (type_is_one_bit(element) && begins_number(*parser->cursor))
      mc_parser_expected(parser, "true or false");
    append_scalar(parser, element, &data);
    count++;
  } while (continue_list(parser, close));
  mlirc_attr *array = mlirc_dense_array_attr(element, data.items, count);
  mc_buffer_free(&data);
  return array;
}

// dense-array ::= `array` `<` type (`:` scalar (`,` scalar)*)? `>`
mlirc_attr *mc_parse_dense_array(mlirc_parser *parser) {
  mc_expect_char(parser, '<');
  mlirc_mark mark = parser->cursor;
  mlirc_type *element = mc_parse_type(parser);
  mlirc_attr *empty = mc_checked_attr(parser, mark, mlirc_dense_array_attr(element, NULL, 0));
  if (mc_accept_char(parser, '>'))
    return empty;
  mc_expect_char(parser, ':');
  return parse_array_elements(parser, element, '>');
}

mlirc_attr *mc_parse_bare_dense_array(mlirc_parser *parser, mlirc_type *element) {
  return open_list(parser, '[', ']') ? parse_array_elements(parser, element, ']')
                                     : mlirc_dense_array_attr(element, NULL, 0);
}

// --- The shape of a literal ---

typedef struct elements_literal {
  mlirc_mark start;   // NULL if there is nothing between the brackets
  VEC(int64_t) shape; // empty if one element stands for them all
  bool is_rank_known;
  size_t scalar_count; // a complex number counts as two
} elements_literal;

static void skip_scalar(mlirc_parser *parser, elements_literal *literal) {
  if (begins_number(*parser->cursor))
    mc_parse_number_literal(parser);
  else if (*parser->cursor == '"')
    mc_parse_string_literal(parser);
  else if (!accept_word(parser, "true") && !accept_word(parser, "false"))
    mc_parser_fail(parser, parser->cursor, "expected a number, a string, true or false");
  literal->scalar_count++;
}

// element ::= scalar | `(` scalar `,` scalar `)`
static void skip_element(mlirc_parser *parser, elements_literal *literal) {
  bool is_complex = mc_accept_char(parser, '(');
  skip_scalar(parser, literal);
  if (is_complex) {
    mc_expect_char(parser, ',');
    skip_scalar(parser, literal);
    mc_expect_char(parser, ')');
  }
}

static void require_even(mlirc_parser *parser, bool is_even) {
  if (!is_even)
    mc_parser_fail(parser, parser->cursor, "the lists of a literal must all have one shape");
}

// literal ::= element | `[` (literal (`,` literal)*)? `]`
//
// The first list at each depth sets the size there, and the others must match it.
static void skip_literal(mlirc_parser *parser, elements_literal *literal, size_t depth) {
  bool is_list = *parser->cursor == '[';
  bool is_first = is_list && !literal->is_rank_known;
  if (is_first)
    vec_push(parser->ctx, &literal->shape, 0);
  require_even(parser, is_list == (depth < literal->shape.count));
  if (!is_list) {
    skip_element(parser, literal);
    literal->is_rank_known = true;
    return;
  }
  int64_t size = 0;
  mc_nest(parser);
  for (bool more = open_list(parser, '[', ']'); more; more = continue_list(parser, ']'), size++)
    skip_literal(parser, literal, depth + 1);
  mc_unnest(parser);
  literal->is_rank_known = true;
  require_even(parser, is_first || literal->shape.items[depth] == size);
  literal->shape.items[depth] = size;
}

static elements_literal measure_literal(mlirc_parser *parser) {
  elements_literal literal = {parser->cursor};
  skip_literal(parser, &literal, 0);
  return literal;
}

// --- The values of a literal ---

// The first reading has checked the punctuation.
static void skip_punctuation(mlirc_parser *parser) {
  for (char next;
       (next = *parser->cursor) == ',' || next == '[' || next == ']' || next == '(' || next == ')';)
    mc_advance(parser, parser->cursor + 1);
}

static mlirc_attr *read_strings(mlirc_parser *parser, size_t count, mlirc_type *type) {
  size_t base = parser->stack.count;
  bool is_splat = count > 0;
  push_type(parser, type);
  for (size_t i = 0; i < count; i++) {
    skip_punctuation(parser);
    push_attr(parser, mc_parse_quoted(parser));
    is_splat = is_splat && vec_last(&parser->stack).attr == parser->stack.items[base + 1].attr;
  }
  if (is_splat)
    parser->stack.count = base + 2;
  return pop_attr(parser, MLIRC_ATTR_DENSE_STRINGS, base);
}

// In hex, eight i1 elements share a byte, and one byte of equal bits is a splat.
static bool unpack_bits(text_buffer *data, uint64_t count) {
  if (data->count == 1 && (data->items[0] == 0 || data->items[0] == (char)0xFF))
    count = 1;
  if (data->count != (count + 7) / 8)
    return false;
  vec_resize(data->ctx, data, (size_t)count);
  for (size_t i = data->count; i--;)
    data->items[i] = (char)((unsigned char)data->items[i / 8] >> i % 8 & 1);
  return true;
}

static mlirc_attr *read_numbers(mlirc_parser *parser, const elements_literal *literal,
                                mlirc_type *type, bool is_hex) {
  mlirc_type *element = mlirc_type_element(type);
  mlirc_type *scalar = type_is_number(element) ? element : mlirc_type_element(element);
  text_buffer data = {parser->ctx};
  if (is_hex) {
    mc_parse_hex_string(parser, &data);
    if (type_is_one_bit(element) && !unpack_bits(&data, (uint64_t)mlirc_type_element_count(type)))
      mc_parser_fail(parser, literal->start, "the hex data must have one bit for each element");
    if (!mc_elements_fit(element, (mlirc_string){data.items, data.count}))
      mc_parser_fail(parser, literal->start, "an element of the hex data doesn't fit in %s",
                     mlirc_type_text(element));
  }
  for (size_t i = 0; !is_hex && i < literal->scalar_count; i++) {
    skip_punctuation(parser);
    append_scalar(parser, scalar, &data);
  }
  mlirc_attr *elements = mlirc_dense_elements_attr(type, data.items, data.count);
  mc_buffer_free(&data);
  return elements;
}

static void check_shape(mlirc_parser *parser, mlirc_mark mark, const elements_literal *literal,
                        mlirc_type *type, bool is_hex) {
  size_t rank = literal->shape.count;
  bool matches = !rank || rank == mlirc_type_rank(type);
  for (size_t i = 0; matches && i < rank; i++)
    matches = literal->shape.items[i] == mlirc_type_dimension(type, i);
  uint64_t count = (uint64_t)mlirc_type_element_count(type);
  if (!matches || (!literal->start && count))
    mc_parser_fail(parser, mark, "the elements don't have the shape of %s", mlirc_type_text(type));
  bool is_complex = kind_of_type(mlirc_type_element(type)) == MLIRC_TYPE_COMPLEX;
  uint64_t written = rank || !literal->start ? count : 1;
  if (!is_hex && literal->scalar_count != written << is_complex)
    mc_parser_fail(parser, mark, "each element of %s must be %s", mlirc_type_text(type),
                   is_complex ? "a pair, as in (1, 2)" : "one value, and not a pair");
}

// Reads a measured literal again, and frees its shape. The parser ends up where it was.
static mlirc_attr *read_literal(mlirc_parser *parser, mlirc_mark mark, elements_literal *literal,
                                mlirc_type *type) {
  mlirc_type *element = mlirc_type_element(type);
  bool is_numeric = type_is_number(element) || kind_of_type(element) == MLIRC_TYPE_COMPLEX;
  bool is_hex = is_numeric && literal->start && *literal->start == '"';
  check_shape(parser, mark, literal, type, is_hex);
  vec_free(parser->ctx, &literal->shape);

  const char *cursor = parser->cursor;
  const char *previous_end = parser->previous_end;
  if (literal->start)
    parser->cursor = parser->previous_end = literal->start;
  mlirc_attr *elements = is_numeric ? read_numbers(parser, literal, type, is_hex)
                                    : read_strings(parser, literal->scalar_count, type);
  parser->cursor = cursor;
  parser->previous_end = previous_end;
  return mc_checked_attr(parser, mark, elements);
}

// `>` (`:` type)?
static mlirc_type *parse_elements_type(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type) {
  mc_expect_char(parser, '>');
  if (!type) {
    mc_expect_char(parser, ':');
    type = mc_parse_type(parser);
  }
  if (mlirc_type_element_count(type) < 0)
    mc_parser_fail(parser, mark, "elements need a shaped type of known size, unlike %s",
                   mlirc_type_text(type));
  return type;
}

// dense-elements ::= `dense` `<` (literal | hex-string)? `>` `:` type
mlirc_attr *mc_parse_dense_elements(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type) {
  mc_expect_char(parser, '<');
  elements_literal literal =
      *parser->cursor == '>' ? (elements_literal){0} : measure_literal(parser);
  return read_literal(parser, mark, &literal, parse_elements_type(parser, mark, type));
}

// A tensor with the literal's shape or, if that has none, with the given one.
static mlirc_type *literal_type(const elements_literal *literal, mlirc_type *element,
                                const int64_t *shape, size_t rank) {
  if (literal->shape.count)
    return mlirc_tensor_type(element, literal->shape.items, literal->shape.count);
  return mlirc_tensor_type(element, shape, rank);
}

// sparse-elements ::= `sparse` `<` (literal `,` (literal | hex-string))? `>` `:` type
mlirc_attr *mc_parse_sparse_elements(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type) {
  elements_literal indices = {0};
  elements_literal values = {0};
  mc_expect_char(parser, '<');
  if (*parser->cursor == '"')
    mc_parser_expected(parser, "indices, written as numbers");
  if (*parser->cursor != '>') {
    indices = measure_literal(parser);
    mc_expect_char(parser, ',');
    values = measure_literal(parser);
  }
  type = parse_elements_type(parser, mark, type);
  int64_t table[] = {indices.start != NULL, (int64_t)mlirc_type_rank(type)};
  mlirc_type *indices_type = literal_type(&indices, mlirc_integer_type(parser->ctx, 64), table, 2);
  int64_t count = mlirc_type_dimension(indices_type, 0);
  mlirc_type *values_type = literal_type(&values, mlirc_type_element(type), &count, 1);

  size_t base = parser->stack.count;
  push_type(parser, type);
  push_attr(parser, read_literal(parser, mark, &indices, indices_type));
  push_attr(parser, read_literal(parser, mark, &values, values_type));
  return pop_attr(parser, MLIRC_ATTR_SPARSE_ELEMENTS, base);
}
