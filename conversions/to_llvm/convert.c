// Puts one conversion together from the lowerings of several dialects, and runs it.
#include "types.h"
#include "vec.h"

#include <mlirc/dlti.h>
#include <mlirc/llvm.h>

#include <limits.h>

enum { WIDEST_INDEX = 64 };

const mlirc_interface mlirc_to_llvm_interface = {"to llvm"};

// --- The width of an index ---

static bool states_target(const mlirc_op *op) {
  return mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE) &&
         (mlirc_op_attribute(op, "llvm.target_triple") ||
          mlirc_op_attribute(op, "llvm.data_layout") || mlirc_op_attribute(op, "dlti.dl_spec"));
}

// What `dlti.dl_spec` says of `index`, or 0.
static uint64_t stated_index_bits(const mlirc_op *module) {
  mlirc_attr *spec = mlirc_op_attribute(module, "dlti.dl_spec");
  mlirc_attr *key = mlirc_type_attr(mlirc_index_type(mlirc_op_context(module)));
  for (size_t i = 0; i < mlirc_dlti_spec_count(spec); i++) {
    mlirc_attr *entry = mlirc_dlti_spec_entry(spec, i);
    mlirc_attr *value = mlirc_dlti_entry_value(entry);
    if (mlirc_dlti_entry_key(entry) == key && mlirc_attr_kind_of(value) == MLIRC_ATTR_INTEGER)
      return mlirc_integer_attr_unsigned(value);
  }
  return 0;
}

// Goes by the nearest module that states a target. Reports and fails if that is faulty.
static bool find_widths(mlirc_op *root, uint64_t *index_bits, unsigned *size_bits) {
  mlirc_op *module = root;
  while (module && !states_target(module))
    module = mlirc_op_parent(module);
  unsigned pointer_bits = WIDEST_INDEX;
  if (module) {
    mlirc_llvm_layout *layout = mlirc_llvm_layout_of_module(module);
    if (!layout)
      return false;
    pointer_bits = mlirc_data_layout_pointer(mlirc_llvm_layout_data(layout), 0).index_bits;
    mlirc_llvm_layout_destroy(layout);
    *index_bits = *index_bits ? *index_bits : stated_index_bits(module);
  }
  *index_bits = *index_bits ? *index_bits : pointer_bits;
  *size_bits = *size_bits ? *size_bits : pointer_bits;
  return true;
}

// --- Converting ---

typedef struct job {
  mlirc_op *root;
  const mlirc_to_llvm_methods *const *lowerings;
  mlirc_to_llvm_options options;
} job;

static bool keep_ops_of(mlirc_conversion *conversion, const mlirc_dialect_def *dialect) {
  bool succeeded = true;
  for (const mlirc_op_def *const *table = dialect->ops; table && *table; table++)
    for (const mlirc_op_def *def = *table; succeeded && def->name; def++)
      succeeded = mlirc_conversion_add(
          conversion, &(mlirc_conversion_def){
                          .dynamic = MLIRC_NAMES(def->name),
                          .legality_of = mlirc_legality_by_types,
                          .patterns = MLIRC_PATTERNS({def->name, mlirc_convert_in_place}),
                          .is_thread_safe = true,
                      });
  return succeeded;
}

static bool add_lowering(mlirc_conversion *conversion, mlirc_context *ctx,
                         const mlirc_to_llvm_methods *lowering) {
  const mlirc_dialect_def *dialect = NULL;
  for (size_t i = 0; lowering->keeps_ops && (dialect = mlirc_context_dialect(ctx, i)); i++) {
    const mlirc_implementation *found =
        mlirc_dialect_implementation(ctx, dialect, &mlirc_to_llvm_interface);
    if (found && found->methods == lowering && !keep_ops_of(conversion, dialect))
      return false;
  }
  return !lowering->conversion || mlirc_conversion_add(conversion, lowering->conversion);
}

