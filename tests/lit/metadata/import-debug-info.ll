; Cycles of debug info are cut by references, and a record that stands ahead of its value counts from
; that value on. This also pins LLVM's printing of a node's operands by address.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: mlir-c-translate --to-llvmir %t.mlir | FileCheck %s

@a = global i64 0, !dbg !3
@b = global i64 0, !dbg !5

; CHECK-LABEL: define void @f(
; CHECK-NEXT:  #dbg_value(!DIArgList(i1 %1, i1 %1), ![[X:[0-9]+]], !DIExpression(DW_OP_LLVM_arg, 0,
; CHECK-NEXT:  #dbg_value(!DIArgList(), ![[X]], !DIExpression(),
; CHECK-NEXT:  #dbg_value(i8 poison, ![[X]], !DIExpression(),
; CHECK-NEXT:  %[[V:.*]] = load i8
; CHECK-NEXT:  #dbg_value(i8 %[[V]], ![[X]], !DIExpression(),
define void @f(ptr %p, i1 %c) !dbg !20 {
    #dbg_value(!DIArgList(i1 %c, i1 %c), !21, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8), !22)
    #dbg_value(!DIArgList(), !21, !DIExpression(), !22)
    #dbg_value(i8 %v, !21, !DIExpression(), !22)
  %v = load i8, ptr %p, !range !{i8 0, i8 2}
  %w = select i1 %c, i8 %v, i8 0, !prof !{!"branch_weights", i32 1, i32 2}
  br label %loop
loop:
  br i1 %c, label %loop, label %done, !prof !{!"branch_weights", !"expected", i32 1, i32 2}, !llvm.loop !23
done:
  ret void
}

; CHECK-DAG: ![[A:[0-9]+]] = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "A"
; CHECK-DAG: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: ![[A]])
; CHECK-DAG: distinct !DICompositeType(tag: DW_TAG_structure_type, name: "B"
; CHECK-DAG: ![[F:[0-9]+]] = distinct !DISubprogram(name: "f"
; CHECK-DAG: ![[X]] = !DILocalVariable(name: "x", scope: ![[F]]
; CHECK-DAG: !DILocation(line: 7, column: 8, scope: ![[F]])
; CHECK-DAG: !{!"llvm.loop.unroll.runtime.disable"}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1, !24}
!notes = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug, globals: !{!3, !5, !7})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.c", directory: "", checksumkind: CSK_MD5, checksum: "00000000000000000000000000000000")
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "a", scope: !0, type: !8, isDefinition: true)
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "b", scope: !0, type: !9, isDefinition: true)
!7 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression(DW_OP_constu, 1, DW_OP_stack_value))
!8 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "A", size: 64, elements: !{!10, !12, !13, !16})
!9 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "B", elements: !{!11, !10})
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8)
!12 = !DIDerivedType(tag: DW_TAG_variable, name: "limit", baseType: !9, flags: DIFlagStaticMember)
!13 = !DIDerivedType(tag: DW_TAG_member, name: "mode", baseType: !14, size: 3, flags: DIFlagBitField, extraData: i64 0)
!14 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", elements: !{!15})
!15 = !DIEnumerator(name: "Busy", value: 5)
!16 = distinct !DIDerivedType(tag: DW_TAG_typedef, name: "loop", baseType: !16)
!20 = distinct !DISubprogram(name: "f", file: !2, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!21})
!21 = !DILocalVariable(name: "x", scope: !20, type: !8)
!22 = !DILocation(line: 1, scope: !20)
!23 = distinct !{!23, !DILocation(line: 7, column: 8, scope: !20), !{!"llvm.loop.unroll.runtime.disable"}, !{!"llvm.loop.estimated_trip_count", i32 4}}
!24 = !{i32 2, !"SDK Version", [2 x i32] [i32 1, i32 0]}
