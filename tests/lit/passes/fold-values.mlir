// What the generated checks of the rules don't reach: lanes, layouts, integer math, and rules that
// must not apply.
// RUN: mlir-c-opt %s --canonicalize --split-input-file | FileCheck %s

// CHECK-LABEL: @lanes
// CHECK-DAG: dense<[11, 12, 13]> : vector<3xi8>
// CHECK-DAG: dense<[true, false, false]>
// CHECK-DAG: dense<[1, 10, 10]>
// CHECK-DAG: dense<4.000000e+00> : vector<[2]xf32>
// CHECK-NOT: arith.{{add|cmp|select|mul}}
func.func @lanes() -> (vector<3xi8>, vector<3xi1>, vector<3xi8>, vector<[2]xf32>) {
  %a = arith.constant dense<[1, 2, 3]> : vector<3xi8>
  %b = arith.constant dense<10> : vector<3xi8>
  %two = arith.constant dense<2> : vector<3xi8>
  %f = arith.constant dense<2.0> : vector<[2]xf32>
  %sum = arith.addi %a, %b : vector<3xi8>
  %less = arith.cmpi slt, %a, %two : vector<3xi8>
  %picked = arith.select %less, %a, %b : vector<3xi1>, vector<3xi8>
  %square = arith.mulf %f, %f : vector<[2]xf32>
  return %sum, %less, %picked, %square : vector<3xi8>, vector<3xi1>, vector<3xi8>, vector<[2]xf32>
}

// One lane divides by zero, a dynamic shape has no constant, and a scalar can't be widened to lanes.
// CHECK-LABEL: @stays
// CHECK: arith.divui
// CHECK: arith.subi
// CHECK: arith.select
func.func @stays(%t: tensor<?xi8>, %c: i1) -> (vector<2xi8>, tensor<?xi8>, vector<2xi8>) {
  %a = arith.constant dense<[1, 0]> : vector<2xi8>
  %one = arith.constant dense<1> : vector<2xi8>
  %zero = arith.constant dense<0> : vector<2xi8>
  %quotient = arith.divui %a, %a : vector<2xi8>
  %difference = arith.subi %t, %t : tensor<?xi8>
  %picked = arith.select %c, %one, %zero : vector<2xi8>
  return %quotient, %difference, %picked : vector<2xi8>, tensor<?xi8>, vector<2xi8>
}

// CHECK-LABEL: @merges_flags
// CHECK: arith.addi %arg0, %c-56_i8 overflow<nuw> : i8
func.func @merges_flags(%x: i8) -> i8 {
  %c = arith.constant 100 : i8
  %a = arith.addi %x, %c overflow<nsw, nuw> : i8
  %b = arith.addi %a, %c overflow<nsw, nuw> : i8
  return %b : i8
}

// CHECK-LABEL: @narrows_index
// CHECK-COUNT-2: arith.index_castui
func.func @narrows_index(%x: index) -> index {
  %a = arith.index_castui %x : index to i16
  %b = arith.index_castui %a : i16 to index
  return %b : index
}

// For a NaN, this is -inf.
// CHECK-LABEL: @at_least_low
// CHECK: arith.maxnumf
func.func @at_least_low(%x: f64) -> f64 {
  %low = arith.constant 0xFFF0000000000000 : f64
  %m = arith.maxnumf %x, %low : f64
  return %m : f64
}

// CHECK-LABEL: @low_half
// CHECK-NEXT: arith.muli %arg0, %arg1
func.func @low_half(%x: i32, %y: i32) -> i32 {
  %low, %high = arith.mulsi_extended %x, %y : i32
  return %low : i32
}

