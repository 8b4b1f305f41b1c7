// Loads a compiled module into this process with ORC's linker. The module has a library of its own,
// in which ORC defines nothing: we answer for each symbol that it lacks, and so can say which
// declaration is at fault.
#define _GNU_SOURCE // NOLINT: the name is libc's, and asks for dladdr and RTLD_DEFAULT
#include "compilation.h"

#include <dlfcn.h>
#include <llvm-c/LLJIT.h>
#include <stdlib.h>

void __cxa_finalize(void *handle); // NOLINT: the name is the C++ ABI's

struct mlirc_jit {
  LLVMOrcLLJITRef orc;
  LLVMOrcExecutionSessionRef session;
  LLVMOrcJITDylibRef code;
  void *handle;                    // what JIT_START returned
  const compilation *job;          // only while the module is being linked
  const mlirc_jit_symbol *symbols; // likewise
  bool has_reported;
  size_t library_count;
  void *libraries[];
};

// Takes the error over. Only the first is reported, since the others follow from it.
static bool succeeded(mlirc_jit *jit, LLVMErrorRef error) {
  if (!error)
    return true;
  char *text = LLVMGetErrorMessage(error);
  if (jit->job && !jit->has_reported) {
    mlirc_op_error(jit->job->source, "cannot be loaded: %s", text);
    jit->has_reported = true;
  }
  LLVMDisposeErrorMessage(text);
  return false;
}

static void on_session_error(void *jit, LLVMErrorRef error) { succeeded(jit, error); }

// --- What the module declares ---

