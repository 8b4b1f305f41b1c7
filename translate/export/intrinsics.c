// Exports the `llvm.intr.*` ops from their table, and `llvm.call_intrinsic`.
//
// An intrinsic is declared with the types that the op has, and not with those that LLVM would
// derive, which it can crash on. If they don't fit, LLVM's verifier says why.
#include "exporter.h"

#include <stdio.h>

static void insert_argument(mlirc_exporter *exporter, size_t position, LLVMValueRef argument) {
  llvm_value_vec *arguments = &exporter->operands;
  vec_push(exporter->ctx, arguments, argument);
  LLVMValueRef *at = arguments->items + position;
  memmove((void *)(at + 1), (const void *)at,
          (arguments->count - 1 - position) * sizeof(LLVMValueRef));
  *at = argument;
}

static LLVMMetadataRef metadata_string(mlirc_exporter *exporter, mlirc_string text) {
  return LLVMMDStringInContext2(exporter->llvm, text.data, text.size);
}

// The function that has a mangled name, which is declared if need be.
static LLVMValueRef declare(mlirc_exporter *exporter, mlirc_op *op, const char *name,
                            LLVMTypeRef signature) {
  LLVMValueRef function = LLVMGetNamedFunction(exporter->module, name);
  if (!function)
    return LLVMAddFunction(exporter->module, name, signature);
  if (LLVMGlobalGetValueType(function) == signature)
    return function;
  const char *other =
      mc_take_message(exporter, LLVMPrintTypeToString(LLVMGlobalGetValueType(function)));
  mlirc_op_error(op, "does not fit @%s, which elsewhere in the module has the type '%s'", name,
                 other);
  return NULL;
}

// --- The ops of the table ---

#define KEYWORD_CASE(constant, keyword, value) [value] = keyword,

static LLVMValueRef keyword_argument(mlirc_exporter *exporter, const char *prefix,
                                     const char *keyword) {
  char text[32];
  snprintf(text, sizeof text, "%s.%s", prefix, keyword);
  return LLVMMetadataAsValue(exporter->llvm, metadata_string(exporter, mlirc_string_of(text)));
}

// NULL, and no error, for a property that is no argument.
static LLVMValueRef property_argument(mlirc_exporter *exporter, mlirc_op *op,
                                      const mlirc_llvm_intrinsic_property *property) {
  static const char *const roundings[] = {MLIRC_LLVM_ROUNDING_MODES(KEYWORD_CASE)};
  static const char *const behaviors[] = {MLIRC_LLVM_FP_EXCEPTION_BEHAVIORS(KEYWORD_CASE)};
  mlirc_attr *value = mlirc_op_property(op, property->name);
  switch (property->role) {
  case MLIRC_LLVM_ROLE_IMMEDIATE:
    return mc_export_constant(exporter, value, mlirc_attr_type(value));
  case MLIRC_LLVM_ROLE_ROUNDING_MODE:
    return keyword_argument(exporter, "round", roundings[mlirc_op_number(op, property->name)]);
  case MLIRC_LLVM_ROLE_EXCEPTION_BEHAVIOR:
    return keyword_argument(exporter, "fpexcept", behaviors[mlirc_op_number(op, property->name)]);
  case MLIRC_LLVM_ROLE_ALIAS_SCOPE:
    return mc_export_scope_argument(exporter->metadata, value);
  default:
    return NULL;
  }
}

static void gather_arguments(mlirc_exporter *exporter, mlirc_op *op,
                             const mlirc_llvm_intrinsic *row) {
  size_t count =
      mlirc_op_operand_count(op) - mlirc_op_operand_group(op, "op_bundle_operands").count;
  mc_export_operands(exporter, op, (mlirc_range){0, count});
  for (const mlirc_llvm_intrinsic_property *each = row->properties; each && each->name; each++) {
    LLVMValueRef argument = property_argument(exporter, op, each);
    if (argument)
      insert_argument(exporter, each->position, argument);
  }
  if (row->quirk == MLIRC_LLVM_QUIRK_PASS_THROUGH && !mlirc_op_operand_group(op, "pass_thru").count)
    vec_push(exporter->ctx, &exporter->operands, LLVMGetPoison(exported_result_type(exporter, op)));
}

