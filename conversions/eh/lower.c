// The pass that lowers `eh`: picks the model, and takes each function of each module in turn.
#include "lowering.h"

#include <mlirc/interfaces.h>
#include <mlirc/text.h>
#include <mlirc/to_llvm.h>

// --- Types ---

static mlirc_legality legality_of(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mlirc_eh_op_kind(op) != MLIRC_EH_TAG)
    return mlirc_legality_by_types(rewriter, op);
  mlirc_attr *payload = mlirc_op_property(op, "payload");
  for (size_t i = 0; i < mlirc_array_count(payload); i++) {
    mlirc_type *type = mlirc_type_attr_value(mlirc_array_element(payload, i));
    if (mlirc_converted_type(rewriter, type) != type)
      return MLIRC_ILLEGAL;
  }
  return MLIRC_LEGAL;
}

// The descriptor of an unranked memref is on the stack, which a throw leaves.
static mlirc_rewrite_result convert_tag(mlirc_rewriter *rewriter, mlirc_op *tag) {
  mlirc_context *ctx = mlirc_op_context(tag);
  attr_vec types = {0};
  for (size_t i = 0; i < mlirc_eh_payload_count(tag); i++) {
    mlirc_type *type = mlirc_eh_payload_type(tag, i);
    mlirc_type *converted = mlirc_converted_type(rewriter, type);
    if (!converted || mlirc_type_kind_of(type) == MLIRC_TYPE_UNRANKED_MEMREF) {
      mlirc_op_error(tag, "can't be lowered with %s in its payload; carry a pointer to it",
                     mlirc_type_text(type));
      return MLIRC_REWRITE_FAILED;
    }
    vec_push(ctx, &types, mlirc_type_attr(converted));
  }
  mlirc_op_set_property(tag, "payload", mlirc_array_attr(ctx, types.items, types.count));
  vec_free(ctx, &types);
  return MLIRC_REWRITTEN;
}

static const mlirc_conversion_def conversion = {
    .dynamic = MLIRC_NAMES("eh"),
    .legality_of = legality_of,
    .patterns =
        MLIRC_PATTERNS({"eh.tag", convert_tag}, {"eh.throw", mlirc_convert_in_place},
                       {"eh.rethrow", mlirc_convert_in_place}, {"eh.try", mlirc_convert_in_place},
                       {"eh.scope", mlirc_convert_in_place}, {"eh.block", mlirc_convert_in_place},
                       {"eh.exit", mlirc_convert_in_place}, {"eh.yield", mlirc_convert_in_place}),
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_eh_to_llvm = {.conversion = &conversion,
                                                .finish = mlirc_lower_eh};

// --- Modules ---

static const eh_model *model_of(const mlirc_triple *triple) {
  switch (triple->exception_model) {
  case MLIRC_EXCEPTIONS_ITANIUM:
  case MLIRC_EXCEPTIONS_ARM_EHABI:
  case MLIRC_EXCEPTIONS_SEH:
  case MLIRC_EXCEPTIONS_SJLJ:
    return &mc_eh_itanium;
  case MLIRC_EXCEPTIONS_MSVC:
    return &mc_eh_msvc;
  case MLIRC_EXCEPTIONS_WASM:
    return &mc_eh_wasm;
  default:
    return NULL;
  }
}

// Queues a symbol of the module if it holds ops of the dialect.
static bool queue_function(eh_lowering *self, mlirc_op *function) {
  mlirc_op *guard = NULL;
  mlirc_op *pad = NULL;
  bool has_work = false;
  MLIRC_WALK(op, function) {
    pad = mlirc_op_is_pad(op) ? op : pad;
    mlirc_eh_kind kind = mlirc_eh_op_kind(op);
    mlirc_op *parent = mlirc_op_parent(op);
    // The verifier can't have seen one that was in a region of `scf`.
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_RETURN && mlirc_eh_op_kind(parent))
      return mlirc_op_error(op,
                            "can't stand in '%s'; put the function's body in an 'eh.block', and "
                            "leave that with 'eh.exit'",
                            mlirc_op_name(parent));
    if (!kind)
      continue;
    if (!mlirc_eh_op_kind(parent) && mlirc_llvm_op_kind(parent) != MLIRC_LLVM_FUNC)
      return mlirc_op_error(op,
                            "can be lowered only in an 'llvm.func', not in '%s'; put it in a "
                            "function, and run --convert-to-llvm first",
                            mlirc_op_name(parent));
    guard = kind == MLIRC_EH_TRY || kind == MLIRC_EH_SCOPE ? op : guard;
    has_work = true;
  }
  if (guard && pad)
    return mlirc_op_error(pad, "can't share a function with '%s'; move one of them to another",
                          mlirc_op_name(guard));
  if (has_work)
    vec_push(self->ctx, &self->functions, (pending_function){function});
  return true;
}

