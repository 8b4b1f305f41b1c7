// Lowers a whole module: finds the dialects that join, and runs their conversions in order.
#include "vec.h"

#include <mlirc/arith.h>
#include <mlirc/cf.h>
#include <mlirc/eh.h>
#include <mlirc/func.h>
#include <mlirc/index.h>
#include <mlirc/math.h>
#include <mlirc/memref.h>
#include <mlirc/memref_to_llvm.h>
#include <mlirc/scf.h>
#include <mlirc/to_llvm.h>
#include <mlirc/ub.h>

#define CAST_NAME "builtin.unrealized_conversion_cast"

static const mlirc_to_llvm_methods scf_to_llvm = {.prepare = mlirc_convert_scf_to_cf};

// A dialect knows nothing of its conversions, so those of the library's dialects are listed here.
static const struct {
  const mlirc_dialect_def *dialect;
  const mlirc_to_llvm_methods *lowering;
} own_lowerings[] = {
    {&mlirc_scf_dialect, &scf_to_llvm},           {&mlirc_arith_dialect, &mlirc_arith_to_llvm},
    {&mlirc_index_dialect, &mlirc_index_to_llvm}, {&mlirc_math_dialect, &mlirc_math_to_llvm},
    {&mlirc_ub_dialect, &mlirc_ub_to_llvm},       {&mlirc_cf_dialect, &mlirc_cf_to_llvm},
    {&mlirc_func_dialect, &mlirc_func_to_llvm},   {&mlirc_memref_dialect, &mlirc_memref_to_llvm},
    {&mlirc_eh_dialect, &mlirc_eh_to_llvm},
};

static const mlirc_to_llvm_methods *attached_lowering(const mlirc_context *ctx,
                                                      const mlirc_dialect_def *dialect) {
  const mlirc_implementation *found =
      dialect ? mlirc_dialect_implementation(ctx, dialect, &mlirc_to_llvm_interface) : NULL;
  return found ? found->methods : NULL;
}

static const mlirc_to_llvm_methods *lowering_of(const mlirc_context *ctx,
                                                const mlirc_dialect_def *dialect) {
  const mlirc_to_llvm_methods *attached = attached_lowering(ctx, dialect);
  for (size_t i = 0; !attached && i < COUNT_OF(own_lowerings); i++)
    if (own_lowerings[i].dialect == dialect)
      return own_lowerings[i].lowering;
  return attached;
}

// --- Converting ---

typedef struct job {
  mlirc_op *root;
  const mlirc_to_llvm_options *options;
  bool finishes;
} job;

static bool finish(const mlirc_to_llvm_methods *lowering, mlirc_op *module) {
  mlirc_context *ctx = mlirc_op_context(module);
  mlirc_hook_frame outer = mlirc_enter_hook(ctx, NULL, false);
  bool succeeded = lowering->finish(module);
  mlirc_leave_hook(ctx, outer);
  return succeeded;
}

// Users' dialects come first, since what they prepare may be ops of ours.
static bool convert_all(void *user) {
  const job *job = user;
  mlirc_context *ctx = mlirc_op_context(job->root);
  VEC(const mlirc_to_llvm_methods *) lowerings = {0};
  const mlirc_dialect_def *dialect = NULL;
  for (size_t i = 0; (dialect = mlirc_context_dialect(ctx, i)); i++)
    if (attached_lowering(ctx, dialect))
      vec_push(ctx, &lowerings, attached_lowering(ctx, dialect));
  for (size_t i = 0; i < COUNT_OF(own_lowerings); i++)
    if (!attached_lowering(ctx, own_lowerings[i].dialect))
      vec_push(ctx, &lowerings, own_lowerings[i].lowering);
  vec_push(ctx, &lowerings, NULL);
  bool succeeded = mlirc_convert_dialects_to_llvm(job->root, lowerings.items, job->options);
  for (size_t i = 0; succeeded && job->finishes && lowerings.items[i]; i++)
    succeeded = !lowerings.items[i]->finish || finish(lowerings.items[i], job->root);
  vec_free(ctx, &lowerings);
  return succeeded;
}

bool mlirc_convert_to_llvm(mlirc_op *root, const mlirc_to_llvm_options *options) {
  return root && mlirc_protect(mlirc_op_context(root), convert_all, &(job){root, options});
}

static bool run(mlirc_pass_run *pass, mlirc_op *module) {
  mlirc_to_llvm_options options = mlirc_to_llvm_options_of_pass(pass);
  return mlirc_convert_to_llvm(module, &options);
}

const mlirc_pass_def mlirc_convert_to_llvm_pass = {
    .name = "convert-to-llvm",
    .summary = "lower every dialect that can be to the LLVM dialect",
    .anchor = "builtin.module",
    .run_with = run,
    .options = mlirc_to_llvm_pass_options,
};

// --- For export ---

static bool has_made_ops(const mlirc_context *ctx, const mlirc_dialect_def *dialect) {
  for (const mlirc_op_def *const *table = dialect->ops; table && *table; table++)
    for (const mlirc_op_def *def = *table; def->name; def++)
      if (mlirc_op_def_is_used(ctx, def))
        return true;
  return false;
}

bool mlirc_needs_lowering(mlirc_op *module) {
  mlirc_context *ctx = mlirc_op_context(module);
  const mlirc_op_def *cast = mlirc_find_op_def(ctx, CAST_NAME);
  bool may_need_it = mlirc_op_def_is_used(ctx, cast);
  const mlirc_dialect_def *dialect = NULL;
  for (size_t i = 0; !may_need_it && (dialect = mlirc_context_dialect(ctx, i)); i++)
    may_need_it = lowering_of(ctx, dialect) && has_made_ops(ctx, dialect);
  if (!may_need_it)
    return false;
  const mlirc_dialect_def *previous = NULL;
  MLIRC_WALK(op, module) {
    dialect = mlirc_op_dialect(op);
    if (mlirc_op_def_of(op) == cast || (dialect != previous && lowering_of(ctx, dialect)))
      return true;
    previous = dialect;
  }
  return false;
}

// Only the LLVM dialect's verifier knows what its attributes on a `func.func` may be.
bool mlirc_lower_for_export(mlirc_op *module) {
  if (!mlirc_needs_lowering(module))
    return module;
  return mlirc_protect(mlirc_op_context(module), convert_all, &(job){module, .finishes = true}) &&
         mlirc_verify(module);
}
