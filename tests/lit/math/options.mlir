// RUN: mlir-c-opt --convert-math-to-funcs='convert-ctlz min-width-of-fpowi-exponent=32' %s \
// RUN:   | FileCheck %s
// RUN: mlir-c-opt --pass-pipeline='builtin.module(func.func(convert-math-to-llvm))' %s \
// RUN:   | FileCheck %s --check-prefix=NESTED
// RUN: mlir-c-opt --convert-index-to-llvm=index-bitwidth=16 %s | FileCheck %s --check-prefix=INDEX

// NESTED: llvm.func internal @__mlirc_power_f32_i8
func.func @f(%f: f32, %b: i8, %i: i32) {
  // CHECK: math.fpowi %arg0, %arg1
  math.fpowi %f, %b : f32, i8
  // CHECK-NEXT: llvm.call @__mlirc_power_f32_i32
  math.fpowi %f, %i : f32, i32
  // CHECK-NEXT: llvm.intr.ctlz
  math.ctlz %i : i32
  // INDEX: llvm.mlir.constant(16 : i16)
  index.sizeof
  return
}

// NESTED: func.func @g
// NESTED-NEXT: llvm.call @__mlirc_power_f32_i8
func.func @g(%f: f32, %b: i8) {
  math.fpowi %f, %b : f32, i8
  return
}
