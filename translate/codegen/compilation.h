// One compilation. The caller's process settles the target and exports the module; a child process
// optimizes it and generates the code, and sends back the result.
#ifndef MLIRC_TRANSLATE_CODEGEN_COMPILATION_H
#define MLIRC_TRANSLATE_CODEGEN_COMPILATION_H

#include "buffer.h"
#include "compat.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/codegen.h>
#include <mlirc/ir.h>
#include <mlirc/target.h>

#include <llvm-c/TargetMachine.h>

// In code to run in place: `void *start(void)` runs the constructors, and returns the handle with
// which __cxa_finalize runs the destructors.
#define JIT_START "mlirc.start"

typedef enum product { PRODUCT_OBJECT, PRODUCT_ASSEMBLY, PRODUCT_JIT_OBJECT } product;

typedef struct compilation {
  mlirc_context *ctx;
  mlirc_op *source;
  mlirc_codegen_options options;
  product product;
  mlirc_triple triple;
  const char *cpu;          // the one that was asked for, with "native" resolved; or NULL
  const char *cpu_features; // what goes with it; never NULL
  LLVMContextRef llvm;
  LLVMModuleRef module;
  text_buffer reply; // all that the latest child sent
  mlirc_string code; // within the reply
} compilation;

// --- compile.c ---

// Sets `code`, or reports why not. Release the compilation either way. No jump may be allowed.
bool mc_compile(compilation *job);
void mc_release_compilation(compilation *job);

// The op that a symbol of LLVM's came from, or else the module.
mlirc_op *mc_source_of(const compilation *job, const char *name);

// --- target.c ---

// Gives the source its triple, and sets `triple`, `cpu` and `cpu_features`.
bool mc_settle_target(compilation *job);

// Refuses what the exported module has and its target can't.
bool mc_check_target_support(const compilation *job);

// --- processors.c ---

typedef struct processor {
  const char *cpu;
  const char *features;     // that clang adds to this processor
  const char *abi_features; // that the ABI needs of any processor
  const char *abi;
} processor;

// What clang assumes. `abi` is the module's "target-abi", or empty. No field is NULL.
processor mc_default_processor(const mlirc_triple *triple, const char *abi);

// --- child.c ---

// LLVM's own locks would stay shut in a child that is forked while a thread holds one. So this
// process calls LLVM, and forks, only between these two.
void mc_lock_llvm(void);
void mc_unlock_llvm(void);

typedef enum message_kind {
  MESSAGE_CODE = 1,
  MESSAGE_WARNING,
  MESSAGE_ERROR,        // about something in the module
  MESSAGE_TARGET_ERROR, // about the target or the options
  MESSAGE_PRINTED,      // what LLVM wrote to standard error
} message_kind;

typedef struct message {
  message_kind kind;
  mlirc_string text;
} message;

// Has a child run the back end on the functions whose positions are in `kept`, and sets `reply`.
// Reports and fails only if there could be no child.
bool mc_run_child(compilation *job, mlirc_range kept);

// Takes the first message off a reply, or fails if it has no more.
bool mc_next_message(mlirc_string *reply, message *next);

// For the child. The second ends it.
void mc_send(message_kind kind, mlirc_string text);
_Noreturn void mc_give_up(message_kind kind, const char *text);

// --- back_end.c, wasm.c and startup.c, which run in the child and free nothing ---

void mc_run_back_end(compilation *job, mlirc_range kept);

// Exceptions are requested before the machine is made, and confirmed after.
bool mc_uses_wasm_exceptions(const compilation *job);
void mc_request_wasm_exceptions(void);
void mc_confirm_wasm_exceptions(const compilation *job, LLVMTargetMachineRef machine);

// Each replaces the lists of constructors and destructors: with ELF's arrays, or with JIT_START.
void mc_emit_init_arrays(compilation *job);
void mc_emit_jit_start(compilation *job);

#define EACH_FUNCTION(function, module)                                                            \
  for (LLVMValueRef function = LLVMGetFirstFunction(module); function;                             \
       function = LLVMGetNextFunction(function))
#define EACH_VARIABLE(variable, module)                                                            \
  for (LLVMValueRef variable = LLVMGetFirstGlobal(module); variable;                               \
       variable = LLVMGetNextGlobal(variable))

static inline const char *name_of(LLVMValueRef value) {
  size_t size = 0;
  return LLVMGetValueName2(value, &size);
}

#endif
