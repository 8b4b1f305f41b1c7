// Telling the ops of the LLVM dialect apart, and reading them.
// docs/op-reference.md lists what each one holds.
#ifndef MLIRC_LLVM_OPS_H
#define MLIRC_LLVM_OPS_H

#include <mlirc/base.h>
#include <mlirc/llvm_enums.h>
#include <mlirc/llvm_intrinsics.h>
#include <mlirc/llvm_properties.h>

MLIRC_BEGIN_DECLS

// Each row is X(kind, name, opcode, shape, flags, summary), for the op `llvm.name` of kind
// MLIRC_LLVM_kind, which is LLVM-C's LLVMopcode. The row makes the op's descriptor, its export and
// its import. Shapes and flags are the library's own business. New rows go at the end.
#define MLIRC_LLVM_BINARY_OPS(X)                                                                   \
  X(ADD, "add", Add, COMMUTING, WRAP, "Adds integers")                                             \
  X(SUB, "sub", Sub, INTEGER, WRAP, "Subtracts integers")                                          \
  X(MUL, "mul", Mul, COMMUTING, WRAP, "Multiplies integers")                                       \
  X(UDIV, "udiv", UDiv, INTEGER, EXACT, "Divides unsigned integers")                               \
  X(SDIV, "sdiv", SDiv, INTEGER, EXACT, "Divides signed integers, rounding toward zero")           \
  X(UREM, "urem", URem, INTEGER, NONE, "The remainder of an unsigned division")                    \
  X(SREM, "srem", SRem, INTEGER, NONE,                                                             \
    "The remainder of a signed division, with the dividend's sign")                                \
  X(AND, "and", And, INTEGER, NONE, "Bitwise and")                                                 \
  X(OR, "or", Or, INTEGER, DISJOINT, "Bitwise or")                                                 \
  X(XOR, "xor", Xor, INTEGER, NONE, "Bitwise exclusive or")                                        \
  X(SHL, "shl", Shl, INTEGER, WRAP, "Shifts left")                                                 \
  X(LSHR, "lshr", LShr, INTEGER, EXACT, "Shifts right, filling with zeros")                        \
  X(ASHR, "ashr", AShr, INTEGER, EXACT, "Shifts right, filling with the sign bit")                 \
  X(FADD, "fadd", FAdd, FLOATING, FASTMATH, "Adds floats")                                         \
  X(FSUB, "fsub", FSub, FLOATING, FASTMATH, "Subtracts floats")                                    \
  X(FMUL, "fmul", FMul, FLOATING, FASTMATH, "Multiplies floats")                                   \
  X(FDIV, "fdiv", FDiv, FLOATING, FASTMATH, "Divides floats")                                      \
  X(FREM, "frem", FRem, FLOATING, FASTMATH,                                                        \
    "The remainder of a float division, as C's fmod gives it")

#define MLIRC_LLVM_CAST_OPS(X)                                                                     \
  X(TRUNC, "trunc", Trunc, TRUNCATE, WRAP, "Drops the high bits of an integer")                    \
  X(ZEXT, "zext", ZExt, EXTEND, NNEG, "Widens an integer with zeros")                              \
  X(SEXT, "sext", SExt, EXTEND, NONE, "Widens an integer with its sign bit")                       \
  X(FPTRUNC, "fptrunc", FPTrunc, FLOAT_TO_FLOAT, NONE, "Rounds a float to a narrower type")        \
  X(FPEXT, "fpext", FPExt, FLOAT_TO_FLOAT, NONE, "Widens a float")                                 \
  X(FPTOUI, "fptoui", FPToUI, FLOAT_TO_INTEGER, NONE,                                              \
    "Rounds a float toward zero, to an unsigned integer")                                          \
  X(FPTOSI, "fptosi", FPToSI, FLOAT_TO_INTEGER, NONE,                                              \
    "Rounds a float toward zero, to a signed integer")                                             \
  X(UITOFP, "uitofp", UIToFP, INTEGER_TO_FLOAT, NNEG, "Converts an unsigned integer to a float")   \
  X(SITOFP, "sitofp", SIToFP, INTEGER_TO_FLOAT, NONE, "Converts a signed integer to a float")      \
  X(PTRTOINT, "ptrtoint", PtrToInt, POINTER_TO_INTEGER, NONE,                                      \
    "The address of a pointer, as an integer")                                                     \
  X(INTTOPTR, "inttoptr", IntToPtr, INTEGER_TO_POINTER, METADATA,                                  \
    "Makes a pointer from an address")                                                             \
  X(BITCAST, "bitcast", BitCast, REINTERPRET, NONE, "Reads the same bits as another type")         \
  X(ADDRSPACECAST, "addrspacecast", AddrSpaceCast, POINTER_TO_POINTER, NONE,                       \
    "Moves a pointer to another address space")

