// What LLVM's parser can't be told as it stands.
// RUN: mlir-c-translate --to-llvmir %s 2> %t.said | FileCheck %s
// RUN: FileCheck %s --check-prefix=SAID < %t.said

#file = #llvm.di_file<"a.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
// CHECK-DAG: name: "signed", {{.*}} numerator: -5, denominator: -100)
#signed = #llvm.di_fixed_point_type<name = "signed", encoding = DW_ATE_signed_fixed, kind = Rational, numerator = 5, denominator = 100>
// CHECK-DAG: name: "unsigned", {{.*}} numerator: 5, denominator: 100)
#unsigned = #llvm.di_fixed_point_type<name = "unsigned", encoding = DW_ATE_unsigned_fixed, kind = Rational, numerator = 5, denominator = 100>

llvm.func @f(%a: i32, %b: !llvm.struct<"named", (i32)>) {
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #f, name = "a", type = #signed> = %a : i32
  // SAID: warning: the record gives its variable no value, since LLVM-C can't put !llvm.struct<"named"
  // CHECK-DAG: #dbg_declare_value(i1 poison
  llvm.intr.dbg.declare_value #llvm.di_local_variable<scope = #f, name = "b", type = #unsigned> = %b : !llvm.struct<"named", (i32)>
  llvm.return
} loc(fused<#f>["a.c":1:1])
