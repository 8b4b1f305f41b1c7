// The C ABI for modules of the LLVM dialect: lowering marked functions, and writing a C header.
//
// These attributes say how C sees a function. None needs syntax that MLIR lacks.
//
//   abi.c                 on a function or an indirect call: it follows the C calling convention
//   abi.instance_method   next to abi.c: a C++ method, whose first argument is `this`
//   abi.nontrivial        on an argument or result: a C++ class that can't pass in registers
//   abi.movable           next to abi.nontrivial: the class may be moved as bytes
//   abi.byval = TYPE      on a pointer argument: C passes the record that it points to by value
//   abi.sret = TYPE       on a first, pointer argument: C returns the record that it points to
//   abi.type = "..."      on an argument, result, global or llvm.va_arg: its C type, as
//                         mlirc_abi_parse_type in <mlirc/abi.h> reads it
#ifndef MLIRC_LLVM_ABI_H
#define MLIRC_LLVM_ABI_H

#include <mlirc/dialect.h>
#include <mlirc/pass.h>

MLIRC_BEGIN_DECLS

#define MLIRC_ABI_MARK_C "abi.c"
#define MLIRC_ABI_MARK_INSTANCE_METHOD "abi.instance_method"
#define MLIRC_ABI_MARK_NONTRIVIAL "abi.nontrivial"
#define MLIRC_ABI_MARK_MOVABLE "abi.movable"
#define MLIRC_ABI_MARK_BYVAL "abi.byval"
#define MLIRC_ABI_MARK_SRET "abi.sret"
#define MLIRC_ABI_MARK_TYPE "abi.type"

// On a module while <mlirc/codegen.h> exports it: the processor of functions that name none.
#define MLIRC_PRIVATE_MARK_CPU "mlirc.cpu"
#define MLIRC_PRIVATE_MARK_FEATURES "mlirc.features"

// Checks the attributes above. It is registered along with the LLVM dialect.
MLIRC_API extern const mlirc_dialect_def mlirc_abi_dialect;

// Rewrites each marked function of a verified module, and each call of one, for the module's
// `llvm.target_triple`, and removes the marks. It also lowers each llvm.va_arg, and aligns the
// globals that C can see. A nested module goes by its own triple. An error leaves the module that
// it is in as it was.
MLIRC_API bool mlirc_llvm_lower_c_abi(mlirc_op *module);

// The same, as the pass "lower-c-abi".
MLIRC_API extern const mlirc_pass_def mlirc_llvm_lower_c_abi_pass;

// The type to allocate for a `va_list` on the module's target. llvm.intr.vastart and llvm.va_arg
// take its address. Reports and returns NULL if the target's C ABI is not known.
MLIRC_API mlirc_type *mlirc_llvm_va_list_type(mlirc_op *module);

// Writes the header through which C and C++ use a verified module that is not yet lowered. Writes
// nothing after an error. `guard` is the include guard's macro; with NULL, it is made from the
// header's contents.
MLIRC_API bool mlirc_llvm_write_c_header(mlirc_op *module, const char *guard, mlirc_write_fn write,
                                         void *user);

MLIRC_END_DECLS

#endif
