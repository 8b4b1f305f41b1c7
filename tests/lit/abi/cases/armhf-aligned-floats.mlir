// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// Like floats take float registers unless padding breaks them up. Only a member's alignment picks
// an even register.
// CHECK: declare void @dense([2 x float])
// CHECK: declare void @padded([4 x i32])
// CHECK: declare void @whole(i32, [2 x i32])
// CHECK: declare void @member(i32, [1 x i64])
// CHECK: declare { double, double } @back()
module attributes {llvm.target_triple = "armv7-unknown-linux-gnueabihf"} {
  llvm.func @dense(!llvm.array<8 x i8> {abi.type = "struct __attribute__((aligned(8))) { float p, q; }"}) attributes {abi.c}
  llvm.func @padded(!llvm.array<8 x i8> {abi.type = "struct __attribute__((aligned(16))) { float p, q; }"}) attributes {abi.c}
  llvm.func @whole(i32, !llvm.array<8 x i8> {abi.type = "struct __attribute__((aligned(8))) { int p, q; }"}) attributes {abi.c}
  llvm.func @member(i32, !llvm.array<8 x i8> {abi.type = "struct { _Alignas(8) int p; int q; }"}) attributes {abi.c}
  llvm.func @back() -> (!llvm.struct<(f64, f64)>) attributes {abi.c}
}
