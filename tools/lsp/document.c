#include "document.h"

#include "buffer.h"

enum { LARGEST_DOCUMENT = 1 << 30, STRETCH_SIZE = 128 };

// --- Positions ---

static size_t line_of(const document *self, uint32_t offset) {
  size_t line = 0;
  for (size_t end = self->lines.count; end - line > 1;) {
    size_t middle = line + (end - line) / 2;
    *(self->lines.items[middle] <= offset ? &line : &end) = middle;
  }
  return line;
}

span mc_document_line(const document *self, uint32_t offset) {
  size_t index = line_of(self, offset);
  span line = {self->lines.items[index], (uint32_t)self->text.count};
  if (index + 1 < self->lines.count)
    line.end = self->lines.items[index + 1] - 1;
  if (line.end > line.start && self->text.items[line.end - 1] == '\r')
    line.end--;
  return line;
}

// How many code units the character that begins with this byte takes; 0 for a later byte.
static unsigned units_of(unsigned char byte) { return ((byte & 0xC0) != 0x80) + (byte >= 0xF0); }

bool mc_document_offset(const document *self, json_t *position, uint32_t *offset) {
  json_int_t index;
  json_int_t units;
  if (json_unpack(position, "{sI sI}", "line", &index, "character", &units) || index < 0 ||
      units < 0)
    return false;
  *offset = (uint32_t)self->text.count;
  if ((uint64_t)index >= self->lines.count)
    return true;
  span line = mc_document_line(self, self->lines.items[index]);
  for (*offset = line.start; *offset < line.end; ++*offset)
    if ((units -= units_of(self->text.items[*offset])) < 0)
      break;
  return true;
}

static uint32_t units_between(const document *self, size_t start, size_t end) {
  uint32_t units = 0;
  for (size_t i = start; i < end; i++)
    units += units_of(self->text.items[i]);
  return units;
}

static uint32_t units_before(const document *self, uint32_t offset) {
  return self->units_ahead.items[offset / STRETCH_SIZE] +
         units_between(self, offset - offset % STRETCH_SIZE, offset);
}

static json_t *position_of(const document *self, uint32_t offset) {
  size_t line = line_of(self, offset);
  json_int_t units = units_before(self, offset) - units_before(self, self->lines.items[line]);
  return json_pack("{sI sI}", "line", (json_int_t)line, "character", units);
}

json_t *mc_document_range(const document *self, span range) {
  return json_pack("{so so}", "start", position_of(self, range.start), "end",
                   position_of(self, range.end));
}

// --- Changes ---

static void find_lines(document *self) {
  const char *text = self->text.items;
  self->lines.count = 0;
  vec_push(self->ctx, &self->lines, 0);
  for (size_t at = 0; (at += strcspn(text + at, "\r\n")) < self->text.count; at++)
    if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n'))
      vec_push(self->ctx, &self->lines, (uint32_t)at + 1);
}

static void count_units(document *self) {
  self->units_ahead.count = 0;
  vec_push(self->ctx, &self->units_ahead, 0);
  for (size_t end = STRETCH_SIZE; end <= self->text.count; end += STRETCH_SIZE) {
    uint32_t units = vec_last(&self->units_ahead) + units_between(self, end - STRETCH_SIZE, end);
    vec_push(self->ctx, &self->units_ahead, units);
  }
}

bool mc_document_change(document *self, json_t *change) {
  json_t *range = NULL;
  mlirc_string added;
  span removed = {0, (uint32_t)self->text.count};
  if (json_unpack(change, "{ss% s?o}", "text", &added.data, &added.size, "range", &range))
    return false;
  if (range && (!mc_document_offset(self, json_object_get(range, "start"), &removed.start) ||
                !mc_document_offset(self, json_object_get(range, "end"), &removed.end)))
    return false;
  size_t rest = self->text.count - removed.end;
  size_t size = removed.start + added.size + rest;
  if (removed.start > removed.end || size > LARGEST_DOCUMENT)
    return false;
  vec_reserve(self->ctx, &self->text, size + 1);
  char *gap = self->text.items + removed.start;
  memmove(gap + added.size, self->text.items + removed.end, rest);
  memcpy(gap, added.data, added.size);
  self->text.items[self->text.count = size] = '\0';
  find_lines(self);
  count_units(self);
  return true;
}

void mc_document_free(document *self) {
  json_decref(self->uri);
  vec_free(self->ctx, &self->text);
  vec_free(self->ctx, &self->lines);
  vec_free(self->ctx, &self->units_ahead);
}

json_t *mc_lsp_string(mlirc_context *ctx, mlirc_string text) {
  json_t *string = json_stringn(text.data, text.size);
  if (string)
    return string;
  text_buffer escaped = {ctx};
  for (size_t i = 0; i < text.size; i++)
    mc_buffer_printf(&escaped, text.data[i] & 0x80 ? "\\%02X" : "%c", (unsigned char)text.data[i]);
  return json_stringn(escaped.items, escaped.count);
}
