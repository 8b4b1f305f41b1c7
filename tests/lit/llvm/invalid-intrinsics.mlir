// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

llvm.func @w(%a: i32) {
  // expected-error @below {{needs an LLVM float, or a vector of them as 'in', not i32}}
  llvm.intr.sqrt(%a) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %l: i64) {
  // expected-error @below {{needs one type for all its operands and results, but has i32 and i64}}
  llvm.intr.smax(%a, %l) : (i32, i64) -> i32
  llvm.return
}

// -----

llvm.func @w(%f: f32) {
  // expected-error @below {{can't take 2 operands}}
  llvm.intr.fma(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %l: i64) {
  // expected-error @below {{needs one type for all its operands, but has i32 and i64}}
  llvm.intr.ucmp(%a, %l) : (i32, i64) -> i8
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs the property 'is_int_min_poison'}}
  "llvm.intr.abs"(%a) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %l: i64) {
  // expected-error @below {{needs i32, or a vector of it, as operand 1}}
  "llvm.intr.sadd.with.overflow"(%a, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @w(%f: f32) {
  // expected-error @below {{must give a struct of two f32}}
  llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{needs i8 as 'val', not i32}}
  "llvm.intr.memset"(%p, %a, %a) <{isVolatile = false}> : (!llvm.ptr, i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{needs i64, or a vector of it, as operand 0}}
  "llvm.intr.vector.reduce.add"(%v) : (vector<2xi32>) -> i64
  llvm.return
}

// -----

llvm.func @w(%vp: vector<2x!llvm.ptr>, %m: vector<2xi1>) {
  // expected-error @below {{needs one address for each lane of vector<4xi32>}}
  llvm.intr.masked.gather %vp, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr>, vector<2xi1>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @w(%vp: vector<2x!llvm.ptr>, %m: vector<2xi1>, %sv: vector<[2]xi32>) {
  // expected-error @below {{needs one address for each lane of vector<[2]xi32>}}
  llvm.intr.masked.scatter %sv, %vp, %m {alignment = 4 : i32} : vector<[2]xi32>, vector<2xi1> into vector<2x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{can't treat a scalable vector as part of a fixed one}}
  llvm.intr.vector.extract %v[0] : vector<[1]xi32> from vector<2xi32>
  llvm.return
}

// -----

llvm.func @w(%sv: vector<[2]xi32>) {
  // expected-error @below {{can't handle a vector of more than 2^17 bits}}
  llvm.intr.vector.extract %sv[0] : vector<8192xi32> from vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>, %sv: vector<[2]xi32>) {
  // expected-error @below {{can't treat a scalable vector as part of a fixed one}}
  llvm.intr.vector.insert %sv, %v[0] : vector<[2]xi32> into vector<2xi32>
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{needs vector<4xi32> as 'res' to go with 'vec1', not vector<2xi32>}}
  "llvm.intr.vector.interleave2"(%v, %v) : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
  llvm.return
}

// -----

llvm.func @w(%f: f32, %v: vector<2xi32>) {
  llvm.intr.matrix.multiply %v, %f {lhs_columns = 1 : i32, lhs_rows = 2 : i32, rhs_columns = 1 : i32}
      // expected-error @below {{expected a vector type, which holds the matrix}}
      : (vector<2xi32>, f32) -> vector<2xi32>
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs an f64 as its 'prob', not 5.000000e-01 : f32}}
  "llvm.intr.expect.with.probability"(%a, %a) <{prob = 0.5 : f32}> : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @w(%c: i1) {
  // expected-error @below {{has 1 tag for 0 bundles}}
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32>, op_bundle_tags = ["cold"]}> : (i1) -> ()
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs an i8 as its 'failureKind', not 1 : i32}}
  llvm.intr.ubsantrap <{failureKind = 1 : i32}>
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs a token as 'id', not !llvm.ptr}}
  llvm.intr.coro.free %p, %p : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  llvm.return
}
