// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: error: {{.*}} argument 0 is extended on this target, so it needs a sign
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @widen(i8) -> i32 attributes {abi.c}  // int widen(unsigned char)
llvm.func @get() -> i32 {
  %c = llvm.mlir.constant(200 : i8) : i8
  %r = llvm.call @widen(%c) : (i8) -> i32
  llvm.return %r : i32
}
}
