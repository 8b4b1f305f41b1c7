// Each op of the func dialect round-trips through both forms. None is exported.
// RUN: grep -v '^//' %s > %t
// RUN: mlir-c-opt --allow-unregistered-dialect %t | diff -B %t -
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-op-generic %t \
// RUN:   | mlir-c-opt --allow-unregistered-dialect | diff -B %t -
// RUN: not mlir-c-translate --allow-unregistered-dialect --to-llvmir %t 2>&1 | FileCheck %s
// CHECK: error: 'func.func'
module {
  func.func private @declared(i32 {test.a}, f32) -> (i32 {test.b = 1 : i64}) attributes {no_inline}
  func.func nested @maker() -> ((i32) -> i32)
  func.func @defined(%arg0: i32 {test.a}, %arg1: f32) -> (i32, i32) {
    %0 = constant @maker : () -> ((i32) -> i32)
    %1 = call_indirect %0() : () -> ((i32) -> i32)
    %2 = call_indirect %1(%arg0) {test.c} : (i32) -> i32
    %3 = call @declared(%2, %arg1) : (i32, f32) -> i32
    return %2, %3 : i32, i32
  }
}
