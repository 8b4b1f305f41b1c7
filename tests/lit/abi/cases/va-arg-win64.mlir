// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: (%run_windows %t.ll || echo "status $?") | FileCheck %s
// Each argument has a slot of 8 bytes.
// CHECK: status 22
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
llvm.func @second(%n: i32, ...) -> i32 attributes {abi.c} {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %ap = llvm.alloca %c1 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.intr.vastart %ap : !llvm.ptr
  %a = llvm.va_arg %ap : (!llvm.ptr) -> i32
  %b = llvm.va_arg %ap : (!llvm.ptr) -> i32
  llvm.return %b : i32
}
llvm.func @main() -> i32 {
  %a = llvm.mlir.constant(11 : i32) : i32
  %b = llvm.mlir.constant(22 : i32) : i32
  %r = llvm.call @second(%a, %a, %b) vararg(!llvm.func<i32 (i32, ...)>) : (i32, i32, i32) -> i32
  llvm.return %r : i32
}
}
