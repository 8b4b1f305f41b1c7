// System V x86-64.
//
// Each half of a value, an eightbyte, gets a class from the fields in it, and the class chooses the
// kind of register. A value that is large or misaligned, or that finds too few free registers, goes
// on the stack whole. A last step chooses the type that each half travels as.
#include "storage.h"

enum { INTEGER_REGISTERS = 6, SSE_REGISTERS = 8 };

typedef enum eightbyte { NO_CLASS, INTEGER, SSE, SSE_UP, X87, X87_UP, MEMORY } eightbyte;

// The high class stands for all that follows the first eightbyte.
typedef struct classes {
  eightbyte low;
  eightbyte high;
} classes;

typedef struct sysv_state {
  abi_system system;
  uint64_t vector_size; // of the widest register that the current value may use
  unsigned free_integers;
  unsigned free_sse;
} sysv_state;

static const classes in_memory = {MEMORY, MEMORY};

// --- Classes ---

static eightbyte merge_one(eightbyte a, eightbyte b) {
  if (a == b || b == NO_CLASS)
    return a;
  if (a == NO_CLASS)
    return b;
  if (a == MEMORY || b == MEMORY)
    return MEMORY;
  if (a == INTEGER || b == INTEGER)
    return INTEGER;
  return a == X87 || a == X87_UP || b == X87 || b == X87_UP ? MEMORY : SSE;
}

static classes merge(classes a, classes b) {
  return (classes){merge_one(a.low, b.low), merge_one(a.high, b.high)};
}

// Gives a class to the halves that some bits touch.
static classes cover(eightbyte class, uint64_t first_bit, uint64_t bit_count) {
  return (classes){first_bit < 64 ? class : NO_CLASS,
                   first_bit + bit_count > 64 ? class : NO_CLASS};
}

static classes settle(const sysv_state *state, classes found, uint64_t size) {
  bool is_broken_x87 = found.high == X87_UP && found.low != X87 && state->system != SYSTEM_APPLE;
  bool is_one_vector = found.low == SSE && found.high == SSE_UP;
  if (found.low == MEMORY || found.high == MEMORY || is_broken_x87 || (size > 16 && !is_one_vector))
    return in_memory;
  if (found.high == SSE_UP && !is_one_vector)
    found.high = SSE;
  return found;
}

static classes classes_of_vector(const sysv_state *state, const mlirc_abi_type *type,
                                 uint64_t offset) {
  if (type->size > 8)
    return type->size <= state->vector_size ? (classes){SSE, SSE_UP} : in_memory;
  if (type->element->kind == MLIRC_ABI_DOUBLE)
    return in_memory;
  bool is_old_mmx = type->element->bits == 64 && (state->system & (SYSTEM_APPLE | SYSTEM_FREEBSD));
  return cover(type->size < 8 || is_old_mmx ? INTEGER : SSE, offset * 8, type->size * 8);
}

static classes classes_of(const sysv_state *state, const mlirc_abi_type *type, uint64_t offset);

static classes classes_of_array(const sysv_state *state, const mlirc_abi_type *type,
                                uint64_t offset) {
  classes found = {NO_CLASS, NO_CLASS};
  if (type->size > 16 && type->length > 1)
    return in_memory;
  uint64_t count = type->element->size ? type->length : smaller(type->length, 1);
  for (uint64_t i = 0; i < count; i++)
    found = merge(found, classes_of(state, type->element, offset + i * type->element->size));
  return settle(state, found, type->size);
}

static classes classes_of_record(const sysv_state *state, const mlirc_abi_type *type,
                                 uint64_t offset) {
  if (type->size > 64 || type->is_flexible || is_nontrivial(type))
    return in_memory;
  classes found = {NO_CLASS, NO_CLASS};
  EACH_FIELD(field, type) {
    // GCC counts an unnamed bit-field as an integer. clang 22, which is Apple's compiler, doesn't.
    if (field->is_padding && (!field->bit_width || state->system == SYSTEM_APPLE))
      continue;
    if (type->size > 16 && (type->size > state->vector_size ||
                            (!type->record->is_union && field->type->size != type->size)))
      return in_memory;
    uint64_t bit = offset * 8 + bit_offset_of(type, field);
    if (field->bit_width)
      found = merge(found, cover(INTEGER, bit, field->bit_width));
    else if (bit / 8 % field->type->alignment)
      return in_memory;
    else
      found = merge(found, classes_of(state, field->type, bit / 8));
  }
  return settle(state, found, type->size);
}

// The classes of a value that lies at `offset` in the argument or result.
static classes classes_of(const sysv_state *state, const mlirc_abi_type *type, uint64_t offset) {
  switch (type->kind) {
  case MLIRC_ABI_RECORD:
    return classes_of_record(state, type, offset);
  case MLIRC_ABI_ARRAY:
    return classes_of_array(state, type, offset);
  case MLIRC_ABI_VECTOR:
    return classes_of_vector(state, type, offset);
  case MLIRC_ABI_FLOAT80:
    return (classes){X87, X87_UP};
  case MLIRC_ABI_FLOAT128:
    return (classes){SSE, SSE_UP};
  default:
    if (type->size > 16)
      return in_memory;
    return cover(is_float(type->element ? type->element : type) ? SSE : INTEGER, offset * 8,
                 type->size * 8);
  }
}

