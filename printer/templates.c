#include "templates.h"

#include "ir/likeness.h"
#include "names.h"

enum {
  LONGEST_TEXT = 2048,
  SLOT_COUNT = 8192,
  MOST_BYTES_KEPT = 2 << 20,
};

typedef enum hole_kind { HOLE_OPERAND, HOLE_RESULTS, HOLE_SUCCESSOR } hole_kind;

typedef struct hole {
  uint16_t offset; // in the template's text
  uint8_t index;   // of the operand or successor
  uint8_t kind;
} hole;

typedef struct op_template {
  const char *default_dialect; // this and the nesting are all that the op's place adds to its text
  uint32_t nesting;
  uint32_t likeness;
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

// Copying whole blocks is faster. Both sides have room for that.
static inline char *copy_run(char *out, const char *run, size_t size) {
  size_t done = 0;
  do
    memcpy(out + done, run + done, SHORT_COPY);
  while ((done += SHORT_COPY) < size);
  return out + size;
}

static void fill_in(mlirc_printer *printer, const mlirc_op *op, const op_template *known) {
  char *out = mc_reserve(printer, LONGEST_TEXT + MOST_HOLES * LONGEST_NAME + SHORT_COPY);
  size_t done = 0;
  for (const hole *each = known->holes, *end = each + known->hole_count; each != end; each++) {
    out = copy_run(out, known->text + done, each->offset - done);
    done = each->offset;
    if (each->kind == HOLE_OPERAND)
      out = write_value_name(out, &printer->ops->names, op_uses(op)[each->index].value);
    else if (each->kind == HOLE_RESULTS)
      out = write_group_name(out, &printer->ops->names, op->results);
    else
      out = write_block_name(out, op_edges(op)[each->index].block);
  }
  printer->cursor = copy_run(out, known->text + done, known->size - done);
}

void mc_note_hole(mlirc_printer *printer, const char *start, const void *named) {
  print_templates *cache = printer->ops->templates;
  if (cache->name_count < MOST_HOLES)
    cache->names[cache->name_count] = (named_text){start, printer->cursor, named};
  cache->name_count++;
}

// Fails unless the op itself, or exactly one operand or successor, is what was named.
static bool find_hole(const mlirc_op *op, const void *named, hole *found) {
  size_t matches = named == op;
  *found = (hole){.kind = HOLE_RESULTS};
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (op_uses(op)[i].value == named && !matches++)
      *found = (hole){.index = (uint8_t)i, .kind = HOLE_OPERAND};
  for (uint32_t i = 0; i < op->successor_count; i++)
    if (op_edges(op)[i].block == named && !matches++)
      *found = (hole){.index = (uint8_t)i, .kind = HOLE_SUCCESSOR};
  return matches == 1;
}

// The op's text runs from `start` up to the cursor.
static op_template *learn(mlirc_printer *printer, const mlirc_op *op, const char *start) {
  print_templates *cache = printer->ops->templates;
  if (printer->cursor - start > LONGEST_TEXT || cache->name_count > MOST_HOLES ||
      op->operand_count + op->successor_count > MOST_HOLES || cache->bytes_kept > MOST_BYTES_KEPT)
    return NULL;
  op_template learned = {printer->ops->default_dialect, (uint32_t)printer->ops->nesting,
                         op->likeness, .hole_count = (uint16_t)cache->name_count};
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

bool mc_print_by_template(mlirc_printer *printer, const mlirc_op *op) {
  const op_printer *ops = printer->ops;
  const op_template *known =
      ops->templates ? ops->templates->slots[op->likeness % SLOT_COUNT] : NULL;
  if (!known || known->likeness != op->likeness || known->nesting != ops->nesting ||
      known->default_dialect != ops->default_dialect)
    return false;
  fill_in(printer, op, known);
  return true;
}

void mc_print_and_learn(mlirc_printer *printer, mlirc_op *op,
                        void (*print)(mlirc_printer *printer, mlirc_op *op)) {
  op_printer *ops = printer->ops;
  if (op->region_count || !mc_is_worth_caching(printer)) {
    print(printer, op);
    return;
  }
  if (!ops->templates)
    ops->templates = mlirc_alloc(printer->ctx, sizeof(print_templates));
  if (!op->likeness && mc_find_likeness(op, &ops->templates->recent) &&
      mc_print_by_template(printer, op))
    return;
  const char *start = printer->cursor;
  size_t flushed = printer->flushed;
  size_t impure_count = printer->impure_count;
  // A hook may group the results of alike ops differently.
  ops->is_learning = op->likeness && (op->result_count <= 1 || !op->class->names_results);
  ops->templates->name_count = 0;
  print(printer, op);
  if (ops->is_learning && printer->flushed == flushed && printer->impure_count == impure_count) {
    op_template **slot = &ops->templates->slots[op->likeness % SLOT_COUNT];
    forget(printer, slot);
    *slot = learn(printer, op, start);
  }
  ops->is_learning = false;
}