// The types whose names follow an overloaded intrinsic's, in `exporter->operand_types`.
static bool gather_overloads(mlirc_exporter *exporter, mlirc_op *op,
                             const mlirc_llvm_intrinsic *row) {
  llvm_type_vec *types = &exporter->operand_types;
  types->count = 0;
  LLVMTypeRef result = exported_result_type(exporter, op);
  if (row->returns_pair && row->overloaded_results &&
      (LLVMGetTypeKind(result) != LLVMStructTypeKind || LLVMCountStructElementTypes(result) != 2))
    return mlirc_op_error(op, "must give a struct of two members");
  for (unsigned i = 0; row->overloaded_results >> i; i++)
    if (row->overloaded_results >> i & 1)
      vec_push(exporter->ctx, types,
               row->returns_pair ? LLVMStructGetTypeAtIndex(result, i) : result);
  for (unsigned i = 0; row->overloaded_arguments >> i; i++)
    if (row->overloaded_arguments >> i & 1)
      vec_push(exporter->ctx, types, LLVMTypeOf(exporter->operands.items[i]));
  return true;
}

// NULL after an error.
static const char *mangled_name(mlirc_exporter *exporter, mlirc_op *op,
                                const mlirc_llvm_intrinsic *row) {
  unsigned id = LLVMLookupIntrinsicID(row->name, strlen(row->name));
  if (!id || !mc_has_llvm_22_signature(row->name)) {
    mc_needs_llvm_22(op, mlirc_format(exporter->ctx, "this form of @%s", row->name));
    return NULL;
  }
  if (!gather_overloads(exporter, op, row))
    return NULL;
  size_t size = 0;
  // NOLINTNEXTLINE(readability-redundant-casting): it is const in LLVM 19
  char *name = (char *)LLVMIntrinsicCopyOverloadedName2(
      exporter->module, id, exporter->operand_types.items, exporter->operand_types.count, &size);
  return mc_take_message(exporter, name);
}

static void align_matrix(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef call) {
  bool is_load = mlirc_op_result_count(op);
  mlirc_type *matrix = is_load ? mlirc_op_result_type(op, 0) : mlirc_op_operand_type(op, 0);
  unsigned alignment = LLVMABIAlignmentOfType(LLVMGetModuleDataLayout(exporter->module),
                                              mc_export_type(exporter, mlirc_type_element(matrix)));
  mc_add_call_attribute(exporter, call, is_load ? 1 : 2, MLIRC_LLVM_ATTRIBUTE_ALIGN, alignment);
}

static void add_implied_attributes(mlirc_exporter *exporter, mlirc_op *op,
                                   const mlirc_llvm_intrinsic *row, LLVMValueRef call) {
  if (row->quirk == MLIRC_LLVM_QUIRK_ELEMENT_ALIGNED)
    align_matrix(exporter, op, call);
  for (const mlirc_llvm_intrinsic_property *each = row->properties; each && each->name; each++) {
    if (each->role == MLIRC_LLVM_ROLE_EXCEPTION_BEHAVIOR)
      mc_add_call_attribute(exporter, call, LLVMAttributeFunctionIndex,
                            MLIRC_LLVM_ATTRIBUTE_STRICTFP, 0);
    else if (each->role == MLIRC_LLVM_ROLE_ALIGNMENT && mlirc_op_number(op, each->name))
      mc_add_call_attribute(exporter, call, each->position + 1, MLIRC_LLVM_ATTRIBUTE_ALIGN,
                            mlirc_op_number(op, each->name));
  }
}

