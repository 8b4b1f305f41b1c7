// The C signature of a function or a call, and the LLVM types that it is lowered to.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_SIGNATURE_H
#define MLIRC_C_ABI_SIGNATURE_H

#include "c_types.h"

// An argument or the result.
typedef struct c_value {
  mlirc_type *type; // for a variadic argument, once C has promoted it
  c_view view;
  const mlirc_abi_passing *passing;
  bool is_signed; // before any promotion
} c_value;

typedef struct c_signature {
  const mlirc_abi_signature *abi;
  mlirc_type *original; // a function type, without the variadic arguments of a call
  mlirc_type *lowered;
  bool is_instance_method;
  bool uses_memory; // something is indirect
  c_value result;
  size_t count;
  c_value arguments[];
} c_signature;

// The signature of `op`, a function, call or invoke. `callee` is the function that gives a call its
// fixed arguments' attributes, or NULL. Reports and returns NULL if C can't state it.
const c_signature *mc_c_signature(c_types *types, mlirc_op *op, mlirc_op *callee);

// Whether the address for an indirect result is passed just ahead of this argument. The index may
// be the one that follows the last argument's.
static inline bool mc_result_address_precedes(const c_signature *signature, size_t index) {
  return signature->result.passing->mode == MLIRC_ABI_INDIRECT &&
         index == (signature->abi->result_after_this ? 1 : 0);
}

mlirc_type *mc_piece_type(mlirc_context *ctx, const c_value *value, size_t index);

// Whether the value travels as it is, with at most other attributes.
bool mc_travels_unchanged(mlirc_context *ctx, const c_value *value);

// "argument 2", or "the result" for the index that follows the arguments'.
const char *mc_value_name(mlirc_context *ctx, size_t index, size_t count);

#endif
