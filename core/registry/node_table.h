// The hash table that uniques nodes. Threads find and add with no lock.
//
// A full index is replaced under the lock. Each free slot of the old one is first closed, so a
// thread that comes to add there goes on to the new one. Those that only find may stay behind.
#ifndef MLIRC_CORE_NODE_TABLE_H
#define MLIRC_CORE_NODE_TABLE_H

#include "registry/node.h"

// A slot in use has a hash above an id, so that a probe touches no node but the one it finds. The
// hash has its top bit set.
enum { FREE_SLOT, CLOSED_SLOT };

typedef struct node_index {
  size_t capacity;
  node **by_id;
  struct node_index *retired; // the one before, while threads may read it
  _Atomic uint64_t slots[];
} node_index;

typedef struct node_table {
  node_index *_Atomic index;
  atomic_bool has_aliased_nodes;
  atomic_bool has_aliases_in_types;
  atomic_bool has_debug_info;
  char apart[64];       // from what each look-up reads
  atomic_uint id_count; // some of those below it are still unused
} node_table;

// The ids that one thread has in stock.
typedef struct node_ids {
  uint32_t next;
  uint32_t end;
} node_ids;

static inline uint64_t slot_at(const node_index *index, size_t at) {
  return atomic_load_explicit(&index->slots[at], memory_order_acquire);
}

// Makes room for this many more nodes. False when out of memory.
bool mc_reserve_nodes(mlirc_context *ctx, size_t count);

// Adds a node, and returns it or the equal one that another thread has just added. NULL when out of
// memory.
node *mc_add_node(node *self, uint32_t hash);

bool mc_are_equal_nodes(const node *left, node *right);

void mc_free_retired_node_indexes(mlirc_context *ctx);

#endif
