; A static member that lost its flag would make the export invalid.
; RUN: mlir-c-translate --from-llvmir --mlir-print-debuginfo %s | mlir-c-translate --to-llvmir \
; RUN:   | opt -S -passes=verify 2>&1 | FileCheck %s --implicit-check-not=warning
; CHECK: DICompositeType(tag: DW_TAG_structure_type, name: "Box"
@box = global i32 0, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!7, !8}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "demo.src", directory: "")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "box", scope: !0, file: !1, line: 2, type: !4, isLocal: false, isDefinition: true)
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Box", file: !1, line: 1, size: 32, elements: !{!5})
!5 = !DIDerivedType(tag: DW_TAG_variable, name: "limit", scope: !4, baseType: !6, flags: DIFlagStaticMember)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 7, !"Dwarf Version", i32 5}
