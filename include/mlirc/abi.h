// The C ABI of a target: how it lays out C's types, and how it passes them to functions. This needs
// no context, no dialect and no LLVM.
//
// An mlirc_abi owns everything made from it, and one thread at a time uses it. A function that
// fails returns NULL, and mlirc_abi_error says why. Given a NULL type, it fails and keeps the
// earlier reason, so only the last result of a series needs a check.
//
// Write the structs that you pass with designated initializers: a zero field is always the default.
// Only the library makes the others, and may add fields at their ends. Sizes, alignments and
// offsets are in bytes unless their names say bits.
#ifndef MLIRC_ABI_H
#define MLIRC_ABI_H

#include <mlirc/context.h>

MLIRC_BEGIN_DECLS

typedef struct mlirc_abi mlirc_abi;
typedef struct mlirc_abi_type mlirc_abi_type;

// The ABI of a triple such as "x86_64-pc-windows-msvc". A NULL allocator means malloc. The caller
// owns the result, which is NULL when out of memory. For a triple that is not supported,
// mlirc_abi_error lists those that are, and every other function fails.
MLIRC_API mlirc_abi *mlirc_abi_create(mlirc_string triple, const mlirc_allocator *allocator);

// Frees the ABI and all its types and signatures. NULL is allowed.
MLIRC_API void mlirc_abi_destroy(mlirc_abi *abi);

// Why the latest failure happened, or NULL if there was none. Valid until the next failure.
MLIRC_API const char *mlirc_abi_error(const mlirc_abi *abi);

// Chooses the variant that clang's -mabi or LLVM's `target-abi` names, such as "lp64f", in place of
// the triple's default. Call it ahead of making any type. It fails and changes nothing if the name
// contradicts the triple, or is not supported. A target that has no such names passes over it.
MLIRC_API bool mlirc_abi_set_variant(mlirc_abi *abi, mlirc_string name);

// The name of the variant in use, as a constant string. NULL if the target has no such names.
MLIRC_API const char *mlirc_abi_variant(const mlirc_abi *abi);

// The widest vector register for the types that are made from now on: 256 with AVX and 512 with
// AVX-512. Only Apple's x86-64 aligns vectors by it.
MLIRC_API void mlirc_abi_set_vector_bits(mlirc_abi *abi, unsigned bits);

// --- Types ---

typedef enum mlirc_abi_kind {
  MLIRC_ABI_VOID,
  MLIRC_ABI_BOOL,
  MLIRC_ABI_INTEGER, // of 8, 16, 32, 64 or 128 bits
  MLIRC_ABI_BIT_INT,
  MLIRC_ABI_POINTER,
  MLIRC_ABI_FLOAT16,
  MLIRC_ABI_BFLOAT16,
  MLIRC_ABI_FLOAT,
  MLIRC_ABI_DOUBLE,
  MLIRC_ABI_FLOAT80,
  MLIRC_ABI_FLOAT128,
  MLIRC_ABI_COMPLEX,
  MLIRC_ABI_VECTOR,
  MLIRC_ABI_ARRAY,
  MLIRC_ABI_RECORD,
  MLIRC_ABI_DOUBLE_DOUBLE, // a float: PowerPC's long double, which is the sum of two doubles
} mlirc_abi_kind;

typedef struct mlirc_abi_field {
  const mlirc_abi_type *type;
  const char *name;   // may be NULL, and never changes the ABI
  uint32_t alignment; // raises the field's alignment, even in a packed record
  unsigned bit_width; // any but 0 makes it a bit-field
  bool is_padding;    // a bit-field that C leaves unnamed, whose width may be 0
  bool is_packed;
  void *reserved[2];
} mlirc_abi_field;

typedef struct mlirc_abi_record {
  const mlirc_abi_field *fields;
  size_t field_count;
  const char *tag;    // may be NULL, and never changes the ABI
  uint32_t alignment; // raises the record's alignment
  uint32_t pack;      // caps the alignment of each field, as `#pragma pack` does
  bool is_union;
  bool is_packed;
  bool is_cxx;        // declared in C++, where an empty record differs from C's
  bool is_nontrivial; // a C++ class that can't pass in registers, as is any record that holds one
  void *reserved[4];
} mlirc_abi_record;

