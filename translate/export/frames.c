// Mends a function that has both pads and allocas. An alloca is dynamic unless it has a constant
// size and is in the entry block, and it moves the stack pointer. LLVM gets three things wrong:
//
// 1. A Windows funclet has no frame pointer of its own, so it can't return once the stack pointer
//    has moved. Its allocas go to the entry block; the check has refused those that can't.
// 2. With a dynamic alloca anywhere, each call makes room for its stack arguments, and frees it
// when
//    it returns. A call that throws never does, so a loop that catches runs out of stack. A slot
//    keeps the true stack pointer, which is restored after each catch.
// 3. That room also hides a funclet's return address from the unwinder. See thunks.c.
#include "exporter.h"

#include <llvm-c/DebugInfo.h>

typedef struct frame_block {
  LLVMBasicBlockRef block;
  bool in_funclet;
} frame_block;

typedef struct frame {
  mlirc_exporter *exporter;
  LLVMBasicBlockRef entry;
  mlirc_arch arch;
  VEC(frame_block) blocks; // those that can be reached
  pointer_map seen;        // the set of them
  pointer_map resumes;     // the set of blocks where the body goes on after a throw
  bool is_dynamic;         // an alloca moves the stack pointer of the body
  bool funclet_is_dynamic; // or of a funclet, as an inalloca may on 32-bit x86
  bool funclet_saves;      // a funclet has a stacksave or a stackrestore
  bool invoke_takes_room;  // an invoke of the body may have arguments on the stack
  bool has_funclets;
  llvm_value_vec chosen; // instructions to change, once the walk that finds them is over
  LLVMValueRef slot;
} frame;

static bool is_dynamic_alloca(LLVMValueRef instruction) {
  return LLVMIsAAllocaInst(instruction) &&
         (!LLVMIsAConstantInt(LLVMGetOperand(instruction, 0)) ||
          LLVMGetPreviousBasicBlock(LLVMGetInstructionParent(instruction)));
}

void mc_note_alloca(mlirc_exporter *exporter, const mlirc_op *op, LLVMValueRef alloca) {
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(inalloca)))
    mc_map_add(exporter->ctx, &exporter->frames.inallocas, alloca);
  exporter->frames.has_dynamic_alloca |= is_dynamic_alloca(alloca);
}

// --- Finding the funclets ---

static LLVMValueRef first_after_phis(LLVMBasicBlockRef block) {
  LLVMValueRef first = LLVMGetFirstInstruction(block);
  while (LLVMIsAPHINode(first))
    first = LLVMGetNextInstruction(first);
  return first;
}

static void reach(frame *self, LLVMBasicBlockRef block, bool in_funclet) {
  mlirc_context *ctx = self->exporter->ctx;
  if (!mc_map_add(ctx, &self->seen, block))
    return;
  LLVMValueRef first = first_after_phis(block);
  if (LLVMIsALandingPadInst(first))
    mc_map_add(ctx, &self->resumes, block);
  in_funclet |= LLVMIsAFuncletPadInst(first) != NULL;
  self->has_funclets |= in_funclet;
  vec_push(ctx, &self->blocks, (frame_block){block, in_funclet});
}

static bool returns_to_body(LLVMValueRef terminator) {
  if (!LLVMIsACatchReturnInst(terminator))
    return false;
  LLVMValueRef catchswitch = LLVMGetParentCatchSwitch(LLVMGetOperand(terminator, 0));
  return LLVMIsConstant(LLVMGetOperand(catchswitch, 0));
}

static void find_blocks(frame *self) {
  reach(self, self->entry, false);
  for (size_t i = 0; i < self->blocks.count; i++) {
    frame_block at = self->blocks.items[i];
    LLVMValueRef last = LLVMGetBasicBlockTerminator(at.block);
    bool resumes = returns_to_body(last);
    if (resumes)
      mc_map_add(self->exporter->ctx, &self->resumes, LLVMGetSuccessor(last, 0));
    for (unsigned j = 0, count = LLVMGetNumSuccessors(last); j < count; j++)
      reach(self, LLVMGetSuccessor(last, j), at.in_funclet && !resumes);
  }
}

// --- Arguments ---

static bool fits_register(LLVMValueRef call, unsigned index) {
  LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(call, index));
  if (LLVMGetTypeKind(type) == LLVMIntegerTypeKind)
    return LLVMGetIntTypeWidth(type) <= 64;
  return LLVMGetTypeKind(type) == LLVMPointerTypeKind &&
         !LLVMGetCallSiteEnumAttribute(call, index + 1, attribute_kind("byval"));
}