// Two ops differ from the intrinsic in one version of LLVM or another.
static LLVMTypeRef adapt_signature(mlirc_exporter *exporter, mlirc_op *op,
                                   mlirc_llvm_intrinsic *row) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (LIFETIMES_TAKE_A_SIZE &&
      (kind == MLIRC_LLVM_INTR_LIFETIME_START || kind == MLIRC_LLVM_INTR_LIFETIME_END)) {
    insert_argument(exporter, 0, LLVMConstAllOnes(LLVMInt64TypeInContext(exporter->llvm)));
    row->overloaded_arguments <<= 1;
  }
  LLVMTypeRef signature = mc_signature_of_operands(exporter, op);
  if (kind != MLIRC_LLVM_INTR_CORO_END || CORO_END_HAS_A_RESULT)
    return signature;
  return LLVMFunctionType(LLVMVoidTypeInContext(exporter->llvm), exporter->operand_types.items,
                          (unsigned)exporter->operand_types.count, false);
}

LLVMValueRef mc_export_intrinsic_op(mlirc_exporter *exporter, mlirc_op *op) {
  const mlirc_llvm_intrinsic *row = mlirc_llvm_intrinsic_of(mlirc_op_def_of(op));
  mlirc_llvm_intrinsic adapted = *row;
  gather_arguments(exporter, op, row);
  LLVMTypeRef signature = adapt_signature(exporter, op, &adapted);
  LLVMValueRef *callee = mc_known_callee(exporter, row, signature);
  if (!*callee) {
    const char *name = mangled_name(exporter, op, &adapted);
    *callee = name ? declare(exporter, op, name, signature) : NULL;
  }
  LLVMValueRef call = *callee ? mc_build_call(exporter, op, signature, *callee) : NULL;
  if (call)
    add_implied_attributes(exporter, op, row, call);
  return call;
}

// --- llvm.call_intrinsic ---

static void gather_named_arguments(mlirc_exporter *exporter, mlirc_op *op) {
  mc_export_operands(exporter, op, mlirc_llvm_call_arguments(op));
  mlirc_attr *pairs = mlirc_op_attribute(op, MLIRC_LLVM_METADATA_ARGUMENTS);
  for (size_t i = 0; i < mlirc_array_count(pairs); i++) {
    mlirc_attr *pair = mlirc_array_element(pairs, i);
    insert_argument(exporter, mlirc_integer_attr_unsigned(mlirc_array_element(pair, 0)),
                    mc_export_metadata_argument(exporter->metadata, mlirc_array_element(pair, 1)));
  }
}

// How many fixed parameters an intrinsic has that is both overloaded and variadic, which LLVM-C
// tells only once the overload is known. MLIRC_NO_INDEX for any other.
static size_t fixed_parameter_count(unsigned id) {
  static const struct {
    const char *name;
    size_t count;
  } variadic[] = {{"llvm.coro.suspend.async", 3},
                  {"llvm.coro.suspend.retcon", 0},
                  {"llvm.experimental.deoptimize", 0},
                  {"llvm.experimental.gc.statepoint", 5},
                  {"llvm.experimental.patchpoint", 4}};
  for (size_t i = 0; i < COUNT_OF(variadic); i++)
    if (LLVMLookupIntrinsicID(variadic[i].name, strlen(variadic[i].name)) == id)
      return variadic[i].count;
  return MLIRC_NO_INDEX;
}

