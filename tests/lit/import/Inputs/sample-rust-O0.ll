; ModuleID = 'sample.d22300a78659fc70-cgu.0'
source_filename = "sample.d22300a78659fc70-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_f60e5e59a05efc74e752b529f773c042 = private unnamed_addr constant [10 x i8] c"sample.rs\00", align 1
@alloc_9d756c91c6e97f245d8471106c59568e = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_f60e5e59a05efc74e752b529f773c042, [16 x i8] c"\09\00\00\00\00\00\00\00\03\00\00\00o\00\00\00" }>, align 8
@alloc_180da1764a6fae218740f87728a66013 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_f60e5e59a05efc74e752b529f773c042, [16 x i8] c"\09\00\00\00\00\00\00\00\04\00\00\00H\00\00\00" }>, align 8

; <&u32 as core::ops::arith::Mul>::mul
; Function Attrs: inlinehint nonlazybind uwtable
define internal i32 @"_ZN49_$LT$$RF$u32$u20$as$u20$core..ops..arith..Mul$GT$3mul17h9b5ce7a82762f5f7E"(ptr align 4 %self, ptr align 4 %other, ptr align 8 %0) unnamed_addr #0 {
start:
  %self1 = load i32, ptr %self, align 4
  %other2 = load i32, ptr %other, align 4
  %1 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %self1, i32 %other2)
  %_5.0 = extractvalue { i32, i1 } %1, 0
  %_5.1 = extractvalue { i32, i1 } %1, 1
  br i1 %_5.1, label %panic, label %bb1

bb1:                                              ; preds = %start
  ret i32 %_5.0

panic:                                            ; preds = %start
; call core::panicking::panic_const::panic_const_mul_overflow
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_mul_overflow(ptr align 8 %0) #7
  unreachable
}

; core::cmp::Ord::max
; Function Attrs: inlinehint nonlazybind uwtable
define i32 @_ZN4core3cmp3Ord3max17hc1bef67d5b0f3182E(i32 %0, i32 %1) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %2 = alloca [16 x i8], align 8
  %_6 = alloca [1 x i8], align 1
  %_0 = alloca [4 x i8], align 4
  %other = alloca [4 x i8], align 4
  %self = alloca [4 x i8], align 4
  store i32 %0, ptr %self, align 4
  store i32 %1, ptr %other, align 4
  store i8 1, ptr %_6, align 1
  %_3.i = load i32, ptr %other, align 4
  %_4.i = load i32, ptr %self, align 4
  %_0.i = icmp ult i32 %_3.i, %_4.i
  br label %bb1

bb5:                                              ; preds = %cleanup
  br label %bb8

cleanup:                                          ; No predecessors!
  %3 = landingpad { ptr, i32 }
          cleanup
  %4 = extractvalue { ptr, i32 } %3, 0
  %5 = extractvalue { ptr, i32 } %3, 1
  store ptr %4, ptr %2, align 8
  %6 = getelementptr inbounds i8, ptr %2, i64 8
  store i32 %5, ptr %6, align 8
  br label %bb5

bb1:                                              ; preds = %start
  br i1 %_0.i, label %bb2, label %bb3

bb3:                                              ; preds = %bb1
  %7 = load i32, ptr %other, align 4
  store i32 %7, ptr %_0, align 4
  br label %bb4

bb2:                                              ; preds = %bb1
  store i8 0, ptr %_6, align 1
  %8 = load i32, ptr %self, align 4
  store i32 %8, ptr %_0, align 4
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %9 = load i32, ptr %_0, align 4
  ret i32 %9

bb8:                                              ; preds = %bb5
  %10 = load i8, ptr %_6, align 1
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %bb7, label %bb6

bb6:                                              ; preds = %bb7, %bb8
  %12 = load ptr, ptr %2, align 8
  %13 = getelementptr inbounds i8, ptr %2, i64 8
  %14 = load i32, ptr %13, align 8
  %15 = insertvalue { ptr, i32 } poison, ptr %12, 0
  %16 = insertvalue { ptr, i32 } %15, i32 %14, 1
  resume { ptr, i32 } %16

bb7:                                              ; preds = %bb8
  br label %bb6
}

; core::ptr::drop_in_place<sample::Guard>
; Function Attrs: nonlazybind uwtable
define void @"_ZN4core3ptr34drop_in_place$LT$sample..Guard$GT$17h91565b59ab979efeE"(ptr align 8 %_1) unnamed_addr #1 {
start:
; call <sample::Guard as core::ops::drop::Drop>::drop
  call void @"_ZN55_$LT$sample..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17hfc66f3402f505e42E"(ptr align 8 %_1)
  ret void
}

; <sample::Guard as core::ops::drop::Drop>::drop
; Function Attrs: nonlazybind uwtable
define void @"_ZN55_$LT$sample..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17hfc66f3402f505e42E"(ptr align 8 %self) unnamed_addr #1 {
start:
  %_2 = load ptr, ptr %self, align 8
  call void %_2()
  ret void
}

; Function Attrs: nonlazybind uwtable
define i32 @area(ptr align 4 %s) unnamed_addr #1 {
start:
  %_0 = alloca [4 x i8], align 4
  %0 = load i32, ptr %s, align 4
  %_2 = zext i32 %0 to i64
  switch i64 %_2, label %bb1 [
    i64 0, label %bb3
    i64 1, label %bb3
    i64 2, label %bb2
  ]

bb1:                                              ; preds = %start
  unreachable

