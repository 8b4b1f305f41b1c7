// Parsing ops, blocks and regions.
#ifndef MLIRC_PARSER_OP_PARSER_H
#define MLIRC_PARSER_OP_PARSER_H

#include "ir/draft.h"
#include "names.h"
#include "templates.h"

// A `loc(...)`. It may name an alias that is defined further down, and then has no `attr`.
typedef struct written_location {
  mlirc_attr *attr;
  mlirc_mark alias;
} written_location;

typedef struct deferred_location {
  mlirc_attr **target;
  mlirc_mark alias;
} deferred_location;

typedef struct written_argument {
  value_name name;
  mlirc_type *type;
  written_location location;
} written_argument;

typedef struct written_result {
  value_name name;
  size_t count;
} written_result;

typedef struct operand_type {
  mlirc_type *type;
  int group; // or ALL_OPERANDS. One of a result's group is in the draft too
} operand_type;

// The op whose text is being read.
typedef struct open_op {
  mlirc_draft *draft;
  mlirc_mark mark;
  size_t first_type; // in `types`
  size_t next_successor;
  size_t next_region;
  bool is_reordered; // its successors are written in another order than the op has them
} open_op;

// An op in a region pushes onto these vectors above the op that holds it.
typedef struct op_parser {
  names names;
  open_op current;
  const char *default_dialect;
  VEC(operand_type) types;
  VEC(written_result) results;
  VEC(written_argument) arguments; // for the next region
  VEC(deferred_location) deferred;
  template_cache *templates;
  mlirc_builder builder; // for hooks
  bool has_skipped_ops;
} op_parser;

void mc_parse_op(mlirc_parser *parser, mlirc_block *block);

// The same for one or more ops in a symbol table. If a function or the like has an error, it is
// left out and the parse goes on after it.
void mc_parse_in_table(mlirc_parser *parser, mlirc_block *block);

// As mc_parse_op. If that is a function or the like, all that it has used since `scope` must be
// defined.
void mc_parse_closing_names(mlirc_parser *parser, mlirc_block *block, name_scope scope);

// Frees what a parser has, apart from its aliases.
void mc_free_parser(mlirc_parser *parser);

// Erases all that the ops still open have made.
void mc_discard_open_ops(mlirc_parser *parser, const mlirc_draft *outer);

// Gives each op and argument the location that its alias turned out to be.
void mc_resolve_locations(mlirc_parser *parser);

void mc_parse_by_format(mlirc_parser *parser, const format_program *format);

// As the functions of <mlirc/syntax.h>, with a group's index for its name.
int mc_group_named(mlirc_parser *parser, const char *name);
size_t mc_parse_typed_operands(mlirc_parser *parser, int group);
void mc_parse_successor(mlirc_parser *parser);
void mc_parse_attr_dict(mlirc_parser *parser, bool with_keyword);
mlirc_type *mc_parse_argument(mlirc_parser *parser, mlirc_attr **attributes);
void mc_parse_argument_name(mlirc_parser *parser);
void mc_set_argument_type(mlirc_parser *parser, size_t index, mlirc_type *type);
void mc_skip_location(mlirc_parser *parser);
mlirc_region *mc_parse_region(mlirc_parser *parser);
void mc_parse_operand(mlirc_parser *parser, int group);
size_t mc_parse_operands(mlirc_parser *parser, int group);
void mc_add_operand_type(mlirc_parser *parser, int group, mlirc_type *type);
size_t mc_operand_count(const mlirc_parser *parser, int group);

// Adds a result of one of the op's groups, in its place among those of the others.
void mc_add_result_type(mlirc_parser *parser, int group, mlirc_type *type);

// `(inputs) -> outputs`, as the types of two groups.
void mc_parse_functional_type(mlirc_parser *parser, int inputs, int outputs);

// `{name = value, ...}`, which must be there and be valid.
mlirc_attr *mc_parse_op_dictionary(mlirc_parser *parser);

// Gives every operand of the current op its type, and infers the results if none was written.
void mc_resolve_operands(mlirc_parser *parser);

#endif
