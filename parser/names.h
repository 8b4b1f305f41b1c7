// The names of values and blocks while parsing, and uses that come ahead of their definitions.
#ifndef MLIRC_PARSER_NAMES_H
#define MLIRC_PARSER_NAMES_H

#include "ir/structure.h"
#include "lexer.h"

typedef struct value_slot {
  mlirc_value *first; // NULL while the name is not defined
  size_t count;
  mlirc_mark definition;
  struct forward_value *waiting;
} value_slot;

typedef struct names {
  name_table values;
  name_table blocks;
  VEC(value_slot *) defined; // in the open regions
  VEC(struct block_binding) bound;
  VEC(struct forward_value *) forward;
  mlirc_region *region; // the innermost open one
} names;

// What to restore when a region closes.
typedef struct name_scope {
  mlirc_region *region;
  size_t defined_count;
  size_t bound_count;
  size_t forward_count;
} name_scope;

void mc_free_names(mlirc_parser *parser, names *table);

name_scope mc_current_scope(const names *table);
name_scope mc_open_scope(names *table, mlirc_region *region);

// Fails if a block was used and not defined.
void mc_close_scope(mlirc_parser *parser, names *table, name_scope outer);

// Closes all scopes inside `outer`, with no check. A block that was only used joins its region.
void mc_leave_scopes(names *table, name_scope outer);

// Fails if a value was used since `outer` and not defined.
void mc_check_values_defined(mlirc_parser *parser, const names *table, name_scope outer);

// Frees the placeholders that were made since `outer`, which nothing uses any more.
void mc_drop_placeholders(mlirc_parser *parser, names *table, name_scope outer);

// Later regions reuse a name's slot.
static inline void *slot_of_name(mlirc_parser *parser, name_table *table, const written_name *name,
                                 size_t size) {
  void **slot = name_slot(parser, table, name);
  if (!*slot)
    *slot = mlirc_alloc(parser->ctx, size);
  return *slot;
}

// --- Values. The inline functions are the usual cases, which every line has several of. ---

// A `%name`, where it is used or is about to be defined.
typedef struct value_name {
  mlirc_mark mark;
  value_slot *slot;
} value_name;

static inline value_name mc_value_name(mlirc_parser *parser, names *table,
                                       const written_name *name) {
  return (value_name){name->start - 1,
                      slot_of_name(parser, &table->values, name, sizeof(value_slot))};
}

value_name mc_parse_value_name(mlirc_parser *parser, names *table);

// A placeholder with no type yet. Fails if the name is defined, and has too few values.
mlirc_value *mc_undefined_value(mlirc_parser *parser, names *table, value_name name, size_t number);

static inline mlirc_value *mc_value_named(mlirc_parser *parser, names *table,
                                          const written_name *written, size_t number) {
  value_name name = mc_value_name(parser, table, written);
  return name.slot->first && number < name.slot->count
             ? name.slot->first + number
             : mc_undefined_value(parser, table, name, number);
}

// `%name` or `%name#2`
mlirc_value *mc_parse_value_use(mlirc_parser *parser, names *table);

// Checks a value from the above against the type that its use at `mark` gives it, and returns what
// is to be used.
mlirc_value *mc_use_as_type(mlirc_parser *parser, mlirc_mark mark, mlirc_value *value,
                            mlirc_type *type);

// Replaces the name's placeholders. Fails if they don't fit, or the name is defined already.
void mc_settle_earlier_uses(mlirc_parser *parser, value_name name, mlirc_value *first,
                            size_t count);

// Names `count` values that lie side by side.
static inline void mc_define_values(mlirc_parser *parser, names *table, value_name name,
                                    mlirc_value *first, size_t count) {
  if (name.slot->first || name.slot->waiting)
    mc_settle_earlier_uses(parser, name, first, count);
  *name.slot = (value_slot){first, count, name.mark};
  vec_push(parser->ctx, &table->defined, name.slot);
}

// --- Blocks ---

mlirc_block *mc_block_named(mlirc_parser *parser, names *table, const written_name *name);

// `^name` as a successor, and as the label that adds the block to its region.
mlirc_block *mc_parse_block_use(mlirc_parser *parser, names *table);
mlirc_block *mc_parse_block_label(mlirc_parser *parser, names *table);

#endif
