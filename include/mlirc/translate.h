// Export to LLVM IR. This is in libmlirc-translate, which links LLVM.
#ifndef MLIRC_TRANSLATE_H
#define MLIRC_TRANSLATE_H

#include <mlirc/llvm_check.h>

#include <llvm-c/Types.h>

MLIRC_BEGIN_DECLS

// Builds the LLVM IR of a verified module in `llvm`. It runs the export check first and LLVM's
// verifier last. `flags` are mlirc_export_flag bits. Ops that mlirc_lower_for_export lowers, and
// what is marked for the C ABI, are lowered in `module` itself; otherwise it is left as it is.
//
// The caller owns the result, which holds nothing of the module's context. NULL after an error.
MLIRC_API LLVMModuleRef mlirc_export_llvm(mlirc_op *module, LLVMContextRef llvm, unsigned flags);

// Write any LLVM module as text or as bitcode. Unlike LLVM's own functions, they don't end the
// process on a write error: they fail, with no diagnostic, if `write` does.
MLIRC_API bool mlirc_write_llvm_text(LLVMModuleRef module, mlirc_write_fn write, void *user);
MLIRC_API bool mlirc_write_llvm_bitcode(LLVMModuleRef module, mlirc_write_fn write, void *user);

// --- For the `export_llvm` method of mlirc_export_interface ---
//
// The hook runs when the op's operands have been exported. It emits instructions, binds each of
// the op's results and returns true, or reports why it can't and returns false. It may add blocks,
// and leaves the builder where the next op is to go. The op must have no successors.

// The builder stands where the op's instructions belong, and has its debug location.
MLIRC_API LLVMBuilderRef mlirc_exporter_builder(const mlirc_exporter *exporter);

// The module being built. All of its globals and functions are declared already.
MLIRC_API LLVMModuleRef mlirc_exporter_module(const mlirc_exporter *exporter);

// LLVM's type for a type of the LLVM dialect, or a builtin one that it accepts. Otherwise NULL.
MLIRC_API LLVMTypeRef mlirc_exporter_type(mlirc_exporter *exporter, mlirc_type *type);

// What an operand of the op was exported as.
MLIRC_API LLVMValueRef mlirc_exporter_value(mlirc_exporter *exporter, mlirc_value *value);

// Says what a result of the op is exported as.
MLIRC_API void mlirc_exporter_bind(mlirc_exporter *exporter, mlirc_value *value,
                                   LLVMValueRef exported);

MLIRC_END_DECLS

#endif
