// Exports insertvalue and extractvalue.
//
// LLVM would fold each insertion into a constant by making the whole aggregate anew, which is
// quadratic over a chain of them. So a chain fills in one draft, which becomes a constant only
// when something else uses it.
#include "exporter.h"

// A constant, or its members once one of them has been replaced.
typedef struct draft {
  LLVMValueRef constant; // if there are members, it only gives the type
  struct draft *members;
} draft;

static size_t member_count(LLVMValueRef aggregate) {
  LLVMTypeRef type = LLVMTypeOf(aggregate);
  return LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMCountStructElementTypes(type)
                                                     : LLVMGetArrayLength2(type);
}

static unsigned step_at(mlirc_attr *position, size_t depth) {
  return (unsigned)mlirc_dense_array_integer(position, depth);
}

static draft *open_member(mlirc_exporter *exporter, draft *whole, unsigned index) {
  if (!whole->members) {
    size_t count = member_count(whole->constant);
    whole->members = mlirc_alloc(exporter->ctx, count * sizeof *whole->members);
    for (size_t i = 0; i < count; i++)
      whole->members[i].constant = LLVMGetAggregateElement(whole->constant, (unsigned)i);
  }
  return &whole->members[index];
}

static LLVMValueRef close_draft(mlirc_exporter *exporter, draft *whole) {
  if (!whole->members)
    return whole->constant;
  size_t count = member_count(whole->constant);
  llvm_value_vec members = {0};
  for (size_t i = 0; i < count; i++)
    vec_push(exporter->ctx, &members, close_draft(exporter, &whole->members[i]));
  mlirc_free(exporter->ctx, whole->members, count * sizeof *whole->members);
  *whole = (draft){mc_constant_aggregate(LLVMTypeOf(whole->constant), members.items, count)};
  vec_free(exporter->ctx, &members);
  return whole->constant;
}

LLVMValueRef mc_finish_draft(mlirc_exporter *exporter, mlirc_value *value) {
  draft *whole = mc_map_get(&exporter->drafts, value);
  return whole ? close_draft(exporter, whole) : NULL;
}

// The draft that an insertion into `container` may change, or NULL if that is no constant.
static draft *take_draft(mlirc_exporter *exporter, mlirc_value *container) {
  draft *whole = mc_map_get(&exporter->drafts, container);
  if (whole && !mlirc_use_next(mlirc_value_first_use(container)))
    return whole;
  LLVMValueRef constant = mc_export_value(exporter, container);
  if (!LLVMIsConstant(constant))
    return NULL;
  whole = mc_pool_alloc(exporter->ctx, &exporter->records, sizeof *whole);
  whole->constant = constant;
  return whole;
}

// LLVM-C takes one index at a time.
static LLVMValueRef build_insertion(mlirc_exporter *exporter, LLVMValueRef container,
                                    LLVMValueRef value, mlirc_attr *position, size_t depth) {
  unsigned index = step_at(position, depth);
  if (depth + 1 < mlirc_dense_array_count(position)) {
    LLVMValueRef member = LLVMBuildExtractValue(exporter->builder, container, index, "");
    value = build_insertion(exporter, member, value, position, depth + 1);
  }
  return LLVMBuildInsertValue(exporter->builder, container, value, index, "");
}

void mc_export_insertvalue(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_attr *position = mlirc_llvm_member_position(op);
  mlirc_value *result = mlirc_op_result(op, 0);
  LLVMValueRef value = exported_operand(exporter, op, 1);
  if (!mlirc_dense_array_count(position)) {
    mc_bind_value(exporter, result, value);
    return;
  }
  draft *whole = LLVMIsConstant(value) ? take_draft(exporter, mlirc_op_operand(op, 0)) : NULL;
  if (!whole) {
    LLVMValueRef container = exported_operand(exporter, op, 0);
    mc_bind_value(exporter, result, build_insertion(exporter, container, value, position, 0));
    return;
  }
  draft *member = whole;
  for (size_t depth = 0; depth < mlirc_dense_array_count(position); depth++)
    member = open_member(exporter, member, step_at(position, depth));
  *member = (draft){stored_constant(exporter, value)};
  mc_map_put(exporter->ctx, &exporter->drafts, result, whole);
}

LLVMValueRef mc_export_extractvalue(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_attr *position = mlirc_llvm_member_position(op);
  LLVMValueRef value = exported_operand(exporter, op, 0);
  for (size_t depth = 0; depth < mlirc_dense_array_count(position); depth++)
    value = LLVMBuildExtractValue(exporter->builder, value, step_at(position, depth), "");
  return value;
}
