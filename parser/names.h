// The names of values and blocks while parsing, and uses that come ahead of their definitions.
#ifndef MLIRC_PARSER_NAMES_H
#define MLIRC_PARSER_NAMES_H

#include "lexer.h"

typedef struct names {
  name_table values;
  name_table blocks;
  VEC(struct value_slot *) defined; // in the open regions
  VEC(struct block_binding) bound;
  VEC(struct forward_value *) forward;
  mlirc_region *region; // the innermost open one
} names;

// What to restore when a region closes.
typedef struct name_scope {
  mlirc_region *region;
  size_t defined_count;
  size_t bound_count;
} name_scope;

void mc_free_names(mlirc_parser *parser, names *table);

name_scope mc_open_scope(names *table, mlirc_region *region);

// Fails if a block was used and not defined.
void mc_close_scope(mlirc_parser *parser, names *table, name_scope outer);

// Fails if a value was used and not defined.
void mc_check_values_defined(mlirc_parser *parser, const names *table);

// `%name` or `%name#2`. Ahead of its definition, this is a placeholder with no type yet.
mlirc_value *mc_parse_value_use(mlirc_parser *parser, names *table);

// Checks a value from mc_parse_value_use against the type that its use at `mark` gives it, and
// returns what is to be used.
mlirc_value *mc_use_as_type(mlirc_parser *parser, mlirc_mark mark, mlirc_value *value,
                            mlirc_type *type);

// A `%name` that is about to be defined.
typedef struct new_name {
  mlirc_mark mark;
  struct value_slot *slot;
} new_name;

new_name mc_parse_new_name(mlirc_parser *parser, names *table);

// Names `count` values that lie side by side.
void mc_define_values(mlirc_parser *parser, names *table, new_name name, mlirc_value *first,
                      size_t count);

// `^name` as a successor, and as the label that adds the block to its region.
mlirc_block *mc_parse_block_use(mlirc_parser *parser, names *table);
mlirc_block *mc_parse_block_label(mlirc_parser *parser, names *table);

#endif
