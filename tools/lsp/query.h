// One question about a document. Each has a context of its own, so that the server keeps nothing
// but text. The answers are protected calls.
#ifndef MLIRC_LSP_QUERY_H
#define MLIRC_LSP_QUERY_H

#include "document.h"

#include <mlirc/text.h>

typedef struct query {
  mlirc_context *ctx; // has every dialect
  const document *source;
  json_t *params;
  uint32_t offset;  // of the position in those, if the method has one
  VEC(span) pieces; // what is between the split markers
} query;

// Finds the pieces.
void mc_query_split(query *self);

// The piece that holds the query's offset.
span mc_query_piece(const query *self);

// A piece as the parser has it.
typedef struct parsed_piece {
  span range;
  mlirc_source *source;
  mlirc_op *module; // unverified, and less what has a syntax error; may be NULL
} parsed_piece;

// Fills in `piece` as it goes, so that a diagnostic handler can use it.
void mc_query_parse(const query *self, span range, parsed_piece *piece);

// Where a place is in the document. False if it is in some other file.
bool mc_offset_of_place(const parsed_piece *piece, mlirc_place place, uint32_t *offset);

// Each gives the result of the protocol's method of that name.
json_t *mc_lsp_diagnostics(const query *self);
json_t *mc_lsp_definition(const query *self);
json_t *mc_lsp_references(const query *self);
json_t *mc_lsp_document_symbols(const query *self);
json_t *mc_lsp_hover(const query *self);
json_t *mc_lsp_completion(const query *self);

#endif
