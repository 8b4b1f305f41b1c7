// MLIR 22 truncates the value to the result type, so this returns 44; a warning is welcome.
llvm.func @f() -> i8 {
  %v = llvm.mlir.constant(300 : i32) : i8
  llvm.return %v : i8
}

// RUN: mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: warning: the value 300 : i32 is cut to fit i8
// CHECK: ret i8 44
