// Imports constants. Each becomes ops once in a body, at its start, where it dominates every use.
#include "importer.h"

// --- Literals ---

static bool is_number_type(const mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  return kind == MLIRC_LLVM_TYPE_INTEGER || kind == MLIRC_LLVM_TYPE_FLOAT;
}

static mlirc_attr *import_number(importer *im, LLVMValueRef constant) {
  if (!LLVMIsAConstantInt(constant) && !LLVMIsAConstantFP(constant))
    return NULL;
  bool is_pair = type_kind_of(constant) == LLVMPPC_FP128TypeKind;
  mlirc_attr *number = mc_get_number(
      &im->probe, constant, is_pair ? mlirc_integer_type(im->ctx, 128) : type_of(im, constant));
  im->failed |= !number;
  if (!number || !is_pair)
    return number;
  const uint64_t *words = mlirc_number_attr_words(number);
  mlirc_type *half = mlirc_float_type(im->ctx, MLIRC_F64);
  mlirc_param halves[] = {{.attr = mlirc_number_attr(half, words)},
                          {.attr = mlirc_number_attr(half, words + 1)}};
  return mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_PPC_FP128, halves);
}

bool mc_append_number(importer *im, text_buffer *data, LLVMValueRef constant) {
  mlirc_attr *number = import_number(im, constant);
  if (!number)
    return false;
  const uint64_t *words = mlirc_number_attr_words(number);
  for (unsigned bit = 0; bit < mlirc_type_width(mlirc_attr_type(number)); bit += 8)
    mc_buffer_add_char(data, (char)(words[bit / 64] >> bit % 64));
  return true;
}

// The number of elements in a constant array, vector or struct.
static uint64_t length_of(LLVMValueRef constant) {
  LLVMTypeRef type = LLVMTypeOf(constant);
  switch (LLVMGetTypeKind(type)) {
  case LLVMArrayTypeKind:
    return LLVMGetArrayLength2(type);
  case LLVMStructTypeKind:
    return LLVMCountStructElementTypes(type);
  default:
    return LLVMGetVectorSize(type);
  }
}

// Appends all the numbers in a constant. It stops at a nested `zeroinitializer`, which can be huge.
static bool append_numbers(importer *im, text_buffer *data, LLVMValueRef constant) {
  LLVMTypeKind kind = type_kind_of(constant);
  if (kind != LLVMArrayTypeKind && kind != LLVMVectorTypeKind)
    return mc_append_number(im, data, constant);
  if (LLVMIsUndef(constant) || LLVMIsAConstantAggregateZero(constant) ||
      LLVMIsAConstantExpr(constant))
    return false;
#if HAS_LLVM_22 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  if (LLVMIsAConstantDataSequential(constant)) {
    size_t size = 0;
    const char *bytes = LLVMGetRawDataValues(constant, &size);
    mc_buffer_append(data, bytes, size);
    return true;
  }
#endif
  for (uint64_t i = 0, length = length_of(constant); i < length; i++)
    if (!append_numbers(im, data, LLVMGetAggregateElement(constant, (unsigned)i)))
      return false;
  return true;
}

// The type of the elements attribute for a vector, or nested arrays, of numbers. Otherwise NULL.
static mlirc_type *shaped_type(importer *im, mlirc_type *type) {
  if (mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_VECTOR)
    return is_number_type(mlirc_type_element(type)) ? type : NULL;
  VEC(int64_t) shape = {0};
  for (; mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_ARRAY &&
         mlirc_llvm_array_length(type) <= INT64_MAX;
       type = mlirc_llvm_array_element(type))
    vec_push(im->ctx, &shape, (int64_t)mlirc_llvm_array_length(type));
  mlirc_type *tensor = shape.count && is_number_type(type)
                           ? mlirc_tensor_type(type, shape.items, shape.count)
                           : NULL;
  vec_free(im->ctx, &shape);
  return tensor && mlirc_type_element_count(tensor) > 0 ? tensor : NULL;
}

static mlirc_attr *import_elements(importer *im, LLVMValueRef constant) {
  mlirc_type *shaped = shaped_type(im, type_of(im, constant));
  if (!shaped || im->failed)
    return NULL;
  text_buffer data = {im->ctx};
  if (LLVMIsAConstantAggregateZero(constant))
    vec_resize(im->ctx, &data, (mlirc_type_width(mlirc_type_element(shaped)) + 7) / 8);
  else if (!append_numbers(im, &data, constant))
    shaped = NULL;
  mlirc_attr *elements = shaped ? mlirc_dense_elements_attr(shaped, data.items, data.count) : NULL;
  mc_buffer_free(&data);
  return elements;
}

