// A context's memory: pieces of every size keep their contents, and what is freed is used again.
#include "../support/allocators.h"
#include "../support/fixture.h"

enum { PIECE_COUNT = 64, ROUNDS = 20000, LARGEST_SHIFT = 21 };

static uint32_t next_random(uint64_t *seed) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(*seed >> 33);
}

// Half of them are at or beside a power of two, where the kinds of piece meet.
static size_t random_size(uint64_t *seed) {
  size_t power = (size_t)2 << next_random(seed) % LARGEST_SHIFT;
  return next_random(seed) % 2 ? power - 1 + next_random(seed) % 3 : 1 + next_random(seed) % power;
}

static void pieces_never_overlap_and_are_recycled(void **state) {
  (void)state;
  usage used = {0};
  mlirc_context *ctx = create_counted_context(&used);
  unsigned char *pieces[PIECE_COUNT] = {0};
  size_t sizes[PIECE_COUNT] = {0};
  uint64_t seed = 1;
  for (int round = 0; round < ROUNDS; round++) {
    size_t at = next_random(&seed) % PIECE_COUNT;
    if (pieces[at]) {
      assert_int_equal(pieces[at][0], at + 1);
      assert_false(memcmp(pieces[at], pieces[at] + 1, sizes[at] - 1));
      mlirc_free(ctx, pieces[at], sizes[at]);
    }
    sizes[at] = random_size(&seed);
    pieces[at] = mlirc_alloc(ctx, sizes[at]);
    assert_int_equal((uintptr_t)pieces[at] % 8, 0);
    assert_int_equal(pieces[at][sizes[at] - 1], 0);
    memset(pieces[at], (int)at + 1, sizes[at]);
  }
  // Some gigabytes have been asked for in all.
  assert_in_range(used.peak, 1, 100 << 20);
  mlirc_context_destroy(ctx);
  assert_int_equal(used.held, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(pieces_never_overlap_and_are_recycled)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
