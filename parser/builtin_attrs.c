// Reading the builtin attributes and locations, apart from elements and affine forms.
#include "builtin_syntax.h"
#include "reading.h"
#include "source.h"
#include "spellings.h"

// --- Numbers and strings ---

// number-attr ::= number (`:` type)?
static mlirc_attr *parse_number(mlirc_parser *parser, mlirc_type *type) {
  number_literal literal = mc_parse_number_literal(parser);
  if (!type && mc_accept_char(parser, ':'))
    type = mc_parse_type(parser);
  if (!type)
    type = literal.form == NUMBER_FLOAT ? mlirc_float_type(parser->ctx, MLIRC_F64)
                                        : mlirc_integer_type(parser->ctx, 64);
  scratch room;
  uint64_t *words = scratch_take(parser->ctx, &room, words_for_width(mlirc_type_width(type)));
  mc_literal_bits(parser, &literal, type, words);
  mlirc_attr_kind kind = type_is_integer_or_index(type) ? MLIRC_ATTR_INTEGER : MLIRC_ATTR_FLOAT;
  mlirc_param param = param_of_type(type);
  mlirc_attr *number = mc_builtin_attr(parser->ctx, kind, &param, 1, words, room.size);
  scratch_release(parser->ctx, &room);
  return number;
}

static mlirc_type *unless_none(mlirc_type *type) {
  return type && kind_of_type(type) != MLIRC_TYPE_NONE ? type : NULL;
}

// string-attr ::= string (`:` type)?
static mlirc_attr *parse_string(mlirc_parser *parser, mlirc_type *type) {
  mlirc_attr *string = mc_parse_quoted(parser);
  if (!type && mc_accept_char(parser, ':'))
    type = mc_parse_type(parser);
  if (!unless_none(type))
    return string;
  mlirc_param param = param_of_type(type);
  mlirc_string text = attr_bytes(string);
  return mc_builtin_attr(parser->ctx, MLIRC_ATTR_STRING, &param, 1, text.data, text.size);
}

mlirc_attr *mc_opaque_attr(mlirc_attr *dialect, mlirc_string body, mlirc_type *type_or_null) {
  mlirc_param params[] = {param_of_type(unless_none(type_or_null)), param_of_attr(dialect)};
  return mc_builtin_attr(context_of_attr(dialect), MLIRC_ATTR_OPAQUE, params, 2, body.data,
                         body.size);
}

// A single colon belongs to what follows the attribute.
static bool accept_two_colons(mlirc_parser *parser) {
  const char *cursor = parser->cursor;
  const char *previous_end = parser->previous_end;
  if (!mc_accept_char(parser, ':'))
    return false;
  if (mc_accept_char(parser, ':'))
    return true;
  parser->cursor = cursor;
  parser->previous_end = previous_end;
  return false;
}

// symbol-ref ::= symbol-name (`::` symbol-name)*
static mlirc_attr *parse_symbol_ref(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  do
    push_attr(parser, mc_parse_symbol_name(parser));
  while (accept_two_colons(parser));
  return pop_attr(parser, MLIRC_ATTR_SYMBOL_REF, base);
}

// --- Arrays and dictionaries ---

// array ::= `[` (attribute (`,` attribute)*)? `]`
static mlirc_attr *parse_array(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  for (bool more = open_list(parser, '[', ']'); more; more = continue_list(parser, ']'))
    push_attr(parser, mc_parse_attr(parser));
  return pop_attr(parser, MLIRC_ATTR_ARRAY, base);
}

mlirc_attr *mc_parse_key(mlirc_parser *parser, const char *what) {
  const char *start = parser->cursor;
  if (*start == '"')
    return mc_parse_quoted(parser);
  if (!char_is(*start, CHAR_KEYWORD_START))
    mc_parser_expected(parser, what);
  const char *end = end_of_padded_run(start, CHAR_KEYWORD);
  mc_advance(parser, end);
  return mlirc_string_attr(parser->ctx, (mlirc_string){start, (size_t)(end - start)});
}

