// Parsing the types and attributes of dialects.
#ifndef MLIRC_PARSER_NODE_PARSER_H
#define MLIRC_PARSER_NODE_PARSER_H

#include "lexer.h"
#include "node.h"

// What follows the name of a type or attribute, by its hook or its format.
node *mc_parse_node_body(mlirc_parser *parser, node_class *class);

// As mlirc_parse_constrained, but returns NULL if no such attribute begins here.
mlirc_attr *mc_accept_constrained(mlirc_parser *parser, const mlirc_attr_constraint *constraint);

// `#name = attribute` or `!name = type`.
void mc_parse_alias_definition(mlirc_parser *parser);

#endif
