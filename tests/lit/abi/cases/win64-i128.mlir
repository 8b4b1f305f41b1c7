// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s --implicit-check-not="byval("
// After C ABI lowering the signature is <2 x i64> (ptr): passed by address and returned in xmm0.
// CHECK: declare <2 x i64> @callee(ptr)
// CHECK: define <2 x i64> @forward(ptr %{{[0-9]+}})
// CHECK: call <2 x i64> @callee(
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @callee(i128) -> i128 attributes {abi.c}
  llvm.func @forward(%a0: i128) -> i128 attributes {abi.c} {
    %r = llvm.call @callee(%a0) : (i128) -> i128
    llvm.return %r : i128
  }
}
