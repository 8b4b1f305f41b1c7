// The direct call uses the C convention and the callee uses fastcc; report it, because the
// optimizer turns the call into undefined behaviour.
llvm.func fastcc @twice(%x: i32) -> i32 {
  %r = llvm.add %x, %x : i32
  llvm.return %r : i32
}
llvm.func @f(%x: i32) -> i32 {
  %r = llvm.call @twice(%x) : (i32) -> i32
  llvm.return %r : i32
}

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:8:8: error: 'llvm.call' is 'ccc', but @twice is 'fastcc'
