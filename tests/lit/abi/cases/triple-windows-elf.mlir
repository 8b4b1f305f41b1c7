// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// This triple has Windows' convention.
// CHECK: declare void @f(ptr)
module attributes {llvm.target_triple = "x86_64-windows-elf"} {
llvm.func @f(!llvm.struct<(i64, i64)>) attributes {abi.c}
}
