// LLVM-C's headers, and all that differs between the versions of LLVM that we build against.
//
// Code is written for LLVM 22. For an older one, a missing function is supplied here where its
// job can be done another way. Where it can't, the caller tests HAS_LLVM_22 and reports an error
// with mc_needs_llvm_22, and the function here only lets that code compile.
#ifndef MLIRC_TRANSLATE_COMPAT_H
#define MLIRC_TRANSLATE_COMPAT_H

#include <mlirc/context.h>

#include <llvm-c/Analysis.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Target.h>
#include <llvm/Config/llvm-config.h>

#define HAS_LLVM_22 (LLVM_VERSION_MAJOR >= 22)

// Reports that an op uses `feature`, which this LLVM lacks. Returns false.
static inline bool mc_needs_llvm_22(mlirc_op *op, const char *feature) {
  return mlirc_op_error(op, "uses %s, which needs LLVM 22; this build has LLVM %s", feature,
                        LLVM_VERSION_STRING);
}

#if !HAS_LLVM_22

// The older call takes the buffer over, so it is given one of its own.
static inline LLVMBool LLVMParseIRInContext2(LLVMContextRef llvm, LLVMMemoryBufferRef buffer,
                                             LLVMModuleRef *module, char **message) {
  LLVMMemoryBufferRef view = LLVMCreateMemoryBufferWithMemoryRange(
      LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer), "", false);
  return LLVMParseIRInContext(llvm, view, module, message);
}

static inline LLVMValueRef LLVMGetSwitchCaseValue(LLVMValueRef instruction, unsigned successor) {
  return LLVMGetOperand(instruction, 2 * successor);
}

// This replaces any expression that the global has.
static inline void LLVMGlobalAddDebugInfo(LLVMValueRef global, LLVMMetadataRef expression) {
  LLVMContextRef llvm = LLVMGetTypeContext(LLVMTypeOf(global));
  LLVMGlobalSetMetadata(global, LLVMGetMDKindIDInContext(llvm, "dbg", 3), expression);
}

#define LLVMDIBuilderInsertLabelAtEnd(builder, label, location, block) ((void)(label))

#endif

#endif
