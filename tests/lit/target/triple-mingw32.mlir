// The triple is normalized, so llc writes COFF that reads the argument through rcx.
// RUN: mlir-c-translate --to-llvmir %s | llc | FileCheck %s
// CHECK: .def second;
// CHECK: 8(%rcx), %rax

!s = !llvm.struct<(i64, i64)>
module attributes {llvm.target_triple = "x86_64-w64-mingw32"} {
llvm.func @second(%a: !s) -> i64 attributes {abi.c} {
  %v = llvm.extractvalue %a[1] : !s
  llvm.return %v : i64
}
}
