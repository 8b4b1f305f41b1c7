// MIPS: O32 and N64.
//
// The arguments lie as if in one struct of word-sized slots, whose first slots are registers. An
// aggregate of any size is cut into words. LLVM's `inreg` puts a last, short one into the high bits
// of its register on big-endian, which is where a load of the whole word would put it.
#include "target.h"

enum { MAX_REGISTERS = 8 };

static bool is_o32(const abi_call *call) { return call->target->pointer_size == 4; }

static bool is_struct(const mlirc_abi_type *type) {
  return type->record && !type->record->is_union;
}

// --- Aggregates ---

static bool has_double_at(const mlirc_abi_type *type, uint64_t offset) {
  if (is_struct(type))
    EACH_FIELD(field, type)
      if (field->type->kind == MLIRC_ABI_DOUBLE && bit_offset_of(type, field) == offset * 8)
        return true;
  return false;
}

// The words that can't be in registers are all one piece.
static mlirc_abi_passing in_words(const mlirc_abi_type *type, uint64_t word_size,
                                  bool has_doubles) {
  mlirc_abi_passing passing = {MLIRC_ABI_DIRECT, .is_inreg = true};
  uint64_t count = type->size / word_size;
  for (uint64_t i = 0; i < smaller(count, MAX_REGISTERS + 1); i++) {
    mlirc_abi_piece piece = mc_abi_integer_piece(word_size);
    if (i == MAX_REGISTERS)
      piece.length = (unsigned)smaller(count - i, UINT32_MAX);
    else if (has_doubles && has_double_at(type, i * word_size))
      piece.kind = MLIRC_ABI_DOUBLE;
    mc_abi_add_piece(&passing, piece, i * word_size);
  }
  if (type->size % word_size)
    mc_abi_add_piece(&passing, mc_abi_integer_piece(type->size % word_size), count * word_size);
  return passing;
}

// N64 returns a struct of one or two floats in float registers.
static mlirc_abi_passing in_result_registers(const abi_call *call, const mlirc_abi_type *type) {
  mlirc_abi_passing floats = {MLIRC_ABI_DIRECT, .is_inreg = true};
  size_t count = is_struct(type) ? type->record->field_count : 0;
  for (size_t i = 0; count <= 2 && i < count && is_float(type->record->fields[i].type); i++)
    mc_abi_add_piece(&floats, mc_abi_piece_of(type->record->fields[i].type),
                     type->bit_offsets[i] / 8);
  return count && floats.piece_count == count ? floats
                                              : in_words(type, call->target->pointer_size, false);
}

// --- Values ---

static bool is_too_wide(const abi_call *call, const mlirc_abi_type *type) {
  return type->bits > call->target->pointer_size * 16;
}

static mlirc_abi_passing classify_result(const abi_call *call, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_VOID || (!type->size && !is_o32(call)))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (type->size > 16 || is_too_wide(call, type))
    return mc_abi_indirect(type);
  if (type->kind == MLIRC_ABI_COMPLEX)
    return mc_abi_in_halves(type);
  if (type->record || is_vector(type)) {
    bool is_in_memory = is_o32(call) && (type->record || is_float(type->element));
    return is_in_memory ? mc_abi_indirect(type) : in_result_registers(call, type);
  }
  bool is_word = is_integer(type) && type->bits == 32 && !is_o32(call);
  return is_word ? mc_abi_extend_words_signed(type) : mc_abi_direct_or_extend(type);
}

static mlirc_abi_passing classify_argument(const abi_call *call, const mlirc_abi_type *type) {
  uint64_t word_size = call->target->pointer_size;
  if (!type->size)
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (is_nontrivial(type))
    return mc_abi_indirect(type);
  if (is_too_wide(call, type))
    return mc_abi_byval(type->alignment);
  if (is_integer(type))
    return mc_abi_extend_words_signed(type);
  if (type->bits)
    return mc_abi_direct(mc_abi_piece_of(type));
  if (type->kind != MLIRC_ABI_COMPLEX || !is_float(type->element) || is_o32(call))
    return in_words(type, word_size, !is_o32(call));
  mlirc_abi_passing passing = mc_abi_in_halves(type);
  passing.is_inreg = true;
  return passing;
}

