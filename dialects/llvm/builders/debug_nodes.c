// Builds the nodes of debug info from their structs.
#include "builders/builders.h"

#include <mlirc/llvm_debug.h>

enum { MOST_FIELDS = 64 };

// A node in the making. Its setters name parameters as the text does.
typedef struct node_draft {
  mlirc_context *ctx;
  const mlirc_attr_def *def;
  mlirc_param params[MOST_FIELDS];
  size_t count;
  bool failed;
} node_draft;

static node_draft start(mlirc_context *ctx, mlirc_llvm_attr_kind kind) {
  node_draft node = {ctx, mlirc_llvm_attr_def(kind), .failed = !ctx};
  for (const mlirc_param_def *param = node.def->params; param && param->name; param++)
    node.params[node.count++].number = param->default_number;
  return node;
}

#define START(KIND) start(ctx, MLIRC_LLVM_ATTR_DI_##KIND)

static mlirc_param *param(node_draft *node, const char *name) {
  return &node->params[mlirc_param_index(node->def->params, name)];
}

static void set_number(node_draft *node, const char *name, uint64_t number) {
  param(node, name)->number = number;
}

static void set_node(node_draft *node, const char *name, mlirc_attr *attr) {
  param(node, name)->attr = attr;
}

static void set_made(node_draft *node, const char *name, mlirc_attr *attr) {
  set_node(node, name, attr);
  node->failed |= !attr;
}

static void set_text(node_draft *node, const char *name, const char *text) {
  if (text && !node->failed)
    set_made(node, name, mlirc_string_attr(node->ctx, mlirc_string_of(text)));
}

static void lacks(node_draft *node, const char *what, const char *name) {
  if (!node->failed)
    mlirc_report(node->ctx, MLIRC_ERROR, NULL, "building an #%s needs %s '%s'", node->def->name,
                 what, name);
  node->failed = true;
}

static void set_list(node_draft *node, const char *name, mlirc_di_list list) {
  for (size_t i = 0; i < list.count; i++)
    if (!list.items[i])
      lacks(node, "a node for each of its", name);
  if (list.count && !node->failed)
    set_made(node, name, mlirc_array_attr(node->ctx, list.items, list.count));
}

static void set_new_id(node_draft *node) {
  if (!node->failed)
    set_made(node, "id", mlirc_distinct_attr(node->ctx, NULL));
}

static void set_place(node_draft *node, const char *name, mlirc_attr *scope, mlirc_attr *file,
                      unsigned line) {
  if (name)
    set_text(node, "name", name);
  set_node(node, "scope", scope);
  set_node(node, "file", file);
  set_number(node, "line", line);
}

// A text that the dialect demands may be empty.
static mlirc_attr *make(node_draft *node) {
  for (size_t i = 0; i < node->count; i++) {
    const mlirc_param_def *def = &node->def->params[i];
    if (def->arity != MLIRC_ONE || def->kind != MLIRC_PARAM_ATTR || node->params[i].attr)
      continue;
    if (def->attr == &mlirc_is_string_attr)
      set_text(node, def->name, "");
    else
      lacks(node, "its", def->name);
  }
  return node->failed ? NULL : mlirc_attr_get(node->ctx, node->def, node->params, node->count);
}

mlirc_attr *mlirc_llvm_di_with(mlirc_attr *node, const char *name, mlirc_param value) {
  if (!node)
    return NULL;
  node_draft copy = {mlirc_attr_context(node), mlirc_attr_def_of(node),
                     .count = mlirc_attr_param_count(node)};
  if (mlirc_llvm_attr_kind_of(node) < MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION ||
      mlirc_param_index(copy.def->params, name) < 0) {
    mlirc_report(copy.ctx, MLIRC_ERROR, NULL, "'%s' has no field of debug info called '%s'",
                 copy.def->name, name);
    return NULL;
  }
  memcpy(copy.params, mlirc_attr_params(node), copy.count * sizeof *copy.params);
  *param(&copy, name) = value;
  return make(&copy);
}

// --- Files and units ---

