; The nodes, fields and records that the compilers' tests don't reach come back as they were, also
; through the generic form.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: mlir-c-opt --mlir-print-op-generic %t.mlir | mlir-c-opt | mlir-c-translate --to-llvmir > %t.ll
; RUN: opt -S %s | grep -e '^!' -e '#dbg' -e ' !' | sort > %t.before
; RUN: opt -S %t.ll | grep -e '^!' -e '#dbg' -e ' !' | sort | diff %t.before -
; RUN: mlir-c-opt --llvm-reduce-to-mlir-22 %t.mlir | mlir-opt -o /dev/null
; RUN: mlir-c-opt --strip-debuginfo %t.mlir | not grep -e di_ -e dbg -e debug_node

@g = global i32 0, !dbg !10

declare ptr @malloc(i64)

define void @f(i32 %0, ptr %1) !dbg !20 {
    #dbg_declare_value(ptr %1, !21, !DIExpression(), !23)
    #dbg_value(!DIArgList(), !22, !DIExpression(DW_OP_constu, 4, DW_OP_stack_value), !23)
    #dbg_label(!24, !23)
  %3 = call ptr @malloc(i64 4), !dbg !25, !heapallocsite !30
  br label %4
4:
  %5 = phi i32 [ %0, %2 ], [ %6, %4 ]
    #dbg_value(i32 %5, !22, !DIExpression(), !23)
  %6 = add i32 %5, 1
  store i32 %6, ptr %3, align 4, !DIAssignID !26
    #dbg_assign(!DIArgList(i32 %5, i32 %0), !22, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !26, ptr %3, !DIExpression(DW_OP_plus_uconst, 4), !23)
    #dbg_value(i32 %6, !22, !DIExpression(), !23)
  br label %4
}

!llvm.dbg.cu = !{!0, !3}
!llvm.module.flags = !{!1}

!0 = distinct !DICompileUnit(language: DW_LANG_Ada95, file: !2, flags: "-g", runtimeVersion: 2, emissionKind: FullDebug, enums: !{}, retainedTypes: !{!31, !32, !33, !34, !35, !36, !37, !38, !39}, globals: !{!10}, imports: !{}, macros: !{!4}, dwoId: 18446744073709551615, debugInfoForProfiling: true, rangesBaseAddress: true, sysroot: "/", sdk: "kit")
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a", directory: "", checksumkind: CSK_SHA1, checksum: "0123456789012345678901234567890123456789", source: "text\0A")
!3 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Zig, sourceLanguageVersion: 14, file: !2, emissionKind: NoDebug)
!4 = !DIMacroFile(line: 1, file: !2, nodes: !{!DIMacro(type: DW_MACINFO_define, line: 2, name: "A", value: "(1, 2)"), !DIMacro(type: DW_MACINFO_undef, name: "A")})
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "g", scope: !12, type: !30, annotations: !{!{!"tag", !"value"}})
!12 = !DICommonBlock(scope: !20, declaration: !11, name: "common")
!20 = distinct !DISubprogram(name: "f", file: !2, type: !DISubroutineType(flags: DIFlagLValueReference, types: !{null}), thisAdjustment: -8, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!22}, thrownTypes: !{!30}, annotations: !{!{!"a", !"b"}}, targetFuncName: "target")
!21 = !DILocalVariable(name: "p", scope: !20, type: !33)
!22 = distinct !DILocalVariable(name: "n", scope: !20, type: !30)
!23 = !DILocation(line: 1, scope: !20)
!24 = !DILabel(scope: !20, name: "resume", file: !2, line: 1, column: 2, isArtificial: true, coroSuspendIdx: 0)
!25 = !DILocation(line: 2, scope: !20, isImplicitCode: true)
!26 = distinct !DIAssignID()
!30 = !DIBasicType(name: "int", size: 32, align: 32, dataSize: 17, encoding: DW_ATE_signed, num_extra_inhabitants: 3, flags: DIFlagBigEndian)
!31 = !DIFixedPointType(name: "ratio", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: -1, denominator: -3402823669209384634633746074317682114)
!32 = !DIFixedPointType(name: "cents", size: 32, encoding: DW_ATE_signed_fixed, kind: Decimal, factor: -2)
!33 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !30, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234, ptrAuthIsaPointer: true, ptrAuthAuthenticatesNullValues: true)
!34 = !DISubrangeType(name: "small", size: 8, baseType: !30, lowerBound: i64 -7, upperBound: i32 7, bias: !DIExpression(DW_OP_constu, 7))
!35 = !DICompositeType(tag: DW_TAG_array_type, baseType: !30, size: !11, elements: !{!DISubrange(count: !11)}, dataLocation: !11, allocated: !11, associated: !11, rank: 2, bitStride: i64 3)
!36 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", elements: !{!DIEnumerator(name: "low", value: -170141183460469231731687303715884105728)}, runtimeLang: DW_LANG_ObjC, enumKind: DW_APPLE_ENUM_KIND_Closed)
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", flags: DIFlagVirtualInheritance, elements: !{!40, !41, !42, !43, !44}, templateParams: !{!DITemplateValueParameter(type: !30, value: ptr @f), !DITemplateValueParameter(type: !30, value: i1 true)}, specification: !36)
!38 = !DIDerivedType(tag: DW_TAG_template_alias, name: "alias", baseType: !30, extraData: !{!DITemplateTypeParameter(name: "T", type: null, defaulted: true)})
!39 = !DIStringType(name: "text", size: !DIExpression(DW_OP_constu, 8))
!40 = !DIDerivedType(tag: DW_TAG_member, name: "moving", baseType: !30, offset: !DIExpression(DW_OP_constu, 8), extraData: !{i8 1})
!41 = !DIObjCProperty(name: "property", setter: "set:", getter: "get", attributes: 8, type: !30)
!42 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: !36, flags: DIFlagIndirectVirtualBase, extraData: i32 0)
!43 = !GenericDINode(tag: DW_TAG_entry_point, header: "header", operands: {!30, null, !"text"})
!44 = distinct !DIDerivedType(tag: DW_TAG_typedef, name: "loop", baseType: !44)