mlirc_attr *mc_import_literal(importer *im, LLVMValueRef constant) {
  if (LLVMIsAConstantDataArray(constant) && LLVMIsConstantString(constant)) {
    mlirc_string text = {0};
    text.data = LLVMGetAsString(constant, &text.size);
    return mlirc_string_attr(im->ctx, text);
  }
  LLVMTypeKind kind = type_kind_of(constant);
  return kind == LLVMArrayTypeKind || is_vector_kind(kind) ? import_elements(im, constant)
                                                           : import_number(im, constant);
}

static mlirc_attr *import_member_attrs(importer *im, LLVMValueRef constant) {
  attr_vec members = {0};
  bool is_valid = im->depth++ < MAX_IMPORT_DEPTH;
  for (uint64_t i = 0, length = length_of(constant); is_valid && i < length; i++) {
    vec_push(im->ctx, &members,
             mc_import_constant_attr(im, LLVMGetAggregateElement(constant, (unsigned)i)));
    is_valid = vec_last(&members);
  }
  im->depth--;
  mlirc_attr *array = is_valid ? mlirc_array_attr(im->ctx, members.items, members.count) : NULL;
  vec_free(im->ctx, &members);
  return array;
}

mlirc_attr *mc_import_constant_attr(importer *im, LLVMValueRef constant) {
  mlirc_attr *literal = mc_import_literal(im, constant);
  if (literal || LLVMIsAGlobalValue(constant))
    return literal ? literal : mc_import_symbol_ref(im, constant);
  if (LLVMIsUndef(constant))
    return mlirc_llvm_attr(
        im->ctx, LLVMIsPoison(constant) ? MLIRC_LLVM_ATTR_POISON : MLIRC_LLVM_ATTR_UNDEF, NULL);
  if (LLVMIsNull(constant))
    return mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_ZERO, NULL);
  bool has_members = LLVMIsAConstantArray(constant) || LLVMIsAConstantStruct(constant) ||
                     LLVMIsAConstantVector(constant);
  return has_members ? import_member_attrs(im, constant) : NULL;
}

// --- Ops ---

static mlirc_value *result_of(mlirc_op *op) { return mlirc_op_result(op, 0); }

// An op with no operands, and with one property or none.
static mlirc_value *build_leaf(importer *im, const char *name, mlirc_type *type,
                               const char *property, mlirc_attr *value) {
  mlirc_draft *draft = mlirc_build(im->scope.builder, name);
  if (property)
    mlirc_draft_set_property(draft, property, value);
  mlirc_draft_add_result(draft, type);
  return result_of(mc_finish(im, draft));
}

static mlirc_value *build_insertion(importer *im, mlirc_value *whole, mlirc_value *element,
                                    int64_t index) {
  bool is_vector = mlirc_llvm_type_kind_of(mlirc_value_type(whole)) == MLIRC_LLVM_TYPE_VECTOR;
  mlirc_draft *draft =
      mlirc_build(im->scope.builder, is_vector ? "llvm.insertelement" : "llvm.insertvalue");
  mlirc_draft_add_operands(draft, NULL, (mlirc_value *[]){whole, element}, 2);
  if (is_vector) {
    LLVMTypeRef i32 = LLVMInt32TypeInContext(LLVMGetModuleContext(im->input));
    mlirc_draft_add_operand(draft, NULL, mc_import_value(im, LLVMConstInt(i32, index, false)));
  } else {
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(position),
                             mlirc_dense_array_attr(mlirc_integer_type(im->ctx, 64), &index, 1));
  }
  mlirc_draft_add_result(draft, mlirc_value_type(whole));
  return result_of(mc_finish(im, draft));
}

static mlirc_value *build_aggregate(importer *im, LLVMValueRef constant, mlirc_type *type) {
  mlirc_value *whole = build_leaf(im, "llvm.mlir.undef", type, NULL, NULL);
  for (uint64_t i = 0, length = length_of(constant); whole && i < length; i++) {
    mlirc_value *element = mc_import_value(im, LLVMGetAggregateElement(constant, (unsigned)i));
    whole = element ? build_insertion(im, whole, element, (int64_t)i) : NULL;
  }
  return whole;
}

mlirc_attr *mc_import_block_tag(importer *im, LLVMBasicBlockRef block) {
  map_value *tag = mc_map_slot(im->ctx, &im->block_tags, block);
  if (!tag->pointer)
    tag->pointer = mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_BLOCK_TAG,
                                   &(mlirc_param){.number = im->block_tags.count - 1});
  return tag->pointer;
}

