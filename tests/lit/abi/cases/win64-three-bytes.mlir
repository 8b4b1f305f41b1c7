// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s --implicit-check-not="byval("
// After C ABI lowering the signature is void (ptr sret, ptr), with a caller-made copy and no byval.
// CHECK: declare void @callee(ptr sret({ i8, i8, i8 }) align 1, ptr)
// CHECK: define void @forward(ptr sret({ i8, i8, i8 }) align 1 %{{[0-9]+}}, ptr %{{[0-9]+}})
// CHECK: call void @callee(
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @callee(!llvm.struct<(i8, i8, i8)>) -> !llvm.struct<(i8, i8, i8)> attributes {abi.c}
  llvm.func @forward(%a0: !llvm.struct<(i8, i8, i8)>) -> !llvm.struct<(i8, i8, i8)> attributes {abi.c} {
    %r = llvm.call @callee(%a0) : (!llvm.struct<(i8, i8, i8)>) -> !llvm.struct<(i8, i8, i8)>
    llvm.return %r : !llvm.struct<(i8, i8, i8)>
  }
}