// Pushes each name and value, and returns whether the names ascend. With `seen`, fails at a repeat.
static bool push_entries(mlirc_parser *parser, pointer_map *seen) {
  bool is_sorted = true;
  mlirc_attr *previous = NULL;
  for (bool more = open_list(parser, '{', '}'); more; more = continue_list(parser, '}')) {
    mlirc_mark mark = parser->cursor;
    mlirc_attr *name = mc_parse_key(parser, "an attribute's name");
    if (!attr_bytes(name).size)
      mc_parser_fail(parser, mark, "an attribute's name can't be empty");
    if (seen && !mc_map_add(parser->ctx, seen, name))
      mc_parser_fail(parser, mark, "the dictionary already has the key %s", mlirc_attr_text(name));
    is_sorted = is_sorted && (!previous || mc_compare_names(previous, name) < 0);
    previous = name;
    push_attr(parser, name);
    push_attr(parser,
              mc_accept_char(parser, '=') ? mc_parse_attr(parser) : mlirc_unit_attr(parser->ctx));
  }
  return is_sorted;
}

// Sorts the entries above `base`. NULL if two have one name.
static mlirc_attr *pop_unsorted_dictionary(mlirc_parser *parser, size_t base) {
  size_t count;
  const mlirc_param *params = pop_params(parser, base, &count);
  scratch room;
  mlirc_named_attr *entries = scratch_take(parser->ctx, &room, count);
  for (size_t i = 0; i < count / 2; i++)
    entries[i] = (mlirc_named_attr){params[2 * i].attr, params[2 * i + 1].attr};
  mlirc_attr *dictionary = mlirc_dictionary_attr(parser->ctx, entries, count / 2);
  scratch_release(parser->ctx, &room);
  return mlirc_dictionary_count(dictionary) == count / 2 ? dictionary : NULL;
}

// dictionary ::= `{` (entry (`,` entry)*)? `}`
// entry      ::= (keyword | string) (`=` attribute)?
static mlirc_attr *parse_dictionary(mlirc_parser *parser) {
  mlirc_mark start = parser->cursor;
  size_t base = parser->stack.count;
  if (push_entries(parser, NULL))
    return pop_attr(parser, MLIRC_ATTR_DICTIONARY, base);
  mlirc_attr *dictionary = pop_unsorted_dictionary(parser, base);
  if (!dictionary) {
    // Only a faulty dictionary pays for finding where the name is repeated.
    parser->cursor = start;
    push_entries(parser, &(pointer_map){0});
  }
  return dictionary;
}

mlirc_attr *mc_accept_dictionary(mlirc_parser *parser) {
  if (*parser->cursor != '{')
    return NULL;
  spelling_probe probe;
  mlirc_attr *dictionary = mc_recall_spelling(parser, &probe);
  if (!dictionary) {
    dictionary = parse_dictionary(parser);
    mc_remember_spelling(parser, &probe, dictionary);
  }
  return dictionary;
}

// --- Layouts and distinct attributes ---

static uint64_t parse_stride(mlirc_parser *parser) {
  if (mc_accept_char(parser, '?'))
    return (uint64_t)MLIRC_DYNAMIC_SIZE;
  bool is_negative = mc_accept_char(parser, '-');
  uint64_t magnitude = mc_parse_natural(parser, 63);
  return is_negative ? -magnitude : magnitude;
}

// strided-layout ::= `strided` `<` `[` strides `]` (`,` `offset` `:` stride)? `>`
static mlirc_attr *parse_strided_layout(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  push_number(parser, 0);
  mc_expect_char(parser, '<');
  for (bool more = open_list(parser, '[', ']'); more; more = continue_list(parser, ']'))
    push_number(parser, parse_stride(parser));
  if (continue_list(parser, '>')) {
    mc_expect(parser, "offset");
    mc_expect_char(parser, ':');
    parser->stack.items[base].number = parse_stride(parser);
    mc_expect_char(parser, '>');
  }
  return pop_attr(parser, MLIRC_ATTR_STRIDED_LAYOUT, base);
}

