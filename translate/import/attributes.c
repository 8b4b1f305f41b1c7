// Imports the attributes of functions, calls, parameters and results.
//
// One that MLIR has a name for gets that name. The rest are kept as passthrough, where an entry is
// `"name"` or `["name", value]`, and the value is a string or a type.
#include "importer.h"

#include "attrs/attrs.h"

#include <inttypes.h>

// --- The values of function properties ---
//
// Each gives NULL if the property can't hold the attribute's value.

static mlirc_string string_value(LLVMAttributeRef attribute) {
  unsigned size = 0;
  const char *data = LLVMGetStringAttributeValue(attribute, &size);
  return (mlirc_string){size ? data : "", size};
}

static mlirc_attr *as_unit(importer *im, LLVMAttributeRef attribute) {
  bool has_value = LLVMIsStringAttribute(attribute) && string_value(attribute).size;
  return has_value ? NULL : mlirc_unit_attr(im->ctx);
}

static mlirc_attr *as_string(importer *im, LLVMAttributeRef attribute) {
  return mlirc_string_attr(im->ctx, string_value(attribute));
}

static mlirc_attr *as_bool(importer *im, LLVMAttributeRef attribute) {
  return mlirc_bool_attr(im->ctx, mlirc_string_is(string_value(attribute), "true"));
}

static mlirc_attr *wrap_number(importer *im, mlirc_llvm_attr_kind kind, uint64_t number) {
  return mlirc_private_llvm_attr(im->ctx, kind, &(mlirc_param){.number = number});
}

static mlirc_attr *as_unwind_table(importer *im, LLVMAttributeRef attribute) {
  return wrap_number(im, MLIRC_LLVM_ATTR_UNWIND_TABLE_KIND, LLVMGetEnumAttributeValue(attribute));
}

static mlirc_attr *as_frame_pointer(importer *im, LLVMAttributeRef attribute) {
  const mlirc_attr_def *def = mlirc_private_llvm_attr_def(MLIRC_LLVM_ATTR_FRAME_POINTER_KIND);
  const mlirc_enum_case *kind = mlirc_enum_find(def->params->enumeration, string_value(attribute));
  return kind ? wrap_number(im, MLIRC_LLVM_ATTR_FRAME_POINTER_KIND, kind->value) : NULL;
}

// LLVM has two bits for each kind of memory. Before 22, "other" covered errno and the targets' own.
static mlirc_attr *as_memory_effects(importer *im, LLVMAttributeRef attribute) {
  // In the dialect's order: other, arguments, inaccessible, errno, and the two of the target.
  static const unsigned places[2][6] = {{2, 0, 1, 2, 1, 1}, {3, 0, 1, 2, 4, 5}};
  mlirc_param params[6];
  for (size_t i = 0; i < COUNT_OF(params); i++)
    params[i].number = LLVMGetEnumAttributeValue(attribute) >> 2 * places[HAS_LLVM_22][i] & 3;
  return mlirc_private_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_MEMORY_EFFECTS, params);
}

static mlirc_attr *as_vscale_range(importer *im, LLVMAttributeRef attribute) {
  mlirc_type *i32 = mlirc_integer_type(im->ctx, 32);
  uint64_t bounds = LLVMGetEnumAttributeValue(attribute);
  mlirc_param params[] = {{.attr = mlirc_integer_attr(i32, (int64_t)(bounds >> 32))},
                          {.attr = mlirc_integer_attr(i32, (uint32_t)bounds)}};
  return mlirc_private_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_VSCALE_RANGE, params);
}

// features ::= (`+` | `-`) name (`,` features)?
static mlirc_attr *as_target_features(importer *im, LLVMAttributeRef attribute) {
  attr_vec features = {0};
  split_text(im, string_value(attribute), ',', &features);
  mlirc_attr *attr = NULL;
  if (features.count)
    attr = mlirc_private_llvm_attr(
        im->ctx, MLIRC_LLVM_ATTR_TARGET_FEATURES,
        &(mlirc_param){.attr = mlirc_array_attr(im->ctx, features.items, features.count)});
  vec_free(im->ctx, &features);
  return attr && !mlirc_attr_fault(attr) ? attr : NULL;
}

typedef struct function_property {
  const char *llvm_name;
  const char *name;
  mlirc_attr *(*convert)(importer *im, LLVMAttributeRef attribute);
  attribute_holder least_holder;
} function_property;

