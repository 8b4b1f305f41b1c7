#include "aliases.h"

#include "state.h"
#include "team.h"

enum {
  DEFINITIONS_IN_A_JOB = 128,
  NODES_IN_A_DEFINITION = 2, // about, with its strings and numbers
};

static void **slot_of(mlirc_parser *parser, const written_name *name) {
  alias_table *table = parser->aliases;
  return name_slot(parser, name->start[-1] == '!' ? &table->types : &table->attrs, name);
}

static alias *add_alias(mlirc_parser *parser, mlirc_mark mark, node *value) {
  written_name name = scan_name(mark);
  void **slot = slot_of(parser, &name);
  if (*slot)
    mc_parser_fail(parser, mark, "the alias '%.*s' is defined twice", (int)(name.end - mark), mark);
  alias *added = *slot = mc_alloc_raw(parser->ctx, sizeof *added);
  *added = (alias){value, mark};
  return added;
}

// definition ::= `#` name `=` attribute | `!` name `=` type
static node *parse_definition(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  if (!is_alias_name(mc_parse_name(parser)))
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
  if (table->passed_runs < table->runs.count && table->runs.items[table->passed_runs].start == mark)
    mc_restore_point(parser, table->runs.items[table->passed_runs++].end);
  else
    add_alias(parser, mark, parse_definition(parser));
}

// Jobs start in order, so the thread that has an earlier definition is not waiting for this one.
node *mc_await_alias(mlirc_parser *parser, const alias *found, const written_name *name) {
  mlirc_mark mark = name->start - 1;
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

void mc_free_alias_table(mlirc_context *ctx, alias_table *table) {
  mc_free_name_table(ctx, &table->types, sizeof(alias));
  mc_free_name_table(ctx, &table->attrs, sizeof(alias));
  vec_free(ctx, &table->runs);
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
    atomic_store_explicit(&each->defined->value, parse_definition(helper), memory_order_release);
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
      vec_push(ctx, &team->definitions, (early_definition){add_alias(parser, *mark, NULL)});
  size_t count = team->definitions.count;
  mc_reserve_nodes(ctx, count * NODES_IN_A_DEFINITION);
  if (!mc_run_helpers(parser, (count + DEFINITIONS_IN_A_JOB - 1) / DEFINITIONS_IN_A_JOB,
                      parse_definitions))
    mc_abandon_parse(parser);
  find_runs(parser);
  vec_free(ctx, &team->definitions);
}
