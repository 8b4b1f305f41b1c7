// Every node of debug info, with all its parameters, is exported as MLIR exports it. It then comes
// through an import and a second export unchanged.
// RUN: mlir-c-translate --to-llvmir %s > %t.ll
// RUN: mlir-translate --mlir-to-llvmir %s | diff - %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: mlir-c-translate --from-llvmir --mlir-print-debuginfo %t.ll -o %t.mlir 2>&1 | count 0
// RUN: mlir-c-translate --to-llvmir %t.mlir | FileCheck %s
// RUN: mlir-c-opt --llvm-reduce-to-mlir-22 %t.mlir | mlir-translate --mlir-to-llvmir | FileCheck %s

// CHECK-DAG: !DIFile(filename: "a\22.f90", directory: "/src")
#file = #llvm.di_file<"a\22.f90" in "/src">
// CHECK-DAG: distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !{{[0-9]+}}, producer: "test", isOptimized: true, runtimeVersion: 0, splitDebugFilename: "a.dwo", emissionKind: FullDebug, globals: !{{[0-9]+}}, nameTableKind: GNU)
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, producer = "test", isOptimized = true, emissionKind = Full, nameTableKind = GNU, splitDebugFilename = "a.dwo">
// CHECK-DAG: !DIModule(scope: !{{[0-9]+}}, name: "m", configMacros: "-DX", includePath: "/inc", apinotes: "m.notes", file: !{{[0-9]+}}, line: 2, isDecl: true)
#module = #llvm.di_module<file = #file, scope = #unit, name = "m", configMacros = "-DX", includePath = "/inc", apinotes = "m.notes", line = 2, isDecl = true>
// CHECK-DAG: !DINamespace(name: "n", scope: null, exportSymbols: true)
#space = #llvm.di_namespace<name = "n", exportSymbols = true>

// CHECK-DAG: ![[INT:[0-9]+]] = !DIBasicType(name: "int", size: 64, encoding: DW_ATE_signed)
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 64, encoding = DW_ATE_signed>
// CHECK-DAG: distinct !DIGlobalVariable(name: "n", linkageName: "_n", scope: !{{[0-9]+}}, file: !{{[0-9]+}}, line: 3, type: ![[INT]], isLocal: true, isDefinition: true, align: 64)
#n = #llvm.di_global_variable<scope = #module, name = "n", linkageName = "_n", file = #file, line = 3, type = #int, isLocalToUnit = true, isDefined = true, alignInBits = 64>
// CHECK-DAG: !DIStringType(name: "text", stringLength: !{{[0-9]+}}, stringLengthExpression: !DIExpression(DW_OP_push_object_address), stringLocationExpression: !DIExpression(DW_OP_deref), size: 32, align: 8, encoding: DW_ATE_ASCII)
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 32, alignInBits = 8, stringLength = #n, stringLengthExp = <[DW_OP_push_object_address]>, stringLocationExp = <[DW_OP_deref]>, encoding = DW_ATE_ASCII>
// CHECK-DAG: !DISubrange(count: 4, lowerBound: -1)
// CHECK-DAG: !DISubrange(upperBound: !{{[0-9]+}}, stride: !DIExpression(DW_OP_deref))
// CHECK-DAG: !DIGenericSubrange(count: !{{[0-9]+}}, lowerBound: !DIExpression(DW_OP_over), stride: !DIExpression(DW_OP_dup))
// CHECK-DAG: !DICompositeType(tag: DW_TAG_array_type, baseType: !{{[0-9]+}}, elements: !{{[0-9]+}}, dataLocation: !DIExpression(DW_OP_deref), associated: !DIExpression(DW_OP_not), allocated: !DIExpression(DW_OP_lit0), rank: !DIExpression(DW_OP_constu, 2))
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #text, dataLocation = <[DW_OP_deref]>, rank = <[DW_OP_constu(2)]>, allocated = <[DW_OP_lit0]>, associated = <[DW_OP_not]>, elements =
  #llvm.di_subrange<count = 4, lowerBound = -1>,
  #llvm.di_subrange<upperBound = #n, stride = #llvm.di_expression<[DW_OP_deref]>>,
  #llvm.di_generic_subrange<count = #n, lowerBound = #llvm.di_expression<[DW_OP_over]>, stride = #llvm.di_expression<[DW_OP_dup]>>>

// CHECK-DAG: ![[LIST:[0-9]+]] = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", scope: !{{[0-9]+}}, file: !{{[0-9]+}}, line: 4, size: 128, align: 64, flags: DIFlagPublic | DIFlagNonTrivial, elements:
// CHECK-DAG: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: ![[LIST]], size: 64, dwarfAddressSpace: 0)
// CHECK-DAG: !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !{{[0-9]+}}, size: 64, align: 32, offset: 64)
// CHECK-DAG: !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: ![[INT]], extraData: ![[LIST]])
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>, sizeInBits = 64, dwarfAddressSpace = 0>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #pointer, sizeInBits = 64, alignInBits = 32, offsetInBits = 64>
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "list", file = #file, line = 4, scope = #space, flags = "Public|NonTrivial", sizeInBits = 128, alignInBits = 64, elements = #next>
#member = #llvm.di_derived_type<tag = DW_TAG_ptr_to_member_type, baseType = #int, extraData = #list>