// CHECK-LABEL: @integer_math
// CHECK: return %c-27_i8, %c0_i8, %c6_i8, %c7_i8, %c3_i8, %c0_i8
func.func @integer_math() -> (i8, i8, i8, i8, i8, i8) {
  %three = arith.constant 3 : i8
  %minus = arith.constant -3 : i8
  %0 = math.ipowi %minus, %three : i8
  %1 = math.ipowi %three, %minus : i8
  %2 = math.ctlz %three : i8
  %3 = math.ctpop %minus : i8
  %4 = math.absi %minus : i8
  %5 = math.cttz %three : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @float_math
// CHECK-DAG: %[[FMA:.*]] = arith.constant 1.100000e+01
// CHECK-DAG: %[[POWER:.*]] = arith.constant 1.250000e-01
// CHECK-DAG: %[[THREE:.*]] = arith.constant 3.0
// CHECK-DAG: %[[POISON:.*]] = ub.poison
// CHECK: return %[[FMA]], %[[POWER]], %[[THREE]], %[[POISON]], %false, %false, %true, %true
func.func @float_math() -> (f32, f32, f32, f32, i1, i1, i1, i1) {
  %two = arith.constant 2.0 : f32
  %three = arith.constant 3.0 : f32
  %n = arith.constant -3 : i32
  %poison = ub.poison : f32
  %0 = math.fma %three, %three, %two : f32
  %1 = math.fpowi %two, %n : f32, i32
  %2 = math.clampf %0 to [%two, %three] : f32
  %3, %cos = math.sincos %poison : f32
  %4 = math.isnan %two : f32
  %5 = math.isinf %two : f32
  %6 = math.isfinite %two : f32
  %7 = math.isnormal %two : f32
  return %0, %1, %2, %3, %4, %5, %6, %7 : f32, f32, f32, f32, i1, i1, i1, i1
}

// An unreachable block may hold a cycle, which must not be rewritten without end.
// CHECK-LABEL: @cycle
func.func @cycle() {
  %c = arith.constant 1 : i32
  return
^dead:
  %a = arith.addi %b, %c : i32
  %b = arith.addi %a, %c : i32
  cf.br ^dead
}

// -----

// CHECK-LABEL: @unknown_width
// CHECK: index.sizeof
// CHECK: index.shru
func.func @unknown_width() -> (index, index) {
  %ones = index.constant -1
  %n = index.constant 28
  %size = index.sizeof
  %high = index.shru %ones, %n
  return %size, %high : index, index
}

// CHECK-LABEL: @narrow
// CHECK: return %idx32, %idx15
module attributes {llvm.target_triple = "i686-unknown-linux-gnu"} {
  func.func @narrow() -> (index, index) {
    %ones = index.constant -1
    %n = index.constant 28
    %size = index.sizeof
    %high = index.shru %ones, %n
    return %size, %high : index, index
  }
}

// CHECK-LABEL: @wide
// CHECK-NEXT: return %arg0
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 64 : i64>} {
  func.func @wide(%x: i64) -> i64 {
    %a = index.casts %x : i64 to index
    %b = index.casts %a : index to i64
    return %b : i64
  }
}

// -----

// CHECK-LABEL: @addresses
// CHECK-NEXT: %[[BIG:.*]] = llvm.mlir.constant(4294967296 : i64)
// CHECK-NEXT: llvm.getelementptr inbounds %arg0[-2, %arg1, %[[BIG]]]
llvm.func @addresses(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %back = llvm.mlir.constant(-2 : i8) : i8
  %big = llvm.mlir.constant(4294967296 : i64) : i64
  %same = llvm.getelementptr %p[%zero, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x i8>
  %cast = llvm.addrspacecast %same : !llvm.ptr to !llvm.ptr
  %q = llvm.getelementptr inbounds %cast[%back, %i, %big]
      : (!llvm.ptr, i8, i64, i64) -> !llvm.ptr, !llvm.array<2 x array<2 x i8>>
  llvm.return %q : !llvm.ptr
}

// Equal pointers may differ in what they may access.
// CHECK-LABEL: @provenance
// CHECK: llvm.inttoptr
// CHECK: llvm.select
llvm.func @provenance(%p: !llvm.ptr) -> !llvm.ptr {
  %address = llvm.ptrtoint %p : !llvm.ptr to i64
  %q = llvm.inttoptr %address : i64 to !llvm.ptr
  %equal = llvm.icmp "eq" %p, %q : !llvm.ptr
  %r = llvm.select %equal, %p, %q : i1, !llvm.ptr
  llvm.return %r : !llvm.ptr
}

!nested = !llvm.struct<(i32, struct<(i32, i32)>)>
llvm.func @take(i32, i32, !llvm.struct<(i32, i32)>, !nested, i32)

// CHECK-LABEL: @members
// CHECK-NEXT: %[[ZERO:.*]] = llvm.mlir.zero : i32
// CHECK-NEXT: %[[A:.*]] = llvm.insertvalue %arg1, %arg0[1, 0]
// CHECK-NEXT: %[[OLD:.*]] = llvm.extractvalue %arg0[1, 1]
// CHECK-NEXT: %[[PAIR:.*]] = llvm.extractvalue %[[A]][1]
// CHECK-NEXT: llvm.call @take(%arg1, %[[OLD]], %[[PAIR]], %arg0, %[[ZERO]])
llvm.func @members(%s: !nested, %x: i32, %y: i32) {
  %a = llvm.insertvalue %x, %s[1, 0] : !nested
  %b = llvm.insertvalue %y, %a[0] : !nested
  %new = llvm.extractvalue %b[1, 0] : !nested
  %old = llvm.extractvalue %b[1, 1] : !nested
  %pair = llvm.extractvalue %b[1] : !nested
  %same = llvm.insertvalue %old, %s[1, 1] : !nested
  %zeros = llvm.mlir.zero : !nested
  %zero = llvm.extractvalue %zeros[0] : !nested
  llvm.call @take(%new, %old, %pair, %same, %zero)
      : (i32, i32, !llvm.struct<(i32, i32)>, !nested, i32) -> ()
  llvm.return
}