static const function_property function_properties[] = {
    {"alwaysinline", "always_inline", as_unit, HOLDER_CALL},
    {"convergent", "convergent", as_unit, HOLDER_CALL},
    {"inlinehint", "inline_hint", as_unit, HOLDER_CALL},
    {"memory", "memory_effects", as_memory_effects, HOLDER_CALL},
    {"noinline", "no_inline", as_unit, HOLDER_CALL},
    {"nounwind", "no_unwind", as_unit, HOLDER_CALL},
    {"willreturn", "will_return", as_unit, HOLDER_CALL},
    {"optnone", "optimize_none", as_unit, HOLDER_FUNCTION},
    {"uwtable", "uwtable_kind", as_unwind_table, HOLDER_FUNCTION},
    {"vscale_range", "vscale_range", as_vscale_range, HOLDER_FUNCTION},
    {"aarch64_in_za", "arm_in_za", as_unit, HOLDER_FUNCTION},
    {"aarch64_inout_za", "arm_inout_za", as_unit, HOLDER_FUNCTION},
    {"aarch64_new_za", "arm_new_za", as_unit, HOLDER_FUNCTION},
    {"aarch64_out_za", "arm_out_za", as_unit, HOLDER_FUNCTION},
    {"aarch64_preserves_za", "arm_preserves_za", as_unit, HOLDER_FUNCTION},
    {"aarch64_pstate_sm_body", "arm_locally_streaming", as_unit, HOLDER_FUNCTION},
    {"aarch64_pstate_sm_compatible", "arm_streaming_compatible", as_unit, HOLDER_FUNCTION},
    {"aarch64_pstate_sm_enabled", "arm_streaming", as_unit, HOLDER_FUNCTION},
    {"denormal-fp-math", "denormal_fp_math", as_string, HOLDER_FUNCTION},
    {"denormal-fp-math-f32", "denormal_fp_math_f32", as_string, HOLDER_FUNCTION},
    {"fp-contract", "fp_contract", as_string, HOLDER_FUNCTION},
    {"frame-pointer", "frame_pointer", as_frame_pointer, HOLDER_FUNCTION},
    {"instrument-function-entry", "instrument_function_entry", as_string, HOLDER_FUNCTION},
    {"instrument-function-exit", "instrument_function_exit", as_string, HOLDER_FUNCTION},
    {"no-infs-fp-math", "no_infs_fp_math", as_bool, HOLDER_FUNCTION},
    {"no-nans-fp-math", "no_nans_fp_math", as_bool, HOLDER_FUNCTION},
    {"no-signed-zeros-fp-math", "no_signed_zeros_fp_math", as_bool, HOLDER_FUNCTION},
    {"prefer-vector-width", "prefer_vector_width", as_string, HOLDER_FUNCTION},
    {"reciprocal-estimates", "reciprocal_estimates", as_string, HOLDER_FUNCTION},
    {"target-cpu", "target_cpu", as_string, HOLDER_FUNCTION},
    {"target-features", "target_features", as_target_features, HOLDER_FUNCTION},
    {"tune-cpu", "tune_cpu", as_string, HOLDER_FUNCTION},
};

// MLIR calls each of these `llvm.NAME`.
static const char *const parameter_names[] = {
    "align",       "alignstack",   "allocalign",      "allocptr",
    "byref",       "byval",        "dereferenceable", "dereferenceable_or_null",
    "elementtype", "inalloca",     "inreg",           "nest",
    "noalias",     "nocapture",    "nofree",          "nonnull",
    "noundef",     "preallocated", "range",           "readnone",
    "readonly",    "returned",     "signext",         "sret",
    "writeonly",   "zeroext",
};

// --- One attribute ---

// All the forms that an attribute can take. Any but the name may be NULL.
typedef struct imported_attribute {
  const char *name;
  mlirc_attr *entry; // of a passthrough
  mlirc_named_attr parameter;
  const function_property *property;
  mlirc_attr *property_value;
} imported_attribute;

static mlirc_attr *make_entry(importer *im, mlirc_attr *name, mlirc_attr *value) {
  return value ? mlirc_array_attr(im->ctx, (mlirc_attr *[]){name, value}, 2) : name;
}

static void set_parameter(importer *im, imported_attribute *imported, const char *name,
                          mlirc_attr *value) {
  for (size_t i = 0; i < COUNT_OF(parameter_names); i++)
    if (!strcmp(parameter_names[i], name))
      imported->parameter =
          (mlirc_named_attr){text_attr(im, mlirc_format(im->ctx, "llvm.%s", name)), value};
}

static void set_property(importer *im, imported_attribute *imported, LLVMAttributeRef attribute) {
  for (size_t i = 0; i < COUNT_OF(function_properties); i++) {
    if (!strcmp(function_properties[i].llvm_name, imported->name)) {
      imported->property_value = function_properties[i].convert(im, attribute);
      imported->property = imported->property_value ? &function_properties[i] : NULL;
    }
  }
}

