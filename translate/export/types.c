// Turns types into LLVM's, as objects and as text. The export check has bounded their depth.
#include "exporter.h"

#include <inttypes.h>

// A type that has no parameters.
typedef struct plain_type {
  const char *name;
  LLVMTypeRef (*get)(LLVMContextRef llvm);
} plain_type;

static const plain_type floats[] = {
    [MLIRC_F16] = {"half", LLVMHalfTypeInContext},
    [MLIRC_BF16] = {"bfloat", LLVMBFloatTypeInContext},
    [MLIRC_F32] = {"float", LLVMFloatTypeInContext},
    [MLIRC_F64] = {"double", LLVMDoubleTypeInContext},
    [MLIRC_F80] = {"x86_fp80", LLVMX86FP80TypeInContext},
    [MLIRC_F128] = {"fp128", LLVMFP128TypeInContext},
};

static const plain_type plain_types[] = {
    [MLIRC_LLVM_TYPE_TOKEN] = {"token", LLVMTokenTypeInContext},
    [MLIRC_LLVM_TYPE_VOID] = {"void", LLVMVoidTypeInContext},
    [MLIRC_LLVM_TYPE_PPC_FP128] = {"ppc_fp128", LLVMPPCFP128TypeInContext},
    [MLIRC_LLVM_TYPE_X86_AMX] = {"x86_amx", LLVMX86AMXTypeInContext},
    [MLIRC_LLVM_TYPE_LABEL] = {"label", LLVMLabelTypeInContext},
    [MLIRC_LLVM_TYPE_METADATA] = {"metadata", LLVMMetadataTypeInContext},
};

typedef mlirc_type *(*member_fn)(const mlirc_type *type, size_t index);

// --- Objects ---

static llvm_type_vec export_members(mlirc_exporter *exporter, mlirc_type *type, member_fn member,
                                    size_t count) {
  llvm_type_vec members = {0};
  for (size_t i = 0; i < count; i++)
    vec_push(exporter->ctx, &members, mc_export_type(exporter, member(type, i)));
  return members;
}

static LLVMTypeRef export_struct(mlirc_exporter *exporter, mlirc_type *type) {
  llvm_type_vec fields =
      export_members(exporter, type, mlirc_llvm_struct_field, mlirc_llvm_struct_field_count(type));
  mlirc_attr *name = mlirc_llvm_struct_name(type);
  bool packed = mlirc_llvm_struct_is_packed(type);
  LLVMTypeRef result =
      name ? LLVMStructCreateNamed(exporter->llvm, mlirc_string_attr_value(name).data)
           : LLVMStructTypeInContext(exporter->llvm, fields.items, (unsigned)fields.count, packed);
  if (name && !mlirc_llvm_struct_is_opaque(type))
    LLVMStructSetBody(result, fields.items, (unsigned)fields.count, packed);
  vec_free(exporter->ctx, &fields);
  return result;
}

static LLVMTypeRef export_function(mlirc_exporter *exporter, mlirc_type *type) {
  llvm_type_vec params = export_members(exporter, type, mlirc_llvm_function_param,
                                        mlirc_llvm_function_param_count(type));
  LLVMTypeRef result =
      LLVMFunctionType(mc_export_type(exporter, mlirc_llvm_function_result(type)), params.items,
                       (unsigned)params.count, mlirc_llvm_function_is_variadic(type));
  vec_free(exporter->ctx, &params);
  return result;
}

static LLVMTypeRef export_target(mlirc_exporter *exporter, mlirc_type *type) {
  llvm_type_vec types = export_members(exporter, type, mlirc_llvm_target_type_param,
                                       mlirc_llvm_target_type_count(type));
  VEC(unsigned) integers = {0};
  for (size_t i = 0; i < mlirc_llvm_target_integer_count(type); i++)
    vec_push(exporter->ctx, &integers, mlirc_llvm_target_integer_param(type, i));
  LLVMTypeRef result = LLVMTargetExtTypeInContext(
      exporter->llvm, mlirc_string_attr_value(mlirc_llvm_target_name(type)).data, types.items,
      (unsigned)types.count, integers.items, (unsigned)integers.count);
  vec_free(exporter->ctx, &types);
  vec_free(exporter->ctx, &integers);
  return result;
}