static uint64_t slot_alignment(const mlirc_abi_type *type, uint64_t word_size) {
  return type->alignment > word_size && !is_nontrivial(type) ? 2 * word_size : word_size;
}

// LLVM aligns O32's scalars by itself, and clang never aligns an integer.
static bool is_padded(const abi_call *call, const mlirc_abi_type *type) {
  return !type->bits || (is_float(type) && !is_o32(call));
}

static bool has_slot_for_each_half(const mlirc_abi_passing *passing) {
  return passing->piece_count == 2 && passing->pieces[1].offset < 8;
}

static void classify(const abi_call *call) {
  const mlirc_abi_function *function = call->function;
  uint64_t word_size = call->target->pointer_size;
  if (!mc_abi_classify_cxx_result(call))
    *call->result = classify_result(call, function->result);
  // clang's count of the slots goes astray after an over-aligned empty record, and on N64 after an
  // __int128 or a small complex number. A fixed argument must follow that count, and a variadic one
  // must be where va_arg looks.
  uint64_t counted = call->result->mode == MLIRC_ABI_INDIRECT ? word_size : 0;
  uint64_t used = counted;
  for (size_t i = 0; i < function->argument_count; i++) {
    const mlirc_abi_type *type = function->arguments[i];
    mlirc_abi_passing *passing = &call->arguments[i];
    *passing = classify_argument(call, type);
    uint64_t alignment = slot_alignment(type, word_size);
    uint64_t size = passing->mode == MLIRC_ABI_INDIRECT && !passing->is_byval
                        ? word_size
                        : align_up(type->size, alignment);
    bool is_odd = (is_variadic_argument(call, i) ? used : counted) % alignment;
    counted = align_up(counted, alignment) + size;
    if (!size)
      continue;
    if (is_padded(call, type))
      passing->padding_bits = is_odd ? (unsigned)word_size * 8 : 0;
    else if (is_o32(call))
      used = align_up(used, alignment);
    used += passing->padding_bits / 8 +
            (!is_o32(call) && has_slot_for_each_half(passing) ? 2 * word_size : size);
  }
}

// --- The targets ---

static uint32_t o32_alignment(const mlirc_abi_type *type, const mlirc_abi_passing *passing) {
  (void)passing;
  return (uint32_t)slot_alignment(type, 4);
}

static uint32_t n64_alignment(const mlirc_abi_type *type, const mlirc_abi_passing *passing) {
  (void)passing;
  return (uint32_t)slot_alignment(type, 8);
}

static bool is_misread(const abi_call *call, const mlirc_abi_type *type,
                       const mlirc_abi_passing *passing) {
  if (is_vector(type))
    return call->is_big_endian && type->size < call->target->pointer_size;
  if (!type->size)
    return type->alignment > call->target->pointer_size;
  return !is_o32(call) && (has_slot_for_each_half(passing) ||
                           (!type->record && !is_float(type) && type->alignment > 8));
}

static const abi_va_list o32_variadics = {.stack_alignment = o32_alignment,
                                          .is_misread = is_misread};
static const abi_va_list n64_variadics = {.stack_alignment = n64_alignment,
                                          .is_misread = is_misread};

#define MIPS .systems = SYSTEM_LINUX | SYSTEM_NONE, .max_bit_int_alignment = 8, .classify = classify

const abi_target mc_abi_mips_targets[] = {
    {"mips-o32", MLIRC_ARCH_MIPS, MIPS, .variants = {"o32"}, .pointer_size = 4, .long_size = 4,
     .long_double = MLIRC_ABI_DOUBLE, .variadics = &o32_variadics},
    {"mips64-n64", MLIRC_ARCH_MIPS64, MIPS, .variants = {"n64"}, .pointer_size = 8, .long_size = 8,
     .long_double = MLIRC_ABI_FLOAT128, .has_int128 = true, .has_float128 = true,
     .variadics = &n64_variadics},
    {0},
};
