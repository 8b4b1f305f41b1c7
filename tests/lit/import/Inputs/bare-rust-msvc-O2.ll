; ModuleID = 'bare.122a089247721d7c-cgu.0'
source_filename = "bare.122a089247721d7c-cgu.0"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

; <bare::Guard as bare::Drop>::drop
; Function Attrs: uwtable
define void @_RNvXs1_Cs1yGD2i8sR5g_4bareNtB5_5GuardNtB5_4Drop4drop(ptr noalias noundef readonly align 4 captures(none) dereferenceable(4) %self) unnamed_addr #0 {
start:
  %_3 = load i32, ptr %self, align 4, !noundef !2
  %_2 = tail call noundef i32 @risky(i32 noundef %_3)
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define void @rust_eh_personality() unnamed_addr #1 {
start:
  ret void
}

; Function Attrs: uwtable
define noundef i32 @width(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %s, ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %on) unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
start:
  %0 = load i8, ptr %on, align 1, !range !3, !noundef !2
  %_4 = trunc nuw i8 %0 to i1
  br i1 %_4, label %bb1, label %bb2

bb2:                                              ; preds = %start
  %1 = load i32, ptr %s, align 4, !range !4, !noundef !2
  switch i32 %1, label %default.unreachable5 [
    i32 0, label %bb8
    i32 1, label %bb5
    i32 2, label %bb4
  ]

bb1:                                              ; preds = %start
  %2 = invoke noundef i32 @risky(i32 noundef 0)
          to label %bb8 unwind label %funclet_bb10

default.unreachable5:                             ; preds = %bb2
  unreachable

bb5:                                              ; preds = %bb2
  %3 = getelementptr inbounds nuw i8, ptr %s, i64 4
  %4 = load i32, ptr %3, align 4, !noundef !2
  br label %bb8

bb4:                                              ; preds = %bb2
  %5 = getelementptr inbounds nuw i8, ptr %s, i64 4
  %6 = load i32, ptr %5, align 4, !noundef !2
  br label %bb8

bb8:                                              ; preds = %bb1, %bb2, %bb5, %bb4
  %w.sroa.0.0 = phi i32 [ %1, %bb2 ], [ %6, %bb4 ], [ %4, %bb5 ], [ %2, %bb1 ]
  %_2.i.i = tail call noundef i32 @risky(i32 noundef 1), !noalias !5
  ret i32 %w.sroa.0.0

funclet_bb10:                                     ; preds = %bb1
  %cleanuppad = cleanuppad within none []
  %_2.i.i2 = call noundef i32 @risky(i32 noundef 1) [ "funclet"(token %cleanuppad) ]
  cleanupret from %cleanuppad unwind to caller
}

; Function Attrs: uwtable
declare noundef i32 @risky(i32 noundef) unnamed_addr #0

declare i32 @__CxxFrameHandler3(...) unnamed_addr #2

attributes #0 = { uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }
attributes #2 = { "target-cpu"="x86-64" }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!2 = !{}
!3 = !{i8 0, i8 2}
!4 = !{i32 0, i32 3}
!5 = !{!6, !8}
!6 = distinct !{!6, !7, !"_RNvXs1_Cs1yGD2i8sR5g_4bareNtB5_5GuardNtB5_4Drop4drop: %self"}
!7 = distinct !{!7, !"_RNvXs1_Cs1yGD2i8sR5g_4bareNtB5_5GuardNtB5_4Drop4drop"}
!8 = distinct !{!8, !9, !"_RINvCs1yGD2i8sR5g_4bare13drop_in_placeNtB2_5GuardEB2_: %_1"}
!9 = distinct !{!9, !"_RINvCs1yGD2i8sR5g_4bare13drop_in_placeNtB2_5GuardEB2_"}
