// Two calls at one place are two inlined calls, each with its own variable.
// RUN: clang -S -emit-llvm -O1 -g -Xclang -disable-llvm-passes %s -o - \
// RUN:   | mlir-c-translate --from-llvmir --mlir-print-debuginfo \
// RUN:   | mlir-c-opt --inline --mlir-print-debuginfo | mlir-c-translate --to-llvmir -o %t.ll
// RUN: llc -O0 -filetype=obj %t.ll -o - | llvm-dwarfdump - | FileCheck %s

static int sum(int count) {
  int total = 0;
  while (count)
    total += count--;
  return total;
}

#define TWICE(x) (sum(x) * sum((x) + 1))
static int middle(int n) { return TWICE(n); }
int outer(int n) { return middle(n); }

// CHECK: DW_TAG_inlined_subroutine
// CHECK-NEXT: "middle"
// CHECK: DW_AT_call_line (16)
// CHECK: DW_TAG_inlined_subroutine
// CHECK-NEXT: "sum"
// CHECK: DW_AT_call_line (15)
// CHECK: "total"
// CHECK: DW_TAG_inlined_subroutine
// CHECK-NEXT: "sum"
// CHECK: DW_AT_call_line (15)
// CHECK: "total"
