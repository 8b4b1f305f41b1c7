// A module's target, and the sizes, alignments and offsets that it gives to LLVM's types.
#ifndef MLIRC_LLVM_LAYOUT_H
#define MLIRC_LLVM_LAYOUT_H

#include <mlirc/target.h>

MLIRC_BEGIN_DECLS

// The module's `llvm.target_triple`. If it has none, or is NULL, every part is unknown.
MLIRC_API mlirc_triple mlirc_llvm_module_triple(const mlirc_op *module);

// A data layout, which remembers each type that it has laid out. One thread at a time uses it.
typedef struct mlirc_llvm_layout mlirc_llvm_layout;

// The layout that export gives the module, as its attributes are now: `llvm.data_layout`, or else
// the layout of its triple with the entries of `dlti.dl_spec` in place of its own. Reports at the
// module and fails if those are faulty, or if the byte order or the width of a pointer is not the
// triple's. A module that has none of them gets an unknown layout.
MLIRC_API mlirc_llvm_layout *mlirc_llvm_layout_of_module(mlirc_op *module);

// The layout that a string such as "e-p:32:32-i64:64" states. NULL, with no report, for a string
// that mlirc_data_layout_parse refuses.
MLIRC_API mlirc_llvm_layout *mlirc_llvm_layout_of_string(mlirc_context *ctx, mlirc_string text);

// Frees the layout and all its answers, which otherwise last as long as the context. NULL is
// allowed.
MLIRC_API void mlirc_llvm_layout_destroy(mlirc_llvm_layout *layout);

// Whether types have sizes. Without a known triple, a `dlti.dl_spec` is enough only if it states
// the byte order, `!llvm.ptr` and `i64`. False for NULL.
MLIRC_API bool mlirc_llvm_layout_is_known(const mlirc_llvm_layout *layout);

// The string that export writes, which ends in a NUL, and what it says. Where the layout is unknown
// this is only as much as the module states. NULL for NULL.
MLIRC_API const mlirc_data_layout *mlirc_llvm_layout_data(const mlirc_llvm_layout *layout);

// Only the library makes one, and may add fields at its end. All are in bytes but `bits`.
typedef struct mlirc_llvm_type_layout {
  uint64_t size;           // C's sizeof: from one element of an array to the next
  uint64_t store_size;     // what a store may write: 10 for an f80, whose size may be 16
  uint64_t bits;           // 1 for an i1
  uint64_t alignment;      // the ABI's, not the preferred one
  const uint64_t *offsets; // of each field of a struct; NULL for any other type
  size_t depth;            // how many arrays and structs nest in it, itself included
} mlirc_llvm_type_layout;

// NULL, with no report, if the layout is unknown or the type has no fixed size: void, a function,
// an opaque struct, a scalable vector, a target's own type, one of over 2^58 bytes, or one that
// holds any of these.
MLIRC_API const mlirc_llvm_type_layout *mlirc_llvm_layout_of_type(mlirc_llvm_layout *layout,
                                                                  mlirc_type *type);

// The `#dlti.dl_spec` that MLIR has for a layout string, with LLVM's defaults filled in. It leaves
// out what a spec can't state, such as the alignment of vectors. NULL, with no report, for a string
// that mlirc_data_layout_parse refuses.
MLIRC_API mlirc_attr *mlirc_llvm_layout_spec(mlirc_context *ctx, mlirc_string text);

MLIRC_END_DECLS

#endif
