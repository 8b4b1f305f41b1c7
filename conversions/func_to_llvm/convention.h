// How values cross a call. A memref argument is spread over one parameter for each number and
// pointer of its descriptor, and several results are packed in a struct. With bare pointers, a
// memref is only the address of its first element, as an argument and as a result.
//
// Everything here needs a protected call.
#ifndef MLIRC_FUNC_TO_LLVM_CONVENTION_H
#define MLIRC_FUNC_TO_LLVM_CONVENTION_H

#include "vec.h"

#include <mlirc/func.h>
#include <mlirc/llvm.h>
#include <mlirc/to_llvm.h>

typedef struct convention {
  mlirc_context *ctx;
  mlirc_rewriter *rewriter;
  mlirc_builder *builder;
  mlirc_op *op; // the one that is being lowered
  bool is_bare;
} convention;

// That of `function`, or of an indirect call if that is NULL.
convention mc_convention_of(mlirc_rewriter *rewriter, mlirc_op *op, const mlirc_op *function);

// The LLVM type for a builtin function type. Reports and returns NULL if there is none.
mlirc_type *mc_convert_signature(const convention *self, const mlirc_type *type, bool is_variadic);

// How many parameters an argument of this original type takes.
size_t mc_parameter_count(const convention *self, const mlirc_type *type);

// Adds the parameters for a converted value of the original `type`, and makes one from them.
void mc_spread(const convention *self, mlirc_type *type, mlirc_value *value, value_vec *parts);
mlirc_value *mc_gather(const convention *self, mlirc_type *type, mlirc_value *const *parts);

// What a function returns for a converted value of the original `type`, and what its caller makes
// of that.
mlirc_value *mc_send_result(const convention *self, mlirc_type *type, mlirc_value *value);
mlirc_value *mc_receive_result(const convention *self, mlirc_type *type, mlirc_value *value);

// Gives an LLVM function or call the attributes of the arguments and result of the `func` op.
// That is needless unless it has some, or `abi.c` implies them.
bool mc_has_parameter_attrs(const mlirc_op *op);
bool mc_copy_parameter_attrs(const convention *self, const mlirc_type *type, mlirc_op *to);

// Adds `_mlir_ciface_NAME` for `function`, which the `func.func` has become.
bool mc_add_c_interface(const convention *self, mlirc_op *function);

#endif
