// Any of LLVM's metadata, for the kinds that have no property of their own.
//
// An instruction's op, a function or a global lists its attachments as pairs of a kind and a node.
// A module has a dictionary of named metadata, with a list of nodes under each name.
//
//   llvm.load %p {llvm.metadata = [["range", [0 : i8, 2 : i8]], ["noundef", []]]} : ...
//   module attributes {llvm.named_metadata = {opencl.ocl.version = [[2 : i32, 0 : i32]]}}
//
//   [a, b]                            !{a, b}
//   "text"                            !"text"
//   7 : i32    1.5 : f32    @name     a constant, or the address of a symbol
//   {value = #llvm.zero, type = T}    any other constant, spelled as a global's value is
//   unit                              null
//   distinct[0]<>                     distinct !{}
//   #llvm.md_node<id = distinct[1]<>, operands = [distinct[1]<>, a]>
//                                     !1 = distinct !{!1, a}; without `id`, the tuple under an
//                                     alias
//   #llvm.tbaa_tag<...>, #llvm.di_basic_type<...>, a location, and the like
//                                     the node that it stands for
//
// The operands under the kind "llvm.loop" are hints, which follow those of `loop_annotation`.
//
// --- For the authors of passes ---
//
// Some of what an op carries is only true where the op stands. `!range`, `!nonnull` and `!noundef`
// may rest on a branch that guards the op, `!prof` on the order of its successors, `!noalias` on
// one call of its function, and `llvm.tail_call_kind` on that function's allocas. Any kind that we
// don't know is taken to be like these.
//
// mlirc_llvm_has_local_facts tells whether an op has any. Call mlirc_llvm_drop_local_facts on an op
// that you hoist or speculate, inline into another function, give other successors, or keep in
// place of an op whose attributes differ. That is always safe, and leaves the kinds that the
// program's behaviour depends on. You need not call it to erase an op, to replace its results, or
// to merge it into an equal op that dominates it.
#ifndef MLIRC_LLVM_METADATA_H
#define MLIRC_LLVM_METADATA_H

#include <mlirc/base.h>

MLIRC_BEGIN_DECLS

#define MLIRC_LLVM_METADATA "llvm.metadata"
#define MLIRC_LLVM_NAMED_METADATA "llvm.named_metadata"

// The first node of a kind such as "range" in an op's `llvm.metadata`, or NULL.
MLIRC_API mlirc_attr *mlirc_llvm_metadata(const mlirc_op *op, const char *kind);

// Appends a pair to an op's `llvm.metadata`. Allocates.
MLIRC_API bool mlirc_llvm_add_metadata(mlirc_op *op, const char *kind, mlirc_attr *node);

// Whether LLVM documents a kind as one whose loss can't change what a program does.
MLIRC_API bool mlirc_llvm_is_hint(const char *kind);

// These cover `llvm.metadata`, `llvm.tail_call_kind`, `llvm.arg_attrs` and `llvm.res_attrs`, and no
// property. The second allocates.
MLIRC_API bool mlirc_llvm_has_local_facts(const mlirc_op *op);
MLIRC_API bool mlirc_llvm_drop_local_facts(mlirc_op *op);

MLIRC_END_DECLS

#endif