static void release(eh_lowering *self) {
  mlirc_context *ctx = self->ctx;
  pointer_map *maps[] = {&self->type_infos,  &self->catchables, &self->throw_infos,
                         &self->destructors, &self->copiers,    &self->visited,
                         &self->labels};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  vec_free(ctx, &self->functions);
  vec_free(ctx, &self->frames);
  vec_free(ctx, &self->unpadded);
  vec_free(ctx, &self->destinations);
  vec_free(ctx, &self->visits);
  vec_free(ctx, &self->spent);
  mlirc_llvm_layout_destroy(self->layout);
  mlirc_builder_destroy(self->builder);
}

// Also finds the modules within.
static bool lower_module(mlirc_op *module, op_vec *modules) {
  mlirc_context *ctx = mlirc_op_context(module);
  eh_lowering self = {ctx,
                      mlirc_builder_create(ctx),
                      mlirc_llvm_pointer_type(ctx, 0),
                      mlirc_integer_type(ctx, 32),
                      .module = module,
                      .target = module};
  while (!mlirc_op_attribute(self.target, "llvm.target_triple") && mlirc_op_parent(self.target))
    self.target = mlirc_op_parent(self.target);
  self.triple = mlirc_llvm_module_triple(self.target);
  self.model = model_of(&self.triple);

  op_vec tags = {0};
  for (mlirc_op *op = mlirc_walk_next(module, module); op; op = mlirc_walk_skip(module, op)) {
    if (mlirc_eh_op_kind(op) == MLIRC_EH_TAG)
      vec_push(ctx, &tags, op);
    else if (mlirc_op_def_of(op) == mlirc_op_def_of(module))
      vec_push(ctx, modules, op);
    else
      self.has_failed |= !queue_function(&self, op);
  }
  // Lowering a function may add more.
  for (size_t i = 0; !self.has_failed && i < self.functions.count; i++)
    mc_eh_lower_function(&self, self.functions.items[i]);
  VEC_EACH(mlirc_op *, tag, &tags)
    mlirc_op_erase(*tag);
  vec_free(ctx, &tags);
  release(&self);
  return !self.has_failed;
}

static bool lower_modules(void *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  op_vec modules = {0};
  vec_push(ctx, &modules, root);
  bool succeeded = true;
  while (succeeded && modules.count)
    succeeded = lower_module(vec_pop(&modules), &modules);
  vec_free(ctx, &modules);
  return succeeded;
}

static bool has_made_ops(const mlirc_context *ctx) {
  for (const mlirc_op_def *def = mlirc_eh_dialect.ops[0]; def->name; def++)
    if (mlirc_op_def_is_used(ctx, def))
      return true;
  return false;
}

bool mlirc_lower_eh(mlirc_op *module) {
  if (!module || !has_made_ops(mlirc_op_context(module)))
    return module;
  if (!mlirc_op_has_trait(module, MLIRC_SYMBOL_TABLE))
    return mlirc_op_error(module, "is not a module, which the lowering of 'eh' needs");
  mlirc_context *ctx = mlirc_op_context(module);
  return mlirc_register_dialect(ctx, &mlirc_llvm_dialect) &&
         mlirc_protect(ctx, lower_modules, module);
}

// After the passes for single dialects, the types of these ops are still to convert.
static bool run(mlirc_op *module) {
  return !has_made_ops(mlirc_op_context(module)) ||
         (mlirc_convert_dialects_to_llvm(
              module, MLIRC_POINTERS(mlirc_to_llvm_methods, &mlirc_eh_to_llvm), NULL) &&
          mlirc_lower_eh(module));
}

const mlirc_pass_def mlirc_lower_eh_pass = {
    .name = "lower-eh",
    .summary = "turn eh into the pads and tables of the module's target",
    .anchor = "builtin.module",
    .run = run,
    .dialects = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_llvm_dialect),
};
