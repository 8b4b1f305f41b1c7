// The attributes of the `abi` dialect, and where each may stand.
#ifndef MLIRC_LLVM_ABI_MARKS_H
#define MLIRC_LLVM_ABI_MARKS_H

#include <mlirc/ir.h>

// Checks an entry of the `arg_attrs` or `res_attrs` of a function, call or invoke. Accepts any name
// that doesn't begin with "abi.".
bool mc_abi_verify_parameter_attribute(mlirc_op *op, const char *name, mlirc_attr *value);

#endif