// --- The type of each half ---
//
// Any type of the right class would do. These are clang's choices, so that LLVM can inline across
// the two compilers' modules.

// Whether the half at `offset` holds nothing after its first `bits`.
static bool ends_in_padding(const mlirc_abi_type *type, uint64_t offset, unsigned bits,
                            bool wide_bit_fields) {
  int64_t start = (int64_t)offset * 8;
  return mc_abi_is_padding(type, start + bits, start + 64, wide_bit_fields);
}

static mlirc_abi_piece integer_half(const mlirc_abi_type *type, uint64_t offset) {
  mlirc_abi_piece scalar = mc_abi_scalar_at(type, offset);
  bool stands_alone = scalar.kind == MLIRC_ABI_INTEGER && scalar.bits < 64 &&
                      is_power_of_two(scalar.bits) &&
                      ends_in_padding(type, offset, scalar.bits, true);
  return stands_alone || scalar.kind == MLIRC_ABI_POINTER
             ? scalar
             : mc_abi_integer_piece(smaller(type->size - offset, 8));
}

// The width of the float that begins at an offset, or 0.
static unsigned float_bits_at(const mlirc_abi_type *type, uint64_t offset) {
  mlirc_abi_piece scalar = mc_abi_scalar_at(type, offset);
  return offset < type->size && scalar.kind >= MLIRC_ABI_FLOAT16 ? scalar.bits : 0;
}

static mlirc_abi_piece sse_half(const mlirc_abi_type *type, uint64_t offset) {
  unsigned first = float_bits_at(type, offset);
  if (!first || first == 64)
    return (mlirc_abi_piece){MLIRC_ABI_DOUBLE, 64};
  unsigned upper = float_bits_at(type, offset + 4);
  unsigned second = first == 16 ? float_bits_at(type, offset + 2) : 0;
  mlirc_abi_piece piece = mc_abi_scalar_at(type, offset);
  if (!second && !upper)
    return piece;
  if ((second ? second : upper) != first)
    return (mlirc_abi_piece){MLIRC_ABI_FLOAT16, 16, .lanes = 4};
  piece.lanes = upper ? 64 / first : 2;
  return piece;
}

static unsigned piece_size(mlirc_abi_piece piece) {
  return piece.bits / 8 * (piece.lanes ? piece.lanes : 1);
}

static mlirc_abi_piece half(const mlirc_abi_type *type, eightbyte class, uint64_t offset) {
  if (class == INTEGER)
    return integer_half(type, offset);
  // clang sees only a union's main member, and so can lose the end of another. We keep it.
  mlirc_abi_piece piece = sse_half(type, offset);
  return ends_in_padding(type, offset, piece_size(piece) * 8, false)
             ? piece
             : (mlirc_abi_piece){MLIRC_ABI_DOUBLE, 64};
}

// The low half changes if a struct of the two would not put the high one at offset 8. For some rare
// floats clang then takes an integer register, against the psABI, and we must meet it there.
static mlirc_abi_piece low_half_before(mlirc_abi_piece low, mlirc_abi_piece high) {
  if (align_up(piece_size(low), next_power_of_two(piece_size(high))) == 8)
    return low;
  bool stays_sse = !low.lanes && (low.kind == MLIRC_ABI_FLOAT || low.kind == MLIRC_ABI_FLOAT16);
  return stays_sse ? (mlirc_abi_piece){MLIRC_ABI_DOUBLE, 64} : mc_abi_integer_piece(8);
}

static mlirc_abi_piece whole_register(const mlirc_abi_type *type) {
  const mlirc_abi_type *element = type->record ? mc_abi_single_element(type) : type;
  return element ? mc_abi_piece_of(element)
                 : (mlirc_abi_piece){MLIRC_ABI_DOUBLE, 64, .lanes = (unsigned)type->size / 8};
}

static mlirc_abi_passing in_registers(const mlirc_abi_type *type, classes found) {
  if (found.low == X87)
    return mc_abi_direct((mlirc_abi_piece){MLIRC_ABI_FLOAT80, 80});
  if (found.high == SSE_UP)
    return mc_abi_direct(whole_register(type));
  if (type->bits && (type->kind != MLIRC_ABI_BIT_INT || type->bits < 32))
    return mc_abi_direct_or_extend(type);
  mlirc_abi_piece first = mc_abi_scalar_at(type, 0);
  if (first.kind == MLIRC_ABI_INTEGER && first.bits == 128 && (type->record || type->bits == 128) &&
      found.low == INTEGER)
    return mc_abi_direct(first);
  mlirc_abi_passing passing = {found.low || found.high ? MLIRC_ABI_DIRECT : MLIRC_ABI_IGNORE};
  if (found.low)
    mc_abi_add_piece(&passing, half(type, found.low, 0), 0);
  if (found.high)
    mc_abi_add_piece(&passing, half(type, found.high, 8), 8);
  if (found.low && found.high)
    passing.pieces[0] = low_half_before(passing.pieces[0], passing.pieces[1]);
  return passing;
}

