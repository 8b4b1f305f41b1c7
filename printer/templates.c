#include "templates.h"

#include "likeness.h"

enum {
  LONGEST_TEXT = 2048,
  SLOT_COUNT = 8192,
  MOST_BYTES_KEPT = 1 << 20,
};

typedef struct hole {
  uint16_t offset; // in the template's text
  uint8_t index;   // of the operand or successor
  bool is_successor;
} hole;

typedef struct op_template {
  uint32_t likeness;
  uint32_t nesting; // a hook may break its line, and indent the next
  uint16_t size;
  uint16_t hole_count;
  hole holes[MOST_HOLES];
  char text[];
} op_template;

typedef struct named_text {
  const char *start;
  const char *end;
  const void *named;
} named_text;

typedef struct print_templates {
  named_text names[MOST_HOLES]; // in the op that is being learned
  size_t name_count;
  size_t bytes_kept;
  recent_ops recent;
  op_template *slots[SLOT_COUNT]; // by likeness
} print_templates;

static size_t template_size(const op_template *known) {
  return sizeof *known + known->size + SHORT_COPY;
}

static void forget(mlirc_printer *printer, op_template **slot) {
  if (!*slot)
    return;
  printer->ops->templates->bytes_kept -= (*slot)->size;
  mlirc_free(printer->ctx, *slot, template_size(*slot));
  *slot = NULL;
}

void mc_free_print_templates(mlirc_printer *printer) {
  print_templates *cache = printer->ops->templates;
  for (size_t i = 0; cache && i < SLOT_COUNT; i++)
    forget(printer, &cache->slots[i]);
  mlirc_free(printer->ctx, cache, sizeof *cache);
}

static void fill_in(mlirc_printer *printer, const mlirc_op *op, const op_template *known) {
  size_t done = 0;
  for (const hole *each = known->holes; each != known->holes + known->hole_count; each++) {
    mc_put_padded(printer, known->text + done, each->offset - done);
    done = each->offset;
    if (each->is_successor)
      mc_print_block_name(printer, op_edges(op)[each->index].block);
    else
      mlirc_print_value(printer, op_uses(op)[each->index].value);
  }
  mc_put_padded(printer, known->text + done, known->size - done);
}

void mc_note_hole(mlirc_printer *printer, const char *start, const void *named) {
  print_templates *cache = printer->ops->templates;
  if (cache->name_count < MOST_HOLES)
    cache->names[cache->name_count] = (named_text){start, printer->cursor, named};
  cache->name_count++;
}

// Fails unless exactly one operand or successor is what was named.
static bool find_hole(const mlirc_op *op, const void *named, hole *found) {
  size_t matches = 0;
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (op_uses(op)[i].value == named && !matches++)
      *found = (hole){.index = (uint8_t)i};
  for (uint32_t i = 0; i < op->successor_count; i++)
    if (op_edges(op)[i].block == named && !matches++)
      *found = (hole){.index = (uint8_t)i, .is_successor = true};
  return matches == 1;
}

// The op's text runs from `start` up to the cursor.
static op_template *learn(mlirc_printer *printer, const mlirc_op *op, const char *start) {
  print_templates *cache = printer->ops->templates;
  if (printer->cursor - start > LONGEST_TEXT || cache->name_count > MOST_HOLES ||
      cache->bytes_kept > MOST_BYTES_KEPT)
    return NULL;
  op_template learned = {op->likeness, (uint32_t)printer->ops->nesting,
                         .hole_count = (uint16_t)cache->name_count};
  char text[LONGEST_TEXT];
  for (size_t i = 0;; i++) {
    const char *end = i < learned.hole_count ? cache->names[i].start : printer->cursor;
    memcpy(text + learned.size, start, (size_t)(end - start));
    learned.size += (uint16_t)(end - start);
    if (i == learned.hole_count)
      break;
    if (!find_hole(op, cache->names[i].named, &learned.holes[i]))
      return NULL;
    learned.holes[i].offset = learned.size;
    start = cache->names[i].end;
  }
  op_template *known = mlirc_alloc(printer->ctx, template_size(&learned));
  *known = learned;
  memcpy(known->text, text, learned.size);
  cache->bytes_kept += learned.size;
  return known;
}

void mc_print_by_template(mlirc_printer *printer, mlirc_op *op,
                          void (*print)(mlirc_printer *printer, mlirc_op *op)) {
  op_printer *ops = printer->ops;
  if (op->region_count || op->operand_count + op->successor_count > MOST_HOLES ||
      !mc_is_worth_caching(printer)) {
    print(printer, op);
    return;
  }
  if (!ops->templates)
    ops->templates = mlirc_alloc(printer->ctx, sizeof(print_templates));
  uint32_t likeness = likeness_of(op, &ops->templates->recent);
  op_template **slot = &ops->templates->slots[likeness % SLOT_COUNT];
  if (*slot && (*slot)->likeness == likeness && (*slot)->nesting == ops->nesting) {
    fill_in(printer, op, *slot);
    return;
  }
  const char *start = printer->cursor;
  size_t flushed = printer->flushed;
  ops->is_learning = likeness;
  ops->templates->name_count = 0;
  print(printer, op);
  if (ops->is_learning && printer->flushed == flushed) {
    forget(printer, slot);
    *slot = learn(printer, op, start);
  }
  ops->is_learning = false;
}
