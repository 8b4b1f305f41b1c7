// What a target states about itself, and the help that it gets in classifying a signature.
#ifndef MLIRC_ABI_TARGET_H
#define MLIRC_ABI_TARGET_H

#include "bits.h"

#include <mlirc/abi.h>
#include <mlirc/target.h>

typedef enum abi_system {
  SYSTEM_UNKNOWN,
  SYSTEM_LINUX = 1 << 0,
  SYSTEM_APPLE = 1 << 1,
  SYSTEM_FREEBSD = 1 << 2,
  SYSTEM_MSVC = 1 << 3,
  SYSTEM_MINGW = 1 << 4,
  SYSTEM_WASI = 1 << 5,
  SYSTEM_NONE = 1 << 6,
  SYSTEM_WINDOWS_ELF = 1 << 7, // for code that is compiled as it runs
  SYSTEM_ANDROID = 1 << 8,
  SYSTEM_CUDA = 1 << 9,
} abi_system;

// One signature while it is classified. Each passing starts as ignored.
typedef struct abi_call {
  abi_system system;
  const mlirc_abi_function *function;
  mlirc_abi_signature *signature;
  mlirc_abi_passing *result;
  mlirc_abi_passing *arguments;
  const struct abi_target *target;
  bool is_big_endian;
} abi_call;

// The saved registers of one kind, as in mlirc_abi_va_bank.
typedef struct abi_registers {
  unsigned pointer_offset;
  unsigned position_offset;
  int32_t limit;
  unsigned size; // of each; 0 if the target saves none
  bool holds_addresses;
} abi_registers;

// The vector pieces that have a fixed place in a `va_list`.
typedef enum abi_vectors {
  ALL_VECTORS,
  VECTORS_OF_16_BYTES,
  VECTORS_OF_WIDE_LANES, // of 16 bytes too, in lanes of 32 bits or more
  NO_VECTORS,
} abi_vectors;

// A target's `va_list`. Where an argument is in it follows from how a call passes that argument.
// A zeroed one is a pointer to slots of a pointer's size.
typedef struct abi_va_list {
  const char *record; // in C; NULL for a pointer
  unsigned stack_pointer_offset;
  unsigned slot_size; // 0 for a pointer's
  abi_registers integers;
  abi_registers floats;
  bool aligns_registers; // an argument is aligned in the integer registers as on the stack
  bool spill_ends_banks;
  bool byval_is_indirect;
  abi_vectors vectors;
  bool vectors_are_indirect;
  unsigned largest_direct; // any but 0: LLVM passes a larger scalar by address
  bool skips_empty;        // a byval argument of no size takes no room
  bool splits_complex;     // each half of a complex number has a slot to itself
  // Whether C's va_arg may look elsewhere than a call puts the value. May be NULL.
  bool (*is_misread)(const abi_call *call, const mlirc_abi_type *type,
                     const mlirc_abi_passing *passing);
  // Whether LLVM misplaces this fixed argument in a variadic function. May be NULL.
  bool (*breaks_variadics)(const abi_call *call, size_t index);
  // The alignment on the stack of a value in pieces, or 0 if it takes no room there. With NULL,
  // it is that of the first piece.
  uint32_t (*stack_alignment)(const mlirc_abi_type *type, const mlirc_abi_passing *passing);
} abi_va_list;

// A global of at least this size has at least this alignment.
typedef struct abi_global_rule {
  uint64_t size;
  uint32_t alignment;
  bool only_arrays;
} abi_global_rule;

#define LARGE_ARRAYS_ALIGN_TO_16 .global_rules = {{16, 16, .only_arrays = true}}

// The system chooses the record layout: Microsoft's for MSVC, and otherwise Itanium's, which has
// Microsoft's bit-fields for MinGW.
typedef struct abi_target {
  const char *name;
  mlirc_arch arch;
  unsigned systems;
  mlirc_environment environment; // none for any; of two rows that match, the later one counts
  mlirc_float_abi float_abi;     // unknown for any
  const char *variants[2];       // its names for `target-abi`, the usual one first
  bool (*suits)(const mlirc_triple *triple); // any further condition
  unsigned pointer_size;
  unsigned long_size;
  mlirc_abi_kind long_double;
  bool has_int128;
  bool has_float16;
  bool has_bfloat16;
  bool has_float128;
  bool char_is_unsigned;
  bool padding_bits_align;       // an unnamed bit-field's type aligns its record
  uint32_t max_scalar_alignment; // of all but a float128; 0 for no limit
  uint32_t max_bit_int_alignment;
  uint32_t max_vector_alignment; // 0 for no limit
  bool vector_bits_align;        // wider vector registers raise that limit
  abi_global_rule global_rules[3];
  void (*classify)(const abi_call *call);
  // What the argument is, if we can't pass it as clang does. Otherwise NULL.
  const char *(*refuse_argument)(const abi_call *call, const mlirc_abi_type *type);
  const abi_va_list *variadics;
} abi_target;