// Only AArch64's plainest calls are known to take none. A callee with a body may be inlined, and
// bring its own calls along.
static bool may_take_room(const frame *self, LLVMValueRef call) {
  enum { AARCH64_REGISTERS = 8 };
  LLVMValueRef callee = LLVMGetCalledValue(call);
  unsigned count = LLVMGetNumArgOperands(call);
  if (self->arch != MLIRC_ARCH_AARCH64 || !LLVMIsAFunction(callee) || !LLVMIsDeclaration(callee) ||
      LLVMIsFunctionVarArg(LLVMGetCalledFunctionType(call)) || count > AARCH64_REGISTERS)
    return true;
  for (unsigned i = 0; i < count; i++)
    if (!fits_register(call, i))
      return true;
  return false;
}

// --- Allocas in funclets ---

static unsigned intrinsic_id(const char *name) { return LLVMLookupIntrinsicID(name, strlen(name)); }

static bool calls_intrinsic(LLVMValueRef instruction, const char *name) {
  return LLVMIsAIntrinsicInst(instruction) &&
         LLVMGetIntrinsicID(LLVMGetCalledValue(instruction)) == intrinsic_id(name);
}

static bool saves_or_restores(LLVMValueRef instruction) {
  return calls_intrinsic(instruction, "llvm.stacksave") ||
         calls_intrinsic(instruction, "llvm.stackrestore");
}

static LLVMBuilderRef build_before(const frame *self, LLVMValueRef instruction) {
  LLVMPositionBuilderBefore(self->exporter->builder, instruction);
  LLVMSetCurrentDebugLocation2(self->exporter->builder, NULL);
  return self->exporter->builder;
}

static void survey(frame *self, LLVMValueRef instruction, bool in_funclet) {
  if (LLVMIsAInvokeInst(instruction))
    self->invoke_takes_room |= !in_funclet && may_take_room(self, instruction);
  else if (!is_dynamic_alloca(instruction))
    self->funclet_saves |= in_funclet && saves_or_restores(instruction);
  else if (!in_funclet)
    self->is_dynamic = true;
  else if (LLVMIsAConstantInt(LLVMGetOperand(instruction, 0)) &&
           !mc_map_find(&self->exporter->frames.inallocas, instruction))
    vec_push(self->exporter->ctx, &self->chosen, instruction);
  else
    self->funclet_is_dynamic = true;
}

static void hoist_allocas(frame *self) {
  VEC_EACH(frame_block, at, &self->blocks) {
    EACH_INSTRUCTION(instruction, at->block)
      survey(self, instruction, at->in_funclet);
  }
  while (self->chosen.count) {
    LLVMValueRef alloca = vec_pop(&self->chosen);
    LLVMInstructionRemoveFromParent(alloca);
    LLVMInstructionSetDebugLoc(alloca, NULL);
    LLVMInsertIntoBuilder(build_before(self, LLVMGetFirstInstruction(self->entry)), alloca);
  }
}

// --- The stack pointer ---

static LLVMTypeRef pointer_type(const frame *self) {
  return LLVMPointerTypeInContext(self->exporter->llvm, 0);
}

// `argument` may be NULL.
static LLVMValueRef build_stack_call(const frame *self, const char *name, LLVMValueRef argument) {
  LLVMTypeRef pointer = pointer_type(self);
  LLVMValueRef callee =
      LLVMGetIntrinsicDeclaration(self->exporter->module, intrinsic_id(name), &pointer, 1);
  return LLVMBuildCall2(self->exporter->builder, LLVMGlobalGetValueType(callee), callee, &argument,
                        argument != NULL, "");
}

static void record_after(const frame *self, LLVMValueRef instruction) {
  LLVMBuilderRef builder = build_before(self, LLVMGetNextInstruction(instruction));
  LLVMBuildStore(builder, build_stack_call(self, "llvm.stacksave", NULL), self->slot);
}

static LLVMValueRef load_before(const frame *self, LLVMValueRef instruction) {
  return LLVMBuildLoad2(build_before(self, instruction), pointer_type(self), self->slot, "");
}

// A funclet runs on a stack of its own, and what it saves and restores is the body's.
static void redirect_to_slot(const frame *self, LLVMValueRef call) {
  if (LLVMGetNumArgOperands(call))
    LLVMBuildStore(build_before(self, call), LLVMGetOperand(call, 0), self->slot);
  else
    LLVMReplaceAllUsesWith(call, load_before(self, call));
  LLVMInstructionEraseFromParent(call);
}

