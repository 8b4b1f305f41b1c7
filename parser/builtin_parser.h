// The syntax of builtin types, attributes and locations, and of a file's resources.
#ifndef MLIRC_PARSER_BUILTIN_PARSER_H
#define MLIRC_PARSER_BUILTIN_PARSER_H

#include "map.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/syntax.h>

typedef struct external_group {
  mlirc_attr *name;
  attr_vec entries; // a key and a value for each
} external_group;

// What these parsers keep during one parse. It starts zeroed.
typedef struct builtin_parse_state {
  bool is_in_file;     // and not in a lone type or attribute
  uint64_t wide_bytes; // that short literals of wide types have taken
  uint64_t *allowance; // for those in bytecode: the memory that the file may still take
  pointer_map distinct_by_id;
  uint64_t first_distinct;   // is added to each id, where texts in bytecode number their own
  pointer_map blobs;         // by name
  pointer_map metadata_ends; // of each `{-# ... #-}` that was read ahead, by its start
  bool has_read_ahead;
  VEC(external_group) external_groups;
  pointer_map group_numbers; // 1 more than the position of the group with each name
} builtin_parse_state;

void mc_free_builtin_parse_state(mlirc_parser *parser);

// Each returns NULL, having consumed nothing, if no builtin type or attribute begins here. The
// caller has dealt with `!` and `#`, counts the nesting and reports a faulty result.
mlirc_type *mc_accept_builtin_type(mlirc_parser *parser);
// With a `type`, no `: type` follows a number, string or elements attribute.
mlirc_attr *mc_accept_builtin_attr(mlirc_parser *parser, mlirc_type *type);

// `[1, 2]`, as a dense array.
mlirc_attr *mc_parse_bare_dense_array(mlirc_parser *parser, mlirc_type *element);

// What stands between the parentheses of `loc(...)`.
mlirc_attr *mc_parse_location(mlirc_parser *parser);

// Of an unregistered dialect: `body` is the text after `dialect.`, or inside `dialect<...>`.
mlirc_type *mc_opaque_type(mlirc_attr *dialect, mlirc_string body);
mlirc_attr *mc_opaque_attr(mlirc_attr *dialect, mlirc_string body, mlirc_type *type_or_null);

// `{-# ... #-}`, at whose first character the parser stands.
void mc_parse_file_metadata(mlirc_parser *parser);

// Leaves the external resources of all of those with the source.
void mc_keep_external_resources(mlirc_parser *parser);

#endif
