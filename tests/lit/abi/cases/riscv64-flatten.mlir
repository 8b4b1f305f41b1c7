// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// A float and an integer take a register of each kind, even when packed or beside an empty struct.
// A union doesn't. An unsigned int is extended with its top bit.
// CHECK: declare void @mixed(float, i32)
// CHECK: declare void @tight(i8, double)
// CHECK: declare void @hollow(float)
// CHECK: declare void @overlay(i64)
// CHECK: declare void @word(i32 signext)
module attributes {llvm.target_triple = "riscv64-unknown-linux-gnu"} {
  llvm.func @mixed(!llvm.struct<(f32, i32)>) attributes {abi.c}
  llvm.func @tight(!llvm.struct<packed (i8, f64)>) attributes {abi.c}
  llvm.func @hollow(f32 {abi.type = "struct { struct { } e[1]; float f; }"}) attributes {abi.c}
  llvm.func @overlay(f32 {abi.type = "union { float f; }"}) attributes {abi.c}
  llvm.func @word(i32 {llvm.zeroext}) attributes {abi.c}
}
