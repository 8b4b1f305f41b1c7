// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// FMA implies AVX, so the vector comes in ymm0.
// CHECK: define float @last(<8 x float> %0)
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @last(%v: vector<8xf32>) -> f32 attributes {abi.c, target_features = #llvm.target_features<["+fma"]>} {
  %i = llvm.mlir.constant(7 : i32) : i32
  %x = llvm.extractelement %v[%i : i32] : vector<8xf32>
  llvm.return %x : f32
}
}
