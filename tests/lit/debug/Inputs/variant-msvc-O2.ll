; ModuleID = 'variant.8441621d42cbddef-cgu.0'
source_filename = "variant.8441621d42cbddef-cgu.0"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define noundef i32 @main() unnamed_addr #0 !dbg !107 {
start:
  ret i32 0, !dbg !114
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define noundef i32 @show(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %v, ptr noalias noundef readonly align 8 captures(none) dereferenceable(24) %_link, ptr noalias noundef readonly align 16 captures(none) dereferenceable(16) %_wide) unnamed_addr #1 !dbg !115 {
start:
    #dbg_value(ptr %v, !121, !DIExpression(), !124)
    #dbg_value(ptr %v, !125, !DIExpression(), !134)
    #dbg_value(ptr %_link, !122, !DIExpression(), !124)
    #dbg_value(ptr %_wide, !123, !DIExpression(), !124)
  %0 = load i32, ptr %v, align 4, !dbg !136, !range !137, !noundef !16
  %1 = icmp eq i32 %0, 0, !dbg !136
  %w.sroa.0.0 = getelementptr inbounds nuw i8, ptr %v, i64 4, !dbg !136
  %2 = load i32, ptr %w.sroa.0.0, align 4, !dbg !136
  %_0.sroa.0.0 = select i1 %1, i32 0, i32 %2, !dbg !136
  ret i32 %_0.sroa.0.0, !dbg !135
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.dbg.cu = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"CodeView", i32 1}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!4 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !5, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !6, splitDebugInlining: false)
!5 = !DIFile(filename: "variant.rs/@/variant.8441621d42cbddef-cgu.0", directory: "")
!6 = !{!7, !49, !82}
!7 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "VariantNames", scope: !9, file: !8, baseType: !30, size: 32, align: 32, flags: DIFlagEnumClass, elements: !45)
!8 = !DIFile(filename: "<unknown>", directory: "")
!9 = !DICompositeType(tag: DW_TAG_union_type, name: "enum2$<variant::Shape>", file: !8, size: 96, align: 32, flags: DIFlagPublic, elements: !10, templateParams: !16, identifier: "10a8218452c242c3ebe1316007d0a4c0")
!10 = !{!11, !23, !34, !44}
!11 = !DIDerivedType(tag: DW_TAG_member, name: "variant0", scope: !9, file: !8, baseType: !12, size: 96, align: 32, flags: DIFlagPublic)
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "Variant0", scope: !9, file: !8, size: 96, align: 32, elements: !13, templateParams: !16, identifier: "78b1f2fa9f17dac22e3928cf089afaf")
!13 = !{!14, !17, !19}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !12, file: !8, baseType: !15, size: 96, align: 32)
!15 = !DICompositeType(tag: DW_TAG_structure_type, name: "Dot", scope: !9, file: !8, size: 96, align: 32, flags: DIFlagPublic, elements: !16, identifier: "94d6dd83b678bfea8960a08a01ddcad0")
!16 = !{}
!17 = !DIDerivedType(tag: DW_TAG_member, name: "NAME", scope: !12, file: !8, baseType: !18, align: 32, flags: DIFlagStaticMember, extraData: i64 0)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !7)
!19 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR_EXACT", scope: !12, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 0)
!20 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_typedef, name: "u64", file: !8, baseType: !22)
!22 = !DIBasicType(name: "unsigned __int64", size: 64, encoding: DW_ATE_unsigned)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "variant1", scope: !9, file: !8, baseType: !24, size: 96, align: 32, flags: DIFlagPublic)
!24 = !DICompositeType(tag: DW_TAG_structure_type, name: "Variant1", scope: !9, file: !8, size: 96, align: 32, elements: !25, templateParams: !16, identifier: "6e817743f25936f0af25278b62c56312")
!25 = !{!26, !32, !33}
!26 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !24, file: !8, baseType: !27, size: 96, align: 32)
!27 = !DICompositeType(tag: DW_TAG_structure_type, name: "Line", scope: !9, file: !8, size: 96, align: 32, flags: DIFlagPublic, elements: !28, templateParams: !16, identifier: "aa323cd4a05fdfcc8028f3b4db41fa5a")
!28 = !{!29}
!29 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !27, file: !8, baseType: !30, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!30 = !DIDerivedType(tag: DW_TAG_typedef, name: "u32", file: !8, baseType: !31)
!31 = !DIBasicType(name: "unsigned __int32", size: 32, encoding: DW_ATE_unsigned)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "NAME", scope: !24, file: !8, baseType: !18, align: 32, flags: DIFlagStaticMember, extraData: i64 1)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR_EXACT", scope: !24, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 1)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "variant2", scope: !9, file: !8, baseType: !35, size: 96, align: 32, flags: DIFlagPublic)
!35 = !DICompositeType(tag: DW_TAG_structure_type, name: "Variant2", scope: !9, file: !8, size: 96, align: 32, elements: !36, templateParams: !16, identifier: "3d86489e91178cccd75f0eb896bc4df3")
!36 = !{!37, !42, !43}
!37 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !35, file: !8, baseType: !38, size: 96, align: 32)
!38 = !DICompositeType(tag: DW_TAG_structure_type, name: "Rect", scope: !9, file: !8, size: 96, align: 32, flags: DIFlagPublic, elements: !39, templateParams: !16, identifier: "7416fdc35d43a1c3634128a47f069e9a")
!39 = !{!40, !41}
!40 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !38, file: !8, baseType: !30, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !38, file: !8, baseType: !30, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!42 = !DIDerivedType(tag: DW_TAG_member, name: "NAME", scope: !35, file: !8, baseType: !18, align: 32, flags: DIFlagStaticMember, extraData: i64 2)
!43 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR_EXACT", scope: !35, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 2)
!44 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !9, file: !8, baseType: !30, size: 32, align: 32, flags: DIFlagPublic)
!45 = !{!46, !47, !48}
!46 = !DIEnumerator(name: "Dot", value: 0, isUnsigned: true)
!47 = !DIEnumerator(name: "Line", value: 1, isUnsigned: true)
!48 = !DIEnumerator(name: "Rect", value: 2, isUnsigned: true)
!49 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "VariantNames", scope: !50, file: !8, baseType: !30, size: 32, align: 32, flags: DIFlagEnumClass, elements: !79)
!50 = !DICompositeType(tag: DW_TAG_union_type, name: "enum2$<variant::Maybe<ref$<variant::Link> > >", file: !8, size: 64, align: 64, flags: DIFlagPublic, elements: !51, templateParams: !16, identifier: "d43d94b80b1cb069c1db4e027d4eecfa")
!51 = !{!52, !68, !78}
!52 = !DIDerivedType(tag: DW_TAG_member, name: "variant0", scope: !50, file: !8, baseType: !53, size: 64, align: 64, flags: DIFlagPublic)
!53 = !DICompositeType(tag: DW_TAG_structure_type, name: "Variant0", scope: !50, file: !8, size: 64, align: 64, elements: !54, templateParams: !16, identifier: "58a1c2b386c0dc45c051d87e294c3f62")
!54 = !{!55, !65, !67}
!55 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !53, file: !8, baseType: !56, size: 64, align: 64)
!56 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", scope: !50, file: !8, size: 64, align: 64, flags: DIFlagPublic, elements: !16, templateParams: !57, identifier: "91dcba601d2aaf24c59fcf9ce62cd85")
!57 = !{!58}
!58 = !DITemplateTypeParameter(name: "T", type: !59)
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "ref$<variant::Link>", baseType: !60, size: 64, align: 64, dwarfAddressSpace: 0)
!60 = !DICompositeType(tag: DW_TAG_structure_type, name: "Link", scope: !61, file: !8, size: 192, align: 64, flags: DIFlagPublic, elements: !62, templateParams: !16, identifier: "a59eed4227a786b9eb0da168d06e5f02")
!61 = !DINamespace(name: "variant", scope: null)
!62 = !{!63, !64}
!63 = !DIDerivedType(tag: DW_TAG_member, name: "shape", scope: !60, file: !8, baseType: !9, size: 96, align: 32, offset: 64, flags: DIFlagPrivate)
!64 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !60, file: !8, baseType: !50, size: 64, align: 64, flags: DIFlagPrivate)
!65 = !DIDerivedType(tag: DW_TAG_member, name: "NAME", scope: !53, file: !8, baseType: !66, align: 32, flags: DIFlagStaticMember, extraData: i64 0)
!66 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !49)
!67 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR_EXACT", scope: !53, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 0)
!68 = !DIDerivedType(tag: DW_TAG_member, name: "variant1", scope: !50, file: !8, baseType: !69, size: 64, align: 64, flags: DIFlagPublic)
!69 = !DICompositeType(tag: DW_TAG_structure_type, name: "Variant1", scope: !50, file: !8, size: 64, align: 64, elements: !70, templateParams: !16, identifier: "fa1b446acbe115a94ae501b271b5e217")
!70 = !{!71, !75, !76, !77}
!71 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !69, file: !8, baseType: !72, size: 64, align: 64)
!72 = !DICompositeType(tag: DW_TAG_structure_type, name: "Just", scope: !50, file: !8, size: 64, align: 64, flags: DIFlagPublic, elements: !73, templateParams: !57, identifier: "fad0f15d4bd88778b98e4c5632070325")
!73 = !{!74}
!74 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !72, file: !8, baseType: !59, size: 64, align: 64, flags: DIFlagPublic)
!75 = !DIDerivedType(tag: DW_TAG_member, name: "NAME", scope: !69, file: !8, baseType: !66, align: 32, flags: DIFlagStaticMember, extraData: i64 1)
!76 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR_BEGIN", scope: !69, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 1)
!77 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR_END", scope: !69, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 -1)
!78 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !50, file: !8, baseType: !21, size: 64, align: 64, flags: DIFlagPublic)
!79 = !{!80, !81}
!80 = !DIEnumerator(name: "Nothing", value: 0, isUnsigned: true)
!81 = !DIEnumerator(name: "Just", value: 1, isUnsigned: true)
!82 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "VariantNames", scope: !83, file: !8, baseType: !30, size: 32, align: 32, flags: DIFlagEnumClass, elements: !104)
!83 = !DICompositeType(tag: DW_TAG_union_type, name: "enum2$<variant::Wide>", file: !8, size: 128, align: 128, flags: DIFlagPublic, elements: !84, templateParams: !16, identifier: "c851625a7c49b7bc43fad91fceaff442")
!84 = !{!85, !94, !102, !103}
!85 = !DIDerivedType(tag: DW_TAG_member, name: "variant0", scope: !83, file: !8, baseType: !86, size: 128, align: 128, flags: DIFlagPublic)
!86 = !DICompositeType(tag: DW_TAG_structure_type, name: "Variant0", scope: !83, file: !8, size: 128, align: 128, elements: !87, templateParams: !16, identifier: "1945c9800060c9deee996e5ea47de645")
!87 = !{!88, !90, !92, !93}
!88 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !86, file: !8, baseType: !89, size: 128, align: 128)
!89 = !DICompositeType(tag: DW_TAG_structure_type, name: "Low", scope: !83, file: !8, size: 128, align: 128, flags: DIFlagPublic, elements: !16, identifier: "f5d249e45e1b07eac622c5a694c6b20c")
!90 = !DIDerivedType(tag: DW_TAG_member, name: "NAME", scope: !86, file: !8, baseType: !91, align: 32, flags: DIFlagStaticMember, extraData: i64 0)
!91 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !82)
!92 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR128_EXACT_LO", scope: !86, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 1)
!93 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR128_EXACT_HI", scope: !86, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 0)
!94 = !DIDerivedType(tag: DW_TAG_member, name: "variant1", scope: !83, file: !8, baseType: !95, size: 128, align: 128, flags: DIFlagPublic)
!95 = !DICompositeType(tag: DW_TAG_structure_type, name: "Variant1", scope: !83, file: !8, size: 128, align: 128, elements: !96, templateParams: !16, identifier: "2b5195c7a5932d4286ded120f9e321cb")
!96 = !{!97, !99, !100, !101}
!97 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !95, file: !8, baseType: !98, size: 128, align: 128)
!98 = !DICompositeType(tag: DW_TAG_structure_type, name: "High", scope: !83, file: !8, size: 128, align: 128, flags: DIFlagPublic, elements: !16, identifier: "a712dfff0eff0276f3f2f0d457d2df8e")
!99 = !DIDerivedType(tag: DW_TAG_member, name: "NAME", scope: !95, file: !8, baseType: !91, align: 32, flags: DIFlagStaticMember, extraData: i64 1)
!100 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR128_EXACT_LO", scope: !95, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 -1)
!101 = !DIDerivedType(tag: DW_TAG_member, name: "DISCR128_EXACT_HI", scope: !95, file: !8, baseType: !20, align: 64, flags: DIFlagStaticMember, extraData: i64 -1)
!102 = !DIDerivedType(tag: DW_TAG_member, name: "tag128_lo", scope: !83, file: !8, baseType: !21, size: 64, align: 64, flags: DIFlagPublic)
!103 = !DIDerivedType(tag: DW_TAG_member, name: "tag128_hi", scope: !83, file: !8, baseType: !21, size: 64, align: 64, offset: 64)
!104 = !{!105, !106}
!105 = !DIEnumerator(name: "Low", value: 0, isUnsigned: true)
!106 = !DIEnumerator(name: "High", value: 1, isUnsigned: true)
!107 = distinct !DISubprogram(name: "main", scope: !61, file: !108, line: 36, type: !109, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4, templateParams: !16, retainedNodes: !111)
!108 = !DIFile(filename: "variant.rs", directory: "", checksumkind: CSK_SHA256, checksum: "f0de0ac73b214b73dc8483b8e7d5f4fe2968f7042ca507f44579fd65bdd1df79")
!109 = !DISubroutineType(types: !110)
!110 = !{!30}
!111 = !{!112}
!112 = !DILocalVariable(name: "link", scope: !113, file: !108, line: 37, type: !60, align: 64)
!113 = distinct !DILexicalBlock(scope: !107, file: !108, line: 37)
!114 = !DILocation(line: 40, scope: !107)
!115 = distinct !DISubprogram(name: "show", scope: !61, file: !108, line: 33, type: !116, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4, templateParams: !16, retainedNodes: !120)
!116 = !DISubroutineType(types: !117)
!117 = !{!30, !118, !59, !119}
!118 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "ref$<enum2$<variant::Shape> >", baseType: !9, size: 64, align: 64, dwarfAddressSpace: 0)
!119 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "ref$<enum2$<variant::Wide> >", baseType: !83, size: 64, align: 64, dwarfAddressSpace: 0)
!120 = !{!121, !122, !123}
!121 = !DILocalVariable(name: "v", arg: 1, scope: !115, file: !108, line: 33, type: !118)
!122 = !DILocalVariable(name: "_link", arg: 2, scope: !115, file: !108, line: 33, type: !59)
!123 = !DILocalVariable(name: "_wide", arg: 3, scope: !115, file: !108, line: 33, type: !119)
!124 = !DILocation(line: 0, scope: !115)
!125 = !DILocalVariable(name: "self", arg: 1, scope: !126, file: !108, line: 29, type: !118)
!126 = distinct !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !9, file: !108, line: 29, type: !127, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, templateParams: !16, declaration: !129, retainedNodes: !130)
!127 = !DISubroutineType(types: !128)
!128 = !{!30, !118}
!129 = !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !9, file: !108, line: 29, type: !127, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !16)
!130 = !{!125, !131}
!131 = !DILocalVariable(name: "w", scope: !132, file: !108, line: 29, type: !133, align: 64)
!132 = distinct !DILexicalBlock(scope: !126, file: !108, line: 29)
!133 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "ref$<u32>", baseType: !30, size: 64, align: 64, dwarfAddressSpace: 0)
!134 = !DILocation(line: 0, scope: !126, inlinedAt: !135)
!135 = !DILocation(line: 33, scope: !115)
!136 = !DILocation(line: 29, scope: !126, inlinedAt: !135)
!137 = !{i32 0, i32 3}
