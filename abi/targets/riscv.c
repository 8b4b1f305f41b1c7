// RISC-V, of 32 and 64 bits.
//
// A value of up to two words takes integer registers, and a larger one goes by address. With hard
// float, a struct that flattens to one or two floats, or to a float and an integer, takes a
// register for each while there are enough.
#include "target.h"

enum { ARGUMENT_REGISTERS = 8, RESULT_REGISTERS = 2 };

typedef struct registers {
  uint64_t word_size;
  uint64_t float_size; // of the widest float that they pass
  unsigned free_integers;
  unsigned free_floats;
} registers;

// --- Flattening ---

// Here a C++ record is an empty field too, unless it is in an array.
static bool is_hollow(const mlirc_abi_type *type) {
  if (!type->record || type->is_flexible)
    return false;
  EACH_FIELD(field, type)
    if (!mc_abi_is_empty_field(field) && !is_hollow(field->type))
      return false;
  return true;
}

static bool add_scalar(const registers *state, mlirc_abi_passing *flat, mlirc_abi_piece piece,
                       uint64_t offset) {
  bool is_int = piece.kind == MLIRC_ABI_INTEGER;
  if (flat->piece_count == 2 || piece.bits > 8 * (is_int ? state->word_size : state->float_size) ||
      (is_int && flat->pieces[0].kind == MLIRC_ABI_INTEGER))
    return false;
  mc_abi_add_piece(flat, piece, offset);
  return true;
}

static bool flatten(const registers *state, mlirc_abi_passing *flat, const mlirc_abi_type *type,
                    uint64_t offset);

static bool flatten_fields(const registers *state, mlirc_abi_passing *flat,
                           const mlirc_abi_type *type, uint64_t offset) {
  bool has_zero_width = false;
  EACH_FIELD(field, type) {
    if (is_bit_field(field) && !field->bit_width) {
      has_zero_width = true;
      continue;
    }
    uint64_t at = offset + bit_offset_of(type, field) / 8;
    bool is_narrowed = field->bit_width && field->bit_width <= state->word_size * 8 &&
                       field->type->size > state->word_size;
    if (is_narrowed ? !add_scalar(state, flat, mc_abi_integer_piece(state->word_size), at)
                    : !flatten(state, flat, field->type, at))
      return false;
    if (has_zero_width && flat->piece_count == 2)
      return false;
  }
  return flat->piece_count;
}

// Adds a piece for each scalar in a type, and fails if those can't all have registers of their own.
static bool flatten(const registers *state, mlirc_abi_passing *flat, const mlirc_abi_type *type,
                    uint64_t offset) {
  if (is_integer(type) || is_float(type))
    return add_scalar(state, flat, mc_abi_piece_of(type), offset);
  if (type->record)
    return is_hollow(type) ||
           (!type->record->is_union && flatten_fields(state, flat, type, offset));
  if (type->kind == MLIRC_ABI_COMPLEX) {
    if (flat->piece_count || type->element->size > state->float_size)
      return false;
    mc_abi_add_piece(flat, mc_abi_piece_of(type->element), offset);
    mc_abi_add_piece(flat, flat->pieces[0], offset + type->element->size);
    return true;
  }
  if (type->kind != MLIRC_ABI_ARRAY || type->is_flexible)
    return false;
  if (type->length && is_hollow(type->element))
    return !type->element->record->is_cxx;
  // Three elements tell all: either they add nothing, or they add too much.
  for (uint64_t i = 0; i < smaller(type->length, 3); i++)
    if (!flatten(state, flat, type->element, offset + i * type->element->size))
      return false;
  return true;
}

static bool take_float_registers(registers *state, const mlirc_abi_type *type,
                                 mlirc_abi_passing *flat) {
  *flat = (mlirc_abi_passing){type->record ? MLIRC_ABI_EXPAND : MLIRC_ABI_DIRECT};
  bool may_flatten =
      type->record || is_float(type->kind == MLIRC_ABI_COMPLEX ? type->element : type);
  if (!state->float_size || !may_flatten || !flatten(state, flat, type, 0))
    return false;
  unsigned integers = 0;
  for (unsigned i = 0; i < flat->piece_count; i++)
    integers += flat->pieces[i].kind == MLIRC_ABI_INTEGER;
  unsigned floats = flat->piece_count - integers;
  if ((!floats && integers < 2) || integers > state->free_integers || floats > state->free_floats)
    return false;
  state->free_integers -= integers;
  state->free_floats -= floats;
  return true;
}

// --- Values ---