static bool convert(const job *job, mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  mlirc_to_llvm_options options = job->options;
  uint64_t bits = options.index_bits;
  if (!find_widths(root, &bits, &options.size_bits))
    return false;
  if (bits > WIDEST_INDEX)
    return mlirc_op_error(root, "can't be lowered with an index of more than %d bits",
                          WIDEST_INDEX);
  options.index_bits = (unsigned)bits;
  mlirc_conversion *conversion = mlirc_conversion_create(ctx, &options);
  bool succeeded = mlirc_conversion_add(conversion, &mc_to_llvm_types);
  for (const mlirc_to_llvm_methods *const *each = job->lowerings; succeeded && *each; each++)
    succeeded = add_lowering(conversion, ctx, *each);
  succeeded = succeeded && mlirc_conversion_apply(conversion, root, MLIRC_PARTIAL_CONVERSION);
  mlirc_conversion_destroy(conversion);
  return succeeded;
}

static bool prepare(const mlirc_to_llvm_methods *lowering, mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  for (const mlirc_dialect_def *const *each = lowering->dialects; each && *each; each++)
    if (!mlirc_register_dialect(ctx, *each))
      return false;
  if (!lowering->prepare)
    return true;
  mlirc_hook_frame outer = mlirc_enter_hook(ctx, NULL, false);
  bool succeeded = lowering->prepare(root);
  mlirc_leave_hook(ctx, outer);
  return succeeded;
}

// An inner module with a target of its own goes first, with its own width of index.
static bool run(void *user) {
  const job *job = user;
  mlirc_op *root = job->root;
  mlirc_context *ctx = mlirc_op_context(root);
  bool succeeded = mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  for (const mlirc_to_llvm_methods *const *each = job->lowerings; succeeded && *each; each++)
    succeeded = prepare(*each, root);
  op_vec modules = {0};
  for (mlirc_op *op = root; op;) {
    if (op == root || states_target(op))
      vec_push(ctx, &modules, op);
    op = mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE) ? mlirc_walk_next(root, op)
                                                    : mlirc_walk_skip(root, op);
  }
  while (succeeded && modules.count)
    succeeded = convert(job, vec_pop(&modules));
  vec_free(ctx, &modules);
  return succeeded;
}

bool mlirc_convert_dialects_to_llvm(mlirc_op *root, const mlirc_to_llvm_methods *const *lowerings,
                                    const mlirc_to_llvm_options *options) {
  job job = {root, lowerings, options ? *options : (mlirc_to_llvm_options){0}};
  return root && lowerings && mlirc_protect(mlirc_op_context(root), run, &job);
}

// --- Passes ---

enum { INDEX_BITWIDTH, BARE_POINTERS };

const mlirc_option_def mlirc_to_llvm_pass_options[] = {
    {"index-bitwidth", "the bits in an index; 0 for the target's", MLIRC_OPTION_NUMBER},
    {"use-bare-ptr-memref-call-conv", "pass a memref as one pointer", MLIRC_OPTION_BOOL},
    {"allow-pattern-rollback", "ignored; for MLIR's pipelines", MLIRC_OPTION_BOOL},
    {0},
};

mlirc_to_llvm_options mlirc_to_llvm_options_of_pass(const mlirc_pass_run *run) {
  uint64_t bits = mlirc_pass_number(run, INDEX_BITWIDTH);
  return (mlirc_to_llvm_options){.index_bits = bits < UINT_MAX ? (unsigned)bits : UINT_MAX,
                                 .uses_bare_pointers = mlirc_pass_number(run, BARE_POINTERS)};
}

bool mlirc_run_to_llvm_pass(mlirc_pass_run *run, mlirc_op *root) {
  mlirc_to_llvm_options options = mlirc_to_llvm_options_of_pass(run);
  const mlirc_to_llvm_methods *lowerings[] = {mlirc_hook_data(mlirc_op_context(root)), NULL};
  return mlirc_convert_dialects_to_llvm(root, lowerings, &options);
}
