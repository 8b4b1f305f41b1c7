// The block arguments that stand for variables, in one region.
//
// They go on the iterated dominance frontier of a variable's stores (Cytron et al., 1991), but only
// below a block that sets the variable ahead of all its loads. Those that the walk leaves unused
// are removed. Unlike an analysis of liveness, this costs nothing for the blocks that a value only
// passes through.
#include "promoter.h"

#include <mlirc/interfaces.h>

// A terminator with more successors is made anew, since each change to one moves all its operands.
enum { MAX_EDITED_SUCCESSORS = 4 };

// What a block does with a variable. A variable's list starts with its last block.
typedef struct note {
  uint32_t node;
  bool reads_first; // what the variable holds when the block starts
  bool writes;
  list_link next;
} note;

typedef struct frontier_entry {
  uint32_t node;
  list_link next;
} frontier_entry;

typedef struct placer {
  promoter *owner;
  mlirc_context *ctx;
  flow_graph *graph;
  VEC(note) notes;
  index_vec variables; // that have notes
  bool has_frontiers;
  VEC(frontier_entry) frontiers;
  index_vec pending;
  VEC(join) joins;
} placer;

// NULL for an unreachable block.
static flow_node *node_of(const flow_graph *graph, mlirc_block *block) {
  list_link link = graph->numbers.items[mlirc_block_index(block)];
  return link ? &graph->nodes.items[link - 1] : NULL;
}

static uint32_t number_of(const flow_graph *graph, mlirc_block *block) {
  return graph->numbers.items[mlirc_block_index(block)] - 1;
}

static size_t successor_count(const mlirc_block *block) {
  return mlirc_block_last_op(block) ? mlirc_op_successor_count(mlirc_block_last_op(block)) : 0;
}

// --- The graph ---

static void number_blocks(mlirc_context *ctx, flow_graph *graph) {
  vec_resize(ctx, &graph->numbers, mlirc_region_block_count(graph->region));
  vec_reserve(ctx, &graph->nodes, graph->numbers.count);
  for (mlirc_block *block = mlirc_region_entry(graph->region); block;
       block = mlirc_block_next_in_dominance_order(block)) {
    uint32_t number = (uint32_t)graph->nodes.count;
    uint32_t dominator = number ? number_of(graph, mlirc_block_immediate_dominator(block)) : 0;
    vec_push(
        ctx, &graph->nodes,
        (flow_node){block, dominator, number, .first_argument = mlirc_block_argument_count(block)});
    graph->numbers.items[mlirc_block_index(block)] = number + 1;
  }
  flow_node *nodes = graph->nodes.items;
  for (size_t i = graph->nodes.count; i--;)
    if (nodes[i].last_dominated > nodes[nodes[i].dominator].last_dominated)
      nodes[nodes[i].dominator].last_dominated = nodes[i].last_dominated;
}

static bool is_below(const flow_graph *graph, uint32_t node, uint32_t top) {
  return node > top && node <= graph->nodes.items[top].last_dominated;
}

static void find_frontiers(placer *self) {
  flow_node *nodes = self->graph->nodes.items;
  for (uint32_t i = 1; i < self->graph->nodes.count; i++) {
    MLIRC_EACH_EDGE(edge, nodes[i].block) {
      for (flow_node *at = node_of(self->graph, mlirc_op_block(mlirc_edge_op(edge)));
           at && at != &nodes[nodes[i].dominator]; at = &nodes[at->dominator]) {
        if (at->frontier && self->frontiers.items[at->frontier - 1].node == i)
          break;
        vec_push(self->ctx, &self->frontiers, (frontier_entry){i, at->frontier});
        at->frontier = (list_link)self->frontiers.count;
      }
    }
  }
  self->has_frontiers = true;
}

// --- Placing ---

