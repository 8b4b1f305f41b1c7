// The errors of a document: the parser's, the verifier's, and then the export check's.
#include "outline.h"
#include "query.h"

#include <mlirc/builtin.h>
#include <mlirc/funclets.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_check.h>
#include <mlirc/to_llvm.h>

typedef struct collector {
  const query *asked;
  parsed_piece piece;
  json_t *found;
  bool has_errors;
  bool is_muted;
} collector;

// --- Collecting ---

// The token at the place, where the text has the op itself rather than what its location names.
static json_t *range_of(const collector *self, const mlirc_diagnostic *diagnostic) {
  const document *source = self->asked->source;
  uint32_t start = self->piece.range.start;
  if (!mc_offset_of_place(&self->piece, diagnostic->written, &start))
    mc_offset_of_place(&self->piece, diagnostic->place, &start);
  char first = source->text.items[start];
  bool is_taken_whole = first > ' ' && first < 0x7F;
  span token = {start, is_taken_whole ? mc_word_at(source, start + 1).end : start};
  return mc_document_range(source, token);
}

static void collect(const mlirc_diagnostic *diagnostic, void *user) {
  static const int severities[] = {[MLIRC_ERROR] = 1, [MLIRC_WARNING] = 2, [MLIRC_REMARK] = 3};
  collector *self = user;
  if (self->is_muted)
    return;
  self->has_errors |= diagnostic->severity == MLIRC_ERROR;
  json_t *message = mc_lsp_string(self->asked->ctx, mlirc_string_of(diagnostic->message));
  json_t *range = range_of(self, diagnostic);
  if (diagnostic->severity != MLIRC_NOTE) {
    json_array_append_new(self->found,
                          json_pack("{so si ss so s[]}", "range", range, "severity",
                                    severities[diagnostic->severity], "source", "mlir-c", "message",
                                    message, "relatedInformation"));
    return;
  }
  json_t *last = json_array_get(self->found, json_array_size(self->found) - 1);
  json_array_append_new(json_object_get(last, "relatedInformation"),
                        json_pack("{s{sO so} so}", "location", "uri", self->asked->source->uri,
                                  "range", range, "message", message));
}

// --- Setting aside what is broken, since the later checks need a valid module ---

static bool is_module(const mlirc_op *op) { return !strcmp(mlirc_op_name(op), "builtin.module"); }

// A function stays as a declaration where it can, which keeps its callers valid.
static void set_aside(mlirc_op *op) {
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_FUNC || !mlirc_op_region_count(op) ||
      !mlirc_llvm_body(op)) {
    mlirc_op_erase(op);
    return;
  }
  while (mlirc_llvm_body(op))
    mlirc_block_erase(mlirc_llvm_body(op));
  mlirc_op_set_number(op, MLIRC_LLVM_PROP(linkage), MLIRC_LLVM_LINKAGE_EXTERNAL);
  mlirc_op_set_property(op, MLIRC_LLVM_PROP(comdat), NULL);
  mlirc_op_set_property(op, MLIRC_LLVM_PROP(personality), NULL);
  mlirc_op_set_location(op, NULL);
}

// Returns whether any op failed the check.
static bool set_aside_failures(mlirc_op *module, bool (*check)(mlirc_op *op)) {
  bool has_failures = false;
  for (mlirc_op *op = mlirc_walk_next(module, module), *next; op; op = next) {
    next = is_module(op) ? mlirc_walk_next(module, op) : mlirc_walk_skip(module, op);
    if (!is_module(op) && !check(op)) {
      set_aside(op);
      has_failures = true;
    }
  }
  return has_failures;
}

// Returns whether what is left is valid. An op that goes can break others, but seldom many in a
// row.
static bool keep_valid_part(collector *self, bool is_verified) {
  enum { MOST_ROUNDS = 4 };
  mlirc_op *module = self->piece.module;
  self->is_muted = is_verified;
  set_aside_failures(module, mlirc_verify_alone);
  self->is_muted = true;
  set_aside_failures(module, mlirc_verify_alone);
  for (int i = 0; i < MOST_ROUNDS && set_aside_failures(module, mlirc_verify_symbol_uses);)
    i++;
  bool is_valid = mlirc_verify(module);
  self->is_muted = false;
  return is_valid;
}

// --- The checks ---

// Any other module may be meant for a compiler's own passes, and not for export as it is.
static bool is_all_llvm(mlirc_op *module) {
  for (mlirc_op *op = mlirc_walk_next(module, module); op; op = mlirc_walk_next(module, op))
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FOREIGN)
      return false;
  return true;
}

static void check_piece(collector *self, span range) {
  self->has_errors = false;
  mc_query_parse(self->asked, range, &self->piece);
  mlirc_op *module = self->piece.module;
  if (!module)
    return;
  // With a function left out, the uses of its name would be reported too.
  bool is_whole = !self->has_errors;
  if (!(is_whole && mlirc_verify(module)) && !keep_valid_part(self, is_whole))
    return;
  if (!is_all_llvm(module))
    mlirc_llvm_check_funclets(module, MLIRC_LLVM_EH_WARN);
  else if (!mlirc_needs_lowering(module) || mlirc_lower_for_export(module))
    mlirc_verify_export(module, 0);
}

json_t *mc_lsp_diagnostics(const query *self) {
  collector each = {self, .found = json_array()};
  mlirc_context_on_diagnostic(self->ctx, collect, &each);
  VEC_EACH(const span, range, &self->pieces)
    check_piece(&each, *range);
  mlirc_context_on_diagnostic(self->ctx, NULL, NULL);
  return each.found;
}
