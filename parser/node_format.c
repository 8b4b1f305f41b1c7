// Runs the format of a type or attribute, to read it.
#include "nearest.h"
#include "node_parser.h"
#include "registry/format.h"
#include "state.h"

// The parameters lie on the parser's stack from `base`. Variadic ones are pushed after the rest.
typedef struct node_reader {
  mlirc_parser *parser;
  const node_class *class;
  size_t base;
} node_reader;

static bool parse_bool(mlirc_parser *parser) {
  if (mlirc_accept(parser, "true"))
    return true;
  if (mlirc_accept(parser, "false"))
    return false;
  return mc_parse_unsigned(parser, 1);
}

static mlirc_param parse_value(const node_reader *reader, const mlirc_param_def *def,
                               bool is_qualified) {
  mlirc_parser *parser = reader->parser;
  unsigned width = def->width ? def->width : 64;
  if (def->parse) {
    mlirc_param value;
    CALL_PARSE_HOOK(parser, reader->class->dialect, def->data, value = def->parse(parser));
    return value;
  }
  switch (def->kind) {
  case MLIRC_PARAM_TYPE:
    return (mlirc_param){.type = mc_parse_type(parser)};
  case MLIRC_PARAM_UNSIGNED:
    return (mlirc_param){mc_parse_unsigned(parser, width)};
  case MLIRC_PARAM_SIGNED:
    return (mlirc_param){(uint64_t)mc_parse_signed(parser, width)};
  case MLIRC_PARAM_BOOL:
    return (mlirc_param){parse_bool(parser)};
  case MLIRC_PARAM_ENUM:
    return (mlirc_param){mc_parse_enum(parser, def->enumeration)};
  default:
    return (mlirc_param){.attr = is_qualified ? mc_parse_attr(parser)
                                              : mc_parse_constrained(parser, def->attr)};
  }
}

// A comma continues a list unless it is followed by the `name =` of the next field.
static bool accept_list_comma(mlirc_parser *parser) {
  parser_point before = mc_save_point(parser);
  if (!mc_accept_char(parser, ','))
    return false;
  mlirc_string name = mlirc_peek_keyword(parser);
  if (!name.size || *skip_chars(name.data + name.size, CHAR_SPACE) != '=')
    return true;
  mc_restore_point(parser, before);
  return false;
}

static bool is_at_closing_bracket(const mlirc_parser *parser) {
  return *parser->cursor && strchr(">)]}", *parser->cursor);
}

static void parse_param(const node_reader *reader, const format_step *step) {
  mlirc_parser *parser = reader->parser;
  const mlirc_param_def *def = &reader->class->params[step->index];
  mlirc_param value;
  if (def->kind == MLIRC_PARAM_LIST || def->arity == MLIRC_VARIADIC) {
    size_t first = parser->stack.count;
    if (!is_at_closing_bracket(parser))
      do
        mc_push_param(parser, parse_value(reader, def, step->is_qualified));
      while (accept_list_comma(parser));
    if (def->arity == MLIRC_VARIADIC)
      return;
    size_t count = parser->stack.count - first;
    value.attr = count ? mc_builtin_attr(parser->ctx, MLIRC_ATTR_ARRAY, parser->stack.items + first,
                                         count, NULL, 0)
                       : NULL;
    parser->stack.count = first;
  } else {
    value = parse_value(reader, def, step->is_qualified);
  }
  parser->stack.items[reader->base + (size_t)step->index] = value;
}

// Fields tend to come in their declared order, so the search starts at `expected`.
static size_t parse_field_name(const node_reader *reader, const format_step *fields, size_t count,
                               size_t expected) {
  mlirc_parser *parser = reader->parser;
  mlirc_string name = mlirc_peek_keyword(parser);
  if (!name.size)
    mc_parser_expected(parser, "the name of a parameter");
  for (size_t i = 0, at = expected; i < count; i++, at++) {
    at = at < count ? at : 0;
    if (fields[at].size == name.size + strlen(" = ") && fields[at].text[0] == name.data[0] &&
        !memcmp(fields[at].text, name.data, name.size)) {
      mc_advance(parser, name.data + name.size);
      return at;
    }
  }
  nearest_name nearest = {name};
  for (size_t i = 0; i < count; i++)
    mc_nearest_offer(&nearest, reader->class->params[fields[i].index].name);
  mc_parser_fail(parser, name.data, "'%s' has no parameter '%.*s'%s", reader->class->name,
                 (int)name.size, name.data, mc_nearest_hint(parser->ctx, &nearest));
}

