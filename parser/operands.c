// An op's operands, successors and attribute dictionary. Operands and their types are written
// apart, and are matched up when the op's text ends.
#include "op_parser.h"
#include "registry/format.h"

static mlirc_draft *current_draft(const mlirc_parser *parser) { return parser->ops->current.draft; }

int mc_group_named(mlirc_parser *parser, const char *name) {
  int group = mc_draft_find_group(current_draft(parser), name);
  if (group == NO_INDEX)
    mc_abandon_parse(parser);
  return group;
}

mlirc_mark mlirc_parser_op_mark(const mlirc_parser *parser) { return parser->ops->current.mark; }

void mc_parse_operand(mlirc_parser *parser, int group) {
  source_position position = position_in(parser->source, parser->cursor);
  mlirc_value *value = mc_parse_value_use(parser, &parser->ops->names);
  mc_draft_add_operand(current_draft(parser), (draft_operand){value, group, position});
}

// A comma that no value follows is left for whatever comes after the list.
static bool accept_comma_before_value(mlirc_parser *parser) {
  parser_point before = mc_save_point(parser);
  if (mc_accept_char(parser, ',') && *parser->cursor == '%')
    return true;
  mc_restore_point(parser, before);
  return false;
}

size_t mc_parse_operands(mlirc_parser *parser, int group) {
  size_t count = 0;
  for (bool more = *parser->cursor == '%'; more; more = accept_comma_before_value(parser)) {
    mc_parse_operand(parser, group);
    count++;
  }
  mc_draft_end_list(current_draft(parser), group, count);
  return count;
}

void mc_add_operand_type(mlirc_parser *parser, int group, mlirc_type *type) {
  vec_push(parser->ctx, &parser->ops->types, (operand_type){type, group});
}

void mc_add_result_type(mlirc_parser *parser, int group, mlirc_type *type) {
  const op_parser *ops = parser->ops;
  type_vec *results = &current_draft(parser)->results;
  vec_push(parser->ctx, results, type);
  size_t at = results->count - 1;
  bool has_later_groups = group + 1 < current_draft(parser)->class->group_count;
  for (size_t i = ops->current.first_type; has_later_groups && i < ops->types.count; i++)
    if (ops->types.items[i].group > group) {
      results->items[at] = results->items[at - 1];
      results->items[--at] = type;
    }
  mc_add_operand_type(parser, group, type);
}

size_t mc_parse_typed_operands(mlirc_parser *parser, int group) {
  mlirc_mark mark = parser->cursor;
  size_t count = mc_parse_operands(parser, group);
  if (!count)
    return 0;
  mc_expect_char(parser, ':');
  size_t type_count = 0;
  do {
    mc_add_operand_type(parser, group, mc_parse_type(parser));
    type_count++;
  } while (mc_accept_char(parser, ','));
  if (type_count != count)
    mc_parser_fail(parser, mark, "expected a type for each of these %zu values, but found %zu",
                   count, type_count);
  return count;
}

size_t mc_operand_count(const mlirc_parser *parser, int group) {
  size_t count = 0;
  VEC_EACH(draft_operand, operand, &current_draft(parser)->operands)
    count += operand->group == group;
  return count;
}

size_t mlirc_parser_operand_count(const mlirc_parser *parser, const char *group) {
  return mc_operand_count(parser, mc_find_operand_group(current_draft(parser)->class, group));
}

mlirc_type *mlirc_parser_operand_type(const mlirc_parser *parser, const char *group, size_t index) {
  const op_parser *ops = parser->ops;
  int wanted = mc_find_operand_group(current_draft(parser)->class, group);
  for (size_t i = ops->current.first_type; i < ops->types.count; i++)
    if (ops->types.items[i].group == wanted && !index--)
      return ops->types.items[i].type;
  return NULL;
}

// successor ::= `^` name (`(` typed-operands `)`)?
void mc_parse_successor(mlirc_parser *parser) {
  open_op *current = &parser->ops->current;
  current->is_reordered |= current->next_successor != current->draft->successors.count;
  int group = mc_draft_set_block(current->draft, current->next_successor++,
                                 mc_parse_block_use(parser, &parser->ops->names));
  if (group == NO_INDEX)
    return;
  if (mc_accept_char(parser, '(')) {
    mc_parse_typed_operands(parser, group);
    mc_expect_char(parser, ')');
  } else {
    mc_draft_end_list(current_draft(parser), group, 0);
  }
}

mlirc_attr *mc_parse_op_dictionary(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  if (*mark != '{')
    mc_expected_char(parser, '{');
  return mc_checked_attr(parser, mark, mc_accept_dictionary(parser));
}

static void refuse_repeated_properties(mlirc_parser *parser, const mlirc_attr *dictionary) {
  const mlirc_draft *draft = current_draft(parser);
  VEC_EACH(draft_property, set, &draft->properties) {
    const property_info *property = &draft->class->properties[set->index];
    if (set->value && find_entry(dictionary, property->name))
      mc_parser_fail(parser, mlirc_parser_op_mark(parser),
                     "'%s' is given both by the op's syntax and in its dictionary",
                     property->def->name);
  }
}

