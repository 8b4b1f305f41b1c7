// A debug value whose location has no line is placed at its variable.
#file = #llvm.di_file<"demo.src" in "">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#sig = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #file, name = "f", file = #file, line = 1, subprogramFlags = Definition, type = #sig>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#var = #llvm.di_local_variable<scope = #f, name = "v", file = #file, line = 2, type = #int>
llvm.func @f(%x: i32) {
  llvm.intr.dbg.value #var = %x : i32 loc("temporary")
  llvm.return loc(fused<#f>["demo.src":3:1])
} loc(fused<#f>["demo.src":1:1])

// RUN: mlir-c-translate --to-llvmir %s | opt -S -passes=verify | FileCheck %s
// CHECK: define void @f(i32 %0) !dbg
// CHECK-NEXT: #dbg_value(i32 %0, !{{[0-9]+}}, !DIExpression(), ![[PLACE:[0-9]+]])
// CHECK-NEXT: ret void, !dbg
// CHECK: ![[PLACE]] = !DILocation(line: 2, scope:
