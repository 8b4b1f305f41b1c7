// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

llvm.func @w(%a: i32) {
  // expected-error @below {{expected a type such as (i64) -> !llvm.ptr}}
  llvm.alloca %a x i8 : () -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs a pointer as 'res', not i64}}
  llvm.alloca %a x i8 : (i32) -> i64
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs an i64 as its 'alignment', not "8"}}
  llvm.alloca %a x i8 {alignment = "8"} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{can't put !llvm.target<"opaque"> in memory}}
  llvm.alloca %a x !llvm.target<"opaque"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't apply index 1 to i8: it has no members}}
  llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't apply index 1 to !llvm.struct<(i8)>: it has no such field}}
  llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{can't apply index 1 to !llvm.struct<(i8)>: a field needs a constant}}
  llvm.getelementptr %p[0, %a] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{the op has 1 operand type for 2 operands}}
  llvm.getelementptr %p[%a] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{expected an integer that fits in 32 bits}}
  llvm.getelementptr %p[2147483648] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't have 'inbounds_flag' alone}}
  llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{has 1 index operand, but 'rawConstantIndices' marks 0}}
  "llvm.getelementptr"(%p, %a) <{elem_type = i8, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs no-wrap flags, as an i32 as its 'noWrapFlags', not 8 : i32}}
  "llvm.getelementptr"(%p) <{elem_type = i8, noWrapFlags = 8 : i32, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs a pointer as 'addr', not i32}}
  llvm.load %a : i32 -> i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs an LLVM type with a size as 'res', not !llvm.void}}
  llvm.load %p : !llvm.ptr -> !llvm.void
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{is marked dereferenceable, but doesn't give a pointer}}
  llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{has a syncscope, but is not atomic}}
  llvm.load %p {syncscope = "one"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{is atomic, so needs an alignment}}
  llvm.load %p atomic monotonic : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't have 'release' as its ordering}}
  llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't access i24 atomically}}
  llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{can't access f80 atomically}}
  llvm.load %p atomic acquire {alignment = 16} : !llvm.ptr -> f80
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs an array of #llvm.tbaa_tag as its 'tbaa', not [1]}}
  llvm.load %p {tbaa = [1]} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{can't have 'acquire' as its ordering}}
  llvm.store %a, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{can't have 'acq_rel' as its ordering}}
  llvm.store %a, %p atomic acq_rel {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr, %v: vector<2xi32>) {
  // expected-error @below {{can't access vector<2xi32> atomically}}
  llvm.store %v, %p atomic release {alignment = 8} : vector<2xi32>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{needs a float or a fixed vector of floats, but has i32}}
  llvm.atomicrmw fadd %p, %a monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr, %v: vector<2xi32>) {
  // expected-error @below {{needs a float or a fixed vector of floats, but has vector<2xi32>}}
  llvm.atomicrmw fadd %p, %v monotonic : !llvm.ptr, vector<2xi32>
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr, %h: i24) {
  // expected-error @below {{access i24 atomically}}
  llvm.atomicrmw add %p, %h monotonic : !llvm.ptr, i24
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr, %c: i1) {
  // expected-error @below {{can't access i1 atomically}}
  llvm.atomicrmw xchg %p, %c monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{can't have 'unordered' as its ordering}}
  llvm.atomicrmw add %p, %a unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr, %c: i1) {
  // expected-error @below {{can't access i1 atomically}}
  llvm.cmpxchg %p, %c, %c monotonic monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr, %f: f32) {
  // expected-error @below {{needs a signless integer or a pointer as 'cmp', not f32}}
  llvm.cmpxchg %p, %f, %f monotonic monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{can't have 'unordered' as its success_ordering}}
  llvm.cmpxchg %p, %a, %a unordered monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{can't have 'not_atomic' as its failure_ordering}}
  llvm.cmpxchg %p, %a, %a monotonic not_atomic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{can't have 'release' as its failure_ordering}}
  llvm.cmpxchg %p, %a, %a seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{needs !llvm.struct<(i32, i1)> as 'res' to go with 'val', not}}
  "llvm.cmpxchg"(%p, %a, %a) <{failure_ordering = 2, success_ordering = 2}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't have 'monotonic' as its ordering}}
  llvm.fence monotonic
  llvm.return
}