static mlirc_abi_passing in_integer_registers(const mlirc_abi_type *type, uint64_t word_size) {
  bool is_short_bit_int = type->kind == MLIRC_ABI_BIT_INT && type->size <= 2 * word_size;
  if (is_integer(type) && (type->bits < word_size * 8 || is_short_bit_int))
    return word_size == 8 && type->bits == 32 ? mc_abi_extend_words_signed(type)
                                              : mc_abi_extend(type);
  // LLVM itself passes a long double by address where it must.
  if (is_float(type) || (type->bits && type->size <= 2 * word_size))
    return mc_abi_direct(mc_abi_piece_of(type));
  if (type->size > 2 * word_size || is_nontrivial(type))
    return mc_abi_indirect(type);
  if (type->size <= word_size || type->alignment == 2 * word_size)
    return mc_abi_direct(mc_abi_integer_piece(larger(type->alignment, word_size)));
  return mc_abi_in_words(type, word_size);
}

// No variadic argument takes a float register, so the count of the others matters only until then.
static mlirc_abi_passing classify_value(registers *state, const mlirc_abi_type *type,
                                        bool is_variadic) {
  mlirc_abi_passing passing = {MLIRC_ABI_IGNORE};
  if (type->kind == MLIRC_ABI_VOID ||
      (!type->size && !is_nontrivial(type) && mc_abi_is_empty_record(type)))
    return passing;
  if (!is_variadic && !is_nontrivial(type) && take_float_registers(state, type, &passing))
    return passing;
  bool takes_pair =
      type->size > state->word_size && type->size <= 2 * state->word_size && !is_nontrivial(type);
  state->free_integers -= (unsigned)smaller(state->free_integers, takes_pair ? 2 : 1);
  return in_integer_registers(type, state->word_size);
}

static void classify(const abi_call *call) {
  const mlirc_abi_function *function = call->function;
  mlirc_float_abi floats = call->target->float_abi;
  uint64_t float_size = floats == MLIRC_FLOAT_ABI_HARD     ? 8
                        : floats == MLIRC_FLOAT_ABI_SINGLE ? 4
                                                           : 0;
  registers state = {call->target->pointer_size, float_size, RESULT_REGISTERS, RESULT_REGISTERS};
  *call->result = classify_value(&state, function->result, false);
  bool has_result_address =
      call->result->mode == MLIRC_ABI_INDIRECT || function->result->bits > state.word_size * 16;
  state.free_integers = ARGUMENT_REGISTERS - has_result_address;
  state.free_floats = ARGUMENT_REGISTERS;
  for (size_t i = 0; i < function->argument_count; i++)
    call->arguments[i] =
        classify_value(&state, function->arguments[i], is_variadic_argument(call, i));
}

// --- The targets ---

// LLVM gives a _BitInt of two words an even pair of registers, which its alignment doesn't ask for.
// clang's va_arg skips an empty record, which its calls pass.
static bool is_misread(const abi_call *call, const mlirc_abi_type *type,
                       const mlirc_abi_passing *passing) {
  if (type->record)
    return type->size && mc_abi_is_empty_record(type);
  return is_integer(type) && passing->piece_count &&
         type->size > larger(type->alignment, call->target->pointer_size);
}

static const abi_va_list variadics_32 = {.largest_direct = 8, .is_misread = is_misread};
static const abi_va_list variadics_64 = {.largest_direct = 16, .is_misread = is_misread};

#define RISCV                                                                                      \
  .systems = SYSTEM_LINUX | SYSTEM_FREEBSD | SYSTEM_NONE, .long_double = MLIRC_ABI_FLOAT128,       \
  .has_float16 = true, .has_bfloat16 = true, .has_float128 = true, .char_is_unsigned = true,       \
  .max_bit_int_alignment = 8, .classify = classify

#define RISCV32                                                                                    \
  "riscv32", MLIRC_ARCH_RISCV32, RISCV, .pointer_size = 4, .long_size = 4,                         \
      .variadics = &variadics_32

#define RISCV64                                                                                    \
  "riscv64", MLIRC_ARCH_RISCV64, RISCV, .pointer_size = 8, .long_size = 8, .has_int128 = true,     \
      .variadics = &variadics_64

const abi_target mc_abi_riscv_targets[] = {
    {RISCV32, .variants = {"ilp32"}, .float_abi = MLIRC_FLOAT_ABI_SOFT},
    {RISCV32, .variants = {"ilp32f"}, .float_abi = MLIRC_FLOAT_ABI_SINGLE},
    {RISCV32, .variants = {"ilp32d"}, .float_abi = MLIRC_FLOAT_ABI_HARD},
    {RISCV64, .variants = {"lp64"}, .float_abi = MLIRC_FLOAT_ABI_SOFT},
    {RISCV64, .variants = {"lp64f"}, .float_abi = MLIRC_FLOAT_ABI_SINGLE},
    {RISCV64, .variants = {"lp64d"}, .float_abi = MLIRC_FLOAT_ABI_HARD},
    {0},
};
