// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: error: 'llvm.call' passes a vector in registers that the caller lacks; give both the feature '+avx'
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @last(vector<8xf32>) -> f32 attributes {abi.c, target_features = #llvm.target_features<["+avx"]>}
llvm.func @get() -> f32 {
  %v = llvm.mlir.constant(dense<[1.,2.,3.,4.,5.,6.,7.,8.]> : vector<8xf32>) : vector<8xf32>
  %x = llvm.call @last(%v) : (vector<8xf32>) -> f32
  llvm.return %x : f32
}
}
