// Machine code: compile a module to an object file, or run it in place. This is in
// libmlirc-codegen, which links the shared LLVM.
//
// LLVM ends its process when it can't compile something, so each compilation runs in a forked
// child. Whatever happens there arrives as a diagnostic, and the host's LLVM keeps its options.
// Any thread may call these functions, but not while another calls LLVM directly.
#ifndef MLIRC_CODEGEN_H
#define MLIRC_CODEGEN_H

#include <mlirc/llvm_check.h>

MLIRC_BEGIN_DECLS

// Write one with designated initializers: a zero field is always the default, and later releases
// give meaning to the reserved ones. NULL stands for all the defaults.
typedef struct mlirc_codegen_options {
  const char *triple;    // by default the module's, or else the host's; it must suit the module's
  const char *cpu;       // such as "skylake", or "native"; by default clang's for the triple
  const char *features;  // such as "+avx2,-fma", on top of the processor's
  unsigned optimization; // from 0 to 3
  unsigned export_flags; // mlirc_export_flag bits
  bool is_position_dependent;
  void *reserved[4];
} mlirc_codegen_options;

// Each compiles a verified module, and writes nothing after an error. The module gets the triple if
// it has none, and is lowered in place as by mlirc_export_llvm: clone it to compile it again. They
// fail with no diagnostic if `write` does.
MLIRC_API bool mlirc_compile_object(mlirc_op *module, const mlirc_codegen_options *options,
                                    mlirc_write_fn write, void *user);
MLIRC_API bool mlirc_compile_assembly(mlirc_op *module, const mlirc_codegen_options *options,
                                      mlirc_write_fn write, void *user);

// --- Running in place ---

// A module's code and data, loaded into this process.
typedef struct mlirc_jit mlirc_jit;

// Any function. Cast it to its own type to call it.
typedef void (*mlirc_jit_function)(void);

// A function or variable of the host's, for a module that declares `name`. Set one of the two.
typedef struct mlirc_jit_symbol {
  const char *name;
  mlirc_jit_function function;
  void *variable;
} mlirc_jit_symbol;

// What a module declares is looked for in `symbols`, then in `libraries`, then in this process,
// which has libc, libm and the C++ runtime. Write one as you would mlirc_codegen_options.
typedef struct mlirc_jit_options {
  mlirc_codegen_options codegen;   // the code is always position-independent
  const mlirc_jit_symbol *symbols; // ends with one that has no name
  const char *const *libraries;    // names for dlopen; ends with NULL
  void *reserved[4];
} mlirc_jit_options;

// Compiles a verified module as above, loads it and runs its constructors. The caller owns the
// result, which holds nothing of the context or the options. NULL after an error.
MLIRC_API mlirc_jit *mlirc_jit_create(mlirc_op *module, const mlirc_jit_options *options);

// Runs the module's destructors and `atexit` functions, and unloads it. If the process exits first,
// they run then. NULL is allowed.
MLIRC_API void mlirc_jit_destroy(mlirc_jit *jit);

// What the module defines as `name`. NULL if that is nothing, or has internal or private linkage.
MLIRC_API mlirc_jit_function mlirc_jit_find_function(mlirc_jit *jit, const char *name);
MLIRC_API void *mlirc_jit_find_variable(mlirc_jit *jit, const char *name);

MLIRC_END_DECLS

#endif
