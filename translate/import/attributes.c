// Imports the attributes of functions, calls, parameters and results.
//
// One that MLIR has a name for gets that name. The rest are kept as passthrough, where an entry is
// `"name"` or `["name", value]`, and the value is a string or a type.
#include "importer.h"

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

static mlirc_attr *wrap_number(importer *im, mlirc_llvm_attr_kind kind, uint64_t number) {
  return mlirc_llvm_attr(im->ctx, kind, &(mlirc_param){.number = number});
}

static mlirc_attr *as_frame_pointer(importer *im, LLVMAttributeRef attribute) {
  const mlirc_attr_def *def = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_FRAME_POINTER_KIND);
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
  return mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_MEMORY_EFFECTS, params);
}

static mlirc_attr *as_vscale_range(importer *im, LLVMAttributeRef attribute) {
  mlirc_type *i32 = mlirc_integer_type(im->ctx, 32);
  uint64_t bounds = LLVMGetEnumAttributeValue(attribute);
  mlirc_param params[] = {{.attr = mlirc_integer_attr(i32, (int64_t)(bounds >> 32))},
                          {.attr = mlirc_integer_attr(i32, (uint32_t)bounds)}};
  return mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_VSCALE_RANGE, params);
}

// features ::= (`+` | `-`) name (`,` features)?
static mlirc_attr *as_target_features(importer *im, LLVMAttributeRef attribute) {
  attr_vec features = {0};
  split_text(im, string_value(attribute), ',', &features);
  mlirc_attr *attr = NULL;
  if (features.count)
    attr = mlirc_llvm_attr(
        im->ctx, MLIRC_LLVM_ATTR_TARGET_FEATURES,
        &(mlirc_param){.attr = mlirc_array_attr(im->ctx, features.items, features.count)});
  vec_free(im->ctx, &features);
  return attr && !mlirc_attr_fault(attr) ? attr : NULL;
}

// What the property can hold says how the attribute's value is converted.
static mlirc_attr *as_property(importer *im, const char *property, LLVMAttributeRef attribute) {
  const mlirc_attr_constraint *constraint =
      mlirc_llvm_find_property(mlirc_find_op_def(im->ctx, "llvm.func"), property)->constraint;
  switch (constraint->def ? constraint->def->kind : MLIRC_LLVM_ATTR_FOREIGN) {
  case MLIRC_LLVM_ATTR_UNWIND_TABLE_KIND:
    return wrap_number(im, MLIRC_LLVM_ATTR_UNWIND_TABLE_KIND, LLVMGetEnumAttributeValue(attribute));
  case MLIRC_LLVM_ATTR_FRAME_POINTER_KIND:
    return as_frame_pointer(im, attribute);
  case MLIRC_LLVM_ATTR_MEMORY_EFFECTS:
    return as_memory_effects(im, attribute);
  case MLIRC_LLVM_ATTR_VSCALE_RANGE:
    return as_vscale_range(im, attribute);
  case MLIRC_LLVM_ATTR_TARGET_FEATURES:
    return as_target_features(im, attribute);
  default:
    if (constraint == &mlirc_is_bool_attr)
      return mlirc_bool_attr(im->ctx, mlirc_string_is(string_value(attribute), "true"));
    return constraint == &mlirc_is_string_attr ? as_string(im, attribute) : as_unit(im, attribute);
  }
}

// --- One attribute ---

// All the forms that an attribute can take. Any but the name may be NULL.
typedef struct imported_attribute {
  const char *name;
  mlirc_attr *entry; // of a passthrough
  mlirc_named_attr parameter;
  bool needs_scalar; // to be a function's `parameter`, as MLIR's verifier has it
  const char *property;
  mlirc_attr *property_value;
  attribute_holder least_holder; // the first that has the property
  bool describes_body;           // so that a declaration needs it as passthrough
} imported_attribute;

