// The metadata importer's life, and what its parts share: warnings, and the reading of tuples.
#include "metadata_state.h"

metadata_importer *mc_import_metadata_begin(importer *owner) {
  mlirc_context *ctx = owner->ctx;
  metadata_importer *state = mlirc_alloc(ctx, sizeof *state);
  *state = (metadata_importer){owner, ctx, LLVMGetModuleContext(owner->input), .text = {ctx}};
  state->has_empty_arglist = owner->text && strstr(owner->text, "DIArgList()");
  return state;
}

void mc_import_metadata_dispose(metadata_importer *importer) {
  if (!importer)
    return;
  LLVMDisposeMessage(importer->printed);
  LLVMDisposeValueMetadataEntries(importer->entries);

  mlirc_context *ctx = importer->ctx;
  pointer_map *maps[] = {
      &importer->loop_hints,    &importer->general,     &importer->identities,
      &importer->spelled_sizes, &importer->debug_nodes, &importer->distinct_nodes,
      &importer->expressions,   &importer->locations,   &importer->assign_ids};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  for (size_t i = 0; i < ROLE_COUNT; i++)
    mc_map_free(ctx, &importer->tuples[i]);
  mc_buffer_free(&importer->text);
  vec_free(ctx, &importer->elements);
  vec_free(ctx, &importer->kind_names);
  vec_free(ctx, &importer->listed_nodes);
  vec_free(ctx, &importer->units);
  vec_free(ctx, &importer->words);
  vec_free(ctx, &importer->frames);
  vec_free(ctx, &importer->records);
  vec_free(ctx, &importer->record_values);
  mlirc_free(ctx, importer, sizeof *importer);
}

void mc_drop_metadata(metadata_importer *importer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  importer->text.count = 0;
  mc_buffer_vprintf(&importer->text, format, arguments);
  va_end(arguments);
  // Equal words become one pointer, which is how kinds are told apart.
  mlirc_attr *words = mlirc_string_attr(importer->ctx, mc_buffer_string(&importer->text));
  mc_import_drop(importer->owner, mlirc_string_attr_value(words).data, NULL);
}

const char *mc_keep_printed(metadata_importer *importer, char *printed) {
  LLVMDisposeMessage(importer->printed);
  return importer->printed = printed;
}

mlirc_attr *mc_pop_array(metadata_importer *importer, size_t start) {
  size_t count = importer->elements.count - start;
  importer->elements.count = start;
  return mlirc_array_attr(importer->ctx, count ? importer->elements.items + start : NULL, count);
}

mlirc_attr *mc_metadata_attr(metadata_importer *importer, mlirc_llvm_attr_kind kind,
                             const mlirc_param *params) {
  const mlirc_param_def *defs = mlirc_llvm_attr_def(kind)->params;
  for (size_t i = 0; defs && defs[i].name; i++)
    if (defs[i].kind == MLIRC_PARAM_ATTR && defs[i].arity == MLIRC_ONE && !params[i].attr)
      return NULL;
  mlirc_attr *attr = mlirc_llvm_attr(importer->ctx, kind, params);
  return mlirc_attr_fault(attr) ? NULL : attr;
}

// --- Reading tuples ---

bool mc_is_metadata_of_kind(LLVMValueRef operand, LLVMMetadataKind kind) {
  return operand && !LLVMIsAConstant(operand) &&
         LLVMGetMetadataKind(LLVMValueAsMetadata(operand)) == kind;
}

tuple mc_read_operands(metadata_importer *importer, LLVMValueRef node) {
  tuple read = {LLVMGetMDNodeNumOperands(node)};
  if (read.count) {
    read.operands = mlirc_alloc(importer->ctx, read.count * sizeof(LLVMValueRef));
    LLVMGetMDNodeOperands(node, read.operands);
  }
  return read;
}

// As a value, a tuple of one constant is reduced to that constant's metadata.
tuple mc_read_tuple(metadata_importer *importer, LLVMValueRef node) {
  bool is_tuple = mc_is_metadata_of_kind(node, LLVMMDTupleMetadataKind) ||
                  mc_is_metadata_of_kind(node, LLVMConstantAsMetadataMetadataKind);
  return is_tuple ? mc_read_operands(importer, node) : (tuple){0};
}

void mc_free_tuple(metadata_importer *importer, tuple read) {
  mlirc_free(importer->ctx, (void *)read.operands, read.count * sizeof(LLVMValueRef));
}

LLVMValueRef mc_tuple_operand(tuple read, size_t index) {
  return read.operands && index < read.count ? read.operands[index] : NULL;
}

mlirc_string mc_tuple_text(tuple read, size_t index) {
  LLVMValueRef operand = mc_tuple_operand(read, index);
  unsigned size = 0;
  const char *data = operand ? LLVMGetMDString(operand, &size) : NULL;
  return (mlirc_string){data, size};
}

mlirc_attr *mc_tuple_string(metadata_importer *importer, tuple read, size_t index) {
  mlirc_string text = mc_tuple_text(read, index);
  return text.data ? mlirc_string_attr(importer->ctx, text) : NULL;
}

bool mc_tuple_says(tuple read, size_t index, const char *text) {
  return mlirc_string_is(mc_tuple_text(read, index), text);
}

bool mc_tuple_integer(tuple read, size_t index, uint64_t *value) {
  LLVMValueRef operand = mc_tuple_operand(read, index);
  if (!LLVMIsAConstantInt(operand) || LLVMGetIntTypeWidth(LLVMTypeOf(operand)) > 64)
    return false;
  *value = LLVMConstIntGetZExtValue(operand);
  return true;
}

bool mc_tuple_has_width(tuple read, size_t index, unsigned width) {
  LLVMValueRef operand = mc_tuple_operand(read, index);
  return LLVMIsAConstantInt(operand) && LLVMGetIntTypeWidth(LLVMTypeOf(operand)) == width;
}

mlirc_attr *mc_i32_attr(metadata_importer *importer, uint64_t value) {
  return mlirc_integer_attr(mlirc_integer_type(importer->ctx, 32), (int64_t)value);
}