// Each ends with an entry that has no name.
extern const abi_target mc_abi_win64_targets[], mc_abi_sysv_targets[], mc_abi_aarch64_targets[],
    mc_abi_i386_targets[], mc_abi_arm_targets[], mc_abi_riscv_targets[], mc_abi_mips_targets[],
    mc_abi_powerpc_targets[], mc_abi_hexagon_targets[], mc_abi_nvptx_targets[],
    mc_abi_wasm_targets[];

// --- Questions about types ---

static inline uint64_t larger(uint64_t a, uint64_t b) { return a > b ? a : b; }
static inline uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

static inline uint64_t next_power_of_two(uint64_t value) {
  uint64_t power = 1;
  while (power < value)
    power *= 2;
  return power;
}

static inline bool is_integer(const mlirc_abi_type *type) {
  return type->kind >= MLIRC_ABI_BOOL && type->kind <= MLIRC_ABI_BIT_INT;
}

static inline bool is_float(const mlirc_abi_type *type) {
  return (type->kind >= MLIRC_ABI_FLOAT16 && type->kind <= MLIRC_ABI_FLOAT128) ||
         type->kind == MLIRC_ABI_DOUBLE_DOUBLE;
}

static inline bool is_aggregate(const mlirc_abi_type *type) {
  return type->record || type->kind == MLIRC_ABI_COMPLEX;
}

static inline bool is_vector(const mlirc_abi_type *type) { return type->kind == MLIRC_ABI_VECTOR; }

static inline bool is_nontrivial(const mlirc_abi_type *type) {
  return type->record && type->record->is_nontrivial;
}

static inline bool is_bit_field(const mlirc_abi_field *field) {
  return field->bit_width || field->is_padding;
}

// Whether it has a size that one integer register has: 1, 2, 4 or 8.
static inline bool has_register_size(const mlirc_abi_type *type) {
  return type->size <= 8 && is_power_of_two(type->size);
}

#define EACH_FIELD(field, type)                                                                    \
  for (const mlirc_abi_field *field = (type)->record->fields;                                      \
       field != (type)->record->fields + (type)->record->field_count; field++)

static inline uint64_t bit_offset_of(const mlirc_abi_type *type, const mlirc_abi_field *field) {
  return type->bit_offsets[field - type->record->fields];
}

// The type without the arrays around it.
const mlirc_abi_type *mc_abi_innermost(const mlirc_abi_type *type);

// Whether a field, or each field of a record, holds nothing. A C++ record is never an empty field.
bool mc_abi_is_empty_field(const mlirc_abi_field *field);
bool mc_abi_is_empty_record(const mlirc_abi_type *type);

// The one scalar or vector that fills a record, or NULL.
const mlirc_abi_type *mc_abi_single_element(const mlirc_abi_type *type);

// The alignment that a record's fields give it, without its own attribute.
uint32_t mc_abi_natural_alignment(const mlirc_abi_type *type);

// The alignment that attributes in or on a record demand, which Microsoft's packing can't lower.
uint32_t mc_abi_required_alignment(const mlirc_abi_type *type);

// --- Answers ---

// A scalar or vector as itself.
mlirc_abi_piece mc_abi_piece_of(const mlirc_abi_type *type);
mlirc_abi_piece mc_abi_integer_piece(uint64_t size);
mlirc_abi_piece mc_abi_integer_vector_piece(unsigned bits, uint64_t size);

// Its size in bytes, with the padding that rounds each element up to a power of two.
uint64_t mc_abi_piece_size(mlirc_abi_piece piece);

mlirc_abi_passing mc_abi_direct(mlirc_abi_piece piece);
void mc_abi_add_piece(mlirc_abi_passing *passing, mlirc_abi_piece piece, uint64_t offset);

// A scalar or vector as itself, and extended if it is an integer narrower than an int.
mlirc_abi_passing mc_abi_direct_or_extend(const mlirc_abi_type *type);

// An integer, extended to fill a register.
mlirc_abi_passing mc_abi_extend(const mlirc_abi_type *type);

// The same where every integer of 32 bits is extended with its top bit, even an unsigned one.
mlirc_abi_passing mc_abi_extend_words_signed(const mlirc_abi_type *type);

// As an array of as many integers of `word_size` bytes as cover the type.
mlirc_abi_passing mc_abi_in_words(const mlirc_abi_type *type, uint64_t word_size);

// A complex number as its two halves.
mlirc_abi_passing mc_abi_in_halves(const mlirc_abi_type *type);

// By the address of a copy that has the type's alignment, or by a copy on the stack.
mlirc_abi_passing mc_abi_indirect(const mlirc_abi_type *type);
mlirc_abi_passing mc_abi_byval(uint32_t alignment);

// Returns a record through memory if the C++ ABI says so, and tells whether it did.
bool mc_abi_classify_cxx_result(const abi_call *call);

// Whether a call passes this argument for `...`.
static inline bool is_variadic_argument(const abi_call *call, size_t index) {
  return index >= call->function->argument_count - call->function->variadic_count;
}

#endif
