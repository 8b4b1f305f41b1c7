// Ops in the generic form, what all ops have around their syntax, and blocks and regions.
#include "aliases.h"
#include "builtin_syntax.h"
#include "op_parser.h"
#include "registry/format.h"
#include "state.h"

// --- Locations ---

// location ::= `loc` `(` (`#` alias | location-body) `)`
static written_location parse_optional_location(mlirc_parser *parser) {
  written_location location = {0};
  if (!accept_word(parser, "loc"))
    return location;
  mc_expect_char(parser, '(');
  parser_point start = mc_save_point(parser);
  if (*start.cursor == '#') {
    if (is_alias_name(mc_parse_name(parser)) && mc_accept_char(parser, ')'))
      return (written_location){.alias = start.cursor};
    mc_restore_point(parser, start);
  }
  location.attr = mc_checked_attr(parser, start.cursor, mc_parse_location(parser));
  mc_expect_char(parser, ')');
  return location;
}

void mc_skip_location(mlirc_parser *parser) { parse_optional_location(parser); }

// NULL if the alias isn't defined yet.
static mlirc_attr *attr_of_alias(mlirc_parser *parser, mlirc_mark mark) {
  written_name name = scan_name(mark);
  return (mlirc_attr *)mc_find_alias(parser, &name);
}

MC_ALWAYS_INLINE void apply_location(mlirc_parser *parser, written_location location,
                                     mlirc_attr **target) {
  mlirc_attr *attr =
      location.alias && parser->team ? attr_of_alias(parser, location.alias) : location.attr;
  if (attr && mlirc_attr_is_location(attr))
    *target = attr;
  else if (location.alias)
    vec_push(parser->ctx, &parser->ops->deferred, (deferred_location){target, location.alias});
}

void mc_resolve_locations(mlirc_parser *parser) {
  VEC_EACH(deferred_location, each, &parser->ops->deferred) {
    mlirc_attr *attr = attr_of_alias(parser, each->alias);
    if (!mlirc_attr_is_location(attr))
      mc_parser_fail(parser, each->alias, "the alias '%.*s' is %s",
                     (int)(scan_name(each->alias).end - each->alias), each->alias,
                     attr ? "not a location" : "never defined");
    *each->target = attr;
  }
}

// --- Blocks and regions ---

static written_argument parse_argument_name(mlirc_parser *parser) {
  if (*parser->cursor != '%')
    mc_parser_expected(parser, "an argument, as in %name: i32");
  return (written_argument){mc_parse_value_name(parser, &parser->ops->names)};
}

// argument ::= `%` name `:` type dictionary? location?
static written_argument parse_argument(mlirc_parser *parser, mlirc_attr **attributes) {
  written_argument argument = parse_argument_name(parser);
  mc_expect_char(parser, ':');
  argument.type = mc_parse_type(parser);
  if (attributes)
    *attributes = *parser->cursor == '{' ? mc_parse_op_dictionary(parser) : NULL;
  argument.location = parse_optional_location(parser);
  return argument;
}

mlirc_type *mc_parse_argument(mlirc_parser *parser, mlirc_attr **attributes) {
  written_argument argument = parse_argument(parser, attributes);
  vec_push(parser->ctx, &parser->ops->arguments, argument);
  return argument.type;
}

void mc_parse_argument_name(mlirc_parser *parser) {
  written_argument argument = parse_argument_name(parser);
  argument.location = parse_optional_location(parser);
  vec_push(parser->ctx, &parser->ops->arguments, argument);
}

void mc_set_argument_type(mlirc_parser *parser, size_t index, mlirc_type *type) {
  if (index >= parser->ops->arguments.count)
    mc_parser_fail(parser, mlirc_parser_op_mark(parser), "the op has more types than arguments");
  parser->ops->arguments.items[index].type = type;
}

static void add_argument(mlirc_parser *parser, mlirc_block *block, written_argument written) {
  if (!written.type)
    mc_parser_fail(parser, written.name.mark, "this argument has no type");
  block_argument *argument = (block_argument *)mc_add_argument_at(
      block, written.type, NULL, position_in(parser->source, written.name.mark));
  apply_location(parser, written.location, &argument->location);
  mc_define_values(parser, &parser->ops->names, written.name, &argument->value, 1);
}

// label ::= `^` name (`(` (argument (`,` argument)*)? `)`)? `:`
static mlirc_block *parse_label(mlirc_parser *parser) {
  mlirc_block *block = mc_parse_block_label(parser, &parser->ops->names);
  if (mc_accept_char(parser, '(') && !mc_accept_char(parser, ')')) {
    do
      add_argument(parser, block, parse_argument(parser, NULL));
    while (mc_accept_char(parser, ','));
    mc_expect_char(parser, ')');
  }
  mc_expect_char(parser, ':');
  return block;
}

