// i386 on Linux and with MSVC. Arguments go on the stack, apart from the first few vectors. Linux
// returns every record through memory, and MSVC returns a small one in eax and edx.
#include "target.h"

enum { STACK_SLOT = 4, VECTOR_REGISTERS = 3 };

// --- Results ---

static bool fits_result_registers(const mlirc_abi_type *type) {
  if (!has_register_size(type) || type->kind == MLIRC_ABI_BIT_INT)
    return false;
  if (type->kind == MLIRC_ABI_VECTOR)
    return type->size < 8;
  if (type->kind == MLIRC_ABI_ARRAY)
    return fits_result_registers(type->element);
  if (type->record)
    EACH_FIELD(field, type)
      if (!mc_abi_is_empty_field(field) && !fits_result_registers(field->type))
        return false;
  return true;
}

static bool is_wide_bit_int(const mlirc_abi_type *type) {
  return type->kind == MLIRC_ABI_BIT_INT && type->bits > 64;
}

static mlirc_abi_passing classify_result(const abi_call *call, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_VOID)
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (!is_aggregate(type))
    return is_wide_bit_int(type) ? mc_abi_indirect(type) : mc_abi_direct_or_extend(type);
  if (type->record && (type->is_flexible || call->system != SYSTEM_MSVC))
    return mc_abi_indirect(type);
  if (mc_abi_is_empty_record(type))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (type->kind == MLIRC_ABI_COMPLEX && type->element->kind == MLIRC_ABI_FLOAT16)
    return mc_abi_direct((mlirc_abi_piece){MLIRC_ABI_FLOAT16, 16, .lanes = 2});
  if (!fits_result_registers(type))
    return mc_abi_indirect(type);
  const mlirc_abi_type *element = mc_abi_single_element(type);
  return mc_abi_direct(element && element->kind == MLIRC_ABI_POINTER
                           ? mc_abi_piece_of(element)
                           : mc_abi_integer_piece(type->size));
}

// --- Arguments ---

static void add_parts(mlirc_abi_passing *passing, const mlirc_abi_type *type, uint64_t offset) {
  const mlirc_abi_type *part = type->element ? type->element : type;
  for (uint64_t at = 0; at < type->size; at += part->size)
    mc_abi_add_piece(passing, mc_abi_piece_of(part), offset + at);
}

// Splits a record into its fields if they would lie on the stack just as the record does.
static bool expand(const mlirc_abi_type *type, mlirc_abi_passing *passing) {
  if (!type->record || type->size > 16)
    return false;
  *passing = (mlirc_abi_passing){MLIRC_ABI_EXPAND};
  const mlirc_abi_type *largest = NULL;
  uint64_t offset = 0;
  EACH_FIELD(field, type) {
    const mlirc_abi_type *part =
        field->type->kind == MLIRC_ABI_COMPLEX ? field->type->element : field->type;
    bool is_plain = part->bits && part->kind != MLIRC_ABI_BIT_INT && !is_bit_field(field);
    if (!is_plain || (part->size != 4 && part->size != 8) ||
        offset + field->type->size > type->size)
      return false;
    if (!type->record->is_union)
      add_parts(passing, field->type, offset);
    else if (!largest || field->type->size > largest->size)
      largest = field->type;
    offset += field->type->size;
  }
  // clang adds up a union's members too, and then passes only the largest.
  if (largest)
    add_parts(passing, largest, 0);
  return offset == type->size;
}

static mlirc_abi_passing classify_aggregate(const abi_call *call, size_t index) {
  const mlirc_abi_type *type = call->function->arguments[index];
  bool is_msvc = call->system == SYSTEM_MSVC;
  bool is_overaligned = is_msvc && mc_abi_required_alignment(type) > STACK_SLOT;
  // MSVC builds such a class in place. LLVM's inalloca would put the same bytes there as byval
  // does.
  if (is_nontrivial(type))
    return is_msvc && !type->record->alignment ? mc_abi_byval(STACK_SLOT) : mc_abi_indirect(type);
  if (type->is_flexible)
    return mc_abi_byval(STACK_SLOT);
  if (!type->size || (!is_msvc && mc_abi_is_empty_record(type)))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (is_overaligned && !is_variadic_argument(call, index))
    return mc_abi_indirect(type);
  mlirc_abi_passing passing;
  return expand(type, &passing) ? passing : mc_abi_byval(STACK_SLOT);
}

static mlirc_abi_passing classify_vector(const abi_call *call, const mlirc_abi_type *type,
                                         unsigned *free_registers) {
  mlirc_abi_passing passing = mc_abi_direct(mc_abi_piece_of(type));
  if (call->system != SYSTEM_MSVC) {
    bool is_mmx = is_integer(type->element) && type->data_size == 8 && type->length > 1;
    return is_mmx ? mc_abi_direct(mc_abi_integer_piece(8)) : passing;
  }
  if (type->size > 64 || !*free_registers)
    return mc_abi_indirect(type);
  --*free_registers;
  passing.is_inreg = true;
  return passing;
}

static void classify(const abi_call *call) {
  const mlirc_abi_function *function = call->function;
  call->signature->is_thiscall =
      call->system == SYSTEM_MSVC && function->is_instance_method && !function->is_variadic;
  if (!mc_abi_classify_cxx_result(call))
    *call->result = classify_result(call, function->result);
  unsigned free_registers = VECTOR_REGISTERS;
  for (size_t i = 0; i < function->argument_count; i++) {
    const mlirc_abi_type *type = function->arguments[i];
    if (is_aggregate(type))
      call->arguments[i] = classify_aggregate(call, i);
    else if (type->kind == MLIRC_ABI_VECTOR)
      call->arguments[i] = classify_vector(call, type, &free_registers);
    else
      call->arguments[i] =
          is_wide_bit_int(type) ? mc_abi_indirect(type) : mc_abi_direct_or_extend(type);
  }
}

static uint32_t stack_alignment(const mlirc_abi_type *type, const mlirc_abi_passing *passing) {
  return passing->pieces[0].lanes || type->kind == MLIRC_ABI_FLOAT128 ? 16 : STACK_SLOT;
}

// LLVM widens a short vector, and splits a long one by the caller's features.
static const abi_va_list linux_variadics = {.stack_alignment = stack_alignment,
                                            .vectors = VECTORS_OF_16_BYTES};

static bool takes_vector(const abi_call *call, size_t index) {
  return is_vector(call->function->arguments[index]);
}

// Only the first three vectors of a call are passed by value.
static const abi_va_list windows_variadics = {
    .stack_alignment = stack_alignment, .vectors = NO_VECTORS, .breaks_variadics = takes_vector};

#define I386                                                                                       \
  .arch = MLIRC_ARCH_X86, .pointer_size = 4, .long_size = 4, .has_float16 = true,                  \
  .has_bfloat16 = true, .classify = classify

const abi_target mc_abi_i386_targets[] = {
    {"i386-linux", I386, .systems = SYSTEM_LINUX, .long_double = MLIRC_ABI_FLOAT80,
     .has_float128 = true, .max_scalar_alignment = 4, .max_bit_int_alignment = 4,
     .variadics = &linux_variadics},
    {"i386-windows-msvc", I386, .systems = SYSTEM_MSVC, .long_double = MLIRC_ABI_DOUBLE,
     .max_bit_int_alignment = 8, .max_vector_alignment = 8192, .variadics = &windows_variadics},
    {0},
};
