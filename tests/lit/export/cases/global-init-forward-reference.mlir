// Each global holds the address of the other, whatever the order of definition.
llvm.mlir.global @ping() : !llvm.ptr {
  %p = llvm.mlir.addressof @pong : !llvm.ptr
  llvm.return %p : !llvm.ptr
}
llvm.mlir.global @pong() : !llvm.ptr {
  %p = llvm.mlir.addressof @ping : !llvm.ptr
  llvm.return %p : !llvm.ptr
}

// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// CHECK: @ping = global ptr @pong
// CHECK: @pong = global ptr @ping