static void read_string_attribute(importer *im, imported_attribute *imported,
                                  LLVMAttributeRef attribute) {
  unsigned size = 0;
  const char *key = LLVMGetStringAttributeKind(attribute, &size);
  mlirc_attr *name = mlirc_string_attr(im->ctx, (mlirc_string){key, size});
  imported->name = mlirc_string_attr_value(name).data;
  // Passthrough has no way to tell the string "cold" from the keyword.
  if (LLVMGetEnumAttributeKindForName(key, size))
    return;
  imported->entry =
      make_entry(im, name, string_value(attribute).size ? as_string(im, attribute) : NULL);
  set_property(im, imported, attribute);
}

static void read_enum_attribute(importer *im, imported_attribute *imported,
                                LLVMAttributeRef attribute, mlirc_attr *name) {
  uint64_t number = LLVMGetEnumAttributeValue(attribute);
  if (!number && !strcmp(imported->name, "captures")) {
    set_parameter(im, imported, "nocapture", mlirc_unit_attr(im->ctx));
    return;
  }
  // LLVM-C doesn't say which attributes have a number. Only these two can have a 0.
  bool has_number =
      number || !strcmp(imported->name, "allocsize") || !strcmp(imported->name, "memory");
  mlirc_type *i64 = mlirc_integer_type(im->ctx, 64);
  set_parameter(im, imported, imported->name,
                has_number ? mlirc_integer_attr(i64, (int64_t)number) : mlirc_unit_attr(im->ctx));
  set_property(im, imported, attribute);
  // The number of `memory` means something else to each version of LLVM.
  if (strcmp(imported->name, "memory") != 0)
    imported->entry = make_entry(
        im, name, has_number ? text_attr(im, mlirc_format(im->ctx, "%" PRIu64, number)) : NULL);
}

static void read_keyword_attribute(importer *im, imported_attribute *imported,
                                   LLVMAttributeRef attribute) {
  mlirc_attr *name = mc_get_attribute_name(&im->probe, attribute);
  imported->name = mlirc_string_attr_value(name).data;
  if (LLVMIsTypeAttribute(attribute)) {
    mlirc_attr *type = mlirc_type_attr(mc_import_type(im, LLVMGetTypeAttributeValue(attribute)));
    set_parameter(im, imported, imported->name, type);
    imported->entry = make_entry(im, name, type);
  } else if (LLVMIsEnumAttribute(attribute)) {
    read_enum_attribute(im, imported, attribute, name);
  } else if (!strcmp(imported->name, "range")) {
    mlirc_attr *bounds[2];
    mc_get_range(&im->probe, attribute, bounds);
    mlirc_param params[] = {{.attr = bounds[0]}, {.attr = bounds[1]}};
    if (bounds[0] && bounds[1])
      set_parameter(im, imported, "range",
                    mlirc_private_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_CONSTANT_RANGE, params));
  }
}

// LLVM uniques attributes, so each is read once.
static const imported_attribute *import_attribute(importer *im, LLVMAttributeRef attribute) {
  imported_attribute *imported = mc_map_get(&im->attributes, attribute);
  if (imported)
    return imported;
  imported = mlirc_alloc(im->ctx, sizeof *imported);
  if (LLVMIsStringAttribute(attribute))
    read_string_attribute(im, imported, attribute);
  else
    read_keyword_attribute(im, imported, attribute);
  mc_map_put(im->ctx, &im->attributes, attribute, imported);
  return imported;
}

// --- Sets of attributes ---

// Fills `attribute_set`, and returns whether it holds any.
static bool read_set(importer *im, LLVMValueRef owner, unsigned index) {
  bool is_function = LLVMIsAFunction(owner);
  size_t count = is_function ? LLVMGetAttributeCountAtIndex(owner, index)
                             : LLVMGetCallSiteAttributeCount(owner, index);
  if (!count)
    return false;
  vec_resize(im->ctx, &im->attribute_set, count);
  (is_function ? LLVMGetAttributesAtIndex : LLVMGetCallSiteAttributes)(owner, index,
                                                                       im->attribute_set.items);
  return true;
}

static void pass_through(importer *im, const imported_attribute *imported) {
  if (imported->entry)
    vec_push(im->ctx, &im->passthrough, imported->entry);
  else
    mc_import_drop(im, "the attribute", imported->name);
}