static void add_note(placer *self, uint32_t index, uint32_t node, bool reads, bool writes) {
  variable *subject = &self->owner->variables.items[index];
  if (subject->stays)
    return;
  bool is_new = !subject->notes || !self->notes.count;
  if (is_new)
    vec_push(self->ctx, &self->variables, index);
  if (is_new || self->notes.items[subject->notes - 1].node != node) {
    vec_push(self->ctx, &self->notes, (note){node, reads, .next = subject->notes});
    subject->notes = (list_link)self->notes.count;
  }
  self->notes.items[subject->notes - 1].writes |= writes;
}

static void note_block(placer *self, uint32_t node) {
  const promoter *owner = self->owner;
  MLIRC_EACH_OP(op, self->graph->nodes.items[node].block) {
    const step *found = mc_step_of(owner, op);
    if (!found)
      continue;
    for (list_link link = found->inner; link; link = owner->inner_uses.items[link - 1].next) {
      const inner_use *use = &owner->inner_uses.items[link - 1];
      add_note(self, use->variable, node, true, use->is_written);
    }
    bool reads = found->kind == MLIRC_ACCESS_LOAD;
    if (reads || found->kind == MLIRC_ACCESS_STORE ||
        (found->kind == MLIRC_ACCESS_RESET && op != owner->variables.items[found->variable].op))
      add_note(self, found->variable, node, reads, !reads);
  }
}

// Finds the node below which a variable may need joins. False if it needs none.
static bool find_top(const placer *self, const variable *subject, uint32_t *top) {
  mlirc_block *home = mlirc_op_block(subject->op);
  *top = 0;
  if (mlirc_block_region(home) != self->graph->region)
    return true; // its value may also leave the region
  const note *first = NULL;
  const note *last_read = NULL;
  for (list_link link = subject->notes; link; link = first->next) {
    first = &self->notes.items[link - 1];
    if (!last_read && first->reads_first)
      last_read = first;
  }
  if (!last_read)
    return false;
  bool is_set_first = !first->reads_first && is_below(self->graph, last_read->node, first->node);
  *top = is_set_first ? first->node : number_of(self->graph, home);
  return true;
}

static void enqueue(placer *self, uint32_t node, uint32_t index) {
  if (self->graph->nodes.items[node].queued != index + 1)
    vec_push(self->ctx, &self->pending, node);
  self->graph->nodes.items[node].queued = index + 1;
}

static void place_variable(placer *self, uint32_t index) {
  const variable *subject = &self->owner->variables.items[index];
  flow_node *nodes = self->graph->nodes.items;
  uint32_t top;
  if (!find_top(self, subject, &top))
    return;
  for (list_link link = subject->notes; link; link = self->notes.items[link - 1].next) {
    const note *each = &self->notes.items[link - 1];
    if (each->writes && is_below(self->graph, each->node, top))
      enqueue(self, each->node, index);
  }
  if (self->pending.count && !self->has_frontiers)
    find_frontiers(self);
  while (self->pending.count) {
    list_link link = nodes[vec_pop(&self->pending)].frontier;
    for (; link; link = self->frontiers.items[link - 1].next) {
      uint32_t node = self->frontiers.items[link - 1].node;
      if (nodes[node].joined == index + 1 || !is_below(self->graph, node, top))
        continue;
      nodes[node].joined = index + 1;
      nodes[node].join_count++;
      vec_push(self->ctx, &self->joins, (join){index, node});
      enqueue(self, node, index);
    }
  }
}

static void add_arguments(placer *self) {
  flow_graph *graph = self->graph;
  uint32_t total = 0;
  VEC_EACH(flow_node, node, &graph->nodes) {
    node->first_join = total;
    total += node->join_count;
  }
  vec_resize(self->ctx, &graph->joins, total);
  VEC_EACH(join, each, &self->joins) {
    const flow_node *node = &graph->nodes.items[each->node];
    mlirc_value *argument = mc_add_variable_argument(self->owner, each->variable, node->block);
    graph->joins.items[node->first_join + mlirc_value_index(argument) - node->first_argument] =
        *each;
  }
}

