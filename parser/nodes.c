// Types and attributes: the names of dialects' own, and the short spellings that constraints allow.
#include "aliases.h"
#include "node_parser.h"
#include "spellings.h"
#include "state.h"
#include "team.h"

static node *checked(mlirc_parser *parser, mlirc_mark mark, node *self) {
  if (!self)
    mc_parser_fail(parser, mark, "this is not a valid type or attribute");
  if (parser->has_recursive_types && self->class->type_def)
    mc_refresh_type((mlirc_type *)self);
  if (self->flags & NODE_FAULTY)
    mc_parser_fail(parser, mark, "%s", mlirc_attr_fault((mlirc_attr *)self));
  return self;
}

mlirc_type *mc_checked_type(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type) {
  return (mlirc_type *)checked(parser, mark, type_node(type));
}

mlirc_attr *mc_checked_attr(mlirc_parser *parser, mlirc_mark mark, mlirc_attr *attr) {
  return (mlirc_attr *)checked(parser, mark, attr_node(attr));
}

// --- Dialects' types and attributes ---

// Any text in `<...>` whose brackets match.
static void skip_opaque_body(mlirc_parser *parser) {
  static const char opening[] = "<[({";
  static const char closing[] = ">])}";
  mlirc_mark mark = parser->cursor;
  size_t base = parser->stack.count;
  const char *at = mark;
  do {
    const char *bracket = *at ? strchr(opening, *at) : NULL;
    if (!*at)
      mc_parser_fail(parser, mark, "this '<' is never closed");
    if (bracket) {
      mc_push_param(parser, (mlirc_param){(uint64_t)closing[bracket - opening]});
    } else if (strchr(closing, *at)) {
      char wanted = (char)vec_pop(&parser->stack).number;
      if (*at != wanted)
        mc_parser_fail(parser, mark,
                       "the brackets in here don't match: expected '%c' ahead of '%c'", wanted,
                       *at);
    } else if (*at == '"') {
      parser->cursor = at;
      mc_parse_string_literal(parser);
      at = parser->previous_end - 1;
    }
    at += at[0] == '-' && at[1] == '>' ? 2 : 1;
  } while (parser->stack.count > base);
  mc_advance(parser, at);
}

static node *parse_opaque(mlirc_parser *parser, mlirc_mark mark, mlirc_string name,
                          mlirc_type *type) {
  mlirc_string prefix = mc_dialect_prefix(name);
  if (!parser->ctx->allows_unregistered)
    mc_parser_fail(parser, mark, "%s", mc_explain_unknown_node(parser->ctx, *mark == '!', name));
  if (name.data[name.size] == '<')
    skip_opaque_body(parser);
  // The body follows the dialect's `.`, or stands inside its `<` and `>`.
  const char *start = prefix.data + prefix.size + 1;
  mlirc_string body = {start, (size_t)(parser->previous_end - start) - (prefix.size == name.size)};
  mlirc_attr *dialect = mlirc_string_attr(parser->ctx, prefix);
  if (*mark == '!')
    return type_node(mc_opaque_type(dialect, body));
  return attr_node(
      mc_opaque_attr(dialect, body, mc_accept_char(parser, ':') ? mc_parse_type(parser) : type));
}

static node_class *find_class(mlirc_parser *parser, mlirc_mark mark, mlirc_string name) {
  const registry *known = &parser->ctx->known;
  return mc_map_get(*mark == '!' ? &known->types : &known->attrs,
                    mlirc_string_attr(parser->ctx, name));
}

// dialect-node ::= (`!` | `#`) (dialect `.` mnemonic body | dialect `<` mnemonic body `>`)
static MC_NO_INLINE node *parse_dialect_node(mlirc_parser *parser, mlirc_mark mark,
                                             mlirc_string name, mlirc_type *type) {
  bool is_wrapped = mc_dialect_prefix(name).size == name.size;
  mlirc_string written = name;
  if (is_wrapped) {
    mc_expect_char(parser, '<');
    mlirc_string mnemonic = mlirc_peek_keyword(parser);
    name = mlirc_string_of(mlirc_format(parser->ctx, "%.*s.%.*s", (int)written.size, written.data,
                                        (int)mnemonic.size, mnemonic.data));
  }
  node_class *class = find_class(parser, mark, name);
  if (!class && !mc_is_in_known_dialect(parser->ctx, written)) {
    if (is_wrapped)
      parser->cursor = written.data + written.size;
    return parse_opaque(parser, mark, written, type);
  }
  if (is_wrapped)
    mc_parse_keyword(parser);
  if (!class)
    mc_parser_fail(parser, mark, "%s", mc_explain_unknown_node(parser->ctx, *mark == '!', name));
  node *self = mc_parse_node_body(parser, class);
  if (is_wrapped)
    mc_expect_char(parser, '>');
  // MLIR lets any dialect attribute have a type after it, which only the dialect gives a meaning.
  if (*mark == '#' && mc_accept_char(parser, ':'))
    mc_parse_type(parser);
  return self;
}

// named ::= (`!` | `#`) alias | dialect-node
MC_ALWAYS_INLINE node *parse_named(mlirc_parser *parser, mlirc_type *type) {
  mlirc_mark mark = parser->cursor;
  written_name name = mc_parse_name(parser);
  if (is_alias_name(name))
    return mc_use_alias(parser, &name);
  return checked(parser, mark, parse_dialect_node(parser, mark, text_of_name(name), type));
}

// --- Types ---

mlirc_type *mc_accept_type(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  if (*mark != '!') {
    mc_nest(parser);
    mlirc_type *type = mc_accept_builtin_type(parser);
    mc_unnest(parser);
    return type ? mc_checked_type(parser, mark, type) : NULL;
  }
  spelling_probe probe;
  mlirc_type *type = mc_recall_spelling(parser, &probe);
  if (!type) {
    type = (mlirc_type *)parse_named(parser, NULL);
    mc_remember_spelling(parser, &probe, type);
  }
  return type;
}

