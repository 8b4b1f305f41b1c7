// Exporting debug info and metadata. The exporter calls these as it goes, in a protected call.
//
// Each function that returns false has reported why.
#ifndef MLIRC_TRANSLATE_EXPORT_METADATA_H
#define MLIRC_TRANSLATE_EXPORT_METADATA_H

#include <mlirc/ir.h>
#include <mlirc/llvm_check.h>

#include <llvm-c/Types.h>

typedef struct metadata_exporter metadata_exporter;

// Call once the module has its triple and data layout. If the debug info is faulty, this reports
// why, and each later call that can fail does.
metadata_exporter *mc_export_metadata_begin(mlirc_exporter *owner, mlirc_op *module,
                                            LLVMModuleRef llvm_module);

// Call once every function and global exists and has its body. Adds the compile units, the module
// flags of each `llvm.module_flags` and of debug info, and the named metadata of each
// `llvm.linker_options` and of the module's `llvm.ident`, `llvm.commandline` and
// `llvm.dependent_libraries`. So the exporter does nothing for those ops and attributes.
bool mc_export_metadata_finish(metadata_exporter *exporter);

// Frees the exporter. Call it in every case, before the module is disposed. NULL is allowed.
void mc_export_metadata_dispose(metadata_exporter *exporter);

// For an `llvm.mlir.global`: its `dbg_exprs`.
bool mc_export_global_metadata(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef global);

// For every `llvm.func`, defined or not: its subprogram, entry count and kernel metadata.
bool mc_export_function_metadata(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef function);

// Call ahead of the ops of a function's body.
void mc_export_metadata_enter(metadata_exporter *exporter, mlirc_op *function);

// The debug location for the instructions of an op in that body, or NULL for none. Give it to
// LLVMSetCurrentDebugLocation2. Cheap in a function with no debug info.
LLVMMetadataRef mc_export_location(metadata_exporter *exporter, mlirc_op *op);

// The same, for the phi of a block's argument.
LLVMMetadataRef mc_export_argument_location(metadata_exporter *exporter, mlirc_value *argument);

// Attaches all that an op's properties and attributes call for: tbaa, alias scopes, access groups,
// loop annotation, branch weights, dereferenceable, nontemporal, invariant, invariantGroup and
// `llvm.mmra`. Only memory accesses, calls, intrinsics, terminators and inttoptr can have any.
bool mc_export_instruction_metadata(metadata_exporter *exporter, mlirc_op *op,
                                    LLVMValueRef instruction);

// Attaches MLIRC_LLVM_ASSIGN_ID and the like. Cheap for an op that has none.
void mc_attach_debug_info(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef instruction);

// For `llvm.intr.dbg.*`: adds the record at the end of the builder's block, which has no terminator
// yet. `values` are the op's operands.
bool mc_export_debug_record(metadata_exporter *exporter, mlirc_op *op, const LLVMValueRef *values,
                            LLVMBuilderRef builder);

// Call after the ops of a function's body. It may replace some of `blocks`, and moves the builder.
void mc_export_metadata_leave(metadata_exporter *exporter, LLVMBasicBlockRef *blocks,
                              LLVMBuilderRef builder);

// Attaches an op's `llvm.metadata` to its instruction, function or global.
bool mc_export_attachments(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef owner);

// An argument that `llvm.metadata_args` lists.
LLVMValueRef mc_export_metadata_argument(metadata_exporter *exporter, mlirc_attr *metadata);

// The argument of `llvm.experimental.noalias.scope.decl`, for an `#llvm.alias_scope`.
LLVMValueRef mc_export_scope_argument(metadata_exporter *exporter, mlirc_attr *scope);

#endif
