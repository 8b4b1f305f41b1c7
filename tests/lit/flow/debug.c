// After all the passes, gdb reads true values: of a variable that a loop carries, a member, a
// constant that a call passed, a value that nothing else uses, and a callee's copy of a struct.
// RUN: clang -S -emit-llvm -O1 -g -Xclang -disable-llvm-passes %s -o %t.ll
// RUN: bash %S/Inputs/each_pass.sh %t.ll %t.optimized.ll
// RUN: not grep 'define.*@step' %t.optimized.ll
// RUN: llc -O1 -relocation-model=pic -filetype=obj %t.optimized.ll -o %t.o && clang %t.o -o %t
// RUN: gdb -nx -batch -ex 'break stop' -ex run -ex continue -ex continue -ex up -ex 'info args' \
// RUN:   -ex 'info locals' -ex up -ex 'info locals' %t | FileCheck %s

typedef struct triple {
  long x, y, z;
} triple;

static volatile long seen;
__attribute__((weak)) void stop(void) {}

static long step(triple copy, int scale) {
  int unused = 7;
  copy.x *= scale;
  if (scale > 100)
    unused = 8;
  stop();
  return copy.x + copy.y + copy.z;
}

int main(void) {
  triple at = {1, 2, 3};
  long total = 0;
  for (int i = 0; i < 4; i++) {
    at.x += i;
    seen = step(at, 10);
    total += seen;
  }
  return total + at.x != 167;
}

// CHECK: in step
// CHECK: copy = {x = 40, y = 2, z = 3}
// CHECK-NEXT: scale = 10
// CHECK-NEXT: unused = 7
// CHECK: main ()
// CHECK-DAG: i = 2
// CHECK-DAG: at = {x = 4, y = 2, z = 3}
// CHECK-DAG: total = 40
