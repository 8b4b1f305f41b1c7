// Runs an op's format, to read its custom form.
#include "node_parser.h"
#include "op_parser.h"
#include "registry/format.h"

// An element that may be absent, or that begins an optional group, is parsed with `is_optional`.
// It was there if the cursor moved.

// Deals out the operands of `operands` to their groups, by their number.
static void parse_all_operands(mlirc_parser *parser, mlirc_draft *draft) {
  const op_class *class = draft->class;
  size_t count = mc_parse_operands(parser, NO_GROUP);
  size_t dealt = 0;
  for (int group = 0; group < class->operand_groups; group++) {
    mlirc_range range =
        mc_flexible_range(group, class->flexible_group, class->operand_groups, count);
    for (size_t i = 0; i < range.count; i++, dealt++)
      draft->operands.items[range.first + i].group = group;
  }
  if (dealt != count)
    mc_parser_fail(parser, mlirc_parser_op_mark(parser), "'%s' can't take %zu operand%s",
                   class->def->name, count, count == 1 ? "" : "s");
}

static void parse_operands(mlirc_parser *parser, mlirc_draft *draft, int group, bool is_optional) {
  if (group == ALL_OPERANDS) {
    parse_all_operands(parser, draft);
    return;
  }
  const mlirc_value_def *def = draft->class->groups[group].def;
  if (def->segments) {
    // (`(` operands `)` (`,` `(` operands `)`)*)?
    for (bool more = *parser->cursor == '('; more; more = mc_accept_char(parser, ',')) {
      mc_expect_char(parser, '(');
      mc_parse_operands(parser, group);
      mc_expect_char(parser, ')');
    }
  } else if (def->arity == MLIRC_VARIADIC) {
    mc_parse_operands(parser, group);
  } else if (*parser->cursor == '%' || (def->arity == MLIRC_ONE && !is_optional)) {
    mc_parse_operand(parser, group);
  }
}

static void add_type(mlirc_parser *parser, mlirc_draft *draft, int group, mlirc_type *type) {
  if (group == ALL_RESULTS)
    mlirc_draft_add_result(draft, type);
  else if (group >= draft->class->operand_groups)
    mc_add_result_type(parser, group, type);
  else
    mc_add_operand_type(parser, group, type);
}

static mlirc_arity arity_of_types(const op_class *class, int group) {
  return group < 0 ? MLIRC_VARIADIC : class->groups[group].def->arity;
}

static void parse_types(mlirc_parser *parser, mlirc_draft *draft, int group, bool is_optional) {
  mlirc_arity arity = arity_of_types(draft->class, group);
  mlirc_type *type =
      arity == MLIRC_ONE && !is_optional ? mc_parse_type(parser) : mc_accept_type(parser);
  if (!type)
    return;
  add_type(parser, draft, group, type);
  while (arity == MLIRC_VARIADIC && mc_accept_char(parser, ','))
    add_type(parser, draft, group, mc_parse_type(parser));
}

static void parse_type_list(mlirc_parser *parser, mlirc_draft *draft, int group) {
  mc_expect_char(parser, '(');
  if (*parser->cursor != ')')
    do
      add_type(parser, draft, group, mc_parse_type(parser));
    while (mc_accept_char(parser, ','));
  mc_expect_char(parser, ')');
}

// functional-type ::= `(` types `)` `->` (type | `(` types `)`)
void mc_parse_functional_type(mlirc_parser *parser, int inputs, int outputs) {
  mlirc_draft *draft = parser->ops->current.draft;
  if (*parser->cursor != '(') {
    mlirc_mark mark = parser->cursor;
    mlirc_type *aliased = mc_parse_type(parser);
    if (mlirc_type_kind_of(aliased) != MLIRC_TYPE_FUNCTION)
      mc_parser_fail(parser, mark, "expected a function type, as in (i32) -> i64");
    for (size_t i = 0; i < mlirc_function_type_input_count(aliased); i++)
      add_type(parser, draft, inputs, mlirc_function_type_input(aliased, i));
    for (size_t i = 0; i < mlirc_function_type_result_count(aliased); i++)
      add_type(parser, draft, outputs, mlirc_function_type_result(aliased, i));
    return;
  }
  parse_type_list(parser, draft, inputs);
  mc_expect(parser, "->");
  if (*parser->cursor == '(')
    parse_type_list(parser, draft, outputs);
  else
    add_type(parser, draft, outputs, mc_parse_type(parser));
}

