// LLVM's data layout strings, and their counterpart in the dlti dialect.
//
// All of these assume a protected call.
#ifndef MLIRC_LLVM_TYPES_DATA_LAYOUT_H
#define MLIRC_LLVM_TYPES_DATA_LAYOUT_H

#include <mlirc/llvm_layout.h>

// Whether a module's `llvm.data_layout` is a valid layout string. Reports if not.
bool mc_llvm_verify_data_layout(mlirc_op *module, mlirc_attr *value);

// The layout string, as a string attribute, that has the entries of a `#dlti.dl_spec` and those
// items of `base` that the spec doesn't state. Reports at `module` and returns NULL if LLVM can't
// state an entry.
mlirc_attr *mc_llvm_layout_string(mlirc_op *module, mlirc_attr *spec, mlirc_string base);

// Whether a spec that has a layout string says enough to stand without a triple.
bool mc_llvm_spec_is_whole(mlirc_attr *spec);

#endif