static mlirc_attr *distinct_with_id(mlirc_parser *parser, mlirc_mark mark, uint64_t id,
                                    mlirc_attr *referenced) {
  mlirc_context *ctx = parser->ctx;
  // An odd number is no attribute's address.
  const void *key = id < INT32_MAX ? (void *)(uintptr_t)(2 * id + 1)
                                   : mlirc_number_attr(mlirc_integer_type(ctx, 64), &id);
  map_value *known = mc_map_slot(ctx, &parser->builtin.distinct_by_id, key);
  if (!known->pointer)
    known->pointer = parser->builtin.is_in_file
                         ? mc_distinct_attr_of_source(parser->source, id, referenced)
                         : mlirc_distinct_attr(ctx, referenced);
  mlirc_attr *earlier = mlirc_distinct_attr_referenced(known->pointer);
  if (earlier != referenced)
    mc_parser_fail(parser, mark, "distinct[%llu] already refers to %s", (unsigned long long)id,
                   mlirc_attr_text(earlier));
  return known->pointer;
}

// distinct ::= `distinct` `[` integer `]` `<` attribute? `>`
static mlirc_attr *parse_distinct(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type) {
  mc_expect_char(parser, '[');
  uint64_t id = mc_parse_natural(parser, 64) + parser->builtin.first_distinct;
  parser->impure_count += parser->builtin.first_distinct != 0;
  mc_expect_char(parser, ']');
  mc_expect_char(parser, '<');
  mlirc_attr *referenced =
      *parser->cursor == '>' ? mlirc_unit_attr(parser->ctx) : mc_parse_attr_of_type(parser, type);
  mc_expect_char(parser, '>');
  return distinct_with_id(parser, mark, id, referenced);
}

static bool is_at_shared_id(const mlirc_parser *parser) {
  return parser->source->binary && !parser->builtin.first_distinct &&
         !strncmp(parser->cursor, SHARED_ID_START, strlen(SHARED_ID_START));
}

static mlirc_attr *parse_shared_id(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  mc_advance(parser, parser->cursor + strlen(SHARED_ID_START));
  uint64_t id = mc_parse_natural(parser, 64);
  mc_expect_char(parser, ']');
  mc_expect_char(parser, '"');
  return distinct_with_id(parser, mark, id, mlirc_unit_attr(parser->ctx));
}

// --- Locations ---

static uint32_t parse_position(mlirc_parser *parser) {
  return (uint32_t)mc_parse_natural(parser, 32);
}

// file-location ::= string `:` line (`:` column (`to` line? `:` column)?)?
static mlirc_attr *parse_file_location(mlirc_parser *parser, mlirc_attr *file) {
  uint32_t numbers[FILE_NUMBER_COUNT] = {parse_position(parser)};
  if (!mc_accept_char(parser, ':'))
    return mc_file_range_location(file, numbers, 1);
  numbers[FILE_COLUMN] = parse_position(parser);
  if (!accept_word(parser, "to"))
    return mc_file_range_location(file, numbers, 2);
  bool has_end_line = *parser->cursor != ':';
  if (has_end_line)
    numbers[FILE_END_LINE] = parse_position(parser);
  mc_expect_char(parser, ':');
  numbers[FILE_END_COLUMN] = parse_position(parser);
  return mc_file_range_location(file, numbers, has_end_line ? 4 : 3);
}

// `(` location `)`
static mlirc_attr *parse_enclosed_location(mlirc_parser *parser) {
  mc_expect_char(parser, '(');
  mlirc_attr *location = mc_parse_location(parser);
  mc_expect_char(parser, ')');
  return location;
}

// call-site ::= `callsite` `(` location `at` location `)`
static mlirc_attr *parse_call_site(mlirc_parser *parser) {
  mc_expect_char(parser, '(');
  mlirc_attr *callee = mc_parse_location(parser);
  mc_expect(parser, "at");
  mlirc_attr *caller = mc_parse_location(parser);
  mc_expect_char(parser, ')');
  return mlirc_call_site_location(callee, caller);
}

