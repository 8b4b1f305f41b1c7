// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// As in clang, a struct of a 128-bit integer begins at an even register, and a bare one need not.
// CHECK: declare void @bare(i32 signext, i128 signext)
// CHECK: declare void @boxed(i32 signext, i64, i64 inreg, i64 inreg)
module attributes {llvm.target_triple = "mips64el-unknown-linux-gnuabi64"} {
  llvm.func @bare(i32, i128) attributes {abi.c}
  llvm.func @boxed(i32, !llvm.struct<(i128)>) attributes {abi.c}
}