// --- Signatures ---

static mlirc_abi_passing classify_result(const sysv_state *state, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_VOID)
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (type->kind == MLIRC_ABI_COMPLEX && type->element->kind == MLIRC_ABI_FLOAT80) {
    mlirc_abi_passing passing = mc_abi_direct(mc_abi_piece_of(type->element));
    mc_abi_add_piece(&passing, passing.pieces[0], type->element->size);
    return passing;
  }
  classes found = classes_of(state, type, 0);
  if (found.low != MEMORY)
    return in_registers(type, found);
  return type->kind == MLIRC_ABI_VECTOR ? mc_abi_direct(mc_abi_piece_of(type))
                                        : mc_abi_indirect(type);
}

static mlirc_abi_passing on_stack(const sysv_state *state, const mlirc_abi_type *type,
                                  uint64_t vector_size) {
  // LLVM puts these on the stack by itself.
  if (type->kind == MLIRC_ABI_VECTOR ? type->size > 8 && type->size <= vector_size
                                     : type->bits && type->kind != MLIRC_ABI_BIT_INT)
    return mc_abi_direct_or_extend(type);
  // Such a record has taken registers only for its unnamed bit-fields.
  if (mc_abi_is_empty_record(type) && type->size <= 16)
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (!state->free_integers && type->alignment <= 8 && type->size && type->size <= 8)
    return mc_abi_direct(mc_abi_integer_piece(type->size));
  return mc_abi_byval((uint32_t)larger(type->alignment, 8));
}

static bool take_registers(sysv_state *state, classes found) {
  unsigned integers = (found.low == INTEGER) + (found.high == INTEGER);
  unsigned sse = (found.low == SSE) + (found.high == SSE || found.high == X87_UP);
  if (found.low == MEMORY || found.low == X87 || integers > state->free_integers ||
      sse > state->free_sse)
    return false;
  state->free_integers -= integers;
  state->free_sse -= sse;
  return true;
}

static void classify(const abi_call *call) {
  const mlirc_abi_function *function = call->function;
  uint64_t vector_size = smaller(larger(function->vector_bits / 8, 16), 64);
  sysv_state state = {call->system, vector_size, INTEGER_REGISTERS, SSE_REGISTERS};
  *call->result = classify_result(&state, function->result);
  state.free_integers -= call->result->mode == MLIRC_ABI_INDIRECT;
  for (size_t i = 0; i < function->argument_count; i++) {
    const mlirc_abi_type *type = function->arguments[i];
    if (is_variadic_argument(call, i))
      state.vector_size = 16;
    if (is_nontrivial(type)) {
      take_registers(&state, (classes){INTEGER, NO_CLASS});
      call->arguments[i] = mc_abi_indirect(type);
      continue;
    }
    classes found = classes_of(&state, type, 0);
    call->arguments[i] = take_registers(&state, found) ? in_registers(type, found)
                                                       : on_stack(&state, type, vector_size);
  }
}

static uint32_t stack_alignment(const mlirc_abi_type *type, const mlirc_abi_passing *passing) {
  (void)passing;
  return mc_abi_is_empty_record(type) ? 0 : type->alignment;
}

static const abi_va_list variadics = {
    "struct { unsigned gp_offset, fp_offset; void *overflow_arg_area, *reg_save_area; }",
    .stack_pointer_offset = 8,
    .integers = {.pointer_offset = 16, .position_offset = 0, INTEGER_REGISTERS * 8, 8},
    .floats = {.pointer_offset = 16,
               .position_offset = 4,
               INTEGER_REGISTERS * 8 + SSE_REGISTERS * 16,
               16},
    .stack_alignment = stack_alignment,
};

#define SYSV                                                                                       \
  .arch = MLIRC_ARCH_X86_64, .pointer_size = 8, .long_size = 8, .long_double = MLIRC_ABI_FLOAT80,  \
  .has_int128 = true, .has_float16 = true, .has_bfloat16 = true, .max_bit_int_alignment = 8,       \
  LARGE_ARRAYS_ALIGN_TO_16, .classify = classify, .variadics = &variadics

const abi_target mc_abi_sysv_targets[] = {
    {"x86_64-linux", SYSV, .systems = SYSTEM_LINUX, .has_float128 = true},
    {"x86_64-freebsd", SYSV, .systems = SYSTEM_FREEBSD, .has_float128 = true},
    {"x86_64-apple", SYSV, .systems = SYSTEM_APPLE, .max_vector_alignment = 16,
     .vector_bits_align = true},
    {"x86_64-none", SYSV, .systems = SYSTEM_NONE},
    {0},
};
