// Aliases: `#name = attribute` and `!name = type`.
#ifndef MLIRC_PARSER_ALIASES_H
#define MLIRC_PARSER_ALIASES_H

#include "lexer.h"
#include "registry/node.h"

// What a name maps to in a team. For one thread it maps to the node itself.
typedef struct alias {
  node *_Atomic value; // NULL while another thread has yet to parse it
  mlirc_mark definition;
} alias;

// Definitions that stand one after another, and were parsed ahead.
typedef struct alias_run {
  mlirc_mark start;
  parser_point end;
} alias_run;

typedef struct alias_table {
  name_table types;
  name_table attrs;
  VEC(alias_run) runs;
  size_t passed_runs;
} alias_table;

MC_ALWAYS_INLINE name_table *aliases_like(mlirc_parser *parser, const written_name *name) {
  return name->start[-1] == '!' ? &parser->aliases->types : &parser->aliases->attrs;
}

// NULL if the name has no definition yet.
MC_ALWAYS_INLINE node *mc_find_alias(mlirc_parser *parser, const written_name *name) {
  void *found = find_name(parser->ctx, aliases_like(parser, name), name);
  return found && parser->team ? ((const alias *)found)->value : found;
}

node *mc_await_alias(mlirc_parser *parser, const alias *found, const written_name *name);

// What the alias stands for. Fails unless it is defined above.
MC_ALWAYS_INLINE node *mc_use_alias(mlirc_parser *parser, const written_name *name) {
  alias *found = find_name(parser->ctx, aliases_like(parser, name), name);
  if (found && !parser->team)
    return (node *)found;
  node *value = found && found->definition < name->start ? found->value : NULL;
  return value ? value : mc_await_alias(parser, found, name);
}

// Parses the definition at which the parser stands, or passes over those that were parsed ahead.
void mc_parse_alias_definition(mlirc_parser *parser);

// Has the team parse each line of the text that looks like a definition.
void mc_parse_aliases_ahead(mlirc_parser *parser);

void mc_free_alias_table(mlirc_parser *parser);

#endif
