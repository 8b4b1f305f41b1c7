// Turns attributes into LLVM's constants. The export check has seen that each fits its type.
#include "exporter.h"

#include <stdio.h>

LLVMValueRef mc_constant_aggregate(LLVMTypeRef type, LLVMValueRef *members, size_t count) {
  switch (LLVMGetTypeKind(type)) {
  case LLVMStructTypeKind:
    return LLVMConstNamedStruct(type, members, (unsigned)count);
  case LLVMArrayTypeKind:
    return LLVMConstArray2(LLVMGetElementType(type), members, count);
  default:
    return LLVMConstVector(members, (unsigned)count);
  }
}

// Consumes `members`.
static LLVMValueRef join_members(mlirc_exporter *exporter, mlirc_type *type,
                                 llvm_value_vec *members) {
  LLVMValueRef result =
      mc_constant_aggregate(mc_export_type(exporter, type), members->items, members->count);
  vec_free(exporter->ctx, members);
  return result;
}

// --- Numbers ---

// The number of type `from` that has these bits, as a constant of type `to`.
static LLVMValueRef export_bits(mlirc_exporter *exporter, const uint64_t *words, mlirc_type *from,
                                mlirc_type *to) {
  unsigned width = mlirc_type_width(from);
  LLVMTypeRef type = mc_export_type(exporter, to);
  if (LLVMGetTypeKind(type) != LLVMIntegerTypeKind)
    return LLVMConstFPFromBits(type, words);
  LLVMTypeRef bits_type = LLVMIntTypeInContext(exporter->llvm, width);
  LLVMValueRef bits = LLVMConstIntOfArbitraryPrecision(bits_type, (width + 63) / 64, words);
  if (type == bits_type)
    return bits;

  return LLVMBuildIntCast2(exporter->workshop_builder, bits, type,
                           !mlirc_llvm_extends_with_zeros(from), "");
}

// The same, from little-endian bytes.
static LLVMValueRef export_bytes(mlirc_exporter *exporter, const char *bytes, mlirc_type *from,
                                 mlirc_type *to) {
  size_t size = mlirc_llvm_element_size(from);
  size_t rounded = (size + 7) / 8 * 8;
  uint64_t *words = mlirc_alloc(exporter->ctx, rounded);
  for (size_t i = 0; i < size; i++)
    words[i / 8] |= (uint64_t)(unsigned char)bytes[i] << i % 8 * 8;
  LLVMValueRef result = export_bits(exporter, words, from, to);
  mlirc_free(exporter->ctx, words, rounded);
  return result;
}

// --- Dense, sparse and resource elements ---

// Reads raw elements in turn.
typedef struct element_reader {
  mlirc_type *type;
  const char *next;
  bool is_splat;
} element_reader;

static LLVMValueRef read_element(mlirc_exporter *exporter, element_reader *reader, mlirc_type *to) {
  const char *bytes = reader->next;
  size_t size = mlirc_llvm_element_size(reader->type);
  reader->next += reader->is_splat ? 0 : size;
  if (mlirc_type_kind_of(reader->type) != MLIRC_TYPE_COMPLEX)
    return export_bytes(exporter, bytes, reader->type, to);
  mlirc_type *part = mlirc_type_element(reader->type);
  LLVMValueRef parts[] = {
      export_bytes(exporter, bytes, part, mlirc_llvm_member_type(to, 0)),
      export_bytes(exporter, bytes + size / 2, part, mlirc_llvm_member_type(to, 1))};
  return mc_constant_aggregate(mc_export_type(exporter, to), parts, COUNT_OF(parts));
}

// Whether LLVM can take the raw data as it is, for an array of this type.
static bool is_raw_array(const element_reader *reader, mlirc_type *type) {
  const union {
    uint16_t number;
    bool is_little_endian;
  } host = {1};
  unsigned width = mlirc_type_width(reader->type);
  return HAS_LLVM_22 && host.is_little_endian &&
         mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_ARRAY &&
         mlirc_type_width(mlirc_llvm_array_element(type)) == width &&
         (width == 8 || width == 16 || width == 32 || width == 64);
}

