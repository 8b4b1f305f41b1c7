#include "aliases.h"

#include "bounds.h"
#include "buffer.h"
#include "characters.h"
#include "state.h"

typedef struct visited_node {
  uint32_t number; // of its alias, among those of its rank
  uint16_t rank;
  uint16_t depth : 14; // 0 if no alias is in it; an alias is defined after all that are shallower
  bool is_visited : 1;
  bool is_deferred : 1; // only locations after ops reach it
} visited_node;

static_assert(MAX_NODE_DEPTH < 1 << 14, "a depth must fit");

typedef enum sort_key { BY_DEPTH, BY_RANK } sort_key;

// The node's class and id are repeated here, so that sorting need not fetch the node.
typedef struct alias {
  node *self;
  const node_class *class;
  uint32_t id;
  uint16_t keys[2];
} alias;

typedef VEC(alias) alias_vec;

// What the aliases of one rank begin with.
typedef struct alias_stem {
  text_buffer text; // the sigil and the name, then `_` if that ends in a digit, then padding
  size_t size;      // ahead of a number
  size_t bare_size; // for the first alias, which has none
} alias_stem;

typedef struct alias_table {
  VEC(visited_node) visited; // by the node's id
  alias_vec aliases;
  VEC(alias_stem) stems;
  uint16_t deepest_child; // of the node being visited
  bool is_deferring;
} alias_table;

void mc_begin_collecting(mlirc_printer *printer) {
  printer->aliases = mlirc_alloc(printer->ctx, sizeof(alias_table));
  printer->collecting = true;
}

// Returns the depth of the deepest child.
static uint16_t visit_children(mlirc_printer *printer, node *self) {
  alias_table *table = printer->aliases;
  uint16_t outer = table->deepest_child;
  table->deepest_child = 0;
  // Locations are most of the nodes, and these two kinds print each of their parameters in turn.
  if (self->kind == MLIRC_LOC_CALL_SITE || self->kind == MLIRC_LOC_FUSED)
    for (size_t i = 0; i < self->count; i++)
      mc_visit_child(printer, attr_node(self->params[i].attr));
  else if (self->kind != MLIRC_LOC_FILE)
    mc_print_unaliased(printer, self, ELIDE_NEVER);
  uint16_t deepest = table->deepest_child;
  table->deepest_child = outer;
  return deepest;
}

void mc_visit_node(mlirc_printer *printer, node *self) {
  if (!(self->flags & NODE_CONTAINS_ALIAS))
    return;
  alias_table *table = printer->aliases;
  if (self->id >= table->visited.count)
    vec_resize(printer->ctx, &table->visited, printer->ctx->nodes.by_id.count);
  visited_node *state = &table->visited.items[self->id];
  if (!state->is_visited) {
    bool is_aliased = self->flags & NODE_ALIASED;
    *state =
        (visited_node){.depth = is_aliased, .is_visited = true, .is_deferred = table->is_deferring};
    size_t order = table->aliases.count;
    if (is_aliased)
      vec_push(printer->ctx, &table->aliases, (alias){self, self->class, self->id});
    uint16_t deepest = visit_children(printer, self);
    state = &table->visited.items[self->id];
    if (deepest)
      state->depth = deepest + 1;
    if (is_aliased)
      table->aliases.items[order].keys[BY_DEPTH] = state->depth;
  } else if (state->is_deferred && !table->is_deferring) {
    state->is_deferred = false;
    visit_children(printer, self);
    state = &table->visited.items[self->id];
  }
  if (state->depth > table->deepest_child)
    table->deepest_child = state->depth;
}

void mc_visit_op_location(mlirc_printer *printer, mlirc_attr *location) {
  printer->aliases->is_deferring = true;
  mc_visit_node(printer, attr_node(location));
  printer->aliases->is_deferring = false;
}

// Types come ahead of attributes, and then the name decides.
static int compare_classes(const node_class *left, const node_class *right) {
  if (!left->type_def != !right->type_def)
    return left->type_def ? -1 : 1;
  return strcmp(left->alias, right->alias);
}

static alias_stem stem_of(mlirc_context *ctx, const node_class *class) {
  alias_stem stem = {{ctx}};
  mc_buffer_printf(&stem.text, "%c%s", class->type_def ? '!' : '#', class->alias);
  stem.bare_size = stem.text.count;
  stem.size = stem.bare_size + char_is(vec_last(&stem.text), CHAR_DIGIT);
  mc_buffer_printf(&stem.text, "%-*s", SHORT_COPY, "_");
  return stem;
}

