; ModuleID = 'variant.8441621d42cbddef-cgu.0'
source_filename = "variant.8441621d42cbddef-cgu.0"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

@alloc_689be64691e2bed048b5c241f268800c = private unnamed_addr constant <{ [8 x i8], [4 x i8] }> <{ [8 x i8] c"\01\00\00\00\05\00\00\00", [4 x i8] undef }>, align 4
@alloc_d0776666182ad032bd1011cf266e2f3a = private unnamed_addr constant [16 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 16

; <variant::Shape>::width
; Function Attrs: nounwind uwtable
define internal i32 @_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width(ptr align 4 %self) unnamed_addr #0 !dbg !107 {
start:
  %self.dbg.spill = alloca [8 x i8], align 8
  %w = alloca [8 x i8], align 8
  %_0 = alloca [4 x i8], align 4
  store ptr %self, ptr %self.dbg.spill, align 8
    #dbg_declare(ptr %self.dbg.spill, !114, !DIExpression(), !118)
    #dbg_declare(ptr %w, !115, !DIExpression(), !119)
  %0 = load i32, ptr %self, align 4, !dbg !118
  %_2 = zext i32 %0 to i64, !dbg !118
  switch i64 %_2, label %bb1 [
    i64 0, label %bb4
    i64 1, label %bb3
    i64 2, label %bb2
  ], !dbg !118

bb1:                                              ; preds = %start
  unreachable, !dbg !118

bb4:                                              ; preds = %start
  store i32 0, ptr %_0, align 4, !dbg !118
  br label %bb6, !dbg !118

bb3:                                              ; preds = %start
  %1 = getelementptr inbounds i8, ptr %self, i64 4, !dbg !118
  store ptr %1, ptr %w, align 8, !dbg !118
  br label %bb5, !dbg !118

bb2:                                              ; preds = %start
  %2 = getelementptr inbounds i8, ptr %self, i64 4, !dbg !118
  store ptr %2, ptr %w, align 8, !dbg !118
  br label %bb5, !dbg !118

bb6:                                              ; preds = %bb5, %bb4
  %3 = load i32, ptr %_0, align 4, !dbg !118
  ret i32 %3, !dbg !118

bb5:                                              ; preds = %bb2, %bb3
  %4 = load ptr, ptr %w, align 8, !dbg !119
  %5 = load i32, ptr %4, align 4, !dbg !119
  store i32 %5, ptr %_0, align 4, !dbg !119
  br label %bb6, !dbg !118
}

; Function Attrs: nounwind uwtable
define i32 @main() unnamed_addr #0 !dbg !120 {
start:
  %_2 = alloca [12 x i8], align 4
  %link = alloca [24 x i8], align 8
    #dbg_declare(ptr %link, !124, !DIExpression(), !126)
  %0 = getelementptr inbounds i8, ptr %_2, i64 4, !dbg !127
  store i32 1, ptr %0, align 4, !dbg !127
  %1 = getelementptr inbounds i8, ptr %_2, i64 8, !dbg !127
  store i32 2, ptr %1, align 4, !dbg !127
  store i32 2, ptr %_2, align 4, !dbg !127
  %2 = getelementptr inbounds i8, ptr %link, i64 8, !dbg !127
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 4 %_2, i64 12, i1 false), !dbg !127
  store ptr null, ptr %link, align 8, !dbg !127
  %_4 = call i32 @show(ptr align 4 @alloc_689be64691e2bed048b5c241f268800c, ptr align 8 %link, ptr align 16 @alloc_d0776666182ad032bd1011cf266e2f3a) #3, !dbg !128
  ret i32 0, !dbg !129
}

