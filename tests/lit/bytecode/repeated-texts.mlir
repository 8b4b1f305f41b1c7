// MLIR spells out each attribute that is inside a text, and the reader parses equal spellings once.
// Those that hold a distinct attribute are not equal for that.
// RUN: mlir-opt --allow-unregistered-dialect --emit-bytecode %s -o %t.mlirbc
// RUN: mlir-opt --allow-unregistered-dialect %t.mlirbc > %t
// RUN: mlir-c-opt --allow-unregistered-dialect --shortcuts always %t.mlirbc | diff %t -
#root = #llvm.tbaa_root<id = "root">
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#char, 0>, <#char, 1>}>
module attributes {
  test.tags = [#llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 0>,
               #llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 1>],
  test.typed = #llvm.alias_scope_domain<id = [#other.a<1>, #other.a<1> : i32, #other.a<1>]>,
  test.groups = [#llvm.alias_scope_domain<id = [#llvm.access_group<id = distinct[0]<>>]>,
                 #llvm.alias_scope_domain<id = [#llvm.access_group<id = distinct[1]<>>]>]} {
}
