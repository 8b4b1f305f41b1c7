// Windows x86-64. Every argument takes one 8-byte slot, and what doesn't fit goes by address.
#include "target.h"

static mlirc_abi_passing classify_value(const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_VECTOR)
    return mc_abi_direct(mc_abi_piece_of(type));
  if (!has_register_size(type) || type->is_flexible || is_nontrivial(type))
    return mc_abi_indirect(type);
  if (is_aggregate(type))
    return mc_abi_direct(mc_abi_integer_piece(type->size));
  return type->kind == MLIRC_ABI_BOOL ? mc_abi_direct_or_extend(type)
                                      : mc_abi_direct(mc_abi_piece_of(type));
}

static mlirc_abi_passing classify_result(const mlirc_abi_type *type) {
  bool is_in_xmm0 = type->bits == 128 && type->kind != MLIRC_ABI_BIT_INT;
  return is_in_xmm0 ? mc_abi_direct(mc_abi_integer_vector_piece(64, 16)) : classify_value(type);
}

static void classify(const abi_call *call) {
  const mlirc_abi_function *function = call->function;
  if (function->result->kind != MLIRC_ABI_VOID && !mc_abi_classify_cxx_result(call))
    *call->result = classify_result(function->result);
  for (size_t i = 0; i < function->argument_count; i++)
    call->arguments[i] = classify_value(function->arguments[i]);
}

// LLVM widens a short vector, and splits a long one by the caller's features.
static const abi_va_list variadics = {.vectors_are_indirect = true, .vectors = VECTORS_OF_16_BYTES};

#define WIN64                                                                                      \
  .arch = MLIRC_ARCH_X86_64, .pointer_size = 8, .long_size = 4, .has_int128 = true,                \
  .has_float16 = true, .has_bfloat16 = true, .max_bit_int_alignment = 8,                           \
  .max_vector_alignment = 8192, LARGE_ARRAYS_ALIGN_TO_16, .classify = classify,                    \
  .variadics = &variadics

const abi_target mc_abi_win64_targets[] = {
    {"x86_64-windows-msvc", WIN64, .systems = SYSTEM_MSVC, .long_double = MLIRC_ABI_DOUBLE},
    {"x86_64-windows-gnu", WIN64, .systems = SYSTEM_MINGW, .long_double = MLIRC_ABI_FLOAT80,
     .has_float128 = true},
    {"x86_64-windows-elf", WIN64, .systems = SYSTEM_WINDOWS_ELF, .long_double = MLIRC_ABI_DOUBLE},
    {0},
};