// The entry block, if it has no label.
static mlirc_block *begin_entry_block(mlirc_parser *parser, mlirc_region *region) {
  op_parser *ops = parser->ops;
  if (ops->arguments.count && *parser->cursor == '^')
    mc_parser_fail(parser, parser->cursor,
                   "the entry block has its arguments above, so it can't have a label");
  if (!ops->arguments.count && (*parser->cursor == '^' || *parser->cursor == '}'))
    return NULL;
  mlirc_block *block = mlirc_block_create(region, NULL);
  VEC_EACH(written_argument, argument, &ops->arguments)
    add_argument(parser, block, *argument);
  ops->arguments.count = 0;
  return block;
}

static bool accept_known_op(mlirc_parser *parser, mlirc_block *block) {
  mlirc_op *op = mc_parse_by_template(parser, block);
  if (!op)
    return false;
  if (*parser->cursor == 'l')
    apply_location(parser, parse_optional_location(parser), &op->location);
  return true;
}

// region ::= `{` op* (label op*)* `}`
mlirc_region *mc_parse_region(mlirc_parser *parser) {
  op_parser *ops = parser->ops;
  mlirc_draft *draft = ops->current.draft;
  while (draft->regions.count <= ops->current.next_region)
    mlirc_draft_add_region(draft);
  mlirc_region *region = draft->regions.items[ops->current.next_region++];
  const char *outer_dialect = ops->default_dialect;
  // As in MLIR, the generic form leaves the default dialect as it is.
  if (!draft->is_flat)
    ops->default_dialect = draft->class->def->default_dialect;
  mc_nest(parser);
  mc_expect_char(parser, '{');
  name_scope outer = mc_open_scope(&ops->names, region);
  mlirc_block *block = begin_entry_block(parser, region);
  bool is_symbol_table = draft->class->traits & MLIRC_SYMBOL_TABLE;
  while (!mc_accept_char(parser, '}')) {
    if (*parser->cursor == '^')
      block = parse_label(parser);
    else if (is_symbol_table)
      mc_parse_in_table(parser, block);
    else if (!accept_known_op(parser, block))
      mc_parse_op(parser, block);
  }
  mc_close_scope(parser, &ops->names, outer);
  mc_unnest(parser);
  ops->default_dialect = outer_dialect;
  return region;
}

// --- Ops ---

static void open_draft(mlirc_parser *parser, op_class *class, mlirc_mark mark) {
  if (!mc_prepare_op(class))
    mc_parser_fail(parser, mark, "'%s' can't be used, as its descriptor is faulty",
                   class->def->name);
  mlirc_draft *draft = mc_draft_begin(class);
  draft->position = position_in(parser->source, mark);
  draft->next = parser->ops->current.draft;
  parser->ops->current = (open_op){draft, mark, parser->ops->types.count};
}

// properties ::= `<` attribute `>`
static void parse_properties(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_attr *properties =
      *parser->cursor == '{' ? mc_parse_op_dictionary(parser) : mc_parse_attr(parser);
  mc_expect_char(parser, '>');
  if (!draft->class->def) {
    draft->opaque_properties = properties;
    return;
  }
  mlirc_mark mark = mlirc_parser_op_mark(parser);
  if (mlirc_attr_kind_of(properties) != MLIRC_ATTR_DICTIONARY)
    mc_parser_fail(parser, mark, "the properties of '%s' must be a dictionary",
                   draft->class->def->name);
  for (size_t i = 0; i < mlirc_dictionary_count(properties); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(properties, i);
    if (!mc_draft_set_entry(draft, entry))
      mc_parser_fail(
          parser, mark, "'%s' %s", draft->class->def->name,
          mc_explain_unknown_property(draft->class, mlirc_string_attr_value(entry.name).data));
  }
}

// generic ::= string `(` operands `)` (`[` blocks `]`)? properties? (`(` regions `)`)? dictionary?
//             `:` functional-type
static void parse_generic(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  mlirc_string name = mc_parse_string_literal(parser);
  if (!name.size || memchr(name.data, '\0', name.size))
    mc_parser_fail(parser, mark, "an op's name can't be empty or have a NUL in it");
  op_class *class = mc_find_or_admit_op(parser->ctx, name);
  if (!class)
    mc_parser_fail(parser, mark, "%s", mc_explain_unknown_op(parser->ctx, name));
  open_draft(parser, class, mark);
  mlirc_draft *draft = parser->ops->current.draft;
  draft->is_flat = true;

  mc_expect_char(parser, '(');
  mc_parse_operands(parser, NO_GROUP);
  mc_expect_char(parser, ')');
  if (mc_accept_char(parser, '[')) {
    do
      mc_draft_add_block(draft, mc_parse_block_use(parser, &parser->ops->names));
    while (mc_accept_char(parser, ','));
    mc_expect_char(parser, ']');
  }
  if (mc_accept_char(parser, '<'))
    parse_properties(parser, draft);
  if (mc_accept_char(parser, '(')) {
    do
      mc_parse_region(parser);
    while (mc_accept_char(parser, ','));
    mc_expect_char(parser, ')');
  }
  mc_parse_attr_dict(parser, false);
  mc_expect_char(parser, ':');
  mc_parse_functional_type(parser, ALL_OPERANDS, ALL_RESULTS);
}

