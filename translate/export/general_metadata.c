// Exports the forms of metadata that <mlirc/llvm_metadata.h> lists.
#include "exporter.h"
#include "metadata_state.h"

#include <mlirc/llvm_metadata.h>

static void push_operands(metadata_exporter *exporter, mlirc_attr *array) {
  for (size_t i = 0; i < mlirc_array_count(array); i++) {
    mlirc_attr *element = mlirc_array_element(array, i);
    LLVMMetadataRef operand = mc_export_general_metadata(exporter, element);
    // Where a loop's location can't be stated, its list does without.
    if (operand || !mlirc_attr_is_location(element))
      mc_push_metadata(exporter, operand);
  }
}

static LLVMMetadataRef export_tuple(metadata_exporter *exporter, mlirc_attr *array) {
  size_t start = exporter->operands.count;
  push_operands(exporter, array);
  return mc_pop_tuple(exporter, start);
}

static LLVMMetadataRef export_md_node(metadata_exporter *exporter, mlirc_attr *node) {
  mlirc_attr *id = mlirc_attr_field(node, "id").attr;
  mlirc_attr *operands = mlirc_attr_field(node, "operands").attr;
  if (!id)
    return export_tuple(exporter, operands);
  LLVMValueRef tuple = mc_new_distinct_tuple(exporter, mlirc_array_count(operands));
  for (size_t i = 0; i < mlirc_array_count(operands); i++)
    if (mlirc_array_element(operands, i) != id)
      LLVMReplaceMDNodeOperandWith(
          tuple, (unsigned)i,
          mc_export_general_metadata(exporter, mlirc_array_element(operands, i)));
  return LLVMValueAsMetadata(tuple);
}

static LLVMMetadataRef export_constant(metadata_exporter *exporter, mlirc_attr *value,
                                       mlirc_type *type) {
  return LLVMValueAsMetadata(mc_export_constant(exporter->owner, value, type));
}

static LLVMMetadataRef export_new(metadata_exporter *exporter, mlirc_attr *attr) {
  switch (mlirc_attr_kind_of(attr)) {
  case MLIRC_ATTR_UNIT:
    return NULL;
  case MLIRC_ATTR_STRING:
    return LLVMMDStringInContext2(exporter->llvm, mlirc_string_attr_value(attr).data,
                                  mlirc_string_attr_value(attr).size);
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT:
    return export_constant(exporter, attr, mlirc_attr_type(attr));
  case MLIRC_ATTR_SYMBOL_REF:
    return LLVMValueAsMetadata(exported_symbol(exporter->owner, attr));
  case MLIRC_ATTR_DICTIONARY:
    return export_constant(exporter, mlirc_dictionary_find(attr, "value"),
                           mlirc_type_attr_value(mlirc_dictionary_find(attr, "type")));
  case MLIRC_ATTR_ARRAY:
    return export_tuple(exporter, attr);
  case MLIRC_ATTR_DISTINCT:
    return LLVMValueAsMetadata(mc_new_distinct_tuple(exporter, 0));
  default:
    break;
  }
  if (mlirc_attr_is_location(attr))
    return mc_debug_location(exporter, attr, NULL);
  if (mlirc_attr_def_of(attr)->is_debug_info)
    return mc_debug_metadata(exporter, attr);
  return mlirc_llvm_attr_kind_of(attr) == MLIRC_LLVM_ATTR_MD_NODE
             ? export_md_node(exporter, attr)
             : mc_export_typed_node(exporter, attr);
}

LLVMMetadataRef mc_export_general_metadata(metadata_exporter *exporter, mlirc_attr *attr) {
  LLVMMetadataRef node = mc_map_get(&exporter->exported, attr);
  if (!node) {
    node = export_new(exporter, attr);
    mc_map_put(exporter->ctx, &exporter->exported, attr, node);
  }
  return node;
}

// The branches of one loop must share its node.
static LLVMMetadataRef export_loop(metadata_exporter *exporter, mlirc_op *op, mlirc_attr *hints) {
  mlirc_attr *annotation = mlirc_op_property(op, MLIRC_LLVM_PROP(loop_annotation));
  mlirc_attr *parts[] = {hints, annotation};
  mlirc_attr *key = mlirc_array_attr(exporter->ctx, parts, annotation ? 2 : 1);
  LLVMMetadataRef node = mc_map_get(&exporter->loops, key);
  if (node)
    return node;
  size_t start = exporter->operands.count;
  mc_push_loop(exporter, annotation);
  push_operands(exporter, hints);
  node = mc_pop_self_tuple(exporter, start);
  mc_map_put(exporter->ctx, &exporter->loops, key, node);
  return node;
}

static bool attach(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef owner,
                   mlirc_attr *pair) {
  mlirc_string name = mlirc_string_attr_value(mlirc_array_element(pair, 0));
  mlirc_attr *value = mlirc_array_element(pair, 1);
  bool is_loop =
      mlirc_string_is(name, "llvm.loop") && mlirc_attr_kind_of(value) == MLIRC_ATTR_ARRAY;
  LLVMMetadataRef node =
      is_loop ? export_loop(exporter, op, value) : mc_export_general_metadata(exporter, value);
  unsigned kind = LLVMGetMDKindIDInContext(exporter->llvm, name.data, (unsigned)name.size);
  if (!node)
    return true;
  if (LLVMIsAInstruction(owner))
    LLVMSetMetadata(owner, kind, LLVMMetadataAsValue(exporter->llvm, node));
  else if (HAS_LLVM_22 || mlirc_llvm_metadata(op, name.data) == value)
    LLVMGlobalAddMetadata(owner, kind, node);
  else
    return mc_needs_llvm_22(op, "several attachments of one kind");
  return true;
}

bool mc_export_attachments(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef owner) {
  mlirc_attr *pairs = mlirc_op_attribute(op, MLIRC_LLVM_METADATA);
  for (size_t i = 0; i < mlirc_array_count(pairs); i++)
    if (!attach(exporter, op, owner, mlirc_array_element(pairs, i)))
      return false;
  return true;
}

void mc_add_general_nodes(metadata_exporter *exporter, const char *name, mlirc_attr *nodes) {
  for (size_t i = 0; i < mlirc_array_count(nodes); i++) {
    LLVMMetadataRef node = mc_export_general_metadata(exporter, mlirc_array_element(nodes, i));
    if (node)
      mc_add_named_metadata(exporter, name, node);
  }
}
