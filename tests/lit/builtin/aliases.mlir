// Maps, sets, locations, long tuples and distinct attributes with contents are printed as aliases.
// RUN: mlir-c-opt --allow-unregistered-dialect %s | FileCheck %s

// CHECK:      !tuple = tuple<i1, i1,
// CHECK-NEXT: #distinct = distinct[0]<1 : i8>
// CHECK-NEXT: #loc = loc("inner")
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #loc1 = loc("outer"(#loc))
// CHECK:      [#loc1, memref<2xi8, #map>, #set, distinct[1]<>, #distinct, !tuple]
"test.op"() {a = [
  loc("outer"("inner")),
  memref<2xi8, affine_map<(i) -> (i + 1)>>,
  affine_set<(i) : (i >= 0)>,
  distinct[5]<>,
  distinct[6]<1 : i8>,
  tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
]} : () -> ()