static op_class *find_custom_op(mlirc_parser *parser, mlirc_string name) {
  mlirc_context *ctx = parser->ctx;
  op_class *class = mc_find_op(ctx, name);
  const char *dialect = parser->ops->default_dialect;
  if (!class && dialect && !memchr(name.data, '.', name.size)) {
    parser->unescaped.count = 0;
    mc_buffer_printf(&parser->unescaped, "%s.%.*s", dialect, (int)name.size, name.data);
    class = mc_find_op(ctx, mc_buffer_string(&parser->unescaped));
  }
  if (!class)
    mc_parser_fail(parser, name.data, "%s", mc_explain_unknown_op(ctx, name));
  return class;
}

static void parse_custom(mlirc_parser *parser) {
  mlirc_string name = mlirc_peek_keyword(parser);
  if (!name.size)
    mc_parser_expected(parser, "an op");
  mc_advance(parser, name.data + name.size);
  op_class *class = find_custom_op(parser, name);
  open_draft(parser, class, name.data);
  mlirc_draft *draft = parser->ops->current.draft;
  if (class->format)
    mc_parse_by_format(parser, class->format);
  else if (class->def->parse)
    CALL_PARSE_HOOK(parser, class->dialect, class->def->data, class->def->parse(parser, draft));
  else
    mc_parser_fail(parser, name.data, "'%s' has only the generic form, with its name in quotes",
                   class->def->name);
  if (class->region_count)
    mc_draft_add_declared_regions(draft);
  parser->ops->arguments.count = 0;
}

// results ::= `%` name (`:` count)? (`,` `%` name (`:` count)?)* `=`
static uint64_t parse_result_names(mlirc_parser *parser) {
  uint64_t total = 0;
  do {
    if (*parser->cursor != '%')
      mc_parser_expected(parser, "a result, as in %name");
    written_result result = {mc_parse_value_name(parser, &parser->ops->names), 1};
    if (mc_accept_char(parser, ':')) {
      mlirc_mark mark = parser->cursor;
      result.count = (size_t)mc_parse_unsigned(parser, 32);
      if (!result.count)
        mc_parser_fail(parser, mark, "a name must stand for at least one result");
    }
    vec_push(parser->ctx, &parser->ops->results, result);
    total += result.count;
  } while (mc_accept_char(parser, ','));
  mc_expect_char(parser, '=');
  return total;
}

static void name_results(mlirc_parser *parser, mlirc_op *op, size_t first_name) {
  op_parser *ops = parser->ops;
  mlirc_value *next = op->results;
  for (size_t i = first_name; i < ops->results.count; i++) {
    mc_define_values(parser, &ops->names, ops->results.items[i].name, next,
                     ops->results.items[i].count);
    next += ops->results.items[i].count;
  }
  ops->results.count = first_name;
}

// op ::= results? (generic | custom) location?
void mc_parse_op(mlirc_parser *parser, mlirc_block *block) {
  op_parser *ops = parser->ops;
  open_op outer = ops->current;
  mlirc_mark start = parser->cursor;
  size_t first_name = ops->results.count;
  uint64_t named_count = *start == '%' ? parse_result_names(parser) : 0;
  if (*parser->cursor == '"')
    parse_generic(parser);
  else
    parse_custom(parser);
  mc_resolve_operands(parser);
  mlirc_op *op = mc_draft_make(ops->current.draft);
  if (!op)
    mc_abandon_parse(parser);
  mc_learn_template(parser, start, ops->current.draft, op);
  ops->current = outer;
  mlirc_op_move(op, block, NULL);
  apply_location(parser, parse_optional_location(parser), &op->location);

  if (named_count && named_count != op->result_count)
    mc_parser_fail(parser, start, "'%s' has %u result%s here, which doesn't match the names given",
                   mlirc_op_name(op), (unsigned)op->result_count, op->result_count == 1 ? "" : "s");
  name_results(parser, op, first_name);
}
