// Rewrites one function or call to its lowered signature. This assumes a protected call.
#ifndef MLIRC_C_ABI_REWRITE_H
#define MLIRC_C_ABI_REWRITE_H

#include "coerce.h"

void mc_rewrite_function(coercer *coercer, mlirc_op *function, const c_signature *signature);

// Erases the call or invoke, and puts a new one in its place.
void mc_rewrite_call(coercer *coercer, mlirc_op *call, const c_signature *signature);

#endif
