// Bitwise or of an address has no constant form in LLVM IR; report the op.
llvm.mlir.global @cell(0 : i64) : i64
llvm.mlir.global @tagged() : i64 {
  %p = llvm.mlir.addressof @cell : !llvm.ptr
  %i = llvm.ptrtoint %p : !llvm.ptr to i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %v = llvm.or %i, %one : i64
  llvm.return %v : i64
}

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:7:8: error: 'llvm.or' has no constant form
