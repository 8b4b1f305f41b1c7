; ModuleID = 'bare.122a089247721d7c-cgu.0'
source_filename = "bare.122a089247721d7c-cgu.0"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

; bare::drop_in_place::<bare::Guard>
; Function Attrs: uwtable
define void @_RINvCs1yGD2i8sR5g_4bare13drop_in_placeNtB2_5GuardEB2_(ptr align 4 %_1) unnamed_addr #0 {
start:
; call <bare::Guard as bare::Drop>::drop
  call void @_RNvXs1_Cs1yGD2i8sR5g_4bareNtB5_5GuardNtB5_4Drop4drop(ptr align 4 %_1)
  ret void
}

; bare::panic_in_cleanup
; Function Attrs: noreturn uwtable
define void @_RNvCs1yGD2i8sR5g_4bare16panic_in_cleanup() unnamed_addr #1 {
start:
  br label %bb1

bb1:                                              ; preds = %bb1, %start
  br label %bb1
}

; <bare::Guard as bare::Drop>::drop
; Function Attrs: uwtable
define void @_RNvXs1_Cs1yGD2i8sR5g_4bareNtB5_5GuardNtB5_4Drop4drop(ptr align 4 %self) unnamed_addr #0 {
start:
  %_3 = load i32, ptr %self, align 4
  %_2 = call i32 @risky(i32 %_3)
  ret void
}

; Function Attrs: uwtable
define void @rust_eh_personality() unnamed_addr #0 {
start:
  ret void
}

; Function Attrs: uwtable
define i32 @width(ptr align 4 %s, ptr align 1 %on) unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
start:
  %w = alloca [4 x i8], align 4
  %_guard = alloca [4 x i8], align 4
  %_0 = alloca [4 x i8], align 4
  store i32 1, ptr %_guard, align 4
  %0 = load i8, ptr %on, align 1
  %_4 = trunc nuw i8 %0 to i1
  br i1 %_4, label %bb1, label %bb2

bb2:                                              ; preds = %start
  %1 = load i32, ptr %s, align 4
  %_5 = zext i32 %1 to i64
  switch i64 %_5, label %bb3 [
    i64 0, label %bb6
    i64 1, label %bb5
    i64 2, label %bb4
  ]

bb1:                                              ; preds = %start
  %2 = invoke i32 @risky(i32 0)
          to label %bb12 unwind label %funclet_bb10

bb3:                                              ; preds = %bb2
  unreachable

bb6:                                              ; preds = %bb2
  store i32 0, ptr %_0, align 4
  br label %bb8

bb5:                                              ; preds = %bb2
  %3 = getelementptr inbounds i8, ptr %s, i64 4
  %4 = load i32, ptr %3, align 4
  store i32 %4, ptr %w, align 4
  br label %bb7

bb4:                                              ; preds = %bb2
  %5 = getelementptr inbounds i8, ptr %s, i64 4
  %6 = load i32, ptr %5, align 4
  store i32 %6, ptr %w, align 4
  br label %bb7

bb8:                                              ; preds = %bb12, %bb7, %bb6
; call bare::drop_in_place::<bare::Guard>
  call void @_RINvCs1yGD2i8sR5g_4bare13drop_in_placeNtB2_5GuardEB2_(ptr align 4 %_guard)
  %7 = load i32, ptr %_0, align 4
  ret i32 %7

bb7:                                              ; preds = %bb4, %bb5
  %8 = load i32, ptr %w, align 4
  store i32 %8, ptr %_0, align 4
  br label %bb8

bb10:                                             ; preds = %funclet_bb10
; call bare::drop_in_place::<bare::Guard>
  call void @_RINvCs1yGD2i8sR5g_4bare13drop_in_placeNtB2_5GuardEB2_(ptr align 4 %_guard) #3 [ "funclet"(token %cleanuppad) ]
  cleanupret from %cleanuppad unwind to caller

funclet_bb10:                                     ; preds = %bb1
  %cleanuppad = cleanuppad within none []
  br label %bb10

bb12:                                             ; preds = %bb1
  store i32 %2, ptr %_0, align 4
  br label %bb8
}

; Function Attrs: uwtable
declare i32 @risky(i32) unnamed_addr #0

declare i32 @__CxxFrameHandler3(...) unnamed_addr #2

attributes #0 = { uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }
attributes #1 = { noreturn uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }
attributes #2 = { "target-cpu"="x86-64" }
attributes #3 = { cold }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