bb3:                                              ; preds = %start, %start
  store i32 0, ptr %_0, align 4
  br label %bb4

bb2:                                              ; preds = %start
  %w = getelementptr inbounds i8, ptr %s, i64 4
  %h = getelementptr inbounds i8, ptr %s, i64 8
; call <&u32 as core::ops::arith::Mul>::mul
  %1 = call i32 @"_ZN49_$LT$$RF$u32$u20$as$u20$core..ops..arith..Mul$GT$3mul17h9b5ce7a82762f5f7E"(ptr align 4 %w, ptr align 4 %h, ptr align 8 @alloc_9d756c91c6e97f245d8471106c59568e) #8
  store i32 %1, ptr %_0, align 4
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %2 = load i32, ptr %_0, align 4
  ret i32 %2
}

; Function Attrs: nonlazybind uwtable
define i8 @at(ptr align 1 %v.0, i64 %v.1, i64 %i, ptr align 1 %on) unnamed_addr #1 {
start:
  %_0 = alloca [1 x i8], align 1
  %0 = load i8, ptr %on, align 1
  %_4 = trunc nuw i8 %0 to i1
  br i1 %_4, label %bb1, label %bb3

bb3:                                              ; preds = %start
  store i8 0, ptr %_0, align 1
  br label %bb4

bb1:                                              ; preds = %start
  %_6 = icmp ult i64 %i, %v.1
  br i1 %_6, label %bb2, label %panic

bb4:                                              ; preds = %bb2, %bb3
  %1 = load i8, ptr %_0, align 1
  ret i8 %1

bb2:                                              ; preds = %bb1
  %2 = getelementptr inbounds nuw i8, ptr %v.0, i64 %i
  %3 = load i8, ptr %2, align 1
  store i8 %3, ptr %_0, align 1
  br label %bb4

panic:                                            ; preds = %bb1
; call core::panicking::panic_bounds_check
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %i, i64 %v.1, ptr align 8 @alloc_180da1764a6fae218740f87728a66013) #7
  unreachable
}

; Function Attrs: nonlazybind uwtable
define i32 @guarded(ptr align 1 %f.0, ptr align 8 %f.1, ptr %g) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %_g = alloca [8 x i8], align 8
  store ptr %g, ptr %_g, align 8
  %1 = getelementptr inbounds i8, ptr %f.1, i64 40
  %2 = load ptr, ptr %1, align 8, !invariant.load !3, !nonnull !3
  %_4 = invoke i32 %2(ptr align 1 %f.0)
          to label %bb1 unwind label %cleanup

bb4:                                              ; preds = %cleanup
; invoke core::ptr::drop_in_place<sample::Guard>
  invoke void @"_ZN4core3ptr34drop_in_place$LT$sample..Guard$GT$17h91565b59ab979efeE"(ptr align 8 %_g) #9
          to label %bb5 unwind label %terminate

cleanup:                                          ; preds = %bb1, %start
  %3 = landingpad { ptr, i32 }
          cleanup
  %4 = extractvalue { ptr, i32 } %3, 0
  %5 = extractvalue { ptr, i32 } %3, 1
  store ptr %4, ptr %0, align 8
  %6 = getelementptr inbounds i8, ptr %0, i64 8
  store i32 %5, ptr %6, align 8
  br label %bb4

bb1:                                              ; preds = %start
; invoke core::cmp::Ord::max
  %_0 = invoke i32 @_ZN4core3cmp3Ord3max17hc1bef67d5b0f3182E(i32 %_4, i32 3)
          to label %bb2 unwind label %cleanup

bb2:                                              ; preds = %bb1
; call core::ptr::drop_in_place<sample::Guard>
  call void @"_ZN4core3ptr34drop_in_place$LT$sample..Guard$GT$17h91565b59ab979efeE"(ptr align 8 %_g)
  ret i32 %_0

terminate:                                        ; preds = %bb4
  %7 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer
; call core::panicking::panic_in_cleanup
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking16panic_in_cleanup() #10
  unreachable

bb5:                                              ; preds = %bb4
  %8 = load ptr, ptr %0, align 8
  %9 = getelementptr inbounds i8, ptr %0, i64 8
  %10 = load i32, ptr %9, align 8
  %11 = insertvalue { ptr, i32 } poison, ptr %8, 0
  %12 = insertvalue { ptr, i32 } %11, i32 %10, 1
  resume { ptr, i32 } %12
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #2

; core::panicking::panic_const::panic_const_mul_overflow
; Function Attrs: cold noinline noreturn nonlazybind uwtable
declare void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_mul_overflow(ptr align 8) unnamed_addr #3

; Function Attrs: nounwind nonlazybind uwtable
declare i32 @rust_eh_personality(i32, i32, i64, ptr, ptr) unnamed_addr #4

; core::panicking::panic_bounds_check
; Function Attrs: cold minsize noinline noreturn nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64, i64, ptr align 8) unnamed_addr #5

; core::panicking::panic_in_cleanup
; Function Attrs: cold minsize noinline noreturn nounwind nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking16panic_in_cleanup() unnamed_addr #6

attributes #0 = { inlinehint nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noinline noreturn nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #5 = { cold minsize noinline noreturn nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #6 = { cold minsize noinline noreturn nounwind nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #7 = { noinline noreturn }
attributes #8 = { inlinehint }
attributes #9 = { cold }
attributes #10 = { cold noreturn nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!3 = !{}
