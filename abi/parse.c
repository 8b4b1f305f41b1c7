// Reads a type that is written in a subset of C.
#include "handle.h"
#include "spelling.h"

typedef struct type_parser {
  mlirc_abi *abi;
  mlirc_string text;
  mlirc_string token; // a word, a number or one other character; empty at the end
  unsigned depth;
  bool is_cxx;
} type_parser;

// What attributes say about the record or declaration that they stand in.
typedef struct attributes {
  uint32_t alignment;
  uint32_t pack;
  uint32_t vector_size;
  uint32_t vector_length;
  bool is_packed;
} attributes;

typedef struct field_link {
  mlirc_abi_field field;
  struct field_link *previous;
} field_link;

// --- Tokens ---

static bool is_letter(char c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_'; }

static void advance(type_parser *parser) {
  const char *end = parser->text.data + parser->text.size;
  const char *start = parser->token.data + parser->token.size;
  while (start != end && (*start == ' ' || (*start >= '\t' && *start <= '\r')))
    start++;
  const char *stop = start;
  while (stop != end && (is_letter(*stop) || is_digit(*stop)))
    stop++;
  parser->token = (mlirc_string){start, stop == start ? start != end : (size_t)(stop - start)};
}

static bool accept(type_parser *parser, const char *token) {
  if (!mlirc_string_is(parser->token, token))
    return false;
  advance(parser);
  return true;
}

static void *fail_expecting(type_parser *parser, const char *what) {
  if (!parser->token.size)
    return mc_abi_fail(parser->abi, "expected %s at the end", what);
  return mc_abi_fail(parser->abi, "expected %s at character %llu, found '%.*s'", what,
                     (unsigned long long)(parser->token.data - parser->text.data) + 1,
                     (int)smaller(parser->token.size, 64), parser->token.data);
}

static bool expect(type_parser *parser, char punctuation) {
  return accept(parser, (char[]){punctuation, 0}) ||
         fail_expecting(parser, (char[]){'\'', punctuation, '\'', 0});
}

static bool parse_number(type_parser *parser, uint64_t limit, uint64_t *number) {
  mlirc_string token = parser->token;
  *number = 0;
  if (!token.size || (token.size > 1 && token.data[0] == '0'))
    return fail_expecting(parser, "a decimal number");
  for (size_t i = 0; i < token.size; i++) {
    if (!is_digit(token.data[i]))
      return fail_expecting(parser, "a decimal number");
    *number = *number * 10 + (uint64_t)(token.data[i] - '0');
    if (*number > limit)
      return fail_expecting(parser, "a smaller number");
  }
  advance(parser);
  return true;
}

// argument ::= `(` number `)`
static bool parse_argument(type_parser *parser, uint32_t *argument) {
  uint64_t number;
  if (!expect(parser, '('))
    return false;
  if (mlirc_string_is(parser->token, "0"))
    return fail_expecting(parser, "a positive number");
  if (!parse_number(parser, UINT32_MAX, &number))
    return false;
  *argument = (uint32_t)number;
  return expect(parser, ')');
}

static bool parse_optional_name(type_parser *parser, const char **name) {
  if (!parser->token.size || !is_letter(parser->token.data[0]) ||
      mlirc_string_is(parser->token, "__attribute__"))
    return true;
  *name = mc_abi_copy_text(parser->abi, parser->token);
  advance(parser);
  return *name;
}

// --- Attributes ---

typedef enum attribute_place { ON_RECORD, ON_FIELD, ON_SCALAR } attribute_place;

static bool parse_alignment(type_parser *parser, attributes *found) {
  uint32_t alignment;
  if (!parse_argument(parser, &alignment))
    return false;
  found->alignment = (uint32_t)larger(found->alignment, alignment);
  return true;
}

static bool parse_attribute(type_parser *parser, attribute_place place, attributes *found) {
  if (place != ON_SCALAR && accept(parser, "packed"))
    return found->is_packed = true;
  if (place != ON_SCALAR && accept(parser, "aligned"))
    return parse_alignment(parser, found);
  if (place == ON_RECORD && accept(parser, "pack"))
    return parse_argument(parser, &found->pack);
  if (place == ON_SCALAR && accept(parser, "vector_size"))
    return parse_argument(parser, &found->vector_size);
  if (place == ON_SCALAR && accept(parser, "ext_vector_type"))
    return parse_argument(parser, &found->vector_length);
  static const char *const allowed[] = {
      [ON_RECORD] = "'packed', 'aligned' or 'pack'",
      [ON_FIELD] = "'packed' or 'aligned'",
      [ON_SCALAR] = "'vector_size' or 'ext_vector_type'",
  };
  return fail_expecting(parser, allowed[place]);
}

// attributes ::= (`__attribute__` `(` `(` attribute (`,` attribute)* `)` `)`)*
static bool parse_attributes(type_parser *parser, attribute_place place, attributes *found) {
  while (accept(parser, "__attribute__")) {
    for (int i = 0; i < 2; i++)
      if (!expect(parser, '('))
        return false;
    do
      if (!parse_attribute(parser, place, found))
        return false;
    while (accept(parser, ","));
    for (int i = 0; i < 2; i++)
      if (!expect(parser, ')'))
        return false;
  }
  return true;
}

// --- Scalars ---

static const struct scalar_name {
  const char *name;
  mlirc_abi_kind kind;
  unsigned bits; // of an integer; 0 for a pointer's
  bool is_signed;
} scalar_names[] = {
    {"void", MLIRC_ABI_VOID},
    {"bool", MLIRC_ABI_BOOL},
    {"_Bool", MLIRC_ABI_BOOL},
    {"_Float16", MLIRC_ABI_FLOAT16},
    {"__bf16", MLIRC_ABI_BFLOAT16},
    {"float", MLIRC_ABI_FLOAT},
    {"double", MLIRC_ABI_DOUBLE},
    {"__float128", MLIRC_ABI_FLOAT128},
    {"int8_t", MLIRC_ABI_INTEGER, 8, true},
    {"uint8_t", MLIRC_ABI_INTEGER, 8},
    {"int16_t", MLIRC_ABI_INTEGER, 16, true},
    {"uint16_t", MLIRC_ABI_INTEGER, 16},
    {"int32_t", MLIRC_ABI_INTEGER, 32, true},
    {"uint32_t", MLIRC_ABI_INTEGER, 32},
    {"int64_t", MLIRC_ABI_INTEGER, 64, true},
    {"uint64_t", MLIRC_ABI_INTEGER, 64},
    {"intptr_t", MLIRC_ABI_INTEGER, 0, true},
    {"uintptr_t", MLIRC_ABI_INTEGER},
    {"size_t", MLIRC_ABI_INTEGER},
    {NULL},
};

// integer ::= (`signed` | `unsigned`)? (`char` | `__int128` | `_BitInt` argument
//                                       | (`short` | `long` `long`?)? `int`?)
static const mlirc_abi_type *parse_integer_or_long_double(type_parser *parser) {
  mlirc_abi *abi = parser->abi;
  const char *start = parser->token.data;
  bool is_signed = !accept(parser, "unsigned");
  bool has_sign = !is_signed || accept(parser, "signed");
  uint32_t bits = 32;
  if (accept(parser, "char"))
    return mlirc_abi_integer_type(abi, 8, has_sign ? is_signed : !abi->target->char_is_unsigned);
  if (accept(parser, "__int128"))
    return mlirc_abi_integer_type(abi, 128, is_signed);
  if (accept(parser, "_BitInt"))
    return parse_argument(parser, &bits) ? mlirc_abi_bit_int_type(abi, bits, is_signed) : NULL;
  if (accept(parser, "short")) {
    bits = 16;
  } else if (accept(parser, "long")) {
    if (!has_sign && accept(parser, "double"))
      return mlirc_abi_long_double_type(abi);
    bits = accept(parser, "long") ? 64 : abi->target->long_size * 8;
  }
  accept(parser, "int");
  return parser->token.data != start ? mlirc_abi_integer_type(abi, bits, is_signed)
                                     : fail_expecting(parser, "a type");
}

static const mlirc_abi_type *parse_real(type_parser *parser) {
  mlirc_abi *abi = parser->abi;
  for (const struct scalar_name *scalar = scalar_names; scalar->name; scalar++) {
    if (!accept(parser, scalar->name))
      continue;
    if (scalar->kind != MLIRC_ABI_INTEGER)
      return mlirc_abi_scalar_type(abi, scalar->kind);
    unsigned bits = scalar->bits ? scalar->bits : abi->target->pointer_size * 8;
    return mlirc_abi_integer_type(abi, bits, scalar->is_signed);
  }
  return parse_integer_or_long_double(parser);
}

// scalar ::= `_Complex` real | real `_Complex` | real attributes
static const mlirc_abi_type *parse_scalar(type_parser *parser) {
  bool is_complex = accept(parser, "_Complex");
  const mlirc_abi_type *type = parse_real(parser);
  if (is_complex || accept(parser, "_Complex"))
    return mlirc_abi_complex_type(parser->abi, type);
  attributes found = {0};
  if (!type || !parse_attributes(parser, ON_SCALAR, &found))
    return NULL;
  if (!found.vector_size)
    return found.vector_length ? mlirc_abi_vector_type(parser->abi, type, found.vector_length)
                               : type;
  if (!type->size || found.vector_size % type->size)
    return mc_abi_fail(parser->abi, "a vector's size must be a multiple of its element's");
  return mlirc_abi_vector_type(parser->abi, type, found.vector_size / type->size);
}

// --- Declarations ---

static const mlirc_abi_type *parse_base(type_parser *parser);

static bool descend(type_parser *parser) {
  return ++parser->depth <= MAX_TYPE_DEPTH ||
         mc_abi_fail(parser->abi, "the type nests more than %d deep", MAX_TYPE_DEPTH);
}

// bounds ::= (`[` number? `]`)*
static const mlirc_abi_type *parse_bounds(type_parser *parser, const mlirc_abi_type *element) {
  if (!accept(parser, "["))
    return element;
  uint64_t length = MLIRC_ABI_FLEXIBLE;
  bool has_length = !mlirc_string_is(parser->token, "]");
  if ((has_length && !parse_number(parser, MAX_TYPE_SIZE, &length)) || !expect(parser, ']') ||
      !descend(parser))
    return NULL;
  element = parse_bounds(parser, element);
  parser->depth--;
  return mlirc_abi_array_type(parser->abi, element, length);
}

// Every pointer is the same to the ABI.
static const mlirc_abi_type *parse_stars(type_parser *parser, const mlirc_abi_type *type) {
  if (!type || !accept(parser, "*"))
    return type;
  while (accept(parser, "*"))
    continue;
  return mlirc_abi_scalar_type(parser->abi, MLIRC_ABI_POINTER);
}

// declarator ::= `*`* name? bounds (`:` number)? attributes
static bool parse_declarator(type_parser *parser, const mlirc_abi_type *base, attributes found,
                             mlirc_abi_field *field) {
  field->type = parse_stars(parser, base);
  if (!field->type || !parse_optional_name(parser, &field->name) ||
      !(field->type = parse_bounds(parser, field->type)))
    return false;
  if (accept(parser, ":")) {
    uint64_t width;
    if (!parse_number(parser, UINT32_MAX, &width))
      return false;
    if (field->name && !width)
      return mc_abi_fail(parser->abi, "a bit-field of width 0 can't have a name");
    field->bit_width = (unsigned)width;
    field->is_padding = !field->name;
  }
  if (!parse_attributes(parser, ON_FIELD, &found))
    return false;
  field->alignment = found.alignment;
  field->is_packed = found.is_packed;
  return true;
}

// member ::= (`_Alignas` argument)? base declarator (`,` declarator)* `;`
static bool parse_member(type_parser *parser, field_link **last, size_t *count) {
  attributes found = {0};
  if ((accept(parser, "_Alignas") || accept(parser, "alignas")) && !parse_alignment(parser, &found))
    return false;
  const mlirc_abi_type *base = parse_base(parser);
  do {
    field_link *link = base ? mc_abi_alloc(parser->abi, 1, sizeof *link) : NULL;
    if (!link || !parse_declarator(parser, base, found, &link->field))
      return false;
    link->previous = *last;
    *last = link;
    ++*count;
  } while (accept(parser, ","));
  return expect(parser, ';');
}

// members ::= `{` member* `}`
static bool parse_members(type_parser *parser, mlirc_abi_record *record) {
  field_link *last = NULL;
  if (!expect(parser, '{') || !descend(parser))
    return false;
  while (!accept(parser, "}"))
    if (!parse_member(parser, &last, &record->field_count))
      return false;
  parser->depth--;
  mlirc_abi_field *fields = mc_abi_alloc(parser->abi, record->field_count, sizeof *fields);
  for (size_t i = record->field_count; fields && last; last = last->previous)
    fields[--i] = last->field;
  record->fields = fields;
  return fields;
}

// record ::= (`struct` | `union`) (attributes tag? members attributes | tag `*`)
static const mlirc_abi_type *parse_record(type_parser *parser, bool is_union) {
  mlirc_abi_record record = {.is_union = is_union, .is_cxx = parser->is_cxx};
  attributes found = {0};
  if (!parse_attributes(parser, ON_RECORD, &found) || !parse_optional_name(parser, &record.tag))
    return NULL;
  if (record.tag && mlirc_string_is(parser->token, "*"))
    return mlirc_abi_scalar_type(parser->abi, MLIRC_ABI_VOID);
  if (!parse_members(parser, &record) || !parse_attributes(parser, ON_RECORD, &found))
    return NULL;
  record.alignment = found.alignment;
  record.pack = found.pack;
  record.is_packed = found.is_packed;
  return mlirc_abi_record_type(parser->abi, &record);
}

// base ::= `const`? (record | scalar)
static const mlirc_abi_type *parse_base(type_parser *parser) {
  accept(parser, "const");
  if (accept(parser, "struct"))
    return parse_record(parser, false);
  return accept(parser, "union") ? parse_record(parser, true) : parse_scalar(parser);
}

// type ::= `c++`? base `*`* bounds
const mlirc_abi_type *mlirc_abi_parse_type(mlirc_abi *abi, mlirc_string text, bool is_cxx) {
  if (!target_of(abi))
    return NULL;
  if (!text.size)
    text.data = "";
  type_parser parser = {abi, text, .token = {text.data, 0}, .is_cxx = is_cxx};
  static const char cxx[] = "c++ ";
  if (text.size >= sizeof cxx && !memcmp(text.data, cxx, sizeof cxx - 1)) {
    parser.token.size = sizeof cxx - 1;
    parser.is_cxx = true;
  }
  advance(&parser);
  const mlirc_abi_type *type = parse_stars(&parser, parse_base(&parser));
  if (!type || !(type = parse_bounds(&parser, type)))
    return NULL;
  return parser.token.size ? fail_expecting(&parser, "the end of the type") : type;
}
