// Debug info is printed unless it is dropped on purpose.
// RUN: mlir-c-opt %s --mlir-print-debuginfo > %t.full
// RUN: mlir-c-opt %s | diff %t.full -
// RUN: mlir-c-translate --to-llvmir %t.full | mlir-c-translate --from-llvmir \
// RUN:   | mlir-c-translate --to-llvmir | FileCheck %s --check-prefix=KEPT
// KEPT: #dbg_value(i32 %0
// KEPT: !DILocation(line: 3, column: 7

// RUN: mlir-c-opt %s --mlir-print-debuginfo=false | grep 'llvm.return$'
// RUN: echo 'llvm.func @f() loc("a.c":1:1)' | mlir-c-opt | not grep loc

// RUN: mlir-c-opt %s --strip-debuginfo > %t.bare
// RUN: FileCheck %s --implicit-check-not=di_ --implicit-check-not=dbg --implicit-check-not='loc(' < %t.bare
// RUN: mlir-c-opt %s -p 'builtin.module(strip-debuginfo)' --mlir-print-debuginfo | not grep a.c
// RUN: mlir-c-translate --to-llvmir %t.bare | not grep '!DI'
// RUN: mlir-c-opt %S/debug-info.mlir --strip-debuginfo | mlir-c-translate --to-llvmir | not grep '!DI'
// CHECK: #llvm.loop_annotation<mustProgress = true>
// CHECK: llvm.mlir.global external @g(1 : i32)
// CHECK: llvm.func @f
// CHECK: llvm.cond_br {{.*}}loop_annotation

#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
                              isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f",
                         file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#g = #llvm.di_global_variable<scope = #unit, name = "g", file = #file, line = 1, type = #int, isDefined = true>
#place = loc(fused<#f>["a.c":3:7])
#loop = #llvm.loop_annotation<mustProgress = true, startLoc = #place, endLoc = #place>

llvm.mlir.global @g(1 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #g, expr = <>>]} : i32

llvm.func @f(%x: i32, %again: i1) {
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #f, name = "x", type = #int> = %x : i32 loc(#place)
  llvm.br ^loop(%x : i32) loc(#place)
^loop(%y: i32 loc(#place)):
  llvm.intr.dbg.label #llvm.di_label<scope = #f, name = "loop", file = #file, line = 3> loc(#place)
  llvm.cond_br %again, ^loop(%y : i32), ^end {loop_annotation = #loop} loc(#place)
^end:
  llvm.return loc(#place)
} loc(fused<#f>["a.c":2:1])
