; ModuleID = 'variant.8441621d42cbddef-cgu.0'
source_filename = "variant.8441621d42cbddef-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_689be64691e2bed048b5c241f268800c = private unnamed_addr constant <{ [8 x i8], [4 x i8] }> <{ [8 x i8] c"\01\00\00\00\05\00\00\00", [4 x i8] undef }>, align 4
@alloc_d0776666182ad032bd1011cf266e2f3a = private unnamed_addr constant [16 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 16

; <variant::Shape>::width
; Function Attrs: nounwind nonlazybind uwtable
define internal i32 @_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width(ptr align 4 %self) unnamed_addr #0 !dbg !15 {
start:
  %self.dbg.spill = alloca [8 x i8], align 8
  %w = alloca [8 x i8], align 8
  %_0 = alloca [4 x i8], align 4
  store ptr %self, ptr %self.dbg.spill, align 8
    #dbg_declare(ptr %self.dbg.spill, !40, !DIExpression(), !44)
    #dbg_declare(ptr %w, !41, !DIExpression(), !45)
  %0 = load i32, ptr %self, align 4, !dbg !46
  %_2 = zext i32 %0 to i64, !dbg !46
  switch i64 %_2, label %bb1 [
    i64 0, label %bb4
    i64 1, label %bb3
    i64 2, label %bb2
  ], !dbg !47

bb1:                                              ; preds = %start
  unreachable, !dbg !46

bb4:                                              ; preds = %start
  store i32 0, ptr %_0, align 4, !dbg !48
  br label %bb6, !dbg !48

bb3:                                              ; preds = %start
  %1 = getelementptr inbounds i8, ptr %self, i64 4, !dbg !49
  store ptr %1, ptr %w, align 8, !dbg !49
  br label %bb5, !dbg !47

bb2:                                              ; preds = %start
  %2 = getelementptr inbounds i8, ptr %self, i64 4, !dbg !50
  store ptr %2, ptr %w, align 8, !dbg !50
  br label %bb5, !dbg !47

bb6:                                              ; preds = %bb5, %bb4
  %3 = load i32, ptr %_0, align 4, !dbg !51
  ret i32 %3, !dbg !51

bb5:                                              ; preds = %bb2, %bb3
  %4 = load ptr, ptr %w, align 8, !dbg !52
  %5 = load i32, ptr %4, align 4, !dbg !52
  store i32 %5, ptr %_0, align 4, !dbg !52
  br label %bb6, !dbg !53
}

; Function Attrs: nounwind nonlazybind uwtable
define i32 @main() unnamed_addr #0 !dbg !54 {
start:
  %_2 = alloca [12 x i8], align 4
  %link = alloca [24 x i8], align 8
    #dbg_declare(ptr %link, !58, !DIExpression(), !79)
  %0 = getelementptr inbounds i8, ptr %_2, i64 4, !dbg !80
  store i32 1, ptr %0, align 4, !dbg !80
  %1 = getelementptr inbounds i8, ptr %_2, i64 8, !dbg !80
  store i32 2, ptr %1, align 4, !dbg !80
  store i32 2, ptr %_2, align 4, !dbg !80
  %2 = getelementptr inbounds i8, ptr %link, i64 8, !dbg !81
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 4 %_2, i64 12, i1 false), !dbg !81
  store ptr null, ptr %link, align 8, !dbg !81
  %_4 = call i32 @show(ptr align 4 @alloc_689be64691e2bed048b5c241f268800c, ptr align 8 %link, ptr align 16 @alloc_d0776666182ad032bd1011cf266e2f3a) #3, !dbg !82
  ret i32 0, !dbg !83
}

; Function Attrs: noinline nounwind nonlazybind uwtable
define i32 @show(ptr align 4 %v, ptr align 8 %_link, ptr align 16 %_wide) unnamed_addr #1 !dbg !84 {
start:
  %_wide.dbg.spill = alloca [8 x i8], align 8
  %_link.dbg.spill = alloca [8 x i8], align 8
  %v.dbg.spill = alloca [8 x i8], align 8
  store ptr %v, ptr %v.dbg.spill, align 8
    #dbg_declare(ptr %v.dbg.spill, !89, !DIExpression(), !92)
  store ptr %_link, ptr %_link.dbg.spill, align 8
    #dbg_declare(ptr %_link.dbg.spill, !90, !DIExpression(), !93)
  store ptr %_wide, ptr %_wide.dbg.spill, align 8
    #dbg_declare(ptr %_wide.dbg.spill, !91, !DIExpression(), !94)
