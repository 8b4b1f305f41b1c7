// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s --implicit-check-not="byval("
// After C ABI lowering the signature is i64 (i64): the integer class wins within an eightbyte.
// CHECK: declare i64 @callee(i64)
// CHECK: define i64 @forward(i64 %{{[0-9]+}})
// CHECK: call i64 @callee(
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @callee(!llvm.struct<(f32, i32)>) -> !llvm.struct<(f32, i32)> attributes {abi.c}
  llvm.func @forward(%a0: !llvm.struct<(f32, i32)>) -> !llvm.struct<(f32, i32)> attributes {abi.c} {
    %r = llvm.call @callee(%a0) : (!llvm.struct<(f32, i32)>) -> !llvm.struct<(f32, i32)>
    llvm.return %r : !llvm.struct<(f32, i32)>
  }
}
