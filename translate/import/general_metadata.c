// Imports any metadata, in the forms that <mlirc/llvm_metadata.h> lists.
#include "metadata_state.h"

// A tuple that spells out more operands than this is printed once, under an alias.
enum { LONGEST_INLINE_TUPLE = 256 };

mlirc_attr *mc_identity_of(metadata_importer *importer, LLVMValueRef node) {
  mlirc_attr *id = mc_map_get(&importer->identities, node);
  if (!id) {
    id = mlirc_distinct_attr(importer->ctx, NULL);
    mc_map_put(importer->ctx, &importer->identities, node, id);
  }
  return id;
}

static LLVMMetadataKind kind_of(LLVMValueRef metadata) {
  return LLVMGetMetadataKind(LLVMValueAsMetadata(metadata));
}

// As a value, a tuple of one constant is reduced to that constant's metadata.
static LLVMMetadataRef metadata_of(metadata_importer *importer, LLVMValueRef operand) {
  LLVMMetadataRef metadata = operand ? LLVMValueAsMetadata(operand) : NULL;
  bool is_reduced = operand && !LLVMIsAConstant(operand) &&
                    kind_of(operand) == LLVMConstantAsMetadataMetadataKind;
  return is_reduced ? LLVMMDNodeInContext2(importer->llvm, &metadata, 1) : metadata;
}

// LLVM-C has no test for it, but asking for a tuple of the same operands then gives another.
static bool is_distinct(metadata_importer *importer, LLVMValueRef node, tuple read) {
  VEC(LLVMMetadataRef) operands = {0};
  for (size_t i = 0; i < read.count; i++)
    vec_push(importer->ctx, &operands, metadata_of(importer, read.operands[i]));
  LLVMMetadataRef uniqued = LLVMMDNodeInContext2(importer->llvm, operands.items, operands.count);
  vec_free(importer->ctx, &operands);
  return uniqued != metadata_of(importer, node);
}

static mlirc_attr *import_constant(metadata_importer *importer, LLVMValueRef constant) {
  mlirc_attr *value = mc_import_constant_attr(importer->owner, constant);
  mlirc_attr_kind kind = value ? mlirc_attr_kind_of(value) : MLIRC_ATTR_UNIT;
  if (!value || kind == MLIRC_ATTR_INTEGER || kind == MLIRC_ATTR_FLOAT ||
      kind == MLIRC_ATTR_SYMBOL_REF)
    return value;
  mlirc_named_attr entries[] = {
      {text_attr(importer->owner, "type"), mlirc_type_attr(type_of(importer->owner, constant))},
      {text_attr(importer->owner, "value"), value}};
  return mlirc_dictionary_attr(importer->ctx, entries, COUNT_OF(entries));
}

static mlirc_attr *wrap_operands(metadata_importer *importer, mlirc_attr *id,
                                 mlirc_attr *operands) {
  size_t size = 0;
  for (size_t i = 0; i < mlirc_array_count(operands); i++) {
    map_value *inner = mc_map_find(&importer->spelled_sizes, mlirc_array_element(operands, i));
    size += 1 + (inner ? inner->number : 0);
  }
  if (id && !size)
    return id;
  if (id || size > LONGEST_INLINE_TUPLE)
    return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_MD_NODE,
                            (mlirc_param[]){{.attr = id}, {.attr = operands}});
  mc_map_slot(importer->ctx, &importer->spelled_sizes, operands)->number = size;
  return operands;
}

mlirc_attr *mc_import_tuple_with(metadata_importer *importer, LLVMValueRef node,
                                 mlirc_attr *(*import)(metadata_importer *, LLVMValueRef)) {
  tuple read = mc_read_tuple(importer, node);
  size_t start = importer->elements.count;
  bool is_valid = true;
  bool holds_itself = false;
  for (size_t i = 0; is_valid && i < read.count; i++) {
    holds_itself |= read.operands[i] == node;
    mlirc_attr *operand = read.operands[i] == node ? mc_identity_of(importer, node)
                                                   : import(importer, read.operands[i]);
    vec_push(importer->ctx, &importer->elements, operand);
    is_valid = operand;
  }
  bool has_identity = holds_itself || is_distinct(importer, node, read);
  mc_free_tuple(importer, read);
  if (!is_valid) {
    importer->elements.count = start;
    return NULL;
  }
  return wrap_operands(importer, has_identity ? mc_identity_of(importer, node) : NULL,
                       mc_pop_array(importer, start));
}

static mlirc_attr *import_node(metadata_importer *importer, LLVMValueRef node) {
  switch (kind_of(node)) {
  case LLVMMDStringMetadataKind:
    return mc_tuple_string(importer, (tuple){1, &node}, 0);
  case LLVMConstantAsMetadataMetadataKind:
  case LLVMMDTupleMetadataKind:
    return mc_import_tuple_with(importer, node, mc_import_general_metadata);
  case LLVMDILocationMetadataKind:
    return mc_import_loop_location(importer, LLVMValueAsMetadata(node));
  case LLVMLocalAsMetadataMetadataKind:
  case LLVMDIArgListMetadataKind:
  case LLVMDIExpressionMetadataKind:
  case LLVMDIAssignIDMetadataKind:
    return NULL;
  default:
    return mc_import_debug_node(importer, LLVMValueAsMetadata(node));
  }
}

// A node counts as unreadable while it is being read, which ends any cycle.
mlirc_attr *mc_import_general_metadata(metadata_importer *importer, LLVMValueRef metadata) {
  if (!metadata)
    return mlirc_unit_attr(importer->ctx);
  if (LLVMIsAConstant(metadata))
    return import_constant(importer, metadata);
  map_value *known = mc_map_find(&importer->general, metadata);
  if (known || importer->tuple_depth > MAX_METADATA_DEPTH)
    return known ? known->pointer : NULL;
  mc_map_put(importer->ctx, &importer->general, metadata, NULL);
  importer->tuple_depth++;
  mlirc_attr *attr = import_node(importer, metadata);
  importer->tuple_depth--;
  mc_map_put(importer->ctx, &importer->general, metadata, attr);
  return attr;
}
