// The public readers of ops.
#include "ops/ops.h"

enum { MAX_ALIAS_CHAIN = 64 };

mlirc_llvm_family mlirc_llvm_family_of(mlirc_llvm_kind kind) {
  return kind >= MLIRC_LLVM_INTR_ ? MLIRC_LLVM_FAMILY_INTRINSIC : (mlirc_llvm_family)(kind & ~31U);
}

static bool is_either(const mlirc_op *op, mlirc_llvm_kind one, mlirc_llvm_kind other) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return kind == one || kind == other;
}

// --- Symbols and constants ---

static bool is_linked(const mlirc_op *op) {
  return is_either(op, MLIRC_LLVM_FUNC, MLIRC_LLVM_GLOBAL) ||
         is_either(op, MLIRC_LLVM_ALIAS, MLIRC_LLVM_IFUNC);
}

mlirc_type *mlirc_llvm_symbol_type(const mlirc_op *symbol) {
  return is_linked(symbol) ? mlirc_type_attr_value(mlirc_op_property_at(symbol, SYMBOL_TYPE))
                           : NULL;
}

mlirc_llvm_linkage mlirc_llvm_symbol_linkage(const mlirc_op *symbol) {
  return (mlirc_llvm_linkage)(is_linked(symbol) ? mlirc_op_number_at(symbol, SYMBOL_LINKAGE) : 0);
}

bool mlirc_llvm_is_declaration(const mlirc_op *symbol) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(symbol);
  if (kind != MLIRC_LLVM_GLOBAL)
    return kind == MLIRC_LLVM_FUNC && !mlirc_llvm_body(symbol);
  mlirc_llvm_linkage linkage = mlirc_llvm_symbol_linkage(symbol);
  return linkage == MLIRC_LLVM_LINKAGE_EXTERN_WEAK ||
         (linkage == MLIRC_LLVM_LINKAGE_EXTERNAL && !mlirc_llvm_body(symbol) &&
          !mlirc_llvm_constant_value(symbol));
}

mlirc_block *mlirc_llvm_body(const mlirc_op *symbol) {
  return symbol && mlirc_op_region_count(symbol) ? mlirc_region_entry(mlirc_op_region(symbol, 0))
                                                 : NULL;
}

mlirc_value *mlirc_llvm_initial_value(const mlirc_op *symbol) {
  mlirc_block *body =
      is_either(symbol, MLIRC_LLVM_GLOBAL, MLIRC_LLVM_ALIAS) ? mlirc_llvm_body(symbol) : NULL;
  mlirc_op *last = body ? mlirc_block_last_op(body) : NULL;
  return last && mlirc_op_operand_count(last) ? mlirc_op_operand(last, 0) : NULL;
}

mlirc_attr *mlirc_llvm_constant_value(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_CONSTANT)
    return mlirc_op_property_at(op, CONSTANT_VALUE);
  return kind == MLIRC_LLVM_GLOBAL ? mlirc_op_property(op, MLIRC_LLVM_PROP(value)) : NULL;
}

mlirc_op *mlirc_llvm_addressed_symbol(mlirc_value *value) {
  mlirc_op *op = value ? mlirc_value_op(value) : NULL;
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_DSO_LOCAL_EQUIVALENT)
    return mlirc_symbol_lookup(op, mlirc_op_property(op, MLIRC_LLVM_PROP(function_name)));
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_ADDRESSOF ? addressed_symbol(op) : NULL;
}

mlirc_op *mlirc_llvm_resolve_alias(mlirc_op *symbol) {
  for (int i = 0; i < MAX_ALIAS_CHAIN && mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_ALIAS; i++)
    symbol = mlirc_llvm_addressed_symbol(mlirc_llvm_initial_value(symbol));
  return mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_ALIAS ? NULL : symbol;
}

mlirc_op *mlirc_llvm_resolve_function(mlirc_op *symbol) {
  symbol = mlirc_llvm_resolve_alias(symbol);
  return mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_FUNC ? symbol : NULL;
}

// --- Computing ---

