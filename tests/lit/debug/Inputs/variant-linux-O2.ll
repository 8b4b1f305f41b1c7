; ModuleID = 'variant.8441621d42cbddef-cgu.0'
source_filename = "variant.8441621d42cbddef-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define noundef i32 @main() unnamed_addr #0 !dbg !15 {
start:
  ret i32 0, !dbg !59
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define noundef i32 @show(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %v, ptr noalias noundef readonly align 8 captures(none) dereferenceable(24) %_link, ptr noalias noundef readonly align 16 captures(none) dereferenceable(16) %_wide) unnamed_addr #1 !dbg !60 {
start:
    #dbg_value(ptr %v, !66, !DIExpression(), !69)
    #dbg_value(ptr %v, !70, !DIExpression(), !79)
    #dbg_value(ptr %_link, !67, !DIExpression(), !69)
    #dbg_value(ptr %_wide, !68, !DIExpression(), !69)
  %0 = load i32, ptr %v, align 4, !dbg !81, !range !82, !noundef !32
  %1 = icmp eq i32 %0, 0, !dbg !83
  %w.sroa.0.0 = getelementptr inbounds nuw i8, ptr %v, i64 4, !dbg !83
  %2 = load i32, ptr %w.sroa.0.0, align 4, !dbg !83
  %_0.sroa.0.0 = select i1 %1, i32 0, i32 %2, !dbg !83
  ret i32 %_0.sroa.0.0, !dbg !84
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !7, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "variant.rs/@/variant.8441621d42cbddef-cgu.0", directory: "")
!7 = !{!8}
!8 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Wide", scope: !10, file: !9, baseType: !11, size: 128, align: 128, flags: DIFlagEnumClass, elements: !12)
!9 = !DIFile(filename: "<unknown>", directory: "")
!10 = !DINamespace(name: "variant", scope: null)
!11 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!12 = !{!13, !14}
!13 = !DIEnumerator(name: "Low", value: 1, isUnsigned: true)
!14 = !DIEnumerator(name: "High", value: 340282366920938463463374607431768211455, isUnsigned: true)
!15 = distinct !DISubprogram(name: "main", scope: !10, file: !16, line: 36, type: !17, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !32, retainedNodes: !20)
!16 = !DIFile(filename: "variant.rs", directory: "", checksumkind: CSK_MD5, checksum: "76f79ebe76678897a45866dd06fdec02")
!17 = !DISubroutineType(types: !18)
!18 = !{!19}
!19 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!20 = !{!21}
!21 = !DILocalVariable(name: "link", scope: !22, file: !16, line: 37, type: !23, align: 64)
!22 = distinct !DILexicalBlock(scope: !15, file: !16, line: 37, column: 5)
!23 = !DICompositeType(tag: DW_TAG_structure_type, name: "Link", scope: !10, file: !9, size: 192, align: 64, flags: DIFlagPublic, elements: !24, templateParams: !32, identifier: "a59eed4227a786b9eb0da168d06e5f02")
!24 = !{!25, !43}
!25 = !DIDerivedType(tag: DW_TAG_member, name: "shape", scope: !23, file: !9, baseType: !26, size: 96, align: 32, offset: 64, flags: DIFlagPrivate)
!26 = !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !10, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !27, templateParams: !32, identifier: "10a8218452c242c3ebe1316007d0a4c0")
!27 = !{!28}
!28 = !DICompositeType(tag: DW_TAG_variant_part, scope: !26, file: !9, size: 96, align: 32, elements: !29, templateParams: !32, identifier: "3a47a2358af689bbfe7294d821212126", discriminator: !42)
!29 = !{!30, !33, !37}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "Dot", scope: !28, file: !9, baseType: !31, size: 96, align: 32, extraData: i32 0)
!31 = !DICompositeType(tag: DW_TAG_structure_type, name: "Dot", scope: !26, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !32, identifier: "94d6dd83b678bfea8960a08a01ddcad0")
!32 = !{}
!33 = !DIDerivedType(tag: DW_TAG_member, name: "Line", scope: !28, file: !9, baseType: !34, size: 96, align: 32, extraData: i32 1)
!34 = !DICompositeType(tag: DW_TAG_structure_type, name: "Line", scope: !26, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !35, templateParams: !32, identifier: "aa323cd4a05fdfcc8028f3b4db41fa5a")
!35 = !{!36}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !34, file: !9, baseType: !19, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!37 = !DIDerivedType(tag: DW_TAG_member, name: "Rect", scope: !28, file: !9, baseType: !38, size: 96, align: 32, extraData: i32 2)
!38 = !DICompositeType(tag: DW_TAG_structure_type, name: "Rect", scope: !26, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !39, templateParams: !32, identifier: "7416fdc35d43a1c3634128a47f069e9a")
!39 = !{!40, !41}
!40 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !38, file: !9, baseType: !19, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !38, file: !9, baseType: !19, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!42 = !DIDerivedType(tag: DW_TAG_member, scope: !26, file: !9, baseType: !19, size: 32, align: 32, flags: DIFlagArtificial)
!43 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !23, file: !9, baseType: !44, size: 64, align: 64, flags: DIFlagPrivate)
!44 = !DICompositeType(tag: DW_TAG_structure_type, name: "Maybe<&variant::Link>", scope: !10, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !45, templateParams: !32, identifier: "d43d94b80b1cb069c1db4e027d4eecfa")
!45 = !{!46}
!46 = !DICompositeType(tag: DW_TAG_variant_part, scope: !44, file: !9, size: 64, align: 64, elements: !47, templateParams: !32, identifier: "8d1730926efead57b8dc606480eed01", discriminator: !57)
!47 = !{!48, !53}
!48 = !DIDerivedType(tag: DW_TAG_member, name: "Nothing", scope: !46, file: !9, baseType: !49, size: 64, align: 64, extraData: i64 0)
!49 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", scope: !44, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !32, templateParams: !50, identifier: "91dcba601d2aaf24c59fcf9ce62cd85")
!50 = !{!51}
!51 = !DITemplateTypeParameter(name: "T", type: !52)
!52 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&variant::Link", baseType: !23, size: 64, align: 64, dwarfAddressSpace: 0)
!53 = !DIDerivedType(tag: DW_TAG_member, name: "Just", scope: !46, file: !9, baseType: !54, size: 64, align: 64)
!54 = !DICompositeType(tag: DW_TAG_structure_type, name: "Just", scope: !44, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !55, templateParams: !50, identifier: "fad0f15d4bd88778b98e4c5632070325")
!55 = !{!56}
!56 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !54, file: !9, baseType: !52, size: 64, align: 64, flags: DIFlagPublic)
!57 = !DIDerivedType(tag: DW_TAG_member, scope: !44, file: !9, baseType: !58, size: 64, align: 64, flags: DIFlagArtificial)
!58 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!59 = !DILocation(line: 40, column: 2, scope: !15)
!60 = distinct !DISubprogram(name: "show", scope: !10, file: !16, line: 33, type: !61, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !32, retainedNodes: !65)
!61 = !DISubroutineType(types: !62)
!62 = !{!19, !63, !52, !64}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&variant::Shape", baseType: !26, size: 64, align: 64, dwarfAddressSpace: 0)
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&variant::Wide", baseType: !8, size: 64, align: 64, dwarfAddressSpace: 0)
!65 = !{!66, !67, !68}
!66 = !DILocalVariable(name: "v", arg: 1, scope: !60, file: !16, line: 33, type: !63)
!67 = !DILocalVariable(name: "_link", arg: 2, scope: !60, file: !16, line: 33, type: !52)
!68 = !DILocalVariable(name: "_wide", arg: 3, scope: !60, file: !16, line: 33, type: !64)
!69 = !DILocation(line: 0, scope: !60)
!70 = !DILocalVariable(name: "self", arg: 1, scope: !71, file: !16, line: 29, type: !63)
!71 = distinct !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !26, file: !16, line: 29, type: !72, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !32, declaration: !74, retainedNodes: !75)
!72 = !DISubroutineType(types: !73)
!73 = !{!19, !63}
!74 = !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !26, file: !16, line: 29, type: !72, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !32)
!75 = !{!70, !76}
!76 = !DILocalVariable(name: "w", scope: !77, file: !16, line: 29, type: !78, align: 64)
!77 = distinct !DILexicalBlock(scope: !71, file: !16, line: 29, column: 60)
!78 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u32", baseType: !19, size: 64, align: 64, dwarfAddressSpace: 0)
!79 = !DILocation(line: 0, scope: !71, inlinedAt: !80)
!80 = !DILocation(line: 33, column: 63, scope: !60)
!81 = !DILocation(line: 29, column: 36, scope: !71, inlinedAt: !80)
!82 = !{i32 0, i32 3}
!83 = !DILocation(line: 29, column: 30, scope: !71, inlinedAt: !80)
!84 = !DILocation(line: 33, column: 72, scope: !60)
