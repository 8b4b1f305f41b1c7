; ModuleID = 'sample.d22300a78659fc70-cgu.0'
source_filename = "sample.d22300a78659fc70-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_f60e5e59a05efc74e752b529f773c042 = private unnamed_addr constant [10 x i8] c"sample.rs\00", align 1
@alloc_180da1764a6fae218740f87728a66013 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_f60e5e59a05efc74e752b529f773c042, [16 x i8] c"\09\00\00\00\00\00\00\00\04\00\00\00H\00\00\00" }>, align 8

; <sample::Guard as core::ops::drop::Drop>::drop
; Function Attrs: nonlazybind uwtable
define void @"_ZN55_$LT$sample..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17hfc66f3402f505e42E"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(8) %self) unnamed_addr #0 {
start:
  %_2 = load ptr, ptr %self, align 8, !nonnull !3, !noundef !3
  tail call void %_2()
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define noundef i32 @area(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %s) unnamed_addr #1 {
start:
  %0 = load i32, ptr %s, align 4, !range !4, !noundef !3
  %1 = icmp eq i32 %0, 2
  %2 = getelementptr inbounds nuw i8, ptr %s, i64 4
  %_5 = load i32, ptr %2, align 4
  %3 = getelementptr inbounds nuw i8, ptr %s, i64 8
  %_6 = load i32, ptr %3, align 4
  %_7.0 = mul i32 %_6, %_5
  %_0.sroa.0.0 = select i1 %1, i32 %_7.0, i32 0
  ret i32 %_0.sroa.0.0
}

; Function Attrs: nonlazybind uwtable
define noundef i8 @at(ptr noalias noundef nonnull readonly align 1 captures(none) %v.0, i64 noundef range(i64 0, -9223372036854775808) %v.1, i64 noundef %i, ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %on) unnamed_addr #0 {
start:
  %0 = load i8, ptr %on, align 1, !range !5, !noundef !3
  %_4 = trunc nuw i8 %0 to i1
  br i1 %_4, label %bb1, label %bb4

bb1:                                              ; preds = %start
  %_6 = icmp ult i64 %i, %v.1
  br i1 %_6, label %bb2, label %panic

bb4:                                              ; preds = %start, %bb2
  %_0.sroa.0.0 = phi i8 [ %2, %bb2 ], [ 0, %start ]
  ret i8 %_0.sroa.0.0

bb2:                                              ; preds = %bb1
  %1 = getelementptr inbounds nuw i8, ptr %v.0, i64 %i
  %2 = load i8, ptr %1, align 1, !noundef !3
  br label %bb4

panic:                                            ; preds = %bb1
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %i, i64 noundef %v.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_180da1764a6fae218740f87728a66013) #6
  unreachable
}

; Function Attrs: nonlazybind uwtable
define noundef range(i32 3, 0) i32 @guarded(ptr noundef nonnull align 1 %f.0, ptr noalias noundef readonly align 8 captures(none) dereferenceable(48) %f.1, ptr noundef nonnull readonly captures(none) %g) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %0 = getelementptr inbounds nuw i8, ptr %f.1, i64 40
  %1 = load ptr, ptr %0, align 8, !invariant.load !3, !nonnull !3
  %_4 = invoke noundef i32 %1(ptr noundef nonnull align 1 %f.0)
          to label %bb2 unwind label %cleanup

cleanup:                                          ; preds = %start
  %2 = landingpad { ptr, i32 }
          cleanup
  invoke void %g()
          to label %bb5 unwind label %terminate

bb2:                                              ; preds = %start
  %_0.sroa.0.0.i = tail call noundef range(i32 3, 0) i32 @llvm.umax.i32(i32 %_4, i32 3)
  tail call void %g(), !noalias !6
  ret i32 %_0.sroa.0.0.i

terminate:                                        ; preds = %cleanup
  %3 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer
; call core::panicking::panic_in_cleanup
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking16panic_in_cleanup() #7
  unreachable

bb5:                                              ; preds = %cleanup
  resume { ptr, i32 } %2
}

; Function Attrs: nounwind nonlazybind uwtable
declare noundef range(i32 0, 10) i32 @rust_eh_personality(i32 noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef) unnamed_addr #2

; core::panicking::panic_bounds_check
; Function Attrs: cold minsize noinline noreturn nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef, i64 noundef, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24)) unnamed_addr #3

; core::panicking::panic_in_cleanup
; Function Attrs: cold minsize noinline noreturn nounwind nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking16panic_in_cleanup() unnamed_addr #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #5

attributes #0 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { cold minsize noinline noreturn nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { cold minsize noinline noreturn nounwind nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noinline noreturn }
attributes #7 = { cold noreturn nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!3 = !{}
!4 = !{i32 0, i32 3}
!5 = !{i8 0, i8 2}
!6 = !{!7, !9}
!7 = distinct !{!7, !8, !"_ZN55_$LT$sample..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17hfc66f3402f505e42E: %self"}
!8 = distinct !{!8, !"_ZN55_$LT$sample..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17hfc66f3402f505e42E"}
!9 = distinct !{!9, !10, !"_ZN4core3ptr34drop_in_place$LT$sample..Guard$GT$17h91565b59ab979efeE: %_1"}
!10 = distinct !{!10, !"_ZN4core3ptr34drop_in_place$LT$sample..Guard$GT$17h91565b59ab979efeE"}
