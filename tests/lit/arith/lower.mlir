// What running can't show: flags, and constants whose type changes.
// RUN: mlir-c-opt --convert-to-llvm --verify-export %s | FileCheck %s
// RUN: mlir-c-opt --pass-pipeline='builtin.module(func.func(arith-expand, convert-arith-to-llvm))' %s \
// RUN:   | FileCheck %s

module attributes {llvm.target_triple = "i686-unknown-linux-gnu"} {
  // CHECK-LABEL: @flags
  func.func @flags(%i: i32, %f: f32) {
    // CHECK-NEXT: llvm.add %arg0, %arg0 overflow<nsw> : i32
    arith.addi %i, %i overflow<nsw> : i32
    // CHECK-NEXT: llvm.trunc %arg0 overflow<nuw> : i32 to i8
    arith.trunci %i overflow<nuw> : i32 to i8
    // CHECK-NEXT: llvm.ashr exact %arg0, %arg0
    arith.shrsi %i, %i exact : i32
    // CHECK-NEXT: llvm.fmul {{.*}}#llvm.fastmath<nsz, reassoc>
    arith.mulf %f, %f fastmath<reassoc, nsz> : f32
    // CHECK-NEXT: llvm.fcmp "ult" {{.*}}#llvm.fastmath<nnan>
    arith.cmpf ult, %f, %f fastmath<nnan> : f32
    // CHECK-NEXT: llvm.intr.maximum({{.*}}#llvm.fastmath<fast>
    arith.maximumf %f, %f fastmath<fast> : f32
    return
  }

  // A divisor that can't be -1 needs no guard.
  // CHECK-LABEL: @remainder
  // CHECK-NEXT: llvm.mlir.constant(7
  // CHECK-NEXT: llvm.srem
  func.func @remainder(%i: i32) -> i32 {
    %seven = arith.constant 7 : i32
    %r = arith.remsi %i, %seven : i32
    return %r : i32
  }

  // CHECK-LABEL: @constants
  func.func @constants() {
    // CHECK-NEXT: llvm.mlir.constant(5 : i32) : i32
    arith.constant 5 : index
    // CHECK-NEXT: llvm.mlir.constant(dense<[-1, 2]> : vector<2xi32>) : vector<2xi32>
    arith.constant dense<[0xFFFFFFFF, 2]> : vector<2xindex>
    // CHECK-NEXT: llvm.mlir.constant(dense<3> : vector<[4]xi32>) : vector<[4]xi32>
    arith.constant dense<3> : vector<[4]xindex>
    // CHECK-NEXT: llvm.mlir.constant(60 : i8) : i8
    arith.constant 1.0 : f8E5M2
    return
  }
}
