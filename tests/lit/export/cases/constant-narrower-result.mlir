// 300 doesn't fit the result type.
llvm.func @f() -> i8 {
  %v = llvm.mlir.constant(300 : i32) : i8
  llvm.return %v : i8
}

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:3:8: error: 'llvm.mlir.constant' has the value 300 : i32, which doesn't fit the type i8
