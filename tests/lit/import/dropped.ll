; Each kind of thing that is dropped gets one warning, at its line, and the rest still exports.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2> %t.err
; RUN: FileCheck %s --implicit-check-not=warning: < %t.err
; RUN: mlir-c-translate --to-llvmir --allow-unsafe-eh %t.mlir -o /dev/null

define void @hints(ptr %p) {
  ; CHECK: dropped.ll:[[#@LINE+1]]:3: warning: dropped the metadata !unpredictable of an llvm.br
  br label %next, !unpredictable !0
next:
  ret void
}

define void @handling() personality ptr null {
  invoke void @handling() to label %done unwind label %cleanup
cleanup:
  ; CHECK: dropped.ll:[[#@LINE+1]]:3: warning: dropped the flags of a phi that a pad uses
  %used = phi nnan float [ 1.000000e+00, %0 ]
  %pad = cleanuppad within none [float %used]
  cleanupret from %pad unwind to caller
done:
  ret void
}

!0 = distinct !{!1}
!1 = distinct !{!0}
