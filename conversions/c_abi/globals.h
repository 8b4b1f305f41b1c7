// The symbols that C can see, and the alignment that it assumes for the globals among them.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_GLOBALS_H
#define MLIRC_C_ABI_GLOBALS_H

#include "c_types.h"

// Whether an op defines a function, global or alias that other modules can name.
bool mc_is_exported(mlirc_op *op);

// The C type of a global or alias. NULL, with a fault in `types`, if it has none.
const c_view *mc_object_view(c_types *types, mlirc_op *symbol);

// The global that a symbol is, or that it is another name for. Otherwise NULL.
mlirc_op *mc_resolve_global(mlirc_op *symbol);

// Whether mc_align_globals may change a module that has this op.
bool mc_may_need_alignment(mlirc_op *op);

// Checks each `abi.type` on a global.
bool mc_check_globals(c_types *types, mlirc_op *module);

// Aligns as C assumes each global that C can see and that states no alignment. Removes the marks.
void mc_align_globals(c_types *types, mlirc_op *module);

#endif
