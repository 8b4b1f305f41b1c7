// Emits the ops that turn a value into what travels for it, and back.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_COERCE_H
#define MLIRC_C_ABI_COERCE_H

#include "signature.h"
#include "vec.h"

#include <mlirc/builder.h>

typedef struct coercer {
  mlirc_context *ctx;
  c_types *types;
  mlirc_builder *builder;       // its user says where the ops go
  mlirc_builder *entry_builder; // for the temporaries
  mlirc_value *one;             // at the top of the entry block that the latest temporary is in
  mlirc_op *last_temporary;
} coercer;

// Memory for the value as C lays it out, in the entry block of the builder's region.
mlirc_value *mc_temporary(coercer *coercer, const c_value *value);

// The type of that memory, for `llvm.sret` and `llvm.byval`.
mlirc_type *mc_memory_type(coercer *coercer, const c_value *value);

// Moves an indirect value to or from the memory at `address`.
void mc_store_indirect(coercer *coercer, const c_value *value, mlirc_value *from,
                       mlirc_value *address);
mlirc_value *mc_load_indirect(coercer *coercer, const c_value *value, mlirc_value *address);

// Turns a value that isn't indirect into as many pieces as its passing has, and back.
void mc_split(coercer *coercer, const c_value *value, mlirc_value *from, mlirc_value **pieces);
mlirc_value *mc_join(coercer *coercer, const c_value *value, mlirc_value *const *pieces);

// The same for a result, whose pieces make one value of the type `lowered`, or NULL for none.
mlirc_value *mc_pack_result(coercer *coercer, const c_value *value, mlirc_value *from,
                            mlirc_type *lowered);
mlirc_value *mc_unpack_result(coercer *coercer, const c_value *value, mlirc_value *packed);

// Widens a variadic argument to the type that C promotes it to, if it has another.
mlirc_value *mc_promote(coercer *coercer, const c_value *value, mlirc_value *from);

// Emits an op that has no result, and this operand unless that is NULL.
void mc_emit_statement(coercer *coercer, const char *name, mlirc_value *operand);

#endif
