// A line is cut into pieces of up to 16 bytes, each of which ends early at a `%`, `^`, `#` or
// newline. The names after `%` and `^` are left out, as holes. So a line is scanned, hashed and
// compared a piece at a time.
#include "templates.h"

#include "hash.h"
#include "ir/likeness.h"
#include "op_parser.h"
#include "state.h"

enum {
  MOST_PIECES = 160,
  MOST_PIECES_KEPT_AT_ONCE = 12, // a longer line has to come twice, as many never do
  SLOT_COUNT = 1 << 14,
  MOST_BYTES_KEPT = 3 << 20,
  SMALLEST_SOURCE_WORTH_A_CACHE = 4096,
};

typedef uint64_t piece __attribute__((vector_size(LANES), aligned(8))); // zero after the text
static_assert(sizeof(piece) == LANES, "a piece is what is scanned at once");

typedef struct scanned_line {
  mlirc_mark start;
  const char *end;  // of the op
  const char *next; // the token after that
  char next_class;
  uint64_t hash;
  size_t piece_count;
  size_t hole_count;
  written_name holes[MOST_HOLES];
  piece pieces[MOST_PIECES];
} scanned_line;

typedef struct hole {
  mlirc_type *type; // NULL for a successor
  uint8_t index;
  uint8_t first_operand; // that a successor carries
  uint8_t operand_count;
} hole;

// All that making the op needs lies together. The holes follow the pieces.
typedef struct line_template {
  unsigned char header[sizeof(mlirc_op)]; // in no block yet
  uint32_t op_size;
  uint16_t piece_count;
  uint8_t hole_count;
  uint8_t result_count;
  char next_class;
  piece pieces[];
} line_template;

static hole *holes_of(const line_template *known) {
  return (hole *)(known->pieces + known->piece_count);
}

static size_t template_size(size_t piece_count, size_t hole_count) {
  return sizeof(line_template) + piece_count * sizeof(piece) + hole_count * sizeof(hole);
}

typedef struct template_slot {
  uint64_t hash;
  line_template *known;
} template_slot;

struct template_cache {
  scanned_line line;
  template_slot *learning; // NULL unless `line` is to be kept
  size_t oddity_count;
  size_t bytes_kept;
  recent_ops recent;
  template_slot slots[SLOT_COUNT];
};

static void forget(mlirc_parser *parser, template_slot *slot) {
  if (!slot->known)
    return;
  size_t size = template_size(slot->known->piece_count, slot->known->hole_count);
  parser->ops->templates->bytes_kept -= size;
  mlirc_free(parser->ctx, slot->known, size);
  slot->known = NULL;
}

void mc_free_templates(mlirc_parser *parser) {
  template_cache *cache = parser->ops->templates;
  for (size_t i = 0; cache && i < SLOT_COUNT; i++)
    forget(parser, &cache->slots[i]);
  mlirc_free(parser->ctx, cache, sizeof *cache);
}

void mc_forget_recent_ops(mlirc_parser *parser) {
  template_cache *cache = parser->ops->templates;
  if (cache) {
    cache->recent = (recent_ops){0};
    cache->learning = NULL;
  }
}

// --- Scanning a line ---

// An op's syntax may look at the next token to see whether it goes on. This tells apart the tokens
// that can follow an op as far as any syntax can, and is 0 for the rest.
static char class_of_token(const char *at) {
  if (*at == '%' || *at == '^' || *at == '}')
    return *at;
  const char *end = end_of_padded_run(at, CHAR_KEYWORD_START);
  return end != at && *end == '.' ? '.' : '\0';
}

