// The export check's rules for TBAA tags.
// RUN: mlir-c-opt --verify-export --verify-diagnostics %s > /dev/null

#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#jumble = #llvm.tbaa_type_desc<id = "jumble", members = {<#int, 4>, <#int, 0>}>

#good = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4>
llvm.func @good(%p: !llvm.ptr) {
  %0 = llvm.load %p {tbaa = [#good]} : !llvm.ptr -> i32
  llvm.return
}

#whole = #llvm.tbaa_tag<base_type = #pair, access_type = #pair, offset = 0>
llvm.func @whole(%p: !llvm.ptr) {
  // expected-error @+1 {{access type is no scalar}}
  %0 = llvm.load %p {tbaa = [#whole]} : !llvm.ptr -> i32
  llvm.return
}

#between = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 2>
llvm.func @between(%p: !llvm.ptr) {
  // expected-error @+1 {{offset doesn't lead}}
  %0 = llvm.load %p {tbaa = [#between]} : !llvm.ptr -> i32
  llvm.return
}

#jumbled = #llvm.tbaa_tag<base_type = #jumble, access_type = #int, offset = 0>
llvm.func @jumbled(%p: !llvm.ptr) {
  // expected-error @+1 {{not in the order}}
  %0 = llvm.load %p {tbaa = [#jumbled]} : !llvm.ptr -> i32
  llvm.return
}