// The other families of instructions, as X(kind). Export must have a case for each to compile.
// clang-format off
#define MLIRC_LLVM_VALUE_OPS(X)                                                                    \
  X(FNEG) X(ICMP) X(FCMP) X(SELECT) X(FREEZE) X(EXTRACTVALUE) X(INSERTVALUE) X(EXTRACTELEMENT)     \
  X(INSERTELEMENT) X(SHUFFLEVECTOR) X(PTRAUTH)
#define MLIRC_LLVM_MEMORY_OPS(X)                                                                   \
  X(ALLOCA) X(GETELEMENTPTR) X(LOAD) X(STORE) X(ATOMICRMW) X(CMPXCHG) X(FENCE) X(VA_ARG)
#define MLIRC_LLVM_CONSTANT_OPS(X)                                                                 \
  X(CONSTANT) X(ZERO) X(UNDEF) X(POISON) X(NONE) X(ADDRESSOF) X(DSO_LOCAL_EQUIVALENT)              \
  X(BLOCKADDRESS) X(NO_CFI) X(ASM) X(METADATA_AS_VALUE)
#define MLIRC_LLVM_CONTROL_OPS(X)                                                                  \
  X(BR) X(COND_BR) X(SWITCH) X(INDIRECTBR) X(BLOCKTAG) X(RETURN) X(UNREACHABLE) X(LANDINGPAD)      \
  X(RESUME)
#define MLIRC_LLVM_CALL_OPS(X) X(CALL) X(INVOKE) X(CALL_INTRINSIC) X(INLINE_ASM) X(CALLBR)
#define MLIRC_LLVM_FUNCLET_OPS(X) X(CLEANUPPAD) X(CATCHPAD) X(CATCHSWITCH) X(CATCHRET) X(CLEANUPRET)
// clang-format on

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

#define MLIRC_LLVM_KIND_(kind, ...) MLIRC_LLVM_##kind,
#define MLIRC_LLVM_BARE_KIND_(kind) MLIRC_LLVM_##kind,
#define MLIRC_LLVM_INTR_KIND_(kind, ...) MLIRC_LLVM_INTR_##kind,

// An op's name in capitals, without `mlir.`. A name that ends in `_` only starts a family.
// clang-format off
typedef enum mlirc_llvm_kind {
  MLIRC_LLVM_FOREIGN, // an op of another dialect, or an unregistered one

  MLIRC_LLVM_BINARY_ = MLIRC_LLVM_FAMILY_BINARY,
  MLIRC_LLVM_BINARY_OPS(MLIRC_LLVM_KIND_)

  MLIRC_LLVM_CAST_ = MLIRC_LLVM_FAMILY_CAST,
  MLIRC_LLVM_CAST_OPS(MLIRC_LLVM_KIND_)

  MLIRC_LLVM_VALUE_ = MLIRC_LLVM_FAMILY_VALUE - 1,
  MLIRC_LLVM_VALUE_OPS(MLIRC_LLVM_BARE_KIND_)

  MLIRC_LLVM_MEMORY_ = MLIRC_LLVM_FAMILY_MEMORY - 1,
  MLIRC_LLVM_MEMORY_OPS(MLIRC_LLVM_BARE_KIND_)

  MLIRC_LLVM_CONSTANT_ = MLIRC_LLVM_FAMILY_CONSTANT - 1,
  MLIRC_LLVM_CONSTANT_OPS(MLIRC_LLVM_BARE_KIND_)

  MLIRC_LLVM_CONTROL_ = MLIRC_LLVM_FAMILY_CONTROL - 1,
  MLIRC_LLVM_CONTROL_OPS(MLIRC_LLVM_BARE_KIND_)

  MLIRC_LLVM_CALL_ = MLIRC_LLVM_FAMILY_CALL - 1,
  MLIRC_LLVM_CALL_OPS(MLIRC_LLVM_BARE_KIND_)

  MLIRC_LLVM_FUNCLET_ = MLIRC_LLVM_FAMILY_FUNCLET - 1,
  MLIRC_LLVM_FUNCLET_OPS(MLIRC_LLVM_BARE_KIND_)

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
  MLIRC_LLVM_DEBUG_NODE,

  MLIRC_LLVM_INTR_ = MLIRC_LLVM_FAMILY_INTRINSIC,
  MLIRC_LLVM_INTRINSICS(MLIRC_LLVM_INTR_KIND_)
} mlirc_llvm_kind;
// clang-format on

// The kind of any op. NULL counts as foreign, so the op of any value may be passed.
MLIRC_API mlirc_llvm_kind mlirc_llvm_op_kind(const mlirc_op *op);

// The family of a kind, or 0 for a foreign op.
MLIRC_API mlirc_llvm_family mlirc_llvm_family_of(mlirc_llvm_kind kind);

