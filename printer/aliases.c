#include "aliases.h"

#include "bounds.h"
#include "buffer.h"
#include "characters.h"
#include "state.h"
#include "team.h"

typedef struct visited_node {
  uint32_t number; // of its alias, among those with the same name
  uint16_t stem;
  uint16_t depth : 14; // 0 if no alias is in it; an alias is defined after all that are shallower
  bool is_visited : 1;
  bool is_deferred : 1; // only locations after ops reach it
} visited_node;

static_assert(MAX_NODE_DEPTH < 1 << 14, "a depth must fit");

// What the aliases of one class begin with.
typedef struct alias_stem {
  const node_class *class;
  text_buffer text;         // the sigil and the name, then `_`, then padding
  size_t bare_size;         // for the first alias, which has no number
  size_t size;              // ahead of a number: with the `_` if the name ends in a digit
  size_t rank;              // among the aliases of one depth
  struct alias_stem *first; // with this name, whose `count` all such share
  uint32_t count;
} alias_stem;

typedef VEC(uint32_t) id_vec;

typedef struct alias_table {
  VEC(visited_node) visited; // by the node's id
  id_vec aliased;            // in the order of visiting, and then in that of definition
  VEC(alias_stem) stems;
  uint16_t deepest_child; // of the node being visited
  bool is_deferring;
} alias_table;

// --- Collecting ---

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

static uint16_t find_stem(mlirc_context *ctx, alias_table *table, const node_class *class) {
  VEC_EACH(alias_stem, stem, &table->stems)
    if (stem->class == class)
      return (uint16_t)(stem - table->stems.items);
  alias_stem stem = {class, {ctx}};
  mc_buffer_printf(&stem.text, "%c%s", class->type_def ? '!' : '#', class->alias);
  stem.bare_size = stem.text.count;
  stem.size = stem.bare_size + char_is(vec_last(&stem.text), CHAR_DIGIT);
  mc_buffer_printf(&stem.text, "%-*s", SHORT_COPY, "_");
  vec_push(ctx, &table->stems, stem);
  return (uint16_t)(table->stems.count - 1);
}