// dlsym also searches what a library depends on, and so would put libc ahead of the next library.
static bool is_in_library(void *address, void *library) {
  Dl_info place;
  void *holder = dladdr(address, &place) ? dlopen(place.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
  if (holder)
    dlclose(holder);
  return holder == library;
}

static uintptr_t find_outside(const mlirc_jit *jit, const char *name) {
  for (const mlirc_jit_symbol *symbol = jit->symbols; symbol && symbol->name; symbol++)
    if (strcmp(symbol->name, name) == 0)
      return symbol->function ? (uintptr_t)symbol->function : (uintptr_t)symbol->variable;
  void *in_dependency = NULL;
  for (size_t i = 0; i < jit->library_count; i++) {
    void *address = dlsym(jit->libraries[i], name);
    if (address && is_in_library(address, jit->libraries[i]))
      return (uintptr_t)address;
    in_dependency = in_dependency ? in_dependency : address;
  }
  void *in_process = dlsym(RTLD_DEFAULT, name);
  return (uintptr_t)(in_process ? in_process : in_dependency);
}

static void report_undefined(mlirc_jit *jit, const char *name) {
  mlirc_op *op = mc_source_of(jit->job, name);
  mlirc_op_report(op, MLIRC_ERROR,
                  "undefined symbol '%s'%s; define it, or load a shared library that does", name,
                  op == jit->job->source ? ", which the generated code needs" : "");
  jit->has_reported = true;
}

// The symbol is not exported, so the host's look-ups pass it over.
static void define(mlirc_jit *jit, LLVMOrcSymbolStringPoolEntryRef name, uintptr_t address) {
  LLVMOrcRetainSymbolStringPoolEntry(name);
  LLVMOrcCSymbolMapPair pair = {name, {address}};
  LLVMOrcMaterializationUnitRef unit = LLVMOrcAbsoluteSymbols(&pair, 1);
  if (!succeeded(jit, LLVMOrcJITDylibDefine(jit->code, unit)))
    LLVMOrcDisposeMaterializationUnit(unit);
}

static LLVMErrorRef supply_symbols(LLVMOrcDefinitionGeneratorRef generator, void *user,
                                   LLVMOrcLookupStateRef *state, LLVMOrcLookupKind kind,
                                   LLVMOrcJITDylibRef library, LLVMOrcJITDylibLookupFlags flags,
                                   LLVMOrcCLookupSet wanted, size_t count) {
  (void)generator, (void)state, (void)kind, (void)library, (void)flags;
  mlirc_jit *jit = user;
  char prefix = LLVMOrcLLJITGetGlobalPrefix(jit->orc);
  for (size_t i = 0; jit->job && i < count; i++) {
    const char *name = LLVMOrcSymbolStringPoolEntryStr(wanted[i].Name);
    name += prefix && *name == prefix;
    uintptr_t address = find_outside(jit, name);
    if (address)
      define(jit, wanted[i].Name, address);
    else if (wanted[i].LookupFlags == LLVMOrcSymbolLookupFlagsRequiredSymbol)
      report_undefined(jit, name);
  }
  return NULL;
}

// --- What the module defines ---

typedef struct search {
  mlirc_jit *jit;
  uintptr_t address;
} search;

static void on_found(LLVMErrorRef error, LLVMOrcCSymbolMapPairs found, size_t count, void *user) {
  search *asked = user;
  if (succeeded(asked->jit, error) && count)
    asked->address = (uintptr_t)found[0].Sym.Address;
}

// The first look-up links the module. The session has no threads, so the answer comes before the
// call returns. The call takes the name over.
static uintptr_t find_inside(mlirc_jit *jit, const char *name) {
  if (!jit || !name)
    return 0;
  search asked = {jit};
  mc_lock_llvm();
  LLVMOrcCJITDylibSearchOrderElement order = {jit->code,
                                              LLVMOrcJITDylibLookupFlagsMatchExportedSymbolsOnly};
  LLVMOrcCLookupSetElement wanted = {LLVMOrcLLJITMangleAndIntern(jit->orc, name),
                                     LLVMOrcSymbolLookupFlagsRequiredSymbol};
  LLVMOrcExecutionSessionLookup(jit->session, LLVMOrcLookupKindStatic, &order, 1, &wanted, 1,
                                on_found, &asked);
  mc_unlock_llvm();
  return asked.address;
}

mlirc_jit_function mlirc_jit_find_function(mlirc_jit *jit, const char *name) {
  return (mlirc_jit_function)find_inside(jit, name); // NOLINT: ORC's addresses are numbers
}

void *mlirc_jit_find_variable(mlirc_jit *jit, const char *name) {
  return (void *)find_inside(jit, name); // NOLINT: likewise
}

// --- Loading and unloading ---

static mlirc_jit *open_libraries(mlirc_context *ctx, const char *const *names) {
  size_t count = 0;
  while (names && names[count])
    count++;
  mlirc_jit *jit = calloc(1, sizeof *jit + count * sizeof(void *));
  if (!jit)
    mlirc_report(ctx, MLIRC_ERROR, NULL, "out of memory");
  for (size_t i = 0; jit && i < count; i++) {
    jit->libraries[i] = dlopen(names[i], RTLD_NOW | RTLD_LOCAL);
    if (!jit->libraries[i]) {
      mlirc_report(ctx, MLIRC_ERROR, NULL, "cannot load a shared library: %s", dlerror());
      mlirc_jit_destroy(jit);
      return NULL;
    }
    jit->library_count++;
  }
  return jit;
}

static bool add_object(mlirc_jit *jit, mlirc_string object) {
  LLVMInitializeNativeTarget();
  if (!succeeded(jit, LLVMOrcCreateLLJIT(&jit->orc, NULL)))
    return false;
  jit->session = LLVMOrcLLJITGetExecutionSession(jit->orc);
  LLVMOrcExecutionSessionSetErrorReporter(jit->session, on_session_error, jit);
  jit->code = LLVMOrcExecutionSessionCreateBareJITDylib(jit->session, "module");
  LLVMOrcJITDylibAddGenerator(
      jit->code, LLVMOrcCreateCustomCAPIDefinitionGenerator(supply_symbols, jit, NULL));
  LLVMMemoryBufferRef copy =
      LLVMCreateMemoryBufferWithMemoryRangeCopy(object.data, object.size, "module");
  return succeeded(jit, LLVMOrcLLJITAddObjectFile(jit->orc, jit->code, copy));
}

// Returns the module's JIT_START, or NULL after an error.
static mlirc_jit_function load(mlirc_jit *jit, mlirc_op *module, const mlirc_jit_options *options) {
  compilation job = {mlirc_op_context(module), module, options->codegen, PRODUCT_JIT_OBJECT};
  mlirc_jit_function start = NULL;
  if (mc_compile(&job)) {
    jit->job = &job;
    jit->symbols = options->symbols;
    mc_lock_llvm();
    bool is_added = add_object(jit, job.code);
    mc_unlock_llvm();
    start = is_added ? mlirc_jit_find_function(jit, JIT_START) : NULL;
    jit->job = NULL;
    jit->symbols = NULL;
  }
  mc_release_compilation(&job);
  return start;
}

mlirc_jit *mlirc_jit_create(mlirc_op *module, const mlirc_jit_options *options) {
  static const mlirc_jit_options defaults = {0};
  if (!module)
    return NULL;
  options = options ? options : &defaults;
  mlirc_context *ctx = mlirc_op_context(module);
  mlirc_hook_frame outer = mlirc_enter_hook(ctx, NULL, false);
  mlirc_jit *jit = open_libraries(ctx, options->libraries);
  mlirc_jit_function start = jit ? load(jit, module, options) : NULL;
  if (start)
    jit->handle = ((void *(*)(void))start)();
  else
    mlirc_jit_destroy(jit);
  mlirc_leave_hook(ctx, outer);
  return start ? jit : NULL;
}

void mlirc_jit_destroy(mlirc_jit *jit) {
  if (!jit)
    return;
  if (jit->handle)
    __cxa_finalize(jit->handle);
  mc_lock_llvm();
  if (jit->orc)
    succeeded(jit, LLVMOrcDisposeLLJIT(jit->orc));
  mc_unlock_llvm();
  while (jit->library_count)
    dlclose(jit->libraries[--jit->library_count]);
  free(jit);
}
