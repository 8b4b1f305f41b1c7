// Lowering to the LLVM dialect: of whole modules, of single dialects, and of a dialect of your own.
// docs/lowering.md says what each type and op becomes.
//
//   static const mlirc_conversion_def conversion = {
//       .illegal = MLIRC_NAMES("toy"),
//       .patterns = MLIRC_PATTERNS({"toy.add", lower_add}),
//   };
//   static const mlirc_to_llvm_methods to_llvm = {.conversion = &conversion};
//   ...
//   .interfaces = MLIRC_IMPLEMENTS({&mlirc_to_llvm_interface, &to_llvm}), // in the dialect
#ifndef MLIRC_TO_LLVM_H
#define MLIRC_TO_LLVM_H

#include <mlirc/conversion.h>
#include <mlirc/pass.h>

MLIRC_BEGIN_DECLS

// Write one with designated initializers: a zero field is always the default.
typedef struct mlirc_to_llvm_options {
  unsigned index_bits;     // 0 for the width of the target's pointers
  bool uses_bare_pointers; // a memref is passed and returned as one pointer
  unsigned size_bits;      // those of C's `size_t`; 0 for the width of the target's pointers
  void *reserved[4];
} mlirc_to_llvm_options;

// --- Joining ---

// How a dialect is lowered. Every field is optional.
typedef struct mlirc_to_llvm_methods {
  // Runs on the module first. It may make ops of any dialect that joins, such as `scf`.
  bool (*prepare)(mlirc_op *module);
  // Its patterns and types. They may make ops of other dialects that join, apart from `scf`.
  const mlirc_conversion_def *conversion;
  // Its ops stay, while their types and the ops inside them are converted.
  bool keeps_ops;
  // Lowers the ops that stayed. Only mlirc_lower_for_export calls it, last of all.
  bool (*finish)(mlirc_op *module);
  // NULL-terminated: the dialects of the ops that all these make, besides `llvm`.
  const mlirc_dialect_def *const *dialects;
  void *reserved[4];
} mlirc_to_llvm_methods;

// For a dialect. The library's own dialects join without it.
MLIRC_API extern const mlirc_interface mlirc_to_llvm_interface;

// --- Lowering ---
//
// Each takes a verified op, usually a module, and may leave it invalid after a failure. The options
// may be NULL.

// Lowers the ops of every registered dialect that joins, and leaves other ops as they are. This is
// the pass "convert-to-llvm".
MLIRC_API bool mlirc_convert_to_llvm(mlirc_op *root, const mlirc_to_llvm_options *options);

// The same for a NULL-terminated list of lowerings alone, such as one dialect's. Casts are left
// where their ops meet others.
MLIRC_API bool mlirc_convert_dialects_to_llvm(mlirc_op *root,
                                              const mlirc_to_llvm_methods *const *lowerings,
                                              const mlirc_to_llvm_options *options);

// Turns the regions of `scf` ops into blocks and `cf` branches.
MLIRC_API bool mlirc_convert_scf_to_cf(mlirc_op *root);

// Turns `eh` ops into the pads and tables of the module's triple. Their functions must be lowered
// already, as by mlirc_convert_to_llvm, which leaves `eh` ops in place.
MLIRC_API bool mlirc_lower_eh(mlirc_op *module);

// Runs each conversion that a module needs ahead of the export check, and verifies the result.
// Export calls it. A module that needs none is not even walked, unless its context has had other
// ops than LLVM's.
MLIRC_API bool mlirc_lower_for_export(mlirc_op *module);

// Whether that would change the module.
MLIRC_API bool mlirc_needs_lowering(mlirc_op *module);

MLIRC_API extern const mlirc_to_llvm_methods mlirc_func_to_llvm, mlirc_cf_to_llvm, mlirc_eh_to_llvm;

MLIRC_API extern const mlirc_pass_def mlirc_convert_to_llvm_pass, mlirc_convert_scf_to_cf_pass,
    mlirc_convert_cf_to_llvm_pass, mlirc_convert_func_to_llvm_pass, mlirc_lower_eh_pass;

