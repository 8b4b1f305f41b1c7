// RUN: mlir-c-opt %s --canonicalize | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   %root/dialects/func/patterns.c -- --canonicalize

func.func private @note(i32) attributes {no_unwind}

// CHECK-LABEL: @call_directly(
// CHECK-NEXT: call @note(%arg0)
func.func @call_directly(%a: i32, %b: i32) -> i32 {
  %f = func.constant @note : (i32) -> ()
  func.call_indirect %f(%a) : (i32) -> ()
  return %b : i32
}
