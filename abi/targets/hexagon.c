// Hexagon. A value of up to 8 bytes takes one of six registers, or an even pair, and a larger one
// goes on the stack. Variadic arguments take registers only with musl.
#include "target.h"

enum { WORD = 4, PAIR = 8, REGISTERS = 6 };

static bool take_registers(unsigned *used, uint64_t size) {
  *used = size > WORD ? (unsigned)align_up(*used, 2) + 2 : *used + 1;
  return *used <= REGISTERS;
}

static mlirc_abi_passing as_integer(const mlirc_abi_type *type) {
  return mc_abi_direct(mc_abi_integer_piece(next_power_of_two(type->size)));
}

static mlirc_abi_passing classify_result(const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_VOID || mc_abi_is_empty_record(type))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (type->size > PAIR)
    return mc_abi_indirect(type);
  return is_aggregate(type) ? as_integer(type) : mc_abi_direct_or_extend(type);
}

static mlirc_abi_passing classify_argument(const mlirc_abi_type *type, unsigned *used) {
  if (is_nontrivial(type))
    return mc_abi_indirect(type);
  if (mc_abi_is_empty_record(type))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (type->size > PAIR)
    return is_vector(type) ? mc_abi_direct(mc_abi_piece_of(type)) : mc_abi_byval(type->alignment);
  bool is_in_registers = take_registers(used, type->size);
  if (!is_aggregate(type))
    return mc_abi_direct_or_extend(type);
  // On the stack, the integer would be more aligned than the aggregate.
  return is_in_registers || type->size <= type->alignment ? as_integer(type)
                                                          : mc_abi_byval(type->alignment);
}

static void classify(const abi_call *call) {
  if (!mc_abi_classify_cxx_result(call))
    *call->result = classify_result(call->function->result);
  unsigned used = 0;
  for (size_t i = 0; i < call->function->argument_count; i++)
    call->arguments[i] = classify_argument(call->function->arguments[i], &used);
}

// --- The targets ---

// How LLVM passes a vector depends on HVX. Where clang's calls put a small aggregate depends on the
// registers that are left, unless it is aligned to its size. Its va_arg reads even an empty one,
// and rounds a large one up to words, which LLVM's calls don't.
static bool is_misread(const abi_call *call, const mlirc_abi_type *type,
                       const mlirc_abi_passing *passing) {
  (void)call;
  return is_vector(type) || !type->size || passing->mode == MLIRC_ABI_IGNORE ||
         type->alignment > PAIR ||
         (type->size <= PAIR ? type->alignment < type->size : type->size % WORD);
}

// The callee moves its stack arguments to make room for the saved registers. LLVM takes them to
// fill whole pairs of words, and to be no more aligned than that. It also saves the last register
// where a pair has passed over that, though a call puts nothing there.
static bool breaks_variadics(const abi_call *call, size_t index) {
  const mlirc_abi_type *type = call->function->arguments[index];
  const mlirc_abi_passing *passing = &call->arguments[index];
  if (passing->is_byval && type->size > PAIR)
    return type->alignment > PAIR || type->size % PAIR;
  if (type->size <= WORD || !passing->piece_count)
    return false;
  unsigned used = call->result->mode == MLIRC_ABI_INDIRECT;
  for (size_t i = 0; i < index && used < REGISTERS; i++)
    if (call->arguments[i].mode != MLIRC_ABI_IGNORE && !call->arguments[i].is_byval)
      take_registers(&used, mc_abi_piece_size(call->arguments[i].pieces[0]));
  return is_vector(type) || used == REGISTERS - 1;
}

static const abi_va_list stack_variadics = {.is_misread = is_misread};

static const abi_va_list musl_variadics = {
    "struct { void *next_register, *registers_end, *stack; }",
    .stack_pointer_offset = 8,
    .integers = {.pointer_offset = 4, .position_offset = 0, .size = WORD, .holds_addresses = true},
    .aligns_registers = true,
    .spill_ends_banks = true,
    .is_misread = is_misread,
    .breaks_variadics = breaks_variadics,
};

#define HEXAGON                                                                                    \
  "hexagon", MLIRC_ARCH_HEXAGON, .pointer_size = 4, .long_size = 4,                                \
      .long_double = MLIRC_ABI_DOUBLE, .has_float16 = true, .char_is_unsigned = true,              \
      .max_bit_int_alignment = 8, .global_rules = {{8, 8, .only_arrays = true}},                   \
      .classify = classify

const abi_target mc_abi_hexagon_targets[] = {
    {HEXAGON, .systems = SYSTEM_LINUX | SYSTEM_NONE, .variadics = &stack_variadics},
    {HEXAGON, .systems = SYSTEM_LINUX, .environment = MLIRC_ENVIRONMENT_MUSL,
     .variadics = &musl_variadics},
    {0},
};
