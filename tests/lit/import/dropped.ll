; Each kind of thing that is dropped gets one warning, and the rest still exports.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2> %t.err
; RUN: FileCheck %s --implicit-check-not=warning: < %t.err
; RUN: mlir-c-translate --to-llvmir --allow-unsafe-eh %t.mlir -o /dev/null

@checked = global i8 0, no_sanitize_address

; CHECK: dropped.ll:[[#@LINE+2]]:1: warning: dropped the attribute 'initializes'
; CHECK: warning: dropped the attribute 'cold'
declare void @fill(ptr initializes((0, 4)), ptr initializes((0, 8)), ptr "cold")

define void @flags(i32 %i, float %f, ptr %p) {
  ; CHECK: warning: dropped the flag 'samesign'
  %1 = icmp samesign ult i32 %i, 1
  %2 = icmp samesign ult i32 %i, 2
  ; CHECK: warning: dropped the fast-math flags of instructions whose ops have none
  %3 = fpext nnan float %f to double
  ; CHECK: warning: dropped the difference between 'ptrtoaddr' and 'ptrtoint'
  %4 = ptrtoaddr ptr %p to i64
  ; CHECK: warning: dropped the argument and result attributes of intrinsics whose ops have none
  ; CHECK: warning: dropped the 'tail' and 'notail' marks on calls of intrinsics
  %5 = tail call noundef i32 @llvm.smax.i32(i32 %i, i32 0)
  ; CHECK: warning: dropped the attributes of inline assembly's results
  %6 = call nonnull ptr asm "", "=r"()
  ret void
}

; CHECK: warning: dropped personalities that are numbers, null or undefined
define void @handling() personality ptr null {
  invoke void @handling() to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  ; CHECK: warning: dropped the "funclet" bundles of inline assembly
  call void asm "", ""() [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
done:
  ret void
}

; CHECK: dropped.ll:6:1: warning: dropped the sanitizer marks of global variables
