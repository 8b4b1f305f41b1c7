// Imports calls of intrinsics: as the intrinsic's own op where that can hold all that matters of
// the call, and otherwise as `llvm.call_intrinsic`.
#include "importer.h"

// The property that stands for an argument, or NULL if it is an operand.
static const mlirc_llvm_intrinsic_property *property_at(const mlirc_llvm_intrinsic *intrinsic,
                                                        unsigned position, bool is_alignment) {
  for (const mlirc_llvm_intrinsic_property *at = intrinsic->properties; at && at->name; at++)
    if (at->position == position && (at->role == MLIRC_LLVM_ROLE_ALIGNMENT) == is_alignment)
      return at;
  return NULL;
}

// --- Choosing the op ---

static bool accepts(importer *im, const mlirc_value_def *group, LLVMTypeRef type) {
  const mlirc_type_constraint *constraint = group->constraint;
  return !constraint || !constraint->accepts || constraint->accepts(mc_import_type(im, type));
}

static bool takes_arguments(const mlirc_value_def *group) {
  return group && group->name && !group->segments;
}

// Some ops lack overloads that LLVM has, and an older LLVM has other signatures.
static bool fits_signature(importer *im, const mlirc_op_def *def, LLVMValueRef callee) {
  LLVMTypeRef type = LLVMGlobalGetValueType(callee);
  const mlirc_value_def *group = def->operands;
  for (unsigned i = 0, count = LLVMCountParams(callee); i < count; i++) {
    if (property_at(mlirc_llvm_intrinsic_of(def), i, false))
      continue;
    if (!takes_arguments(group) || !accepts(im, group, LLVMTypeOf(LLVMGetParam(callee, i))))
      return false;
    group++;
  }
  LLVMTypeRef result = LLVMGetReturnType(type);
  bool has_result = def->results && def->results->name;
  if (LLVMGetTypeKind(result) == LLVMVoidTypeKind
          ? has_result
          : !has_result || !accepts(im, def->results, result))
    return false;
  return !takes_arguments(group) && !LLVMIsFunctionVarArg(type);
}

static const mlirc_op_def *search_ops(importer *im, LLVMValueRef callee) {
  for (const mlirc_op_def *def = mlirc_llvm_intrinsic_defs(); def->name; def++) {
    const char *name = mlirc_llvm_intrinsic_of(def)->name;
    if (!strncmp(name, name_of(callee).data, strlen(name)) &&
        LLVMLookupIntrinsicID(name, strlen(name)) == LLVMGetIntrinsicID(callee))
      return fits_signature(im, def, callee) ? def : NULL;
  }
  return NULL;
}

// The op for an intrinsic, or NULL.
static const mlirc_op_def *op_for(importer *im, LLVMValueRef callee) {
  map_value *known = mc_map_find(&im->intrinsics, callee);
  if (known)
    return known->pointer;
  const mlirc_op_def *def = search_ops(im, callee);
  mc_map_put(im->ctx, &im->intrinsics, callee, (void *)def);
  return def;
}

// An argument's `align`, or 0.
static uint64_t alignment_of(LLVMValueRef call, unsigned position) {
  if (!LLVMGetCallSiteAttributeCount(call, position + 1))
    return 0;
  LLVMAttributeRef align = LLVMGetCallSiteEnumAttribute(
      call, position + 1, LLVMGetEnumAttributeKindForName("align", strlen("align")));
  return align ? LLVMGetEnumAttributeValue(align) : 0;
}

// MLIR 22 ignores `llvm.arg_attrs`, and without its `align` an access may be taken to be better
// aligned than it is.
static bool fits_call(const mlirc_op_def *def, LLVMValueRef call) {
  if (LLVMGetNumOperandBundles(call) &&
      !mlirc_llvm_find_property(def, MLIRC_LLVM_PROP(op_bundle_tags)))
    return false;
  bool accesses_nothing =
      def->effects == MLIRC_NO_EFFECT || def->kind == MLIRC_LLVM_INTR_THREADLOCAL_ADDRESS;
  if (accesses_nothing || mlirc_llvm_find_property(def, MLIRC_LLVM_PROP(arg_attrs)))
    return true;
  for (unsigned i = 0, count = LLVMGetNumArgOperands(call); i < count; i++)
    if (alignment_of(call, i) && !property_at(mlirc_llvm_intrinsic_of(def), i, true))
      return false;
  return true;
}

