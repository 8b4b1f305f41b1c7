// RUN: mlir-c-opt %s --canonicalize | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   %root/dialects/cf/patterns.c -- --canonicalize

func.func private @note(i32) attributes {no_unwind}

// CHECK-LABEL: @drop_true_assertion(
// CHECK-NEXT: return
func.func @drop_true_assertion(%a: i32, %b: i32) -> i32 {
  %true = arith.constant true
  cf.assert %true, "never"
  return %a : i32
}

// CHECK-LABEL: @select_arguments(
// CHECK: %[[R:.*]] = arith.select %{{.*}}, %arg0, %arg1
// CHECK-NEXT: return %[[R]]
func.func @select_arguments(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  cf.cond_br %less, ^join(%a : i32), ^join(%b : i32)
^join(%r: i32):
  return %r : i32
}

// CHECK-LABEL: @assume_branch_condition(
// CHECK: cf.cond_br
// CHECK-NOT: cf.cond_br
func.func @assume_branch_condition(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  cf.cond_br %less, ^first, ^other
^first:
  func.call @note(%a) : (i32) -> ()
  cf.cond_br %less, ^second, ^other
^second:
  return %a : i32
^other:
  return %b : i32
}

// A block with a second way in knows nothing of the condition.
// CHECK-LABEL: @assume_branch_condition_shared(
// CHECK: arith.extui
func.func @assume_branch_condition_shared(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  cf.cond_br %less, ^join, ^other
^other:
  func.call @note(%a) : (i32) -> ()
  cf.br ^join
^join:
  %r = arith.extui %less : i1 to i32
  return %r : i32
}

// CHECK-LABEL: @drop_default_cases(
// CHECK: default:
// CHECK-NEXT: 2: ^bb
// CHECK-NEXT: 3: ^bb
// CHECK-NEXT: ]
func.func @drop_default_cases(%a: i32, %b: i32) -> i32 {
  %c7 = arith.constant 7 : i32
  cf.switch %a : i32, [default: ^join(%b : i32), 1: ^join(%b : i32), 2: ^join(%c7 : i32), 3: ^other]
^join(%r: i32):
  return %r : i32
^other:
  return %a : i32
}

// CHECK-LABEL: @follow_earlier_switch(
// CHECK: cf.switch
// CHECK: cf.switch
// CHECK-NEXT: default:
// CHECK-NEXT: 2: ^bb
// CHECK-NEXT: ]
// CHECK-NOT: cf.switch
func.func @follow_earlier_switch(%a: i32, %b: i32) -> i32 {
  %c7 = arith.constant 7 : i32
  %c8 = arith.constant 8 : i32
  %c9 = arith.constant 9 : i32
  cf.switch %a : i32, [default: ^rest, 1: ^one]
^rest:
  func.call @note(%b) : (i32) -> ()
  cf.switch %a : i32, [default: ^x, 1: ^y, 2: ^z]
^one:
  func.call @note(%a) : (i32) -> ()
  cf.switch %a : i32, [default: ^x, 1: ^y, 2: ^z]
^x:
  return %c7 : i32
^y:
  return %c8 : i32
^z:
  return %c9 : i32
}
