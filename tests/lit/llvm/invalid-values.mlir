// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

llvm.func @w(%f: f32) {
  // expected-error @below {{needs a signless integer, or a vector of them as 'lhs', not f32}}
  llvm.add %f, %f : f32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %l: i64) {
  // expected-error @below {{needs one type for all its operands and results, but has i32 and i64}}
  "llvm.add"(%a, %l) : (i32, i64) -> i32
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs an LLVM float, or a vector of them as 'lhs', not i32}}
  llvm.fadd %a, %a : i32
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{expected overflow flags: 'none', 'nsw', 'nuw'}}
  llvm.add %a, %a overflow<exact> : i32
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs overflow flags, as an i32 as its 'overflowFlags', not 7 : i32}}
  "llvm.add"(%a, %a) <{overflowFlags = 7 : i32}> : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs a result wider than i32, but has i32}}
  llvm.zext %a : i32 to i32
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{can't change the shape from vector<2xi32> to i64}}
  llvm.sext %v : vector<2xi32> to i64
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{can't change the shape from vector<2xi32> to vector<[2]xi64>}}
  llvm.sext %v : vector<2xi32> to vector<[2]xi64>
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't cast between a pointer and another type}}
  llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't cast between a pointer and a vector of pointers}}
  llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't change the address space}}
  llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @w(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{needs an LLVM type other than a struct or an array as 'arg', not}}
  llvm.bitcast %s : !llvm.struct<(i32, f32)> to i64
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{is marked dereferenceable, but doesn't give a pointer}}
  llvm.inttoptr %v dereferenceable<bytes = 1> : vector<2xi32> to vector<2x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{expected an integer predicate}}
  llvm.icmp "oeq" %a, %a : i32
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{expected a string in quotes}}
  llvm.icmp eq %a, %a : i32
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs an LLVM float, or a vector of them as 'lhs', not i32}}
  llvm.fcmp "oeq" %a, %a : i32
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{needs vector<2xi1> as 'res' to go with 'lhs', not i1}}
  "llvm.icmp"(%v, %v) <{predicate = 0}> : (vector<2xi32>, vector<2xi32>) -> i1
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs an integer predicate, as an i64 as its 'predicate', not 10 : i64}}
  "llvm.icmp"(%a, %a) <{predicate = 10}> : (i32, i32) -> i1
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs an i1, or a vector of them as 'condition', not i32}}
  llvm.select %a, %a, %a : i32, i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %l: i64, %c: i1) {
  // expected-error @below {{needs i32 as 'falseValue' to go with 'trueValue', not i64}}
  "llvm.select"(%c, %a, %l) : (i1, i32, i64) -> i32
  llvm.return
}

// -----

llvm.func @w(%s: !llvm.struct<(i32, f32)>) {
  llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>
  // expected-error @below {{invalid position: !llvm.struct<(i32, f32)> has no member 2}}
  llvm.return
}

// -----

llvm.func @w(%s: !llvm.struct<(i32, f32)>) {
  llvm.extractvalue %s[0, 0] : !llvm.struct<(i32, f32)>
  // expected-error @below {{invalid position: i32 has no member 0}}
  llvm.return
}

// -----

llvm.func @w(%a: i32, %s: !llvm.struct<(i32, f32)>) {
  llvm.insertvalue %a, %s[-1] : !llvm.struct<(i32, f32)>
  // expected-error @below {{invalid position: !llvm.struct<(i32, f32)> has no member -1}}
  llvm.return
}

// -----

