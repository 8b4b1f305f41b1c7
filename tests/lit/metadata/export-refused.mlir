// Metadata that can't be exported.
// RUN: split-file %s %t
// RUN: not mlir-c-translate --to-llvmir %t/stub.mlir 2>&1 | FileCheck %s --check-prefix=STUB
// RUN: not mlir-c-translate --to-llvmir %t/mmra.mlir 2>&1 | FileCheck %s --check-prefix=MMRA
// RUN: not mlir-c-translate --to-llvmir %t/libs.mlir 2>&1 | FileCheck %s --check-prefix=LIBS
// RUN: mlir-c-translate --to-llvmir %t/tags.mlir 2>&1 | FileCheck %s --check-prefix=TAGS

//--- stub.mlir
// STUB: error: {{.*}} an `isRecSelf` stub, but no type or subprogram with that stub's `recId`
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">,
  line = 1, type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>>>]} : i8

//--- mmra.mlir
llvm.func @f() {
  // MMRA: mmra.mlir:3:3: error: {{.*}}mmra
  llvm.fence acquire {llvm.mmra = ["local"]}
  llvm.return
}

//--- libs.mlir
// LIBS: error: {{.*}}strings
module attributes {llvm.dependent_libraries = [1]} {}

//--- tags.mlir
#int = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
llvm.func @f(%p: !llvm.ptr) {
  // TAGS: warning: dropped the TBAA tags
  // TAGS: load i8, ptr %0, align 1{{$}}
  %v = llvm.load %p {tbaa = [#tag, #tag]} : !llvm.ptr -> i8
  llvm.return
}