// --- Metadata arguments ---

// `metadata !"text"` as a string attribute. NULL for anything else.
static mlirc_attr *metadata_string(importer *im, LLVMValueRef metadata) {
  unsigned size = 0;
  const char *text = metadata ? LLVMGetMDString(metadata, &size) : NULL;
  return text ? mlirc_string_attr(im->ctx, (mlirc_string){text, size}) : NULL;
}

// LLVM's verifier has seen to it that the string is `prefix.KEYWORD`.
static void set_keyword(importer *im, mlirc_draft *draft, const mlirc_op_def *def, const char *name,
                        LLVMValueRef metadata) {
  const char *text = mlirc_string_attr_value(metadata_string(im, metadata)).data;
  const mlirc_enum_case *found =
      mlirc_enum_find(mlirc_llvm_find_property(def, name)->constraint->enumeration,
                      mlirc_string_of(strchr(text, '.') + 1));
  if (found)
    mlirc_draft_set_number(draft, name, found->value);
  else
    mc_import_refuse(im, "the floating-point mode \"%s\"", text);
}

// --- The ops ---

// Sets `llvm.arg_attrs` and `llvm.res_attrs` to what no property of the op holds.
static void mark_parameters(importer *im, mlirc_draft *draft, const mlirc_llvm_intrinsic *intrinsic,
                            LLVMValueRef call, bool has_properties) {
  for (unsigned i = 0, count = LLVMGetNumArgOperands(call); i < count; i++) {
    bool is_held = has_properties && !property_at(intrinsic, i, false);
    mlirc_attr *all = is_held ? NULL : mc_import_parameter(im, call, i + 1);
    if (all && property_at(intrinsic, i, true))
      all = mlirc_dictionary_with(im->ctx, all, "llvm.align", NULL);
    vec_push(im->ctx, &im->dictionaries, mlirc_dictionary_count(all) ? all : NULL);
  }
  mlirc_attr *arguments = mc_take_dictionaries(im);
  if (arguments)
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_ARGUMENT_ATTRS, arguments);
  mlirc_attr *result =
      has_properties ? NULL : mc_import_parameter(im, call, LLVMAttributeReturnIndex);
  if (result)
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_RESULT_ATTRS, result);
}

static void add_operand(importer *im, mlirc_draft *draft, const char *group, LLVMValueRef call,
                        unsigned position, bool keeps_attributes) {
  mc_add_operands(im, draft, group, call, position, position + 1);
  if (keeps_attributes)
    vec_push(im->ctx, &im->dictionaries, mc_import_parameter(im, call, position + 1));
}

static void add_property(importer *im, mlirc_draft *draft, const mlirc_op_def *def,
                         LLVMValueRef call, unsigned position) {
  LLVMValueRef argument = LLVMGetOperand(call, position);
  const mlirc_llvm_intrinsic_property *property =
      property_at(mlirc_llvm_intrinsic_of(def), position, false);
  if (property->role == MLIRC_LLVM_ROLE_IMMEDIATE)
    mlirc_draft_set_property(draft, property->name, mc_import_literal(im, argument));
  else if (property->role == MLIRC_LLVM_ROLE_ALIAS_SCOPE)
    mlirc_draft_set_property(draft, property->name,
                             mc_import_scope_argument(im->metadata, argument));
  else
    set_keyword(im, draft, def, property->name, argument);
}

