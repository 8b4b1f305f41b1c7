// Each op of the func dialect round-trips through both forms.
// RUN: grep -v '^//' %s > %t
// RUN: mlir-c-opt --allow-unregistered-dialect %t | diff -B %t -
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-op-generic %t \
// RUN:   | mlir-c-opt --allow-unregistered-dialect | diff -B %t -
module {
  func.func private @declared(i32 {test.a}, f32) -> (i32 {test.b = 1 : i64}) attributes {no_inline}
  func.func nested @maker() -> ((i32) -> i32)
  func.func @defined(%arg0: i32 {test.a}, %arg1: f32) -> (i32, i32) {
    %f = constant @maker : () -> ((i32) -> i32)
    %0 = call_indirect %f() : () -> ((i32) -> i32)
    %1 = call_indirect %0(%arg0) {test.c} : (i32) -> i32
    %2 = call @declared(%1, %arg1) : (i32, f32) -> i32
    return %1, %2 : i32, i32
  }
}