void mc_visit_node(mlirc_printer *printer, node *self) {
  if (!(self->flags & NODE_CONTAINS_ALIAS))
    return;
  alias_table *table = printer->aliases;
  if (self->id >= table->visited.count)
    vec_resize(printer->ctx, &table->visited, printer->ctx->nodes.id_count);
  visited_node *state = &table->visited.items[self->id];
  if (!state->is_visited) {
    bool is_aliased = self->flags & NODE_ALIASED;
    *state =
        (visited_node){.depth = is_aliased, .is_visited = true, .is_deferred = table->is_deferring};
    if (is_aliased) {
      state->stem = find_stem(printer->ctx, table, self->class);
      vec_push(printer->ctx, &table->aliased, self->id);
    }
    uint16_t deepest = visit_children(printer, self);
    state = &table->visited.items[self->id];
    if (deepest)
      state->depth = deepest + 1;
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

// --- Ordering ---

// Types come ahead of attributes, and then the name decides.
static int compare_classes(const node_class *left, const node_class *right) {
  if (!left->type_def != !right->type_def)
    return left->type_def ? -1 : 1;
  return strcmp(left->alias, right->alias);
}

static void rank_stems(alias_table *table) {
  VEC_EACH(alias_stem, stem, &table->stems)
    VEC_EACH(alias_stem, other, &table->stems) {
      stem->rank += compare_classes(other->class, stem->class) < 0;
      if (!stem->first && !strcmp(other->class->alias, stem->class->alias))
        stem->first = other;
    }
}

static size_t sort_key(const alias_table *table, uint32_t id) {
  const visited_node *state = &table->visited.items[id];
  return state->depth * table->stems.count + table->stems.items[state->stem].rank;
}

// A counting sort, which keeps equal ones in the order that they were in.
static void sort_aliases(mlirc_context *ctx, alias_table *table) {
  if (!table->aliased.count)
    return;
  id_vec starts = {0};
  vec_resize(ctx, &starts, 1);
  VEC_EACH(uint32_t, id, &table->aliased) {
    size_t next = sort_key(table, *id) + 1;
    if (next >= starts.count)
      vec_resize(ctx, &starts, next + 1);
    starts.items[next]++;
  }
  for (size_t i = 1; i < starts.count; i++)
    starts.items[i] += starts.items[i - 1];
  id_vec sorted = {0};
  vec_resize(ctx, &sorted, table->aliased.count);
  VEC_EACH(uint32_t, id, &table->aliased)
    sorted.items[starts.items[sort_key(table, *id)]++] = *id;
  vec_free(ctx, &table->aliased);
  vec_free(ctx, &starts);
  table->aliased = sorted;
}

void mc_end_collecting(mlirc_printer *printer) {
  alias_table *table = printer->aliases;
  mc_flush(printer);
  printer->flushed = 0;
  printer->collecting = false;
  rank_stems(table);
  sort_aliases(printer->ctx, table);
  VEC_EACH(uint32_t, id, &table->aliased) {
    visited_node *state = &table->visited.items[*id];
    state->number = table->stems.items[state->stem].first->count++;
  }
}

// --- Printing ---

static MC_NO_INLINE bool print_substitute(mlirc_printer *printer, const node *self) {
  static const mlirc_dialect_def host = {0}; // which promises nothing about its hooks
  bool is_printed = false;
  if (self->class->attr_def)
    CALL_PRINT_HOOK(printer, &host, NULL,
                    is_printed = printer->substitute(printer, (mlirc_attr *)self, printer->user));
  return is_printed;
}

bool mc_print_alias_of(mlirc_printer *printer, const node *self) {
  if (printer->substitute)
    return print_substitute(printer, self);
  const alias_table *table = printer->aliases;
  if (!(self->flags & NODE_ALIASED) || !table || self->id >= table->visited.count ||
      !table->visited.items[self->id].is_visited)
    return false;
  const visited_node *state = &table->visited.items[self->id];
  const alias_stem *stem = &table->stems.items[state->stem];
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

// Nodes and their parts lie anywhere in memory. Fetching a parameter that is a number does no harm.
static void fetch_later_nodes(node *const *nodes, const uint32_t *ids, size_t count) {
  enum { DISTANCE = 4, MOST_FETCHED = 4 };
  if (count <= (size_t)2 * DISTANCE)
    return;
  fetch_ahead(nodes[ids[(size_t)2 * DISTANCE]]);
  const node *later = nodes[ids[DISTANCE]];
  for (size_t i = 0; i < later->count && i < MOST_FETCHED; i++)
    fetch_ahead(later->params[i].attr);
}

static size_t size_of_definition(const print_list *list, size_t index) {
  enum { USUAL_SIZE = 128 };
  (void)list;
  (void)index;
  return USUAL_SIZE;
}

static void print_definition(mlirc_printer *printer, const print_list *list, size_t index) {
  const uint32_t *id = (const uint32_t *)list->items + index;
  node *const *nodes = printer->ctx->nodes.index->by_id;
  fetch_later_nodes(nodes, id, list->count - index);
  node *self = nodes[*id];
  mc_print_alias_of(printer, self);
  mc_put(printer, " = ");
  mc_print_unaliased(printer, self, ELIDE_NEVER);
  mc_put_char(printer, '\n');
}

void mc_print_alias_definitions(mlirc_printer *printer, bool at_bottom) {
  const alias_table *table = printer->aliases;
  id_vec ids = {0};
  for (size_t i = 0; table && i < table->aliased.count; i++)
    if (table->visited.items[table->aliased.items[i]].is_deferred == at_bottom)
      vec_push(printer->ctx, &ids, table->aliased.items[i]);
  mc_print_list(printer, &(print_list){ids.count, ids.items, size_of_definition, print_definition});
  vec_free(printer->ctx, &ids);
}

void mc_free_aliases(mlirc_printer *printer) {
  if (!printer->aliases)
    return;
  vec_free(printer->ctx, &printer->aliases->visited);
  vec_free(printer->ctx, &printer->aliases->aliased);
  VEC_EACH(alias_stem, stem, &printer->aliases->stems)
    mc_buffer_free(&stem->text);
  vec_free(printer->ctx, &printer->aliases->stems);
  mlirc_free(printer->ctx, printer->aliases, sizeof(alias_table));
}
