// Imports types. With opaque pointers, none of LLVM's contains itself.
#include "importer.h"

static mlirc_type *refuse_type(importer *im, const char *what) {
  mc_import_refuse(im, "%s", what);
  return mlirc_integer_type(im->ctx, 8);
}

// The fields of a struct, the parameters of a function or those of a target's type.
static type_vec import_members(importer *im, LLVMTypeRef type, LLVMTypeKind kind) {
  VEC(LLVMTypeRef) members = {0};
  if (kind == LLVMStructTypeKind) {
    vec_resize(im->ctx, &members, LLVMCountStructElementTypes(type));
    LLVMGetStructElementTypes(type, members.items);
  } else if (kind == LLVMFunctionTypeKind) {
    vec_resize(im->ctx, &members, LLVMCountParamTypes(type));
    LLVMGetParamTypes(type, members.items);
  } else {
    for (unsigned i = 0; i < LLVMGetTargetExtTypeNumTypeParams(type); i++)
      vec_push(im->ctx, &members, LLVMGetTargetExtTypeTypeParam(type, i));
  }
  type_vec imported = {0};
  VEC_EACH(LLVMTypeRef, member, &members)
    vec_push(im->ctx, &imported, mc_import_type(im, *member));
  vec_free(im->ctx, &members);
  return imported;
}

// A name that no struct of the input has.
static const char *fresh_name(importer *im, const char *stem) {
  const char *name = NULL;
  do
    name = mlirc_format(im->ctx, "%s.%zu", stem, im->renamed_structs++);
  while (LLVMGetTypeByName2(LLVMGetModuleContext(im->input), name));
  return name;
}

// A struct that has only a number gets a name.
static mlirc_type *import_named_struct(importer *im, LLVMTypeRef type, const type_vec *fields) {
  const char *name = LLVMGetStructName(type);
  mlirc_string text = mlirc_string_of(name ? name : fresh_name(im, "nameless"));
  mlirc_type *body =
      LLVMIsOpaqueStruct(type)
          ? mlirc_llvm_void_type(im->ctx)
          : mlirc_llvm_struct_type(im->ctx, fields->items, fields->count, LLVMIsPackedStruct(type));
  mlirc_type *named = mlirc_llvm_defined_struct_type(text, body);
  im->failed |= !named;
  return named ? named : mlirc_llvm_named_struct_type(im->ctx, text);
}

static mlirc_type *import_target_type(importer *im, LLVMTypeRef type, const type_vec *types) {
  VEC(unsigned) integers = {0};
  for (unsigned i = 0; i < LLVMGetTargetExtTypeNumIntParams(type); i++)
    vec_push(im->ctx, &integers, LLVMGetTargetExtTypeIntParam(type, i));
  mlirc_type *imported =
      mlirc_llvm_target_type(im->ctx, mlirc_string_of(LLVMGetTargetExtTypeName(type)), types->items,
                             types->count, integers.items, integers.count);
  vec_free(im->ctx, &integers);
  return imported;
}

static mlirc_type *import_composite(importer *im, LLVMTypeRef type, LLVMTypeKind kind) {
  type_vec members = import_members(im, type, kind);
  mlirc_type *imported = NULL;
  if (kind == LLVMFunctionTypeKind)
    imported = mlirc_llvm_function_type(mc_import_type(im, LLVMGetReturnType(type)), members.items,
                                        members.count, LLVMIsFunctionVarArg(type));
  else if (kind == LLVMTargetExtTypeKind)
    imported = import_target_type(im, type, &members);
  else if (LLVMIsLiteralStruct(type))
    imported =
        mlirc_llvm_struct_type(im->ctx, members.items, members.count, LLVMIsPackedStruct(type));
  else
    imported = import_named_struct(im, type, &members);
  vec_free(im->ctx, &members);
  return imported;
}

static mlirc_type *convert_type(importer *im, LLVMTypeRef type) {
  mlirc_context *ctx = im->ctx;
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  switch (kind) {
  case LLVMIntegerTypeKind:
    return mlirc_integer_type(ctx, LLVMGetIntTypeWidth(type));
  case LLVMHalfTypeKind:
    return mlirc_float_type(ctx, MLIRC_F16);
  case LLVMBFloatTypeKind:
    return mlirc_float_type(ctx, MLIRC_BF16);
  case LLVMFloatTypeKind:
    return mlirc_float_type(ctx, MLIRC_F32);
  case LLVMDoubleTypeKind:
    return mlirc_float_type(ctx, MLIRC_F64);
  case LLVMX86_FP80TypeKind:
    return mlirc_float_type(ctx, MLIRC_F80);
  case LLVMFP128TypeKind:
    return mlirc_float_type(ctx, MLIRC_F128);
  case LLVMPPC_FP128TypeKind:
    return mlirc_llvm_ppc_fp128_type(ctx);
  case LLVMX86_AMXTypeKind:
    return mlirc_llvm_x86_amx_type(ctx);
  case LLVMVoidTypeKind:
    return mlirc_llvm_void_type(ctx);
  case LLVMLabelTypeKind:
    return mlirc_llvm_label_type(ctx);
  case LLVMMetadataTypeKind:
    return mlirc_llvm_metadata_type(ctx);
  case LLVMTokenTypeKind:
    return mlirc_token_type(ctx);
  case LLVMPointerTypeKind:
    return mlirc_llvm_pointer_type(ctx, LLVMGetPointerAddressSpace(type));
  case LLVMArrayTypeKind:
    return mlirc_llvm_array_type(mc_import_type(im, LLVMGetElementType(type)),
                                 LLVMGetArrayLength2(type));
  case LLVMVectorTypeKind:
  case LLVMScalableVectorTypeKind:
    return mlirc_vector_type(mc_import_type(im, LLVMGetElementType(type)), LLVMGetVectorSize(type),
                             kind == LLVMScalableVectorTypeKind);
  case LLVMStructTypeKind:
  case LLVMFunctionTypeKind:
  case LLVMTargetExtTypeKind:
    return import_composite(im, type, kind);
  default:
    return refuse_type(im, "a type that LLVM 22 lacks");
  }
}

mlirc_type *mc_import_type(importer *im, LLVMTypeRef type) {
  mlirc_type *imported = mc_map_get(&im->types, type);
  if (imported)
    return imported;
  if (im->depth == MAX_IMPORT_DEPTH)
    return refuse_type(im, "a type that is nested so deeply");
  im->depth++;
  imported = convert_type(im, type);
  im->depth--;
  mc_map_put(im->ctx, &im->types, type, imported);
  return imported;
}
