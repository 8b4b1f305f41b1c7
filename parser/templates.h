// Recognizes an op whose line was parsed before, but for the names of its values and blocks, and
// makes an op like the one that line gave. See likeness.h.
#ifndef MLIRC_PARSER_TEMPLATES_H
#define MLIRC_PARSER_TEMPLATES_H

#include "draft.h"
#include "lexer.h"

typedef struct template_cache template_cache;

// The parser stands at an op's name. If its line is known, consumes it and returns the new op.
mlirc_op *mc_parse_by_template(mlirc_parser *parser);

// Follows a failed mc_parse_by_template, once the op has been parsed and made from `draft`.
void mc_learn_template(mlirc_parser *parser, const mlirc_draft *draft, mlirc_op *op);

void mc_free_templates(mlirc_parser *parser);

#endif
