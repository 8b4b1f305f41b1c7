// Emits the ops that turn a value into what travels for it, and back.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_COERCE_H
#define MLIRC_C_ABI_COERCE_H

#include "emit.h"
#include "signature.h"

// Memory for the value as C lays it out, in the entry block of the builder's region.
place mc_temporary(coercer *coercer, const c_value *value);

// The type of that memory, for `llvm.sret` and `llvm.byval`.
mlirc_type *mc_memory_type(coercer *coercer, const c_value *value);

// Copies a record that is in memory. From here on, such a value is the address of its record.
void mc_copy_record(coercer *coercer, const c_value *value, place to, place from);

// Moves a value to or from memory, where it lies as C lays it out.
void mc_store_object(coercer *coercer, const c_value *value, mlirc_value *from, place at);
mlirc_value *mc_load_object(coercer *coercer, const c_value *value, place at);

// Turns a value that isn't indirect into as many pieces as its passing has, and back.
void mc_split(coercer *coercer, const c_value *value, mlirc_value *from, mlirc_value **pieces);
mlirc_value *mc_join(coercer *coercer, const c_value *value, mlirc_value *const *pieces);

// The same for a result, whose pieces make one value of the type `lowered`, or NULL for none.
mlirc_value *mc_pack_result(coercer *coercer, const c_value *value, mlirc_value *from,
                            mlirc_type *lowered);
mlirc_value *mc_unpack_result(coercer *coercer, const c_value *value, mlirc_value *packed);

// Widens a variadic argument to the type that C promotes it to, if it has another.
mlirc_value *mc_promote(coercer *coercer, const c_value *value, mlirc_value *from);

// Replaces the loads and stores of large aggregates that were emitted so far with copies of memory.
void mc_copy_large_values(coercer *coercer, mlirc_op *module);

#endif
