// How the dialect answers the questions of <mlirc/interfaces.h>, for its descriptors to list.
#ifndef MLIRC_LLVM_OPS_INTERFACES_H
#define MLIRC_LLVM_OPS_INTERFACES_H

#include <mlirc/interfaces.h>
#include <mlirc/loops.h>
#include <mlirc/slots.h>

extern const mlirc_access_methods mc_llvm_access_methods;
extern const mlirc_slot_methods mc_llvm_slot_methods;
extern const mlirc_split_methods mc_llvm_split_methods;
extern const mlirc_speculation_methods mc_llvm_speculation_methods;

mlirc_op *mc_llvm_build_jump(mlirc_builder *builder, mlirc_block *block,
                             mlirc_value *const *arguments, size_t count);

bool mc_llvm_misfits_callee(mlirc_op *call);
void mc_llvm_hide_callee(mlirc_op *call, mlirc_builder *builder);

// Whether a `passthrough`, which may be NULL, has an attribute, and whether a function or call
// does.
bool mc_llvm_lists_attribute(const mlirc_attr *list, const char *attribute);
bool mc_llvm_passes_through(const mlirc_op *op, const char *attribute);

extern const mlirc_implementation mc_llvm_dialect_interfaces[], mc_llvm_call_interfaces[],
    mc_llvm_function_interfaces[], mc_llvm_symbol_interfaces[], mc_llvm_flags_interfaces[],
    mc_llvm_branch_interfaces[], mc_llvm_pad_interfaces[];

// The fold hook of llvm.mlir.constant, zero, undef and poison, and the way back to those ops.
bool mc_llvm_fold_constant(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);
mlirc_op *mc_llvm_build_folded(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type);

#endif
