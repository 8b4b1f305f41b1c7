// Definitions, references and a document's symbols.
#include "bindings.h"
#include "query.h"

enum { SYMBOL_NAMESPACE = 3, SYMBOL_FUNCTION = 12, SYMBOL_VARIABLE = 13, DEEPEST_SYMBOL = 64 };

static json_t *location_of(const query *self, const name *subject) {
  return json_pack("{sO so}", "uri", self->source->uri, "range",
                   mc_document_range(self->source, subject->range));
}

static const name *definition_at(const outline *text, uint32_t offset) {
  const name *subject = mc_name_at(text, offset);
  return subject ? mc_definition_of(text, subject) : NULL;
}

json_t *mc_lsp_definition(const query *self) {
  outline text = mc_outline(self->ctx, self->source, mc_query_piece(self));
  const name *definition = definition_at(&text, self->offset);
  return definition ? json_pack("[o]", location_of(self, definition)) : json_array();
}

json_t *mc_lsp_references(const query *self) {
  outline text = mc_outline(self->ctx, self->source, mc_query_piece(self));
  const name *definition = definition_at(&text, self->offset);
  name_vec names = definition ? mc_references_to(&text, definition) : (name_vec){0};
  bool wants_definition =
      json_is_true(json_object_get(json_object_get(self->params, "context"), "includeDeclaration"));
  json_t *found = json_array();
  VEC_EACH(const name *, each, &names)
    if (*each != definition || wants_definition)
      json_array_append_new(found, location_of(self, *each));
  return found;
}

// --- Symbols ---

static int kind_of(const mlirc_op_def *def) {
  if (def && (def->traits & MLIRC_SYMBOL_TABLE))
    return SYMBOL_NAMESPACE;
  return mc_declares_property(def, "function_type") ? SYMBOL_FUNCTION : SYMBOL_VARIABLE;
}

static json_t *describe_symbol(const outline *text, const name *symbol) {
  const scope *op = &text->scopes.items[symbol->scope];
  const document *source = text->source;
  return json_pack("{so so si so so s[]}", "name",
                   mc_lsp_string(text->ctx, text_in(source, symbol->text)), "detail",
                   mc_lsp_string(text->ctx, text_in(source, op->op_name)), "kind", kind_of(op->def),
                   "range", mc_document_range(source, op->range), "selectionRange",
                   mc_document_range(source, symbol->range), "children");
}

static void add_symbols(const outline *text, json_t *top) {
  struct {
    json_t *list;
    uint32_t end;
  } open[DEEPEST_SYMBOL] = {{top, UINT32_MAX}};
  size_t depth = 0;
  VEC_EACH(const name, each, &text->names) {
    if (each->sigil != '@' || each->role != ROLE_DEFINITION || each->text.start == each->text.end)
      continue;
    while (open[depth].end <= each->range.start)
      depth--;
    json_t *symbol = describe_symbol(text, each);
    if (!json_array_append_new(open[depth].list, symbol) && depth + 1 < DEEPEST_SYMBOL) {
      open[++depth].list = json_object_get(symbol, "children");
      open[depth].end = text->scopes.items[each->scope].range.end;
    }
  }
}

json_t *mc_lsp_document_symbols(const query *self) {
  json_t *found = json_array();
  VEC_EACH(const span, range, &self->pieces) {
    outline text = mc_outline(self->ctx, self->source, *range);
    add_symbols(&text, found);
  }
  return found;
}
