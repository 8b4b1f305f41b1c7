// LLVM's data layout strings, and their counterpart in the dlti dialect.
//
// All of these assume a protected call.
#ifndef MLIRC_LLVM_TYPES_DATA_LAYOUT_H
#define MLIRC_LLVM_TYPES_DATA_LAYOUT_H

#include <mlirc/context.h>

// What is wrong with a layout string, or NULL.
MLIRC_API const char *mlirc_private_llvm_data_layout_fault(mlirc_context *ctx, mlirc_string layout);

// The layout string, as a string attribute, that the `#dlti.dl_spec` of `module` stands for.
// Reports at `module` and returns NULL if LLVM can't state an entry.
MLIRC_API mlirc_attr *mlirc_private_llvm_data_layout_from_spec(mlirc_op *module, mlirc_attr *spec);

// The `#dlti.dl_spec` for a valid layout string, with LLVM's defaults filled in. `*complete` says
// whether the spec states all that the string does.
MLIRC_API mlirc_attr *mlirc_private_llvm_data_layout_to_spec(mlirc_context *ctx,
                                                             mlirc_string layout, bool *complete);

#endif
