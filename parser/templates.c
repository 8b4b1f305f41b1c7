#include "templates.h"

#include "likeness.h"
#include "op_parser.h"
#include "state.h"

enum {
  LONGEST_LINE = 2048,
  SLOT_COUNT = 8192,
  MOST_BYTES_KEPT = 1 << 20,
  SMALLEST_SOURCE_WORTH_A_CACHE = 4096,
};

typedef struct line_template {
  const mlirc_op *model;
  size_t size;
  hole holes[MOST_HOLES];
  char text[];
} line_template;

// A line is kept only when its hash comes a second time, as many never do.
typedef struct template_slot {
  uint64_t hash;
  line_template *known;
} template_slot;

struct template_cache {
  // The current line, with each name cut down to its `%` or `^`, and then what follows the line.
  char text[LONGEST_LINE + 1];
  size_t size;
  const char *end;
  mlirc_mark holes[MOST_HOLES];
  size_t hole_count;
  template_slot *learning; // NULL unless the current line is to be kept
  size_t report_count;
  size_t bytes_kept;
  template_slot slots[SLOT_COUNT];
};

static void forget(mlirc_parser *parser, template_slot *slot) {
  if (!slot->known)
    return;
  parser->ops->templates->bytes_kept -= slot->known->size;
  mlirc_free(parser->ctx, slot->known, sizeof(line_template) + slot->known->size);
  slot->known = NULL;
}

void mc_free_templates(mlirc_parser *parser) {
  template_cache *cache = parser->ops->templates;
  for (size_t i = 0; cache && i < SLOT_COUNT; i++)
    forget(parser, &cache->slots[i]);
  mlirc_free(parser->ctx, cache, sizeof *cache);
}

// --- Reading a line ---

// Where the op would end: at the end of the line, or ahead of a `loc(#alias)` there.
static const char *end_of_op(const char *start, const char *end) {
  static const char LOCATION[] = " loc(#";
  const ptrdiff_t size = sizeof LOCATION - 1;
  end -= end[-1] == '\r';
  if (end[-1] != ')')
    return end;
  const char *name = end - 1;
  while (name > start && char_is(name[-1], CHAR_NAME))
    name--;
  return name - start > size && !memcmp(name - size, LOCATION, (size_t)size) ? name - size : end;
}

// An op's syntax may look at the next token to see whether it goes on. This tells apart the tokens
// that can follow an op as far as any syntax can, and is 0 for the rest.
static char class_of_next_token(const char *at) {
  at = skip_chars(at, CHAR_SPACE);
  if (*at == '%' || *at == '^' || *at == '}')
    return *at;
  const char *end = skip_chars(at, CHAR_KEYWORD_START);
  if (end != at && *end == '.')
    return '.';
  return end - at == 3 && !memcmp(at, "loc(", 4) ? 'l' : '\0';
}

static bool read_line(const mlirc_parser *parser, template_cache *cache) {
  const char *at = parser->cursor;
  size_t left = (size_t)(parser->end - at);
  const char *end = memchr(at, '\n', left < LONGEST_LINE ? left : LONGEST_LINE);
  if (!end || end - at < 2 || end[-1] == '{')
    return false;
  cache->end = end = end_of_op(at, end);
  char *out = cache->text;
  for (cache->hole_count = 0;; cache->hole_count++) {
    const char *sigil = find_either(at, end, '%', '^');
    size_t size = (size_t)(sigil - at) + 1;
    memcpy(out, at, size);
    out += size;
    if (sigil == end)
      break;
    at = scan_name(sigil).end;
    if (cache->hole_count == MOST_HOLES || at > end)
      return false;
    cache->holes[cache->hole_count] = sigil;
  }
  out[-1] = class_of_next_token(end);
  cache->size = (size_t)(out - cache->text);
  return out[-1];
}

// --- Using and learning templates ---