MLIRC_API extern const mlirc_to_llvm_methods mlirc_arith_to_llvm, mlirc_index_to_llvm,
    mlirc_math_to_llvm, mlirc_ub_to_llvm;

MLIRC_API extern const mlirc_pass_def mlirc_arith_expand_pass, mlirc_convert_arith_to_llvm_pass,
    mlirc_convert_index_to_llvm_pass, mlirc_convert_math_to_llvm_pass,
    mlirc_convert_math_to_libm_pass, mlirc_convert_math_to_funcs_pass,
    mlirc_convert_ub_to_llvm_pass;

// --- A pass for one dialect ---
//
//   const mlirc_pass_def toy_to_llvm_pass = {
//       .name = "convert-toy-to-llvm",
//       .run_with = mlirc_run_to_llvm_pass,
//       .options = mlirc_to_llvm_pass_options,
//       .data = &to_llvm, // its mlirc_to_llvm_methods
//   };

// MLIR's `index-bitwidth` and `use-bare-ptr-memref-call-conv`, and what a run was given for them.
MLIRC_API extern const mlirc_option_def mlirc_to_llvm_pass_options[];
MLIRC_API mlirc_to_llvm_options mlirc_to_llvm_options_of_pass(const mlirc_pass_run *run);

MLIRC_API bool mlirc_run_to_llvm_pass(mlirc_pass_run *run, mlirc_op *root);

// --- What patterns call ---
//
// mlirc_converted_type gives the LLVM type of any builtin one that has one.

// The members of the struct that a ranked memref becomes. One of rank 0 has only the first three.
enum {
  MLIRC_DESCRIPTOR_ALLOCATED, // the pointer to free
  MLIRC_DESCRIPTOR_ALIGNED,   // the pointer to the data
  MLIRC_DESCRIPTOR_OFFSET,    // an index, which counts elements
  MLIRC_DESCRIPTOR_SIZES,     // an array of indices
  MLIRC_DESCRIPTOR_STRIDES,   // the same
};

// Those of an unranked memref: an index, and a pointer to the struct above.
enum { MLIRC_UNRANKED_RANK, MLIRC_UNRANKED_DESCRIPTOR };

// The options in force, in which neither width is 0.
MLIRC_API const mlirc_to_llvm_options *mlirc_to_llvm_options_of(const mlirc_rewriter *rewriter);

// The integer type that `index` becomes.
MLIRC_API mlirc_type *mlirc_to_llvm_index_type(mlirc_rewriter *rewriter);

// The pointer type in the descriptor of a memref, ranked or not. NULL, with no diagnostic, unless
// its memory space is a number.
MLIRC_API mlirc_type *mlirc_to_llvm_data_pointer_type(const mlirc_type *memref);

// An `llvm.func` for `op` to call, such as C's `malloc`. It is declared in the module if need be.
// Reports and returns NULL if the module has the name for anything but an external function of this
// LLVM type.
MLIRC_API mlirc_op *mlirc_to_llvm_runtime_function(mlirc_rewriter *rewriter, mlirc_op *op,
                                                   const char *name, mlirc_type *type);

// Declares it in that way, as returning `result`, or nothing for NULL, and as taking the types of
// the arguments. Then makes a call that can't unwind, with the rewriter's builder.
MLIRC_API mlirc_op *mlirc_to_llvm_call_runtime(mlirc_rewriter *rewriter, mlirc_op *op,
                                               const char *name, mlirc_type *result,
                                               mlirc_value *const *arguments, size_t count);

// Copies the discardable attributes of `from` to the LLVM op that replaces it. One that has the
// name of a property, with or without `llvm.` in front, sets that property.
MLIRC_API bool mlirc_to_llvm_copy_attributes(const mlirc_op *from, mlirc_op *to);

MLIRC_END_DECLS

#endif
