#include <stdio.h>

typedef struct point {
  int x;
  int y;
} point;

static __attribute__((noinline)) point walk(int steps) {
  point at = {1, 2};
  int total = 0;
  for (int i = 0; i < steps; i++) {
    total += i;
    if (i & 1)
      at.y += total;
    printf("%d %d %d\n", at.x, at.y, total);
  }
  return at;
}

int main(void) {
  point end = walk(4);
  printf("%d %d\n", end.x, end.y);
  return 0;
}
