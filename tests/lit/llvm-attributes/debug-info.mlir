// The forms that debug info's parameters take. ../metadata has each node with all its parameters.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s
// RUN: mlir-c-opt --allow-unregistered-dialect %s > %t
// RUN: mlir-opt --allow-unregistered-dialect %s | diff - %t
// RUN: mlir-c-opt --allow-unregistered-dialect %t | diff - %t

// Expressions.
// CHECK: {a = [#llvm.di_expression<>, #llvm.di_expression<[DW_OP_lit31, DW_OP_breg7(8), DW_OP_deref]>]}
"test.op"() {a = [#llvm.di_expression<>, #llvm.di_expression<[DW_OP_lit31, DW_OP_breg7(8), DW_OP_deref]>]} : () -> ()
// CHECK: {a = #llvm.di_expression<[DW_OP_LLVM_convert(32, DW_ATE_signed)]>}
"test.op"() {a = #llvm.di_expression<[DW_OP_LLVM_convert(32, 5)]>} : () -> ()

// Flags.
// CHECK: {a = #llvm.di_composite_type<flags = "Public|FwdDecl">}
"test.op"() {a = #llvm.di_composite_type<flags = "FwdDecl|Bit1|Bit0">} : () -> ()
// CHECK: {a = #llvm.di_composite_type<flags = Protected>}
"test.op"() {a = #llvm.di_composite_type<flags = Bit1>} : () -> ()
// CHECK: {a = #llvm.di_composite_type<>}
"test.op"() {a = #llvm.di_composite_type<flags = Zero, line = 0>} : () -> ()
// CHECK: {a = #llvm.di_subprogram<subprogramFlags = "LocalToUnit|Definition", type = <>>}
"test.op"() {a = #llvm.di_subprogram<subprogramFlags = "LocalToUnit|Definition", type = <>>} : () -> ()

// An address space of 0 is not the same as none.
// CHECK: {a = [#llvm.di_derived_type<dwarfAddressSpace = 0>, #llvm.di_derived_type<>]}
"test.op"() {a = [#llvm.di_derived_type<dwarfAddressSpace = 0>, #llvm.di_derived_type<>]} : () -> ()

// A parameter of one kind drops its name, and any other keeps it.
// CHECK: {a = #llvm.di_lexical_block<scope = #llvm.di_file<"a.c" in "/src">, file = <"a.c" in "/src">>}
"test.op"() {a = #llvm.di_lexical_block<scope = #llvm.di_file<"a.c" in "/src">, file = #llvm.di_file<"a.c" in "/src">>} : () -> ()
