// The pass that lowers the C ABI. It first finds the signature of everything that is marked, which
// is where every error comes from, and only then rewrites.
#include "globals.h"
#include "rewrite.h"
#include "unmarked.h"
#include "variant.h"

// A function, call, invoke, alias or va_arg that is to change.
typedef struct site {
  mlirc_op *op;
  const c_signature *signature;
  const c_va_arg *va_arg; // in place of that
} site;

typedef struct lowering {
  mlirc_context *ctx;
  c_types types;
  pointer_map signatures; // of the marked functions
  reachable reachable;
  VEC(site) sites;
} lowering;

static bool is_module(const mlirc_op *op) {
  return mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE) && !strcmp(mlirc_op_name(op), "builtin.module");
}

// Walks the ops of a module, and not those of the modules in it.
static mlirc_op *next_own_op(mlirc_op *module, mlirc_op *op) {
  return op != module && is_module(op) ? mlirc_walk_skip(module, op) : mlirc_walk_next(module, op);
}

static bool is_marked(const mlirc_op *op) { return mlirc_op_attribute(op, MLIRC_ABI_MARK_C); }

// --- Finding the signatures ---

static void add_site(lowering *lowering, mlirc_op *op, const c_signature *signature) {
  vec_push(lowering->ctx, &lowering->sites, (site){op, signature});
}

static const c_signature *signature_of(lowering *lowering, mlirc_op *function) {
  return function ? mc_map_get(&lowering->signatures, function) : NULL;
}

static bool changes_types(const c_signature *signature) {
  return signature && (signature->lowered != signature->original || signature->uses_memory);
}

static bool check_must_tail(lowering *lowering, mlirc_op *call, const c_signature *signature) {
  bool must_tail = mlirc_llvm_op_kind(call) == MLIRC_LLVM_CALL &&
                   mlirc_op_number(call, "TailCallKind") == MLIRC_LLVM_TAIL_CALL_MUST_TAIL;
  if (!must_tail ||
      !(changes_types(signature) || changes_types(signature_of(lowering, mlirc_op_parent(call)))))
    return true;
  return mlirc_op_error(call, "can't be musttail, since the C ABI changes the signature of its %s",
                        changes_types(signature) ? "callee" : "caller");
}

static bool plan_call(lowering *lowering, mlirc_op *call) {
  mlirc_attr *name = mlirc_op_property(call, "callee");
  mlirc_op *callee =
      mlirc_llvm_resolve_function(name ? mlirc_symbol_lookup(call, name)
                                       : mlirc_llvm_addressed_symbol(mlirc_op_operand(call, 0)));
  const c_signature *signature = signature_of(lowering, callee);
  if (signature || is_marked(call)) {
    // A call by address may see a function as another type, or say how it sees it.
    bool follows_callee = signature && signature->original == mlirc_llvm_call_type(call);
    signature = mc_c_signature(&lowering->types, call, follows_callee ? callee : NULL);
    if (!signature)
      return false;
    if (callee && body_of(callee) && !is_marked(callee) && mc_moves_values(signature))
      return mlirc_op_error(call, "has 'abi.c', which the function that it calls lacks");
    add_site(lowering, call, signature);
  } else if (!mc_check_unmarked_call(&lowering->reachable, call, callee)) {
    return false;
  }
  return check_must_tail(lowering, call, signature);
}

static void plan_alias(lowering *lowering, mlirc_op *alias) {
  const c_signature *signature = signature_of(lowering, mlirc_llvm_resolve_function(alias));
  if (signature && signature->original == type_property(alias, "alias_type"))
    add_site(lowering, alias, signature);
}

static bool plan_functions(lowering *lowering, mlirc_op *module) {
  bool succeeded = true;
  for (mlirc_op *op = module; op; op = next_own_op(module, op)) {
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_FUNC || !is_marked(op))
      continue;
    const c_signature *signature = mc_c_signature(&lowering->types, op, NULL);
    mc_map_put(lowering->ctx, &lowering->signatures, op, (void *)signature);
    succeeded &= signature != NULL;
  }
  return succeeded;
}

static bool plan_va_arg(lowering *lowering, mlirc_op *op) {
  const c_va_arg *plan = mc_plan_va_arg(&lowering->types, op);
  if (!plan)
    return false;
  vec_push(lowering->ctx, &lowering->sites, (site){op, .va_arg = plan});
  mc_note_va_arg(&lowering->reachable, op, plan);
  return true;
}

static bool find_reachable(lowering *lowering, mlirc_op *module) {
  bool succeeded = true;
  for (mlirc_op *op = module; op; op = next_own_op(module, op))
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_VA_ARG)
      succeeded &= plan_va_arg(lowering, op);
    else
      mc_note_addresses(&lowering->reachable, op);
  return succeeded;
}

