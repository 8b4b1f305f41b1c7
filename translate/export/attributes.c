// Gives functions and calls their attributes. Each dictionary or list is converted once.
#include "exporter.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct exported_list {
  size_t count;
  LLVMAttributeRef items[];
} exported_list;
typedef void (*add_fn)(LLVMValueRef target, LLVMAttributeIndex place, LLVMAttributeRef attribute);

// 0 if this LLVM has no such attribute.
static unsigned kind_of(mlirc_exporter *exporter, mlirc_llvm_attribute_id id) {
  const char *name = mlirc_llvm_attribute_defs()[id].name;
  if (!exporter->attribute_kinds[id])
    exporter->attribute_kinds[id] = LLVMGetEnumAttributeKindForName(name, strlen(name));
  return exporter->attribute_kinds[id];
}

static LLVMAttributeRef export_range(mlirc_exporter *exporter, unsigned kind, mlirc_attr *range) {
  mlirc_attr *lower = mlirc_attr_field(range, "lower").attr;
  mlirc_attr *upper = mlirc_attr_field(range, "upper").attr;
  return LLVMCreateConstantRangeAttribute(
      exporter->llvm, kind, mlirc_type_width(mlirc_attr_type(lower)),
      mlirc_number_attr_words(lower), mlirc_number_attr_words(upper));
}

// Only LLVM's parser can make an `initializes`.
static LLVMAttributeRef export_spans(mlirc_exporter *exporter, unsigned kind, mlirc_attr *spans) {
  text_buffer text = {exporter->ctx};
  mc_buffer_add_text(&text, "declare void @f(ptr initializes(");
  for (size_t i = 0; i < mlirc_dense_array_count(spans); i += 2)
    mc_buffer_printf(&text, "%s(%" PRId64 ", %" PRId64 ")", i ? ", " : "",
                     mlirc_dense_array_integer(spans, i), mlirc_dense_array_integer(spans, i + 1));
  mc_buffer_add_text(&text, "))");
  const char *fault = NULL;
  LLVMModuleRef snippet =
      mc_parse_snippet(exporter->ctx, exporter->llvm, mc_buffer_string(&text), &fault);
  LLVMAttributeRef attribute = LLVMGetEnumAttributeAtIndex(LLVMGetFirstFunction(snippet), 1, kind);
  LLVMDisposeModule(snippet);
  mc_buffer_free(&text);
  return attribute;
}

static LLVMAttributeRef export_attribute(mlirc_exporter *exporter, mlirc_op *op,
                                         const mlirc_llvm_attribute *attribute) {
  const mlirc_llvm_attribute_def *def = &mlirc_llvm_attribute_defs()[attribute->id];
  if (def->payload == MLIRC_LLVM_PAYLOAD_TEXT)
    return LLVMCreateStringAttribute(exporter->llvm, attribute->key.data,
                                     (unsigned)attribute->key.size, attribute->value.data,
                                     (unsigned)attribute->value.size);
  if (attribute->id == MLIRC_LLVM_ATTRIBUTE_CAPTURES && !attribute->number)
    return mc_create_no_capture(exporter->llvm);
  unsigned kind = kind_of(exporter, attribute->id);
  if (!kind) {
    mc_needs_llvm_22(op, mlirc_format(exporter->ctx, "the attribute '%s'", def->name));
    return NULL;
  }
  if (def->payload == MLIRC_LLVM_PAYLOAD_TYPE)
    return LLVMCreateTypeAttribute(exporter->llvm, kind, mc_export_type(exporter, attribute->type));
  if (def->payload == MLIRC_LLVM_PAYLOAD_RANGE)
    return export_range(exporter, kind, attribute->range);
  if (def->payload == MLIRC_LLVM_PAYLOAD_SPANS)
    return export_spans(exporter, kind, attribute->spans);
  bool is_memory = attribute->id == MLIRC_LLVM_ATTRIBUTE_MEMORY;
  return LLVMCreateEnumAttribute(
      exporter->llvm, kind, is_memory ? mc_memory_payload(attribute->number) : attribute->number);
}

static const exported_list *export_listed(mlirc_exporter *exporter, mlirc_op *op,
                                          mlirc_attr *source) {
  exported_list *exported = mc_map_get(&exporter->attributes, source);
  if (exported)
    return exported;
  exporter->listed.count = 0;
  mlirc_llvm_listed_attributes(source, &exporter->listed);
  exported = mc_pool_alloc(exporter->ctx, &exporter->records,
                           sizeof *exported + exporter->listed.count * sizeof(LLVMAttributeRef));
  VEC_EACH(mlirc_llvm_attribute, attribute, &exporter->listed) {
    exported->items[exported->count++] = export_attribute(exporter, op, attribute);
    if (!vec_last(exported))
      return NULL;
  }
  mc_map_put(exporter->ctx, &exporter->attributes, source, exported);
  return exported;
}

// Where the attributes of an op are going.
typedef struct recipient {
  mlirc_exporter *exporter;
  mlirc_op *op;
  LLVMValueRef target;
  add_fn add;
} recipient;

// `source` may be NULL.
static bool add_listed(const recipient *to, LLVMAttributeIndex place, mlirc_attr *source) {
  if (!source)
    return true;
  const exported_list *exported = export_listed(to->exporter, to->op, source);
  for (size_t i = 0; exported && i < exported->count; i++)
    to->add(to->target, place, exported->items[i]);
  return exported != NULL;
}

