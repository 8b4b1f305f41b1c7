// RUN: bash %S/Inputs/round-trip.sh %s

#group = #llvm.access_group<id = distinct[0]<>>
#domain = #llvm.alias_scope_domain<id = distinct[1]<>>
#scope = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>

llvm.func @addresses(%n: i64, %p: !llvm.ptr, %v: vector<2xi64>) {
  llvm.alloca %n x i32 : (i64) -> !llvm.ptr
  llvm.alloca %n x i32 {alignment = 0} : (i64) -> !llvm.ptr
  llvm.alloca inalloca %n x !llvm.struct<(i8)> {alignment = 16, note} : (i64) -> !llvm.ptr<5>
  llvm.getelementptr %p[-3] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.getelementptr inbounds %p[%n, 1, %n] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.struct<(i8, array<4 x i8>)>
  llvm.getelementptr inbounds|nuw %p[0, 1] {note} : (!llvm.ptr) -> !llvm.ptr, vector<2xi8>
  llvm.getelementptr nuw|nusw %p[%v] : (!llvm.ptr, vector<2xi64>) -> vector<2x!llvm.ptr>, f32
  llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}

llvm.func @accesses(%a: i32, %p: !llvm.ptr) {
  llvm.load %p : !llvm.ptr -> !llvm.array<2 x i8>
  llvm.load volatile %p {alignment = 4, nontemporal} : !llvm.ptr -> i32
  llvm.load %p atomic syncscope("agent") acquire {alignment = 8} : !llvm.ptr -> f64
  llvm.load %p invariant invariant_group dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr
  llvm.load %p {access_groups = [#group], alias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr -> i32
  llvm.store %a, %p {noalias_scopes = [#scope]} : i32, !llvm.ptr
  llvm.store volatile %p, %p atomic release invariant_group {alignment = 8} : !llvm.ptr, !llvm.ptr
  llvm.return
}

llvm.func @atomics(%a: i32, %p: !llvm.ptr, %v: vector<2xf16>) {
  llvm.atomicrmw _and %p, %a monotonic : !llvm.ptr, i32
  llvm.atomicrmw volatile xchg %p, %p syncscope("one") seq_cst {alignment = 8} : !llvm.ptr, !llvm.ptr
  llvm.atomicrmw fmaximum %p, %v acq_rel : !llvm.ptr, vector<2xf16>
  llvm.cmpxchg %p, %a, %a acq_rel monotonic : !llvm.ptr, i32
  llvm.cmpxchg weak volatile %p, %p, %p syncscope("one") seq_cst acquire {tbaa = [#tag]} : !llvm.ptr, !llvm.ptr
  llvm.fence release
  llvm.fence syncscope("singlethread") seq_cst {note}
  llvm.return
}