static bool plan_sites(lowering *lowering, mlirc_op *module) {
  bool succeeded = true;
  for (mlirc_op *op = module; op; op = next_own_op(module, op)) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if (is_call(op))
      succeeded &= plan_call(lowering, op);
    else if (kind == MLIRC_LLVM_ALIAS)
      plan_alias(lowering, op);
    else if (kind == MLIRC_LLVM_FUNC && is_marked(op))
      add_site(lowering, op, signature_of(lowering, op));
  }
  return succeeded;
}

// --- Rewriting ---

static void rewrite_sites(lowering *lowering, mlirc_op *module) {
  mlirc_context *ctx = lowering->ctx;
  coercer coercer = {ctx, &lowering->types, mlirc_builder_create(ctx), mlirc_builder_create(ctx)};
  VEC_EACH(site, site, &lowering->sites) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(site->op);
    if (kind == MLIRC_LLVM_FUNC)
      mc_rewrite_function(&coercer, site->op, site->signature);
    else if (kind == MLIRC_LLVM_ALIAS)
      mlirc_op_set_property(site->op, "alias_type", mlirc_type_attr(site->signature->lowered));
    else if (kind == MLIRC_LLVM_VA_ARG)
      mc_rewrite_va_arg(&coercer, site->op, site->va_arg);
    else
      mc_rewrite_call(&coercer, site->op, site->signature);
  }
  mc_copy_large_values(&coercer, module);
  mc_map_free(ctx, &coercer.private_memory);
  vec_free(ctx, &coercer.large_moves);
  mlirc_builder_destroy(coercer.builder);
  mlirc_builder_destroy(coercer.entry_builder);
}

// --- Modules ---

// What a module has for this pass to do.
typedef struct survey {
  mlirc_op *first_mark;
  bool has_code; // a marked function or call, or a va_arg
  bool has_globals;
} survey;

// Also adds the modules in it to `modules`.
static survey survey_module(mlirc_op *module, op_vec *modules) {
  survey found = {0};
  for (mlirc_op *op = module; op; op = next_own_op(module, op)) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    bool is_object = kind == MLIRC_LLVM_GLOBAL || kind == MLIRC_LLVM_VA_ARG;
    if (kind == MLIRC_LLVM_FOREIGN && op != module && is_module(op))
      vec_push(mlirc_op_context(module), modules, op);
    if (kind == MLIRC_LLVM_GLOBAL || kind == MLIRC_LLVM_ALIAS)
      found.has_globals = found.has_globals || mc_may_need_alignment(op);
    bool has_mark = mlirc_op_attribute(op, is_object ? MLIRC_ABI_MARK_TYPE : MLIRC_ABI_MARK_C);
    if (has_mark && !found.first_mark)
      found.first_mark = op;
    found.has_code |= kind == MLIRC_LLVM_VA_ARG || (has_mark && !is_object);
  }
  return found;
}

static bool check_without_abi(mlirc_op *module) {
  bool succeeded = true;
  for (mlirc_op *op = module; op; op = next_own_op(module, op))
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_VA_ARG)
      succeeded &= mc_check_unlowered_va_arg(module, op);
  return succeeded;
}

static bool lower_module(mlirc_op *module, survey found) {
  if (!found.first_mark && !((found.has_code || found.has_globals) && mc_has_c_abi(module)))
    return !found.has_code || check_without_abi(module);
  lowering lowering = {mlirc_op_context(module)};
  lowering.reachable = (reachable){lowering.ctx, &lowering.signatures};
  bool succeeded =
      mc_c_types_open(&lowering.types, module, found.first_mark ? found.first_mark : module) &&
      (!found.first_mark || mc_choose_variant(&lowering.types, module)) &&
      mc_check_globals(&lowering.types, module) &&
      (!found.has_code || (plan_functions(&lowering, module) && find_reachable(&lowering, module) &&
                           plan_sites(&lowering, module)));
  if (succeeded) {
    mc_align_globals(&lowering.types, module);
    if (found.first_mark && found.has_code)
      mc_state_variant(&lowering.types, module);
    rewrite_sites(&lowering, module);
  }
  mc_c_types_close(&lowering.types);
  mc_map_free(lowering.ctx, &lowering.signatures);
  mc_reachable_free(&lowering.reachable);
  vec_free(lowering.ctx, &lowering.sites);
  return succeeded;
}

// A nested module has a target of its own.
static bool lower_modules(void *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  op_vec modules = {0};
  vec_push(ctx, &modules, root);
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < modules.count; i++) {
    mlirc_op *module = modules.items[i];
    survey found = survey_module(module, &modules);
    succeeded = lower_module(module, found) &&
                ((found.first_mark && found.has_code) || mc_state_hard_float(module));
  }
  vec_free(ctx, &modules);
  return succeeded;
}

bool mlirc_llvm_lower_c_abi(mlirc_op *module) {
  return module && mlirc_protect(mlirc_op_context(module), lower_modules, module);
}

const mlirc_pass_def mlirc_llvm_lower_c_abi_pass = {
    .name = "lower-c-abi",
    .summary = "give what is marked abi.c the C calling convention",
    .anchor = "builtin.module",
    .run = mlirc_llvm_lower_c_abi,
};
