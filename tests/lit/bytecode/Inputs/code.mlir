#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, dwarfAddressSpace = 0>
#self = #llvm.di_subprogram<recId = distinct[1]<>, isRecSelf = true>
#kept = #llvm.di_local_variable<scope = #self, name = "p", file = #file, line = 2, type = #pointer>
#load = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "load", file = #file, line = 1, subprogramFlags = "Definition|Optimized", type = #llvm.di_subroutine_type<types = #int, #pointer>, retainedNodes = #kept>
#p = #llvm.di_local_variable<scope = #load, name = "p", file = #file, line = 2, type = #pointer>
llvm.func @load(%p: !llvm.ptr) -> i32 {
  llvm.intr.dbg.value #p #llvm.di_expression<[DW_OP_plus_uconst(4), DW_OP_deref]> = %p : !llvm.ptr loc(fused<#load>["a.c":2:1])
  %field = llvm.getelementptr inbounds %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"pair", (i32, i32)>
  %value = llvm.load %field {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %value : i32
} loc(fused<#load>["a.c":1:1])

func.func @sum(%items: memref<?xf32>, %count: index, %skip: i1) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  cf.cond_br %skip, ^done(%zero : f32), ^loop
^loop:
  %total = scf.for %i = %c0 to %count step %c1 iter_args(%sum = %zero) -> f32 {
    %item = memref.load %items[%i] : memref<?xf32>
    %next = arith.addf %sum, %item fastmath<fast> : f32
    scf.yield %next : f32
  }
  cf.br ^done(%total : f32)
^done(%result: f32):
  return %result : f32
}