// The readers below mirror <mlirc/llvm_builder.h>. They take verified ops. Given NULL, or an op of
// another kind than they name, they give NULL or zero. Read any other property with
// mlirc_op_property or mlirc_op_number, and MLIRC_LLVM_PROP.

// --- Symbols and constants ---

// The type of a function or ifunc, or of what a global or alias holds.
MLIRC_API mlirc_type *mlirc_llvm_symbol_type(const mlirc_op *symbol);
MLIRC_API mlirc_llvm_linkage mlirc_llvm_symbol_linkage(const mlirc_op *symbol);

// Whether a function or global is defined in another module. A `common` global with no value is
// still defined, as zero.
MLIRC_API bool mlirc_llvm_is_declaration(const mlirc_op *symbol);

// The entry block of a function, the initializer of a global or alias, or a comdat's selectors.
MLIRC_API mlirc_block *mlirc_llvm_body(const mlirc_op *symbol);

// What the initializer of a global or alias returns.
MLIRC_API mlirc_value *mlirc_llvm_initial_value(const mlirc_op *symbol);

// The attribute in an llvm.mlir.constant, or in a global.
MLIRC_API mlirc_attr *mlirc_llvm_constant_value(const mlirc_op *op);

// --- Computing ---

// An mlirc_llvm_icmp_predicate or an mlirc_llvm_fcmp_predicate.
MLIRC_API unsigned mlirc_llvm_predicate(const mlirc_op *comparison);

// The indices of an extractvalue or insertvalue, as a dense array.
MLIRC_API mlirc_attr *mlirc_llvm_member_position(const mlirc_op *op);

// --- Memory ---

// What an alloca makes room for, or what the base of a getelementptr points to.
MLIRC_API mlirc_type *mlirc_llvm_element_type(const mlirc_op *op);

typedef struct mlirc_llvm_access {
  mlirc_value *address;
  mlirc_type *type;             // of the value in memory
  uint64_t alignment;           // 0 where the op states none
  mlirc_llvm_ordering ordering; // of a cmpxchg, when it succeeds
  bool is_volatile;
} mlirc_llvm_access;

// How a load, store, atomicrmw or cmpxchg touches memory.
MLIRC_API mlirc_llvm_access mlirc_llvm_access_of(const mlirc_op *op);

// Stands in a getelementptr's `rawConstantIndices` for the next of its `dynamicIndices`.
#define MLIRC_LLVM_DYNAMIC_INDEX INT32_MIN

typedef struct mlirc_llvm_index {
  mlirc_value *value; // NULL if the index is `constant`
  int32_t constant;
  size_t seen;    // how many have been read, this one included
  size_t operand; // the last that was read
} mlirc_llvm_index;

// Reads the indices of a getelementptr in turn:
//
//   for (mlirc_llvm_index index = {0}; mlirc_llvm_next_index(gep, &index);)
MLIRC_API bool mlirc_llvm_next_index(const mlirc_op *gep, mlirc_llvm_index *index);

// --- Control flow ---

// The integer that leads a switch to successor `index + 1`. Allocates.
MLIRC_API mlirc_attr *mlirc_llvm_case_value(const mlirc_op *op, size_t index);

// Where an invoke, catchswitch or cleanupret unwinds to, which is its last successor. NULL if that
// is the caller.
MLIRC_API mlirc_block *mlirc_llvm_unwind_dest(const mlirc_op *op);

// The handlers are the first successors of a catchswitch.
MLIRC_API size_t mlirc_llvm_handler_count(const mlirc_op *catchswitch);

// --- Calls ---

// Whether the op is an llvm.call or an llvm.invoke.
MLIRC_API bool mlirc_llvm_is_call(const mlirc_op *op);

// The llvm.mlir.asm that a call, invoke or callbr runs, or NULL.
MLIRC_API mlirc_op *mlirc_llvm_called_asm(const mlirc_op *call);

// The symbol reference of a direct call or invoke. An indirect one has NULL, and calls operand 0.
MLIRC_API mlirc_attr *mlirc_llvm_callee(const mlirc_op *call);

// The operands that a call, invoke, callbr or call_intrinsic passes: no callee, none of a bundle.
MLIRC_API mlirc_range mlirc_llvm_call_arguments(const mlirc_op *call);

// The function type of such an op: its `var_callee_type`, or else the type that its arguments and
// result make. Allocates.
MLIRC_API mlirc_type *mlirc_llvm_call_type(const mlirc_op *call);

// The operand bundles of such an op, or of an llvm.intr.assume.
MLIRC_API size_t mlirc_llvm_bundle_count(const mlirc_op *op);
MLIRC_API mlirc_string mlirc_llvm_bundle_tag(const mlirc_op *op, size_t index);
MLIRC_API mlirc_range mlirc_llvm_bundle_operands(const mlirc_op *op, size_t index);

// The token in the op's "funclet" bundle.
MLIRC_API mlirc_value *mlirc_llvm_funclet_token(const mlirc_op *op);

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