unsigned mlirc_llvm_predicate(const mlirc_op *comparison) {
  return is_either(comparison, MLIRC_LLVM_ICMP, MLIRC_LLVM_FCMP)
             ? (unsigned)mlirc_op_number_at(comparison, COMPARISON_PREDICATE)
             : 0;
}

mlirc_attr *mlirc_llvm_member_position(const mlirc_op *op) {
  return is_either(op, MLIRC_LLVM_EXTRACTVALUE, MLIRC_LLVM_INSERTVALUE)
             ? mlirc_op_property_at(op, MEMBER_POSITION)
             : NULL;
}

// --- Memory ---

mlirc_type *mlirc_llvm_element_type(const mlirc_op *op) {
  return is_either(op, MLIRC_LLVM_ALLOCA, MLIRC_LLVM_GETELEMENTPTR)
             ? mlirc_type_attr_value(mlirc_op_property_at(op, ELEMENT_TYPE))
             : NULL;
}

mlirc_llvm_access mlirc_llvm_access_of(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_store = kind == MLIRC_LLVM_STORE;
  if (!is_store && kind != MLIRC_LLVM_LOAD && kind != MLIRC_LLVM_ATOMICRMW &&
      kind != MLIRC_LLVM_CMPXCHG)
    return (mlirc_llvm_access){0};
  return (mlirc_llvm_access){
      .address = mlirc_op_operand(op, is_store),
      .type = kind == MLIRC_LLVM_LOAD ? mlirc_op_result_type(op, 0)
                                      : mlirc_op_operand_type(op, !is_store),
      .alignment = mlirc_op_number_at(op, ACCESS_ALIGNMENT),
      .ordering = (mlirc_llvm_ordering)mlirc_op_number_at(op, ACCESS_ORDERING),
      .is_volatile = mlirc_op_property_at(op, ACCESS_VOLATILE),
  };
}

bool mlirc_llvm_next_index(const mlirc_op *gep, mlirc_llvm_index *index) {
  if (mlirc_llvm_op_kind(gep) != MLIRC_LLVM_GETELEMENTPTR)
    return false;
  mlirc_attr *raw = mlirc_op_property_at(gep, GEP_INDICES);
  if (index->seen == mlirc_dense_array_count(raw))
    return false;
  index->constant = (int32_t)mlirc_dense_array_integer(raw, index->seen++);
  bool is_dynamic = index->constant == MLIRC_LLVM_DYNAMIC_INDEX;
  index->value = is_dynamic ? mlirc_op_operand(gep, ++index->operand) : NULL;
  return true;
}

// --- Control flow ---

mlirc_attr *mlirc_llvm_case_value(const mlirc_op *op, size_t index) {
  bool exists =
      mlirc_llvm_op_kind(op) == MLIRC_LLVM_SWITCH && index < mlirc_op_successor_count(op) - 1;
  return exists ? mlirc_dense_elements_get(mlirc_op_property_at(op, SWITCH_CASES), index) : NULL;
}

mlirc_block *mlirc_llvm_unwind_dest(const mlirc_op *op) {
  bool has_dest = mlirc_llvm_op_kind(op) == MLIRC_LLVM_CATCHSWITCH
                      ? mlirc_op_property(op, MLIRC_LLVM_PROP(has_unwind_dest)) != NULL
                      : is_either(op, MLIRC_LLVM_INVOKE, MLIRC_LLVM_CLEANUPRET);
  size_t count = has_dest ? mlirc_op_successor_count(op) : 0;
  return count ? mlirc_op_successor(op, count - 1) : NULL;
}

size_t mlirc_llvm_handler_count(const mlirc_op *catchswitch) {
  if (mlirc_llvm_op_kind(catchswitch) != MLIRC_LLVM_CATCHSWITCH)
    return 0;
  return mlirc_op_successor_count(catchswitch) - (mlirc_llvm_unwind_dest(catchswitch) != NULL);
}

// --- Calls ---

bool mlirc_llvm_is_call(const mlirc_op *op) {
  return is_either(op, MLIRC_LLVM_CALL, MLIRC_LLVM_INVOKE);
}

mlirc_attr *mlirc_llvm_callee(const mlirc_op *call) {
  return mlirc_llvm_is_call(call) ? mlirc_op_property_at(call, CALL_CALLEE) : NULL;
}