static bool add_properties(const recipient *to) {
  mlirc_llvm_attribute_list *list = &to->exporter->listed;
  list->count = 0;
  mlirc_llvm_property_attributes(to->op, list);
  VEC_EACH(mlirc_llvm_attribute, attribute, list) {
    LLVMAttributeRef exported = export_attribute(to->exporter, to->op, attribute);
    if (!exported)
      return false;
    to->add(to->target, LLVMAttributeFunctionIndex, exported);
  }
  return true;
}

static int compare_keys(const void *left, const void *right) {
  const mlirc_llvm_attribute *a = left;
  const mlirc_llvm_attribute *b = right;
  if (a->id != b->id)
    return a->id < b->id ? -1 : 1;
  return a->id == MLIRC_LLVM_ATTRIBUTE_TEXT ? strcmp(a->key.data, b->key.data) : 0;
}

// The `passthrough` of a function, in LLVM's order: those that it knows, and then text by its key.
static const mlirc_llvm_attribute_list *sorted_passthrough(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_llvm_attribute_list *list = &exporter->listed;
  list->count = 0;
  mlirc_llvm_listed_attributes(mlirc_llvm_passthrough(op), list);
  if (list->count)
    qsort(list->items, list->count, sizeof *list->items, compare_keys);
  return list;
}

void mc_write_text_attribute(text_buffer *text, const mlirc_llvm_attribute *attribute) {
  mc_add_quoted(text, attribute->key);
  mc_buffer_add_char(text, '=');
  mc_add_quoted(text, attribute->value);
}

void mc_declare_in_text(mlirc_exporter *exporter, type_writer *writer, mlirc_op *op,
                        size_t number) {
  text_buffer *text = &writer->text;
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  size_t count = mlirc_llvm_function_param_count(type);
  mc_buffer_add_text(text, "declare ");
  mc_write_type(writer, mlirc_llvm_function_result(type));
  mc_buffer_printf(text, " @%zu(", number);
  for (size_t i = 0; i < count; i++) {
    mc_buffer_add_text(text, i ? ", " : "");
    mc_write_type(writer, mlirc_llvm_function_param(type, i));
  }
  if (mlirc_llvm_function_is_variadic(type))
    mc_buffer_add_text(text, count ? ", ..." : "...");
  mc_buffer_add_char(text, ')');
  mlirc_attr *space = mlirc_op_attribute(op, MLIRC_LLVM_FUNCTION_SPACE);
  if (space)
    mc_buffer_printf(text, " addrspace(%" PRIu64 ") ", mlirc_integer_attr_unsigned(space));
  // LLVM's parser inserts each into a sorted array, which is quick only at the end.
  const mlirc_llvm_attribute_list *list = sorted_passthrough(exporter, op);
  VEC_EACH(mlirc_llvm_attribute, attribute, list) {
    if (attribute->id == MLIRC_LLVM_ATTRIBUTE_TEXT)
      mc_write_text_attribute(text, attribute);
  }
}

// Adds what mc_declare_in_text has left out, each once.
static bool complete_declaration(const recipient *to) {
  const mlirc_llvm_attribute_list *list = sorted_passthrough(to->exporter, to->op);
  for (size_t i = 0; i < list->count && list->items[i].id != MLIRC_LLVM_ATTRIBUTE_TEXT; i++) {
    if (i && list->items[i].id == list->items[i - 1].id)
      continue;
    LLVMAttributeRef exported = export_attribute(to->exporter, to->op, &list->items[i]);
    if (!exported)
      return false;
    to->add(to->target, LLVMAttributeFunctionIndex, exported);
  }
  return true;
}

// The dictionaries count the arguments that are values, so they pass over any metadata.
static bool add_arguments(const recipient *to, mlirc_attr *dictionaries) {
  bool has_metadata =
      mlirc_op_attribute(to->op, MLIRC_LLVM_METADATA_ARGUMENTS) && LLVMIsACallInst(to->target);
  unsigned position = 0;
  for (size_t i = 0; i < mlirc_array_count(dictionaries); i++, position++) {
    while (has_metadata &&
           LLVMGetValueKind(LLVMGetOperand(to->target, position)) == LLVMMetadataAsValueValueKind)
      position++;
    if (!add_listed(to, position + 1, mlirc_array_element(dictionaries, i)))
      return false;
  }
  return true;
}

bool mc_export_attributes(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef target) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_function = kind == MLIRC_LLVM_FUNC;
  recipient to = {exporter, op, target,
                  is_function ? LLVMAddAttributeAtIndex : LLVMAddCallSiteAttribute};
  if ((is_function || mlirc_llvm_is_call(op)) && !add_properties(&to))
    return false;
  bool is_declared = is_function && mc_map_get(&exporter->templates, op);
  return (is_declared ? complete_declaration(&to)
                      : add_listed(&to, LLVMAttributeFunctionIndex, mlirc_llvm_passthrough(op))) &&
         add_listed(&to, LLVMAttributeReturnIndex, mlirc_llvm_result_attrs(op)) &&
         add_arguments(&to, mlirc_llvm_argument_dictionaries(op)) &&
         add_listed(&to, LLVMAttributeReturnIndex,
                    mlirc_op_attribute(op, MLIRC_LLVM_RESULT_ATTRS)) &&
         add_arguments(&to, mlirc_op_attribute(op, MLIRC_LLVM_ARGUMENT_ATTRS));
}

void mc_add_call_attribute(mlirc_exporter *exporter, LLVMValueRef call, LLVMAttributeIndex place,
                           mlirc_llvm_attribute_id id, uint64_t number) {
  LLVMAddCallSiteAttribute(call, place,
                           LLVMCreateEnumAttribute(exporter->llvm, kind_of(exporter, id), number));
}
