; A call whose convention is not its callee's is marked, and exports as it was.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir
; RUN: grep llvm.mismatched_convention %t.mlir | count 2
; RUN: mlir-c-translate --to-llvmir %t.mlir | FileCheck %s

@other = alias void (), ptr @fast

define fastcc void @fast() {
  ret void
}

; CHECK: call void @fast()
; CHECK-NEXT: call coldcc void @other()
; CHECK-NEXT: call fastcc void @fast()
define void @f() {
  call void @fast()
  call coldcc void @other()
  call fastcc void @fast()
  ret void
}
