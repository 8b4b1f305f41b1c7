; An assignment keeps an address that is a constant, and a phi's location needs no op of its own.
; The unit's list gains no piece of a variable that it has already.
; RUN: sh %S/../import/Inputs/round_trip.sh %s %t
; RUN: not grep llvm.phi %t.mlir

@g = global [4 x i32] zeroinitializer, !dbg !7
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
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug, globals: !{!8})
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
!6 = distinct !DIAssignID()
!7 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression(DW_OP_LLVM_fragment, 0, 128))
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "g", scope: !1, file: !2, type: !DIBasicType(name: "wide", size: 256))