static LLVMTypeRef export_new_type(mlirc_exporter *exporter, mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  switch (kind) {
  case MLIRC_LLVM_TYPE_INTEGER:
    return LLVMIntTypeInContext(exporter->llvm, mlirc_type_width(type));
  case MLIRC_LLVM_TYPE_FLOAT:
    return floats[mlirc_float_type_format(type)].get(exporter->llvm);
  case MLIRC_LLVM_TYPE_POINTER:
    return LLVMPointerTypeInContext(exporter->llvm, mlirc_llvm_pointer_address_space(type));
  case MLIRC_LLVM_TYPE_VECTOR:
    return (mlirc_llvm_is_scalable_vector(type) ? LLVMScalableVectorType : LLVMVectorType)(
        mc_export_type(exporter, mlirc_type_element(type)),
        (unsigned)mlirc_llvm_member_count(type));
  case MLIRC_LLVM_TYPE_ARRAY:
    return LLVMArrayType2(mc_export_type(exporter, mlirc_llvm_array_element(type)),
                          mlirc_llvm_array_length(type));
  case MLIRC_LLVM_TYPE_STRUCT:
    return export_struct(exporter, type);
  case MLIRC_LLVM_TYPE_FUNCTION:
    return export_function(exporter, type);
  case MLIRC_LLVM_TYPE_TARGET:
    return export_target(exporter, type);
  default:
    return plain_types[kind].get(exporter->llvm);
  }
}

LLVMTypeRef mc_export_type(mlirc_exporter *exporter, mlirc_type *type) {
  LLVMTypeRef result = mc_map_get(&exporter->types, type);
  if (!result) {
    result = export_new_type(exporter, type);
    mc_map_put(exporter->ctx, &exporter->types, type, result);
  }
  return result;
}

// --- Text ---

static void write_members(type_writer *writer, mlirc_type *type, member_fn member, size_t count) {
  for (size_t i = 0; i < count; i++) {
    mc_buffer_add_text(&writer->text, i ? ", " : "");
    mc_write_type(writer, member(type, i));
  }
}

static void write_fields(type_writer *writer, mlirc_type *type) {
  bool packed = mlirc_llvm_struct_is_packed(type);
  mc_buffer_add_text(&writer->text, packed ? "<{" : "{");
  write_members(writer, type, mlirc_llvm_struct_field, mlirc_llvm_struct_field_count(type));
  mc_buffer_add_text(&writer->text, packed ? "}>" : "}");
}

// Two structs may have one name. LLVM gives the later a suffix, and so must a text.
static mlirc_attr *unique_name(type_writer *writer, mlirc_type *type) {
  mlirc_context *ctx = writer->text.ctx;
  const char *exported =
      writer->exporter ? LLVMGetStructName(mc_export_type(writer->exporter, type)) : NULL;
  mlirc_attr *stem =
      exported ? mlirc_string_attr(ctx, mlirc_string_of(exported)) : mlirc_llvm_struct_name(type);
  mlirc_attr *name = stem;
  while (!mc_map_add(ctx, &writer->taken, name)) {
    size_t suffix = ++mc_map_slot(ctx, &writer->suffixes, stem)->number;
    const char *text = mlirc_format(ctx, "%s.%zu", mlirc_string_attr_value(stem).data, suffix);
    name = mlirc_string_attr(ctx, mlirc_string_of(text));
  }
  return name;
}

static void write_struct(type_writer *writer, mlirc_type *type) {
  if (!mlirc_llvm_struct_name(type)) {
    write_fields(writer, type);
    return;
  }
  mlirc_attr *name = mc_map_get(&writer->names, type);
  if (!name) {
    name = unique_name(writer, type);
    mc_map_put(writer->text.ctx, &writer->names, type, name);
    vec_push(writer->text.ctx, &writer->structs, type);
  }
  mc_buffer_add_char(&writer->text, '%');
  mc_add_quoted(&writer->text, mlirc_string_attr_value(name));
}

