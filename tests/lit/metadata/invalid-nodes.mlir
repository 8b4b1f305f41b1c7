// Debug info that LLVM's verifier would refuse is refused at the op that has it.
// RUN: mlir-c-opt --verify-export --split-input-file --verify-diagnostics %s

// expected-error @below {{named "t" that has a `tag` that doesn't suit it}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_basic_type<name = "t">>>]} : i8

// -----

// expected-error @below {{has a `tag` that doesn't suit it}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_string_type<tag = DW_TAG_member, name = "t">>>]} : i8

// -----

// expected-error @below {{has a `tag` that doesn't suit it}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_derived_type<tag = DW_TAG_base_type>>>]} : i8

// -----

// expected-error @below {{has a `tag` that doesn't suit it}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_typedef>>>]} : i8

// -----

// expected-error @below {{is no pointer or reference}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_derived_type<tag = DW_TAG_typedef, dwarfAddressSpace = 1>>>]} : i8

// -----

// expected-error @below {{something that is not a type}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_derived_type<tag = DW_TAG_ptr_to_member_type, extraData = #llvm.di_file<"a" in "">>>>]} : i8

// -----

// expected-error @below {{an array with no `baseType`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_array_type>>>]} : i8

// -----

// expected-error @below {{only an array can have}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, rank = <>>>>]} : i8

// -----

// expected-error @below {{more than 32 bits}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, alignInBits = 4294967296>>>]} : i8

// -----

// expected-error @below {{reserved or conflicting flags}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, flags = ReservedBit4>>>]} : i8

// -----

// expected-error @below {{needs one subrange}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, flags = Vector>>>]} : i8

// -----

// expected-error @below {{the null type among its `elements`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_null_type>>>]} : i8

// -----

// expected-error @below {{not an integer, an expression or a variable}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subrange<count = "n">>>>]} : i8

// -----

// expected-error @below {{both a `count` and an `upperBound`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subrange<count = 1, upperBound = 1>>>>]} : i8

// -----

// expected-error @below {{below -1}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subrange<count = -2>>>>]} : i8

// -----

// expected-error @below {{has DW_OP_call2 with 1 arguments}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subrange<count = #llvm.di_expression<[DW_OP_call2(1)]>>>>>]} : i8

// -----

// expected-error @below {{only one value on its stack}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subrange<count = #llvm.di_expression<[DW_OP_swap]>>>>>]} : i8

// -----

// expected-error @below {{goes on after}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subrange<count = #llvm.di_expression<[DW_OP_stack_value, DW_OP_deref]>>>>>]} : i8

// -----

// expected-error @below {{has a `line` but no `file`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subprogram<line = 1>>>>]} : i8

// -----

// expected-error @below {{a definition with no `compileUnit`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subprogram<subprogramFlags = Definition>>>>]} : i8

// -----

// expected-error @below {{retains something other than}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subprogram<retainedNodes = #llvm.di_null_type>>>>]} : i8

// -----

// expected-error @below {{no subprogram or lexical block}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_label<scope = #llvm.di_file<"a" in "">>>>>]} : i8

// -----

// expected-error @below {{more than 16 bits}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_local_variable<scope = #llvm.di_subprogram<>, arg = 65536>>>>]} : i8

// -----

// expected-error @below {{a subroutine type as its `type`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_local_variable<scope = #llvm.di_subprogram<>, type = #llvm.di_subroutine_type<>>>>>]} : i8

// -----

// expected-error @below {{has no `name`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_module<>>>>]} : i8

// -----

// expected-error @below {{a `file` with no name}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"" in "">, isOptimized = false, emissionKind = Full>>>>]} : i8

// -----

// expected-error @below {{is defined with no type}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_null_type, isDefined = true>>]} : i8

// -----

// expected-error @below {{not a proper part of its variable}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "t", sizeInBits = 8>>, expr = <[DW_OP_LLVM_fragment(4, 8)]>>]} : i8

// -----

// expected-error @below {{can't have a node as its `extraData`}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_derived_type<tag = DW_TAG_member, extraData = #llvm.di_file<"a" in "">>>>]} : i8

// -----

#file = #llvm.di_file<"a" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #f, type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "t", sizeInBits = 8>>
llvm.func @f(%x: i8) {
  // expected-error @below {{has a fragment that is not a proper part of its variable}}
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_fragment(0, 8)]> = %x : i8
  llvm.return
} loc(fused<#f>[unknown])

// -----

// expected-error @below {{retains a node whose `scope` is outside it}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_null_type, scope = #llvm.di_subprogram<retainedNodes = #llvm.di_label<scope = #llvm.di_subprogram<>>>>>]} : i8