mlirc_type *mc_parse_type(mlirc_parser *parser) {
  mlirc_type *type = mc_accept_type(parser);
  if (!type)
    mc_parser_expected(parser, "a type");
  return type;
}

static node *parse_body_by_def(mlirc_parser *parser, const void *def, const char *name) {
  mlirc_mark mark = parser->cursor;
  node_class *class = mc_map_get(&parser->ctx->known.classes, def);
  if (!class)
    mc_parser_fail(parser, mark, "the dialect of '%s' is not registered", name);
  return checked(parser, mark, mc_parse_node_body(parser, class));
}

mlirc_type *mc_parse_type_body(mlirc_parser *parser, const mlirc_type_def *def) {
  return (mlirc_type *)parse_body_by_def(parser, def, def->name);
}

bool mc_parser_enter(mlirc_parser *parser, mlirc_type *type) {
  VEC_EACH(mlirc_type *, entered, &parser->entered)
    if (*entered == type) {
      mc_work_alone(parser);
      parser->has_recursive_types = true;
      return false;
    }
  vec_push(parser->ctx, &parser->entered, type);
  return true;
}

void mlirc_parser_leave(mlirc_parser *parser) { parser->entered.count -= !parser->has_failed; }

// --- Attributes ---

// The texts in MLIR's bytecode have no aliases, so each spells out a whole tree of TBAA types.
static MC_NO_INLINE mlirc_attr *parse_repeated_attr(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  spelling_probe probe;
  mlirc_attr *attr = mc_recall_spelling(parser, &probe);
  if (attr && *parser->cursor != ':')
    return attr;
  parser->cursor = mark;
  attr = (mlirc_attr *)parse_named(parser, NULL);
  mc_remember_spelling(parser, &probe, attr);
  return attr;
}

mlirc_attr *mc_parse_named_attr(mlirc_parser *parser, mlirc_type *type) {
  if (parser->builtin.first_distinct && parser->nesting && !type)
    return parse_repeated_attr(parser);
  return (mlirc_attr *)parse_named(parser, type);
}

mlirc_attr *mc_accept_attr(mlirc_parser *parser, mlirc_type *type) {
  mlirc_mark mark = parser->cursor;
  if (*mark == '#')
    return mc_parse_named_attr(parser, type);
  mc_nest(parser);
  mlirc_attr *attr = mc_accept_builtin_attr(parser, type);
  mc_unnest(parser);
  if (attr)
    return mc_checked_attr(parser, mark, attr);
  mlirc_type *value = mc_accept_type(parser);
  return value ? mc_checked_attr(parser, mark, mlirc_type_attr(value)) : NULL;
}

mlirc_attr *mc_parse_attr_of_type(mlirc_parser *parser, mlirc_type *type) {
  mlirc_attr *attr = mc_accept_attr(parser, type);
  if (!attr)
    mc_parser_expected(parser, "an attribute");
  return attr;
}

mlirc_attr *mc_parse_attr(mlirc_parser *parser) { return mc_parse_attr_of_type(parser, NULL); }

static mlirc_attr *accept_short_spelling(mlirc_parser *parser,
                                         const mlirc_attr_constraint *constraint) {
  mlirc_context *ctx = parser->ctx;
  char next = *parser->cursor;
  uint64_t number = 0;
  switch (mc_short_spelling(constraint)) {
  case SPELLED_AS_KEYWORD:
    return mc_accept_enum(parser, constraint->enumeration, &number)
               ? mc_number_as_attr(ctx, constraint, number)
               : NULL;
  case SPELLED_AS_SYMBOL:
    return next == '@' ? mc_parse_symbol_name(parser) : NULL;
  case SPELLED_AS_NUMBER:
    return mc_accept_attr(parser, mlirc_integer_type(ctx, constraint->integer_width));
  case SPELLED_AS_STRING:
    return next == '"' ? mc_parse_quoted(parser) : next == '#' ? mc_parse_attr(parser) : NULL;
  case SPELLED_AS_LIST:
    if (next == '[')
      return mc_parse_bare_dense_array(
          parser, mlirc_integer_type(ctx, constraint == &mlirc_is_i32_array_attr ? 32 : 64));
    return next == '#' ? mc_parse_attr(parser) : NULL;
  case SPELLED_AS_BODY:
    if (next == '<')
      return (mlirc_attr *)parse_body_by_def(parser, constraint->def, constraint->def->name);
    return next == '#' ? mc_parse_attr(parser) : NULL;

  default:
    return mc_accept_attr(parser, NULL);
  }
}

mlirc_attr *mc_accept_constrained(mlirc_parser *parser, const mlirc_attr_constraint *constraint) {
  mlirc_mark mark = parser->cursor;
  mlirc_attr *attr = accept_short_spelling(parser, constraint);
  if (attr && !mlirc_attr_satisfies(attr, constraint))
    mc_parser_fail(parser, mark, "expected %s", constraint->description);
  return attr;
}

mlirc_attr *mc_parse_constrained(mlirc_parser *parser, const mlirc_attr_constraint *constraint) {
  mlirc_attr *attr = mc_accept_constrained(parser, constraint);
  if (attr)
    return attr;
  if (!constraint)
    mc_parser_expected(parser, "an attribute");
  if (constraint->enumeration)
    mc_parse_enum(parser, constraint->enumeration);
  if (mc_short_spelling(constraint) == SPELLED_AS_BODY)
    return (mlirc_attr *)parse_body_by_def(parser, constraint->def, constraint->def->name);
  mc_parser_expected(parser, constraint->description);
}