// Scans up to the end of the line, or to a `loc(#`. False if the line can have no template.
static bool scan_line(const mlirc_parser *parser, scanned_line *line) {
  static const char location[] = " loc(#";
  const char *at = line->start = parser->cursor;
  piece sum = {0};
  piece *next = line->pieces;
  written_name *name = line->holes;
  for (;;) {
    unsigned stops = lanes_among(at, '%', '^', '#', '\n');
    size_t size = stops ? first_lane(stops) + 1 : LANES;
    piece cut;
    piece mask;
    memcpy(&cut, at, sizeof cut);
    memcpy(&mask, mask_of_first(size), sizeof mask);
    cut &= mask;
    sum += (sum << 7) + (sum >> 29) + cut;
    *next++ = cut;
    at += size;
    if (next == line->pieces + MOST_PIECES || at > parser->end)
      return false;
    if (!stops)
      continue;
    if (at[-1] == '\n') {
      line->end = at - 1 - (at[-2] == '\r');
      line->next = end_of_padded_run(at, CHAR_SPACE);
      line->next_class = class_of_token(line->next);
      break;
    }
    if (at[-1] != '#') {
      if (name == line->holes + MOST_HOLES)
        return false;
      *name = scan_name(at - 1);
      if (name->end == at)
        return false;
      at = name++->end;
    } else if (char_is(*at, CHAR_DIGIT)) {
      return false; // it may pick one of a name's values
    } else if ((size_t)(at - line->start) > strlen(location) &&
               !memcmp(at - strlen(location), location, strlen(location))) {
      line->end = at - strlen(location);
      line->next = line->end + 1;
      line->next_class = 'l';
      break;
    }
  }
  line->hash = mc_hash_two_words((uint64_t)line->next_class, sum[0], sum[1]);
  line->piece_count = (size_t)(next - line->pieces);
  line->hole_count = (size_t)(name - line->holes);
  return line->next_class;
}

static bool matches(const line_template *known, const scanned_line *line) {
  if (known->piece_count != line->piece_count || known->next_class != line->next_class)
    return false;
  piece difference = {0};
  for (size_t i = 0; i < line->piece_count; i++)
    difference |= known->pieces[i] ^ line->pieces[i];
  return !(difference[0] | difference[1]);
}

// Rises with whatever happens in parsing a line that a template would not repeat.
static size_t oddity_count(const mlirc_parser *parser) {
  return worker_of(parser->ctx)->report_count + parser->impure_count;
}

// --- Using templates ---

// The op is put into its block before anything can fail, so that an error leaves nothing behind.
static mlirc_op *instantiate(mlirc_parser *parser, mlirc_block *block, const scanned_line *line,
                             const line_template *known) {
  names *table = &parser->ops->names;
  const hole *holes = holes_of(known);
  void *named[MOST_HOLES];
  for (size_t i = known->result_count; i < line->hole_count; i++) {
    const written_name *name = &line->holes[i];
    if (!holes[i].type) {
      named[i] = mc_block_named(parser, table, name);
      continue;
    }
    mlirc_value *value = mc_value_named(parser, table, name, 0);
    named[i] = value->type == holes[i].type
                   ? value
                   : mc_use_as_type(parser, name->start - 1, value, holes[i].type);
  }
  mlirc_op *op = mc_alloc_raw(parser->ctx, known->op_size);
  memcpy(op, known->header, sizeof *op);
  mlirc_use *uses = op_uses(op);
  for (size_t i = known->result_count; i < line->hole_count; i++) {
    if (holes[i].type) {
      uses[holes[i].index].op = op;
      link_use(&uses[holes[i].index], named[i]);
    } else {
      mlirc_edge *edge = &op_edges(op)[holes[i].index];
      edge->op = op;
      edge->first_operand = holes[i].first_operand;
      edge->operand_count = holes[i].operand_count;
      link_edge(edge, named[i]);
    }
  }
  op->position =
      position_in(parser->source, op->result_count ? line->holes->end + holes->index : line->start);
  count_position(parser->ctx, op->position, 1);
  append_op(block, op);
  if (op->result_count) {
    *op->results = (mlirc_value){holes->type, .kind = VALUE_RESULT};
    mc_define_values(parser, table, mc_value_name(parser, table, line->holes), op->results, 1);
  }
  mc_restore_point(parser, (parser_point){line->next, line->end});
  return op;
}

