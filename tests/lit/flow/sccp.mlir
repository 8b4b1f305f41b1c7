// RUN: mlir-c-opt %s --sccp | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   -- --sccp
// RUN: mlir-c-opt %s --pass-pipeline='builtin.module(func.func(sccp))' | FileCheck %s --check-prefix=ALONE

// On one function, nothing is known of the others.
// ALONE-LABEL: private @scale(
// ALONE-NEXT: arith.muli %arg0, %arg1

func.func private @note(i32) attributes {no_unwind}

// The branch that would change the value is taken only if it has changed.
// CHECK-LABEL: @through_a_loop(
// CHECK: return %c7_i32
func.func @through_a_loop(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c7 = arith.constant 7 : i32
  cf.br ^loop(%a, %c7 : i32, i32)
^loop(%i: i32, %x: i32):
  %same = arith.cmpi eq, %x, %c7 : i32
  cf.cond_br %same, ^latch(%x : i32), ^latch(%b : i32)
^latch(%y: i32):
  %next = arith.addi %i, %c1 : i32
  %more = arith.cmpi slt, %i, %c3 : i32
  cf.cond_br %more, ^loop(%next, %y : i32, i32), ^end
^end:
  return %y : i32
}

// CHECK-LABEL: @through_regions(
// CHECK: return %c7_i32
func.func @through_regions(%a: i32, %b: i32) -> i32 {
  %c7 = arith.constant 7 : i32
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %true = arith.constant true
  %n = arith.index_cast %a : i32 to index
  %r = scf.for %i = %i0 to %n step %i1 iter_args(%x = %c7) -> i32 {
    %y = scf.if %true -> i32 {
      scf.yield %x : i32
    } else {
      scf.yield %a : i32
    }
    scf.yield %y : i32
  }
  return %r : i32
}

// The first turn looks constant.
// CHECK-LABEL: @counts(
// CHECK: return %{{[0-9]+}}#0
func.func @counts(%a: i32, %b: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %r:2 = scf.while (%i = %c0, %x = %b) : (i32, i32) -> (i32, i32) {
    func.call @note(%i) : (i32) -> ()
    %more = arith.cmpi slt, %i, %c3 : i32
    scf.condition(%more) %i, %x : i32, i32
  } do {
^bb0(%j: i32, %y: i32):
    %next = arith.addi %j, %c1 : i32
    scf.yield %next, %y : i32, i32
  }
  return %r#0 : i32
}

// CHECK-LABEL: @through_calls(
// CHECK: call @scale
// CHECK: return %c7_i32
func.func @through_calls(%a: i32, %b: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c7 = arith.constant 7 : i32
  %less = arith.cmpi slt, %a, %b : i32
  %x = func.call @scale(%a, %c3) : (i32, i32) -> i32
  %y = func.call @scale(%x, %c3) : (i32, i32) -> i32
  func.call @note(%y) : (i32) -> ()
  %r = func.call @recurse(%c7, %less) : (i32, i1) -> i32
  return %r : i32
}

// CHECK-LABEL: @by_address(
// CHECK: call_indirect
func.func @by_address(%a: i32, %b: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %f = func.constant @taken : (i32) -> i32
  %x = func.call @taken(%c3) : (i32) -> i32
  %y = func.call_indirect %f(%a) : (i32) -> i32
  %r = arith.addi %x, %y : i32
  return %r : i32
}

// CHECK-LABEL: @scale(
// CHECK: arith.muli %arg0, %c3_i32
func.func private @scale(%x: i32, %by: i32) -> i32 {
  %r = arith.muli %x, %by : i32
  return %r : i32
}

func.func private @recurse(%x: i32, %again: i1) -> i32 {
  %false = arith.constant false
  %r = scf.if %again -> i32 {
    %y = func.call @recurse(%x, %false) : (i32, i1) -> i32
    scf.yield %y : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

// CHECK-LABEL: @taken(
// CHECK-NEXT: return %arg0
func.func private @taken(%x: i32) -> i32 {
  return %x : i32
}
