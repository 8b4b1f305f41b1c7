// Reading the builtin types.
#include "bounds.h"
#include "builtin_syntax.h"
#include "floats.h"

// The type whose parameters are above `base`.
static mlirc_type *pop_type(mlirc_parser *parser, mlirc_type_kind kind, size_t base) {
  size_t count;
  const mlirc_param *params = pop_params(parser, base, &count);
  return mc_builtin_type(parser->ctx, kind, params, count);
}

// --- Scalars ---

// integer-type ::= (`i` | `si` | `ui`) digit+
static mlirc_type *accept_integer(mlirc_parser *parser, mlirc_signedness signedness) {
  const char *at = parser->cursor + (signedness != MLIRC_SIGNLESS);
  if (at[0] != 'i' || !char_is(at[1], CHAR_DIGIT))
    return NULL;
  unsigned width = 0;
  for (at++; char_is(*at, CHAR_DIGIT); at++)
    if (width <= MAX_INTEGER_WIDTH)
      width = width * 10 + (unsigned)(*at - '0');
  if (char_is(*at, CHAR_KEYWORD))
    return NULL;
  mc_advance(parser, at);
  return signedness == MLIRC_SIGNLESS
             ? mlirc_integer_type(parser->ctx, width)
             : mlirc_integer_type_with_sign(parser->ctx, width, signedness);
}

static mlirc_type *accept_float(mlirc_parser *parser) {
  for (mlirc_float_format format = 0; format < (mlirc_float_format)FLOAT_FORMAT_COUNT; format++)
    if (accept_word(parser, mc_float_layouts[format].name))
      return mlirc_float_type(parser->ctx, format);
  return NULL;
}

// complex-type ::= `complex` `<` type `>`
static mlirc_type *parse_complex(mlirc_parser *parser) {
  mc_expect_char(parser, '<');
  mlirc_param part = param_of_type(mc_parse_type(parser));
  mc_expect_char(parser, '>');
  return mc_builtin_type(parser->ctx, MLIRC_TYPE_COMPLEX, &part, 1);
}

// --- Lists of types ---

static void push_types(mlirc_parser *parser, char open, char close) {
  for (bool more = open_list(parser, open, close); more; more = continue_list(parser, close))
    push_type(parser, mc_parse_type(parser));
}

// function-type ::= `(` types `)` `->` (`(` types `)` | type)
static mlirc_type *parse_function(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  push_number(parser, 0);
  push_types(parser, '(', ')');
  parser->stack.items[base].number = parser->stack.count - base - 1;
  mc_expect(parser, "->");
  if (*parser->cursor == '(')
    push_types(parser, '(', ')');
  else
    push_type(parser, mc_parse_type(parser));
  return pop_type(parser, MLIRC_TYPE_FUNCTION, base);
}

// tuple-type ::= `tuple` `<` types `>`
static mlirc_type *parse_tuple(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  push_types(parser, '<', '>');
  return pop_type(parser, MLIRC_TYPE_TUPLE, base);
}

// --- Shapes ---

// vector-type ::= `vector` `<` ((size | `[` size `]`) `x`)* type `>`
static mlirc_type *parse_vector(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  push_type(parser, NULL);
  mc_expect_char(parser, '<');
  for (;;) {
    if (char_is(*parser->cursor, CHAR_DIGIT)) {
      mc_push_param(parser, vector_size_param((int64_t)mc_parse_dimension(parser), false));
    } else if (mc_accept_char(parser, '[')) {
      mc_push_param(parser, vector_size_param((int64_t)mc_parse_natural(parser, 63), true));
      mc_expect_char(parser, ']');
      mc_expect_char(parser, 'x');
    } else {
      break;
    }
  }
  mlirc_type *element = mc_parse_type(parser);
  parser->stack.items[base].type = element;
  mc_expect_char(parser, '>');
  return pop_type(parser, MLIRC_TYPE_VECTOR, base);
}