static mlirc_op *instantiate(mlirc_parser *parser, const template_cache *cache,
                             const line_template *known) {
  const mlirc_op *model = known->model;
  mlirc_op *op = mc_allocate_op(model);
  op->location = NULL;
  op->position = position_in(parser->source, parser->cursor);
  for (uint32_t i = 0; i < op->result_count; i++)
    op->results[i].type = model->results[i].type;
  for (size_t i = 0; i < cache->hole_count; i++) {
    size_t index = known->holes[i].index;
    parser->cursor = cache->holes[i];
    if (known->holes[i].is_successor) {
      mlirc_edge *edge = &op_edges(op)[index];
      edge->first_operand = op_edges(model)[index].first_operand;
      edge->operand_count = op_edges(model)[index].operand_count;
      link_edge(edge, mc_parse_block_use(parser, &parser->ops->names));
      continue;
    }
    mlirc_value *value = mc_parse_value_use(parser, &parser->ops->names);
    mlirc_type *type = op_uses(model)[index].value->type;
    link_use(&op_uses(op)[index],
             value->type == type ? value : mc_use_as_type(parser, cache->holes[i], value, type));
  }
  mc_advance(parser, cache->end);
  return op;
}

mlirc_op *mc_parse_by_template(mlirc_parser *parser) {
  template_cache *cache = parser->ops->templates;
  if (!cache) {
    if (parser->source->text.size < SMALLEST_SOURCE_WORTH_A_CACHE)
      return NULL;
    cache = parser->ops->templates = mlirc_alloc(parser->ctx, sizeof *cache);
  }
  cache->learning = NULL;
  // A name with no dialect's prefix depends on where it stands.
  bool is_full_name =
      *parser->cursor == '"' || *skip_chars(parser->cursor, CHAR_KEYWORD_START) == '.';
  if (!is_full_name || !read_line(parser, cache))
    return NULL;
  uint64_t hash = mc_hash_bytes(0, cache->text, cache->size);
  template_slot *slot = &cache->slots[hash % SLOT_COUNT];
  const line_template *known = slot->known;
  if (slot->hash != hash) {
    forget(parser, slot);
    slot->hash = hash;
  } else if (!known) {
    cache->learning = slot;
    cache->report_count = parser->ctx->report_count;
  } else if (known->size == cache->size && !memcmp(known->text, cache->text, cache->size)) {
    return instantiate(parser, cache, known);
  }
  return NULL;
}

// Fails unless the holes are exactly the op's operands and successors.
static bool match_holes(const mlirc_parser *parser, const template_cache *cache,
                        const mlirc_draft *draft, hole *holes) {
  uint8_t successors = 0;
  for (size_t i = 0; i < cache->hole_count; i++) {
    if (*cache->holes[i] == '^') {
      holes[i] = (hole){.index = successors++, .is_successor = true};
      continue;
    }
    source_position position = position_in(parser->source, cache->holes[i]);
    size_t index = 0;
    while (index < draft->operands.count && draft->operands.items[index].position != position)
      index++;
    if (index == draft->operands.count)
      return false;
    holes[i] = (hole){.index = (uint8_t)index};
  }
  return successors == draft->successors.count &&
         cache->hole_count == successors + draft->operands.count;
}

void mc_learn_template(mlirc_parser *parser, const mlirc_draft *draft, const mlirc_op *op) {
  template_cache *cache = parser->ops->templates;
  line_template learned = {op};
  if (!cache || !cache->learning || op->region_count || parser->previous_end != cache->end ||
      parser->ctx->report_count != cache->report_count || cache->bytes_kept > MOST_BYTES_KEPT ||
      !match_holes(parser, cache, draft, learned.holes))
    return;
  learned.size = cache->size;
  line_template *known = cache->learning->known =
      mc_alloc_raw(parser->ctx, sizeof learned + learned.size);
  *known = learned;
  memcpy(known->text, cache->text, learned.size);
  cache->bytes_kept += learned.size;
}
