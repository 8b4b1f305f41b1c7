// Conversions. <mlirc/llvm_ops.h> has the rows, and this file their shapes.
#include "ops/ops.h"
#include "ops/simplify.h"

static bool verify_extension(mlirc_op *op) {
  mlirc_type *from = mlirc_op_operand_type(op, 0);
  mlirc_type *to = mlirc_op_result_type(op, 0);
  if (is_vector(from) != is_vector(to) || (is_vector(from) && !same_lanes(from, to)))
    return mlirc_op_error(op, "can't change the shape from %s to %s", mlirc_type_text(from),
                          mlirc_type_text(to));
  if (mlirc_type_width(mc_llvm_scalar_type(to)) <= mlirc_type_width(mc_llvm_scalar_type(from)))
    return mlirc_op_error(op, "needs a result wider than %s, but has %s", mlirc_type_text(from),
                          mlirc_type_text(to));
  return true;
}

static bool verify_bitcast(mlirc_op *op) {
  mlirc_type *from = mlirc_op_operand_type(op, 0);
  mlirc_type *to = mlirc_op_result_type(op, 0);
  bool from_pointer = is_pointer(mc_llvm_scalar_type(from));
  if (from_pointer != is_pointer(mc_llvm_scalar_type(to)))
    return mlirc_op_error(op, "can't cast between a pointer and another type; use llvm.ptrtoint "
                              "or llvm.inttoptr");
  if (!from_pointer)
    return true;
  if (is_vector(from) != is_vector(to))
    return mlirc_op_error(op, "can't cast between a pointer and a vector of pointers");
  if (mc_llvm_scalar_type(from) != mc_llvm_scalar_type(to))
    return mlirc_op_error(op, "can't change the address space; use llvm.addrspacecast");
  return true;
}

// clang-format off
#define TYPES(from, to)                                                                            \
  .operands = MLIRC_VALUES({"arg", &mc_llvm_is_##from}),                                           \
  .results = MLIRC_VALUES({"res", &mc_llvm_is_##to})
#define FORMAT(before, after)                                                                      \
  .format = before "$arg " after "attr-dict `:` type($arg) `to` type($res)"

#define TRUNCATE TYPES(integer_like, integer_like)
#define EXTEND TYPES(integer_like, integer_like), .verify_contents = verify_extension
#define FLOAT_TO_FLOAT TYPES(float_like, float_like)
#define FLOAT_TO_INTEGER TYPES(float_like, integer_like)
#define INTEGER_TO_FLOAT TYPES(integer_like, float_like)
#define POINTER_TO_INTEGER TYPES(pointer_like, integer_like)
#define INTEGER_TO_POINTER                                                                         \
  TYPES(integer_like, pointer_like), .verify_contents = mc_llvm_verify_dereferenceable
#define REINTERPRET TYPES(non_aggregate, non_aggregate), .verify_contents = verify_bitcast
#define POINTER_TO_POINTER TYPES(pointer_like, pointer_like)

#define DESCRIBE(kind, name, opcode, shape, flags, summary)                                        \
  {"llvm." name, summary, MLIRC_LLVM_##kind, .effects = MLIRC_NO_EFFECT, shape,                    \
   .fold = mc_llvm_fold_value, WITH_##flags(FORMAT)},
// clang-format on

const mlirc_op_def mc_llvm_cast_ops[] = {MLIRC_LLVM_CAST_OPS(DESCRIBE){0}};
