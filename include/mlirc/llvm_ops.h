// Telling the ops of the LLVM dialect apart. docs/op-reference.md lists what each one holds.
#ifndef MLIRC_LLVM_OPS_H
#define MLIRC_LLVM_OPS_H

#include <mlirc/base.h>
#include <mlirc/llvm_intrinsics.h>

MLIRC_BEGIN_DECLS

// Each row is X(kind, name, shape, summary), for the op `llvm.name` of kind MLIRC_LLVM_kind. The
// shapes are the library's own business. New rows go at the end.
#define MLIRC_LLVM_BINARY_OPS(X)                                                                   \
  X(ADD, "add", COMMUTING, "Adds integers")                                                        \
  X(SUB, "sub", WRAPPING, "Subtracts integers")                                                    \
  X(MUL, "mul", COMMUTING, "Multiplies integers")                                                  \
  X(UDIV, "udiv", EXACT, "Divides unsigned integers")                                              \
  X(SDIV, "sdiv", EXACT, "Divides signed integers, rounding toward zero")                          \
  X(UREM, "urem", PLAIN, "The remainder of an unsigned division")                                  \
  X(SREM, "srem", PLAIN, "The remainder of a signed division, with the dividend's sign")           \
  X(AND, "and", PLAIN, "Bitwise and")                                                              \
  X(OR, "or", DISJOINT, "Bitwise or")                                                              \
  X(XOR, "xor", PLAIN, "Bitwise exclusive or")                                                     \
  X(SHL, "shl", WRAPPING, "Shifts left")                                                           \
  X(LSHR, "lshr", EXACT, "Shifts right, filling with zeros")                                       \
  X(ASHR, "ashr", EXACT, "Shifts right, filling with the sign bit")                                \
  X(FADD, "fadd", FLOATING, "Adds floats")                                                         \
  X(FSUB, "fsub", FLOATING, "Subtracts floats")                                                    \
  X(FMUL, "fmul", FLOATING, "Multiplies floats")                                                   \
  X(FDIV, "fdiv", FLOATING, "Divides floats")                                                      \
  X(FREM, "frem", FLOATING, "The remainder of a float division, as C's fmod gives it")

#define MLIRC_LLVM_CAST_OPS(X)                                                                     \
  X(TRUNC, "trunc", TRUNCATE, "Drops the high bits of an integer")                                 \
  X(ZEXT, "zext", ZERO_EXTEND, "Widens an integer with zeros")                                     \
  X(SEXT, "sext", SIGN_EXTEND, "Widens an integer with its sign bit")                              \
  X(FPTRUNC, "fptrunc", FLOAT_TO_FLOAT, "Rounds a float to a narrower type")                       \
  X(FPEXT, "fpext", FLOAT_TO_FLOAT, "Widens a float")                                              \
  X(FPTOUI, "fptoui", FLOAT_TO_INTEGER, "Rounds a float toward zero, to an unsigned integer")      \
  X(FPTOSI, "fptosi", FLOAT_TO_INTEGER, "Rounds a float toward zero, to a signed integer")         \
  X(UITOFP, "uitofp", UNSIGNED_TO_FLOAT, "Converts an unsigned integer to a float")                \
  X(SITOFP, "sitofp", SIGNED_TO_FLOAT, "Converts a signed integer to a float")                     \
  X(PTRTOINT, "ptrtoint", POINTER_TO_INTEGER, "The address of a pointer, as an integer")           \
  X(INTTOPTR, "inttoptr", INTEGER_TO_POINTER, "Makes a pointer from an address")                   \
  X(BITCAST, "bitcast", REINTERPRET, "Reads the same bits as another type")                        \
  X(ADDRSPACECAST, "addrspacecast", POINTER_TO_POINTER, "Moves a pointer to another address space")

// The kinds of a family follow its number, and leave room for later releases to add more.
typedef enum mlirc_llvm_family {
  MLIRC_LLVM_FAMILY_BINARY = 32,
  MLIRC_LLVM_FAMILY_CAST = 64,
  MLIRC_LLVM_FAMILY_VALUE = 96,
  MLIRC_LLVM_FAMILY_MEMORY = 128,
  MLIRC_LLVM_FAMILY_CONSTANT = 160,
  MLIRC_LLVM_FAMILY_CONTROL = 192,
  MLIRC_LLVM_FAMILY_CALL = 224,
  MLIRC_LLVM_FAMILY_FUNCLET = 256,
  MLIRC_LLVM_FAMILY_MODULE = 288,
  MLIRC_LLVM_FAMILY_INTRINSIC = 512,
} mlirc_llvm_family;

#define MLIRC_LLVM_KIND_(kind, name, shape, summary) MLIRC_LLVM_##kind,
#define MLIRC_LLVM_INTR_KIND_(kind, name, shape, summary) MLIRC_LLVM_INTR_##kind,

