#include "result_names.h"

#include "characters.h"
#include "hash.h"
#include "op_printer.h"

// --- The table ---

static uint32_t *bucket_of(const result_names *names, uint32_t hash) {
  return &names->buckets.items[hash & (names->buckets.count - 1)];
}

static void link_group(result_names *names, size_t index) {
  uint32_t *bucket = bucket_of(names, names->groups.items[index].hash);
  names->groups.items[index].earlier = *bucket;
  *bucket = (uint32_t)index + 1;
}

static void make_room(mlirc_context *ctx, result_names *names) {
  enum { FIRST_BUCKET_COUNT = 256 };
  if (names->groups.count < names->buckets.count)
    return;
  size_t count = names->buckets.count ? names->buckets.count * 4 : FIRST_BUCKET_COUNT;
  names->buckets.count = 0;
  vec_resize(ctx, &names->buckets, count);
  for (size_t i = 0; i < names->groups.count; i++)
    link_group(names, i);
}

void mc_forget_result_names(result_names *names, size_t count) {
  while (names->groups.count > count) {
    const result_group *group = &vec_pop(&names->groups);
    *bucket_of(names, group->hash) = group->earlier;
    names->text.count = group->offset;
  }
}

void mc_free_result_names(mlirc_printer *printer) {
  result_names *names = &printer->ops->names;
  vec_free(printer->ctx, &names->groups);
  vec_free(printer->ctx, &names->buckets);
  vec_free(printer->ctx, &names->text);
}

static const mlirc_region *region_of(const mlirc_op *op) {
  return op->block ? op->block->region : NULL;
}

static bool is_within(const mlirc_region *region, const mlirc_region *outer) {
  while (region && region != outer)
    region = region_of(region->op);
  return region == outer;
}

// Measures and hashes the name that ends the text, and says whether a group in sight has it.
static bool is_taken(const result_names *names, result_group *group) {
  const char *name = names->text.items + group->offset;
  group->size = (uint16_t)(names->text.count - group->offset);
  group->hash = (uint32_t)mc_hash_bytes(0, name, group->size);
  for (uint32_t at = *bucket_of(names, group->hash); at; at = names->groups.items[at - 1].earlier) {
    const result_group *other = &names->groups.items[at - 1];
    if (other->hash == group->hash && other->size == group->size &&
        !memcmp(names->text.items + other->offset, name, group->size) &&
        is_within(group->region, other->region))
      return true;
  }
  return false;
}

// --- Naming ---

// A name must read back, and not as a number or as one of the entry block's arguments.
static void add_valid_name(text_buffer *text, const char *name) {
  size_t start = text->count;
  if (char_is(*name, CHAR_DIGIT) || (!strncmp(name, "arg", 3) && char_is(name[3], CHAR_DIGIT)))
    mc_buffer_add_char(text, '_');
  for (; *name && text->count - start < LONGEST_SUGGESTION; name++)
    mc_buffer_add_char(text, char_is(*name, CHAR_NAME) ? *name : '_');
}

static void add_group(mlirc_printer *printer, size_t first_result, const char *name) {
  result_names *names = &printer->ops->names;
  result_group group = {region_of(names->op), .offset = (uint32_t)names->text.count,
                        .first_result = (uint16_t)first_result};
  make_room(printer->ctx, names);
  if (name)
    add_valid_name(&names->text, name);
  else
    mc_buffer_printf(&names->text, "%u", (unsigned)names->next->result++);
  size_t stem_end = names->text.count;
  while (is_taken(names, &group)) {
    names->text.count = stem_end;
    mc_buffer_printf(&names->text, "_%u", (unsigned)names->next->suffix++);
  }
  names->op->results[first_result].printed_number = NAMED_GROUP | (uint32_t)names->groups.count;
  vec_push(printer->ctx, &names->groups, group);
  link_group(names, names->groups.count - 1);
}

void mc_name_result(mlirc_printer *printer, size_t index, const char *name) {
  const mlirc_op *op = printer->ops ? printer->ops->names.op : NULL;
  if (op && *name && index < op->result_count && !op->results[index].printed_number)
    add_group(printer, index, name);
}

void mc_name_results(mlirc_printer *printer, mlirc_op *op, value_numbering *next) {
  result_names *names = &printer->ops->names;
  const mlirc_op_def *def = op->class->def;
  for (uint32_t i = 0; i < op->result_count; i++)
    op->results[i].printed_number = 0;
  names->text.ctx = printer->ctx;
  names->op = op;
  names->next = next;
  CALL_PRINT_HOOK(printer, op->class->dialect, def->data, def->name_results(printer, op));
  if (!op->results[0].printed_number)
    add_group(printer, 0, NULL);
  names->op = NULL;
  for (uint32_t i = 0; i < op->result_count; i++) {
    if (!op->results[i].printed_number)
      op->results[i].printed_number = op->results[i - 1].printed_number;
    names->groups.items[op->results[i].printed_number - NAMED_GROUP].result_count++;
  }
}
