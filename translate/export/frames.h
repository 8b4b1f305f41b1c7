// Mends the stack frames that LLVM's back ends get wrong when an exception passes through them.
// docs/exceptions.md says what users see of it.
#ifndef MLIRC_TRANSLATE_EXPORT_FRAMES_H
#define MLIRC_TRANSLATE_EXPORT_FRAMES_H

#include "map.h"
#include "vec.h"

#include <mlirc/target.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

typedef struct frame_state {
  mlirc_arch arch;
  VEC(LLVMValueRef) dynamic; // the functions that have a dynamic alloca
  VEC(LLVMValueRef) padded;  // those whose pads would suffer from one
  pointer_map inallocas;     // a set, as LLVM-C can't tell them from other allocas
  bool has_dynamic_alloca;   // in the present function
} frame_state;

// --- frames.c ---

// Needs the module to have its triple.
void mc_begin_frames(mlirc_exporter *exporter);

// Takes note of the instruction that an `llvm.alloca` has become.
void mc_note_alloca(mlirc_exporter *exporter, const mlirc_op *op, LLVMValueRef alloca);

// Mends a function whose body is complete.
void mc_mend_frame(mlirc_exporter *exporter, const mlirc_op *op, LLVMValueRef function);

void mc_free_frame_state(mlirc_context *ctx, frame_state *state);

// --- thunks.c ---

// Replaces a call or invoke with one of a new function that makes it, and that takes no argument on
// the stack.
void mc_call_through_thunk(mlirc_exporter *exporter, LLVMValueRef call, mlirc_arch arch);

// --- inlining.c ---

// Keeps LLVM's inliner from bringing a dynamic alloca and a pad into one function, where nothing
// would mend the frame.
void mc_limit_inlining(mlirc_exporter *exporter);

// --- For all three ---

#define EACH_INSTRUCTION(instruction, block)                                                       \
  for (LLVMValueRef instruction = LLVMGetFirstInstruction(block); instruction;                     \
       instruction = LLVMGetNextInstruction(instruction))

static inline LLVMValueRef function_of(LLVMValueRef instruction) {
  return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

// Whether the instruction calls or invokes something other than an intrinsic or assembly.
static inline bool calls_function(LLVMValueRef instruction) {
  if (!LLVMIsACallInst(instruction) && !LLVMIsAInvokeInst(instruction))
    return false;
  LLVMValueRef callee = LLVMGetCalledValue(instruction);
  return !LLVMIsAInlineAsm(callee) && !LLVMGetIntrinsicID(callee);
}

static inline unsigned attribute_kind(const char *name) {
  return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

static inline LLVMAttributeRef function_attribute(LLVMValueRef function, const char *name) {
  return LLVMGetEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex, attribute_kind(name));
}

#endif
