// A record with no location can't be placed if its variable is of another subprogram.
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s

// CHECK: stray-record.mlir:{{[0-9]+:[0-9]+}}: error: {{.*}} has no location, and describes "v" of another subprogram, "b"
#f = #llvm.di_file<"a.c" in "">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #f, isOptimized = false, emissionKind = Full>
#a = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #f, name = "a", file = #f, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#b = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #cu, scope = #f, name = "b", file = #f, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
llvm.func @a(%x: i32) {
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #b, name = "v"> = %x : i32 loc(unknown)
  llvm.return
} loc(fused<#a>["a.c":1:1])
