; With no data layout, the triple's gives the alignment, as it does in LLVM's tools.
; RUN: mlir-c-translate --from-llvmir %s | mlir-c-translate --to-llvmir | FileCheck %s
; CHECK: load double, ptr %0, align 4
target triple = "i686-unknown-linux-gnu"
define double @f(ptr %p) {
  %v = load double, ptr %p
  ret double %v
}
