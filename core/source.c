// The table of sources, and how long each lasts.
#include "builtin/nodes.h"
#include "state.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

// How many sources start at or ahead of a position.
static size_t count_up_to(const source_table *table, source_position position) {
  size_t low = 0;
  for (size_t high = table->by_start.count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (table->by_start.items[middle]->start <= position)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

mlirc_source *mc_source_at(mlirc_context *ctx, source_position position) {
  mc_lock_tables(ctx);
  size_t count = count_up_to(&ctx->sources, position);
  mlirc_source *source = count ? ctx->sources.by_start.items[count - 1] : NULL;
  mc_unlock_tables(ctx);
  return source && position <= position_of_whole(source) ? source : NULL;
}

mlirc_source *mc_source_around(const mlirc_op *op) {
  while (mlirc_op_parent(op))
    op = mlirc_op_parent(op);
  return mc_source_at(op->class->ctx, op->position);
}

// --- Adding ---

// The first of `size` free positions from `start` on, or 0.
static source_position find_room(const source_table *table, source_position start, uint64_t size) {
  size_t next = count_up_to(table, start);
  for (size_t i = next ? next - 1 : 0; i < table->by_start.count; i++) {
    const mlirc_source *source = table->by_start.items[i];
    if (start + size <= source->start)
      break;
    if (start <= position_of_whole(source))
      start = position_of_whole(source) + 1;
  }
  return start + size < UINT32_MAX ? start : 0;
}

// Positions are reused as late as can be, since a builder may still have a stale one.
static bool list_source(mlirc_source *source) {
  source_table *table = &source->ctx->sources;
  uint64_t size = (uint64_t)source->text.size + 2;
  source->start = find_room(table, table->next_start + 1, size);
  if (!source->start && !(source->start = find_room(table, 1, size))) {
    mlirc_report(source->ctx, MLIRC_ERROR, NULL,
                 "'%s' is too large: a context holds up to 4 GiB of text",
                 mlirc_source_name(source));
    return false;
  }
  table->next_start = position_of_whole(source);
  size_t at = count_up_to(table, source->start);
  if (!vec_try_push(source->ctx, &table->by_start, source))
    return false;
  for (size_t i = table->by_start.count - 1; i > at; i--)
    table->by_start.items[i] = table->by_start.items[i - 1];
  table->by_start.items[at] = source;
  return true;
}

mlirc_source *mlirc_source_borrow(mlirc_context *ctx, const char *name, mlirc_string text) {
  mlirc_attr *name_attr = text.data ? mlirc_string_attr(ctx, mlirc_string_of(name)) : NULL;
  mlirc_source *source = name_attr ? mlirc_alloc(ctx, sizeof *source) : NULL;
  if (!source)
    return NULL;
  size_t mark =
      memcmp(text.data, byte_order_mark, strlen(byte_order_mark)) ? 0 : strlen(byte_order_mark);
  *source = (mlirc_source){
      ctx, name_attr, {text.data + mark, text.size - mark}, .first_line = 1, .is_handed_out = true};
  mc_lock_tables(ctx);
  bool is_listed = list_source(source);
  mc_unlock_tables(ctx);
  if (is_listed)
    return source;
  mlirc_free(ctx, source, sizeof *source);
  return NULL;
}

mlirc_source *mc_add_source(mlirc_context *ctx, const char *name, char *buffer, size_t buffer_size,
                            size_t size) {
  if (buffer)
    memset(buffer + size, 0, MLIRC_SOURCE_PADDING);
  mlirc_source *source = mlirc_source_borrow(ctx, name, (mlirc_string){buffer, size});
  if (!source) {
    mlirc_free(ctx, buffer, buffer_size);
    return NULL;
  }
  source->buffer = buffer;
  source->buffer_size = buffer_size;
  return source;
}

mlirc_source *mlirc_source_create(mlirc_context *ctx, const char *name, mlirc_string text,
                                  unsigned first_line) {
  size_t size = text.size + MLIRC_SOURCE_PADDING;
  char *copy = mlirc_alloc_unzeroed(ctx, size);
  if (copy && text.size)
    memcpy(copy, text.data, text.size);
  mlirc_source *source = mc_add_source(ctx, name, copy, size, text.size);
  if (source)
    source->first_line = first_line;
  return source;
}

const char *mlirc_source_name(const mlirc_source *source) {
  return source ? mlirc_string_attr_value(source->name).data : NULL;
}

mlirc_string mlirc_source_text(const mlirc_source *source) {
  return source ? source->text : (mlirc_string){0};
}

// --- Holding and freeing ---

static void add_holders(mlirc_source *source, ptrdiff_t change) {
  mc_lock_tables(source->ctx);
  source->holders += change;
  source->ctx->sources.has_unheld |= !source->holders;
  mc_unlock_tables(source->ctx);
}

void mlirc_source_keep(mlirc_source *source) {
  if (source)
    add_holders(source, 1);
}

void mc_settle_tally(source_tally *tally) {
  if (tally->source)
    add_holders(tally->source, tally->holders);
  *tally = (source_tally){0};
}

bool mc_move_tally(mlirc_context *ctx, source_tally *tally, source_position position) {
  mc_settle_tally(tally);
  mlirc_source *source = mc_source_at(ctx, position);
  if (source)
    *tally =
        (source_tally){source->start, position_of_whole(source) - source->start + 1, 0, source};
  return source;
}

void mc_begin_parsing(mlirc_source *source) {
  source->is_parsed = true;
  add_holders(source, 1);
}

void mc_end_parsing(mlirc_source *source) {
  add_holders(source, -1);
  mc_free_unheld_sources(source->ctx);
}

static bool spare_series(void *user) {
  const mlirc_source *source = user;
  mc_map_slot(source->ctx, &source->ctx->sources.spare_series, source->name)->number =
      source->distinct_series;
  return true;
}

static void free_source(mlirc_source *source) {
  mlirc_context *ctx = source->ctx;
  if (source->distinct_series)
    mlirc_protect(ctx, spare_series, source);
  mc_free_lines(source);
  if (source->binary)
    source->binary->free(source->binary);
  mlirc_free(ctx, source->buffer, source->buffer_size);
  if (source->is_handed_out)
    *source = (mlirc_source){ctx, source->name, {"", 0}};
  else
    mlirc_free(ctx, source, sizeof *source);
}

void mc_free_unheld_sources(mlirc_context *ctx) {
  source_table *table = &ctx->sources;
  if (is_threaded(ctx))
    return;
  mc_settle_tally(&ctx->main.tally);
  if (!table->has_unheld || has_failed(ctx))
    return;
  size_t kept = 0;
  VEC_EACH(mlirc_source *, source, &table->by_start) {
    if ((*source)->is_parsed && !(*source)->holders)
      free_source(*source);
    else
      table->by_start.items[kept++] = *source;
  }
  table->by_start.count = kept;
  table->has_unheld = false;
}

// --- What goes with a source ---

mlirc_attr *mc_distinct_attr_of_source(mlirc_source *source, uint64_t index,
                                       mlirc_attr *referenced) {
  mlirc_context *ctx = source->ctx;
  mc_lock_tables(ctx);
  if (!source->distinct_series) {
    map_value *spare = mc_map_find(&ctx->sources.spare_series, source->name);
    source->distinct_series =
        spare && spare->number ? (uint32_t)spare->number : ++ctx->sources.series_count;
    if (spare)
      spare->number = 0;
  }
  mc_unlock_tables(ctx);
  return mc_distinct_attr(referenced, source->distinct_series, index);
}

void mc_set_spelling(mlirc_source *source, mlirc_type *type, const char *spelling) {
  mlirc_context *ctx = source->ctx;
  attr_vec all = {0};
  mc_lock_tables(ctx);
  for (size_t i = 0; i < mlirc_array_count(source->spellings); i += 2)
    if (mlirc_type_attr_value(mlirc_array_element(source->spellings, i)) != type) {
      vec_push(ctx, &all, mlirc_array_element(source->spellings, i));
      vec_push(ctx, &all, mlirc_array_element(source->spellings, i + 1));
    }
  vec_push(ctx, &all, mlirc_type_attr(type));
  vec_push(ctx, &all, mlirc_string_attr(ctx, mlirc_string_of(spelling)));
  source->spellings = mlirc_array_attr(ctx, all.items, all.count);
  mc_unlock_tables(ctx);
  vec_free(ctx, &all);
}

typedef struct spelling_call {
  mlirc_op *module;
  mlirc_type *type;
  const char *spelling;
} spelling_call;

// A module that came from no text gets an empty one to keep this in.
static bool set_module_spelling(void *user) {
  const spelling_call *call = user;
  mlirc_op *module = call->module;
  mlirc_context *ctx = module->class->ctx;
  mlirc_source *source = mc_source_at(ctx, module->position);
  if (!source) {
    if (!(source = mlirc_source_create(ctx, "", (mlirc_string){0}, 1)))
      return false;
    source->is_parsed = true;
    source->is_handed_out = false;
    count_position(ctx, module->position = position_of_whole(source), 1);
  }
  mc_set_spelling(source, call->type, call->spelling);
  return true;
}

bool mlirc_module_set_spelling(mlirc_op *module, mlirc_type *type, const char *spelling) {
  return type && mlirc_protect(mlirc_op_context(module), set_module_spelling,
                               &(spelling_call){module, type, spelling});
}
