// A call between two functions with debug info needs a location; the error should name the calling
// function.
#file = #llvm.di_file<"demo.src" in "">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#sig = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #file, name = "f", file = #file, line = 1, subprogramFlags = Definition, type = #sig>
#g = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #cu, scope = #file, name = "g", file = #file, line = 5, subprogramFlags = Definition, type = #sig>
llvm.func @g() {
  llvm.return loc(fused<#g>["demo.src":6:1])
} loc(fused<#g>["demo.src":5:1])
llvm.func @f() {
  llvm.call @g() : () -> () loc(unknown)
  llvm.return loc(fused<#f>["demo.src":3:1])
} loc(fused<#f>["demo.src":1:1])

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:12:3: error: 'llvm.call' needs a location, {{.*}} "f"