flow_graph mc_place_joins(promoter *owner, mlirc_region *region) {
  flow_graph graph = {region};
  placer self = {owner, owner->ctx, &graph};
  number_blocks(self.ctx, &graph);
  for (uint32_t i = 0; i < graph.nodes.count; i++)
    note_block(&self, i);
  VEC_EACH(uint32_t, index, &self.variables) {
    place_variable(&self, *index);
    owner->variables.items[*index].notes = 0;
  }
  add_arguments(&self);
  vec_free(self.ctx, &self.notes);
  vec_free(self.ctx, &self.variables);
  vec_free(self.ctx, &self.frontiers);
  vec_free(self.ctx, &self.pending);
  vec_free(self.ctx, &self.joins);
  return graph;
}

// --- The values on the edges ---

void mc_leave_node(promoter *self, flow_graph *graph, flow_node *node) {
  node->first_edge = graph->edges.count;
  for (size_t i = 0; graph->joins.count && i < successor_count(node->block); i++) {
    const flow_node *to = node_of(graph, mlirc_op_successor(mlirc_block_last_op(node->block), i));
    vec_push(self->ctx, &graph->edges, graph->incoming.count);
    for (uint32_t j = 0; j < to->join_count; j++)
      vec_push(self->ctx, &graph->incoming,
               self->variables.items[graph->joins.items[to->first_join + j].variable].current);
  }
}

// What an edge gives to a join of its target. NULL if that is undefined.
static mlirc_value *incoming_value(const flow_graph *graph, const mlirc_op *terminator,
                                   size_t successor, size_t position) {
  const flow_node *from = node_of(graph, mlirc_op_block(terminator));
  return from ? graph->incoming.items[graph->edges.items[from->first_edge + successor] + position]
              : NULL;
}

static mlirc_value *argument_of(const flow_graph *graph, size_t index) {
  const flow_node *node = &graph->nodes.items[graph->joins.items[index].node];
  return mlirc_block_argument(node->block, node->first_argument + index - node->first_join);
}

static void keep_if_join(mlirc_context *ctx, flow_graph *graph, index_vec *pending,
                         const mlirc_value *value) {
  if (!value || mlirc_value_op(value) ||
      mlirc_block_region(mlirc_value_block(value)) != graph->region)
    return;
  flow_node *node = node_of(graph, mlirc_value_block(value));
  if (!node || mlirc_value_index(value) < node->first_argument)
    return;
  uint32_t index = node->first_join + (uint32_t)(mlirc_value_index(value) - node->first_argument);
  if (graph->joins.items[index].is_live)
    return;
  graph->joins.items[index].is_live = true;
  node->live_count++;
  vec_push(ctx, pending, index);
}

static void find_live_joins(mlirc_context *ctx, flow_graph *graph) {
  index_vec pending = {0};
  for (size_t i = 0; i < graph->joins.count; i++)
    if (mlirc_value_first_use(argument_of(graph, i)))
      keep_if_join(ctx, graph, &pending, argument_of(graph, i));
  while (pending.count) {
    uint32_t index = vec_pop(&pending);
    const flow_node *node = &graph->nodes.items[graph->joins.items[index].node];
    MLIRC_EACH_EDGE(edge, node->block)
      keep_if_join(ctx, graph, &pending,
                   incoming_value(graph, mlirc_edge_op(edge), mlirc_edge_index(edge),
                                  index - node->first_join));
  }
  vec_free(ctx, &pending);
}

static bool has_live_joins(const flow_graph *graph, mlirc_block *block) {
  return node_of(graph, block) && node_of(graph, block)->live_count;
}

// Lists all that an edge is to pass.
static void list_operands(promoter *self, const flow_graph *graph, const mlirc_op *terminator,
                          size_t successor) {
  mlirc_range old = mlirc_op_successor_operands(terminator, successor);
  const flow_node *to = node_of(graph, mlirc_op_successor(terminator, successor));
  mc_list_operands(&self->values, terminator, old);
  for (size_t i = 0; to && i < to->join_count; i++) {
    const join *each = &graph->joins.items[to->first_join + i];
    if (each->is_live)
      vec_push(
          self->ctx, &self->values,
          mc_defined_value(self, each->variable, incoming_value(graph, terminator, successor, i)));
  }
}

