// Arranges for a module's constructors and destructors to run. Through its C API, LLVM puts them in
// `.ctors`, which today's C libraries never read, and ORC does not run them at all.
#include "compilation.h"

#include <stdlib.h>

enum { DEFAULT_PRIORITY = 65535 };

typedef struct structor {
  uint64_t priority;
  size_t position;
  LLVMValueRef function;
  LLVMValueRef owner; // the symbol without which it must not run, or NULL
} structor;

typedef VEC(structor) structor_vec;

static int compare_structors(const void *left_item, const void *right_item) {
  const structor *left = left_item;
  const structor *right = right_item;
  if (left->priority != right->priority)
    return left->priority < right->priority ? -1 : 1;
  return left->position < right->position ? -1 : 1;
}

static bool is_defined_here(LLVMValueRef symbol) {
  return !LLVMIsDeclaration(symbol) && LLVMGetLinkage(symbol) != LLVMAvailableExternallyLinkage;
}

// Removes a list from the module, and returns it sorted by priority.
static structor_vec take_structors(const compilation *job, const char *name) {
  structor_vec structors = {0};
  LLVMValueRef list = LLVMGetNamedGlobal(job->module, name);
  if (!list)
    return structors;
  uint64_t count = LLVMGetArrayLength2(LLVMGlobalGetValueType(list));
  for (unsigned i = 0; i < count; i++) {
    LLVMValueRef entry = LLVMGetAggregateElement(LLVMGetInitializer(list), i);
    structor next = {LLVMConstIntGetZExtValue(LLVMGetAggregateElement(entry, 0)), i,
                     LLVMGetAggregateElement(entry, 1),
                     LLVMIsAGlobalValue(LLVMGetAggregateElement(entry, 2))};
    if (next.priority > DEFAULT_PRIORITY)
      next.priority = DEFAULT_PRIORITY;
    if (!LLVMIsNull(next.function) && (!next.owner || is_defined_here(next.owner)))
      vec_push(job->ctx, &structors, next);
  }
  LLVMDeleteGlobal(list);
  if (structors.count)
    qsort(structors.items, structors.count, sizeof *structors.items, compare_structors);
  return structors;
}

// --- In an object file ---

static void emit_array(const compilation *job, const char *list, const char *section) {
  structor_vec structors = take_structors(job, list);
  VEC_EACH(const structor, each, &structors) {
    LLVMValueRef slot = LLVMAddGlobal(job->module, LLVMTypeOf(each->function), "structor");
    LLVMSetInitializer(slot, each->function);
    LLVMSetLinkage(slot, LLVMPrivateLinkage);
    LLVMSetAlignment(slot, LLVMPointerSize(LLVMGetModuleDataLayout(job->module)));
    LLVMSetSection(slot, each->priority == DEFAULT_PRIORITY
                             ? section
                             : mlirc_format(job->ctx, "%s.%u", section, (unsigned)each->priority));
    if (each->owner && LLVMIsAGlobalObject(each->owner))
      LLVMSetComdat(slot, LLVMGetComdat(each->owner));
  }
}

void mc_emit_init_arrays(compilation *job) {
  emit_array(job, "llvm.global_ctors", ".init_array");
  emit_array(job, "llvm.global_dtors", ".fini_array");
}

// --- In place ---
//
// The module is treated as a shared library is. What it registers for the exit goes to libc under
// the module's own __dso_handle, so it runs once: at the exit, or when the module is unloaded.

typedef struct starter {
  const compilation *job;
  LLVMBuilderRef builder;
  LLVMTypeRef pointer;
  LLVMValueRef handle;
} starter;

static void define_handle(starter *start) {
  LLVMModuleRef module = start->job->module;
  LLVMValueRef stated = LLVMGetNamedGlobal(module, "__dso_handle");
  start->handle = stated ? stated : LLVMAddGlobal(module, start->pointer, "__dso_handle");
  if (!LLVMIsDeclaration(start->handle))
    return;
  LLVMSetInitializer(start->handle, LLVMConstNull(LLVMGlobalGetValueType(start->handle)));
  LLVMSetLinkage(start->handle, LLVMInternalLinkage);
}

static void begin_body(const starter *start, LLVMValueRef function) {
  LLVMPositionBuilderAtEnd(start->builder,
                           LLVMAppendBasicBlockInContext(start->job->llvm, function, ""));
}

static LLVMValueRef call_at_exit(const starter *start, LLVMValueRef function) {
  LLVMTypeRef inputs[] = {start->pointer, start->pointer, start->pointer};
  LLVMTypeRef type =
      LLVMFunctionType(LLVMInt32TypeInContext(start->job->llvm), inputs, COUNT_OF(inputs), false);
  LLVMValueRef callee = LLVMGetNamedFunction(start->job->module, "__cxa_atexit");
  if (!callee)
    callee = LLVMAddFunction(start->job->module, "__cxa_atexit", type);
  LLVMValueRef arguments[] = {function, LLVMConstNull(start->pointer), start->handle};
  return LLVMBuildCall2(start->builder, type, callee, arguments, COUNT_OF(arguments), "");
}

// glibc's shared library has no atexit: each program links a copy that knows its own handle.
static void define_atexit(starter *start) {
  LLVMValueRef declared = LLVMGetNamedFunction(start->job->module, "atexit");
  if (!declared || !LLVMIsDeclaration(declared))
    return;
  LLVMTypeRef type =
      LLVMFunctionType(LLVMInt32TypeInContext(start->job->llvm), &start->pointer, 1, false);
  LLVMValueRef defined = LLVMAddFunction(start->job->module, "mlirc.atexit", type);
  LLVMSetLinkage(defined, LLVMInternalLinkage);
  begin_body(start, defined);
  LLVMBuildRet(start->builder, call_at_exit(start, LLVMGetParam(defined, 0)));
  LLVMReplaceAllUsesWith(declared, defined);
}

// The host may look up hidden symbols too.
static void reveal_symbols(LLVMModuleRef module) {
  EACH_FUNCTION(function, module)
    LLVMSetVisibility(function, LLVMDefaultVisibility);
  EACH_VARIABLE(variable, module)
    LLVMSetVisibility(variable, LLVMDefaultVisibility);
}

void mc_emit_jit_start(compilation *job) {
  starter start = {job, LLVMCreateBuilderInContext(job->llvm),
                   LLVMPointerTypeInContext(job->llvm, 0)};
  reveal_symbols(job->module);
  define_handle(&start);
  define_atexit(&start);
  begin_body(&start,
             LLVMAddFunction(job->module, JIT_START, LLVMFunctionType(start.pointer, NULL, 0, 0)));
  structor_vec destructors = take_structors(job, "llvm.global_dtors");
  VEC_EACH(const structor, each, &destructors)
    call_at_exit(&start, each->function);
  LLVMTypeRef plain = LLVMFunctionType(LLVMVoidTypeInContext(job->llvm), NULL, 0, false);
  structor_vec constructors = take_structors(job, "llvm.global_ctors");
  VEC_EACH(const structor, each, &constructors)
    LLVMBuildCall2(start.builder, plain, each->function, NULL, 0, "");
  LLVMBuildRet(start.builder, start.handle);
}
