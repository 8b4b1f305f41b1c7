#include "state.h"

enum { FIRST_CAPACITY = 2048, IDS_TAKEN_AT_ONCE = 64 };

static size_t room_for_ids(size_t capacity) { return capacity / 4 * 3; }

static size_t index_size(size_t capacity) {
  return sizeof(node_index) + capacity * sizeof(uint64_t) + room_for_ids(capacity) * sizeof(node *);
}

// --- Growing ---

void mc_free_retired_node_indexes(mlirc_context *ctx) {
  node_index *current = ctx->nodes.index;
  for (node_index *index = current->retired, *earlier; index; index = earlier) {
    earlier = index->retired;
    mlirc_free(ctx, index, index_size(index->capacity));
  }
  current->retired = NULL;
}

static void move_entries(node_index *old, node_index *grown, bool is_shared) {
  size_t mask = grown->capacity - 1;
  if (!is_shared)
    memcpy((void *)grown->by_id, (void *)old->by_id, room_for_ids(old->capacity) * sizeof(node *));
  for (size_t i = 0; i < old->capacity; i++) {
    uint64_t entry = slot_at(old, i);
    if (!entry &&
        (!is_shared || atomic_compare_exchange_strong(&old->slots[i], &entry, CLOSED_SLOT)))
      continue;
    if (is_shared)
      grown->by_id[(uint32_t)entry] = old->by_id[(uint32_t)entry];
    size_t at = entry >> 32 & mask;
    while (slot_at(grown, at))
      at = (at + 1) & mask;
    atomic_store_explicit(&grown->slots[at], entry, memory_order_relaxed);
  }
}

static bool grow(mlirc_context *ctx, size_t id_count) {
  node_index *old = ctx->nodes.index;
  size_t capacity = old ? old->capacity : FIRST_CAPACITY;
  while (room_for_ids(capacity) < id_count)
    capacity *= 2;
  if (old && capacity == old->capacity)
    return true;
  node_index *grown = mc_alloc_raw(ctx, index_size(capacity));
  if (!grown)
    return false;
  *grown = (node_index){capacity, (node **)(grown->slots + capacity), old};
  memset((void *)grown->slots, 0, capacity * sizeof *grown->slots);
  if (old)
    move_entries(old, grown, is_threaded(ctx));
  ctx->nodes.index = grown;
  if (!is_threaded(ctx))
    mc_free_retired_node_indexes(ctx);
  return true;
}

// Also waits for a thread that is replacing the index.
bool mc_reserve_nodes(mlirc_context *ctx, size_t count) {
  mc_lock_tables(ctx);
  bool has_room = grow(ctx, ctx->nodes.id_count + count);
  mc_unlock_tables(ctx);
  return has_room;
}

// --- Adding ---

static uint32_t take_id(mlirc_context *ctx) {
  node_ids *ids = &worker_of(ctx)->ids;
  if (ids->next == ids->end) {
    ids->next = atomic_fetch_add(&ctx->nodes.id_count, IDS_TAKEN_AT_ONCE);
    ids->end = ids->next + IDS_TAKEN_AT_ONCE;
  }
  return ids->next++;
}

static void raise_flag(atomic_bool *flag, bool condition) {
  if (condition && !*flag)
    *flag = true;
}

// NULL if the index is too small, or is being replaced.
static node *add_to(node_index *index, node *self, uint32_t hash, bool is_shared) {
  if (self->id >= room_for_ids(index->capacity))
    return NULL;
  index->by_id[self->id] = self;
  uint64_t own = (uint64_t)hash << 32 | self->id;
  size_t mask = index->capacity - 1;
  for (size_t at = hash & mask;; at = (at + 1) & mask) {
    uint64_t entry = slot_at(index, at);
    if (!entry && !is_shared)
      atomic_store_explicit(&index->slots[at], own, memory_order_relaxed);
    if (!entry && (!is_shared || atomic_compare_exchange_strong(&index->slots[at], &entry, own)))
      return self;
    if (entry == CLOSED_SLOT)
      return NULL;
    if (entry >> 32 == hash && mc_are_equal_nodes(self, index->by_id[(uint32_t)entry]))
      return index->by_id[(uint32_t)entry];
  }
}

node *mc_add_node(node *self, uint32_t hash) {
  mlirc_context *ctx = self->class->ctx;
  node_table *table = &ctx->nodes;
  raise_flag(&table->has_aliased_nodes, self->flags & NODE_CONTAINS_ALIAS);
  raise_flag(&table->has_aliases_in_types,
             (self->flags & NODE_CONTAINS_ALIAS) && self->class->type_def);
  raise_flag(&table->has_debug_info, self->flags & NODE_HAS_DEBUG_INFO);
  self->id = take_id(ctx);
  node *added;
  while (!(added = add_to(table->index, self, hash, is_threaded(ctx))))
    if (!mc_reserve_nodes(ctx, 0))
      return NULL;
  return added;
}