llvm.func @w(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{the position must be an array<i64>}}
  llvm.extractvalue %s[0] {position = 1} : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @w(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{has an invalid position: !llvm.struct<(i32, f32)> has no member 5}}
  "llvm.extractvalue"(%s) <{position = array<i64: 5>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @w(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{names a member of type f32, not i32}}
  "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @w(%l: i64, %s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{names a member of type i32, not i64}}
  "llvm.insertvalue"(%s, %l) <{position = array<i64: 0>}> : (!llvm.struct<(i32, f32)>, i64) -> !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{has no type for its result 'res', and none follows from its operands}}
  llvm.extractelement %a[%a : i32] : i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %f: f32, %v: vector<2xi32>) {
  // expected-error @below {{needs i32 as 'value' to go with 'vector', not f32}}
  "llvm.insertelement"(%v, %f, %a) : (vector<2xi32>, f32, i32) -> vector<2xi32>
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{only LLVM vectors can be shuffled}}
  llvm.shufflevector %a, %a [0] : i32
  llvm.return
}

// -----

llvm.func @w(%v: vector<2xi32>) {
  // expected-error @below {{the mask must list at least one lane}}
  llvm.shufflevector %v, %v [] : vector<2xi32>
  llvm.return
}

// -----

llvm.func @w(%sv: vector<[2]xi32>) {
  // expected-error @below {{can only splat a scalable vector, with a mask of zeros}}
  llvm.shufflevector %sv, %sv [0, 1] : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{holds an integer, but its type is f32}}
  llvm.mlir.constant(1) : f32
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{holds a string, so its type must be !llvm.array<3 x i8>}}
  llvm.mlir.constant("abc") : !llvm.array<4 x i8>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't hold an f32 in the type f64}}
  llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't hold an f16 in the type i32}}
  llvm.mlir.constant(1.0 : f16) : i32
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't hold an f64 in the type !llvm.ppc_fp128}}
  llvm.mlir.constant(1.0) : !llvm.ppc_fp128
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a list of 1 attribute for the type !llvm.struct<(f64)>}}
  llvm.mlir.constant(1.0) : !llvm.struct<(f64)>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a list of 2 attributes for the type !llvm.struct<(i64, i64)>}}
  llvm.mlir.constant([1]) : !llvm.struct<(i64, i64)>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can only make a struct of numbers}}
  llvm.mlir.constant([1]) : !llvm.struct<(ptr)>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a number of type i32 for field 0}}
  llvm.mlir.constant([1]) : !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a number of type i32 for field 0}}
  llvm.mlir.constant([dense<1> : vector<1xi32>]) : !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't make a target type}}
  llvm.mlir.constant(0.0) : !llvm.target<"spirv.Event">
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{has a scalable vector, so needs one value for all its lanes}}
  llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{holds elements, so its type must be a vector or an array}}
  llvm.mlir.constant(dense<1> : vector<1xi32>) : i32
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{holds 3 elements, but its type has 4}}
  llvm.mlir.constant(dense<1> : vector<3xi32>) : !llvm.array<2 x vector<2xi32>>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{holds integers, but its type has f32}}
  llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't hold an f16 in the type bf16}}
  llvm.mlir.constant(dense<1.0> : vector<2xf16>) : vector<2xbf16>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{holds a list, so its type must be a struct or an array}}
  llvm.mlir.constant([1]) : i64
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs dense elements, not a list, for !llvm.array<1 x i64>}}
  llvm.mlir.constant([1]) : !llvm.array<1 x i64>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a list of 1 attribute for the type !llvm.array<1 x}}
  llvm.mlir.constant([[1], [1]]) : !llvm.array<1 x struct<(i64)>>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a list of 1 attribute for the type !llvm.array<1 x struct<()>>}}
  llvm.mlir.constant([1]) : !llvm.array<1 x array<1 x struct<()>>>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a list of 1 attribute for the type !llvm.struct<(i64)>}}
  llvm.mlir.constant([[1, 2]]) : !llvm.array<1 x struct<(i64)>>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{must hold a number, a string, elements or a list}}
  llvm.mlir.constant(@w) : !llvm.ptr
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't make !llvm.target<"opaque">, which has no zero value}}
  llvm.mlir.zero : !llvm.target<"opaque">
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a token as 'res', not i32}}
  llvm.mlir.none : i32
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs an LLVM type as 'res', not index}}
  llvm.mlir.undef : index
  llvm.return
}
