// The C signature of a function or a call, and the LLVM types that it is lowered to.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_SIGNATURE_H
#define MLIRC_C_ABI_SIGNATURE_H

#include "processor.h"

// An argument or the result.
typedef struct c_value {
  mlirc_type *type; // for a variadic argument, once C has promoted it
  c_view view;
  const mlirc_abi_passing *passing;
  bool is_signed;   // before any promotion
  bool lacks_sign;  // it is an integer, and no mark says whether it is signed
  bool is_movable;  // a non-trivial class that may be moved as bytes
  bool is_extended; // to fill a register that is wider than it
  // By `abi.byval` or `abi.sret`, a pointer stands for it, and `type` is what that points to.
  bool is_in_memory;
  uint64_t alignment; // that the pointer promises
} c_value;

typedef struct c_signature {
  const mlirc_abi_signature *abi;
  mlirc_type *original; // a function type, without the variadic arguments of a call
  mlirc_type *lowered;
  bool is_instance_method;
  unsigned vector_bits; // of the registers that it is for
  bool uses_memory;     // something is indirect, or in memory
  size_t
      first; // C's first argument: 1 after a pointer with `abi.sret`, which itself doesn't travel
  c_value result;
  size_t count;
  c_value arguments[];
} c_signature;

// The signature of `op`, a function, call or invoke. `callee` is the function that gives a call its
// fixed arguments' attributes, or NULL. Reports and returns NULL if C can't state it.
const c_signature *mc_c_signature(c_types *types, mlirc_op *op, mlirc_op *callee);

// Reads the C type of `value->type`, by a dictionary of marks that may be NULL. A failure leaves a
// fault in `types`.
bool mc_read_value(c_types *types, c_value *value, mlirc_attr *attributes, bool is_cxx);

// Whether a signature travels alike with vector registers of either width.
bool mc_travels_alike(c_types *types, const c_signature *signature, unsigned bits,
                      unsigned other_bits);

// The result, for the index that follows the arguments'.
static inline const c_value *value_at(const c_signature *signature, size_t index) {
  return index < signature->count ? &signature->arguments[index] : &signature->result;
}

// The dictionary of an argument of a function or call, or of the result. It may be NULL.
static inline mlirc_attr *attributes_of(mlirc_op *op, size_t index, size_t count) {
  return index < count ? mlirc_llvm_argument_attrs(op, index) : mlirc_llvm_result_attrs(op);
}

static inline bool has_extension(mlirc_attr *attributes) {
  return mlirc_dictionary_find(attributes, "llvm.signext") ||
         mlirc_dictionary_find(attributes, "llvm.zeroext");
}

// Whether these attributes make LLVM extend the value as C does.
static inline bool extends_as_c(mlirc_attr *attributes, const c_value *value) {
  return value->passing->ignores_sign && value->passing->is_signed
             ? mlirc_dictionary_find(attributes, "llvm.signext") != NULL
             : has_extension(attributes);
}

static inline bool is_nontrivial(const c_value *value) {
  return value->view.type->record && value->view.type->record->is_nontrivial;
}

// Whether the address for an indirect result is passed just ahead of this argument. The index may
// be the one that follows the last argument's.
static inline bool mc_result_address_precedes(const c_signature *signature, size_t index) {
  return signature->result.passing->mode == MLIRC_ABI_INDIRECT &&
         index == signature->first + signature->abi->result_after_this;
}

mlirc_type *mc_piece_type(mlirc_context *ctx, const c_value *value, size_t index);

// Whether the value travels as it is, with at most other attributes.
bool mc_travels_unchanged(mlirc_context *ctx, const c_value *value);

// Whether lowering puts any argument or the result in another place than LLVM would.
bool mc_moves_values(const c_signature *signature);

// "argument 2", or "the result" for the index that follows the arguments'.
const char *mc_value_name(mlirc_context *ctx, size_t index, size_t count);

#endif
