// A pointer has 4 bytes here, and the struct 24.
// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// CHECK: @size = global i32 24
// CHECK: @ptr_size = global i32 4

module attributes {llvm.target_triple = "arm-unknown-linux-gnueabihf"} {
llvm.mlir.global @size() : i32 {
  %z = llvm.mlir.zero : !llvm.ptr
  %p = llvm.getelementptr %z[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, ptr)>
  %n = llvm.ptrtoint %p : !llvm.ptr to i32
  llvm.return %n : i32
}
llvm.mlir.global @ptr_size() : i32 {
  %z = llvm.mlir.zero : !llvm.ptr
  %p = llvm.getelementptr %z[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %n = llvm.ptrtoint %p : !llvm.ptr to i32
  llvm.return %n : i32
}
}
