// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// This processor has AVX, so the vector comes in ymm0.
// CHECK: define float @last(<8 x float> %0)
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @last(%v: vector<8xf32>) -> f32 attributes {abi.c, target_cpu = "haswell"} {
  %i = llvm.mlir.constant(7 : i32) : i32
  %x = llvm.extractelement %v[%i : i32] : vector<8xf32>
  llvm.return %x : f32
}
}
