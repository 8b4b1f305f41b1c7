#include "references.h"

#include <mlirc/builtin.h>

bool mc_has_visibility(const mlirc_op *op, const char *visibility) {
  mlirc_attr *attr = mlirc_op_property(op, "sym_visibility");
  if (!attr)
    attr = mlirc_op_attribute(op, "sym_visibility");
  return attr && mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING &&
         mlirc_string_is(mlirc_string_attr_value(attr), visibility);
}

static void add_params(reference_search *search, const mlirc_param_def *def,
                       const mlirc_param *params, size_t count) {
  for (size_t i = 0; def && def->name && i < count; i++) {
    if (def->kind == MLIRC_PARAM_TYPE)
      vec_push(search->ctx, &search->types, params[i].type);
    else if (def->kind == MLIRC_PARAM_ATTR || def->kind == MLIRC_PARAM_LIST)
      vec_push(search->ctx, &search->attrs, params[i].attr);
    if (def->arity != MLIRC_VARIADIC)
      def++;
  }
}

static bool is_new(reference_search *search, const void *node, mlirc_op *table) {
  if (!node)
    return false;
  map_value *last_table = mc_map_slot(search->ctx, &search->searched, node);
  bool differs = last_table->pointer != table;
  last_table->pointer = table;
  return differs;
}

static void search_attr(reference_search *search, const mlirc_attr *attr, mlirc_op *table) {
  if (!is_new(search, attr, table))
    return;
  if (mlirc_attr_kind_of(attr) == MLIRC_ATTR_SYMBOL_REF)
    search->found(search->user, table, attr);
  else
    add_params(search, mlirc_attr_def_of(attr)->params, mlirc_attr_params(attr),
               mlirc_attr_param_count(attr));
}

static void search_type(reference_search *search, const mlirc_type *type, mlirc_op *table) {
  if (!is_new(search, type, table))
    return;
  add_params(search, mlirc_type_def_of(type)->params, mlirc_type_params(type),
             mlirc_type_param_count(type));
  vec_push(search->ctx, &search->types, mlirc_type_body(type));
}

void mc_find_references(reference_search *search, mlirc_attr *attr, mlirc_op *table) {
  search_attr(search, attr, table);
  while (search->attrs.count || search->types.count) {
    if (search->attrs.count)
      search_attr(search, vec_pop(&search->attrs), table);
    else
      search_type(search, vec_pop(&search->types), table);
  }
}

void mc_reference_search_free(reference_search *search) {
  mc_map_free(search->ctx, &search->searched);
  vec_free(search->ctx, &search->attrs);
  vec_free(search->ctx, &search->types);
}