; Function Attrs: noinline nounwind uwtable
define i32 @show(ptr align 4 %v, ptr align 8 %_link, ptr align 16 %_wide) unnamed_addr #1 !dbg !130 {
start:
  %_wide.dbg.spill = alloca [8 x i8], align 8
  %_link.dbg.spill = alloca [8 x i8], align 8
  %v.dbg.spill = alloca [8 x i8], align 8
  store ptr %v, ptr %v.dbg.spill, align 8
    #dbg_declare(ptr %v.dbg.spill, !135, !DIExpression(), !138)
  store ptr %_link, ptr %_link.dbg.spill, align 8
    #dbg_declare(ptr %_link.dbg.spill, !136, !DIExpression(), !138)
  store ptr %_wide, ptr %_wide.dbg.spill, align 8
    #dbg_declare(ptr %_wide.dbg.spill, !137, !DIExpression(), !138)
; call <variant::Shape>::width
  %_0 = call i32 @_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width(ptr align 4 %v) #4, !dbg !138
  ret i32 %_0, !dbg !138
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

attributes #0 = { nounwind uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }
attributes #1 = { noinline nounwind uwtable "target-cpu"="x86-64" "target-features"="+cx16,+sse,+sse2,+sse3,+sahf" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.dbg.cu = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"CodeView", i32 1}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!4 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !5, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !6, splitDebugInlining: false)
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
!107 = distinct !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !9, file: !108, line: 29, type: !109, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, templateParams: !16, declaration: !112, retainedNodes: !113)
!108 = !DIFile(filename: "variant.rs", directory: "", checksumkind: CSK_SHA256, checksum: "f0de0ac73b214b73dc8483b8e7d5f4fe2968f7042ca507f44579fd65bdd1df79")
!109 = !DISubroutineType(types: !110)
!110 = !{!30, !111}
!111 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "ref$<enum2$<variant::Shape> >", baseType: !9, size: 64, align: 64, dwarfAddressSpace: 0)
!112 = !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !9, file: !108, line: 29, type: !109, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !16)
!113 = !{!114, !115}
!114 = !DILocalVariable(name: "self", arg: 1, scope: !107, file: !108, line: 29, type: !111)
!115 = !DILocalVariable(name: "w", scope: !116, file: !108, line: 29, type: !117, align: 64)
!116 = distinct !DILexicalBlock(scope: !107, file: !108, line: 29)
!117 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "ref$<u32>", baseType: !30, size: 64, align: 64, dwarfAddressSpace: 0)
!118 = !DILocation(line: 29, scope: !107)
!119 = !DILocation(line: 29, scope: !116)
!120 = distinct !DISubprogram(name: "main", scope: !61, file: !108, line: 36, type: !121, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !4, templateParams: !16, retainedNodes: !123)
!121 = !DISubroutineType(types: !122)
!122 = !{!30}
!123 = !{!124}
!124 = !DILocalVariable(name: "link", scope: !125, file: !108, line: 37, type: !60, align: 64)
!125 = distinct !DILexicalBlock(scope: !120, file: !108, line: 37)
!126 = !DILocation(line: 37, scope: !125)
!127 = !DILocation(line: 37, scope: !120)
!128 = !DILocation(line: 38, scope: !125)
!129 = !DILocation(line: 40, scope: !120)
!130 = distinct !DISubprogram(name: "show", scope: !61, file: !108, line: 33, type: !131, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !4, templateParams: !16, retainedNodes: !134)
!131 = !DISubroutineType(types: !132)
!132 = !{!30, !111, !59, !133}
!133 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "ref$<enum2$<variant::Wide> >", baseType: !83, size: 64, align: 64, dwarfAddressSpace: 0)
!134 = !{!135, !136, !137}
!135 = !DILocalVariable(name: "v", arg: 1, scope: !130, file: !108, line: 33, type: !111)
!136 = !DILocalVariable(name: "_link", arg: 2, scope: !130, file: !108, line: 33, type: !59)
!137 = !DILocalVariable(name: "_wide", arg: 3, scope: !130, file: !108, line: 33, type: !133)
!138 = !DILocation(line: 33, scope: !130)