; call <variant::Shape>::width
  %_0 = call i32 @_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width(ptr align 4 %v) #4, !dbg !95
  ret i32 %_0, !dbg !96
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

attributes #0 = { nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { noinline nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !7, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "variant.rs/@/variant.8441621d42cbddef-cgu.0", directory: "")
!7 = !{!8}
!8 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Wide", scope: !10, file: !9, baseType: !11, size: 128, align: 128, flags: DIFlagEnumClass, elements: !12)
!9 = !DIFile(filename: "<unknown>", directory: "")
!10 = !DINamespace(name: "variant", scope: null)
!11 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!12 = !{!13, !14}
!13 = !DIEnumerator(name: "Low", value: 1, isUnsigned: true)
!14 = !DIEnumerator(name: "High", value: 340282366920938463463374607431768211455, isUnsigned: true)
!15 = distinct !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !17, file: !16, line: 29, type: !35, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !5, templateParams: !23, declaration: !38, retainedNodes: !39)
!16 = !DIFile(filename: "variant.rs", directory: "", checksumkind: CSK_MD5, checksum: "76f79ebe76678897a45866dd06fdec02")
!17 = !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !10, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !18, templateParams: !23, identifier: "10a8218452c242c3ebe1316007d0a4c0")
!18 = !{!19}
!19 = !DICompositeType(tag: DW_TAG_variant_part, scope: !17, file: !9, size: 96, align: 32, elements: !20, templateParams: !23, identifier: "3a47a2358af689bbfe7294d821212126", discriminator: !34)
!20 = !{!21, !24, !29}
!21 = !DIDerivedType(tag: DW_TAG_member, name: "Dot", scope: !19, file: !9, baseType: !22, size: 96, align: 32, extraData: i32 0)
!22 = !DICompositeType(tag: DW_TAG_structure_type, name: "Dot", scope: !17, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !23, identifier: "94d6dd83b678bfea8960a08a01ddcad0")
!23 = !{}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "Line", scope: !19, file: !9, baseType: !25, size: 96, align: 32, extraData: i32 1)
!25 = !DICompositeType(tag: DW_TAG_structure_type, name: "Line", scope: !17, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !26, templateParams: !23, identifier: "aa323cd4a05fdfcc8028f3b4db41fa5a")
!26 = !{!27}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !25, file: !9, baseType: !28, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!28 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!29 = !DIDerivedType(tag: DW_TAG_member, name: "Rect", scope: !19, file: !9, baseType: !30, size: 96, align: 32, extraData: i32 2)
!30 = !DICompositeType(tag: DW_TAG_structure_type, name: "Rect", scope: !17, file: !9, size: 96, align: 32, flags: DIFlagPublic, elements: !31, templateParams: !23, identifier: "7416fdc35d43a1c3634128a47f069e9a")
!31 = !{!32, !33}
!32 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !30, file: !9, baseType: !28, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !30, file: !9, baseType: !28, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!34 = !DIDerivedType(tag: DW_TAG_member, scope: !17, file: !9, baseType: !28, size: 32, align: 32, flags: DIFlagArtificial)
!35 = !DISubroutineType(types: !36)
!36 = !{!28, !37}
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&variant::Shape", baseType: !17, size: 64, align: 64, dwarfAddressSpace: 0)
!38 = !DISubprogram(name: "width", linkageName: "_RNvMs0_CsblZwOMcOHU1_7variantNtB5_5Shape5width", scope: !17, file: !16, line: 29, type: !35, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !23)
!39 = !{!40, !41}
!40 = !DILocalVariable(name: "self", arg: 1, scope: !15, file: !16, line: 29, type: !37)
!41 = !DILocalVariable(name: "w", scope: !42, file: !16, line: 29, type: !43, align: 64)
!42 = distinct !DILexicalBlock(scope: !15, file: !16, line: 29, column: 60)
!43 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u32", baseType: !28, size: 64, align: 64, dwarfAddressSpace: 0)
!44 = !DILocation(line: 29, column: 14, scope: !15)
!45 = !DILocation(line: 29, column: 72, scope: !42)
!46 = !DILocation(line: 29, column: 36, scope: !15)
!47 = !DILocation(line: 29, column: 30, scope: !15)
!48 = !DILocation(line: 29, column: 57, scope: !15)
!49 = !DILocation(line: 29, column: 72, scope: !15)
!50 = !DILocation(line: 29, column: 89, scope: !15)
!51 = !DILocation(line: 29, column: 104, scope: !15)
!52 = !DILocation(line: 29, column: 98, scope: !42)
!53 = !DILocation(line: 29, column: 99, scope: !15)
!54 = distinct !DISubprogram(name: "main", scope: !10, file: !16, line: 36, type: !55, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !5, templateParams: !23, retainedNodes: !57)
!55 = !DISubroutineType(types: !56)
!56 = !{!28}
!57 = !{!58}
!58 = !DILocalVariable(name: "link", scope: !59, file: !16, line: 37, type: !60, align: 64)
!59 = distinct !DILexicalBlock(scope: !54, file: !16, line: 37, column: 5)
!60 = !DICompositeType(tag: DW_TAG_structure_type, name: "Link", scope: !10, file: !9, size: 192, align: 64, flags: DIFlagPublic, elements: !61, templateParams: !23, identifier: "a59eed4227a786b9eb0da168d06e5f02")
!61 = !{!62, !63}
!62 = !DIDerivedType(tag: DW_TAG_member, name: "shape", scope: !60, file: !9, baseType: !17, size: 96, align: 32, offset: 64, flags: DIFlagPrivate)
!63 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !60, file: !9, baseType: !64, size: 64, align: 64, flags: DIFlagPrivate)
!64 = !DICompositeType(tag: DW_TAG_structure_type, name: "Maybe<&variant::Link>", scope: !10, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !65, templateParams: !23, identifier: "d43d94b80b1cb069c1db4e027d4eecfa")
!65 = !{!66}
!66 = !DICompositeType(tag: DW_TAG_variant_part, scope: !64, file: !9, size: 64, align: 64, elements: !67, templateParams: !23, identifier: "8d1730926efead57b8dc606480eed01", discriminator: !77)
!67 = !{!68, !73}
!68 = !DIDerivedType(tag: DW_TAG_member, name: "Nothing", scope: !66, file: !9, baseType: !69, size: 64, align: 64, extraData: i64 0)
!69 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", scope: !64, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !23, templateParams: !70, identifier: "91dcba601d2aaf24c59fcf9ce62cd85")
!70 = !{!71}
!71 = !DITemplateTypeParameter(name: "T", type: !72)
!72 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&variant::Link", baseType: !60, size: 64, align: 64, dwarfAddressSpace: 0)
!73 = !DIDerivedType(tag: DW_TAG_member, name: "Just", scope: !66, file: !9, baseType: !74, size: 64, align: 64)
!74 = !DICompositeType(tag: DW_TAG_structure_type, name: "Just", scope: !64, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !75, templateParams: !70, identifier: "fad0f15d4bd88778b98e4c5632070325")
!75 = !{!76}
!76 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !74, file: !9, baseType: !72, size: 64, align: 64, flags: DIFlagPublic)
!77 = !DIDerivedType(tag: DW_TAG_member, scope: !64, file: !9, baseType: !78, size: 64, align: 64, flags: DIFlagArtificial)
!78 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!79 = !DILocation(line: 37, column: 9, scope: !59)
!80 = !DILocation(line: 37, column: 30, scope: !54)
!81 = !DILocation(line: 37, column: 16, scope: !54)
!82 = !DILocation(line: 38, column: 5, scope: !59)
!83 = !DILocation(line: 40, column: 2, scope: !54)
!84 = distinct !DISubprogram(name: "show", scope: !10, file: !16, line: 33, type: !85, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !5, templateParams: !23, retainedNodes: !88)
!85 = !DISubroutineType(types: !86)
!86 = !{!28, !37, !72, !87}
!87 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&variant::Wide", baseType: !8, size: 64, align: 64, dwarfAddressSpace: 0)
!88 = !{!89, !90, !91}
!89 = !DILocalVariable(name: "v", arg: 1, scope: !84, file: !16, line: 33, type: !37)
!90 = !DILocalVariable(name: "_link", arg: 2, scope: !84, file: !16, line: 33, type: !72)
!91 = !DILocalVariable(name: "_wide", arg: 3, scope: !84, file: !16, line: 33, type: !87)
!92 = !DILocation(line: 33, column: 13, scope: !84)
!93 = !DILocation(line: 33, column: 24, scope: !84)
!94 = !DILocation(line: 33, column: 38, scope: !84)
!95 = !DILocation(line: 33, column: 63, scope: !84)
!96 = !DILocation(line: 33, column: 72, scope: !84)
