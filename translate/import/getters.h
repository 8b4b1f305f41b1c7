// The getters that LLVM-C lacks. Each has LLVM print something small, and reads the text.
//
// Printing a value takes time in proportion to its module, so what is printed is first put into a
// scratch module. tests/lit/import/getters.ll pins the text that these rely on.
#ifndef MLIRC_TRANSLATE_IMPORT_GETTERS_H
#define MLIRC_TRANSLATE_IMPORT_GETTERS_H

#include "buffer.h"
#include "compat.h"
#include "vec.h"

#include <mlirc/builtin.h>

typedef struct prober {
  mlirc_context *ctx;
  LLVMModuleRef scratch;
  LLVMBuilderRef builder;
  char *printed; // the last text, kept here so that it is freed even when memory runs out
  // A search of the input's text, if there is one, spares most of the printing.
  bool may_have_marked_allocas;
  bool may_have_inrange;
} prober;

// `text` is what the module was parsed from, or NULL. These two need no protected call.
void mc_prober_init(prober *probe, mlirc_context *ctx, LLVMContextRef llvm, const char *text);
void mc_prober_dispose(prober *probe);

// What LLVM has printed from `at` up to `end`, without its escapes, as a string attribute.
mlirc_attr *mc_unescape(mlirc_context *ctx, const char *at, char end);

// Each is a string attribute. The attribute must not be a string, and the system scope is NULL.
mlirc_attr *mc_get_attribute_name(prober *probe, LLVMAttributeRef attribute);
mlirc_attr *mc_get_comdat_name(prober *probe, LLVMComdatRef comdat);
mlirc_attr *mc_get_sync_scope(prober *probe, LLVMValueRef atomic);

// The lower and upper bound of a `range` attribute, as integer attributes.
void mc_get_range(prober *probe, LLVMAttributeRef range, mlirc_attr *bounds[2]);

// A constant integer or float of any width, as an attribute of `type`, which is as wide.
mlirc_attr *mc_get_number(prober *probe, LLVMValueRef constant, mlirc_type *type);

typedef struct overflow_flags {
  bool nuw;
  bool nsw;
} overflow_flags;

// For an instruction, or a constant expression.
overflow_flags mc_get_overflow_flags(prober *probe, LLVMValueRef value);

typedef struct alloca_marks {
  bool inalloca;
  bool swifterror;
} alloca_marks;

alloca_marks mc_get_alloca_marks(prober *probe, LLVMValueRef alloca);

// As an array<i64>: the offsets in an `initializes`, and in the `inrange` of a constant
// getelementptr, which may have none.
mlirc_attr *mc_get_spans(prober *probe, LLVMAttributeRef attribute);
mlirc_attr *mc_get_inrange(prober *probe, LLVMValueRef constant);

// Tells `dso_local_equivalent` from `no_cfi`, which LLVM-C both calls instructions.
bool mc_is_dso_local_equivalent(prober *probe, LLVMValueRef constant);

// What only the line that declares a global value says of it.
typedef struct symbol_traits {
  bool dso_local;
  bool has_largest_alignment; // which LLVM-C reads as none
  mlirc_attr *code_model;     // these may be NULL
  mlirc_attr *partition;
  mlirc_attr *sanitizer_marks;
  mlirc_attr *attributes; // of a variable, in the form of `passthrough`; or NULL
} symbol_traits;

// Prints the module once, and calls `visit` for each global value until it returns false.
bool mc_each_symbol_traits(prober *probe, LLVMModuleRef module,
                           bool (*visit)(LLVMValueRef, const symbol_traits *, void *), void *user);

// Steps through the variables, aliases, ifuncs and functions of a module, starting from NULL.
LLVMValueRef mc_next_symbol(LLVMModuleRef module, LLVMValueRef symbol);

// Frees the blocks of a function, none of which may have its address taken.
void mc_delete_body(prober *probe, LLVMValueRef function);

#endif
