// Completing the name of an op, or a name that is in scope.
#include "bindings.h"
#include "query.h"

enum { ITEM_FUNCTION = 3, ITEM_VARIABLE = 6 };

typedef struct completion {
  const query *asked;
  mlirc_string typed;
  json_t *range; // of that
  json_t *items;
} completion;

static void offer(completion *self, mlirc_string text, int kind, const char *detail) {
  if (text.size < self->typed.size || memcmp(text.data, self->typed.data, self->typed.size) != 0)
    return;
  json_t *label = mc_lsp_string(self->asked->ctx, text);
  json_array_append_new(self->items,
                        json_pack("{sO si ss* s{sO so}}", "label", label, "kind", kind, "detail",
                                  detail, "textEdit", "range", self->range, "newText", label));
}

static void offer_op(completion *self, const mlirc_op_def *def, const char *default_dialect) {
  offer(self, mlirc_string_of(def->name), ITEM_FUNCTION, def->summary);
  size_t size = strlen(default_dialect);
  if (!strncmp(def->name, default_dialect, size) && def->name[size] == '.' &&
      !strchr(def->name + size + 1, '.'))
    offer(self, mlirc_string_of(def->name + size + 1), ITEM_FUNCTION, def->summary);
}

static void offer_ops(completion *self, const char *default_dialect) {
  const mlirc_dialect_def *dialect;
  for (size_t i = 0; (dialect = mlirc_context_dialect(self->asked->ctx, i)); i++)
    for (const mlirc_op_def *const *table = dialect->ops; table && *table; table++)
      for (const mlirc_op_def *def = *table; def->name; def++)
        offer_op(self, def, default_dialect);
}

// An op's name comes first in a line or in braces, or after its results.
static bool may_be_op(const document *source, uint32_t start) {
  uint32_t line_start = mc_document_line(source, start).start;
  while (start > line_start && strchr(" \t\"", source->text.items[start - 1]))
    start--;
  return start == line_start || strchr("={", source->text.items[start - 1]);
}

json_t *mc_lsp_completion(const query *self) {
  outline text = mc_outline(self->ctx, self->source, mc_query_piece(self));
  const name *begun = mc_name_at(&text, self->offset);
  begun = begun && begun->range.start < self->offset ? begun : NULL;
  span typed = {begun ? begun->range.start : mc_word_at(self->source, self->offset).start,
                self->offset};
  completion found = {self, text_in(self->source, typed), mc_document_range(self->source, typed),
                      json_array()};
  if (begun) {
    name_vec names = mc_names_in_scope(&text, begun->sigil, self->offset);
    VEC_EACH(const name *, each, &names) {
      mlirc_string spelling = text_in(self->source, (*each)->range);
      if (*spelling.data != begun->sigil)
        spelling =
            mlirc_string_of(mlirc_format(self->ctx, "@%.*s", (int)spelling.size, spelling.data));
      if (*each != begun)
        offer(&found, spelling, ITEM_VARIABLE, NULL);
    }
  } else if (may_be_op(self->source, typed.start)) {
    offer_ops(&found, mc_default_dialect(&text, mc_scope_at(&text, self->offset)));
  }
  json_decref(found.range);
  return json_pack("{sb so}", "isIncomplete", false, "items", found.items);
}
