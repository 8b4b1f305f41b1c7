// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// On x86-64, C assumes that an array of 16 bytes is aligned to 16.
// CHECK: @table = {{.*}}, align 16
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.mlir.global @pad(1 : i32) : i32
llvm.mlir.global @table(dense<[1, 2, 3, 4]> : tensor<4xi32>) : !llvm.array<4 x i32>
}