static void parse_property(mlirc_parser *parser, mlirc_draft *draft, const format_step *step,
                           bool is_optional) {
  const mlirc_attr_constraint *constraint = draft->class->properties[step->index].def->constraint;
  mlirc_attr *value = is_optional ? mc_accept_constrained(parser, constraint)
                                  : mc_parse_constrained(parser, constraint);
  if (value)
    mc_draft_set_property_at(draft, step->index, value);
}

static void parse_successors(mlirc_parser *parser, const mlirc_successor_def *def,
                             bool is_optional) {
  if (*parser->cursor != '^' && (is_optional || def->arity != MLIRC_ONE))
    return;
  do
    mc_parse_successor(parser);
  while (def->arity == MLIRC_VARIADIC && mc_accept_char(parser, ','));
}

static void parse_region(mlirc_parser *parser, mlirc_draft *draft, size_t index, bool is_optional) {
  if (is_optional && mlirc_parser_peek(parser) != '{')
    return;
  parser->ops->current.next_region = index;
  mlirc_region *region = mc_parse_region(parser);
  if (!region->first_block && (draft->class->traits & MLIRC_SINGLE_BLOCK))
    mlirc_block_create(region, NULL);
}

// The hook's successors and regions are the ones that the directive covers.
static void run_directive(mlirc_parser *parser, mlirc_draft *draft, const format_step *step,
                          const format_step *end) {
  while (--end != step) {
    if (end->kind == STEP_SUCCESSOR)
      parser->ops->current.next_successor = (size_t)end->index;
    else if (end->kind == STEP_REGION)
      parser->ops->current.next_region = (size_t)end->index;
  }
  const mlirc_directive *directive = &draft->class->def->directives[step->index];
  CALL_PARSE_HOOK(parser, draft->class->dialect, directive->data, directive->parse(parser, draft));
}

// Returns the step to run next.
static const format_step *run_step(mlirc_parser *parser, mlirc_draft *draft,
                                   const format_step *steps, const format_step *step,
                                   bool is_optional) {
  const mlirc_op_def *def = draft->class->def;
  switch (step->kind) {
  case STEP_LITERAL:
    if (step->size == 1 && !char_is(step->text[0], CHAR_KEYWORD_START) && !is_optional)
      mc_expect_char(parser, step->text[0]);
    else if (!is_optional)
      mc_expect(parser, step->text);
    else if (*parser->cursor == step->text[0])
      mlirc_accept(parser, step->text);
    break;
  case STEP_OPTIONAL: {
    mlirc_mark start = parser->cursor;
    const format_step *first = step + 1;
    while (first->kind == STEP_SPACE || first->kind == STEP_NEWLINE)
      first++;
    const format_step *next = run_step(parser, draft, steps, first, true);
    return parser->cursor == start ? steps + step->skip_to : next;
  }
  case STEP_JUMP:
    return steps + step->skip_to;
  case STEP_CUSTOM:
    run_directive(parser, draft, step, steps + step->skip_to);
    return steps + step->skip_to;
  case STEP_FUNCTIONAL_TYPE:
    mc_parse_functional_type(parser, step[1].index, step[2].index);
    return steps + step->skip_to;
  case STEP_OPERANDS:
    parse_operands(parser, draft, step->index, is_optional);
    break;
  case STEP_TYPES:
    parse_types(parser, draft, step->index, is_optional);
    break;
  case STEP_PROPERTY:
    parse_property(parser, draft, step, is_optional);
    break;
  case STEP_UNIT_PROPERTY:
    mc_draft_set_property_at(draft, step->index, mlirc_unit_attr(parser->ctx));
    break;
  case STEP_SUCCESSOR:
    parser->ops->current.next_successor = (size_t)step->index;
    parse_successors(parser, &def->successors[step->index], is_optional);
    break;
  case STEP_REGION:
    parse_region(parser, draft, (size_t)step->index, is_optional);
    break;
  case STEP_ATTR_DICT:
    mc_parse_attr_dict(parser, step->is_qualified);
    break;
  default:
    break;
  }
  return step + 1;
}

void mc_parse_by_format(mlirc_parser *parser, const format_program *format) {
  mlirc_draft *draft = parser->ops->current.draft;
  for (const format_step *step = format->steps; step->kind != STEP_END;)
    step = run_step(parser, draft, format->steps, step, false);
}
