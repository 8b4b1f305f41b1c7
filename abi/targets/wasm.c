// WebAssembly. A record that is one scalar travels as that scalar, and any other through memory.
#include "target.h"

static mlirc_abi_passing classify_value(const mlirc_abi_type *type, bool is_result) {
  if (is_nontrivial(type))
    return mc_abi_indirect(type);
  if (type->kind == MLIRC_ABI_VOID || mc_abi_is_empty_record(type))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  const mlirc_abi_type *element = mc_abi_single_element(type);
  if (element)
    return mc_abi_direct(mc_abi_piece_of(element));
  if (is_aggregate(type) || type->bits > 128)
    return is_result ? mc_abi_indirect(type) : mc_abi_byval(type->alignment);
  return mc_abi_direct_or_extend(type);
}

static void classify(const abi_call *call) {
  *call->result = classify_value(call->function->result, true);
  for (size_t i = 0; i < call->function->argument_count; i++)
    call->arguments[i] = classify_value(call->function->arguments[i], false);
}

// Without SIMD, LLVM passes each lane on its own, as at least an int.
static const abi_va_list variadics = {.byval_is_indirect = true, .vectors = VECTORS_OF_WIDE_LANES};

const abi_target mc_abi_wasm_targets[] = {
    {"wasm32", MLIRC_ARCH_WASM32, SYSTEM_NONE | SYSTEM_WASI, .pointer_size = 4, .long_size = 4,
     .long_double = MLIRC_ABI_FLOAT128, .has_int128 = true, .has_float128 = true,
     .max_bit_int_alignment = 8, LARGE_ARRAYS_ALIGN_TO_16, .classify = classify,
     .variadics = &variadics},
    {0},
};
