// Builds calls, invokes and intrinsics.
#include "builders/builders.h"
#include "ops/intrinsic.h"

mlirc_value *mlirc_llvm_result(const mlirc_op *op) {
  return op && mlirc_op_result_count(op) ? mlirc_op_result(op, 0) : NULL;
}

static mlirc_type *callee_type(const mlirc_llvm_call *call) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(call->function);
  if (kind == MLIRC_LLVM_FUNC || kind == MLIRC_LLVM_IFUNC)
    return mlirc_llvm_symbol_type(call->function);
  return call->function ? NULL : call->type;
}

// NULL unless the call is seen to reach a function.
static mlirc_attr *callee_convention(const mlirc_llvm_call *call) {
  mlirc_op *callee = call->function;
  if (call->address && llvm_value_kind(call->address) == MLIRC_LLVM_ADDRESSOF)
    callee = addressed_symbol(mlirc_value_op(call->address));
  return callee ? mlirc_op_property(callee, MLIRC_LLVM_PROP(CConv)) : NULL;
}

typedef struct bundle_list {
  mlirc_context *ctx;
  mlirc_draft *draft;
  const mlirc_llvm_call *call;
  attr_vec tags;
} bundle_list;

static void add_bundle(bundle_list *list, mlirc_llvm_bundle bundle) {
  vec_push(list->ctx, &list->tags, mlirc_string_attr(list->ctx, mlirc_string_of(bundle.tag)));
  add_values(list->draft, "op_bundle_operands", bundle.operands);
}

static bool add_bundles(void *user) {
  bundle_list *list = user;
  const mlirc_llvm_call *call = list->call;
  if (call->funclet)
    add_bundle(list, (mlirc_llvm_bundle){"funclet", {&call->funclet, 1}});
  for (size_t i = 0; i < call->bundle_count; i++)
    add_bundle(list, call->bundles[i]);
  mlirc_draft_set_property(list->draft, MLIRC_LLVM_PROP(op_bundle_tags),
                           mlirc_array_attr(list->ctx, list->tags.items, list->tags.count));
  vec_free(list->ctx, &list->tags);
  return true;
}

static mlirc_draft *build_call_like(mlirc_builder *builder, const char *name,
                                    const mlirc_llvm_call *call) {
  mlirc_type *type = call ? callee_type(call) : NULL;
  if (!has_kind(type, MLIRC_LLVM_TYPE_FUNCTION) || (call->function && call->address))
    return refuse(builder, name, "either a function, or an address and its LLVM function type");
  for (size_t i = 0; i < call->bundle_count; i++)
    if (!call->bundles[i].tag)
      return refuse(builder, name, "a tag for each bundle");

  mlirc_draft *draft = mlirc_build(builder, name);
  if (call->function)
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(callee), reference_to(call->function));
  else
    mlirc_draft_add_operand(draft, "callee_operands", call->address);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(CConv), callee_convention(call));
  add_values(draft, "callee_operands", call->arguments);
  if (mlirc_llvm_function_is_variadic(type))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(var_callee_type), mlirc_type_attr(type));
  if (!is_void(mlirc_llvm_function_result(type)))
    mlirc_draft_add_result(draft, mlirc_llvm_function_result(type));
  if (!call->funclet && !call->bundle_count)
    return draft;
  bundle_list list = {mlirc_type_context(type), draft, call};
  return mlirc_protect(list.ctx, add_bundles, &list) ? draft : NULL;
}

mlirc_op *mlirc_llvm_build_call(mlirc_builder *builder, const mlirc_llvm_call *call) {
  return mlirc_draft_finish(build_call_like(builder, "llvm.call", call));
}

mlirc_op *mlirc_llvm_build_invoke(mlirc_builder *builder, const mlirc_llvm_call *call,
                                  mlirc_llvm_jump normal, mlirc_llvm_jump unwind) {
  mlirc_draft *draft = build_call_like(builder, "llvm.invoke", call);
  add_jump(draft, normal);
  add_jump(draft, unwind);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_intrinsic(mlirc_builder *builder, mlirc_llvm_kind kind, mlirc_type *type,
                                     mlirc_llvm_values operands) {
  const mlirc_op_def *def = find_kind(mc_llvm_intrinsic_ops, kind);
  if (!def)
    return refuse(builder, "an intrinsic", "a kind such as MLIRC_LLVM_INTR_SQRT");
  for (size_t i = 0; i < operands.count; i++)
    if (!def->operands || !def->operands[i].name || def->operands[i].segments)
      return refuse(builder, def->name, "fewer operands");
  mlirc_draft *draft = mlirc_build(builder, def->name);
  for (size_t i = 0; i < operands.count; i++)
    mlirc_draft_add_operand(draft, def->operands[i].name, operands.items[i]);
  if (type)
    mlirc_draft_add_result(draft, type);
  return mlirc_draft_finish(draft);
}
