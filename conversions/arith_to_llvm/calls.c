// Calls of libm, and of the functions that the lowering defines.
#include "emitter.h"

#include <mlirc/llvm_layout.h>
#include <mlirc/text.h>

#include <stdio.h>

// --- Lanes ---

mlirc_type *mc_scalar_function_type(mlirc_llvm_values operands) {
  mlirc_type *types[MAX_CALL_OPERANDS];
  for (size_t i = 0; i < operands.count; i++)
    types[i] = scalar_type_of(operands.items[i]);
  return mlirc_llvm_function_type(scalar_type_of(operands.items[0]), types, operands.count, false);
}

static mlirc_value *emit_call(const emitter *out, mlirc_op *function, mlirc_llvm_values operands) {
  mlirc_llvm_call call = {.function = function, .arguments = operands};
  mlirc_op *made = mlirc_llvm_build_call(out->builder, &call);
  mlirc_op_set_number(made, "no_unwind", true);
  return mc_keep_fastmath(out, mlirc_llvm_result(made));
}

static mlirc_value *finish_on_lane(mlirc_draft *draft, mlirc_value *vector, mlirc_value *lane) {
  mlirc_draft_add_operand(draft, "vector", vector);
  mlirc_draft_add_operand(draft, "position", lane);
  return mlirc_llvm_result(mlirc_draft_finish(draft));
}

mlirc_value *mc_emit_calls(const emitter *out, mlirc_op *function, mlirc_llvm_values operands) {
  mlirc_type *type = mlirc_value_type(operands.items[0]);
  if (!function)
    return NULL;
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_VECTOR)
    return emit_call(out, function, operands);
  if (mlirc_type_is_scalable(type, 0) || mlirc_type_dimension(type, 0) > MAX_CALLED_LANES) {
    mlirc_op_error(
        out->op, "needs a call for each lane, so its vector must have a fixed length of at most %d",
        MAX_CALLED_LANES);
    return NULL;
  }

  mlirc_type *i32 = mlirc_integer_type(mlirc_type_context(type), 32);
  mlirc_value *result = mlirc_llvm_build_poison(out->builder, type);
  for (int64_t i = 0; i < mlirc_type_dimension(type, 0); i++) {
    mlirc_value *lane = mc_emit_integer(out, i32, i);
    mlirc_value *scalars[MAX_CALL_OPERANDS];
    for (size_t j = 0; j < operands.count; j++)
      scalars[j] =
          finish_on_lane(mlirc_build(out->builder, "llvm.extractelement"), operands.items[j], lane);
    mlirc_value *scalar = emit_call(out, function, (mlirc_llvm_values){scalars, operands.count});
    mlirc_draft *insertion = mlirc_build(out->builder, "llvm.insertelement");
    mlirc_draft_add_operand(insertion, "value", scalar);
    result = finish_on_lane(insertion, result, lane);
  }
  return result;
}

// --- libm ---

mlirc_triple mc_target_of(const emitter *out) {
  mlirc_op *op = out->op;
  while (mlirc_op_parent(op) && !mlirc_op_attribute(op, "llvm.target_triple"))
    op = mlirc_op_parent(op);
  return mlirc_llvm_module_triple(op);
}

// A module that names no target is taken to be for glibc.
static bool has_glibc(const mlirc_triple *triple) {
  return triple->arch == MLIRC_ARCH_UNKNOWN ||
         (triple->os == MLIRC_OS_LINUX && (triple->environment == MLIRC_ENVIRONMENT_GNU ||
                                           triple->environment == MLIRC_ENVIRONMENT_NONE));
}

bool mc_has_plain_libm(const emitter *out) {
  mlirc_triple triple = mc_target_of(out);
  return !has_glibc(&triple);
}

// Any format that isn't one of ours counts as an f64.
static mlirc_float_format long_double_of(const mlirc_triple *triple) {
  bool is_android = triple->environment == MLIRC_ENVIRONMENT_ANDROID;
  if (triple->environment == MLIRC_ENVIRONMENT_MSVC || triple->os == MLIRC_OS_UEFI)
    return MLIRC_F64;
  switch (triple->arch) {
  case MLIRC_ARCH_UNKNOWN:
  case MLIRC_ARCH_X86:
    return is_android ? MLIRC_F64 : MLIRC_F80;
  case MLIRC_ARCH_X86_64:
    return is_android ? MLIRC_F128 : MLIRC_F80;
  case MLIRC_ARCH_AARCH64:
    return mlirc_triple_is_darwin(triple) || triple->os == MLIRC_OS_WINDOWS ? MLIRC_F64
                                                                            : MLIRC_F128;
  case MLIRC_ARCH_RISCV32:
  case MLIRC_ARCH_RISCV64:
  case MLIRC_ARCH_MIPS64:
  case MLIRC_ARCH_WASM32:
  case MLIRC_ARCH_WASM64:
  case MLIRC_ARCH_SYSTEMZ:
  case MLIRC_ARCH_LOONGARCH32:
  case MLIRC_ARCH_LOONGARCH64:
  case MLIRC_ARCH_SPARC64:
    return MLIRC_F128;
  default:
    return MLIRC_F64;
  }
}

// What libm adds to a name for this type, or NULL if it has no functions for it.
static const char *libm_suffix(const emitter *out, mlirc_type *type) {
  mlirc_float_format format = mlirc_float_type_format(type);
  if (format == MLIRC_F32 || format == MLIRC_F64)
    return format == MLIRC_F32 ? "f" : "";
  mlirc_triple triple = mc_target_of(out);
  if (format == long_double_of(&triple))
    return "l";
  bool has_float128 = long_double_of(&triple) == MLIRC_F80 ||
                      (triple.arch == MLIRC_ARCH_POWERPC64 && !triple.is_big_endian);
  return format == MLIRC_F128 && has_float128 && has_glibc(&triple) ? "f128" : NULL;
}

mlirc_value *mc_emit_libm_calls(const emitter *out, const char *name, mlirc_llvm_values operands) {
  mlirc_type *type = scalar_type_of(operands.items[0]);
  const char *suffix = libm_suffix(out, type);
  if (!suffix) {
    mlirc_op_error(out->op,
                   "can't be lowered, since the target's libm has no '%s' for %s; use an f64", name,
                   mlirc_type_text(type));
    return NULL;
  }
  char full_name[sizeof "nearbyintf128"];
  (void)snprintf(full_name, sizeof full_name, "%s%s", name, suffix);
  mlirc_op *function = mlirc_to_llvm_runtime_function(out->rewriter, out->op, full_name,
                                                      mc_scalar_function_type(operands));
  return mc_emit_calls(out, function, operands);
}

// --- Our own functions ---

mlirc_op *mc_helper_function(const emitter *out, const char *name, mlirc_type *type,
                             mlirc_llvm_linkage linkage, helper_body_fn body) {
  // The function serves many ops, so it takes the location of none.
  mlirc_builder_state state = mlirc_builder_save(out->builder);
  mlirc_builder_set_location(out->builder, NULL);
  mlirc_op *function = mlirc_llvm_declare_function(
      out->builder, mlirc_conversion_declarations(out->rewriter), name, type);
  if (mlirc_llvm_is_declaration(function)) {
    mlirc_op_set_number(function, "linkage", linkage);
    mlirc_block *entry = mlirc_llvm_add_block(function);
    mlirc_builder_at_end(out->builder, entry);
    body(out, function, entry);
  }
  mlirc_builder_restore(out->builder, state);
  return function;
}
