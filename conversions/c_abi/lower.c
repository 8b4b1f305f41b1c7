// The pass that lowers the C ABI. It first finds the signature of everything that is marked, which
// is where every error comes from, and only then rewrites.
#include "rewrite.h"

// A function, call, invoke or alias that is to change.
typedef struct site {
  mlirc_op *op;
  const c_signature *signature;
} site;

typedef struct lowering {
  mlirc_context *ctx;
  c_types types;
  pointer_map signatures; // of the marked functions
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
    add_site(lowering, call, signature);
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

static bool plan_sites(lowering *lowering, mlirc_op *module) {
  bool succeeded = true;
  for (mlirc_op *op = module; op; op = next_own_op(module, op)) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if (kind == MLIRC_LLVM_CALL || kind == MLIRC_LLVM_INVOKE)
      succeeded &= plan_call(lowering, op);
    else if (kind == MLIRC_LLVM_ALIAS)
      plan_alias(lowering, op);
    else if (kind == MLIRC_LLVM_FUNC && is_marked(op))
      add_site(lowering, op, signature_of(lowering, op));
  }
  return succeeded;
}

// --- Rewriting ---

static void rewrite_sites(lowering *lowering) {
  mlirc_context *ctx = lowering->ctx;
  coercer coercer = {ctx, &lowering->types, mlirc_builder_create(ctx), mlirc_builder_create(ctx)};
  VEC_EACH(site, site, &lowering->sites) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(site->op);
    if (kind == MLIRC_LLVM_FUNC)
      mc_rewrite_function(&coercer, site->op, site->signature);
    else if (kind == MLIRC_LLVM_ALIAS)
      mlirc_op_set_property(site->op, "alias_type", mlirc_type_attr(site->signature->lowered));
    else
      mc_rewrite_call(&coercer, site->op, site->signature);
  }
  mlirc_builder_destroy(coercer.builder);
  mlirc_builder_destroy(coercer.entry_builder);
}

static bool lower_module(mlirc_op *module, mlirc_op *first_mark) {
  lowering lowering = {mlirc_op_context(module)};
  bool succeeded = mc_c_types_open(&lowering.types, module, first_mark) &&
                   plan_functions(&lowering, module) && plan_sites(&lowering, module);
  if (succeeded)
    rewrite_sites(&lowering);
  mc_c_types_close(&lowering.types);
  mc_map_free(lowering.ctx, &lowering.signatures);
  vec_free(lowering.ctx, &lowering.sites);
  return succeeded;
}

// The first marked op of a module, or NULL. Adds the modules in it to `modules`.
static mlirc_op *find_mark(mlirc_op *module, op_vec *modules) {
  mlirc_op *found = NULL;
  for (mlirc_op *op = module; op; op = next_own_op(module, op)) {
    if (op != module && is_module(op))
      vec_push(mlirc_op_context(module), modules, op);
    else if (!found && is_marked(op))
      found = op;
  }
  return found;
}

// A nested module has a target of its own.
static bool lower_modules(void *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  op_vec modules = {0};
  vec_push(ctx, &modules, root);
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < modules.count; i++) {
    mlirc_op *mark = find_mark(modules.items[i], &modules);
    succeeded = !mark || lower_module(modules.items[i], mark);
  }
  vec_free(ctx, &modules);
  return succeeded;
}

bool mlirc_llvm_lower_c_abi(mlirc_op *module) {
  return mlirc_protect(mlirc_op_context(module), lower_modules, module);
}

const mlirc_pass_def mlirc_llvm_lower_c_abi_pass = {
    .name = "lower-c-abi",
    .summary = "give what is marked abi.c the C calling convention",
    .anchor = "builtin.module",
    .run = mlirc_llvm_lower_c_abi,
};
