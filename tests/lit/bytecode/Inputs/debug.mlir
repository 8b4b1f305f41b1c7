#di_assign_id = #llvm.di_assign_id<id = distinct[0]<>>
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed, alignInBits = 32, dataSizeInBits = 17, flags = BigEndian, numExtraInhabitants = 3>
#di_enumerator = #llvm.di_enumerator<name = "low", value = -170141183460469231731687303715884105728 : i192>
#di_file = #llvm.di_file<"" in "">
#di_file1 = #llvm.di_file<"a" in "" checksum CSK_SHA1 "0123456789012345678901234567890123456789" source "text\0A">
#di_fixed_point_type = #llvm.di_fixed_point_type<name = "ratio", sizeInBits = 32, encoding = DW_ATE_signed_fixed, kind = Rational, numerator = -1 : i64, denominator = -3402823669209384634633746074317682114 : i128>
#di_fixed_point_type1 = #llvm.di_fixed_point_type<name = "cents", sizeInBits = 32, encoding = DW_ATE_signed_fixed, kind = Decimal, factor = -2>
#di_macro = #llvm.di_macro<type = DW_MACINFO_define, line = 2, name = "A", value = "(1, 2)">
#di_macro1 = #llvm.di_macro<type = DW_MACINFO_undef, name = "A">
#di_null_type = #llvm.di_null_type
#di_ref = #llvm.di_ref<id = distinct[1]<>>
#di_ref1 = #llvm.di_ref<id = distinct[2]<>>
#di_ref2 = #llvm.di_ref<id = distinct[3]<>>
#di_ref3 = #llvm.di_ref<id = distinct[4]<>>
#di_ref4 = #llvm.di_ref<id = distinct[5]<>>
#di_ref5 = #llvm.di_ref<id = distinct[6]<>>
#di_ref6 = #llvm.di_ref<id = distinct[7]<>>
#di_ref7 = #llvm.di_ref<id = distinct[8]<>>
#di_ref8 = #llvm.di_ref<id = distinct[9]<>>
#di_ref9 = #llvm.di_ref<id = distinct[10]<>>
#di_ref10 = #llvm.di_ref<id = distinct[11]<>>
#di_ref11 = #llvm.di_ref<id = distinct[12]<>>
#di_ref12 = #llvm.di_ref<id = distinct[13]<>>
#di_ref13 = #llvm.di_ref<id = distinct[14]<>>
#di_ref14 = #llvm.di_ref<id = distinct[15]<>>
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", computedSize = #llvm.di_expression<[DW_OP_constu(8)]>>
#di_template_type_parameter = #llvm.di_template_type_parameter<name = "T", isDefault = true>
#loc1 = loc(unknown)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[16]<>, sourceLanguage = DW_LANG_C, file = #di_file1, isOptimized = false, emissionKind = None, sourceLanguageName = DW_LNAME_Zig, sourceLanguageVersion = 14>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_enumeration_type, name = "E", elements = #di_enumerator, runtimeLang = DW_LANG_ObjC, enumKind = DW_APPLE_ENUM_KIND_Closed, isUniqued = true>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_LLVM_ptrauth_type, baseType = #di_basic_type, ptrAuthKey = 2, ptrAuthIsAddressDiscriminated = true, ptrAuthExtraDiscriminator = 1234, ptrAuthIsaPointer = true, ptrAuthAuthenticatesNullValues = true>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_member, name = "moving", baseType = #di_basic_type, extraData = [1 : i8], computedOffset = #llvm.di_expression<[DW_OP_constu(8)]>>
#di_derived_type2 = #llvm.di_derived_type<tag = DW_TAG_typedef, name = "loop", baseType = #di_ref12, id = distinct[17]<>>
#di_global_variable = #llvm.di_global_variable<scope = #di_ref, name = "g", file = #di_file, line = 0, type = #di_basic_type, isDefined = true, annotations = [#llvm.di_annotation<name = "tag", value = "value">]>
#di_local_variable = #llvm.di_local_variable<scope = #di_ref11, name = "n", type = #di_basic_type, id = distinct[18]<>>
#di_objc_property = #llvm.di_objc_property<name = "property", setter = "set:", getter = "get", attributes = 8, type = #di_basic_type>
#di_subrange_type = #llvm.di_subrange_type<name = "small", baseType = #di_basic_type, sizeInBits = 8, lowerBound = -7 : i64, upperBound = 7 : i32, bias = #llvm.di_expression<[DW_OP_constu(7)]>>
#di_subroutine_type = #llvm.di_subroutine_type<types = #di_null_type, flags = LValueReference>
#di_template_value_parameter = #llvm.di_template_value_parameter<type = #di_basic_type, value = @f>
#di_template_value_parameter1 = #llvm.di_template_value_parameter<type = #di_basic_type, value = true>
#di_derived_type3 = #llvm.di_derived_type<tag = DW_TAG_inheritance, baseType = #di_composite_type, extraData = 0 : i32, flags = "FwdDecl|Virtual">
#di_derived_type4 = #llvm.di_derived_type<tag = DW_TAG_template_alias, name = "alias", baseType = #di_basic_type, extraData = [#di_template_type_parameter]>
#di_generic_node = #llvm.di_generic_node<tag = DW_TAG_entry_point, header = "header", operands = [#di_basic_type, #di_null_type, "text"]>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <>>
#di_macro_file = #llvm.di_macro_file<line = 1, file = #di_file1, nodes = [#di_macro, #di_macro1]>
#di_composite_type1 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = #di_global_variable>, bitStride = 3 : i64, dataLocationVariable = #di_global_variable, constantRank = 2 : i64, allocatedVariable = #di_global_variable, associatedVariable = #di_global_variable, computedSize = #di_global_variable>
#di_composite_type2 = #llvm.di_composite_type<tag = DW_TAG_structure_type, name = "S", flags = "SingleInheritance|Bit17", elements = #di_derived_type1, #di_objc_property, #di_derived_type3, #di_generic_node, #di_derived_type2, specification = #di_composite_type, templateParams = [#di_template_value_parameter, #di_template_value_parameter1]>
#di_compile_unit1 = #llvm.di_compile_unit<id = distinct[19]<>, sourceLanguage = DW_LANG_Ada95, file = #di_file1, isOptimized = false, emissionKind = Full, flags = "-g", runtimeVersion = 2, dwoId = 18446744073709551615, isDebugInfoForProfiling = true, rangesBaseAddress = true, sysroot = "/", sdk = "kit", enums = [], retainedTypes = [#di_ref1, #di_ref2, #di_ref3, #di_ref4, #di_ref5, #di_ref6, #di_ref7, #di_ref8, #di_ref9], globals = [#di_ref10], macros = [#di_macro_file], hasEmptyList = true>
#di_subprogram = #llvm.di_subprogram<id = distinct[20]<>, compileUnit = #di_compile_unit1, name = "f", file = #di_file1, subprogramFlags = Definition, type = #di_subroutine_type, retainedNodes = #di_local_variable, annotations = #llvm.di_annotation<name = "a", value = "b">, thisAdjustment = -8, thrownTypes = [#di_basic_type], targetFuncName = "target">
#di_common_block = #llvm.di_common_block<scope = #di_subprogram, decl = #di_global_variable, name = "common">
#di_label = #llvm.di_label<scope = #di_subprogram, name = "resume", file = #di_file1, line = 1, column = 2, isArtificial = true, coroSuspendIdx = 0>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "p", type = #di_derived_type>
module attributes {llvm.verbatim} {
  llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>] loc(#loc)
  llvm.mlir.global external @g(0 : i32) {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i32 loc(#loc)
  llvm.func @malloc(i64) -> !llvm.ptr loc(#loc1)
  llvm.func @f(%arg0: i32 loc(unknown), %arg1: !llvm.ptr loc(unknown)) {
    %0 = llvm.mlir.constant(4 : i64) : i64 loc(#loc1)
    %1 = llvm.mlir.constant(1 : i32) : i32 loc(#loc1)
    llvm.intr.dbg.declare_value #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc6)
    llvm.intr.dbg.value_list #di_local_variable #llvm.di_expression<[DW_OP_constu(4), DW_OP_stack_value]> = () loc(#loc6)
    llvm.intr.dbg.label #di_label loc(#loc6)
    %2 = llvm.call @malloc(%0) {llvm.heap_alloc_site = #di_basic_type} : (i64) -> !llvm.ptr loc(#loc8)
    llvm.br ^bb1(%arg0 : i32) loc(#loc1)
  ^bb1(%3: i32 loc(unknown)):  // 2 preds: ^bb0, ^bb1
    llvm.intr.dbg.value #di_local_variable = %3 : i32 loc(#loc6)
    %4 = llvm.add %3, %1 : i32 loc(#loc1)
    llvm.store %4, %2 {alignment = 4 : i64, llvm.assign_id = #di_assign_id} : i32, !llvm.ptr loc(#loc1)
    llvm.intr.dbg.assign #di_local_variable #llvm.di_expression<[DW_OP_LLVM_arg(0), DW_OP_LLVM_arg(1), DW_OP_plus, DW_OP_stack_value]> = %3, %arg0 : i32, i32 by #di_assign_id at %2 : !llvm.ptr {addressExpr = #llvm.di_expression<[DW_OP_plus_uconst(4)]>} loc(#loc6)
    llvm.intr.dbg.value #di_local_variable = %4 : i32 loc(#loc6)
    llvm.br ^bb1(%4 : i32) loc(#loc1)
  } loc(#loc5)
  llvm.debug_node #di_ref1 = #di_fixed_point_type loc(#loc1)
  llvm.debug_node #di_ref2 = #di_fixed_point_type1 loc(#loc1)
  llvm.debug_node #di_ref3 = #di_derived_type loc(#loc1)
  llvm.debug_node #di_ref4 = #di_subrange_type loc(#loc1)
  llvm.debug_node #di_ref5 = #di_composite_type1 loc(#loc1)
  llvm.debug_node #di_ref6 = #di_composite_type loc(#loc1)
  llvm.debug_node #di_ref7 = #di_composite_type2 loc(#loc1)
  llvm.debug_node #di_ref8 = #di_derived_type4 loc(#loc1)
  llvm.debug_node #di_ref9 = #di_string_type loc(#loc1)
  llvm.debug_node #di_ref10 = #di_global_variable_expression loc(#loc1)
  llvm.debug_node #di_ref13 = #di_compile_unit1 loc(#loc1)
  llvm.debug_node #di_ref14 = #di_compile_unit loc(#loc1)
  llvm.debug_node #di_ref11 = #di_subprogram loc(#loc1)
  llvm.debug_node #di_ref = #di_common_block loc(#loc1)
  llvm.debug_node #di_ref12 = #di_derived_type2 loc(#loc1)
} loc(#loc)
#di_location = #llvm.di_location<isImplicitCode = true>
#loc = loc("<stdin>":0:0)
#loc2 = loc("a":0:0)
#loc3 = loc("a":1:0)
#loc4 = loc("a":2:0)
#loc5 = loc(fused<#di_subprogram>[#loc2])
#loc6 = loc(fused<#di_subprogram>[#loc3])
#loc7 = loc(fused<#di_subprogram>[#loc4])
#loc8 = loc(fused<#di_location>[#loc7])
