// What the lowerings of `arith`, `index` and `math` build their LLVM ops with.
//
// Each value is a scalar, or a vector of one dimension. A function that can refuse reports at the
// emitter's op and returns NULL.
#ifndef MLIRC_CONVERSIONS_ARITH_TO_LLVM_EMITTER_H
#define MLIRC_CONVERSIONS_ARITH_TO_LLVM_EMITTER_H

#include <mlirc/arith.h>
#include <mlirc/llvm_builder.h>
#include <mlirc/target.h>
#include <mlirc/to_llvm.h>

typedef struct emitter {
  mlirc_rewriter *rewriter;
  mlirc_builder *builder;
  mlirc_op *op;               // the one that is being lowered
  mlirc_llvm_values operands; // its operands, converted
  mlirc_type *type;           // of its first result, converted
} emitter;

static inline mlirc_type *scalar_type_of(const mlirc_value *value) {
  return mlirc_arith_scalar_type(mlirc_value_type(value));
}

static inline unsigned width_of(const mlirc_value *value) {
  return mlirc_type_width(scalar_type_of(value));
}

// --- emitter.c ---

emitter mc_emitter_for(mlirc_rewriter *rewriter, mlirc_op *op);

// Replaces the op by one value or two. NULL fails.
mlirc_rewrite_result mc_emit_result(const emitter *out, mlirc_value *value);
mlirc_rewrite_result mc_emit_results(const emitter *out, mlirc_value *first, mlirc_value *second);

// Gives the op's flags to the op of `value`, which must be one that has such flags.
mlirc_value *mc_keep_integer_flags(const emitter *out, mlirc_value *value);
mlirc_value *mc_keep_fastmath(const emitter *out, mlirc_value *value);

// An integer or float type in the shape of a value.
mlirc_type *mc_integers_like(const mlirc_value *value, unsigned width);
mlirc_type *mc_floats_like(const mlirc_value *value, mlirc_float_format format);

mlirc_value *mc_emit_integer(const emitter *out, mlirc_type *type, int64_t number);
mlirc_value *mc_emit_float(const emitter *out, mlirc_type *type, double number);

mlirc_value *mc_emit_binary(const emitter *out, mlirc_llvm_kind kind, mlirc_value *lhs,
                            mlirc_value *rhs);
mlirc_value *mc_emit_with_integer(const emitter *out, mlirc_llvm_kind kind, mlirc_value *lhs,
                                  int64_t rhs);
mlirc_value *mc_emit_compare_with(const emitter *out, mlirc_llvm_icmp_predicate predicate,
                                  mlirc_value *lhs, int64_t rhs);

// An intrinsic whose result has the type of its first operand.
mlirc_value *mc_emit_intrinsic(const emitter *out, mlirc_llvm_kind kind,
                               mlirc_llvm_values operands);

// --- integers.c ---

// The op's value as a constant of its converted type. Refuses an `arith` index that doesn't fit.
mlirc_rewrite_result mc_lower_constant(mlirc_rewriter *rewriter, mlirc_op *op);

mlirc_value *mc_emit_integer_operation(const emitter *out, mlirc_integer_binary_op operation,
                                       mlirc_value *lhs, mlirc_value *rhs);

// `llvm.intr.abs`, `ctlz` or `cttz`, defined for every value.
mlirc_value *mc_emit_total(const emitter *out, mlirc_llvm_kind kind, mlirc_value *value);

// Truncates, or else widens with `extension`, or else does nothing.
mlirc_value *mc_emit_resize(const emitter *out, mlirc_llvm_kind extension, mlirc_value *value,
                            mlirc_type *type);

// --- floats.c ---

// Provides what a type needs at run time, if it is of bf16. Refuses a target that lacks bf16.
bool mc_prepare_bfloat(const emitter *out, mlirc_type *type);

// The same for the op's first operand and result. Refuses a float that LLVM lacks.
bool mc_prepare_floats(const emitter *out);

mlirc_value *mc_emit_float_operation(const emitter *out, mlirc_float_binary_op operation,
                                     mlirc_value *lhs, mlirc_value *rhs);

// --- rounding.c ---

// Each of these rounds once.
mlirc_value *mc_emit_narrowing(const emitter *out, mlirc_value *value, mlirc_type *type,
                               mlirc_rounding rounding);
mlirc_value *mc_emit_integer_to_float(const emitter *out, mlirc_llvm_kind kind, mlirc_value *value,
                                      mlirc_type *type);
mlirc_value *mc_emit_bfloat_fma(const emitter *out, mlirc_value *a, mlirc_value *b, mlirc_value *c);

// --- calls.c ---

enum { MAX_CALL_OPERANDS = 3, MAX_CALLED_LANES = 4096 };

// The type of a function from the scalars of `operands` to that of the first.
mlirc_type *mc_scalar_function_type(mlirc_llvm_values operands);

// Calls such a function for each lane.
mlirc_value *mc_emit_calls(const emitter *out, mlirc_op *function, mlirc_llvm_values operands);

// Calls libm's function for the type of the operands. `name` is that of the one for a double.
mlirc_value *mc_emit_libm_calls(const emitter *out, const char *name, mlirc_llvm_values operands);

// Builds the body of a function, at the end of its entry block.
typedef void (*helper_body_fn)(const emitter *out, mlirc_op *function, mlirc_block *entry);

// The function of this name, which is defined on first use.
mlirc_op *mc_helper_function(const emitter *out, const char *name, mlirc_type *type,
                             mlirc_llvm_linkage linkage, helper_body_fn body);

// The triple of the nearest module that has one.
mlirc_triple mc_target_of(const emitter *out);

// Whether the target's libm is known to have only the functions of C99.
bool mc_has_plain_libm(const emitter *out);

// --- powers.c ---

// An integer or a float to the power of a signed integer.
mlirc_value *mc_emit_power(const emitter *out, mlirc_value *base, mlirc_value *exponent);

#endif
