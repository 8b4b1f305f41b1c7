// What an editor shows of the name or op under the pointer.
#include "bindings.h"
#include "buffer.h"
#include "query.h"

enum { LONGEST_EXCERPT = 400 };

// Indenting, unlike a fence, can't be ended by anything in the text.
static void add_code(text_buffer *markdown, mlirc_string code) {
  mc_buffer_add_text(markdown, markdown->count ? "\n\n    " : "    ");
  for (size_t i = 0; i < code.size; i++)
    mc_buffer_add_char(markdown, code.data[i] == '\n' || code.data[i] == '\r' ? ' ' : code.data[i]);
}

// --- Values ---

static bool is_at(const parsed_piece *piece, mlirc_place place, uint32_t wanted) {
  uint32_t offset;
  return mc_offset_of_place(piece, place, &offset) && offset == wanted;
}

static mlirc_value *find_result(const parsed_piece *piece, uint32_t op_start, size_t index) {
  MLIRC_WALK(op, piece->module)
    if (index < mlirc_op_result_count(op) && is_at(piece, mlirc_op_place(op), op_start))
      return mlirc_op_result(op, index);
  return NULL;
}

static mlirc_value *find_argument(const parsed_piece *piece, uint32_t start) {
  MLIRC_WALK(op, piece->module)
    for (size_t i = 0; i < mlirc_op_region_count(op); i++)
      MLIRC_EACH_BLOCK(block, mlirc_op_region(op, i))
        for (size_t j = 0; j < mlirc_block_argument_count(block); j++)
          if (is_at(piece, mlirc_value_place(mlirc_block_argument(block, j)), start))
            return mlirc_block_argument(block, j);
  return NULL;
}

// NULL if the value's function doesn't parse.
static mlirc_type *type_of(const query *self, const outline *text, const name *subject,
                           const name *definition) {
  parsed_piece piece;
  mc_query_parse(self, mc_query_piece(self), &piece);
  if (definition->role != ROLE_RESULT)
    return mlirc_value_type(find_argument(&piece, definition->range.start));
  uint32_t op_start = text->scopes.items[definition->scope].op_name.start;
  op_start -= self->source->text.items[op_start - 1] == '"';
  size_t index = (size_t)definition->number + (subject == definition ? 0 : subject->number);
  return mlirc_value_type(find_result(&piece, op_start, index));
}

// --- Names and ops ---

static mlirc_string excerpt_at(const document *source, uint32_t offset) {
  span line = mc_document_line(source, offset);
  line.start += (uint32_t)strspn(source->text.items + line.start, " \t");
  if (offset - line.start > LONGEST_EXCERPT)
    line.start = offset;
  if (line.end - line.start > LONGEST_EXCERPT)
    line.end = line.start + LONGEST_EXCERPT;
  return text_in(source, line);
}

static void describe_name(const query *self, const outline *text, const name *subject,
                          text_buffer *markdown) {
  const name *definition = mc_definition_of(text, subject);
  if (!definition)
    return;
  mlirc_type *type = subject->sigil == '%' ? type_of(self, text, subject, definition) : NULL;
  mlirc_string spelling = text_in(self->source, subject->range);
  if (type)
    add_code(markdown, mlirc_string_of(mlirc_format(self->ctx, "%.*s: %s", (int)spelling.size,
                                                    spelling.data, mlirc_type_text(type))));
  add_code(markdown, excerpt_at(self->source, definition->range.start));
}

static void describe_op(const mlirc_op_def *def, text_buffer *markdown) {
  add_code(markdown,
           mlirc_string_of(mlirc_format(markdown->ctx, "%s%s%s", def->name, def->format ? " " : "",
                                        def->format ? def->format : "")));
  if (def->summary)
    mc_buffer_printf(markdown, "\n\n%s", def->summary);
}

json_t *mc_lsp_hover(const query *self) {
  outline text = mc_outline(self->ctx, self->source, mc_query_piece(self));
  const name *subject = mc_name_at(&text, self->offset);
  const scope *op = &text.scopes.items[mc_scope_at(&text, self->offset + 1)];
  text_buffer markdown = {self->ctx};
  if (subject)
    describe_name(self, &text, subject, &markdown);
  else if (op->def && op->op_name.start <= self->offset && self->offset <= op->op_name.end)
    describe_op(op->def, &markdown);
  if (!markdown.count)
    return json_null();
  return json_pack("{s{ss so} so}", "contents", "kind", "markdown", "value",
                   mc_lsp_string(self->ctx, mc_buffer_string(&markdown)), "range",
                   mc_document_range(self->source, subject ? subject->range : op->op_name));
}