// Only LLVM's parser can work out an overload's name from its signature. NULL after an error.
static const char *derive_name(mlirc_exporter *exporter, mlirc_op *op, mlirc_string name,
                               LLVMTypeRef signature) {
  type_writer writer = {{exporter->ctx}, exporter};
  mc_buffer_add_text(&writer.text, "declare ");
  mc_write_type(&writer, mlirc_op_result_count(op) ? mlirc_op_result_type(op, 0)
                                                   : mlirc_llvm_void_type(exporter->ctx));
  mc_buffer_add_text(&writer.text, " @");
  mc_add_quoted(&writer.text, name);
  mc_buffer_add_char(&writer.text, '(');
  size_t operand = mlirc_llvm_call_arguments(op).first;
  size_t count = LLVMCountParamTypes(signature);
  for (size_t i = 0; i < count; i++) {
    bool is_metadata =
        LLVMGetValueKind(exporter->operands.items[i]) == LLVMMetadataAsValueValueKind;
    mc_buffer_add_text(&writer.text, i ? ", " : "");
    mc_write_type(&writer, is_metadata ? mlirc_llvm_metadata_type(exporter->ctx)
                                       : mlirc_op_operand_type(op, operand++));
  }
  if (LLVMIsFunctionVarArg(signature))
    mc_buffer_add_text(&writer.text, count ? ", ..." : "...");
  mc_buffer_add_char(&writer.text, ')');
  LLVMModuleRef snippet = mc_parse_scratch(exporter, &writer, op, "a signature");
  if (!snippet)
    return NULL;
  LLVMValueRef function = LLVMGetFirstFunction(snippet);
  size_t size = 0;
  const char *derived = function ? mc_pool_text(exporter->ctx, &exporter->records,
                                                mlirc_string_of(LLVMGetValueName2(function, &size)))
                                 : name.data;
  LLVMDisposeModule(snippet);
  return derived;
}

// Whether a call with the type `signature` may go to a variadic function of the type `variadic`.
static bool fits_variadic(mlirc_exporter *exporter, LLVMTypeRef signature, LLVMTypeRef variadic) {
  unsigned fixed = LLVMCountParamTypes(variadic);
  return fixed <= exporter->operand_types.count &&
         variadic == LLVMFunctionType(LLVMGetReturnType(signature), exporter->operand_types.items,
                                      fixed, true);
}

static LLVMValueRef declare_named(mlirc_exporter *exporter, mlirc_op *op, LLVMTypeRef signature) {
  mlirc_attr *key = mlirc_op_property(op, MLIRC_LLVM_PROP(intrin));
  mlirc_string name = mlirc_string_attr_value(key);
  unsigned id = LLVMLookupIntrinsicID(name.data, name.size);
  if (!id) {
    mlirc_op_error(op, "calls %s, which is no intrinsic of LLVM " LLVM_VERSION_STRING,
                   mlirc_attr_text(key));
    return NULL;
  }
  if (LLVMIntrinsicIsOverloaded(id)) {
    size_t fixed = fixed_parameter_count(id);
    if (fixed <= exporter->operand_types.count)
      signature = LLVMFunctionType(LLVMGetReturnType(signature), exporter->operand_types.items,
                                   (unsigned)fixed, true);
    const char *derived = derive_name(exporter, op, name, signature);
    return derived ? declare(exporter, op, derived, signature) : NULL;
  }
  LLVMTypeRef type = LLVMIntrinsicGetType(exporter->llvm, id, NULL, 0);
  if (type == signature || fits_variadic(exporter, signature, type))
    return declare(exporter, op, name.data, type);
  mlirc_op_error(op, "does not fit @%s, whose type is '%s'", name.data,
                 mc_take_message(exporter, LLVMPrintTypeToString(type)));
  return NULL;
}

LLVMValueRef mc_export_call_intrinsic(mlirc_exporter *exporter, mlirc_op *op) {
  gather_named_arguments(exporter, op);
  LLVMTypeRef signature = mc_signature_of_operands(exporter, op);
  LLVMValueRef *callee =
      mc_known_callee(exporter, mlirc_op_property(op, MLIRC_LLVM_PROP(intrin)), signature);
  if (!*callee)
    *callee = declare_named(exporter, op, signature);
  return *callee ? mc_build_call(exporter, op, LLVMGlobalGetValueType(*callee), *callee) : NULL;
}