static void track_in_block(frame *self, const frame_block *at) {
  EACH_INSTRUCTION(instruction, at->block) {
    if (at->in_funclet
            ? !self->funclet_is_dynamic && saves_or_restores(instruction)
            : is_dynamic_alloca(instruction) || calls_intrinsic(instruction, "llvm.stackrestore"))
      vec_push(self->exporter->ctx, &self->chosen, instruction);
  }
  while (self->chosen.count)
    (at->in_funclet ? redirect_to_slot : record_after)(self, vec_pop(&self->chosen));
  if (!mc_map_find(&self->resumes, at->block))
    return;
  LLVMValueRef first = first_after_phis(at->block);
  if (LLVMIsALandingPadInst(first))
    first = LLVMGetNextInstruction(first);
  build_stack_call(self, "llvm.stackrestore", load_before(self, first));
}

static void track_stack_pointer(frame *self) {
  LLVMBuilderRef builder = build_before(self, LLVMGetFirstInstruction(self->entry));
  self->slot = LLVMBuildAlloca(builder, pointer_type(self), "");
  record_after(self, self->slot);
  VEC_EACH(frame_block, at, &self->blocks)
    track_in_block(self, at);
}

// --- Calls in funclets ---

// A second return would find the thunk's frame gone.
static bool returns_twice(LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  return LLVMGetCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex,
                                      attribute_kind("returns_twice")) ||
         (LLVMIsAFunction(callee) && function_attribute(callee, "returns_twice"));
}

static void add_thunks(frame *self) {
  VEC_EACH(frame_block, at, &self->blocks) {
    EACH_INSTRUCTION(instruction, at->block) {
      if (at->in_funclet && calls_function(instruction) && may_take_room(self, instruction) &&
          !returns_twice(instruction))
        vec_push(self->exporter->ctx, &self->chosen, instruction);
    }
  }
  VEC_EACH(LLVMValueRef, call, &self->chosen)
    mc_call_through_thunk(self->exporter, *call, self->arch);
  self->chosen.count = 0;
}

// --- The whole function ---

static void mend(frame *self, LLVMValueRef function) {
  mlirc_exporter *exporter = self->exporter;
  mlirc_arch arch = self->arch;
  // These keep the stack pointer in a variable, which they restore by themselves.
  if (arch == MLIRC_ARCH_WASM32 || arch == MLIRC_ARCH_WASM64 ||
      LLVMGetPersonalityFn(function) ==
          LLVMGetNamedFunction(exporter->module, "__gxx_wasm_personality_v0"))
    return;
  find_blocks(self);
  hoist_allocas(self);
  exporter->frames.has_dynamic_alloca = self->is_dynamic;
  // So do the funclets of 32-bit x86, whose unwinder reads no return address.
  if (self->has_funclets ? arch == MLIRC_ARCH_X86 : !self->resumes.count)
    return;
  vec_push(exporter->ctx, &exporter->frames.padded, function);
  bool leaks = self->is_dynamic && self->invoke_takes_room && self->resumes.count;
  // A coroutine goes on upon another stack, where the slot would mean nothing.
  if ((leaks || self->funclet_saves) && !function_attribute(function, "presplitcoroutine"))
    track_stack_pointer(self);
  if (self->is_dynamic && arch != MLIRC_ARCH_UNKNOWN)
    add_thunks(self);
}

void mc_begin_frames(mlirc_exporter *exporter) {
  exporter->frames.arch = mlirc_triple_parse(mlirc_string_of(LLVMGetTarget(exporter->module))).arch;
}

void mc_mend_frame(mlirc_exporter *exporter, const mlirc_op *op, LLVMValueRef function) {
  mlirc_context *ctx = exporter->ctx;
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(personality))) {
    frame self = {exporter, LLVMGetEntryBasicBlock(function), exporter->frames.arch};
    mend(&self, function);
    vec_free(ctx, &self.blocks);
    vec_free(ctx, &self.chosen);
    mc_map_free(ctx, &self.seen);
    mc_map_free(ctx, &self.resumes);
  }
  if (exporter->frames.has_dynamic_alloca)
    vec_push(ctx, &exporter->frames.dynamic, function);
  exporter->frames.has_dynamic_alloca = false;
}

void mc_free_frame_state(mlirc_context *ctx, frame_state *state) {
  vec_free(ctx, &state->dynamic);
  vec_free(ctx, &state->padded);
  mc_map_free(ctx, &state->inallocas);
}
