// AArch64: Arm's procedure call standard, and what Apple and Windows change in it.
//
// Up to four floats or short vectors of one size travel in vector registers. Any other aggregate of
// at most 16 bytes travels in integer registers, and a larger one by address.
#include "homogeneous.h"

enum { MAX_MEMBERS = 4, INTEGER_REGISTERS = 8 };

static bool is_member(const mlirc_abi_type *type) {
  return is_vector(type) ? type->size == 8 || type->size == 16 : is_float(type);
}

static mlirc_abi_piece find_members(const mlirc_abi_type *type) {
  return mc_abi_find_members(type,
                             &(member_rules){is_member, MAX_MEMBERS, .skips_zero_width = true});
}

// --- Arguments ---

static bool holds_only_pointers(const mlirc_abi_type *type) {
  if (!type->record || mc_abi_is_empty_record(type))
    return type->kind == MLIRC_ABI_POINTER;
  EACH_FIELD(field, type)
    if (!holds_only_pointers(mc_abi_innermost(field->type)))
      return false;
  return true;
}

static mlirc_abi_passing in_integer_registers(const mlirc_abi_type *type, uint32_t alignment) {
  if (alignment >= 16)
    return mc_abi_direct(mc_abi_integer_piece(16));
  mlirc_abi_piece piece = mc_abi_integer_piece(8);
  piece.length = type->size > 8 ? 2 : 0;
  return mc_abi_direct(piece);
}

static mlirc_abi_passing classify_vector_argument(const mlirc_abi_type *type) {
  if (type->size > 16)
    return mc_abi_indirect(type);
  if (type->size <= 4)
    return mc_abi_direct(mc_abi_integer_piece(4));
  return mc_abi_direct(is_power_of_two(type->length) ? mc_abi_piece_of(type)
                                                     : mc_abi_integer_vector_piece(32, type->size));
}

static mlirc_abi_passing classify_scalar(const abi_call *call, const mlirc_abi_type *type) {
  if (type->size > 16)
    return mc_abi_indirect(type);
  return call->system == SYSTEM_APPLE ? mc_abi_direct_or_extend(type)
                                      : mc_abi_direct(mc_abi_piece_of(type));
}

static mlirc_abi_passing classify_argument(const abi_call *call, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_VECTOR)
    return classify_vector_argument(type);
  if (!is_aggregate(type))
    return classify_scalar(call, type);
  if (is_nontrivial(type))
    return mc_abi_indirect(type);
  if (!type->size ||
      (mc_abi_is_empty_record(type) && (!type->record->is_cxx || call->system == SYSTEM_APPLE)))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};

  bool is_standard = call->system == SYSTEM_LINUX;
  uint32_t alignment = is_standard ? mc_abi_natural_alignment(type) : type->alignment;
  bool only_integer_registers = call->system == SYSTEM_MSVC && call->function->is_variadic;
  mlirc_abi_passing passing = mc_abi_direct(find_members(type));
  if (passing.pieces[0].length && !only_integer_registers) {
    if (is_standard)
      passing.stack_alignment = alignment >= 16 ? 16 : 8;
    return passing;
  }
  if (type->size > 16)
    return mc_abi_indirect(type);
  passing = in_integer_registers(type, alignment);
  if (alignment < 16 && holds_only_pointers(type))
    passing.pieces[0].kind = MLIRC_ABI_POINTER;
  return passing;
}

// --- Results ---

static mlirc_abi_passing classify_result(const abi_call *call, const mlirc_abi_type *type) {
  if (!type->size || mc_abi_is_empty_record(type))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (!is_aggregate(type))
    return classify_scalar(call, type);
  if (find_members(type).length)
    return mc_abi_in_members(type);
  if (type->size > 16)
    return mc_abi_indirect(type);
  return type->size <= 8 ? mc_abi_direct(mc_abi_integer_piece(type->size))
                         : in_integer_registers(type, type->alignment);
}

// Windows splits a variadic argument between the last register and the stack. LLVM keeps an array
// together, so it gets the two halves on their own.
static void split_last_register(const abi_call *call) {
  uint64_t used = call->result->is_inreg;
  for (size_t i = 0; i < call->function->argument_count; i++) {
    mlirc_abi_passing *passing = &call->arguments[i];
    mlirc_abi_piece piece = passing->pieces[0];
    if (piece.length && used == INTEGER_REGISTERS - 1 && is_variadic_argument(call, i)) {
      passing->pieces[0].length = 0;
      mc_abi_add_piece(passing, passing->pieces[0], 8);
    }
    if (passing->mode != MLIRC_ABI_IGNORE && !piece.lanes)
      used = piece.bits > 64 ? align_up(used, 2) + 2 : used + larger(piece.length, 1);
  }
}

static void classify(const abi_call *call) {
  if (mc_abi_classify_cxx_result(call))
    call->result->is_inreg = call->system == SYSTEM_MSVC; // in x0 or x1, and not in x8
  else
    *call->result = classify_result(call, call->function->result);
  for (size_t i = 0; i < call->function->argument_count; i++)
    call->arguments[i] = classify_argument(call, call->function->arguments[i]);
  if (call->system == SYSTEM_MSVC && call->function->variadic_count)
    split_last_register(call);
}

static const abi_va_list standard_variadics = {
    "struct { void *stack, *gr_top, *vr_top; int gr_offs, vr_offs; }",
    .integers = {.pointer_offset = 8, .position_offset = 24, .size = 8},
    .floats = {.pointer_offset = 16, .position_offset = 28, .size = 16},
    .aligns_registers = true,
    .spill_ends_banks = true,
};

// LLVM passes a 16-bit float as a double, but only when it optimizes.
static bool is_half(const abi_call *call, const mlirc_abi_type *type,
                    const mlirc_abi_passing *passing) {
  (void)call, (void)passing;
  return is_float(type) && type->bits == 16;
}

static const abi_va_list apple_variadics = {.is_misread = is_half};

// LLVM passes a vector in a register that Windows doesn't save.
static const abi_va_list windows_variadics = {.vectors = NO_VECTORS};

// Arm64EC passes variadic arguments as x86-64 does.
static bool is_usual(const mlirc_triple *triple) {
  return !triple->is_big_endian && triple->sub_arch != MLIRC_SUB_ARCH_ARM64EC;
}

#define AARCH64                                                                                    \
  .arch = MLIRC_ARCH_AARCH64, .pointer_size = 8, .has_int128 = true, .has_float16 = true,          \
  .has_bfloat16 = true, .max_bit_int_alignment = 16, .max_vector_alignment = 16,                   \
  .suits = is_usual, .classify = classify

const abi_target mc_abi_aarch64_targets[] = {
    {"aarch64-linux", AARCH64, .systems = SYSTEM_LINUX, .long_size = 8,
     .long_double = MLIRC_ABI_FLOAT128, .has_float128 = true, .char_is_unsigned = true,
     .padding_bits_align = true, .variadics = &standard_variadics},
    {"aarch64-apple", AARCH64, .systems = SYSTEM_APPLE, .long_size = 8,
     .long_double = MLIRC_ABI_DOUBLE, .variadics = &apple_variadics},
    {"aarch64-windows-msvc", AARCH64, .systems = SYSTEM_MSVC, .long_size = 4,
     .long_double = MLIRC_ABI_DOUBLE, .global_rules = {{2, 4}, {8, 8}, {64, 16}},
     .variadics = &windows_variadics},
    {0},
};
