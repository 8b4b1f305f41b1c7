#include "unmarked.h"

#include <mlirc/text.h>

static bool has_extended_argument(const c_signature *signature) {
  for (size_t i = 0; i < signature->count; i++)
    if (signature->arguments[i].is_extended)
      return true;
  return false;
}

// Of the functions of one type, it keeps the one that asks most of a call.
static void note_function(reachable *reachable, mlirc_op *symbol) {
  mlirc_op *function = mlirc_llvm_resolve_function(symbol);
  const c_signature *signature = function ? mc_map_get(reachable->signatures, function) : NULL;
  if (!signature)
    return;
  map_value *slot = mc_map_slot(reachable->ctx, &reachable->functions, signature->original);
  const c_signature *rival =
      slot->pointer ? mc_map_get(reachable->signatures, slot->pointer) : NULL;
  if (!rival || mc_moves_values(signature) ||
      (!mc_moves_values(rival) && has_extended_argument(signature)))
    slot->pointer = function;
}

static void note_constant(reachable *reachable, mlirc_op *op, mlirc_attr *value) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(value);
  if (kind == MLIRC_ATTR_SYMBOL_REF)
    note_function(reachable, mlirc_symbol_lookup(op, value));
  else if (kind == MLIRC_ATTR_ARRAY && mc_map_add(reachable->ctx, &reachable->searched, value))
    for (size_t i = 0; i < mlirc_array_count(value); i++)
      note_constant(reachable, op, mlirc_array_element(value, i));
}

// A plain call follows its callee's marks, and an alias is only another name.
static bool gives_away(mlirc_use *use) {
  mlirc_op *user = mlirc_use_op(use);
  if (is_call(user))
    return mlirc_use_index(use) || mlirc_op_property(user, "callee");
  return mlirc_llvm_op_kind(user) != MLIRC_LLVM_RETURN ||
         mlirc_llvm_op_kind(mlirc_op_parent(user)) != MLIRC_LLVM_ALIAS;
}

void mc_note_addresses(reachable *reachable, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if ((kind == MLIRC_LLVM_GLOBAL || kind == MLIRC_LLVM_CONSTANT) && mlirc_op_property(op, "value"))
    note_constant(reachable, op, mlirc_op_property(op, "value"));
  if (kind != MLIRC_LLVM_ADDRESSOF && kind != MLIRC_LLVM_DSO_LOCAL_EQUIVALENT)
    return;
  MLIRC_EACH_USE(use, mlirc_op_result(op, 0))
    if (gives_away(use)) {
      note_function(reachable, mlirc_llvm_addressed_symbol(mlirc_op_result(op, 0)));
      return;
    }
}

// LLVM widens a small integer by itself, but not a float.
void mc_note_va_arg(reachable *reachable, mlirc_op *op, const c_va_arg *plan) {
  const c_value *value = &plan->value;
  if (plan->is_promoted ? value->view.type->kind == MLIRC_ABI_FLOAT
                        : !mc_travels_unchanged(reachable->ctx, value))
    mc_map_put(reachable->ctx, &reachable->va_args, value->type, op);
}

// Whether the call, as it is, passes all that the lowered function expects.
static bool suits(mlirc_op *call, const c_signature *signature) {
  for (size_t i = 0; i < signature->count; i++)
    if (signature->arguments[i].is_extended &&
        !extends_as_c(mlirc_llvm_argument_attrs(call, i), &signature->arguments[i]))
      return false;
  // C promotes or coerces any other variadic argument.
  mlirc_range arguments = mlirc_llvm_call_arguments(call);
  for (size_t i = signature->count; i < arguments.count; i++) {
    mlirc_type *type = mlirc_op_operand_type(call, arguments.first + i);
    unsigned bits = mlirc_type_width(type);
    if (bits != 64 && !mlirc_type_is_integer(type, 32) &&
        mlirc_llvm_type_kind_of(type) != MLIRC_LLVM_TYPE_POINTER)
      return false;
  }
  return !mc_moves_values(signature);
}

static bool check_indirect(const reachable *reachable, mlirc_op *call) {
  uint64_t convention = mlirc_op_number(call, "CConv");
  bool may_be_c = convention == MLIRC_LLVM_CC_C || convention == MLIRC_LLVM_CC_X86_STDCALL ||
                  convention == MLIRC_LLVM_CC_X86_THISCALL;
  mlirc_op *function = may_be_c && reachable->functions.count
                           ? mc_map_get(&reachable->functions, mlirc_llvm_call_type(call))
                           : NULL;
  return !function || suits(call, mc_map_get(reachable->signatures, function)) ||
         mlirc_op_error(
             call,
             "may reach '%s', whose signature the C ABI changes; mark this call 'abi.c', or if it "
             "never calls C functions, give it and its callees a convention such as fastcc",
             mlirc_string_attr_value(mlirc_symbol_name(function)).data);
}

static bool check_variadic(const reachable *reachable, mlirc_op *call) {
  if (!reachable->va_args.count || !mlirc_op_property(call, "var_callee_type"))
    return true;
  mlirc_range arguments = mlirc_llvm_call_arguments(call);
  for (size_t i = mlirc_llvm_function_param_count(mlirc_llvm_call_type(call)); i < arguments.count;
       i++) {
    mlirc_type *type = mlirc_op_operand_type(call, arguments.first + i);
    if (mc_map_get(&reachable->va_args, type))
      return mlirc_op_error(call,
                            "passes '%s' for '...' as LLVM does, but llvm.va_arg reads it as C "
                            "does; mark the callee 'abi.c'",
                            mlirc_type_text(type));
  }
  return true;
}

bool mc_check_unmarked_call(const reachable *reachable, mlirc_op *call, mlirc_op *callee) {
  return (callee || check_indirect(reachable, call)) && check_variadic(reachable, call);
}

void mc_reachable_free(reachable *reachable) {
  mc_map_free(reachable->ctx, &reachable->functions);
  mc_map_free(reachable->ctx, &reachable->va_args);
  mc_map_free(reachable->ctx, &reachable->searched);
}