struct mlirc_abi_type {
  mlirc_abi_kind kind;
  uint32_t alignment;
  uint64_t size;
  uint64_t data_size; // the size without the padding at the end
  unsigned bits;      // of a scalar's value
  bool is_signed;
  bool is_flexible;              // an array of unknown length, or a record that holds one
  const mlirc_abi_type *element; // of a complex number, vector or array
  uint64_t length;               // how many elements
  const mlirc_abi_record *record;
  const uint64_t *bit_offsets; // of the record's fields; big-endian counts a byte's top bit first
};

// Void, bool, a pointer or a float. Fails for a float that the target's C lacks.
MLIRC_API const mlirc_abi_type *mlirc_abi_scalar_type(mlirc_abi *abi, mlirc_abi_kind kind);
MLIRC_API const mlirc_abi_type *mlirc_abi_long_double_type(mlirc_abi *abi);

MLIRC_API const mlirc_abi_type *mlirc_abi_integer_type(mlirc_abi *abi, unsigned bits,
                                                       bool is_signed);
MLIRC_API const mlirc_abi_type *mlirc_abi_bit_int_type(mlirc_abi *abi, unsigned bits,
                                                       bool is_signed);

// The element of each of these two is a float or an integer.
MLIRC_API const mlirc_abi_type *mlirc_abi_complex_type(mlirc_abi *abi,
                                                       const mlirc_abi_type *element);
MLIRC_API const mlirc_abi_type *mlirc_abi_vector_type(mlirc_abi *abi, const mlirc_abi_type *element,
                                                      uint64_t length);

// The length of a flexible array, which only a struct's last field can be.
#define MLIRC_ABI_FLEXIBLE UINT64_MAX

MLIRC_API const mlirc_abi_type *mlirc_abi_array_type(mlirc_abi *abi, const mlirc_abi_type *element,
                                                     uint64_t length);

// Copies the description and lays it out. Types nest at most 512 deep.
MLIRC_API const mlirc_abi_type *mlirc_abi_record_type(mlirc_abi *abi,
                                                      const mlirc_abi_record *record);

// Reads a type in a subset of C, such as "unsigned long" or "union { float f; int bits : 24; }".
// docs/abi.md has the grammar. With `is_cxx`, its records are those of C++.
MLIRC_API const mlirc_abi_type *mlirc_abi_parse_type(mlirc_abi *abi, mlirc_string text,
                                                     bool is_cxx);

// Whether a scalar's value or a named bit-field lies in any of these bits. All others are padding.
MLIRC_API bool mlirc_abi_has_data(const mlirc_abi_type *type, uint64_t first_bit,
                                  uint64_t bit_count);

// The alignment that C assumes for a global variable. It may be more than its type's.
MLIRC_API uint32_t mlirc_abi_global_alignment(const mlirc_abi *abi, const mlirc_abi_type *type);

// --- Signatures ---

typedef struct mlirc_abi_function {
  const mlirc_abi_type *result;
  const mlirc_abi_type *const *arguments;
  size_t argument_count;
  size_t variadic_count; // how many of the arguments, the last ones, a call passes for `...`
  bool is_variadic;
  bool is_instance_method; // the first argument is `this`
  unsigned vector_bits;    // on x86-64, 256 with AVX and 512 with AVX-512
  void *reserved[4];
} mlirc_abi_function;

typedef enum mlirc_abi_mode {
  MLIRC_ABI_IGNORE,   // nothing travels
  MLIRC_ABI_DIRECT,   // its bytes travel as the pieces
  MLIRC_ABI_EXTEND,   // one piece, an integer that is widened with its sign or with zeros
  MLIRC_ABI_INDIRECT, // the address of a copy travels; for a result, as a hidden argument
  MLIRC_ABI_EXPAND,   // its fields travel as the pieces
} mlirc_abi_mode;

