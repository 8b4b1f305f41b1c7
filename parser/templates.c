#include "templates.h"

#include "hash.h"
#include "likeness.h"
#include "op_parser.h"
#include "state.h"

enum {
  LONGEST_LINE = 2048,
  SLOT_COUNT = 8192,
  MOST_BYTES_KEPT = 1 << 20,
  SMALLEST_SOURCE_WORTH_A_CACHE = 4096,
};

enum { MOST_RESULTS = 2 };

typedef struct hole {
  mlirc_type *type; // of an operand; NULL for a successor
  uint8_t index;
  uint8_t first_operand; // that a successor carries
  uint8_t operand_count;
} hole;

// All that making the op needs lies together, followed by the holes and then the text.
typedef struct line_template {
  unsigned char header[sizeof(mlirc_op)];
  mlirc_type *result_types[MOST_RESULTS];
  uint32_t text_size;
  uint32_t hole_count;
  hole holes[];
} line_template;

static char *text_of(const line_template *known) {
  return (char *)(known->holes + known->hole_count);
}

static size_t template_size(const line_template *known) {
  return sizeof *known + known->hole_count * sizeof(hole) + known->text_size;
}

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
  parser->ops->templates->bytes_kept -= slot->known->text_size;
  mlirc_free(parser->ctx, slot->known, template_size(slot->known));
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
  static const char location_start[] = " loc(#";
  const ptrdiff_t size = sizeof location_start - 1;
  end -= end[-1] == '\r';
  if (end[-1] != ')')
    return end;
  const char *name = end - 1;
  while (name > start && char_is(name[-1], CHAR_NAME))
    name--;
  return name - start > size && !memcmp(name - size, location_start, (size_t)size) ? name - size
                                                                                   : end;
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
  mlirc_op header;
  memcpy(&header, known->header, sizeof header);
  mlirc_op *op = mc_allocate_op(&header);
  op->position = position_in(parser->source, parser->cursor);
  for (uint32_t i = 0; i < op->result_count; i++)
    op->results[i].type = known->result_types[i];
  for (size_t i = 0; i < cache->hole_count; i++) {
    const hole *each = &known->holes[i];
    parser->cursor = cache->holes[i];
    if (!each->type) {
      mlirc_edge *edge = &op_edges(op)[each->index];
      edge->first_operand = each->first_operand;
      edge->operand_count = each->operand_count;
      link_edge(edge, mc_parse_block_use(parser, &parser->ops->names));
      continue;
    }
    mlirc_value *value = mc_parse_value_use(parser, &parser->ops->names);
    if (value->type != each->type)
      value = mc_use_as_type(parser, cache->holes[i], value, each->type);
    link_use(&op_uses(op)[each->index], value);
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
  } else if (known->text_size == cache->size && !memcmp(text_of(known), cache->text, cache->size)) {
    return instantiate(parser, cache, known);
  }
  return NULL;
}

// Fails unless the holes are exactly the op's operands and successors.
static bool match_holes(const mlirc_parser *parser, const mlirc_draft *draft, const mlirc_op *op,
                        hole *holes) {
  const template_cache *cache = parser->ops->templates;
  uint8_t successors = 0;
  for (size_t i = 0; i < cache->hole_count; i++) {
    if (*cache->holes[i] == '^') {
      if (successors == op->successor_count)
        return false;
      const mlirc_edge *edge = &op_edges(op)[successors];
      holes[i] =
          (hole){NULL, successors++, (uint8_t)edge->first_operand, (uint8_t)edge->operand_count};
      continue;
    }
    source_position position = position_in(parser->source, cache->holes[i]);
    size_t index = 0;
    while (index < op->operand_count && draft->operands.items[index].position != position)
      index++;
    if (index == op->operand_count)
      return false;
    holes[i] = (hole){mlirc_op_operand_type(op, index), (uint8_t)index};
  }
  return cache->hole_count == (size_t)op->successor_count + op->operand_count;
}

void mc_learn_template(mlirc_parser *parser, const mlirc_draft *draft, mlirc_op *op) {
  template_cache *cache = parser->ops->templates;
  hole holes[MOST_HOLES];
  if (!cache || !cache->learning || op->region_count || op->result_count > MOST_RESULTS ||
      parser->previous_end != cache->end || parser->ctx->report_count != cache->report_count ||
      cache->bytes_kept > MOST_BYTES_KEPT || !match_holes(parser, draft, op, holes))
    return;
  mc_number_likeness(op);
  line_template learned = {.text_size = (uint32_t)cache->size,
                           .hole_count = (uint32_t)cache->hole_count};
  memcpy(learned.header, op, sizeof *op);
  for (uint32_t i = 0; i < op->result_count; i++)
    learned.result_types[i] = op->results[i].type;
  line_template *known = cache->learning->known =
      mc_alloc_raw(parser->ctx, template_size(&learned));
  *known = learned;
  memcpy(known->holes, holes, learned.hole_count * sizeof(hole));
  memcpy(text_of(known), cache->text, cache->size);
  cache->bytes_kept += cache->size;
}
