// RUN: mlir-c-opt %s --canonicalize | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   %root/dialects/memref/patterns.c -- --canonicalize

func.func private @note(i32) attributes {no_unwind}

// CHECK-LABEL: @know_rank(
// CHECK-NEXT: arith.constant 2
// CHECK-NOT: memref.
func.func @know_rank(%a: i32, %b: i32) -> i32 {
  %m = memref.alloca() : memref<2x3xi32>
  %u = memref.cast %m : memref<2x3xi32> to memref<*xi32>
  %x = memref.rank %u : memref<*xi32>
  %r = arith.index_cast %x : index to i32
  return %r : i32
}

// CHECK-LABEL: @know_size(
// CHECK-NOT: memref.
func.func @know_size(%a: i32, %b: i32) -> i32 {
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %n = arith.index_cast %a : i32 to index
  %size = arith.addi %n, %i2 : index
  %m = memref.alloca(%i1, %size) : memref<?x3x?xi32>
  %p = memref.dim %m, %i1 : memref<?x3x?xi32>
  %q = memref.dim %m, %i2 : memref<?x3x?xi32>
  %x = arith.muli %p, %q : index
  %r = arith.index_cast %x : index to i32
  return %r : i32
}

// CHECK-LABEL: @drop_idle_cast(
// CHECK-NOT: memref.cast
func.func @drop_idle_cast(%a: i32, %b: i32) -> i32 {
  %i1 = arith.constant 1 : index
  %m = memref.alloca() : memref<2xi32>
  %d = memref.cast %m : memref<2xi32> to memref<?xi32>
  %s = memref.cast %d : memref<?xi32> to memref<2xi32>
  memref.store %a, %s[%i1] : memref<2xi32>
  %r = memref.load %m[%i1] : memref<2xi32>
  return %r : i32
}

// CHECK-LABEL: @look_through_cast(
// CHECK-NOT: memref.cast
func.func @look_through_cast(%a: i32, %b: i32) -> i32 {
  %i1 = arith.constant 1 : index
  %m = memref.alloc() : memref<2xi32>
  %o = memref.alloca() : memref<2xi32>
  %d = memref.cast %m : memref<2xi32> to memref<?xi32>
  memref.store %a, %d[%i1] : memref<?xi32>
  %old = memref.atomic_rmw addi %b, %d[%i1] : (i32, memref<?xi32>) -> i32
  memref.copy %d, %o : memref<?xi32> to memref<2xi32>
  memref.dealloc %d : memref<?xi32>
  %r = memref.load %o[%i1] : memref<2xi32>
  return %r : i32
}

// CHECK-LABEL: @drop_self_copy(
// CHECK-NOT: memref.copy
func.func @drop_self_copy(%a: i32, %b: i32) -> i32 {
  %m = memref.alloca() : memref<i32>
  memref.store %a, %m[] : memref<i32>
  memref.copy %m, %m : memref<i32> to memref<i32>
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: @drop_unread_buffer(
// CHECK-NEXT: return
func.func @drop_unread_buffer(%a: i32, %b: i32) -> i32 {
  %m = memref.alloc() : memref<i32>
  memref.store %a, %m[] : memref<i32>
  memref.dealloc %m : memref<i32>
  return %b : i32
}

// CHECK-LABEL: @state_constant_sizes(
// CHECK: memref.alloca() {alignment = 64 : i64} : memref<2x3xi32>
func.func @state_constant_sizes(%a: i32, %b: i32) -> i32 {
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %i3 = arith.constant 3 : index
  %m = memref.alloca(%i3) {alignment = 64} : memref<2x?xi32>
  memref.store %a, %m[%i1, %i0] : memref<2x?xi32>
  memref.store %b, %m[%i0, %i2] : memref<2x?xi32>
  %r = memref.load %m[%i1, %i0] : memref<2x?xi32>
  return %r : i32
}

// An unranked memref is asked only where its rank allows it, and a dimension that it lacks stays
// unknown.
// CHECK-LABEL: @know_size_of_unranked(
// CHECK: scf.if
// CHECK-DAG: memref.dim %{{.*}}, %c2
// CHECK-DAG: memref.dim %{{.*}} : memref<*xi32>
func.func @know_size_of_unranked(%a: i32, %b: i32) -> i32 {
  %c100 = arith.constant 100 : i32
  %i0 = arith.constant 0 : index
  %i2 = arith.constant 2 : index
  %row = memref.alloca() : memref<5xi32>
  %scalar = memref.alloca() : memref<i32>
  %u = memref.cast %row : memref<5xi32> to memref<*xi32>
  %v = memref.cast %scalar : memref<i32> to memref<*xi32>
  %never = arith.cmpi eq, %a, %c100 : i32
  %size = scf.if %never -> index {
    %x = memref.dim %u, %i2 : memref<*xi32>
    %y = memref.dim %v, %i0 : memref<*xi32>
    %sum = arith.addi %x, %y : index
    scf.yield %sum : index
  } else {
    %x = memref.dim %u, %i0 : memref<*xi32>
    scf.yield %x : index
  }
  %r = arith.index_cast %size : index to i32
  return %r : i32
}

// CHECK-LABEL: @look_through_cast_for_address(
// CHECK-NOT: memref.cast
func.func @look_through_cast_for_address(%a: i32, %b: i32) -> i32 {
  %m = memref.alloca() : memref<2xi32>
  %d = memref.cast %m : memref<2xi32> to memref<?xi32>
  %p = memref.extract_aligned_pointer_as_index %m : memref<2xi32> -> index
  %q = memref.extract_aligned_pointer_as_index %d : memref<?xi32> -> index
  %distance = arith.subi %p, %q : index
  %r = arith.index_cast %distance : index to i32
  return %r : i32
}
