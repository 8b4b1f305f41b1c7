// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: error: 'llvm.call' may reach 'second', whose signature the C ABI changes
!p = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @second(%p: !p) -> i32 attributes {abi.c} {
  %v = llvm.extractvalue %p[1] : !p
  llvm.return %v : i32
}
llvm.func @main() -> i32 {
  %s = llvm.mlir.constant([1 : i32, 42 : i32]) : !p
  %f = llvm.mlir.addressof @second : !llvm.ptr
  llvm.br ^next(%f : !llvm.ptr)
^next(%g: !llvm.ptr):
  %r = llvm.call %g(%s) : !llvm.ptr, (!p) -> i32
  llvm.return %r : i32
}
}
