// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s --implicit-check-not="byval("
// After C ABI lowering the signature is i32 (i32), with no hidden result pointer.
// CHECK: declare i32 @callee(i32)
// CHECK: define i32 @forward(i32 %{{[0-9]+}})
// CHECK: call i32 @callee(
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @callee(!llvm.struct<(i8, i8, i8, i8)>) -> !llvm.struct<(i8, i8, i8, i8)> attributes {abi.c}
  llvm.func @forward(%a0: !llvm.struct<(i8, i8, i8, i8)>) -> !llvm.struct<(i8, i8, i8, i8)> attributes {abi.c} {
    %r = llvm.call @callee(%a0) : (!llvm.struct<(i8, i8, i8, i8)>) -> !llvm.struct<(i8, i8, i8, i8)>
    llvm.return %r : !llvm.struct<(i8, i8, i8, i8)>
  }
}