static mlirc_draft *start_own_op(importer *im, const mlirc_op_def *def, LLVMValueRef call) {
  const mlirc_llvm_intrinsic *intrinsic = mlirc_llvm_intrinsic_of(def);
  bool keeps_attributes = mlirc_llvm_find_property(def, MLIRC_LLVM_PROP(arg_attrs));
  mlirc_draft *draft = mlirc_build(im->builder, def->name);
  const mlirc_value_def *group = def->operands;
  for (unsigned i = 0, count = LLVMGetNumArgOperands(call); i < count; i++) {
    if (property_at(intrinsic, i, false))
      add_property(im, draft, def, call, i);
    else
      add_operand(im, draft, (group++)->name, call, i, keeps_attributes);
    const mlirc_llvm_intrinsic_property *alignment = property_at(intrinsic, i, true);
    if (alignment)
      mlirc_draft_set_number(draft, alignment->name,
                             alignment_of(call, i) ? alignment_of(call, i) : 1);
  }
  if (keeps_attributes)
    mc_set_parameters(im, draft, call);
  mark_parameters(im, draft, intrinsic, call, keeps_attributes);
  mc_import_fastmath(im, draft, call,
                     mlirc_llvm_find_property(def, MLIRC_LLVM_PROP(fastmathFlags)));
  return draft;
}

// An argument that is metadata goes in `llvm.metadata_args`, as `[position, value]`.
static mlirc_draft *start_call_intrinsic(importer *im, LLVMValueRef call) {
  mlirc_string name = name_of(LLVMGetCalledValue(call));
  mlirc_draft *draft = mlirc_build(im->builder, "llvm.call_intrinsic");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(intrin), mlirc_string_attr(im->ctx, name));
  attr_vec metadata = {0};
  for (unsigned i = 0, count = LLVMGetNumArgOperands(call); i < count; i++) {
    LLVMValueRef argument = LLVMGetOperand(call, i);
    if (type_kind_of(argument) != LLVMMetadataTypeKind) {
      add_operand(im, draft, "args", call, i, true);
      continue;
    }
    mlirc_attr *pair[] = {mlirc_integer_attr(mlirc_integer_type(im->ctx, 64), i),
                          mc_import_general_metadata(im->metadata, argument)};
    if (pair[1])
      vec_push(im->ctx, &metadata, mlirc_array_attr(im->ctx, pair, 2));
    else
      mc_import_refuse(im, "the metadata that is passed to '%s'", name.data);
  }
  if (metadata.count)
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_METADATA_ARGUMENTS,
                              mlirc_array_attr(im->ctx, metadata.items, metadata.count));
  vec_free(im->ctx, &metadata);
  mc_set_parameters(im, draft, call);
  mc_import_fastmath(im, draft, call, true);
  return draft;
}

static bool declares_scope(const mlirc_op_def *def) {
  return def && def->kind == MLIRC_LLVM_INTR_EXPERIMENTAL_NOALIAS_SCOPE_DECL;
}

mlirc_draft *mc_import_intrinsic(importer *im, LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  const mlirc_op_def *def = op_for(im, callee);
  if (LLVMIsADbgInfoIntrinsic(call) ||
      (declares_scope(def) && !mc_import_scope_argument(im->metadata, LLVMGetOperand(call, 0)))) {
    mc_import_drop(im, "calls of", name_of(callee).data);
    return NULL;
  }
  // Only its own op can name a scope, and since it emits no code it needs no bundle.
  bool is_own = def && (declares_scope(def) || fits_call(def, call));
  mlirc_draft *draft = is_own ? start_own_op(im, def, call) : start_call_intrinsic(im, call);
  mc_add_result(im, draft, call);
  if (!declares_scope(def))
    mc_import_bundles(im, draft, call);
  else if (LLVMGetNumOperandBundles(call))
    mc_import_drop(im, "the bundles of", name_of(callee).data);
  mc_import_function_attributes(im, draft, call, HOLDER_OTHER);
  if (LLVMGetTailCallKind(call) != LLVMTailCallKindNone)
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_TAIL_CALL_KIND,
                              mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_TAIL_CALL_KIND,
                                              &(mlirc_param){LLVMGetTailCallKind(call)}));
  mc_import_convention(im, draft, LLVMGetInstructionCallConv(call), false);
  return draft;
}