static LLVMValueRef read_raw_array(mlirc_exporter *exporter, element_reader *reader,
                                   mlirc_type *type) {
  LLVMTypeRef element = mc_export_type(exporter, mlirc_llvm_array_element(type));
  size_t step = mlirc_llvm_element_size(reader->type);
  size_t size = step * mlirc_llvm_array_length(type);
  if (!reader->is_splat) {
    reader->next += size;
    return LLVMConstDataArray(element, reader->next - size, size);
  }
  char *repeated = mlirc_alloc(exporter->ctx, size);
  for (size_t at = 0; at < size; at += step)
    memcpy(repeated + at, reader->next, step);
  LLVMValueRef result = LLVMConstDataArray(element, repeated, size);
  mlirc_free(exporter->ctx, repeated, size);
  return result;
}

static LLVMValueRef scalable_splat(mlirc_exporter *exporter, LLVMValueRef element,
                                   mlirc_type *type) {
  LLVMValueRef poison = LLVMGetPoison(mc_export_type(exporter, type));
  LLVMValueRef first = LLVMConstNull(LLVMInt64TypeInContext(exporter->llvm));
  LLVMTypeRef mask = LLVMScalableVectorType(exporter->i32, (unsigned)mlirc_llvm_member_count(type));
  return LLVMConstShuffleVector(LLVMConstInsertElement(poison, element, first), poison,
                                LLVMConstNull(mask));
}

static LLVMValueRef read_elements(mlirc_exporter *exporter, element_reader *reader,
                                  mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  if (kind != MLIRC_LLVM_TYPE_ARRAY && kind != MLIRC_LLVM_TYPE_VECTOR)
    return read_element(exporter, reader, type);
  uint64_t count = mlirc_llvm_member_count(type);
  mlirc_type *member = mlirc_llvm_member_type(type, 0);
  LLVMValueRef repeated =
      count && reader->is_splat ? read_elements(exporter, reader, member) : NULL;
  if (!count || (repeated && LLVMIsNull(repeated)))
    return LLVMConstNull(mc_export_type(exporter, type));
  if (mlirc_llvm_is_scalable_vector(type))
    return scalable_splat(exporter, repeated, type);
  if (is_raw_array(reader, type))
    return read_raw_array(exporter, reader, type);
  llvm_value_vec members = {0};
  for (uint64_t i = 0; i < count; i++)
    vec_push(exporter->ctx, &members,
             repeated ? repeated : read_elements(exporter, reader, member));
  return join_members(exporter, type, &members);
}

static LLVMValueRef export_sparse(mlirc_exporter *exporter, mlirc_attr *sparse, mlirc_type *type) {
  mlirc_type *element = mlirc_type_element(mlirc_attr_type(sparse));
  mlirc_attr *values = mlirc_sparse_elements_values(sparse);
  size_t step = mlirc_llvm_element_size(element);
  size_t size = step * (size_t)mlirc_type_element_count(mlirc_attr_type(sparse));
  char *data = mlirc_alloc(exporter->ctx, size);
  for (size_t i = 0; i < (size_t)mlirc_type_element_count(mlirc_attr_type(values)); i++) {
    size_t offset = mlirc_dense_elements_is_splat(values) ? 0 : i * step;
    memcpy(data + mlirc_llvm_sparse_position(sparse, i) * step,
           mlirc_dense_elements_data(values).data + offset, step);
  }
  LLVMValueRef result = read_elements(exporter, &(element_reader){element, data}, type);
  mlirc_free(exporter->ctx, data, size);
  return result;
}

static LLVMValueRef export_dense(mlirc_exporter *exporter, mlirc_attr *value, mlirc_type *type) {
  element_reader reader = {mlirc_type_element(mlirc_attr_type(value))};
  if (mlirc_attr_kind_of(value) == MLIRC_ATTR_DENSE_RESOURCE) {
    reader.next = mlirc_dense_resource_data(value).data;
  } else {
    reader.next = mlirc_dense_elements_data(value).data;
    reader.is_splat = mlirc_dense_elements_is_splat(value);
  }
  return read_elements(exporter, &reader, type);
}

// --- Any attribute ---

static LLVMValueRef export_members(mlirc_exporter *exporter, mlirc_attr *array, mlirc_type *type) {
  llvm_value_vec members = {0};
  for (size_t i = 0; i < mlirc_array_count(array); i++)
    vec_push(exporter->ctx, &members,
             mc_export_constant(exporter, mlirc_array_element(array, i),
                                mlirc_llvm_member_type(type, i)));
  return join_members(exporter, type, &members);
}

