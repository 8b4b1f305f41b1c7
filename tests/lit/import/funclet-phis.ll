; Phis fed by cleanupret, catchswitch and catchret edges survive import and export.
; RUN: mlir-c-translate --from-llvmir %s | mlir-c-opt | mlir-c-translate --to-llvmir | FileCheck %s
; CHECK: cleanupret from
; CHECK: %[[STEP:.*]] = phi i32 [ {{1|2}}, %{{.*}} ], [ {{1|2}}, %{{.*}} ]
; CHECK-NEXT: catchswitch
; CHECK: %[[SEEN:.*]] = phi i32 [ %[[STEP]], %{{.*}} ]
; CHECK-NEXT: catchpad
; CHECK: phi i32 {{.*}}[ %[[SEEN]], %
target triple = "x86_64-pc-windows-msvc"
declare i32 @__CxxFrameHandler3(...)
declare void @work()
define i32 @f() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %next unwind label %dispatch
next:
  invoke void @work() to label %join unwind label %cleanup
cleanup:
  %cp = cleanuppad within none []
  cleanupret from %cp unwind label %dispatch
dispatch:
  %step = phi i32 [ 1, %entry ], [ 2, %cleanup ]
  %cs = catchswitch within none [label %handler] unwind to caller
handler:
  %seen = phi i32 [ %step, %dispatch ]
  %p = catchpad within %cs [ptr null, i32 64, ptr null]
  catchret from %p to label %join
join:
  %r = phi i32 [ 0, %next ], [ %seen, %handler ]
  ret i32 %r
}
