// The layout is big-endian, so the first byte is 0x11.
// RUN: mlir-c-translate --to-llvmir %s | opt -O1 -S | FileCheck %s
// CHECK: ret i8 17

module attributes {llvm.target_triple = "armv7eb-unknown-linux-gnueabi"} {
llvm.mlir.global constant @g(0x11223344 : i32) : i32
llvm.func @first_byte() -> i8 {
  %p = llvm.mlir.addressof @g : !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i8
  llvm.return %v : i8
}
}
