// RUN: mlir-c-opt %s --canonicalize | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   %root/dialects/scf/patterns.c -- --canonicalize

func.func private @note(i32) attributes {no_unwind}

// CHECK-LABEL: @inline_taken_region(
// CHECK-NOT: scf.
// CHECK: return %arg1
func.func @inline_taken_region(%a: i32, %b: i32) -> i32 {
  %i2 = arith.constant 2 : index
  %false = arith.constant false
  scf.if %false {
    func.call @note(%a) : (i32) -> ()
  }
  %x = scf.if %false -> i32 {
    scf.yield %a : i32
  } else {
    func.call @note(%b) : (i32) -> ()
    scf.yield %b : i32
  }
  %r = scf.index_switch %i2 -> i32
  case 2 {
    func.call @note(%x) : (i32) -> ()
    scf.yield %x : i32
  }
  default {
    scf.yield %a : i32
  }
  return %r : i32
}

// CHECK-LABEL: @assume_if_condition(
// CHECK: scf.if
// CHECK-NOT: scf.if
func.func @assume_if_condition(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  scf.if %less {
    scf.if %less {
      func.call @note(%a) : (i32) -> ()
    }
  } else {
    %x = arith.extui %less : i1 to i32
    func.call @note(%x) : (i32) -> ()
  }
  return %a : i32
}

// CHECK-LABEL: @forward_common_yields(
// CHECK: return %arg1
func.func @forward_common_yields(%a: i32, %b: i32) -> i32 {
  %n = arith.index_cast %a : i32 to index
  %r:2 = scf.index_switch %n -> i32, i32
  case 1 {
    scf.yield %b, %b : i32, i32
  }
  default {
    scf.yield %b, %a : i32, i32
  }
  func.call @note(%r#1) : (i32) -> ()
  return %r#0 : i32
}

// CHECK-LABEL: @select_yields(
// CHECK: arith.select %{{.*}}, %arg0, %arg1
// CHECK-NOT: scf.if
func.func @select_yields(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  %r = scf.if %less -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %b : i32
  }
  return %r : i32
}

// CHECK-LABEL: @drop_unused_results(
// CHECK: scf.if %{{.*}} -> (i32) {
func.func @drop_unused_results(%a: i32, %b: i32) -> i32 {
  %c7 = arith.constant 7 : i32
  %less = arith.cmpi slt, %a, %b : i32
  %r:2 = scf.if %less -> (i32, i32) {
    %x = arith.muli %a, %b : i32
    scf.yield %a, %x : i32, i32
  } else {
    scf.yield %b, %c7 : i32, i32
  }
  return %r#1 : i32
}

// CHECK-LABEL: @drop_unused_results_of_blocks(
// CHECK: scf.execute_region -> i32 {
func.func @drop_unused_results_of_blocks(%a: i32, %b: i32) -> i32 {
  %c7 = arith.constant 7 : i32
  %less = arith.cmpi slt, %a, %b : i32
  %r:2 = scf.execute_region -> (i32, i32) {
    cf.cond_br %less, ^yes, ^no
^yes:
    scf.yield %a, %b : i32, i32
^no:
    scf.yield %b, %c7 : i32, i32
  }
  return %r#1 : i32
}

// CHECK-LABEL: @drop_empty_else(
// CHECK: scf.if
// CHECK-NOT: else
func.func @drop_empty_else(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  scf.if %less {
    func.call @note(%a) : (i32) -> ()
  } else {
    %unused = arith.muli %a, %b : i32
  }
  return %a : i32
}

// CHECK-LABEL: @inline_only_block(
// CHECK-NEXT: call @note
// CHECK-NEXT: return %arg1
func.func @inline_only_block(%a: i32, %b: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    func.call @note(%a) : (i32) -> ()
    scf.yield %b : i32
  }
  return %r : i32
}