// struct ::= (name `=` value (`,` name `=` value)*)?
static void parse_struct(const node_reader *reader, const format_step *fields, size_t count) {
  mlirc_parser *parser = reader->parser;
  uint64_t seen = 0;
  size_t expected = 0;
  if (!is_at_closing_bracket(parser))
    do {
      mlirc_mark mark = parser->cursor;
      size_t field = parse_field_name(reader, fields, count, expected);
      if (seen >> field & 1)
        mc_parser_fail(parser, mark, "the parameter '%s' is given twice",
                       reader->class->params[fields[field].index].name);
      seen |= (uint64_t)1 << field;
      expected = field + 1;
      mc_expect_char(parser, '=');
      parse_param(reader, &fields[field]);
    } while (mc_accept_char(parser, ','));
  for (size_t i = 0; i < count; i++) {
    const mlirc_param_def *def = &reader->class->params[fields[i].index];
    if (def->arity == MLIRC_ONE && !(seen >> i & 1))
      mc_parser_fail(parser, parser->cursor, "'%s' needs the parameter '%s'", reader->class->name,
                     def->name);
  }
}

// Whether the optional group that begins with `first` is there. Consumes nothing.
static bool begins_here(mlirc_parser *parser, const format_step *first) {
  while (first->kind == STEP_SPACE)
    first++;
  if (first->kind != STEP_LITERAL)
    return !is_at_closing_bracket(parser) && *parser->cursor != ',';
  parser_point start = mc_save_point(parser);
  bool is_here = mlirc_accept(parser, first->text);
  mc_restore_point(parser, start);
  return is_here;
}

static node *run_format(mlirc_parser *parser, node_class *class) {
  node_reader reader = {parser, class, parser->stack.count};
  for (size_t i = 0; i < class->fixed_count; i++)
    mc_push_param(parser, (mlirc_param){class->params[i].default_number});
  const format_step *steps = class->format->steps;
  for (const format_step *step = steps; step->kind != STEP_END;) {
    const format_step *next = step + 1;
    if (step->kind == STEP_LITERAL) {
      mc_expect(parser, step->text);
    } else if (step->kind == STEP_PARAM) {
      if (class->params[step->index].arity == MLIRC_ONE || !is_at_closing_bracket(parser))
        parse_param(&reader, step);
    } else if (step->kind == STEP_STRUCT) {
      next = steps + step->skip_to;
      parse_struct(&reader, step + 1, (size_t)(next - step - 1));
    } else if (step->kind == STEP_JUMP ||
               (step->kind == STEP_OPTIONAL && !begins_here(parser, next))) {
      next = steps + step->skip_to;
    }
    step = next;
  }
  size_t count = parser->stack.count - reader.base;
  parser->stack.count = reader.base;
  return mc_intern(class, count ? parser->stack.items + reader.base : NULL, count, NULL, 0);
}

node *mc_parse_node_body(mlirc_parser *parser, node_class *class) {
  if (!mc_prepare_node_class(class))
    mc_parser_fail(parser, parser->cursor, "'%s' can't be used, as its descriptor is faulty",
                   class->name);
  node *self;
  unsigned steps = class->type_def ? 1 : TYPES_PER_LEVEL;
  mc_nest_by(parser, steps);
  if (class->type_def && class->type_def->parse)
    CALL_PARSE_HOOK(parser, class->dialect, class->data,
                    self = type_node(class->type_def->parse(parser, class->type_def)));
  else if (class->attr_def && class->attr_def->parse)
    CALL_PARSE_HOOK(parser, class->dialect, class->data,
                    self = attr_node(class->attr_def->parse(parser, class->attr_def)));
  else
    self = run_format(parser, class);
  parser->nesting -= steps;
  return self;
}
