// Keeps dynamic allocas and pads in the functions that frames.c saw them in. LLVM's inliner would
// bring them together from either side.
#include "exporter.h"

typedef struct pad_search {
  mlirc_context *ctx;
  pointer_map found; // the set of functions and constants that lead to a pad
  llvm_value_vec pending;
} pad_search;

static void add(pad_search *search, LLVMValueRef value) {
  if (mc_map_add(search->ctx, &search->found, value))
    vec_push(search->ctx, &search->pending, value);
}

// Any mention counts, as of a function in a table, since it may be folded to a direct call.
static void find_users(pad_search *search) {
  while (search->pending.count) {
    LLVMValueRef used = vec_pop(&search->pending);
    for (LLVMUseRef use = LLVMGetFirstUse(used); use; use = LLVMGetNextUse(use)) {
      LLVMValueRef user = LLVMGetUser(use);
      add(search, LLVMIsAInstruction(user) ? function_of(user) : user);
    }
  }
}

static bool may_inline_pad(const pad_search *search, LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  if (!LLVMIsAFunction(callee) || mc_map_find(&search->found, callee))
    return true;
  // A function that is passed as an argument may be called by the callee.
  for (unsigned i = 0; !LLVMIsDeclaration(callee) && i < LLVMGetNumArgOperands(call); i++)
    if (mc_map_find(&search->found, LLVMGetOperand(call, i)))
      return true;
  return false;
}

static void isolate(mlirc_exporter *exporter, const pad_search *search, LLVMValueRef function) {
  unsigned always = attribute_kind("alwaysinline");
  LLVMAttributeRef never = LLVMCreateEnumAttribute(exporter->llvm, attribute_kind("noinline"), 0);
  for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use)) {
    LLVMValueRef user = LLVMGetUser(use);
    if (calls_function(user) && LLVMGetCalledValue(user) == function)
      LLVMRemoveCallSiteEnumAttribute(user, LLVMAttributeFunctionIndex, always);
  }
  if (LLVMGetFirstUse(function)) {
    LLVMRemoveEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex, always);
    LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, never);
  }
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
       block = LLVMGetNextBasicBlock(block)) {
    EACH_INSTRUCTION(call, block) {
      if (!calls_function(call) || !may_inline_pad(search, call))
        continue;
      LLVMRemoveCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, always);
      LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex, never);
    }
  }
}

void mc_limit_inlining(mlirc_exporter *exporter) {
  frame_state *frames = &exporter->frames;
  if (!frames->dynamic.count || !frames->padded.count)
    return;
  pad_search search = {exporter->ctx};
  VEC_EACH(LLVMValueRef, function, &frames->padded)
    add(&search, *function);
  find_users(&search);
  VEC_EACH(LLVMValueRef, function, &frames->dynamic)
    isolate(exporter, &search, *function);
  mc_map_free(search.ctx, &search.found);
  vec_free(search.ctx, &search.pending);
}
