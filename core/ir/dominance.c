// Dominator trees, by the simple version of Lengauer and Tarjan's algorithm: O(m log n) on any
// graph. The tree is then numbered in pre-order, which answers each query with two comparisons.
#include "state.h"

// A reachable block. Vertices are numbered from 1 in depth-first order, and 0 is none.
typedef struct vertex {
  mlirc_block *block;
  uint32_t parent; // in the depth-first tree
  uint32_t next_successor;
  uint32_t semidominator;
  uint32_t dominator;
  uint32_t ancestor; // in the forest of vertices that are done
  uint32_t best;     // with the least semidominator on the path to `ancestor`
  uint32_t first_in_bucket;
  uint32_t next_in_bucket;
  uint32_t subtree_size;
  uint32_t next_free_number;
  mlirc_block *numbered; // the block that has this index as its number in the dominator tree
} vertex;

// While the tree is being built, a block's `tree_first` holds the number of its vertex.
static uint32_t search_depth_first(mlirc_region *region, vertex *vertices) {
  MLIRC_EACH_BLOCK(block, region) {
    block->tree_first = block->tree_last = 0;
    block->dominator = block->tree_next = NULL;
  }
  uint32_t count = 1;
  vertices[1].block = region->first_block;
  region->first_block->tree_first = 1;
  for (uint32_t current = 1; current;) {
    vertex *self = &vertices[current];
    const mlirc_op *last = self->block->last_op;
    if (!last || self->next_successor == last->successor_count) {
      self->semidominator = self->best = current;
      current = self->parent;
      continue;
    }
    mlirc_block *successor = op_edges(last)[self->next_successor++].block;
    if (successor->region == region && !successor->tree_first) {
      vertices[++count] = (vertex){successor, current};
      current = successor->tree_first = count;
    }
  }
  return count;
}

// The vertex with the least semidominator between `start` and the root of its tree in the forest.
// Compresses the path, which it reverses on the way up in place of keeping a stack.
static uint32_t evaluate(vertex *vertices, uint32_t start) {
  if (!vertices[start].ancestor)
    return start;
  uint32_t below = 0;
  uint32_t current = start;
  while (vertices[vertices[current].ancestor].ancestor) {
    uint32_t above = vertices[current].ancestor;
    vertices[current].ancestor = below;
    below = current;
    current = above;
  }
  while (below) {
    const vertex *above = &vertices[current];
    vertex *self = &vertices[below];
    current = below;
    below = self->ancestor;
    if (vertices[above->best].semidominator < vertices[self->best].semidominator)
      self->best = above->best;
    self->ancestor = above->ancestor;
  }
  return vertices[start].best;
}

static void find_dominators(const mlirc_region *region, vertex *vertices, uint32_t count) {
  for (uint32_t current = count; current > 1; current--) {
    vertex *self = &vertices[current];
    MLIRC_EACH_EDGE(edge, self->block) {
      const mlirc_block *from = edge->op->block;
      if (!from || from->region != region || !from->tree_first || edge->op->next)
        continue;
      uint32_t candidate = vertices[evaluate(vertices, from->tree_first)].semidominator;
      if (candidate < self->semidominator)
        self->semidominator = candidate;
    }
    self->next_in_bucket = vertices[self->semidominator].first_in_bucket;
    vertices[self->semidominator].first_in_bucket = current;
    self->ancestor = self->parent;

    vertex *parent = &vertices[self->parent];
    for (uint32_t each = parent->first_in_bucket; each; each = vertices[each].next_in_bucket) {
      uint32_t best = evaluate(vertices, each);
      bool is_deferred = vertices[best].semidominator < vertices[each].semidominator;
      vertices[each].dominator = is_deferred ? best : self->parent;
    }
    parent->first_in_bucket = 0;
  }
  for (uint32_t current = 2; current <= count; current++) {
    vertex *self = &vertices[current];
    if (self->dominator != self->semidominator)
      self->dominator = vertices[self->dominator].dominator;
  }
}

// A dominator always has a lower number than what it dominates, so two sweeps do the work of a
// walk.
static void number_tree(vertex *vertices, uint32_t count) {
  for (uint32_t current = count; current; current--)
    vertices[vertices[current].dominator].subtree_size += ++vertices[current].subtree_size;
  vertices[0].next_free_number = 1;
  for (uint32_t current = 1; current <= count; current++) {
    vertex *self = &vertices[current];
    vertex *dominator = &vertices[self->dominator];
    self->block->dominator = dominator->block;
    self->block->tree_first = dominator->next_free_number;
    dominator->next_free_number += self->subtree_size;
    self->block->tree_last = dominator->next_free_number - 1;
    self->next_free_number = self->block->tree_first + 1;
    vertices[self->block->tree_first].numbered = self->block;
  }
  for (uint32_t number = 1; number < count; number++)
    vertices[number].numbered->tree_next = vertices[number + 1].numbered;
}

static void build_tree(mlirc_region *region) {
  size_t size = ((size_t)region->block_count + 1) * sizeof(vertex);
  vertex *vertices = mlirc_alloc(region->ctx, size);
  if (!vertices)
    return;
  uint32_t count = search_depth_first(region, vertices);
  find_dominators(region, vertices, count);
  number_tree(vertices, count);
  mlirc_free(region->ctx, vertices, size);
  region->is_dominance_valid = true;
}

static mlirc_block *in_tree(mlirc_block *block) {
  if (!block->region->is_dominance_valid)
    build_tree(block->region);
  return block;
}

bool mlirc_block_is_reachable(mlirc_block *block) {
  return block && (!block->previous || in_tree(block)->tree_first);
}

mlirc_block *mlirc_block_immediate_dominator(mlirc_block *block) {
  return block ? in_tree(block)->dominator : NULL;
}
mlirc_block *mlirc_block_next_in_dominance_order(mlirc_block *block) {
  return block ? in_tree(block)->tree_next : NULL;
}

bool mlirc_block_dominates(mlirc_block *dominator, mlirc_block *block) {
  if (!dominator || !block || dominator->region != block->region)
    return false;
  if (!dominator->previous)
    return true;
  uint32_t number = in_tree(block)->tree_first;
  return !number || (dominator->tree_first <= number && number <= dominator->tree_last);
}

// Nothing is known about an unregistered op, so its lone block may be a graph.
static bool is_graph(const mlirc_region *region) {
  const op_class *owner = region->op->class;
  return region->block_count == 1 && (!owner->def || (owner->traits & MLIRC_GRAPH_REGIONS));
}

bool mlirc_value_dominates(mlirc_value *value, mlirc_op *user) {
  mlirc_block *home = mlirc_value_block(value);
  if (!home)
    return false;
  while (user && user->block && user->block->region != home->region)
    user = user->block->region->op;
  if (!user || !user->block)
    return false;
  if (user->block != home)
    return mlirc_block_dominates(home, user->block);
  return value->kind == VALUE_ARGUMENT || result_op(value)->order < user->order ||
         is_graph(home->region);
}
