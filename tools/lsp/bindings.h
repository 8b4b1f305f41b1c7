// Which definition each name in an outline refers to. Everything here is in a protected call.
#ifndef MLIRC_LSP_BINDINGS_H
#define MLIRC_LSP_BINDINGS_H

#include "outline.h"

typedef VEC(const name *) name_vec;

// The definition of a name, which may be the name itself. NULL if it has none.
const name *mc_definition_of(const outline *self, const name *subject);

// A definition and all its uses, in the order of the text.
name_vec mc_references_to(const outline *self, const name *definition);

// The definitions with this sigil that can be used at an offset.
name_vec mc_names_in_scope(const outline *self, char sigil, uint32_t offset);

#endif
