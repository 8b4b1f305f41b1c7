// The C side of calls.mlir.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct memref {
  int *allocated, *aligned;
  intptr_t offset, size, stride;
} memref;

typedef struct unranked {
  intptr_t rank;
  memref *descriptor;
} unranked;

typedef struct measures {
  int first;
  intptr_t size;
} measures;

typedef struct results {
  int first;
  intptr_t size;
  memref same;
} results;

typedef struct point {
  float x, y;
} point;

void _mlir_ciface_pair(results *out, memref *in);
void _mlir_ciface_unranked(unranked *out, unranked *in);
point swap(point p);
void check(bool holds);

void _mlir_ciface_measure(measures *out, memref *in) {
  *out = (measures){in->aligned[0], in->size};
}

int main(void) {
  int data[] = {7, 8, 9};
  memref array = {data, data, 0, 3, 2};
  results pair;
  _mlir_ciface_pair(&pair, &array);
  printf("pair %d %d %d\n", pair.first, (int)pair.size, (int)pair.same.stride);
  unranked copy;
  _mlir_ciface_unranked(&copy, &(unranked){1, &array});
  printf("unranked %d %d %s\n", (int)copy.rank, (int)copy.descriptor->size,
         copy.descriptor != &array && copy.descriptor->stride == 2 ? "moved" : "wrong");
  free(copy.descriptor);
  check(true);
  point swapped = swap((point){1, 2});
  printf("swap %g %g\n", swapped.x, swapped.y);
  check(false);
}