// fused ::= `fused` (`<` attribute `>`)? `[` (location (`,` location)*)? `]`
static mlirc_attr *parse_fused(mlirc_parser *parser) {
  mlirc_attr *metadata = NULL;
  if (mc_accept_char(parser, '<')) {
    metadata = mc_parse_attr(parser);
    mc_expect_char(parser, '>');
  }
  size_t base = parser->stack.count;
  for (bool more = open_list(parser, '[', ']'); more; more = continue_list(parser, ']'))
    push_attr(parser, mc_parse_location(parser));
  size_t count;
  const mlirc_param *params = pop_params(parser, base, &count);
  scratch room;
  mlirc_attr **locations = scratch_take(parser->ctx, &room, count);
  for (size_t i = 0; i < count; i++)
    locations[i] = params[i].attr;
  mlirc_attr *fused = mlirc_fused_location(parser->ctx, locations, count, metadata);
  scratch_release(parser->ctx, &room);
  return fused;
}

// location ::= file-location | string (`(` location `)`)? | call-site | fused | `unknown`
static mlirc_attr *parse_spelled_location(mlirc_parser *parser) {
  if (*parser->cursor == '"') {
    mlirc_attr *name = mc_parse_quoted(parser);
    if (mc_accept_char(parser, ':'))
      return parse_file_location(parser, name);
    return mlirc_name_location(name,
                               *parser->cursor == '(' ? parse_enclosed_location(parser) : NULL);
  }
  if (accept_word(parser, "fused"))
    return parse_fused(parser);
  if (accept_word(parser, "callsite"))
    return parse_call_site(parser);
  if (!accept_word(parser, "unknown"))
    mc_parser_expected(parser, "a location");
  return mlirc_unknown_location(parser->ctx);
}

mlirc_attr *mc_parse_location(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  if (*mark == '#') {
    mlirc_attr *attr = mc_parse_named_attr(parser, NULL);
    if (!mlirc_attr_is_location(attr))
      mc_parser_fail(parser, mark, "expected a location, but this is %s", mlirc_attr_text(attr));
    return attr;
  }
  mc_nest(parser);
  mlirc_attr *location = parse_spelled_location(parser);
  mc_unnest(parser);
  return mc_checked_attr(parser, mark, location);
}

// --- Dispatch ---

static mlirc_attr *accept_keyword_attr(mlirc_parser *parser, mlirc_type *type) {
  mlirc_mark mark = parser->cursor;
  switch (*mark) {
  case 'a':
    if (accept_word(parser, "array"))
      return mc_parse_dense_array(parser);
    if (accept_word(parser, "affine_map"))
      return mc_parse_affine_map(parser);
    return accept_word(parser, "affine_set") ? mc_parse_integer_set(parser) : NULL;
  case 'd':
    if (accept_word(parser, "dense"))
      return mc_parse_dense_elements(parser, mark, type);
    if (accept_word(parser, "distinct"))
      return parse_distinct(parser, mark, type);
    return accept_word(parser, "dense_resource") ? mc_parse_dense_resource(parser, type) : NULL;
  case 'f':
    return accept_word(parser, "false") ? mlirc_bool_attr(parser->ctx, false) : NULL;
  case 'l':
    return accept_word(parser, "loc") ? parse_enclosed_location(parser) : NULL;
  case 's':
    if (accept_word(parser, "sparse"))
      return mc_parse_sparse_elements(parser, mark, type);
    return accept_word(parser, "strided") ? parse_strided_layout(parser) : NULL;
  case 't':
    return accept_word(parser, "true") ? mlirc_bool_attr(parser->ctx, true) : NULL;
  case 'u':
    return accept_word(parser, "unit") ? mlirc_unit_attr(parser->ctx) : NULL;
  default:
    return NULL;
  }
}

mlirc_attr *mc_accept_builtin_attr(mlirc_parser *parser, mlirc_type *type) {
  char first = *parser->cursor;
  if (begins_number(first))
    return parse_number(parser, type);
  switch (first) {
  case '"':
    return is_at_shared_id(parser) ? parse_shared_id(parser) : parse_string(parser, type);
  case '@':
    return parse_symbol_ref(parser);
  case '[':
    return parse_array(parser);
  case '{':
    return mc_accept_dictionary(parser);
  default:
    return accept_keyword_attr(parser, type);
  }
}
