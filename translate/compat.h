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

// --- For export ---

#define LIFETIMES_TAKE_A_SIZE (!HAS_LLVM_22)
#define CORO_END_HAS_A_RESULT (!HAS_LLVM_22)

// Whether an intrinsic that this LLVM knows has the arguments that it has in LLVM 22.
static inline bool mc_has_llvm_22_signature(const char *name) {
  return HAS_LLVM_22 || strncmp(name, "llvm.masked.", strlen("llvm.masked.")) != 0 ||
         strstr(name, "expandload") || strstr(name, "compressstore");
}

static inline LLVMAttributeRef mc_create_no_capture(LLVMContextRef llvm) {
  const char *name = HAS_LLVM_22 ? "captures" : "nocapture";
  return LLVMCreateEnumAttribute(llvm, LLVMGetEnumAttributeKindForName(name, strlen(name)), 0);
}

// The payload of `memory`, from LLVM 22's. Before, errno was part of the other memory, and the
// target's memory was part of the inaccessible.
static inline uint64_t mc_memory_payload(uint64_t bits) {
  return HAS_LLVM_22 ? bits : (bits & 0x3F) | (bits >> 2 & 0x30) | ((bits >> 6 | bits >> 8) & 0xC);
}

// Fails, with no diagnostic, if this LLVM can't name the scope.
static inline bool mc_set_sync_scope(LLVMContextRef llvm, LLVMValueRef atomic, mlirc_string name) {
#if HAS_LLVM_22
  LLVMSetAtomicSyncScopeID(atomic, LLVMGetSyncScopeID(llvm, name.data, name.size));
  return true;
#else
  (void)llvm;
  LLVMSetAtomicSingleThread(atomic, name.size != 0);
  return !name.size || mlirc_string_is(name, "singlethread");
#endif
}

// --- Functions that older versions lack ---

#if !HAS_LLVM_22

static inline LLVMValueRef LLVMConstFPFromBits(LLVMTypeRef type, const uint64_t *words) {
  static const unsigned widths[] = {
      [LLVMHalfTypeKind] = 16,       [LLVMBFloatTypeKind] = 16,   [LLVMFloatTypeKind] = 32,
      [LLVMDoubleTypeKind] = 64,     [LLVMX86_FP80TypeKind] = 80, [LLVMFP128TypeKind] = 128,
      [LLVMPPC_FP128TypeKind] = 128,
  };
  unsigned width = widths[LLVMGetTypeKind(type)];
  LLVMTypeRef bits = LLVMIntTypeInContext(LLVMGetTypeContext(type), width);
  return LLVMConstBitCast(LLVMConstIntOfArbitraryPrecision(bits, (width + 63) / 64, words), type);
}

static inline LLVMValueRef LLVMConstDataArray(LLVMTypeRef element, const char *data, size_t size) {
  (void)element, (void)data, (void)size;
  return NULL;
}

// The older call takes the buffer over, so it is given one of its own.
static inline LLVMBool LLVMParseIRInContext2(LLVMContextRef llvm, LLVMMemoryBufferRef buffer,
                                             LLVMModuleRef *module, char **message) {
  LLVMMemoryBufferRef view = LLVMCreateMemoryBufferWithMemoryRange(
      LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer), "input", false);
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

// This too replaces an attachment of the same kind.
#define LLVMGlobalAddMetadata LLVMGlobalSetMetadata

// Without these, an instruction only promises less.
#define LLVMSetICmpSameSign(instruction, same_sign) ((void)(instruction))
#define LLVMPtrToAddr LLVMPtrToInt

#define LLVMDIBuilderInsertLabelBefore(builder, label, location, next) ((void)(next))
#define LLVMDIBuilderInsertLabelAtEnd(builder, label, location, block) ((void)(label))

#endif

#endif
