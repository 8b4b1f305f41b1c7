// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// With AVX, Apple aligns the vector to 32 bytes.
// CHECK: declare void @f(ptr byval({ i8, <8 x float> }) align 32)
module attributes {llvm.target_triple = "x86_64-apple-macosx"} {
llvm.func @f(!llvm.struct<(i8, vector<8xf32>)>) attributes {abi.c, target_features = #llvm.target_features<["+avx"]>}
}
