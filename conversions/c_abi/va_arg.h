// Lowers llvm.va_arg. All of this assumes a protected call.
#ifndef MLIRC_C_ABI_VA_ARG_H
#define MLIRC_C_ABI_VA_ARG_H

#include "coerce.h"

typedef struct c_va_arg {
  c_value value;
  const mlirc_abi_va_arg *abi;
  bool is_promoted;
} c_va_arg;

// Reports and returns NULL if C can't read the op's type.
const c_va_arg *mc_plan_va_arg(c_types *types, mlirc_op *op);

// Erases the op, and reads the list in its place.
void mc_rewrite_va_arg(coercer *coercer, mlirc_op *op, const c_va_arg *plan);

// For a module whose C ABI is not known: fails unless LLVM's own instruction does what C does.
bool mc_check_unlowered_va_arg(mlirc_op *module, mlirc_op *op);

#endif
