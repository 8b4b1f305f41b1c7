#include "aliases.h"

#include "reading.h"
#include "state.h"
#include "team.h"

enum {
  DEFINITIONS_IN_A_JOB = 128,
  NODES_IN_A_DEFINITION = 2, // about, with its strings and numbers
};

MC_ALWAYS_INLINE void **new_slot(mlirc_parser *parser, const written_name *name) {
  mlirc_mark mark = name->start - 1;
  void **slot = name_slot(parser, aliases_like(parser, name), name);
  if (*slot)
    mc_parser_fail(parser, mark, "the alias '%.*s' is defined twice", (int)(name->end - mark),
                   mark);
  return slot;
}

static alias *add_shared_alias(mlirc_parser *parser, mlirc_mark mark, node *value) {
  written_name name = scan_name(mark);
  void **slot = new_slot(parser, &name);
  alias *added = *slot = mc_alloc_raw(parser->ctx, sizeof *added);
  *added = (alias){value, mark};
  return added;
}

// definition ::= `#` name `=` attribute | `!` name `=` type
MC_ALWAYS_INLINE node *parse_definition(mlirc_parser *parser, written_name *name) {
  mlirc_mark mark = parser->cursor;
  *name = mc_parse_name(parser);
  if (!is_alias_name(*name))
    mc_parser_fail(parser, mark,
                   "an alias can't have a '.' or '<' in its name: those are for dialects");
  mc_expect_char(parser, '=');
  parser->current_definition = mark;
  node *value = *mark == '!' ? type_node(mc_parse_type(parser)) : attr_node(mc_parse_attr(parser));
  parser->current_definition = NULL;
  return value;
}

void mc_parse_alias_definition(mlirc_parser *parser) {
  alias_table *table = parser->aliases;
  mlirc_mark mark = parser->cursor;
  if (table->passed_runs < table->runs.count &&
      table->runs.items[table->passed_runs].start == mark) {
    mc_restore_point(parser, table->runs.items[table->passed_runs++].end);
    return;
  }
  written_name name;
  node *value = parse_definition(parser, &name);
  if (parser->team)
    add_shared_alias(parser, mark, value);
  else
    *new_slot(parser, &name) = value;
}

// Jobs start in order, so the thread that has an earlier definition is not waiting for this one.
node *mc_await_alias(mlirc_parser *parser, const alias *found, const written_name *name) {
  mlirc_mark mark = name->start - 1;
  mlirc_string spelled = {mark, (size_t)(name->end - mark)};
  mlirc_attr *entry = parser->source->binary ? mc_entry_of_alias(parser->source, spelled) : NULL;
  if (entry)
    return attr_node(entry);
  if (!found || !parser->current_definition || found->definition >= parser->current_definition)
    mc_parser_fail(parser, mark, "the alias '%.*s' is not defined above", (int)(name->end - mark),
                   mark);
  while (!found->value) {
    if (parser->team->has_given_up || has_failed(parser->ctx))
      mc_abandon_parse(parser);
    mc_thread_yield();
  }
  return found->value;
}

void mc_free_alias_table(mlirc_parser *parser) {
  size_t pointee_size = parser->team ? sizeof(alias) : 0;
  mc_free_name_table(parser->ctx, &parser->aliases->types, pointee_size);
  mc_free_name_table(parser->ctx, &parser->aliases->attrs, pointee_size);
  vec_free(parser->ctx, &parser->aliases->runs);
}

// --- Parsing ahead ---

// The lines that begin in one part of the text.
static void find_definitions(mlirc_parser *helper, size_t part) {
  parser_team *team = helper->team;
  mlirc_string text = helper->source->text;
  size_t part_size = text.size / team->found.count + 1;
  const char *end =
      text.data + (part_size * (part + 1) < text.size ? part_size * (part + 1) : text.size);
  for (const char *line = text.data + part_size * part; line < end; line++) {
    if ((*line == '#' || *line == '!') && (line == text.data || line[-1] == '\n') &&
        *skip_chars(scan_name(line).end, CHAR_SPACE) == '=')
      vec_push(helper->ctx, &team->found.items[part], line);
    if (!(line = memchr(line, '\n', (size_t)(end - line))))
      return;
  }
}

static void parse_definitions(mlirc_parser *helper, size_t job) {
  const parser_team *team = helper->team;
  size_t end = (job + 1) * DEFINITIONS_IN_A_JOB;
  for (size_t i = job * DEFINITIONS_IN_A_JOB; i < end && i < team->definitions.count; i++) {
    early_definition *each = &team->definitions.items[i];
    helper->cursor = helper->previous_end = each->defined->definition;
    written_name name;
    atomic_store_explicit(&each->defined->value, parse_definition(helper, &name),
                          memory_order_release);
    each->end = mc_save_point(helper);
  }
}

static void find_runs(mlirc_parser *parser) {
  alias_table *table = parser->aliases;
  mlirc_mark next = NULL;
  VEC_EACH(early_definition, each, &parser->team->definitions) {
    if (each->defined->definition != next)
      vec_push(parser->ctx, &table->runs, (alias_run){each->defined->definition});
    vec_last(&table->runs).end = each->end;
    next = each->end.cursor;
  }
}

void mc_parse_aliases_ahead(mlirc_parser *parser) {
  mlirc_context *ctx = parser->ctx;
  parser_team *team = parser->team;
  vec_resize(ctx, &team->found, team->helpers.count);
  mc_run_helpers(parser, team->found.count, find_definitions);
  VEC_EACH(mark_vec, part, &team->found)
    VEC_EACH(mlirc_mark, mark, part)
      vec_push(ctx, &team->definitions, (early_definition){add_shared_alias(parser, *mark, NULL)});
  size_t count = team->definitions.count;
  mc_reserve_nodes(ctx, count * NODES_IN_A_DEFINITION);
  if (!mc_run_helpers(parser, (count + DEFINITIONS_IN_A_JOB - 1) / DEFINITIONS_IN_A_JOB,
                      parse_definitions))
    mc_abandon_parse(parser);
  find_runs(parser);
  vec_free(ctx, &team->definitions);
}
