// Dominance on random graphs, against its definition.
#include "../support/fixture.h"

enum { MOST_BLOCKS = 24, GRAPH_COUNT = 400 };

typedef struct graph {
  size_t count;
  mlirc_block *blocks[MOST_BLOCKS];
} graph;

static size_t random_below(uint64_t *seed, size_t bound) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (size_t)(*seed >> 33) % bound;
}

static graph make_graph(fixture *self, uint64_t *seed) {
  mlirc_builder_at_end(self->builder, NULL);
  mlirc_draft *holder = mlirc_build(self->builder, "t.graph");
  mlirc_draft_add_region(holder);
  mlirc_region *region = mlirc_op_region(mlirc_draft_finish(holder), 0);
  graph made = {2 + random_below(seed, MOST_BLOCKS - 1)};
  for (size_t i = 0; i < made.count; i++)
    made.blocks[i] = mlirc_block_create(region, NULL);
  for (size_t i = 0; i < made.count; i++) {
    mlirc_builder_at_end(self->builder, made.blocks[i]);
    mlirc_draft *branch = mlirc_build(self->builder, "t.branch");
    for (size_t edges = 1 + random_below(seed, 3); edges; edges--)
      mlirc_draft_add_successor(branch, made.blocks[1 + random_below(seed, made.count - 1)], NULL,
                                0);
    mlirc_draft_finish(branch);
  }
  return made;
}

// The blocks that the entry reaches without passing through `avoided`, as a bit for each.
static uint32_t reached_without(const graph *cfg, size_t avoided) {
  uint32_t reached = avoided != 0;
  for (size_t round = 0; round < cfg->count; round++)
    for (size_t from = 0; from < cfg->count; from++) {
      const mlirc_op *branch = mlirc_block_last_op(cfg->blocks[from]);
      for (size_t i = 0; (reached >> from & 1) && i < mlirc_op_successor_count(branch); i++) {
        size_t to = mlirc_block_index(mlirc_op_successor(branch, i));
        reached |= (uint32_t)(to != avoided) << to;
      }
    }
  return reached;
}

static void check_graph(const graph *cfg) {
  for (size_t dominator = 0; dominator < cfg->count; dominator++) {
    uint32_t reached = reached_without(cfg, dominator);
    for (size_t i = 0; i < cfg->count; i++)
      assert_int_equal(mlirc_block_dominates(cfg->blocks[dominator], cfg->blocks[i]),
                       !(reached >> i & 1));
  }
  uint32_t visited = 0;
  for (mlirc_block *block = cfg->blocks[0]; block;
       block = mlirc_block_next_in_dominance_order(block)) {
    mlirc_block *parent = mlirc_block_immediate_dominator(block);
    assert_true(parent ? visited >> mlirc_block_index(parent) & 1 : !visited);
    assert_true(mlirc_block_is_reachable(block));
    visited |= 1U << mlirc_block_index(block);
  }
  assert_int_equal(visited, reached_without(cfg, MOST_BLOCKS));
}

static void dominance_matches_its_definition_before_and_after_an_edit(void **state) {
  uint64_t seed = 1;
  for (int i = 0; i < GRAPH_COUNT; i++) {
    graph cfg = make_graph(*state, &seed);
    check_graph(&cfg);
    mlirc_op_set_successor(mlirc_block_last_op(cfg.blocks[0]), 0, cfg.blocks[cfg.count - 1]);
    check_graph(&cfg);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(dominance_matches_its_definition_before_and_after_an_edit)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
