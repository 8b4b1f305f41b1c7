// Every kind of debug record is free, so debug info never decides what is inlined. One that has no
// location belongs to no inlined call, and goes.
// RUN: mlir-c-opt --inline=size-limit=0 %s | FileCheck %s

#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = Full>
#callee = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "callee", file = #file, subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #callee, name = "x">
#first = #llvm.di_expression<[DW_OP_LLVM_arg(0)]>
#here = loc(fused<#callee>["a.c":2:1])

llvm.func @callee(%a: i32) {
  llvm.intr.dbg.value_list #x #first = (%a : i32) loc(#here)
  llvm.intr.dbg.value_list #x #first = (%a : i32) loc(#here)
  llvm.intr.dbg.value_list #x #first = (%a : i32) loc(#here)
  llvm.intr.dbg.value_list #x #first = (%a : i32) loc(#here)
  llvm.intr.dbg.value_list #x #first = (%a : i32) loc(unknown)
  llvm.return loc(#here)
} loc(#here)

// CHECK-LABEL: @caller
// CHECK-COUNT-4: llvm.intr.dbg.value_list
// CHECK-NEXT: llvm.return
llvm.func @caller(%a: i32) {
  llvm.call @callee(%a) : (i32) -> ()
  llvm.return
}