static void write_function(type_writer *writer, mlirc_type *type) {
  size_t count = mlirc_llvm_function_param_count(type);
  mc_write_type(writer, mlirc_llvm_function_result(type));
  mc_buffer_add_char(&writer->text, '(');
  write_members(writer, type, mlirc_llvm_function_param, count);
  if (mlirc_llvm_function_is_variadic(type))
    mc_buffer_add_text(&writer->text, count ? ", ..." : "...");
  mc_buffer_add_char(&writer->text, ')');
}

static void write_target(type_writer *writer, mlirc_type *type) {
  size_t count = mlirc_llvm_target_type_count(type);
  mc_buffer_add_text(&writer->text, "target(");
  mc_add_quoted(&writer->text, mlirc_string_attr_value(mlirc_llvm_target_name(type)));
  mc_buffer_add_text(&writer->text, count ? ", " : "");
  write_members(writer, type, mlirc_llvm_target_type_param, count);
  for (size_t i = 0; i < mlirc_llvm_target_integer_count(type); i++)
    mc_buffer_printf(&writer->text, ", %u", mlirc_llvm_target_integer_param(type, i));
  mc_buffer_add_char(&writer->text, ')');
}

static void write_sequence(type_writer *writer, mlirc_type *type, const char *brackets) {
  mc_buffer_printf(&writer->text, "%c%s%" PRIu64 " x ", brackets[0],
                   mlirc_llvm_is_scalable_vector(type) ? "vscale x " : "",
                   mlirc_llvm_member_count(type));
  mc_write_type(writer, mlirc_llvm_member_type(type, 0));
  mc_buffer_add_char(&writer->text, brackets[1]);
}

void mc_write_type(type_writer *writer, mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  switch (kind) {
  case MLIRC_LLVM_TYPE_INTEGER:
    mc_buffer_printf(&writer->text, "i%u", mlirc_type_width(type));
    break;
  case MLIRC_LLVM_TYPE_FLOAT:
    mc_buffer_add_text(&writer->text, floats[mlirc_float_type_format(type)].name);
    break;
  case MLIRC_LLVM_TYPE_POINTER:
    mc_buffer_printf(&writer->text, "ptr addrspace(%u)", mlirc_llvm_pointer_address_space(type));
    break;
  case MLIRC_LLVM_TYPE_VECTOR:
  case MLIRC_LLVM_TYPE_ARRAY:
    write_sequence(writer, type, kind == MLIRC_LLVM_TYPE_ARRAY ? "[]" : "<>");
    break;
  case MLIRC_LLVM_TYPE_STRUCT:
    write_struct(writer, type);
    break;
  case MLIRC_LLVM_TYPE_FUNCTION:
    write_function(writer, type);
    break;
  case MLIRC_LLVM_TYPE_TARGET:
    write_target(writer, type);
    break;
  default:
    mc_buffer_add_text(&writer->text, plain_types[kind].name);
  }
}

void mc_finish_types(type_writer *writer, size_t offset) {
  text_buffer uses = writer->text;
  writer->text = (text_buffer){uses.ctx};
  mc_buffer_append(&writer->text, uses.items, offset);
  // A definition may add more structs to the list.
  for (size_t i = 0; i < writer->structs.count; i++) {
    mlirc_type *type = writer->structs.items[i];
    write_struct(writer, type);
    mc_buffer_add_text(&writer->text, " = type ");
    if (mlirc_llvm_struct_is_opaque(type))
      mc_buffer_add_text(&writer->text, "opaque");
    else
      write_fields(writer, type);
    mc_buffer_add_char(&writer->text, '\n');
  }
  mc_buffer_append(&writer->text, uses.items + offset, uses.count - offset);
  mc_buffer_free(&uses);
}

void mc_free_type_writer(type_writer *writer) {
  vec_free(writer->text.ctx, &writer->structs);
  mc_map_free(writer->text.ctx, &writer->names);
  mc_map_free(writer->text.ctx, &writer->taken);
  mc_map_free(writer->text.ctx, &writer->suffixes);
  mc_buffer_free(&writer->text);
}
