// Calls the functions of run.mlir.
#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define DESCRIPTOR(rank)                                                                           \
  struct {                                                                                         \
    void *allocated;                                                                               \
    void *aligned;                                                                                 \
    intptr_t offset, sizes[rank], strides[rank];                                                   \
  }
typedef DESCRIPTOR(1) row;
typedef DESCRIPTOR(2) matrix;

typedef struct single {
  void *allocated;
  void *aligned;
  intptr_t offset;
} single;

typedef struct unranked {
  intptr_t rank;
  void *ranked;
} unranked;

// NOLINTBEGIN(bugprone-reserved-identifier): the C interface fixes these names
void _mlir_ciface_copy(matrix *from, matrix *to);
void _mlir_ciface_copy_unranked(unranked *from, unranked *to);
void _mlir_ciface_column_backwards(row *result, matrix *whole, intptr_t column);
void _mlir_ciface_over_aligned(matrix *result, intptr_t rows);
void _mlir_ciface_vectors(row *result, intptr_t count);
void _mlir_ciface_with_gaps(row *result, intptr_t count, intptr_t offset, intptr_t stride);
void _mlir_ciface_global(row *result);
int _mlir_ciface_multiply(single *memref, int factor);
float _mlir_ciface_floats(single *memref, float factor, float nan);
// NOLINTEND(bugprone-reserved-identifier)
int in_another_space(int value);
intptr_t casts_in_a_loop(intptr_t trips);
int five_bits(void);

extern const intptr_t indices[2][2];
extern const bool flags[3];
extern uint16_t scalar;
extern float pair[2];
extern int few[4];
extern char blank[5];
int from_c[2];

static void check_copies_and_views(void) {
  int source[] = {0, 1, 2, 3, 4, 5, 6};
  int target[8] = {0};
  matrix from = {NULL, source, 1, {2, 3}, {3, 1}};
  matrix transposed = {NULL, target, 0, {2, 3}, {1, 2}};
  _mlir_ciface_copy(&from, &transposed);
  assert(!memcmp(target, (int[]){1, 4, 2, 5, 3, 6, 0, 0}, sizeof target));

  matrix upside_down = {NULL, target, 4, {2, 3}, {-4, 1}};
  _mlir_ciface_copy_unranked(&(unranked){2, &from}, &(unranked){2, &upside_down});
  assert(!memcmp(target, (int[]){4, 5, 6, 5, 1, 2, 3, 0}, sizeof target));

  _mlir_ciface_copy_unranked(&(unranked){0, &(single){NULL, source, 6}},
                             &(unranked){0, &(single){NULL, target, 7}});
  assert(target[7] == 6);

  matrix empty = {NULL, NULL, 0, {3, 0}, {5, 2}};
  _mlir_ciface_copy(&empty, &empty);

  row column;
  _mlir_ciface_column_backwards(&column, &from, 2);
  assert(column.aligned == source && column.offset == 6);
  assert(column.sizes[0] == 2 && column.strides[0] == -3);
}

static void check_allocation(void) {
  matrix made;
  _mlir_ciface_over_aligned(&made, 5);
  assert((uintptr_t)made.aligned % 4096 == 0 && made.sizes[0] == 5 && made.strides[0] == 3);
  memset(made.aligned, 1, sizeof(double[5][3]));
  free(made.allocated);

  // Each of these sizes wraps around to a small one: in elements, in bytes, and with the slack.
  const uintptr_t too_many[] = {UINTPTR_MAX / 3 + 1, UINTPTR_MAX / 24 + 1, UINTPTR_MAX / 24};
  for (int i = 0; i < 3; i++) {
    _mlir_ciface_over_aligned(&made, (intptr_t)too_many[i]);
    assert(!made.allocated && !made.aligned);
  }

  row line;
  _mlir_ciface_vectors(&line, 3);
  assert((uintptr_t)line.aligned % 64 == 0);
  memset(line.aligned, 1, sizeof(float[3][16]));
  free(line.allocated);

  _mlir_ciface_with_gaps(&line, 4, 100, 1000);
  assert(line.offset == 100 && line.sizes[0] == 4 && line.strides[0] == 1000);
  memset(line.aligned, 1, sizeof(int[3101]));
  free(line.allocated);

  assert(in_another_space(42) == 42);
  assert(casts_in_a_loop(1000000) == 0);
}

static void check_globals(void) {
  assert(indices[0][1] == 2 && indices[1][1] == -4);
  assert(flags[0] && !flags[1] && flags[2]);
  assert(scalar == 65535 && pair[0] == 1 && pair[1] == 2 && few[1] == 0 && few[2] == 7);
  assert((uintptr_t)blank % 256 == 0);
  row global;
  _mlir_ciface_global(&global);
  assert(global.aligned == from_c && (uintptr_t)global.allocated == 0xdeadbeef);
  assert(global.offset == 0 && global.sizes[0] == 2 && global.strides[0] == 1);
}

static void check_atomics(void) {
  int integer = 6;
  assert(_mlir_ciface_multiply(&(single){NULL, &integer}, 7) == 6 && integer == 42);
  float number = 1.5F;
  assert(_mlir_ciface_floats(&(single){NULL, &number}, 3, NAN) == 4.5F && isnan(number));
  assert(five_bits() == -15);
}

int main(void) {
  check_copies_and_views();
  check_allocation();
  check_globals();
  check_atomics();
  return 0;
}
