// The target layout applies even though only the triple is given: main returns 16, the size of the
// struct.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @main() -> i32 {
    %null = llvm.mlir.zero : !llvm.ptr
    %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>
    %size = llvm.ptrtoint %end : !llvm.ptr to i32
    llvm.return %size : i32
  }
}

// RUN: mlir-c-translate --to-llvmir %s | opt -S -O1 | FileCheck %s
// CHECK: target datalayout = "e-m:e-{{.*}}i64:64
// CHECK: ret i32 16
