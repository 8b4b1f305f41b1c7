// The text of an open file, and positions in it. The protocol counts a line's UTF-16 code units,
// and ends a line with LF, CRLF or CR. Everything else here counts bytes from the start of the
// text.
#ifndef MLIRC_LSP_DOCUMENT_H
#define MLIRC_LSP_DOCUMENT_H

#include "vec.h"

#include <jansson.h>

typedef struct span {
  uint32_t start;
  uint32_t end;
} span;

typedef struct document {
  mlirc_context *ctx;
  json_t *uri;
  VEC(char) text;            // followed by a NUL
  VEC(uint32_t) lines;       // where each starts
  VEC(uint32_t) units_ahead; // of each stretch of the text, so that a long line is no slower
} document;

// Applies one of the protocol's content changes, in a protected call. False if it is malformed.
bool mc_document_change(document *self, json_t *change);

void mc_document_free(document *self);

// False if the position is malformed. One past the end of a line or of the text means that end.
bool mc_document_offset(const document *self, json_t *position, uint32_t *offset);

json_t *mc_document_range(const document *self, span range);

static inline mlirc_string text_in(const document *self, span range) {
  return (mlirc_string){self->text.items + range.start, range.end - range.start};
}

// The line that holds an offset, without its end.
span mc_document_line(const document *self, uint32_t offset);

// A JSON string of text that may have been cut short inside a character, or may not be UTF-8.
json_t *mc_lsp_string(mlirc_context *ctx, mlirc_string text);

#endif
