// Importing debug info and metadata. The importer calls these as it goes, in a protected call.
//
// What has no property becomes general metadata. What even that can't hold is refused, or if it is
// only a hint, dropped with one warning for each kind.
#ifndef MLIRC_TRANSLATE_IMPORT_METADATA_H
#define MLIRC_TRANSLATE_IMPORT_METADATA_H

#include <mlirc/builder.h>

#include <llvm-c/Types.h>

struct importer;
typedef struct metadata_importer metadata_importer;

// The owner's input has passed LLVM's verifier.
metadata_importer *mc_import_metadata_begin(struct importer *owner);

// Frees the importer. Call it in every case, before the module is disposed. NULL is allowed.
void mc_import_metadata_dispose(metadata_importer *importer);

// All named metadata: builds `llvm.module_flags` and `llvm.linker_options` at the builder's
// insertion point, and sets `llvm.ident` and the like on `module`.
void mc_import_module_metadata(metadata_importer *importer, mlirc_builder *builder,
                               mlirc_op *module);

// Call last. Adds an `llvm.debug_node` to the module for each reference in its debug info.
void mc_import_debug_definitions(metadata_importer *importer);

// Each gives a finished op the properties and attributes that stand for the value's metadata. The
// first two also set its location, if the value has debug info.
void mc_import_global_metadata(metadata_importer *importer, LLVMValueRef global, mlirc_op *op);
void mc_import_function_metadata(metadata_importer *importer, LLVMValueRef function, mlirc_op *op);

// Cheap for an instruction that has none.
void mc_import_instruction_metadata(metadata_importer *importer, LLVMValueRef instruction,
                                    mlirc_op *op);

// Whether an instruction has any metadata besides its location.
bool mc_has_attachments(metadata_importer *importer, LLVMValueRef instruction);

// Metadata as a value, a constant, or NULL, in its general form. NULL if it has none.
mlirc_attr *mc_import_general_metadata(metadata_importer *importer, LLVMValueRef metadata);

// The location for an instruction's ops, or NULL if it has none.
mlirc_attr *mc_import_location(metadata_importer *importer, LLVMValueRef instruction);

// Gives the value that stands for an LLVM value, or NULL if there can be none.
typedef mlirc_value *(*import_value_fn)(LLVMValueRef value, void *user);

// Notes the debug records that stand ahead of `instruction`, whose op is `op`. Call it for every
// instruction but a phi. Cheap for one that has none.
void mc_import_note_debug_records(metadata_importer *importer, LLVMValueRef instruction,
                                  mlirc_op *op);

// Builds the `llvm.intr.dbg.*` ops for the records noted so far, once the function's body is
// complete. Changes the builder's insertion point and location.
void mc_import_debug_records(metadata_importer *importer, mlirc_builder *builder,
                             import_value_fn value_of, void *user);

// The `#llvm.alias_scope` in the argument of `llvm.experimental.noalias.scope.decl`, or NULL.
mlirc_attr *mc_import_scope_argument(metadata_importer *importer, LLVMValueRef argument);

#endif
