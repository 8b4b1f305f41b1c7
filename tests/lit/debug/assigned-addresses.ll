; An assignment keeps an address that is a constant, and a phi's location needs no op of its own.
; RUN: sh %S/../import/Inputs/round_trip.sh %s %t
; RUN: not grep llvm.phi %t.mlir

@g = global [4 x i32] zeroinitializer
@"far away" = addrspace(1) global i32 0

define void @f(i32 %a, { ptr, i32 } %pair) !dbg !3 {
  store i32 %a, ptr @g, !DIAssignID !6
  #dbg_assign(i32 %a, !4, !DIExpression(), !6, ptr @g, !DIExpression(), !5)
  #dbg_assign(i32 %a, !4, !DIExpression(), !6, ptr getelementptr inbounds nuw (i8, ptr @g, i64 8), !DIExpression(), !5)
  #dbg_assign(i32 %a, !4, !DIExpression(), !6, ptr addrspace(1) @"far away", !DIExpression(), !5)
  #dbg_assign(i32 %a, !4, !DIExpression(), !6, ptr null, !DIExpression(), !5)
  #dbg_assign(i32 %a, !4, !DIExpression(), !6, ptr poison, !DIExpression(), !5)
  br label %next
next:
  %merged = phi { ptr, i32 } [ %pair, %0 ], !dbg !5
  ret void
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
!6 = distinct !DIAssignID()
