// RUN: not mlir-c-translate --to-c-header %s 2>&1 | FileCheck %s
// CHECK: error: {{.*}} the result is not extended as C expects
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @odd(%x: i32) -> i1 {
  %b = llvm.trunc %x : i32 to i1
  llvm.return %b : i1
}
}