mlirc_op *mc_parse_by_template(mlirc_parser *parser, mlirc_block *block) {
  template_cache *cache = parser->ops->templates;
  if (!cache) {
    if (!takes_shortcut(parser->ctx, parser->source->text.size, SMALLEST_SOURCE_WORTH_A_CACHE))
      return NULL;
    cache = parser->ops->templates = mlirc_alloc(parser->ctx, sizeof *cache);
  }
  scanned_line *line = &cache->line;
  cache->learning = NULL;
  if (!scan_line(parser, line))
    return NULL;
  template_slot *slot = &cache->slots[line->hash % SLOT_COUNT];
  bool is_new = slot->hash != line->hash;
  if (!is_new && slot->known)
    return matches(slot->known, line) ? instantiate(parser, block, line, slot->known) : NULL;
  forget(parser, slot);
  slot->hash = line->hash;
  if (!is_new || line->piece_count <= MOST_PIECES_KEPT_AT_ONCE)
    cache->learning = slot;
  cache->oddity_count = oddity_count(parser);
  return NULL;
}

// --- Learning templates ---

// A name with no dialect's prefix depends on where it stands.
static bool is_full_name(mlirc_mark name) {
  return *name == '"' || *skip_chars(name, CHAR_KEYWORD_START) == '.';
}

// The result's hole keeps the distance from its name to the op's.
static bool match_result(const scanned_line *line, mlirc_mark op_name, const mlirc_op *op,
                         hole *result) {
  if (op->result_count != (*line->start == '%'))
    return false;
  if (!op->result_count)
    return true;
  ptrdiff_t distance = op_name - line->holes->end;
  *result = (hole){op->results->type, (uint8_t)distance};
  return distance <= UINT8_MAX;
}

// Fails unless the holes after the result's are exactly the op's operands and successors.
static bool match_holes(const mlirc_parser *parser, const mlirc_draft *draft, const mlirc_op *op,
                        hole *holes) {
  const scanned_line *line = &parser->ops->templates->line;
  uint8_t successors = 0;
  for (size_t i = op->result_count; i < line->hole_count; i++) {
    mlirc_mark sigil = line->holes[i].start - 1;
    if (*sigil == '^') {
      if (successors == op->successor_count)
        return false;
      const mlirc_edge *edge = &op_edges(op)[successors];
      holes[i] =
          (hole){NULL, successors++, (uint8_t)edge->first_operand, (uint8_t)edge->operand_count};
      continue;
    }
    source_position position = position_in(parser->source, sigil);
    size_t index = 0;
    while (index < op->operand_count && draft->operands.items[index].position != position)
      index++;
    if (index == op->operand_count)
      return false;
    holes[i] = (hole){mlirc_op_operand_type(op, index), (uint8_t)index};
  }
  return line->hole_count == (size_t)op->result_count + op->successor_count + op->operand_count;
}

void mc_learn_template(mlirc_parser *parser, mlirc_mark start, const mlirc_draft *draft,
                       mlirc_op *op) {
  template_cache *cache = parser->ops->templates;
  if (!cache || !cache->learning)
    return;
  const scanned_line *line = &cache->line;
  mlirc_mark op_name = mlirc_parser_op_mark(parser);
  hole holes[MOST_HOLES];
  if (start != line->start || parser->previous_end != line->end || op->region_count ||
      oddity_count(parser) != cache->oddity_count || parser->ops->current.is_reordered ||
      cache->bytes_kept > MOST_BYTES_KEPT || !is_full_name(op_name) ||
      !match_result(line, op_name, op, holes) || !match_holes(parser, draft, op, holes))
    return;
  // Lines that differ only in what follows them give alike ops.
  if (!likeness_of(op, &cache->recent))
    mc_number_likeness(op);
  size_t size = template_size(line->piece_count, line->hole_count);
  line_template *known = cache->learning->known = mc_alloc_raw(parser->ctx, size);
  cache->bytes_kept += size;
  memcpy(known->header, op, sizeof *op);
  known->op_size = (uint32_t)op_size(op);
  known->piece_count = (uint16_t)line->piece_count;
  known->hole_count = (uint8_t)line->hole_count;
  known->result_count = (uint8_t)op->result_count;
  known->next_class = line->next_class;
  memcpy(known->pieces, line->pieces, line->piece_count * sizeof(piece));
  memcpy(holes_of(known), holes, line->hole_count * sizeof(hole));
}