MLIRC_PRINTF(2) static mlirc_attr *formatted_attr(importer *im, const char *format, ...) {
  text_buffer text = {im->ctx};
  va_list arguments;
  va_start(arguments, format);
  mc_buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  mlirc_attr *attr = mlirc_string_attr(im->ctx, mc_buffer_string(&text));
  mc_buffer_free(&text);
  return attr;
}

static mlirc_attr *make_entry(importer *im, mlirc_attr *name, mlirc_attr *value) {
  return value ? mlirc_array_attr(im->ctx, (mlirc_attr *[]){name, value}, 2) : name;
}

static void set_property(importer *im, imported_attribute *imported, LLVMAttributeRef attribute) {
  const mlirc_llvm_property_spelling *spellings = mlirc_llvm_property_spellings();
  for (size_t i = 0; spellings[i].property; i++) {
    const char *key = spellings[i].key;
    if (strcmp(key ? key : mlirc_llvm_attribute_defs()[spellings[i].id].name, imported->name) != 0)
      continue;
    imported->property = spellings[i].property;
    imported->property_value = as_property(im, imported->property, attribute);
    imported->describes_body = spellings[i].describes_body;
    imported->least_holder =
        mlirc_llvm_property_spellings()[i].is_on_calls ? HOLDER_CALL : HOLDER_FUNCTION;
  }
}

static void read_string_attribute(importer *im, imported_attribute *imported,
                                  LLVMAttributeRef attribute) {
  unsigned size = 0;
  const char *key = LLVMGetStringAttributeKind(attribute, &size);
  mlirc_attr *name = mlirc_string_attr(im->ctx, (mlirc_string){key, size});
  imported->name = mlirc_string_attr_value(name).data;
  // A third part tells the string "cold" from the keyword.
  if (LLVMGetEnumAttributeKindForName(key, size)) {
    mlirc_attr *parts[] = {name, as_string(im, attribute), text_attr(im, "string")};
    imported->entry = mlirc_array_attr(im->ctx, parts, COUNT_OF(parts));
    return;
  }
  imported->entry =
      make_entry(im, name, string_value(attribute).size ? as_string(im, attribute) : NULL);
  set_property(im, imported, attribute);
}

static mlirc_attr *import_range(importer *im, LLVMAttributeRef attribute) {
  mlirc_attr *bounds[2];
  mc_get_range(&im->probe, attribute, bounds);
  mlirc_param params[] = {{.attr = bounds[0]}, {.attr = bounds[1]}};
  im->failed |= !bounds[0] || !bounds[1];
  return im->failed ? NULL : mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_CONSTANT_RANGE, params);
}

// Sets the passthrough entry, if there can be one, and returns the value for a dictionary.
static mlirc_attr *read_payload(importer *im, imported_attribute *imported,
                                LLVMAttributeRef attribute, mlirc_llvm_attribute_id id) {
  mlirc_attr *name = text_attr(im, imported->name);
  switch (mlirc_llvm_attribute_defs()[id].payload) {
  case MLIRC_LLVM_PAYLOAD_RANGE:
    return import_range(im, attribute);
  case MLIRC_LLVM_PAYLOAD_SPANS:
    imported->entry = make_entry(im, name, mc_get_spans(&im->probe, attribute));
    return NULL;
  case MLIRC_LLVM_PAYLOAD_TYPE: {
    mlirc_attr *type = mlirc_type_attr(mc_import_type(im, LLVMGetTypeAttributeValue(attribute)));
    imported->entry = make_entry(im, name, type);
    return type;
  }
  case MLIRC_LLVM_PAYLOAD_NUMBER: {
    uint64_t number = LLVMGetEnumAttributeValue(attribute);
    // Passthrough has LLVM 22's numbers, and an older one lays `memory` out differently.
    if (id != MLIRC_LLVM_ATTRIBUTE_MEMORY || HAS_LLVM_22)
      imported->entry = make_entry(im, name, formatted_attr(im, "%" PRIu64, number));
    return mlirc_integer_attr(mlirc_integer_type(im->ctx, 64), (int64_t)number);
  }
  default:
    imported->entry = name;
    return mlirc_unit_attr(im->ctx);
  }
}