static void rebuild_terminator(promoter *self, const flow_graph *graph, mlirc_op *old) {
  // The values that are made on the way move the shared builder.
  mlirc_builder *builder = mlirc_builder_create(self->ctx);
  mlirc_builder_before(builder, old);
  mlirc_draft *draft = mlirc_build_like(builder, old);
  mlirc_draft_clear_successors(draft);
  for (size_t i = 0; i < mlirc_op_successor_count(old); i++) {
    list_operands(self, graph, old, i);
    mlirc_draft_add_successor(draft, mlirc_op_successor(old, i), self->values.items,
                              self->values.count);
  }
  mlirc_draft_finish(draft);
  mlirc_builder_destroy(builder);
  mlirc_op_erase(old);
}

static void pass_values(promoter *self, const flow_graph *graph, mlirc_block *block) {
  mlirc_op *terminator = mlirc_block_last_op(block);
  size_t count = successor_count(block);
  for (size_t i = 0; i < count; i++) {
    if (!has_live_joins(graph, mlirc_op_successor(terminator, i)))
      continue;
    if (count > MAX_EDITED_SUCCESSORS && !mlirc_op_result_count(terminator) &&
        !mlirc_op_region_count(terminator)) {
      rebuild_terminator(self, graph, terminator);
      return;
    }
    list_operands(self, graph, terminator, i);
    mlirc_op_set_successor_operands(terminator, i, self->values.items, self->values.count);
  }
}

// --- Finishing ---

// Nothing may come ahead of a pad. One that ends its block leaves room only in its handlers.
static void record_join(promoter *self, uint32_t index, mlirc_value *argument) {
  mlirc_op *first = mlirc_block_first_op(mlirc_value_block(argument));
  if (!mlirc_op_is_pad(first)) {
    mc_record_value(self, index, argument, first);
    return;
  }
  mc_record_value(self, index, argument, mlirc_op_next(first));
  for (size_t i = 0; i < mlirc_op_successor_count(first); i++) {
    mlirc_block *handler = mlirc_op_successor(first, i);
    if (!mlirc_edge_next(mlirc_block_first_edge(handler)))
      mc_record_value(self, index, argument, mlirc_op_next(mlirc_block_first_op(handler)));
  }
}

// Erasing an argument moves all those after it. So the live ones are added again, and the old ones
// go in one run.
static void settle_arguments(promoter *self, const flow_graph *graph, const flow_node *node) {
  bool has_dead = node->live_count < node->join_count;
  for (size_t i = node->first_join; i < node->first_join + node->join_count; i++) {
    const join *each = &graph->joins.items[i];
    if (!each->is_live)
      continue;
    mlirc_value *argument = argument_of(graph, i);
    if (self->variables.items[each->variable].declares.count)
      record_join(self, each->variable, argument);
    if (has_dead)
      mlirc_value_replace_uses(argument,
                               mc_add_variable_argument(self, each->variable, node->block));
  }
  if (has_dead)
    mlirc_block_erase_arguments(node->block, node->first_argument, node->join_count);
}

void mc_finish_joins(promoter *self, flow_graph *graph) {
  if (graph->joins.count) {
    find_live_joins(self->ctx, graph);
    MLIRC_EACH_BLOCK(block, graph->region)
      pass_values(self, graph, block);
    VEC_EACH(flow_node, node, &graph->nodes)
      settle_arguments(self, graph, node);
  }
  vec_free(self->ctx, &graph->nodes);
  vec_free(self->ctx, &graph->numbers);
  vec_free(self->ctx, &graph->joins);
  vec_free(self->ctx, &graph->edges);
  vec_free(self->ctx, &graph->incoming);
}