// shape ::= `<` (`*` `x` | ((size | `?`) `x`)*) type
//
// Pushes the element type, `attr_count` absent attributes and the sizes. Returns whether it is
// ranked.
static bool push_shape(mlirc_parser *parser, size_t attr_count) {
  size_t base = parser->stack.count;
  for (size_t i = 0; i <= attr_count; i++)
    push_number(parser, 0);
  mc_expect_char(parser, '<');
  bool is_ranked = !mc_accept_char(parser, '*');
  if (!is_ranked)
    mc_expect_char(parser, 'x');
  while (is_ranked && (*parser->cursor == '?' || char_is(*parser->cursor, CHAR_DIGIT))) {
    bool is_dynamic = mc_accept_char(parser, '?');
    if (is_dynamic)
      mc_expect_char(parser, 'x');
    push_number(parser, is_dynamic ? (uint64_t)MLIRC_DYNAMIC_SIZE : mc_parse_dimension(parser));
  }
  mlirc_type *element = mc_parse_type(parser);
  parser->stack.items[base].type = element;
  return is_ranked;
}

// tensor-type ::= `tensor` shape (`,` encoding)? `>`
static mlirc_type *parse_tensor(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  bool is_ranked = push_shape(parser, 1);
  bool has_comma = mc_accept_char(parser, ',');
  mlirc_mark mark = parser->cursor;
  mlirc_attr *encoding = has_comma ? mc_accept_attr(parser, NULL) : NULL;
  if (encoding && !is_ranked)
    mc_parser_fail(parser, mark, "a tensor of unknown rank can't have an encoding");
  parser->stack.items[base + TENSOR_ENCODING].attr = encoding;
  mc_expect_char(parser, '>');
  parser->stack.count -= !is_ranked;
  return pop_type(parser, is_ranked ? MLIRC_TYPE_TENSOR : MLIRC_TYPE_UNRANKED_TENSOR, base);
}

// memref-type ::= `memref` shape (`,` layout)? (`,` memory-space)? `>`
static mlirc_type *parse_memref(mlirc_parser *parser) {
  size_t base = parser->stack.count;
  bool is_ranked = push_shape(parser, 2);
  size_t rank = parser->stack.count - base - (MEMREF_LAYOUT + 1);
  for (bool has_space = false; continue_list(parser, '>');) {
    mlirc_mark mark = parser->cursor;
    mlirc_attr *attr = mc_parse_attr(parser);
    mlirc_param *params = parser->stack.items + base;
    if (has_space)
      mc_parser_fail(parser, mark, "nothing may follow a memref's memory space");
    has_space = kind_of_attr(attr) != MLIRC_ATTR_AFFINE_MAP &&
                kind_of_attr(attr) != MLIRC_ATTR_STRIDED_LAYOUT;
    if (has_space)
      params[MEMREF_SPACE].attr = mc_stored_memory_space(attr);
    else if (is_ranked)
      params[MEMREF_LAYOUT].attr = mc_stored_layout(attr, rank);
    else
      mc_parser_fail(parser, mark, "a memref of unknown rank can't have a layout");
  }
  parser->stack.count -= !is_ranked;
  return pop_type(parser, is_ranked ? MLIRC_TYPE_MEMREF : MLIRC_TYPE_UNRANKED_MEMREF, base);
}

// --- Dispatch ---

mlirc_type *mc_accept_builtin_type(mlirc_parser *parser) {
  switch (*parser->cursor) {
  case 'i':
    return accept_word(parser, "index") ? mlirc_index_type(parser->ctx)
                                        : accept_integer(parser, MLIRC_SIGNLESS);
  case 's':
    return accept_integer(parser, MLIRC_SIGNED);
  case 'u':
    return accept_integer(parser, MLIRC_UNSIGNED);
  case 'b':
  case 'f':
    return accept_float(parser);
  case '(':
    return parse_function(parser);
  case 'c':
    return accept_word(parser, "complex") ? parse_complex(parser) : NULL;
  case 'm':
    return accept_word(parser, "memref") ? parse_memref(parser) : NULL;
  case 'n':
    return accept_word(parser, "none") ? mlirc_none_type(parser->ctx) : NULL;
  case 'v':
    return accept_word(parser, "vector") ? parse_vector(parser) : NULL;
  case 't':
    if (accept_word(parser, "token"))
      return mlirc_token_type(parser->ctx);
    if (accept_word(parser, "tensor"))
      return parse_tensor(parser);
    return accept_word(parser, "tuple") ? parse_tuple(parser) : accept_float(parser);
  default:
    return NULL;
  }
}

mlirc_type *mc_opaque_type(mlirc_attr *dialect, mlirc_string body) {
  mlirc_context *ctx = context_of_attr(dialect);
  mlirc_param params[] = {param_of_attr(dialect), param_of_attr(mlirc_string_attr(ctx, body))};
  return mc_builtin_type(ctx, MLIRC_TYPE_OPAQUE, params, 2);
}
