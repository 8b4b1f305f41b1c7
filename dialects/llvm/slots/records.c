// The debug records of a slot that is split or promoted. Where a record can't be kept true it is
// left out, and the debugger shows no value.
#include "slots/slots.h"

enum { DW_OP_DEREF = 0x06, DW_OP_LLVM_FRAGMENT = 0x1000 };

static mlirc_attr *operations_of(const mlirc_op *record) {
  mlirc_attr *expression = mlirc_op_property(record, MLIRC_LLVM_PROP(locationExpr));
  return expression ? mlirc_attr_field(expression, "operations").attr : NULL;
}

// The parameters of an expression's one operation, if it has this opcode and so many in all.
static const mlirc_param *sole_operation(mlirc_attr *list, uint64_t opcode, size_t count) {
  mlirc_attr *first = mlirc_array_count(list) == 1 ? mlirc_array_element(list, 0) : NULL;
  bool matches = first && mlirc_attr_params(first)[0].number == opcode &&
                 mlirc_attr_param_count(first) == count;
  return matches ? mlirc_attr_params(first) : NULL;
}

static mlirc_op *copy_record(mlirc_builder *builder, const mlirc_op *record, mlirc_value *value) {
  mlirc_op *copy = value ? mlirc_draft_finish(mlirc_build_like(builder, record)) : NULL;
  if (copy)
    mlirc_op_set_operand(copy, 0, value);
  return copy;
}

// With DW_OP_deref the slot points to the variable, and so then does its value.
void mc_llvm_build_value_record(mlirc_builder *builder, mlirc_op *declare, mlirc_value *value) {
  mlirc_attr *list = operations_of(declare);
  if (mlirc_array_count(list) && !sole_operation(list, DW_OP_LLVM_FRAGMENT, 3) &&
      !sole_operation(list, DW_OP_DEREF, 1))
    return;
  mlirc_draft *draft = build_on(builder, "llvm.intr.dbg.value", "value", value);
  mlirc_draft_add_attributes(draft, mlirc_op_properties(declare));
  mlirc_draft_finish(draft);
}

// --- Fragments ---

// In bits, or 0 if that is unknown.
static uint64_t size_of_variable(const mlirc_op *record) {
  mlirc_attr *variable = mlirc_op_property(record, MLIRC_LLVM_PROP(varInfo));
  mlirc_attr *type = mlirc_attr_field(variable, "type").attr;
  while (mlirc_llvm_attr_kind_of(type) == MLIRC_LLVM_ATTR_DI_DERIVED_TYPE &&
         !mlirc_attr_field(type, "sizeInBits").number)
    type = mlirc_attr_field(type, "baseType").attr;
  return type ? mlirc_attr_field(type, "sizeInBits").number : 0;
}

static mlirc_attr *fragment_expression(mlirc_context *ctx, uint64_t offset, uint64_t size) {
  const mlirc_param params[] = {{DW_OP_LLVM_FRAGMENT}, {offset}, {size}};
  mlirc_attr *operation =
      mlirc_attr_get(ctx, mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_DI_EXPRESSION_ELEMENT), params, 3);
  mlirc_attr *list = operation ? mlirc_array_attr(ctx, &operation, 1) : NULL;
  return mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_DI_EXPRESSION, &(mlirc_param){.attr = list});
}

static void declare_piece(mlirc_builder *builder, const mlirc_slot *slot,
                          const mlirc_access *access, const mlirc_piece *piece) {
  mlirc_op *declare = access->op;
  mlirc_attr *list = operations_of(declare);
  const mlirc_param *outer = sole_operation(list, DW_OP_LLVM_FRAGMENT, 3);
  if (piece->size == slot->size) {
    copy_record(builder, declare, piece->address);
    return;
  }
  if (!layout_of(slot)->is_known || (mlirc_array_count(list) && !outer))
    return;
  uint64_t whole = outer ? outer[2].number : size_of_variable(declare);
  whole = whole ? whole : access->size * 8;
  uint64_t offset = (piece->offset - access->offset) * 8;
  uint64_t size = piece->size * 8;
  if (offset + size > whole)
    return;
  mlirc_op *copy = copy_record(builder, declare, piece->address);
  if (size < whole)
    mlirc_op_set_property(copy, MLIRC_LLVM_PROP(locationExpr),
                          fragment_expression(mlirc_op_context(declare),
                                              offset + (outer ? outer[1].number : 0), size));
}

// A variable that held the slot's address has no value from here on.
void mc_llvm_split_record(mlirc_builder *builder, const mlirc_slot *slot,
                          const mlirc_access *access, const mlirc_piece *pieces, size_t count) {
  mlirc_op *record = access->op;
  if (access->kind == MLIRC_ACCESS_MENTION)
    copy_record(builder, record,
                mlirc_llvm_build_poison(builder, mlirc_op_operand_type(record, 0)));
  else if (mlirc_llvm_op_kind(slot->op) == MLIRC_LLVM_ALLOCA)
    for (size_t i = 0; i < count; i++)
      declare_piece(builder, slot, access, &pieces[i]);
}