static mlirc_llvm_attribute_id find_keyword(const char *name) {
  mlirc_llvm_attribute_id id = 0;
  while (id != MLIRC_LLVM_ATTRIBUTE_TEXT && strcmp(mlirc_llvm_attribute_defs()[id].name, name) != 0)
    id++;
  return id;
}

static void read_keyword_attribute(importer *im, imported_attribute *imported,
                                   LLVMAttributeRef attribute) {
  imported->name = mlirc_string_attr_value(mc_get_attribute_name(&im->probe, attribute)).data;
  mlirc_llvm_attribute_id id = find_keyword(imported->name);
  // LLVM 19's `nocapture` is `captures(none)` in 22.
  if (!strcmp(imported->name, "nocapture") ||
      (id == MLIRC_LLVM_ATTRIBUTE_CAPTURES && !LLVMGetEnumAttributeValue(attribute))) {
    imported->parameter =
        (mlirc_named_attr){text_attr(im, "llvm.nocapture"), mlirc_unit_attr(im->ctx)};
    return;
  }
  if (id == MLIRC_LLVM_ATTRIBUTE_TEXT)
    return;
  const mlirc_llvm_attribute_def *def = &mlirc_llvm_attribute_defs()[id];
  mlirc_attr *value = read_payload(im, imported, attribute, id);
  if (value && def->places & MLIRC_LLVM_NAMED)
    imported->parameter = (mlirc_named_attr){formatted_attr(im, "llvm.%s", def->name), value};
  imported->needs_scalar = imported->entry && def->fit != MLIRC_LLVM_FIT_ANY;
  set_property(im, imported, attribute);
}

// LLVM uniques attributes, so each is read once.
static const imported_attribute *import_attribute(importer *im, LLVMAttributeRef attribute) {
  imported_attribute *imported = mc_map_get(&im->attributes, attribute);
  if (imported)
    return imported;
  imported = mc_pool_alloc(im->ctx, &im->records, sizeof *imported);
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

void mc_import_function_attributes(importer *im, mlirc_draft *draft, LLVMValueRef owner,
                                   attribute_holder holder) {
  if (!read_set(im, owner, LLVMAttributeFunctionIndex))
    return;
  VEC_EACH(LLVMAttributeRef, attribute, &im->attribute_set) {
    const imported_attribute *imported = import_attribute(im, *attribute);
    if (imported->property_value && holder >= imported->least_holder &&
        !(imported->describes_body && LLVMIsDeclaration(owner)))
      mlirc_draft_set_property(draft, imported->property, imported->property_value);
    else
      pass_through(im, imported);
  }
  mlirc_attr *passthrough = take_passthrough(im);
  if (passthrough && holder == HOLDER_FUNCTION)
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(passthrough), passthrough);
  else if (passthrough)
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_PASSTHROUGH, passthrough);
}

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
    if (imported->parameter.name && !(is_vector && imported->needs_scalar))
      vec_push(im->ctx, &im->entries, imported->parameter);
    else
      pass_through(im, imported);
  }
  mlirc_attr *passthrough = take_passthrough(im);
  if (passthrough)
    vec_push(im->ctx, &im->entries,
             (mlirc_named_attr){text_attr(im, MLIRC_LLVM_PASSTHROUGH), passthrough});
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
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(arg_attrs), arguments);
  mlirc_attr *result = mc_import_parameter(im, owner, LLVMAttributeReturnIndex);
  if (result)
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(res_attrs),
                             mlirc_array_attr(im->ctx, &result, 1));
}

void mc_import_parameters(importer *im, mlirc_draft *draft, LLVMValueRef owner) {
  unsigned count = LLVMIsAFunction(owner) ? LLVMCountParams(owner) : LLVMGetNumArgOperands(owner);
  for (unsigned i = 0; i < count; i++)
    vec_push(im->ctx, &im->dictionaries, mc_import_parameter(im, owner, i + 1));
  mc_set_parameters(im, draft, owner);
}
