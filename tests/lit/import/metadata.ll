; Metadata of any kind and shape comes back as it went in.
; RUN: sh %S/Inputs/round_trip.sh %s %t
; RUN: FileCheck %s < %t.mlir
; RUN: FileCheck %s --check-prefix=SHARED < %t.back.ll

; CHECK: llvm.named_metadata = {empty = [], llvm.ident = {{\[\[}}"second"]], notes = [
!empty = !{}
!notes = !{!0, !1, !2}
!llvm.ident = !{!14, !15}
!llvm.module.flags = !{!10, !11, !12, !13}

; CHECK: @table{{.*}} llvm.metadata = {{\[\[}}"type", [16, "class"]], ["type", [16, distinct[[ID:\[[0-9]+\]]]<>]]
@table = constant ptr @f, !type !{i64 16, !"class"}, !type !{i64 16, !3}, !odd\20kind !0
@absolute = external global i8, !absolute_symbol !{i64 0, i64 256}

declare !kcfi_type !{i32 7} void @declared()

define i1 @f(ptr %p, i1 %c) personality ptr @declared !prof !{!"function_entry_count", i64 1, i64 99} {
  %slot = alloca i8, align 1, !annotation !{!"auto-init"}
  ; CHECK: llvm.metadata = {{\[\[}}"range", [0 : i8, 2 : i8]], ["noundef", []]]
  %byte = load i8, ptr %p, align 1, !range !{i8 0, i8 2}, !noundef !{}
  %both = load ptr, ptr %p, align 8, !dereferenceable !{i64 4}, !dereferenceable_or_null !{i64 8}
  %sum = add i8 %byte, 1, !nosanitize !{}
  %pair = insertvalue {i8, i8} poison, i8 %sum, 1, !custom !2
  %chosen = select i1 %c, i8 %sum, i8 0, !prof !{!"branch_weights", i32 1, i32 9}
  ; CHECK: llvm.metadata_args = {{\[\[}}1, distinct[[ID]]<>]]
  %tested = call i1 @llvm.type.test(ptr %p, metadata !3)
  call void @declared() [ "tag"(metadata !"text") ]
  ; SHARED: store i8 0, {{.*}} !noalias [[SCOPES:![0-9]+]]
  ; SHARED: fence seq_cst, !alias.scope [[SCOPES]]
  store i8 0, ptr %p, align 1, !noalias !6
  fence seq_cst, !alias.scope !6
  br label %loop
loop:
  %phi = phi i8 [ 0, %0 ], [ 1, %loop ], [ 2, %latch ], !custom !2
  ; SHARED: br i1 {{.*}} !llvm.loop [[LOOP:![0-9]+]]
  br i1 %c, label %loop, label %latch, !llvm.loop !7, !prof !{!"branch_weights", !"expected", i32 1, i32 2000}
latch:
  ; SHARED: br i1 {{.*}} !llvm.loop [[LOOP]]
  br i1 %tested, label %loop, label %other, !llvm.loop !7
other:
  switch i8 %phi, label %other [ i8 0, label %done ], !llvm.loop !8
done:
  ret i1 %tested
}

!0 = !{null, ptr null, float 1.5, i128 -1, i1 true, [2 x i16] [i16 1, i16 2], { ptr, i8 } { ptr @f, i8 undef }}
!1 = !{!{i64 8}, ptr @table, !{}}
!2 = distinct !{!2, !"itself"}
!3 = distinct !{}
!4 = distinct !{!4}
!5 = distinct !{!5, !4}
!6 = !{!5}
!7 = distinct !{!7, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.runtime.disable"}, !{!"llvm.loop.isvectorized", i32 1}, !{!"llvm.loop.unroll.count", i64 4294967300}}
!8 = distinct !{!8, !{!"llvm.loop.mustprogress"}}
!10 = !{i32 1, !"first", i32 1}
!11 = !{i32 3, !"needs", !{!"first", i32 1}}
!12 = !{i32 5, !"list", !{!"a", !"b"}}
!13 = !{i32 1, !"last", !"text"}
!14 = !{!"first"}
!15 = !{!"second"}
