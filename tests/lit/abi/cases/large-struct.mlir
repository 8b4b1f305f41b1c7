// RUN: mlir-c-translate --to-llvmir %s | llc -O2 -filetype=obj | llvm-nm -S -t d - | FileCheck %s
// The struct is copied as memory, in under 200 bytes of code.
// CHECK: {{ 0+1?[0-9][0-9]}} T f
!b = !llvm.struct<(i32, array<4096 x i8>)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @take(!b) attributes {abi.c}
llvm.func @f(%p: !llvm.ptr) attributes {abi.c} {
  %v = llvm.load %p : !llvm.ptr -> !b
  llvm.call @take(%v) : (!b) -> ()
  llvm.return
}
}
