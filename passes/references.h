// Finding the symbol references in attributes. A zeroed search with its first three fields is
// ready.
#ifndef MLIRC_PASSES_REFERENCES_H
#define MLIRC_PASSES_REFERENCES_H

#include "map.h"
#include "vec.h"

#include <mlirc/dialect.h>

typedef struct reference_search {
  mlirc_context *ctx;
  void (*found)(void *user, mlirc_op *table, const mlirc_attr *reference);
  void *user;
  pointer_map searched; // attributes and types, each with the table it was last searched for
  attr_vec attrs;       // those that remain to be searched
  type_vec types;
} reference_search;

// Tells `found` of the references in `attr`, but for those in what it last searched for the same
// `table`, which is not NULL. In a protected call.
void mc_find_references(reference_search *search, mlirc_attr *attr, mlirc_op *table);
void mc_reference_search_free(reference_search *search);

// Whether the op's `sym_visibility` is this one.
bool mc_has_visibility(const mlirc_op *op, const char *visibility);

#endif
