// The spelling of builtin types, attributes and locations, and of a file's resources.
//
// These print nested types and attributes through mc_print_type and mc_print_attr, which deal
// with aliases, and in the order in which MLIR numbers those aliases.
#ifndef MLIRC_PRINTER_BUILTIN_PRINTER_H
#define MLIRC_PRINTER_BUILTIN_PRINTER_H

#include "map.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/syntax.h>

// What these printers keep during one print. It starts zeroed. Nothing may be numbered or
// recorded while the printer is collecting aliases.
typedef struct builtin_print_state {
  pointer_map distinct_ids;
  pointer_map used_resources; // the blob of each name
  attr_vec resource_names;    // of those that have one, in the order of their first use
} builtin_print_state;

typedef enum type_elision {
  ELIDE_NEVER,
  ELIDE_DEFAULT, // leave out `: i64` and `: f64`, as in an array
  ELIDE_ALWAYS,
} type_elision;

void mc_print_builtin_type(mlirc_printer *printer, mlirc_type *type);
void mc_print_builtin_attr(mlirc_printer *printer, mlirc_attr *attr, type_elision elision);

// `name = value`, or `name` alone for the unit attribute.
void mc_print_named_attr(mlirc_printer *printer, mlirc_named_attr entry);

// `[1, 2]`, for a dense array.
void mc_print_bare_dense_array(mlirc_printer *printer, mlirc_attr *array);

// `{-# ... #-}` with the newlines around it, if there are resources to print.
void mc_print_file_metadata(mlirc_printer *printer, mlirc_attr *external_resources);

void mc_free_builtin_print_state(mlirc_printer *printer);

#endif
