// The state of one import, and what its parts ask of each other. All assume a protected call.
//
// An error sets `failed` and the import stops after the current instruction or symbol. Until then
// NULL flows through drafts and constructors, which accept it.
#ifndef MLIRC_TRANSLATE_IMPORT_IMPORTER_H
#define MLIRC_TRANSLATE_IMPORT_IMPORTER_H

#include "compat.h"
#include "map.h"
#include "vec.h"

#include <mlirc/builder.h>
#include <mlirc/builtin.h>
#include <mlirc/text.h>

typedef struct importer {
  mlirc_context *ctx;
  LLVMContextRef llvm;
  LLVMModuleRef input;
  LLVMModuleRef scratch; // in `llvm`, for what must be in a module to be printed. Leave it empty
  mlirc_source *source;  // what `input` was parsed from, or NULL if it is the caller's
  mlirc_op *module;
  mlirc_builder *builder;
  LLVMValueRef symbol; // the global value being imported, or NULL
  bool failed;
  struct metadata_importer *metadata;
} importer;

// Warns "dropped WHAT", unless the same words were used before. Name a kind, not an instance.
void mc_import_drop(importer *im, const char *format, ...) MLIRC_PRINTF(2);

// Reports an error at the symbol being imported. Returns false.
bool mc_import_error(importer *im, const char *format, ...) MLIRC_PRINTF(2);

mlirc_type *mc_import_type(importer *im, LLVMTypeRef type);

// A flat reference to the op of a global value, which need not have been imported yet.
mlirc_attr *mc_import_symbol_ref(importer *im, LLVMValueRef global);

// A constant integer or float, of any width, as an attribute.
mlirc_attr *mc_import_number(importer *im, LLVMValueRef constant);

// A constant, or an argument or instruction of the function being imported. For one that is not
// imported yet the result is a placeholder, which is replaced later.
mlirc_value *mc_import_value(importer *im, LLVMValueRef value);

#endif
