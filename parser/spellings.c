#include "spellings.h"

#include "hash.h"
#include "state.h"

// Each spelling has one slot, and takes it from any other.
typedef struct spelling_cache {
  size_t capacity;
  spelling slots[];
} spelling_cache;

static size_t cache_size(size_t capacity) {
  return sizeof(spelling_cache) + capacity * sizeof(spelling);
}

static spelling_cache *create_cache(mlirc_parser *parser) {
  enum { LARGEST_CAPACITY = 1 << 14, SOURCE_BYTES_PER_SLOT = 256 };
  size_t capacity = 16;
  while (capacity < LARGEST_CAPACITY &&
         capacity * SOURCE_BYTES_PER_SLOT < mlirc_source_text(parser->source).size)
    capacity *= 2;
  spelling_cache *cache = mlirc_alloc(parser->ctx, cache_size(capacity));
  cache->capacity = capacity;
  return cache;
}

void mc_free_spellings(mlirc_parser *parser) {
  if (parser->spellings)
    mlirc_free(parser->ctx, parser->spellings, cache_size(parser->spellings->capacity));
}

// A guess at where the bracket at `at` closes, or NULL. A wrong guess is only never remembered.
static const char *end_of_brackets(const char *at) {
  enum { DEEPEST = 32 }; // as each level is scanned again for the levels inside it
  char opening = *at;
  char closing = opening == '<' ? '>' : '}';
  size_t depth = 0;
  for (;; at++) {
    at = find_among(at, opening, closing, '"', '\0');
    if (*at == opening && ++depth > DEEPEST)
      return NULL;
    if (*at == closing && !--depth)
      return at + 1;
    if (*at == '"')
      at = find_among(at + 1, '"', '"', '"', '\0');
    if (!*at)
      return NULL;
  }
}

static const char *end_of_spelling(const mlirc_parser *parser) {
  const char *at = parser->cursor;
  if (*at == '{')
    return end_of_brackets(at);
  at = end_of_padded_run(at + 1, CHAR_NAME);
  if (*at == '<')
    return end_of_brackets(at);
  char next = *skip_chars(at, CHAR_SPACE);
  return next == '<' || next == '/' ? NULL : at;
}

void *mc_recall_spelling(mlirc_parser *parser, spelling_probe *probe) {
  // Inside a recursive type, a spelling's meaning depends on what encloses it.
  const char *end =
      parser->entered.count || !takes_shortcut(parser->ctx, 0, 0) ? NULL : end_of_spelling(parser);
  probe->slot = NULL;
  if (!end)
    return NULL;
  if (!parser->spellings)
    parser->spellings = create_cache(parser);
  mlirc_string text = {parser->cursor, (size_t)(end - parser->cursor)};
  spelling *slot =
      &parser->spellings
           ->slots[mc_hash_bytes(0, text.data, text.size) & (parser->spellings->capacity - 1)];
  if (slot->text.size == text.size && !memcmp(slot->text.data, text.data, text.size)) {
    mc_advance(parser, end);
    return slot->meaning;
  }
  *probe = (spelling_probe){text, slot, parser->impure_count};
  return NULL;
}

void mc_remember_spelling(const mlirc_parser *parser, const spelling_probe *probe, void *meaning) {
  if (probe->slot && probe->impure_count == parser->impure_count &&
      parser->previous_end == probe->text.data + probe->text.size)
    *probe->slot = (spelling){probe->text, meaning};
}
