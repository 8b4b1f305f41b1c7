// Parsing the types and attributes of dialects.
#ifndef MLIRC_PARSER_NODE_PARSER_H
#define MLIRC_PARSER_NODE_PARSER_H

#include "lexer.h"
#include "registry/node.h"

// What follows the name of a type or attribute, by its hook or its format.
node *mc_parse_node_body(mlirc_parser *parser, node_class *class);

mlirc_type *mc_parse_type_body(mlirc_parser *parser, const mlirc_type_def *def);
mlirc_attr *mc_parse_constrained(mlirc_parser *parser, const mlirc_attr_constraint *constraint);
bool mc_parser_enter(mlirc_parser *parser, mlirc_type *type);

// As mc_parse_constrained, but returns NULL if no such attribute begins here.
mlirc_attr *mc_accept_constrained(mlirc_parser *parser, const mlirc_attr_constraint *constraint);

#endif
