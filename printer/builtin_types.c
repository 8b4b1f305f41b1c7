// Spelling the builtin types.
#include "builtin_spelling.h"
#include "characters.h"
#include "floats.h"

// The parameters from `first` up to `end`.
static void print_types(mlirc_printer *printer, mlirc_type *type, size_t first, size_t end) {
  for (size_t i = first; i < end; i++) {
    put_separator(printer, i - first);
    mc_print_type(printer, type_param(type, i).type);
  }
}

static void print_function(mlirc_printer *printer, mlirc_type *type) {
  size_t first_result = 1 + mlirc_function_type_input_count(type);
  bool is_bare = mlirc_function_type_result_count(type) == 1 &&
                 kind_of_type(mlirc_function_type_result(type, 0)) != MLIRC_TYPE_FUNCTION;
  mc_put_char(printer, '(');
  print_types(printer, type, 1, first_result);
  mc_put(printer, is_bare ? ") -> " : ") -> (");
  print_types(printer, type, first_result, type_node(type)->count);
  if (!is_bare)
    mc_put_char(printer, ')');
}

// Its attributes follow the element type, the last parameter first.
static void print_shaped(mlirc_printer *printer, const char *opening, mlirc_type *type) {
  mc_put(printer, opening);
  for (size_t i = 0; i < mlirc_type_rank(type); i++) {
    bool is_scalable = mlirc_type_is_scalable(type, i);
    if (is_scalable)
      mc_put_char(printer, '[');
    put_size(printer, mlirc_type_dimension(type, i));
    mc_put(printer, is_scalable ? "]x" : "x");
  }
  mc_print_type(printer, mlirc_type_element(type));
  for (size_t i = type_node(type)->class->fixed_count - 1; i > 0; i--) {
    if (!type_param(type, i).attr)
      continue;
    mc_put(printer, ", ");
    mc_print_attr(printer, type_param(type, i).attr,
                  kind_of_type(type) == MLIRC_TYPE_TENSOR ? ELIDE_NEVER : ELIDE_DEFAULT);
  }
  mc_put_char(printer, '>');
}

// Whether the `<` at `at` is closed by the last character of a body, whose brackets match.
static bool closes_at_end(mlirc_string body, size_t at) {
  size_t depth = 0;
  for (bool is_quoted = false; at < body.size; at++) {
    char next = body.data[at];
    if (next == '"')
      is_quoted = !is_quoted;
    else if (is_quoted)
      at += next == '\\';
    else if (next == '<')
      depth++;
    else if (next == '>' && body.data[at - 1] != '-' && !--depth)
      break;
  }
  return at == body.size - 1;
}

// Whether the body is a name, with perhaps `<...>` after it.
static bool can_follow_dot(mlirc_string body) {
  if (!body.size || !char_is(body.data[0], CHAR_KEYWORD_START) || body.data[0] == '_')
    return false;
  size_t at = 0;
  while (at < body.size && char_is(body.data[at], CHAR_KEYWORD) && body.data[at] != '$')
    at++;
  return at == body.size || (body.data[at] == '<' && closes_at_end(body, at));
}

void mc_print_opaque(mlirc_printer *printer, mlirc_attr *dialect, mlirc_string body) {
  bool has_dot = can_follow_dot(body);
  mlirc_print_bytes(printer, attr_bytes(dialect));
  mc_put_char(printer, has_dot ? '.' : '<');
  mlirc_print_bytes(printer, body);
  if (!has_dot)
    mc_put_char(printer, '>');
}

void mc_print_builtin_type(mlirc_printer *printer, mlirc_type *type) {
  static const char *const texts[] = {
      [MLIRC_TYPE_INDEX] = "index",      [MLIRC_TYPE_NONE] = "none",
      [MLIRC_TYPE_TOKEN] = "token",      [MLIRC_TYPE_VECTOR] = "vector<",
      [MLIRC_TYPE_TENSOR] = "tensor<",   [MLIRC_TYPE_UNRANKED_TENSOR] = "tensor<*x",
      [MLIRC_TYPE_MEMREF] = "memref<",   [MLIRC_TYPE_UNRANKED_MEMREF] = "memref<*x",
      [MLIRC_TYPE_COMPLEX] = "complex<",
  };
  static const char *const integer_prefixes[] = {
      [MLIRC_SIGNLESS] = "i", [MLIRC_SIGNED] = "si", [MLIRC_UNSIGNED] = "ui"};
  mlirc_type_kind kind = kind_of_type(type);
  switch (kind) {
  case MLIRC_TYPE_INTEGER:
    mc_put(printer, integer_prefixes[mlirc_integer_type_signedness(type)]);
    mlirc_print_unsigned(printer, mlirc_type_width(type));
    break;
  case MLIRC_TYPE_FLOAT:
    mc_put(printer, mc_float_layouts[mlirc_float_type_format(type)].name);
    break;
  case MLIRC_TYPE_INDEX:
  case MLIRC_TYPE_NONE:
  case MLIRC_TYPE_TOKEN:
    mc_put(printer, texts[kind]);
    break;
  case MLIRC_TYPE_FUNCTION:
    print_function(printer, type);
    break;
  case MLIRC_TYPE_TUPLE:
    mc_put(printer, "tuple<");
    print_types(printer, type, 0, type_node(type)->count);
    mc_put_char(printer, '>');
    break;
  case MLIRC_TYPE_OPAQUE:
    mc_put_char(printer, '!');
    mc_print_opaque(printer, type_param(type, 0).attr, attr_bytes(type_param(type, 1).attr));
    break;
  default:
    if (texts[kind])
      print_shaped(printer, texts[kind], type);
  }
}
