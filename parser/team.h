// Parsing a large text on several threads.
//
// This is speculation. The leading parser has helpers, one for each thread, that start where a
// definition or a function seems to begin. What they make is kept only if it proves to be what the
// leader would have made. Nothing is reported meanwhile: after any error, the text is parsed again
// by one parser alone. So the result and the diagnostics never depend on the threads.
#ifndef MLIRC_PARSER_TEAM_H
#define MLIRC_PARSER_TEAM_H

#include "aliases.h"

typedef VEC(mlirc_mark) mark_vec;

typedef struct early_definition {
  alias *defined;
  parser_point end;
} early_definition;

// A run of ops in a symbol table.
typedef struct op_share {
  mlirc_mark start;
  mlirc_region *ops; // in its one block
  parser_point end;  // its cursor is NULL after an error
} op_share;

typedef struct parser_team {
  VEC(struct helper *) helpers;
  atomic_bool has_given_up;
  bool has_shared_ops;
  VEC(mark_vec) found;
  VEC(early_definition) definitions;
  VEC(op_share) shares;
} parser_team;

// For what a helper can't do, since it depends on the rest of the text.
static inline void mc_work_alone(mlirc_parser *parser) {
  if (parser->is_helper)
    mc_abandon_parse(parser);
}

// Runs each job on the helper of some thread. False if one has met an error.
bool mc_run_helpers(mlirc_parser *leader, size_t count,
                    void (*job)(mlirc_parser *helper, size_t index));

// Has the team parse the rest of a symbol table, or as much as it can. False if that is nothing.
bool mc_parse_ops_in_team(mlirc_parser *leader, mlirc_block *block);

void mc_free_team(mlirc_context *ctx, parser_team *team);

#endif