// The type that some of a value's bytes are coerced to. It may reach past the value's end. Each
// piece is one argument in LLVM IR, and a result of several is a struct of them.
typedef struct mlirc_abi_piece {
  mlirc_abi_kind kind; // MLIRC_ABI_INTEGER, a pointer or a float
  unsigned bits;
  unsigned lanes;  // any but 0 makes a vector of that
  unsigned length; // any but 0 makes an array of that
  unsigned offset;
} mlirc_abi_piece;

typedef struct mlirc_abi_passing {
  mlirc_abi_mode mode;
  mlirc_abi_piece pieces[10];
  unsigned piece_count;
  uint32_t alignment;       // of an indirect value's copy
  uint32_t stack_alignment; // of a direct argument that lands on the stack; 0 for its type's own
  bool is_signed;           // how it is extended
  bool is_byval;            // the copy is itself in the argument area of the stack
  bool is_inreg;            // has LLVM's `inreg`
  bool ignores_sign;        // it is extended alike whether it is signed or not
  unsigned padding_bits;    // any but 0: an unused integer of this width goes ahead of the argument
} mlirc_abi_passing;

typedef struct mlirc_abi_signature {
  const mlirc_abi_passing *result;
  const mlirc_abi_passing *const *arguments;
  size_t argument_count;
  bool
      result_after_this; // the address for an indirect result is the second argument, not the first
  bool is_thiscall;      // uses i386's thiscall convention
} mlirc_abi_signature;

// Decides how each argument and the result travel. A variadic argument must be promoted already,
// as C promotes a float to a double, and must be one that mlirc_abi_classify_va_arg accepts.
MLIRC_API const mlirc_abi_signature *mlirc_abi_classify(mlirc_abi *abi,
                                                        const mlirc_abi_function *function);

// --- Reading variadic arguments ---

// What a `va_list` variable holds: a pointer, or a struct of pointers and ints.
MLIRC_API const mlirc_abi_type *mlirc_abi_va_list_type(mlirc_abi *abi);

// Saved registers of one kind. The list has a pointer to them, and an int that is the position of
// the next one. An argument rounds the position up to `alignment`, and takes `size` bytes there.
typedef struct mlirc_abi_va_bank {
  unsigned pointer_offset; // in the list
  unsigned position_offset;
  int32_t limit; // the position that follows the last register
  unsigned alignment;
  unsigned size;
  bool holds_addresses; // the position is an address, and `pointer_offset` locates its limit
} mlirc_abi_va_bank;

// Some bytes of an argument, and where they are among the registers that it takes from a bank.
typedef struct mlirc_abi_va_part {
  const mlirc_abi_va_bank *bank;
  unsigned bank_offset;
  unsigned offset;
  unsigned size;
} mlirc_abi_va_part;

// An argument is in registers if it has banks, and each has room for it. Otherwise it is on the
// stack: the list's pointer to that is rounded up, and then moves past the argument.
typedef struct mlirc_abi_va_arg {
  const mlirc_abi_passing *passing; // how a call passes it, once promoted
  const mlirc_abi_type *type;       // what the list holds: the type once promoted, or a pointer
  bool is_indirect;                 // the list holds the value's address
  bool spill_ends_banks;            // if it goes on the stack, their positions move to their limits
  const mlirc_abi_va_bank *banks[2];
  unsigned bank_count;
  const mlirc_abi_va_part *parts[4];
  unsigned part_count;
  unsigned stack_pointer_offset; // in the list
  uint32_t slot_size;            // every register and stack argument is aligned to this
  uint32_t stack_alignment;
  uint64_t stack_size;   // 0 if nothing travels
  unsigned stack_offset; // of the value in its room, since big-endian puts a small one at the end
  bool splits_complex;   // each half of a complex number has a slot, and is at that offset in it
} mlirc_abi_va_arg;

// Decides how `va_arg` finds what a call has passed for `...`. Fails for a non-trivial class, and
// for a type whose place depends on the compiler or on the other arguments.
MLIRC_API const mlirc_abi_va_arg *mlirc_abi_classify_va_arg(mlirc_abi *abi,
                                                            const mlirc_abi_type *type);

MLIRC_END_DECLS

#endif