void mc_parse_attr_dict(mlirc_parser *parser, bool with_keyword) {
  if (with_keyword ? !mlirc_accept(parser, "attributes") : mlirc_parser_peek(parser) != '{')
    return;
  mlirc_draft *draft = current_draft(parser);
  mlirc_attr *dictionary = mc_parse_op_dictionary(parser);
  // MLIR lets the dictionary win over a format, but not over hand-written syntax.
  if (!draft->is_flat && !draft->class->format)
    refuse_repeated_properties(parser, dictionary);
  mlirc_draft_add_attributes(draft, dictionary);
}

// --- Matching operands with types ---

typedef struct type_matcher {
  mlirc_parser *parser;
  const operand_type *types;
  size_t type_count;
  mlirc_type *known[MAX_GROUPS]; // the first type of each group
} type_matcher;

static void give_type(const type_matcher *job, draft_operand *operand, mlirc_type *type) {
  const mlirc_source *source = job->parser->source;
  // A hook may also have added a value that it didn't parse.
  if (operand->position &&
      (operand->value->type != type || operand->value->kind == VALUE_PLACEHOLDER))
    operand->value = mc_use_as_type(
        job->parser, source->text.data + (operand->position - source->start), operand->value, type);
}

// Gives `count` operands the types written for `group`. Returns false if none was written.
static bool match_written(const type_matcher *job, int group, draft_operand *operands,
                          size_t count) {
  size_t written = 0;
  for (size_t i = 0; i < job->type_count; i++)
    written += job->types[i].group == group;
  if (!written)
    return false;
  if (written != count)
    mc_parser_fail(job->parser, mlirc_parser_op_mark(job->parser),
                   "the op has %zu operand type%s for %zu operand%s", written,
                   written == 1 ? "" : "s", count, count == 1 ? "" : "s");
  for (size_t i = 0; i < job->type_count; i++)
    if (job->types[i].group == group)
      give_type(job, operands++, job->types[i].type);
  return true;
}

static void match_group(type_matcher *job, int group, draft_operand *operands, size_t count) {
  if (match_written(job, group, operands, count) || !count)
    return;
  const op_class *class = current_draft(job->parser)->class;
  mlirc_type *type = mc_infer_type(class, group, job->known);
  if (!type)
    mc_parser_fail(job->parser, mlirc_parser_op_mark(job->parser),
                   "the type of the operand '%s' is missing, and doesn't follow from the others",
                   class->groups[group].def->name);
  job->known[group] = type;
  for (size_t i = 0; i < count; i++)
    give_type(job, &operands[i], type);
}

static void match_groups(type_matcher *job, mlirc_draft *draft) {
  const op_class *class = draft->class;
  size_t next = 0;
  for (int group = 0; group < class->operand_groups; group++) {
    size_t first = next;
    while (next < draft->operands.count && draft->operands.items[next].group == group)
      next++;
    match_group(job, group, next > first ? &draft->operands.items[first] : NULL, next - first);
  }
}

// Returns how many results the format gave a group.
static size_t note_written_types(type_matcher *job, const mlirc_draft *draft) {
  const op_class *class = draft->class;
  size_t grouped_count = 0;
  for (size_t i = 0; i < job->type_count; i++)
    grouped_count += job->types[i].group >= class->operand_groups;
  size_t placed_count = grouped_count == draft->results.count ? 0 : draft->results.count;
  for (int group = 0; group < class->group_count; group++) {
    size_t result = (size_t)(group - class->operand_groups);
    job->known[group] = result < placed_count ? draft->results.items[result] : NULL;
  }
  for (size_t i = job->type_count; i-- > 0;)
    if (job->types[i].group != ALL_OPERANDS)
      job->known[job->types[i].group] = job->types[i].type;
  return grouped_count;
}

// Where a format gives the types of only some results.
static void infer_other_results(type_matcher *job, const op_class *class) {
  for (int group = class->operand_groups; group < class->group_count; group++) {
    bool is_missing = !job->known[group] && class->groups[group].def->arity == MLIRC_ONE;
    mlirc_type *type = is_missing ? mc_infer_type(class, group, job->known) : NULL;
    if (type)
      mc_add_result_type(job->parser, group, type);
  }
}

void mc_resolve_operands(mlirc_parser *parser) {
  op_parser *ops = parser->ops;
  mlirc_draft *draft = ops->current.draft;
  VEC_EACH(mlirc_block *, successor, &draft->successors)
    if (!*successor)
      mc_parser_fail(parser, ops->current.mark, "the op lacks one of its successors");
  type_matcher job;
  job.parser = parser;
  job.type_count = ops->types.count - ops->current.first_type;
  job.types = job.type_count ? ops->types.items + ops->current.first_type : NULL;
  size_t grouped_count = note_written_types(&job, draft);
  if (match_written(&job, ALL_OPERANDS, draft->operands.items, draft->operands.count)) {
    VEC_EACH(draft_operand, operand, &draft->operands)
      if (operand->group != NO_GROUP)
        job.known[operand->group] = operand->value->type;
  } else if (!draft->is_flat) {
    match_groups(&job, draft);
  } else if (draft->operands.count) {
    mc_parser_fail(parser, ops->current.mark, "the op has operands, but no types for them");
  }
  if (!draft->is_flat && !draft->results.count)
    mc_draft_infer_results(draft, job.known);
  else if (grouped_count == draft->results.count && grouped_count)
    infer_other_results(&job, draft->class);
  ops->types.count = ops->current.first_type;
}
