; Each kind of thing that is dropped gets one warning, at its line, and the rest still exports.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2> %t.err
; RUN: FileCheck %s --implicit-check-not=warning: < %t.err
; RUN: mlir-c-translate --to-llvmir --allow-unsafe-eh %t.mlir -o /dev/null

define void @hints(ptr %p, [2 x float] %pair) {
  ; CHECK: dropped.ll:[[#@LINE+1]]:3: warning: dropped the metadata !unpredictable of an llvm.br
  br label %next, !unpredictable !0
next:
  ; CHECK: dropped.ll:[[#@LINE+1]]:3: warning: dropped the flags and metadata of a phi that is an aggregate
  %first = phi nnan [2 x float] [ %pair, %0 ]
  %second = phi ninf [2 x float] [ %pair, %0 ]
  ret void
}

; CHECK: warning: dropped personalities that are numbers, null or undefined
define void @handling() personality ptr null {
  invoke void @handling() to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  ret void
}

!0 = distinct !{!1}
!1 = distinct !{!0}
