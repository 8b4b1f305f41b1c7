// PowerPC 64: ELFv2.
//
// The arguments lie in slots of 8 bytes, of which the first eight are registers. Like floats or
// vectors that need at most eight registers travel in those of their own kind.
#include "homogeneous.h"

#include <string.h>

enum { SLOT = 8, VECTOR_SIZE = 16, REGISTERS = 8 };

static bool is_member(const mlirc_abi_type *type) {
  return is_vector(type) ? type->size == VECTOR_SIZE : is_float(type);
}

static mlirc_abi_piece find_members(const mlirc_abi_type *type) {
  mlirc_abi_piece members = mc_abi_find_members(type, &(member_rules){is_member, REGISTERS});
  bool is_too_long = members.kind == MLIRC_ABI_DOUBLE_DOUBLE && members.length > REGISTERS / 2;
  return is_too_long ? (mlirc_abi_piece){0} : members;
}

static uint32_t slot_alignment(const mlirc_abi_type *type) {
  if (!type->record)
    return is_vector(type) && is_member(type) ? VECTOR_SIZE : SLOT;
  const mlirc_abi_type *only = mc_abi_single_element(type);
  if (only && is_member(only))
    return slot_alignment(only);
  mlirc_abi_piece members = find_members(type);
  return (members.length ? members.lanes != 0 : type->alignment > SLOT) ? VECTOR_SIZE : SLOT;
}

static mlirc_abi_passing classify_scalar(const mlirc_abi_type *type, bool is_result) {
  if (type->kind == MLIRC_ABI_COMPLEX)
    return mc_abi_in_halves(type);
  if (type->size > VECTOR_SIZE)
    return is_vector(type) || is_result ? mc_abi_indirect(type) : mc_abi_byval(type->alignment);
  if (is_vector(type) && type->size < VECTOR_SIZE)
    return mc_abi_direct(mc_abi_integer_piece(type->size));
  return is_integer(type) && type->bits < 64 ? mc_abi_extend(type)
                                             : mc_abi_direct(mc_abi_piece_of(type));
}

static mlirc_abi_passing classify_value(const mlirc_abi_type *type, bool is_result) {
  if (is_nontrivial(type))
    return mc_abi_indirect(type);
  if (is_result && !type->size)
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (!type->record)
    return classify_scalar(type, is_result);
  const mlirc_abi_type *only = mc_abi_single_element(type);
  if (only && is_member(only) && !is_result) {
    mlirc_abi_passing passing = mc_abi_direct(mc_abi_piece_of(only));
    passing.is_inreg = true;
    return passing;
  }
  mlirc_abi_piece members = find_members(type);
  if (members.length)
    return mc_abi_direct(members);
  if (type->size && type->size <= SLOT)
    return mc_abi_direct(mc_abi_integer_piece(type->size));
  if (!is_result)
    return type->size && type->size <= (uint64_t)REGISTERS * SLOT
               ? mc_abi_in_words(type, slot_alignment(type))
               : mc_abi_byval(slot_alignment(type));
  if (type->size > 2 * (uint64_t)SLOT)
    return mc_abi_indirect(type);
  mlirc_abi_passing pair = mc_abi_direct(mc_abi_integer_piece(SLOT));
  mc_abi_add_piece(&pair, pair.pieces[0], SLOT);
  return pair;
}

static void classify(const abi_call *call) {
  *call->result = classify_value(call->function->result, true);
  for (size_t i = 0; i < call->function->argument_count; i++) {
    call->arguments[i] = classify_value(call->function->arguments[i], false);
    // va_arg reads no more of the slot than the integer.
    call->arguments[i].ignores_sign = is_variadic_argument(call, i);
  }
}

// --- The targets ---

static uint32_t stack_alignment(const mlirc_abi_type *type, const mlirc_abi_passing *passing) {
  (void)passing;
  return slot_alignment(type);
}

// clang passes a long vector by address, and reads it by value. Without VSX, which big-endian lacks
// by default, LLVM passes lanes of 64 bits one by one. It also puts an array of one float at the
// wrong end of its slot.
static bool is_misread(const abi_call *call, const mlirc_abi_type *type,
                       const mlirc_abi_passing *passing) {
  mlirc_abi_piece piece = passing->pieces[0];
  return (is_vector(type) && type->size > VECTOR_SIZE) ||
         (call->is_big_endian &&
          (piece.lanes ? piece.bits == 64 : piece.length == 1 && piece.bits == 32));
}

static const abi_va_list variadics = {.stack_alignment = stack_alignment,
                                      .skips_empty = true,
                                      .splits_complex = true,
                                      .is_misread = is_misread};

// ELFv1's function pointers are those of descriptors, which the layout aligns otherwise.
static bool is_elf_v2(const mlirc_triple *triple) { return strstr(triple->data_layout, "-Fn32"); }

#define POWERPC                                                                                    \
  "powerpc64-elfv2", MLIRC_ARCH_POWERPC64, .variants = {"elfv2"}, .suits = is_elf_v2,              \
      .pointer_size = 8, .long_size = 8, .has_int128 = true, .char_is_unsigned = true,             \
      .max_bit_int_alignment = 8, .classify = classify, .variadics = &variadics

const abi_target mc_abi_powerpc_targets[] = {
    {POWERPC, .systems = SYSTEM_LINUX | SYSTEM_NONE, .long_double = MLIRC_ABI_DOUBLE_DOUBLE},
    {POWERPC, .systems = SYSTEM_LINUX, .environment = MLIRC_ENVIRONMENT_MUSL,
     .long_double = MLIRC_ABI_DOUBLE},
    {POWERPC, .systems = SYSTEM_FREEBSD, .long_double = MLIRC_ABI_DOUBLE},
    {0},
};
