// NVPTX, for device functions and kernels. PTX has no registers to assign: each argument and the
// result is a parameter of its own, of which only the size and the alignment matter.
#include "target.h"

enum { REGISTER_SIZE = 8, MAX_INTEGER_ALIGNMENT = 16 };

// --- The alignment of a returned record ---
//
// It is that of the struct that clang makes of the record in LLVM IR, and not C's.

typedef struct storage {
  uint64_t alignment;
  bool is_packed;
} storage;

static void add_member(storage *whole, uint64_t offset, uint64_t alignment) {
  whole->alignment = larger(whole->alignment, alignment);
  whole->is_packed |= offset % alignment != 0;
}

static bool is_stored(const mlirc_abi_field *field) {
  if (is_bit_field(field) || !field->type->record)
    return field->bit_width || !field->is_padding;
  EACH_FIELD(inner, field->type)
    if (is_stored(inner))
      return true;
  return false;
}

// Neighbouring bit-fields share an integer for as long as that is aligned, fits a register and ends
// ahead of the next field. Adds the one that begins with `field`, and returns the field after it.
static const mlirc_abi_field *add_unit(storage *whole, const mlirc_abi_type *type,
                                       const mlirc_abi_field *field) {
  const mlirc_abi_field *fields_end = type->record->fields + type->record->field_count;
  const mlirc_abi_field *after = NULL;
  uint64_t start = bit_offset_of(type, field) / 8;
  uint64_t alignment = 1;
  for (bool goes_on = true; goes_on;) {
    uint64_t end;
    do {
      end = bit_offset_of(type, field) + field->bit_width;
      field++;
      goes_on = field != fields_end && field->bit_width;
    } while (goes_on && bit_offset_of(type, field) % 8);
    uint64_t size = align_up(end, 8) / 8 - start;
    uint64_t rounded = next_power_of_two(size);
    bool is_aligned = rounded <= type->alignment && start % rounded == 0;
    if (after && (size > REGISTER_SIZE || !is_aligned))
      break;
    const mlirc_abi_field *next = field;
    while (next != fields_end && !is_stored(next))
      next++;
    uint64_t limit = next == fields_end ? type->size : bit_offset_of(type, next) / 8;
    bool fits = is_aligned ? start + rounded <= limit : size == rounded;
    alignment = fits ? smaller(rounded, MAX_INTEGER_ALIGNMENT) : alignment;
    after = fits || !after ? field : after;
    goes_on &= is_aligned;
  }
  add_member(whole, start, alignment);
  return after;
}

static uint64_t storage_alignment(const mlirc_abi_type *type) {
  type = mc_abi_innermost(type);
  if (type->kind == MLIRC_ABI_BIT_INT && type->size > REGISTER_SIZE)
    return type->size % MAX_INTEGER_ALIGNMENT ? 1 : MAX_INTEGER_ALIGNMENT;
  if (!type->record)
    return type->alignment;
  storage whole = {1};
  EACH_FIELD(field, type) {
    if (!is_stored(field))
      continue;
    if (!field->bit_width)
      add_member(&whole, bit_offset_of(type, field) / 8, storage_alignment(field->type));
    else if (type->record->is_union)
      add_member(
          &whole, 0,
          smaller(next_power_of_two(align_up(field->bit_width, 8) / 8), MAX_INTEGER_ALIGNMENT));
    else
      field = add_unit(&whole, type, field) - 1;
  }
  return whole.is_packed || type->size % whole.alignment ? 1 : whole.alignment;
}

// --- Signatures ---

static mlirc_abi_passing as_block(const mlirc_abi_type *type, uint64_t alignment) {
  if (!type->size)
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  mlirc_abi_passing passing = mc_abi_in_words(type, alignment);
  if (alignment > 16) {
    passing.pieces[0].bits = 64;
    passing.pieces[0].lanes = (unsigned)alignment / 8;
  }
  return passing;
}

static mlirc_abi_passing classify_result(const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_COMPLEX)
    return mc_abi_in_halves(type);
  return type->record || !type->size ? as_block(type, storage_alignment(type))
                                     : mc_abi_direct_or_extend(type);
}

static mlirc_abi_passing classify_argument(const mlirc_abi_type *type, bool is_variadic) {
  // clang passes such an aggregate's fields one by one, and so not always where va_arg reads it.
  if (is_variadic)
    return is_aggregate(type) ? as_block(type, type->alignment)
                              : mc_abi_direct(mc_abi_piece_of(type));
  return is_aggregate(type) || type->bits > 128 ? mc_abi_byval(type->alignment)
                                                : mc_abi_direct_or_extend(type);
}

static void classify(const abi_call *call) {
  if (!mc_abi_classify_cxx_result(call))
    *call->result = classify_result(call->function->result);
  for (size_t i = 0; i < call->function->argument_count; i++)
    call->arguments[i] =
        classify_argument(call->function->arguments[i], is_variadic_argument(call, i));
}

static uint32_t stack_alignment(const mlirc_abi_type *type, const mlirc_abi_passing *passing) {
  (void)passing;
  return type->alignment;
}

// LLVM aligns a wide _BitInt more than C does, and an empty record not at all.
static bool is_misread(const abi_call *call, const mlirc_abi_type *type,
                       const mlirc_abi_passing *passing) {
  (void)call, (void)passing;
  return type->size ? type->kind == MLIRC_ABI_BIT_INT && type->bits > 64 : type->alignment > 1;
}

static const abi_va_list variadics = {
    .slot_size = 1, .stack_alignment = stack_alignment, .is_misread = is_misread};

const abi_target mc_abi_nvptx_targets[] = {
    {"nvptx64", MLIRC_ARCH_NVPTX64, SYSTEM_CUDA | SYSTEM_NONE, .pointer_size = 8, .long_size = 8,
     .long_double = MLIRC_ABI_DOUBLE, .has_int128 = true, .has_float16 = true, .has_bfloat16 = true,
     .max_bit_int_alignment = 8, .classify = classify, .variadics = &variadics},
    {0},
};
