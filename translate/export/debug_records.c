// Exports debug records, and the debug info that is attached to instructions.
//
// LLVM-C makes plain declare, value and label records. The others come from LLVM's parser, and it
// can't move those from one block to another. So a block that has any is replaced by a parsed one,
// which holds each such record after stand-ins for its operands, and a fence between each two. Our
// block is first exported with a fence in place of each record. Then its instructions move over.
#include "export/metadata_state.h"

#include <mlirc/llvm_ops.h>

// LLVM allows one fragment, so a fragment of a fragment is made one.
void mc_flatten_expression(metadata_exporter *exporter, mlirc_attr *expression) {
  mlirc_attr *operations = expression ? mlirc_attr_params(expression)->attr : NULL;
  bool follows_fragment = false;
  exporter->words.count = 0;
  for (size_t i = 0; i < mlirc_array_count(operations); i++) {
    const mlirc_param *words = mlirc_attr_params(mlirc_array_element(operations, i));
    size_t count = mlirc_attr_param_count(mlirc_array_element(operations, i));
    bool is_fragment = words->number == MLIRC_DW_OP_LLVM_fragment && count == 3;
    if (is_fragment && follows_fragment)
      exporter->words.items[exporter->words.count - 2] += words[1].number;
    else
      for (size_t j = 0; j < count; j++)
        vec_push(exporter->ctx, &exporter->words, words[j].number);
    follows_fragment = is_fragment;
  }
}

bool mc_needs_parser(const mlirc_op *record) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(record);
  return kind != MLIRC_LLVM_INTR_DBG_DECLARE && kind != MLIRC_LLVM_INTR_DBG_VALUE &&
         kind != MLIRC_LLVM_INTR_DBG_LABEL;
}

mlirc_attr *mc_record_subject(const mlirc_op *record) {
  bool is_label = mlirc_llvm_op_kind(record) == MLIRC_LLVM_INTR_DBG_LABEL;
  return mlirc_op_property(record, is_label ? MLIRC_LLVM_PROP(label) : MLIRC_LLVM_PROP(varInfo));
}

bool mc_is_in_subprogram(const debug_node *node, const debug_node *subprogram) {
  while (node && mlirc_llvm_attr_kind_of(node->attr) != MLIRC_LLVM_ATTR_DI_SUBPROGRAM)
    node = node->scope;
  return node && node == subprogram;
}

// --- Plain records ---

// LLVM has no record without a location. One that lacks it is placed at its variable or label,
// unless that is of an inlined function, which would need to be told which call it is in.
static LLVMMetadataRef record_location(metadata_exporter *exporter, mlirc_op *op) {
  LLVMMetadataRef location = mc_export_location(exporter, op);
  if (location || !exporter->has_debug_info || !exporter->subprogram)
    return location;
  const debug_node *subject = mc_map_get(&exporter->debug_nodes, mc_record_subject(op));
  if (!mc_is_in_subprogram(subject, mc_map_get(&exporter->scope_nodes, exporter->subprogram)))
    return NULL;
  unsigned line = (unsigned)mlirc_attr_field(subject->attr, "line").number;
  return LLVMDIBuilderCreateDebugLocation(exporter->llvm, line, 0, subject->scope->metadata, NULL);
}

// Adds a record ahead of `next` or, if that is NULL, at the end of `block`.
static void add_record(metadata_exporter *exporter, mlirc_op *op, const LLVMValueRef *values,
                       LLVMBasicBlockRef block, LLVMValueRef next) {
  LLVMMetadataRef location = record_location(exporter, op);
  if (!location)
    return;
  LLVMDIBuilderRef builder = exporter->debug_builder;
  LLVMMetadataRef subject = mc_debug_metadata(exporter, mc_record_subject(op));
  if (!values || mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_DBG_LABEL) {
    if (next)
      LLVMDIBuilderInsertLabelBefore(builder, subject, location, next);
    else
      LLVMDIBuilderInsertLabelAtEnd(builder, subject, location, block);
    return;
  }
  mc_flatten_expression(exporter, mlirc_op_property(op, MLIRC_LLVM_PROP(locationExpr)));
  LLVMMetadataRef expression =
      LLVMDIBuilderCreateExpression(builder, exporter->words.items, exporter->words.count);
  bool declares = mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_DBG_DECLARE;
  if (next)
    (declares ? LLVMDIBuilderInsertDeclareRecordBefore : LLVMDIBuilderInsertDbgValueRecordBefore)(
        builder, *values, subject, expression, location, next);
  else
    (declares ? LLVMDIBuilderInsertDeclareRecordAtEnd : LLVMDIBuilderInsertDbgValueRecordAtEnd)(
        builder, *values, subject, expression, location, block);
}

bool mc_export_debug_record(metadata_exporter *exporter, mlirc_op *op, const LLVMValueRef *values,
                            LLVMBuilderRef builder) {
  if (!exporter->has_debug_info)
    return !exporter->failed;
  if (!HAS_LLVM_22 && mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_DBG_LABEL)
    return mc_needs_llvm_22(op, "a debug label");
  if (mc_needs_parser(op) && !mc_map_find(&exporter->parsed_records, op))
    return true;
  if (!mc_map_find(&exporter->parsed_records, mlirc_op_block(op))) {
    add_record(exporter, op, values, LLVMGetInsertBlock(builder), NULL);
    return true;
  }
  LLVMValueRef fence = LLVMBuildFence(builder, LLVMAtomicOrderingSequentiallyConsistent, false, "");
  vec_push(exporter->ctx, &exporter->held_records,
           (held_record){op, fence, exporter->held_values.count});
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    vec_push(exporter->ctx, &exporter->held_values, values[i]);
  return true;
}