// Gives each alias the place of its class among those that occur, as its BY_RANK key.
static void rank_aliases(mlirc_context *ctx, alias_table *table) {
  pointer_map ranks = {0};
  VEC(const node_class *) classes = {0};
  VEC_EACH(alias, each, &table->aliases)
    if (mc_map_add(ctx, &ranks, each->class))
      vec_push(ctx, &classes, each->class);
  vec_resize(ctx, &table->stems, classes.count);
  VEC_EACH(const node_class *, class, &classes) {
    size_t *rank = &mc_map_find(&ranks, *class)->number;
    VEC_EACH(const node_class *, other, &classes)
      *rank += compare_classes(*other, *class) < 0;
    if (!table->stems.items[*rank].size)
      table->stems.items[*rank] = stem_of(ctx, *class);
  }
  VEC_EACH(alias, each, &table->aliases)
    each->keys[BY_RANK] = (uint16_t)mc_map_find(&ranks, each->class)->number;
  mc_map_free(ctx, &ranks);
  vec_free(ctx, &classes);
}

// A counting sort, which keeps equal ones in the order that they were in.
static void sort_aliases(mlirc_context *ctx, alias_table *table, sort_key key) {
  if (!table->aliases.count)
    return;
  VEC(size_t) starts = {0};
  vec_resize(ctx, &starts, 2);
  VEC_EACH(alias, each, &table->aliases) {
    if ((size_t)each->keys[key] + 2 > starts.count)
      vec_resize(ctx, &starts, (size_t)each->keys[key] + 2);
    starts.items[each->keys[key] + 1]++;
  }
  for (size_t i = 1; i < starts.count; i++)
    starts.items[i] += starts.items[i - 1];
  alias_vec sorted = {0};
  vec_reserve(ctx, &sorted, table->aliases.count);
  sorted.count = table->aliases.count;
  VEC_EACH(alias, each, &table->aliases)
    sorted.items[starts.items[each->keys[key]]++] = *each;
  vec_free(ctx, &table->aliases);
  vec_free(ctx, &starts);
  table->aliases = sorted;
}

// A type and an attribute with the same alias are numbered together.
static void number_aliases(mlirc_context *ctx, alias_table *table) {
  pointer_map counts = {0};
  map_value *count = NULL;
  VEC_EACH(alias, each, &table->aliases) {
    if (!count || each->class != each[-1].class)
      count =
          mc_map_slot(ctx, &counts, mlirc_string_attr(ctx, mlirc_string_of(each->class->alias)));
    table->visited.items[each->id].number = (uint32_t)count->number++;
    table->visited.items[each->id].rank = each->keys[BY_RANK];
  }
  mc_map_free(ctx, &counts);
}

void mc_end_collecting(mlirc_printer *printer) {
  mlirc_context *ctx = printer->ctx;
  mc_flush(printer);
  printer->flushed = 0;
  printer->collecting = false;
  rank_aliases(ctx, printer->aliases);
  sort_aliases(ctx, printer->aliases, BY_RANK);
  sort_aliases(ctx, printer->aliases, BY_DEPTH);
  number_aliases(ctx, printer->aliases);
}

bool mc_print_alias_of(mlirc_printer *printer, const node *self) {
  const alias_table *table = printer->aliases;
  if (!(self->flags & NODE_ALIASED) || !table || self->id >= table->visited.count ||
      !table->visited.items[self->id].is_visited)
    return false;
  const visited_node *state = &table->visited.items[self->id];
  const alias_stem *stem = &table->stems.items[state->rank];
  mc_put_padded(printer, stem->text.items, state->number ? stem->size : stem->bare_size);
  if (state->number)
    printer->cursor = write_decimal(mc_reserve(printer, DECIMAL_ROOM), state->number);
  return true;
}

bool mc_print_alias(mlirc_printer *printer, mlirc_attr *attr) {
  if (!printer->collecting)
    return mc_print_alias_of(printer, attr_node(attr));
  mc_visit_node(printer, attr_node(attr));
  return true;
}

// A location's parts lie anywhere in memory. Fetching a parameter that is a number does no harm.
static void fetch_later_alias(const alias_table *table, const alias *current) {
  enum { DISTANCE = 4, MOST_FETCHED = 4 };
  if (table->aliases.items + table->aliases.count - current <= DISTANCE)
    return;
  const node *later = current[DISTANCE].self;
  for (size_t i = 0; i < later->count && i < MOST_FETCHED; i++)
    fetch_ahead(later->params[i].attr);
}

void mc_print_alias_definitions(mlirc_printer *printer, bool at_bottom) {
  const alias_table *table = printer->aliases;
  if (!table)
    return;
  VEC_EACH(alias, each, &table->aliases) {
    if (table->visited.items[each->id].is_deferred != at_bottom || printer->stopped)
      continue;
    fetch_later_alias(table, each);
    mc_print_alias_of(printer, each->self);
    mc_put(printer, " = ");
    mc_print_unaliased(printer, each->self, ELIDE_NEVER);
    mc_put_char(printer, '\n');
  }
}

void mc_free_aliases(mlirc_printer *printer) {
  if (!printer->aliases)
    return;
  vec_free(printer->ctx, &printer->aliases->visited);
  vec_free(printer->ctx, &printer->aliases->aliases);
  VEC_EACH(alias_stem, stem, &printer->aliases->stems)
    mc_buffer_free(&stem->text);
  vec_free(printer->ctx, &printer->aliases->stems);
  mlirc_free(printer->ctx, printer->aliases, sizeof(alias_table));
}