mlirc_attr *mlirc_llvm_di_file(mlirc_context *ctx, const mlirc_di_file *fields) {
  node_draft node = START(FILE);
  set_text(&node, "name", fields->name);
  set_text(&node, "directory", fields->directory);
  set_number(&node, "checksumKind", fields->checksum_kind);
  set_text(&node, "checksum", fields->checksum);
  set_text(&node, "source", fields->source);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_compile_unit(mlirc_context *ctx, const mlirc_di_compile_unit *fields) {
  enum { FULL = 1, LINE_TABLES_ONLY = 2 };
  node_draft node = START(COMPILE_UNIT);
  set_new_id(&node);
  set_number(&node, "sourceLanguage", fields->language);
  set_node(&node, "file", fields->file);
  set_text(&node, "producer", fields->producer);
  set_text(&node, "flags", fields->flags);
  set_number(&node, "isOptimized", fields->is_optimized);
  set_number(&node, "emissionKind", fields->has_only_lines ? LINE_TABLES_ONLY : FULL);
  set_list(&node, "enums", fields->enums);
  set_list(&node, "retainedTypes", fields->retained_types);
  set_list(&node, "globals", fields->globals);
  set_list(&node, "importedEntities", fields->imports);
  set_list(&node, "macros", fields->macros);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_macro(mlirc_context *ctx, const mlirc_di_macro *fields) {
  node_draft node = START(MACRO);
  set_number(&node, "type", fields->kind);
  set_number(&node, "line", fields->line);
  set_text(&node, "name", fields->name);
  set_text(&node, "value", fields->value);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_macro_file(mlirc_context *ctx, const mlirc_di_macro_file *fields) {
  node_draft node = START(MACRO_FILE);
  set_node(&node, "file", fields->file);
  set_number(&node, "line", fields->line);
  set_list(&node, "nodes", fields->macros);
  return make(&node);
}

// --- Types ---

mlirc_attr *mlirc_llvm_di_void(mlirc_context *ctx) {
  node_draft node = START(NULL_TYPE);
  return make(&node);
}

static void set_layout(node_draft *node, uint64_t size, unsigned alignment, unsigned flags) {
  set_number(node, "sizeInBits", size);
  set_number(node, "alignInBits", alignment);
  set_number(node, "flags", flags);
}

mlirc_attr *mlirc_llvm_di_basic_type(mlirc_context *ctx, const mlirc_di_basic_type *fields) {
  node_draft node = START(BASIC_TYPE);
  set_number(&node, "tag", fields->tag ? fields->tag : MLIRC_DW_TAG_base_type);
  set_text(&node, "name", fields->name);
  set_number(&node, "encoding", fields->encoding);
  set_layout(&node, fields->size, fields->alignment, fields->flags);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_derived_type(mlirc_context *ctx, const mlirc_di_derived_type *fields) {
  node_draft node = START(DERIVED_TYPE);
  set_number(&node, "tag", fields->tag);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_node(&node, "baseType", fields->base_type);
  set_layout(&node, fields->size, fields->alignment, fields->flags);
  set_number(&node, "offsetInBits", fields->offset);
  set_node(&node, "extraData", fields->extra_data);
  set_list(&node, "annotations", fields->annotations);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_composite_type(mlirc_context *ctx,
                                         const mlirc_di_composite_type *fields) {
  node_draft node = START(COMPOSITE_TYPE);
  set_number(&node, "tag", fields->tag);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_node(&node, "baseType", fields->base_type);
  set_layout(&node, fields->size, fields->alignment, fields->flags);
  set_list(&node, "elements", fields->elements);
  set_text(&node, "identifier", fields->identifier);
  set_node(&node, "discriminator", fields->discriminator);
  set_node(&node, "vtableHolder", fields->vtable_holder);
  set_list(&node, "templateParams", fields->template_params);
  set_list(&node, "annotations", fields->annotations);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_enumerator(mlirc_context *ctx, const char *name, int64_t value,
                                     bool is_unsigned) {
  node_draft node = START(ENUMERATOR);
  set_text(&node, "name", name);
  set_made(&node, "value", mlirc_integer_attr(mlirc_integer_type(ctx, 64), value));
  set_number(&node, "isUnsigned", is_unsigned);
  return make(&node);
}

static mlirc_attr *make_dimension(node_draft node, const mlirc_di_subrange *fields) {
  set_node(&node, "count", fields->count);
  set_node(&node, "lowerBound", fields->lower_bound);
  set_node(&node, "upperBound", fields->upper_bound);
  set_node(&node, "stride", fields->stride);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_subrange(mlirc_context *ctx, const mlirc_di_subrange *fields) {
  return make_dimension(START(SUBRANGE), fields);
}

mlirc_attr *mlirc_llvm_di_generic_subrange(mlirc_context *ctx, const mlirc_di_subrange *fields) {
  return make_dimension(START(GENERIC_SUBRANGE), fields);
}

mlirc_attr *mlirc_llvm_di_subrange_type(mlirc_context *ctx, const mlirc_di_subrange_type *fields) {
  node_draft node = START(SUBRANGE_TYPE);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_node(&node, "baseType", fields->base_type);
  set_number(&node, "sizeInBits", fields->size);
  set_number(&node, "alignInBits", fields->alignment);
  set_number(&node, "flags", fields->flags);
  set_node(&node, "lowerBound", fields->lower_bound);
  set_node(&node, "upperBound", fields->upper_bound);
  set_node(&node, "stride", fields->stride);
  set_node(&node, "bias", fields->bias);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_string_type(mlirc_context *ctx, const mlirc_di_string_type *fields) {
  node_draft node = START(STRING_TYPE);
  set_number(&node, "tag", MLIRC_DW_TAG_string_type);
  set_text(&node, "name", fields->name);
  set_number(&node, "sizeInBits", fields->size);
  set_number(&node, "alignInBits", fields->alignment);
  set_number(&node, "encoding", fields->encoding);
  set_node(&node, "stringLength", fields->length_variable);
  set_node(&node, "stringLengthExp", fields->length_expression);
  set_node(&node, "stringLocationExp", fields->location_expression);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_fixed_point_type(mlirc_context *ctx,
                                           const mlirc_di_fixed_point_type *fields) {
  node_draft node = START(FIXED_POINT_TYPE);
  set_text(&node, "name", fields->name);
  set_number(&node, "sizeInBits", fields->size);
  set_number(&node, "alignInBits", fields->alignment);
  set_number(&node, "encoding",
             fields->is_unsigned ? MLIRC_DW_ATE_unsigned_fixed : MLIRC_DW_ATE_signed_fixed);
  set_number(&node, "flags", fields->flags);
  set_number(&node, "kind", fields->scale);
  set_number(&node, "factor", (uint64_t)(int64_t)fields->factor);
  set_node(&node, "numerator", fields->numerator);
  set_node(&node, "denominator", fields->denominator);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_objc_property(mlirc_context *ctx, const mlirc_di_objc_property *fields) {
  node_draft node = START(OBJC_PROPERTY);
  set_text(&node, "name", fields->name);
  set_node(&node, "file", fields->file);
  set_number(&node, "line", fields->line);
  set_node(&node, "type", fields->type);
  set_text(&node, "getter", fields->getter);
  set_text(&node, "setter", fields->setter);
  set_number(&node, "attributes", fields->attributes);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_subroutine_type(mlirc_context *ctx,
                                          const mlirc_di_subroutine_type *fields) {
  node_draft node = START(SUBROUTINE_TYPE);
  set_list(&node, "types", fields->types);
  set_number(&node, "callingConvention", fields->convention);
  set_number(&node, "flags", fields->flags);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_template_param(mlirc_context *ctx,
                                         const mlirc_di_template_param *fields) {
  node_draft node =
      fields->value ? START(TEMPLATE_VALUE_PARAMETER) : START(TEMPLATE_TYPE_PARAMETER);
  set_text(&node, "name", fields->name);
  set_node(&node, "type", fields->type);
  set_number(&node, "isDefault", fields->is_default);
  if (fields->value) {
    set_node(&node, "value", fields->value);
    if (mlirc_attr_kind_of(fields->value) == MLIRC_ATTR_STRING)
      set_number(&node, "tag", MLIRC_DW_TAG_GNU_template_template_param);
    else if (mlirc_attr_kind_of(fields->value) == MLIRC_ATTR_ARRAY)
      set_number(&node, "tag", MLIRC_DW_TAG_GNU_template_parameter_pack);
  }
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_declare(mlirc_context *ctx) {
  node_draft node = START(REF);
  set_new_id(&node);
  return make(&node);
}

// --- Scopes ---

mlirc_attr *mlirc_llvm_di_subprogram(mlirc_context *ctx, const mlirc_di_subprogram *fields) {
  node_draft node = START(SUBPROGRAM);
  if (fields->unit)
    set_new_id(&node);
  set_node(&node, "compileUnit", fields->unit);
  set_place(&node, fields->name, fields->scope ? fields->scope : fields->file, fields->file,
            fields->line);
  set_text(&node, "linkageName", fields->linkage_name);
  set_number(&node, "scopeLine", fields->scope_line);
  set_node(&node, "type", fields->type);
  set_number(&node, "flags", fields->flags);
  set_number(&node, "subprogramFlags",
             fields->subprogram_flags | (fields->unit ? MLIRC_DI_SP_DEFINITION : 0));
  set_node(&node, "declaration", fields->declaration);
  set_node(&node, "containingType", fields->containing_type);
  set_number(&node, "virtualIndex", fields->virtual_index);
  set_number(&node, "thisAdjustment", (uint64_t)(int64_t)fields->this_adjustment);
  set_list(&node, "templateParams", fields->template_params);
  set_list(&node, "thrownTypes", fields->thrown_types);
  set_list(&node, "annotations", fields->annotations);
  set_list(&node, "retainedNodes", fields->retained_nodes);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_lexical_block(mlirc_context *ctx, const mlirc_di_lexical_block *fields) {
  node_draft node = START(LEXICAL_BLOCK);
  set_place(&node, NULL, fields->scope, fields->file, fields->line);
  set_number(&node, "column", fields->column);
  if (fields->is_unique)
    set_new_id(&node);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_lexical_block_file(mlirc_attr *scope, mlirc_attr *file,
                                             unsigned discriminator) {
  if (!scope)
    return NULL;
  mlirc_context *ctx = mlirc_attr_context(scope);
  node_draft node = START(LEXICAL_BLOCK_FILE);
  set_node(&node, "scope", scope);
  set_node(&node, "file", file);
  set_number(&node, "discriminator", discriminator);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_common_block(mlirc_context *ctx, const mlirc_di_common_block *fields) {
  node_draft node = START(COMMON_BLOCK);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_node(&node, "decl", fields->declaration);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_namespace(mlirc_context *ctx, const mlirc_di_namespace *fields) {
  node_draft node = START(NAMESPACE);
  set_text(&node, "name", fields->name);
  set_node(&node, "scope", fields->scope);
  set_number(&node, "exportSymbols", fields->is_inline);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_module(mlirc_context *ctx, const mlirc_di_module *fields) {
  node_draft node = START(MODULE);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_number(&node, "isDecl", fields->is_declaration);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_imported_entity(mlirc_context *ctx,
                                          const mlirc_di_imported_entity *fields) {
  node_draft node = START(IMPORTED_ENTITY);
  set_number(&node, "tag", fields->tag ? fields->tag : MLIRC_DW_TAG_imported_declaration);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_node(&node, "entity", fields->entity);
  set_list(&node, "elements", fields->elements);
  return make(&node);
}

// --- Variables and labels ---

mlirc_attr *mlirc_llvm_di_local_variable(mlirc_context *ctx,
                                         const mlirc_di_local_variable *fields) {
  node_draft node = START(LOCAL_VARIABLE);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_node(&node, "type", fields->type);
  set_number(&node, "arg", fields->argument);
  set_number(&node, "alignInBits", fields->alignment);
  set_number(&node, "flags", fields->flags);
  set_list(&node, "annotations", fields->annotations);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_global_variable(mlirc_context *ctx,
                                          const mlirc_di_global_variable *fields) {
  node_draft node = START(GLOBAL_VARIABLE);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_text(&node, "linkageName", fields->linkage_name);
  set_node(&node, "type", fields->type);
  set_number(&node, "alignInBits", fields->alignment);
  set_number(&node, "isLocalToUnit", fields->is_local_to_unit);
  set_number(&node, "isDefined", !fields->is_declaration);
  set_node(&node, "declaration", fields->declaration);
  set_list(&node, "templateParams", fields->template_params);
  set_list(&node, "annotations", fields->annotations);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_label(mlirc_context *ctx, const mlirc_di_label *fields) {
  node_draft node = START(LABEL);
  set_place(&node, fields->name, fields->scope, fields->file, fields->line);
  set_number(&node, "column", fields->column);
  return make(&node);
}

mlirc_attr *mlirc_llvm_di_annotation(mlirc_context *ctx, const char *name, const char *value) {
  node_draft node = START(ANNOTATION);
  set_text(&node, "name", name);
  set_text(&node, "value", value);
  return make(&node);
}