// --- Parsed records ---

// Gives the record after `fence` its operands, or poison for NULL. Returns the fence after that.
static LLVMValueRef pass_record(LLVMValueRef fence, const LLVMValueRef *values) {
  LLVMValueRef next = LLVMGetNextInstruction(fence);
  LLVMInstructionEraseFromParent(fence);
  for (size_t i = 0; LLVMIsAFreezeInst(next); i++) {
    LLVMValueRef stand_in = next;
    LLVMTypeRef type = LLVMTypeOf(stand_in);
    bool fits = values && LLVMTypeOf(values[i]) == type;
    next = LLVMGetNextInstruction(stand_in);
    LLVMReplaceAllUsesWith(stand_in, fits ? values[i] : LLVMGetPoison(type));
    LLVMInstructionEraseFromParent(stand_in);
  }
  return next;
}

// Puts a held record ahead of the fence `cursor`, and returns the fence that is next to be filled
// up to. A hook may have gone on in a block of its own, which a parsed record can't follow it to.
static LLVMValueRef place_record(metadata_exporter *exporter, const held_record *held,
                                 LLVMValueRef cursor, bool has_strayed) {
  const LLVMValueRef *values =
      mlirc_op_operand_count(held->op) ? &exporter->held_values.items[held->first_value] : NULL;
  if (mc_needs_parser(held->op))
    cursor = pass_record(cursor, has_strayed ? NULL : values);
  else
    add_record(exporter, held->op, values, NULL, has_strayed ? held->fence : cursor);
  LLVMInstructionEraseFromParent(held->fence);
  return cursor;
}

static void move_before(LLVMBuilderRef builder, LLVMValueRef instruction, LLVMValueRef next) {
  LLVMInstructionRemoveFromParent(instruction);
  LLVMPositionBuilderBefore(builder, next);
  LLVMSetCurrentDebugLocation2(builder, LLVMInstructionGetDebugLoc(instruction));
  LLVMInsertIntoBuilder(builder, instruction);
}

// Replaces the block of the held records from `held` on. Returns the first of another block.
static const held_record *replace_block(metadata_exporter *exporter, const held_record *held,
                                        LLVMBasicBlockRef *blocks, LLVMBuilderRef builder) {
  const held_record *end = held;
  mlirc_block *source = mlirc_op_block(held->op);
  while (end != exporter->held_records.items + exporter->held_records.count &&
         mlirc_op_block(end->op) == source)
    end++;
  LLVMBasicBlockRef old = LLVMGetInstructionParent(held->fence);
  LLVMBasicBlockRef parsed = mc_map_get(&exporter->parsed_records, source);
  LLVMRemoveBasicBlockFromParent(parsed);
  LLVMPositionBuilderAtEnd(builder, old);
  LLVMInsertExistingBasicBlockAfterInsertBlock(builder, parsed);
  // The phis go first, so that those of a block that loops to itself learn of the replacement.
  LLVMValueRef cursor = LLVMGetFirstInstruction(parsed);
  while (LLVMIsAPHINode(LLVMGetFirstInstruction(old)))
    move_before(builder, LLVMGetFirstInstruction(old), cursor);
  LLVMReplaceAllUsesWith(LLVMBasicBlockAsValue(old), LLVMBasicBlockAsValue(parsed));
  if (blocks[mlirc_block_index(source)] == old)
    blocks[mlirc_block_index(source)] = parsed;

  for (LLVMValueRef instruction; (instruction = LLVMGetFirstInstruction(old));) {
    if (held != end && instruction == held->fence) {
      cursor = place_record(exporter, held++, cursor, false);
      continue;
    }
    while (held != end && LLVMIsATerminatorInst(instruction))
      cursor = place_record(exporter, held++, cursor, true);
    move_before(builder, instruction, cursor);
  }
  LLVMInstructionEraseFromParent(LLVMGetNextInstruction(cursor));
  LLVMInstructionEraseFromParent(cursor);
  LLVMDeleteBasicBlock(old);
  return end;
}

void mc_export_metadata_leave(metadata_exporter *exporter, LLVMBasicBlockRef *blocks,
                              LLVMBuilderRef builder) {
  for (size_t done = 0; done < exporter->held_records.count;) {
    const held_record *first = exporter->held_records.items;
    done = (size_t)(replace_block(exporter, first + done, blocks, builder) - first);
  }
  exporter->held_records.count = exporter->held_values.count = 0;
}

// --- Attachments ---

void mc_attach_debug_info(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef instruction) {
  if (!exporter->has_debug_info || !mlirc_attr_has_debug_info(mlirc_op_attributes(op)))
    return;
  for (const debug_attachment *each = mc_debug_attachments; each->kind; each++) {
    mlirc_attr *value = mlirc_op_attribute(op, each->attribute);
    if (!value)
      continue;
    const debug_node *id = mc_map_get(exporter->own_nodes, value);
    LLVMMetadataRef node = id ? id->metadata : mc_debug_metadata(exporter, value);
    node = node ? node : LLVMMDNodeInContext2(exporter->llvm, NULL, 0); // the null type
    LLVMSetMetadata(
        instruction,
        LLVMGetMDKindIDInContext(exporter->llvm, each->kind, (unsigned)strlen(each->kind)),
        LLVMMetadataAsValue(exporter->llvm, node));
  }
}