// An op's name in capitals, without `mlir.`. A name that ends in `_` only starts a family.
// clang-format off
typedef enum mlirc_llvm_kind {
  MLIRC_LLVM_FOREIGN, // an op of another dialect, or an unregistered one

  MLIRC_LLVM_BINARY_ = MLIRC_LLVM_FAMILY_BINARY,
  MLIRC_LLVM_BINARY_OPS(MLIRC_LLVM_KIND_)

  MLIRC_LLVM_CAST_ = MLIRC_LLVM_FAMILY_CAST,
  MLIRC_LLVM_CAST_OPS(MLIRC_LLVM_KIND_)

  MLIRC_LLVM_FNEG = MLIRC_LLVM_FAMILY_VALUE,
  MLIRC_LLVM_ICMP,
  MLIRC_LLVM_FCMP,
  MLIRC_LLVM_SELECT,
  MLIRC_LLVM_FREEZE,
  MLIRC_LLVM_EXTRACTVALUE,
  MLIRC_LLVM_INSERTVALUE,
  MLIRC_LLVM_EXTRACTELEMENT,
  MLIRC_LLVM_INSERTELEMENT,
  MLIRC_LLVM_SHUFFLEVECTOR,

  MLIRC_LLVM_ALLOCA = MLIRC_LLVM_FAMILY_MEMORY,
  MLIRC_LLVM_GETELEMENTPTR,
  MLIRC_LLVM_LOAD,
  MLIRC_LLVM_STORE,
  MLIRC_LLVM_ATOMICRMW,
  MLIRC_LLVM_CMPXCHG,
  MLIRC_LLVM_FENCE,
  MLIRC_LLVM_VA_ARG,

  MLIRC_LLVM_CONSTANT = MLIRC_LLVM_FAMILY_CONSTANT,
  MLIRC_LLVM_ZERO,
  MLIRC_LLVM_UNDEF,
  MLIRC_LLVM_POISON,
  MLIRC_LLVM_NONE,
  MLIRC_LLVM_ADDRESSOF,
  MLIRC_LLVM_DSO_LOCAL_EQUIVALENT,
  MLIRC_LLVM_BLOCKADDRESS,

  MLIRC_LLVM_BR = MLIRC_LLVM_FAMILY_CONTROL,
  MLIRC_LLVM_COND_BR,
  MLIRC_LLVM_SWITCH,
  MLIRC_LLVM_INDIRECTBR,
  MLIRC_LLVM_BLOCKTAG,
  MLIRC_LLVM_RETURN,
  MLIRC_LLVM_UNREACHABLE,
  MLIRC_LLVM_LANDINGPAD,
  MLIRC_LLVM_RESUME,

  MLIRC_LLVM_CALL = MLIRC_LLVM_FAMILY_CALL,
  MLIRC_LLVM_INVOKE,
  MLIRC_LLVM_CALL_INTRINSIC,
  MLIRC_LLVM_INLINE_ASM,

  MLIRC_LLVM_CLEANUPPAD = MLIRC_LLVM_FAMILY_FUNCLET,
  MLIRC_LLVM_CATCHPAD,
  MLIRC_LLVM_CATCHSWITCH,
  MLIRC_LLVM_CATCHRET,
  MLIRC_LLVM_CLEANUPRET,

  MLIRC_LLVM_FUNC = MLIRC_LLVM_FAMILY_MODULE,
  MLIRC_LLVM_GLOBAL,
  MLIRC_LLVM_ALIAS,
  MLIRC_LLVM_IFUNC,
  MLIRC_LLVM_COMDAT,
  MLIRC_LLVM_COMDAT_SELECTOR,
  MLIRC_LLVM_GLOBAL_CTORS,
  MLIRC_LLVM_GLOBAL_DTORS,
  MLIRC_LLVM_LINKER_OPTIONS,
  MLIRC_LLVM_MODULE_FLAGS,

  MLIRC_LLVM_INTR_ = MLIRC_LLVM_FAMILY_INTRINSIC,
  MLIRC_LLVM_INTRINSICS(MLIRC_LLVM_INTR_KIND_)
} mlirc_llvm_kind;
// clang-format on

// The kind of any op. NULL counts as foreign, so the op of any value may be passed.
MLIRC_API mlirc_llvm_kind mlirc_llvm_op_kind(const mlirc_op *op);

// The family of a kind, or 0 for a foreign op.
static inline mlirc_llvm_family mlirc_llvm_family_of(mlirc_llvm_kind kind) {
  return kind >= MLIRC_LLVM_INTR_ ? MLIRC_LLVM_FAMILY_INTRINSIC : (mlirc_llvm_family)(kind & ~31U);
}

// --- Reading verified functions and calls ---

// The operands that a call, invoke or call_intrinsic passes: no callee, and none of a bundle.
MLIRC_API mlirc_range mlirc_llvm_call_arguments(const mlirc_op *call);

// The function type of such an op: its `var_callee_type`, or else the type that its arguments and
// result make. Needs a protected call.
MLIRC_API mlirc_type *mlirc_llvm_call_type(const mlirc_op *call);

// The dictionary of one argument of a function or call, and of its result. Either may be NULL.
MLIRC_API mlirc_attr *mlirc_llvm_argument_attrs(const mlirc_op *op, size_t index);
MLIRC_API mlirc_attr *mlirc_llvm_result_attrs(const mlirc_op *op);

// The symbol whose address a value is, by llvm.mlir.addressof or llvm.dso_local_equivalent.
// Otherwise NULL.
MLIRC_API mlirc_op *mlirc_llvm_addressed_symbol(mlirc_value *value);

// Follows aliases that are only other names. NULL for one that computes an address, and for NULL.
MLIRC_API mlirc_op *mlirc_llvm_resolve_alias(mlirc_op *symbol);

// The function that a symbol is, or that it is an alias of. NULL for anything else, and for NULL.
MLIRC_API mlirc_op *mlirc_llvm_resolve_function(mlirc_op *symbol);

MLIRC_END_DECLS

#endif