// The entries passed through since the last call, or NULL for none.
static mlirc_attr *take_passthrough(importer *im) {
  size_t count = im->passthrough.count;
  im->passthrough.count = 0;
  return count ? mlirc_array_attr(im->ctx, im->passthrough.items, count) : NULL;
}

// An intrinsic gets its own attributes back when it is declared, so its calls needn't repeat them.
static bool is_implied(LLVMValueRef owner, LLVMAttributeRef attribute) {
  return LLVMIsAIntrinsicInst(owner) && LLVMIsEnumAttribute(attribute) &&
         attribute == LLVMGetEnumAttributeAtIndex(LLVMGetCalledValue(owner),
                                                  LLVMAttributeFunctionIndex,
                                                  LLVMGetEnumAttributeKind(attribute));
}

void mc_import_function_attributes(importer *im, mlirc_draft *draft, LLVMValueRef owner,
                                   attribute_holder holder) {
  if (!read_set(im, owner, LLVMAttributeFunctionIndex))
    return;
  VEC_EACH(LLVMAttributeRef, attribute, &im->attribute_set) {
    const imported_attribute *imported = import_attribute(im, *attribute);
    if (imported->property && holder >= imported->property->least_holder)
      mlirc_draft_set_property(draft, imported->property->name, imported->property_value);
    else if (!is_implied(owner, *attribute))
      pass_through(im, imported);
  }
  mlirc_attr *passthrough = take_passthrough(im);
  if (passthrough && holder == HOLDER_FUNCTION)
    mlirc_draft_set_property(draft, "passthrough", passthrough);
  else if (passthrough)
    mlirc_draft_set_attribute(draft, "llvm.passthrough", passthrough);
}

// MLIR allows a function's `llvm.align`, `llvm.signext` and the like only on a scalar.
static bool takes_vector(LLVMValueRef owner, unsigned index) {
  if (!LLVMIsAFunction(owner))
    return false;
  LLVMTypeRef type = index ? LLVMTypeOf(LLVMGetParam(owner, index - 1))
                           : LLVMGetReturnType(LLVMGlobalGetValueType(owner));
  return is_vector_kind(LLVMGetTypeKind(type));
}

mlirc_attr *mc_import_parameter(importer *im, LLVMValueRef owner, unsigned index) {
  if (!read_set(im, owner, index))
    return NULL;
  bool is_vector = takes_vector(owner, index);
  im->entries.count = 0;
  VEC_EACH(LLVMAttributeRef, attribute, &im->attribute_set) {
    const imported_attribute *imported = import_attribute(im, *attribute);
    if (imported->parameter.name &&
        !(is_vector && imported->entry && strcmp(imported->name, "noundef") != 0))
      vec_push(im->ctx, &im->entries, imported->parameter);
    else
      pass_through(im, imported);
  }
  mlirc_attr *passthrough = take_passthrough(im);
  if (passthrough)
    vec_push(im->ctx, &im->entries,
             (mlirc_named_attr){text_attr(im, "llvm.passthrough"), passthrough});
  return im->entries.count ? mlirc_dictionary_attr(im->ctx, im->entries.items, im->entries.count)
                           : NULL;
}

mlirc_attr *mc_take_dictionaries(importer *im) {
  size_t count = im->dictionaries.count;
  im->dictionaries.count = 0;
  bool has_any = false;
  for (size_t i = 0; i < count; i++)
    has_any |= im->dictionaries.items[i] != NULL;
  if (!has_any)
    return NULL;
  for (size_t i = 0; i < count; i++)
    if (!im->dictionaries.items[i])
      im->dictionaries.items[i] = mlirc_dictionary_attr(im->ctx, NULL, 0);
  return mlirc_array_attr(im->ctx, im->dictionaries.items, count);
}

void mc_set_parameters(importer *im, mlirc_draft *draft, LLVMValueRef owner) {
  mlirc_attr *arguments = mc_take_dictionaries(im);
  if (arguments)
    mlirc_draft_set_property(draft, "arg_attrs", arguments);
  mlirc_attr *result = mc_import_parameter(im, owner, LLVMAttributeReturnIndex);
  if (result)
    mlirc_draft_set_property(draft, "res_attrs", mlirc_array_attr(im->ctx, &result, 1));
}

void mc_import_parameters(importer *im, mlirc_draft *draft, LLVMValueRef owner) {
  unsigned count = LLVMIsAFunction(owner) ? LLVMCountParams(owner) : LLVMGetNumArgOperands(owner);
  for (unsigned i = 0; i < count; i++)
    vec_push(im->ctx, &im->dictionaries, mc_import_parameter(im, owner, i + 1));
  mc_set_parameters(im, draft, owner);
}
