// Recognizes an op whose line was parsed before, but for the names of its values and blocks, and
// makes an op like the one that line gave. See likeness.h.
#ifndef MLIRC_PARSER_TEMPLATES_H
#define MLIRC_PARSER_TEMPLATES_H

#include "ir/draft.h"
#include "lexer.h"

typedef struct template_cache template_cache;

// The parser stands at the start of an op. If its line is known, consumes all but its location,
// names its result, and returns the new op, which it has added to `block`.
mlirc_op *mc_parse_by_template(mlirc_parser *parser, mlirc_block *block);

// Once the op that begins at `start` has been parsed in full and made from `draft`, keeps its line
// if mc_parse_by_template has just missed it.
void mc_learn_template(mlirc_parser *parser, mlirc_mark start, const mlirc_draft *draft,
                       mlirc_op *op);

// For when ops have been erased.
void mc_forget_recent_ops(mlirc_parser *parser);

void mc_free_templates(mlirc_parser *parser);

#endif
