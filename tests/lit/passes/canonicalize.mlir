// RUN: mlir-c-opt %s --canonicalize | FileCheck %s
// RUN: mlir-c-opt %s --canonicalize='max-iterations=-1 region-simplify=aggressive top-down=false test-convergence' | FileCheck %s
// RUN: not mlir-c-opt %s --canonicalize=max-iterations=0 2>&1 | FileCheck %s --check-prefix=LIMIT

// LIMIT: error: the option 'max-iterations' must be a positive number or -1, not '0'

// Constants are shared and go on the right, and dead ops are removed.
// CHECK-LABEL: func.func @tidies
// CHECK-NEXT: %[[C:.*]] = arith.constant 7 : i32
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg0, %[[C]]
// CHECK-NEXT: %[[PRODUCT:.*]] = arith.muli %[[SUM]], %[[C]]
// CHECK-NEXT: return %[[PRODUCT]]
func.func @tidies(%x: i32) -> i32 {
  %first = arith.constant 7 : i32
  %sum = arith.addi %first, %x : i32
  %second = arith.constant 7 : i32
  %dead = arith.subi %sum, %second : i32
  %product = arith.muli %sum, %second : i32
  return %product : i32
}
