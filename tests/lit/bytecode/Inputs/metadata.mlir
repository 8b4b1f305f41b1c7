#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#md_node = #llvm.md_node<id = distinct[1]<>, operands = [distinct[1]<>, "itself"]>
#md_node1 = #llvm.md_node<id = distinct[2]<>, operands = [distinct[2]<>, ["llvm.loop.mustprogress"]]>
#alias_scope = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain>
module attributes {llvm.ident = "first", llvm.named_metadata = {empty = [], llvm.ident = [["second"]], notes = [[unit, {type = !llvm.ptr, value = #llvm.zero}, 1.500000e+00 : f32, -1 : i128, true, {type = !llvm.array<2 x i16>, value = dense<[1, 2]> : tensor<2xi16>}, {type = !llvm.struct<(ptr, i8)>, value = [@f, #llvm.undef]}], [[8], @table, []], #md_node]}, llvm.verbatim} {
  llvm.module_flags [#llvm.mlir.module_flag<error, "first", 1 : i32>] {llvm.other_flags = [[3 : i32, "needs", ["first", 1 : i32]], [5 : i32, "list", ["a", "b"]]]}
  llvm.module_flags [#llvm.mlir.module_flag<error, "last", "text">]
  llvm.mlir.global external constant @table() {addr_space = 0 : i32, llvm.metadata = [["type", [16, "class"]], ["type", [16, distinct[4]<>]], ["odd kind", [unit, {type = !llvm.ptr, value = #llvm.zero}, 1.500000e+00 : f32, -1 : i128, true, {type = !llvm.array<2 x i16>, value = dense<[1, 2]> : tensor<2xi16>}, {type = !llvm.struct<(ptr, i8)>, value = [@f, #llvm.undef]}]]]} : !llvm.ptr {
    %0 = llvm.mlir.addressof @f : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global external @absolute() {addr_space = 0 : i32, llvm.metadata = [["absolute_symbol", [0, 256]]]} : i8
  llvm.func @declared() attributes {llvm.metadata = [["kcfi_type", [7 : i32]]]}
  llvm.func @f(%arg0: !llvm.ptr, %arg1: i1) -> i1 attributes {llvm.metadata = [["prof", ["function_entry_count", 1, 99]]], personality = @declared} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1 : i8) : i8
    %2 = llvm.mlir.poison : !llvm.struct<(i8, i8)>
    %3 = llvm.mlir.constant(0 : i8) : i8
    %4 = llvm.mlir.metadata_as_value("text")
    %5 = llvm.mlir.constant(2 : i8) : i8
    %6 = llvm.alloca %0 x i8 {alignment = 1 : i64, llvm.metadata = [["annotation", ["auto-init"]]]} : (i32) -> !llvm.ptr
    %7 = llvm.load %arg0 {alignment = 1 : i64, llvm.metadata = [["range", [0 : i8, 2 : i8]], ["noundef", []]]} : !llvm.ptr -> i8
    %8 = llvm.load %arg0 dereferenceable<bytes = 4> {alignment = 8 : i64, llvm.metadata = [["dereferenceable_or_null", [8]]]} : !llvm.ptr -> !llvm.ptr
    %9 = llvm.add %7, %1 {llvm.metadata = [["nosanitize", []]]} : i8
    %10 = llvm.insertvalue %9, %2[1] {llvm.metadata = [["custom", #md_node]]} : !llvm.struct<(i8, i8)> 
    %11 = llvm.select %arg1, %9, %3 {llvm.metadata = [["prof", ["branch_weights", 1 : i32, 9 : i32]]]} : i1, i8
    %12 = llvm.call_intrinsic "llvm.type.test"(%arg0) {llvm.metadata_args = [[1, distinct[4]<>]]} : (!llvm.ptr) -> i1
    llvm.call @declared() ["tag"(%4 : !llvm.metadata)] : () -> ()
    llvm.store %3, %arg0 {alignment = 1 : i64, noalias_scopes = [#alias_scope]} : i8, !llvm.ptr
    llvm.fence seq_cst {llvm.metadata = [["alias.scope", [#alias_scope]]]}
    llvm.br ^bb1(%3 : i8)
  ^bb1(%13: i8):  // 3 preds: ^bb0, ^bb1, ^bb2
    %14 = llvm.bitcast %13 {llvm.metadata = [["custom", #md_node]], llvm.phi} : i8 to i8
    llvm.cond_br %arg1 weights([1, 2000]), ^bb1(%1 : i8), ^bb2 {llvm.expected_weights, llvm.metadata = [["llvm.loop", [["llvm.loop.unroll.runtime.disable"], ["llvm.loop.isvectorized", 1 : i32], ["llvm.loop.unroll.count", 4294967300]]]], loop_annotation = #loop_annotation}
  ^bb2:  // pred: ^bb1
    llvm.cond_br %12, ^bb1(%5 : i8), ^bb3 {llvm.metadata = [["llvm.loop", [["llvm.loop.unroll.runtime.disable"], ["llvm.loop.isvectorized", 1 : i32], ["llvm.loop.unroll.count", 4294967300]]]], loop_annotation = #loop_annotation}
  ^bb3:  // 2 preds: ^bb2, ^bb3
    llvm.switch %14 : i8, ^bb3 [
      0: ^bb4
    ] {llvm.metadata = [["llvm.loop", #md_node1]]}
  ^bb4:  // pred: ^bb3
    llvm.return %12 : i1
  }
}
