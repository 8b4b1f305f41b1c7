// The generic form still opens as it was printed while these ops were unregistered, and an op that
// the dialect lacks passes through.
// RUN: mlir-c-opt --allow-unregistered-dialect %s | FileCheck %s

func.func @f(%i: index, %f: f32) {
  // CHECK: arith.addi %arg0, %arg0 : index
  %0 = "arith.addi"(%i, %i) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
  // CHECK: arith.muli %arg0, %arg0 overflow<nsw> : index
  %1 = "arith.muli"(%i, %i) {overflowFlags = #arith.overflow<nsw>} : (index, index) -> index
  // CHECK: math.sin %arg1 fastmath<nnan,ninf> : f32
  %2 = "math.sin"(%f) <{fastmath = #arith.fastmath<nnan, ninf>}> : (f32) -> f32
  // CHECK: index.cmp ne(%arg0, %arg0)
  %3 = "index.cmp"(%i, %i) <{pred = #index<cmp_predicate ne>}> : (index, index) -> i1
  // CHECK: "arith.scaling_extf"(%arg1, %arg1) <{fastmath = #arith.fastmath<fast>}>
  %4 = "arith.scaling_extf"(%f, %f) <{fastmath = #arith.fastmath<fast>}> : (f32, f32) -> f64
  return
}
