// The export check refuses references that lead nowhere or to the wrong kind, and faulty new fields.
// RUN: not mlir-c-opt --verify-export %s 2>&1 | FileCheck %s --implicit-check-not=error:

#file = #llvm.di_file<"a.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #f, name = "x">
#undefined = #llvm.di_ref<id = distinct[2]<>>
#a_file = #llvm.di_ref<id = distinct[3]<>>
#circle = #llvm.di_ref<id = distinct[4]<>>

llvm.debug_node #a_file = #file

// CHECK: error: {{.*}} an #llvm.di_ref that no llvm.debug_node of the module defines
llvm.debug_node #llvm.di_ref<id = distinct[5]<>> = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #undefined>

// CHECK: error: {{.*}} refers to an #llvm.di_file as its `baseType`, which must be a debug info type
llvm.debug_node #llvm.di_ref<id = distinct[6]<>> = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #a_file>

// CHECK: error: {{.*}} #llvm.di_lexical_block that is in no subprogram
llvm.debug_node #circle = #llvm.di_lexical_block<scope = #circle>

// CHECK: error: {{.*}} named "bits" that is a bit-field, and so needs the offset of its storage unit
llvm.debug_node #llvm.di_ref<id = distinct[7]<>> = #llvm.di_derived_type<tag = DW_TAG_member, name = "bits", flags = BitField>

// CHECK: error: {{.*}} has a `checksum` that is not the hexadecimal digits of its kind
llvm.debug_node #llvm.di_ref<id = distinct[8]<>> = #llvm.di_file<"b.c" in "" checksum CSK_MD5 "12">

// CHECK: error: {{.*}} has a `discriminator`, but is no variant part
llvm.debug_node #llvm.di_ref<id = distinct[9]<>> = #llvm.di_composite_type<tag = DW_TAG_union_type, discriminator = #x>

// CHECK: error: {{.*}} has a DW_OP_LLVM_arg(1), but no such value
llvm.func @f(%a: i32) {
  llvm.intr.dbg.value_list #x #llvm.di_expression<[DW_OP_LLVM_arg(1)]> = (%a : i32) loc("a.c":1:1)
  llvm.return
} loc(fused<#f>["a.c":1:1])

// CHECK: error: {{.*}} has a `numerator` and a `denominator` of different signs
llvm.debug_node #llvm.di_ref<id = distinct[20]<>> = #llvm.di_fixed_point_type<encoding = DW_ATE_signed_fixed, kind = Rational, numerator = 1, denominator = -3>
