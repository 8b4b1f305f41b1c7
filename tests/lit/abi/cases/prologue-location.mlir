// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// Unpacking the struct is part of the prologue, so it has no location.
// CHECK: define i32 @f(
// CHECK-NEXT: alloca
// CHECK-NOT: !dbg
// CHECK: #dbg_declare
#f = #llvm.di_file<"p.x" in ".">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #f, isOptimized = false, emissionKind = Full>
#i = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#sp = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #f, name = "f", file = #f, line = 1, scopeLine = 1, subprogramFlags = Definition, type = #llvm.di_subroutine_type<types = #i>>
#n = #llvm.di_local_variable<scope = #sp, name = "n", file = #f, line = 1, arg = 2, type = #i>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
llvm.func @f(%s: !llvm.struct<(i32, i32)>, %n: i32) -> i32 attributes {abi.c} {
  %c1 = llvm.mlir.constant(1 : i32) : i32 loc(unknown)
  %a = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr loc(unknown)
  %b = llvm.alloca %c1 x !llvm.struct<(i32, i32)> : (i32) -> !llvm.ptr loc(unknown)
  llvm.store %s, %b : !llvm.struct<(i32, i32)>, !llvm.ptr loc(unknown)
  llvm.store %n, %a : i32, !llvm.ptr loc(unknown)
  llvm.intr.dbg.declare #n = %a : !llvm.ptr loc("p.x":1:1)
  %r = llvm.load %a : !llvm.ptr -> i32 loc("p.x":2:1)
  llvm.return %r : i32 loc("p.x":2:1)
} loc(fused<#sp>["p.x":1:1])
}
