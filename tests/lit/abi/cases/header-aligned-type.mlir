// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// The global gets the alignment of its C type.
// CHECK: @v = {{.*}}, align 16
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.mlir.global @pad(1 : i8) : i8
llvm.mlir.global @v(dense<1> : tensor<16xi8>) {abi.type = "struct __attribute__((aligned(16))) V { int x[4]; }"} : !llvm.array<16 x i8>
}