mlirc_op *mlirc_llvm_called_asm(const mlirc_op *call) {
  bool is_indirect = mlirc_llvm_is_call(call) ? !mlirc_llvm_callee(call)
                                              : mlirc_llvm_op_kind(call) == MLIRC_LLVM_CALLBR;
  mlirc_op *callee = is_indirect ? mlirc_value_op(mlirc_op_operand(call, 0)) : NULL;
  return mlirc_llvm_op_kind(callee) == MLIRC_LLVM_ASM ? callee : NULL;
}

mlirc_range mlirc_llvm_call_arguments(const mlirc_op *call) {
  bool is_call = mlirc_llvm_is_call(call);
  if (!is_call && mlirc_llvm_op_kind(call) != MLIRC_LLVM_CALL_INTRINSIC)
    return mlirc_llvm_op_kind(call) == MLIRC_LLVM_CALLBR ? mlirc_op_operand_group_at(call, 1)
                                                         : (mlirc_range){0};
  mlirc_range range = mlirc_op_operand_group_at(call, 0);
  bool is_indirect = is_call && !mlirc_op_property_at(call, CALL_CALLEE);
  return (mlirc_range){range.first + is_indirect, range.count - is_indirect};
}

mlirc_type *mlirc_llvm_call_type(const mlirc_op *call) {
  bool is_call = mlirc_llvm_is_call(call);
  if (!is_call && !is_either(call, MLIRC_LLVM_CALL_INTRINSIC, MLIRC_LLVM_CALLBR))
    return NULL;
  mlirc_attr *stated = is_call ? mlirc_op_property_at(call, CALL_VARIADIC_TYPE) : NULL;
  if (stated)
    return mlirc_type_attr_value(stated);
  mlirc_context *ctx = mlirc_op_context(call);
  mlirc_range arguments = mlirc_llvm_call_arguments(call);
  size_t size = (arguments.count + 1) * sizeof(mlirc_type *);
  mlirc_type **params = mlirc_alloc_unzeroed(ctx, size);
  if (!params)
    return NULL;
  for (size_t i = 0; i < arguments.count; i++)
    params[i] = mlirc_op_operand_type(call, arguments.first + i);
  mlirc_type *result =
      mlirc_op_result_count(call) ? mlirc_op_result_type(call, 0) : mlirc_llvm_void_type(ctx);
  mlirc_type *type = mlirc_llvm_function_type(result, params, arguments.count, false);
  mlirc_free(ctx, params, size);
  return type;
}

size_t mlirc_llvm_bundle_count(const mlirc_op *op) {
  return mlirc_array_count(mlirc_op_property(op, MLIRC_LLVM_PROP(op_bundle_tags)));
}

mlirc_string mlirc_llvm_bundle_tag(const mlirc_op *op, size_t index) {
  return mlirc_string_attr_value(
      mlirc_array_element(mlirc_op_property(op, MLIRC_LLVM_PROP(op_bundle_tags)), index));
}

mlirc_range mlirc_llvm_bundle_operands(const mlirc_op *op, size_t index) {
  return mlirc_op_segment(op, "op_bundle_operands", index);
}

mlirc_value *mlirc_llvm_funclet_token(const mlirc_op *op) {
  for (size_t i = 0, count = mlirc_llvm_bundle_count(op); i < count; i++)
    if (mlirc_string_is(mlirc_llvm_bundle_tag(op, i), "funclet"))
      return mlirc_op_operand(op, mlirc_llvm_bundle_operands(op, i).first);
  return NULL;
}

mlirc_attr *mlirc_llvm_argument_attrs(const mlirc_op *op, size_t index) {
  mlirc_attr *all = mlirc_op_property(op, MLIRC_LLVM_PROP(arg_attrs));
  return index < mlirc_array_count(all) ? mlirc_array_element(all, index) : NULL;
}

mlirc_attr *mlirc_llvm_result_attrs(const mlirc_op *op) {
  mlirc_attr *all = mlirc_op_property(op, MLIRC_LLVM_PROP(res_attrs));
  return mlirc_array_count(all) ? mlirc_array_element(all, 0) : NULL;
}