// CHECK-LABEL: @skip_loop(
// CHECK-NEXT: return %arg1
func.func @skip_loop(%a: i32, %b: i32) -> i32 {
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %i3 = arith.constant 3 : index
  %r = scf.for %i = %i3 to %i2 step %i1 iter_args(%x = %b) -> i32 {
    func.call @note(%x) : (i32) -> ()
    %y = arith.addi %x, %a : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// CHECK-LABEL: @skip_loop_of_equal_bounds(
// CHECK-NEXT: return %arg1
func.func @skip_loop_of_equal_bounds(%a: i32, %b: i32) -> i32 {
  %i1 = arith.constant 1 : index
  %n = arith.index_cast %a : i32 to index
  %r = scf.for %i = %n to %n step %i1 iter_args(%x = %b) -> i32 {
    func.call @note(%x) : (i32) -> ()
    %y = arith.addi %x, %a : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// CHECK-LABEL: @inline_only_turn(
// CHECK-NOT: scf.for
// CHECK: arith.addi
func.func @inline_only_turn(%a: i32, %b: i32) -> i32 {
  %i1 = arith.constant 1 : index
  %i3 = arith.constant 3 : index
  %i4 = arith.constant 4 : index
  %r = scf.for %i = %i1 to %i4 step %i3 iter_args(%x = %b) -> i32 {
    func.call @note(%x) : (i32) -> ()
    %y = arith.addi %x, %a : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// CHECK-LABEL: @inline_only_turn_of_two(
// CHECK: scf.for
func.func @inline_only_turn_of_two(%a: i32, %b: i32) -> i32 {
  %i1 = arith.constant 1 : index
  %i3 = arith.constant 3 : index
  %i5 = arith.constant 5 : index
  %r = scf.for %i = %i1 to %i5 step %i3 iter_args(%x = %b) -> i32 {
    func.call @note(%x) : (i32) -> ()
    %y = arith.addi %x, %a : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// The bound is negative if it is read as signed.
// CHECK-LABEL: @inline_only_turn_unsigned(
// CHECK: scf.for unsigned
func.func @inline_only_turn_unsigned(%a: i32, %b: i32) -> i32 {
  %from = arith.constant 0 : i8
  %to = arith.constant 200 : i8
  %by = arith.constant 120 : i8
  %r = scf.for unsigned %i = %from to %to step %by iter_args(%x = %b) -> i32 : i8 {
    func.call @note(%x) : (i32) -> ()
    %y = arith.addi %x, %a : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// The distance between the bounds overflows.
// CHECK-LABEL: @inline_only_turn_far(
// CHECK: scf.for
func.func @inline_only_turn_far(%a: i32, %b: i32) -> i32 {
  %from = arith.constant -100 : i8
  %to = arith.constant 100 : i8
  %by = arith.constant 120 : i8
  %r = scf.for %i = %from to %to step %by iter_args(%x = %b) -> i32 : i8 {
    func.call @note(%x) : (i32) -> ()
    %y = arith.addi %x, %a : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// The end of the turn frees the memory.
// CHECK-LABEL: @inline_only_turn_allocating(
// CHECK: scf.for
func.func @inline_only_turn_allocating(%a: i32, %b: i32) -> i32 {
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  scf.for %i = %i0 to %i1 step %i1 {
    %m = memref.alloca() : memref<i32>
    memref.store %a, %m[] : memref<i32>
    %x = memref.load %m[] : memref<i32>
    func.call @note(%x) : (i32) -> ()
  }
  return %a : i32
}

// CHECK-LABEL: @forward_invariants(
// CHECK-NOT: scf.for
// CHECK: arith.subi %arg1, %arg0
func.func @forward_invariants(%a: i32, %b: i32) -> i32 {
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %i3 = arith.constant 3 : index
  %r:2 = scf.for %i = %i0 to %i3 step %i1 iter_args(%x = %b, %y = %b) -> (i32, i32) {
    scf.yield %x, %a : i32, i32
  }
  %d = arith.subi %r#0, %r#1 : i32
  return %d : i32
}

// The loop may not run.
// CHECK-LABEL: @forward_invariants_of_any_turns(
// CHECK: scf.for
func.func @forward_invariants_of_any_turns(%a: i32, %b: i32) -> i32 {
  %c9 = arith.constant 9 : i32
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %n = arith.index_cast %a : i32 to index
  %r = scf.for %i = %i0 to %n step %i1 iter_args(%x = %b) -> i32 {
    scf.yield %c9 : i32
  }
  return %r : i32
}

// CHECK-LABEL: @drop_unused_carried(
// CHECK-> (i32) {
func.func @drop_unused_carried(%a: i32, %b: i32) -> i32 {
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %n = arith.index_cast %a : i32 to index
  %r:2 = scf.for %i = %i0 to %n step %i1 iter_args(%x = %a, %y = %b) -> (i32, i32) {
    %z = arith.addi %y, %a : i32
    scf.yield %z, %z : i32, i32
  }
  return %r#1 : i32
}

// CHECK-LABEL: @inline_failing_test(
// CHECK-NEXT: call @note(%arg0)
// CHECK-NEXT: return %arg1
func.func @inline_failing_test(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %false = arith.constant false
  %r:2 = scf.while (%i = %a, %x = %b) : (i32, i32) -> (i32, i32) {
    func.call @note(%i) : (i32) -> ()
    %more = arith.cmpi slt, %i, %c3 : i32
    scf.condition(%false) %i, %x : i32, i32
  } do {
^bb0(%j: i32, %y: i32):
    %next = arith.addi %j, %c1 : i32
    scf.yield %next, %j : i32, i32
  }
  return %r#1 : i32
}

// CHECK-LABEL: @forward_while_invariants(
// CHECK: (i32) -> i32 {
// CHECK: return %arg1
func.func @forward_while_invariants(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %r:2 = scf.while (%i = %a, %x = %b) : (i32, i32) -> (i32, i32) {
    func.call @note(%i) : (i32) -> ()
    %more = arith.cmpi slt, %i, %c3 : i32
    scf.condition(%more) %i, %x : i32, i32
  } do {
^bb0(%j: i32, %y: i32):
    %next = arith.addi %j, %c1 : i32
    scf.yield %next, %y : i32, i32
  }
  return %r#1 : i32
}

// CHECK-LABEL: @drop_unused_inits(
// CHECK: (i32) -> i32 {
func.func @drop_unused_inits(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %r:2 = scf.while (%i = %a, %x = %b) : (i32, i32) -> (i32, i32) {
    func.call @note(%i) : (i32) -> ()
    %more = arith.cmpi slt, %i, %c3 : i32
    scf.condition(%more) %i, %i : i32, i32
  } do {
^bb0(%j: i32, %y: i32):
    %next = arith.addi %j, %c1 : i32
    scf.yield %next, %j : i32, i32
  }
  return %r#0 : i32
}

// CHECK-LABEL: @drop_unused_passed(
// CHECK: (i32, i32) -> i32 {
func.func @drop_unused_passed(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %r:2 = scf.while (%i = %a, %x = %b) : (i32, i32) -> (i32, i32) {
    func.call @note(%x) : (i32) -> ()
    %more = arith.cmpi slt, %i, %c3 : i32
    scf.condition(%more) %i, %x : i32, i32
  } do {
^bb0(%j: i32, %y: i32):
    %next = arith.addi %j, %c1 : i32
    scf.yield %next, %j : i32, i32
  }
  return %r#0 : i32
}
