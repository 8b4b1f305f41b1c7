// A constant round-trips through both forms, and the dialect's other ops count as unregistered.
// RUN: grep -v '^//' %s > %t
// RUN: mlir-c-opt --allow-unregistered-dialect %t | diff -B %t -
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-op-generic %t \
// RUN:   | mlir-c-opt --allow-unregistered-dialect | diff -B %t -
// RUN: not mlir-c-translate --allow-unregistered-dialect --to-llvmir %t 2>&1 | FileCheck %s
// CHECK: error: 'arith.constant'
module {
  %0 = arith.constant true
  %1 = arith.constant {test.a} -1 : index
  %2 = arith.constant 1.500000e+00 : f32
  %3 = arith.constant dense<1> : vector<[2]xi8>
  %4 = "arith.addi"(%1, %1) : (index, index) -> index
}