// CHECK-DAG: !DISubroutineType(cc: DW_CC_normal, types:
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #list, #member, #array>
// CHECK-DAG: ![[F:[0-9]+]] = distinct !DISubprogram(name: "f", linkageName: "_f", scope: !{{[0-9]+}}, file: !{{[0-9]+}}, line: 5, type: !{{[0-9]+}}, scopeLine: 6, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !{{[0-9]+}}, retainedNodes:
// CHECK-DAG: !DIImportedEntity(tag: DW_TAG_imported_module, name: "use", scope: ![[F]], entity: !{{[0-9]+}}, file: !{{[0-9]+}}, line: 6, elements:
#self = #llvm.di_subprogram<recId = distinct[2]<>, isRecSelf = true>
#rename = #llvm.di_imported_entity<tag = DW_TAG_imported_declaration, scope = #self, entity = #n>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #self, entity = #module, file = #file, line = 6, name = "use", elements = #rename>
#f = #llvm.di_subprogram<recId = distinct[2]<>, id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "f", linkageName = "_f", file = #file, line = 5, scopeLine = 6, subprogramFlags = "Definition|Optimized", type = #signature, retainedNodes = #import>
// CHECK-DAG: !{!"tag", !"hot"}
#inlined = #llvm.di_subprogram<id = distinct[4]<>, compileUnit = #unit, name = "inlined", subprogramFlags = Definition, type = #signature, annotations = #llvm.di_annotation<name = "tag", value = "hot">>
// CHECK-DAG: !DICommonBlock(scope: ![[F]], declaration: !{{[0-9]+}}, name: "common", file: !{{[0-9]+}}, line: 7)
#common = #llvm.di_common_block<scope = #f, decl = #n, name = "common", file = #file, line = 7>
// CHECK-DAG: ![[BLOCK:[0-9]+]] = distinct !DILexicalBlock(scope: ![[F]], file: !{{[0-9]+}}, line: 8, column: 9)
#block = #llvm.di_lexical_block<scope = #f, file = #file, line = 8, column = 9>
// CHECK-DAG: distinct !DILexicalBlockFile(scope: ![[BLOCK]], file: !{{[0-9]+}}, discriminator: 2)
#part = #llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 2>
// CHECK-DAG: !DILocalVariable(name: "x", arg: 1, scope: ![[F]], file: !{{[0-9]+}}, line: 5, type: ![[INT]], flags: DIFlagObjectPointer, align: 64)
#x = #llvm.di_local_variable<scope = #f, name = "x", file = #file, line = 5, arg = 1, alignInBits = 64, type = #int, flags = ObjectPointer>
// CHECK-DAG: !DILabel(scope: ![[F]], name: "again", file: !{{[0-9]+}}, line: 10)
#label = #llvm.di_label<scope = #f, name = "again", file = #file, line = 10>

// CHECK-DAG: !DIGlobalVariableExpression(var: !{{[0-9]+}}, expr: !DIExpression(DW_OP_plus_uconst, 8))
llvm.mlir.global @g() {dbg_exprs = [
  #llvm.di_global_variable_expression<var = #n>,
  #llvm.di_global_variable_expression<var = <scope = #common, name = "c", file = #file, line = 7, type = #int>, expr = <[DW_OP_plus_uconst(8)]>>]} : i128

llvm.func @use()

llvm.func @f(%x: i32, %slot: !llvm.ptr) {
  // CHECK-DAG: #dbg_declare(ptr %{{.*}}, !DIExpression(),
  llvm.intr.dbg.declare #x = %slot : !llvm.ptr loc("a.f90":5:1)
  // CHECK-DAG: #dbg_value(i32 %{{.*}}, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value, DW_OP_LLVM_fragment, 24, 8),
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_convert(32, DW_ATE_signed), DW_OP_stack_value, DW_OP_LLVM_fragment(8, 8), DW_OP_LLVM_fragment(16, 32)]> = %x : i32 loc("a.f90":5:2)
  llvm.br ^again loc(unknown)
^again:
  // CHECK-DAG: #dbg_label(
  llvm.intr.dbg.label #label loc("a.f90":10:1)
  // CHECK-DAG: ![[CALL:[0-9]+]] = !DILocation(line: 11, column: 2, scope:
  // CHECK-DAG: !DILocation(line: 20, column: 1, scope: !{{[0-9]+}}, inlinedAt: ![[CALL]])
  llvm.call @use() : () -> () loc(callsite(fused<#inlined>["a.f90":20:1] at fused<#part>["a.f90":11:2]))
  // A callee with no scope is placed at its caller.
  // CHECK-DAG: !DILocation(line: 12, column: 3, scope: ![[F]])
  llvm.call @use() : () -> () loc(callsite("a.f90":21:1 at "name"("a.f90":12:3)))
  // Fused locations keep what they agree on.
  // CHECK-DAG: !DILocation(line: 13, scope: ![[BLOCK]])
  llvm.call @use() : () -> () loc(fused[fused<#part>["a.f90":13:1], fused<#block>["a.f90":13:2]])
  // CHECK-DAG: !DILocation(line: 0, scope: ![[F]])
  llvm.return loc(fused["a.f90":14:1, "a.f90":15:1])
} loc(fused<#f>["a.f90":5:1])
