#include "query.h"

#include "pieces.h"

void mc_query_split(query *self) {
  mlirc_string text = {self->source->text.items, self->source->text.count};
  piece_vec pieces = mc_split_text(self->ctx, "", text, DEFAULT_SPLIT_MARKER);
  VEC_EACH(piece, each, &pieces) {
    uint32_t start = (uint32_t)(each->text.data - text.data);
    vec_push(self->ctx, &self->pieces, (span){start, start + (uint32_t)each->text.size});
  }
}

span mc_query_piece(const query *self) {
  size_t index = self->pieces.count - 1;
  while (self->pieces.items[index].start > self->offset)
    index--;
  return self->pieces.items[index];
}

void mc_query_parse(const query *self, span range, parsed_piece *piece) {
  *piece =
      (parsed_piece){range, mlirc_source_create(self->ctx, json_string_value(self->source->uri),
                                                text_in(self->source, range), 1)};
  mlirc_source_keep(piece->source);
  piece->module = mlirc_parse(piece->source, MLIRC_PARSE_NO_VERIFY | MLIRC_PARSE_SKIP_BROKEN);
}

// This counts from the end, since the parser's text lacks any byte-order mark.
bool mc_offset_of_place(const parsed_piece *piece, mlirc_place place, uint32_t *offset) {
  mlirc_string text = mlirc_source_text(piece->source);
  uintptr_t inside = (uintptr_t)place.line_text.data + place.column - 1 - (uintptr_t)text.data;
  if (!place.column || inside > text.size)
    return false;
  *offset = piece->range.end - (uint32_t)(text.size - inside);
  return true;
}
