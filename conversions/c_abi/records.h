// Records that a front end keeps in memory, and names with `abi.byval` or `abi.sret` on a pointer.
//
// All of this assumes a protected call. A failure leaves a fault in `types`.
#ifndef MLIRC_C_ABI_RECORDS_H
#define MLIRC_C_ABI_RECORDS_H

#include "signature.h"

// If the argument at this index has one of those marks, makes `value` the record that it points to.
bool mc_read_pointee(c_types *types, const c_signature *signature, size_t index, c_value *value,
                     mlirc_attr *attributes);

// Fails unless the type is that of a record whose bytes are C's as they are.
bool mc_check_pointee(c_types *types, mlirc_type *type, const c_view *view);

// Fails for a non-trivial class that is a value, unless it may be moved.
bool mc_check_movable(c_types *types, const c_value *value);

// The alignment that memory for the value needs, to suit both C and the program's own accesses.
uint64_t mc_object_alignment(c_types *types, const c_value *value);

#endif
