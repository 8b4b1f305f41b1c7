; An enumerator and a bit-field each survive import and export.
; RUN: mlir-c-translate --from-llvmir %s | mlir-c-translate --to-llvmir | FileCheck %s
; CHECK: !DIDerivedType({{.*}} flags: DIFlagBitField, extraData: i64 0)
; CHECK: !DIEnumerator(name: "Busy", value: 5)
@state = global i32 0, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!11}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "demo.src", directory: "")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "state", scope: !0, file: !1, line: 3, type: !4, isLocal: false, isDefinition: true)
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "State", file: !1, line: 2, size: 32, elements: !{!5})
!5 = !DIDerivedType(tag: DW_TAG_member, name: "mode", baseType: !6, size: 3, flags: DIFlagBitField, extraData: i64 0)
!6 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", file: !1, line: 1, baseType: !8, size: 32, elements: !{!7})
!7 = !DIEnumerator(name: "Busy", value: 5)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{i32 2, !"Debug Info Version", i32 3}
