// An initializer that loads from memory is not a constant; report the load.
llvm.mlir.global internal @base(4 : i32) : i32
llvm.mlir.global internal @copy() : i32 {
  %p = llvm.mlir.addressof @base : !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.return %v : i32
}

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:5:8: error: 'llvm.load'