static mlirc_attr *import_block_address(importer *im, LLVMValueRef constant) {
  mlirc_param params[] = {
      {.attr = mc_import_symbol_ref(im, LLVMGetBlockAddressFunction(constant))},
      {.attr = mc_import_block_tag(im, LLVMGetBlockAddressBasicBlock(constant))},
  };
  return mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_BLOCK_ADDRESS, params);
}

static mlirc_value *build_ptrauth(importer *im, LLVMValueRef constant) {
  enum { PARTS = 4 };
  if (LLVMGetNumOperands(constant) > PARTS && !LLVMIsNull(LLVMGetOperand(constant, PARTS)))
    return mc_import_refuse(im, "a 'ptrauth' constant with a deactivation symbol");
  mlirc_draft *draft = mlirc_build(im->scope.builder, "llvm.ptrauth");
  mc_add_operands(im, draft, NULL, constant, 0, PARTS);
  mc_add_result(im, draft, constant);
  return result_of(mc_finish(im, draft));
}

static mlirc_value *build_constant(importer *im, LLVMValueRef constant) {
  mlirc_type *type = type_of(im, constant);
  mlirc_attr *literal = mc_import_literal(im, constant);
  if (literal)
    return build_leaf(im, "llvm.mlir.constant", type, MLIRC_LLVM_PROP(value), literal);
  if (LLVMIsAGlobalValue(constant))
    return build_leaf(im, "llvm.mlir.addressof", type, MLIRC_LLVM_PROP(global_name),
                      mc_import_symbol_ref(im, constant));
  if (LLVMIsUndef(constant))
    return build_leaf(im, LLVMIsPoison(constant) ? "llvm.mlir.poison" : "llvm.mlir.undef", type,
                      NULL, NULL);
  if (LLVMIsNull(constant))
    return build_leaf(im, LLVMIsAConstantTokenNone(constant) ? "llvm.mlir.none" : "llvm.mlir.zero",
                      type, NULL, NULL);

  switch (LLVMGetValueKind(constant)) {
  case LLVMConstantArrayValueKind:
  case LLVMConstantStructValueKind:
  case LLVMConstantVectorValueKind:
    return build_aggregate(im, constant, type);
  case LLVMConstantExprValueKind:
    return result_of(
        mc_import_operation(im, im->scope.builder, constant, LLVMGetConstOpcode(constant)));
  case LLVMBlockAddressValueKind:
    return build_leaf(im, "llvm.blockaddress", type, MLIRC_LLVM_PROP(block_addr),
                      import_block_address(im, constant));
  case LLVMConstantPtrAuthValueKind:
    return build_ptrauth(im, constant);
  default: {
    mlirc_attr *name = mc_import_symbol_ref(im, LLVMGetOperand(constant, 0));
    return mc_is_dso_local_equivalent(&im->probe, constant)
               ? build_leaf(im, "llvm.dso_local_equivalent", type, MLIRC_LLVM_PROP(function_name),
                            name)
               : build_leaf(im, "llvm.no_cfi", type, MLIRC_LLVM_PROP(global_name), name);
  }
  }
}

static mlirc_value *build_value(importer *im, LLVMValueRef value) {
  if (LLVMIsConstant(value))
    return build_constant(im, value);
  if (LLVMIsAInlineAsm(value))
    return result_of(mc_finish(im, mc_import_assembly(im, value)));
  // Unreachable code may use an instruction ahead of its definition, which then replaces this.
  if (LLVMIsAInstruction(value))
    return build_leaf(im, "llvm.mlir.poison", type_of(im, value), NULL, NULL);
  mlirc_attr *metadata = type_kind_of(value) == LLVMMetadataTypeKind
                             ? mc_import_general_metadata(im->metadata, value)
                             : NULL;
  if (metadata)
    return build_leaf(im, "llvm.mlir.metadata_as_value", type_of(im, value),
                      MLIRC_LLVM_PROP(metadata), metadata);
  return mc_import_refuse(im, "this operand of type %s", mlirc_type_text(type_of(im, value)));
}

mlirc_value *mc_import_value(importer *im, LLVMValueRef value) {
  mlirc_value *imported = mc_map_get(&im->scope.values, value);
  if (imported || im->failed)
    return imported;
  if (im->depth == MAX_IMPORT_DEPTH)
    return mc_import_refuse(im, "a constant that is nested so deeply");
  im->depth++;
  imported = build_value(im, value);
  im->depth--;
  mc_map_put(im->ctx, &im->scope.values, value, imported);
  return imported;
}