static LLVMValueRef export_filler(mlirc_attr *value, LLVMTypeRef type) {
  switch (mlirc_llvm_attr_kind_of(value)) {
  case MLIRC_LLVM_ATTR_UNDEF:
    return LLVMGetUndef(type);
  case MLIRC_LLVM_ATTR_POISON:
    return LLVMGetPoison(type);
  case MLIRC_LLVM_ATTR_PPC_FP128:
    return LLVMConstFPFromBits(
        type, (uint64_t[]){*mlirc_number_attr_words(mlirc_attr_params(value)[0].attr),
                           *mlirc_number_attr_words(mlirc_attr_params(value)[1].attr)});
  default:
    return LLVMConstNull(type);
  }
}

LLVMValueRef mc_export_constant(mlirc_exporter *exporter, mlirc_attr *value, mlirc_type *type) {
  switch (mlirc_attr_kind_of(value)) {
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT:
    return export_bits(exporter, mlirc_number_attr_words(value), mlirc_attr_type(value), type);
  case MLIRC_ATTR_STRING: {
    mlirc_string text = mlirc_string_attr_value(value);
    return LLVMConstStringInContext2(exporter->llvm, text.data, text.size, true);
  }
  case MLIRC_ATTR_SYMBOL_REF:
    return LLVMConstPointerCast(exported_symbol(exporter, value), mc_export_type(exporter, type));
  case MLIRC_ATTR_ARRAY:
    return export_members(exporter, value, type);
  case MLIRC_ATTR_DENSE_ELEMENTS:
  case MLIRC_ATTR_DENSE_RESOURCE:
    return export_dense(exporter, value, type);
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    return export_sparse(exporter, value, type);
  default:
    return export_filler(value, mc_export_type(exporter, type));
  }
}

// --- Ops ---

// LLVM-C can't make a `dso_local_equivalent` or a `no_cfi`.
static LLVMValueRef wrap_symbol(mlirc_exporter *exporter, const char *keyword,
                                LLVMValueRef symbol) {
  unsigned space = LLVMGetPointerAddressSpace(LLVMTypeOf(symbol));
  char text[128];
  snprintf(text, sizeof text, "declare void @f() addrspace(%u) @g = global ptr addrspace(%u) %s @f",
           space, space, keyword);
  return mc_parse_constant(exporter->ctx, exporter->llvm, mlirc_string_of(text), symbol);
}

static LLVMValueRef export_local_equivalent(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_attr *name = mlirc_op_property(op, MLIRC_LLVM_PROP(function_name));
  LLVMValueRef function = exported_symbol(exporter, name);
  // A replacement would look through an alias, so the prelude has made those.
  return LLVMIsAGlobalAlias(function)
             ? mc_map_get(&exporter->templates, mlirc_symbol_lookup(op, name))
             : wrap_symbol(exporter, "dso_local_equivalent", function);
}

LLVMValueRef mc_export_constant_op(mlirc_exporter *exporter, mlirc_op *op) {
  switch ((constant_kind)mlirc_llvm_op_kind(op)) {
  case OP_CONSTANT:
    return mc_export_constant(exporter, mlirc_llvm_constant_value(op), mlirc_op_result_type(op, 0));
  case OP_ADDRESSOF:
    return exported_symbol(exporter, mlirc_op_property(op, MLIRC_LLVM_PROP(global_name)));
  case OP_UNDEF:
    return LLVMGetUndef(exported_result_type(exporter, op));
  case OP_POISON:
    return LLVMGetPoison(exported_result_type(exporter, op));
  case OP_DSO_LOCAL_EQUIVALENT:
    return export_local_equivalent(exporter, op);
  case OP_BLOCKADDRESS:
    return mc_export_block_address(exporter, mlirc_op_property(op, MLIRC_LLVM_PROP(block_addr)));
  case OP_NO_CFI:
    return wrap_symbol(
        exporter, "no_cfi",
        exported_symbol(exporter, mlirc_op_property(op, MLIRC_LLVM_PROP(global_name))));
  case OP_METADATA_AS_VALUE:
    return mc_export_metadata_argument(exporter->metadata,
                                       mlirc_op_property(op, MLIRC_LLVM_PROP(metadata)));
  case OP_ASM: // has no type until it is called, so each call makes its own
  case OP_ZERO:
  case OP_NONE:
    return LLVMConstNull(exported_result_type(exporter, op));
  }
  return NULL;
}
