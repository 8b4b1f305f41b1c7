// A switch's cases read back in full, at any width.
// RUN: mlir-c-opt --verify-roundtrip --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @high
// CHECK: 36893488147419103237: ^bb1,
// CHECK-NEXT: 18446744073709551615: ^bb1,
// CHECK-NEXT: -1: ^bb1
func.func @high(%x: i128) {
  "cf.switch"(%x)[^a, ^a, ^a, ^a] <{case_operand_segments = array<i32: 0, 0, 0>, case_values = dense<[36893488147419103237, 18446744073709551615, -1]> : vector<3xi128>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i128) -> ()
^a:
  return
}

// CHECK-LABEL: @low
// CHECK: 36893488147419103237: ^bb1,
// CHECK-NEXT: 18446744073709551615: ^bb1,
// CHECK-NEXT: -1: ^bb1
llvm.func @low(%x: i128) {
  "llvm.switch"(%x)[^a, ^a, ^a, ^a] <{case_operand_segments = array<i32: 0, 0, 0>, case_values = dense<[36893488147419103237, 18446744073709551615, -1]> : vector<3xi128>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i128) -> ()
^a:
  llvm.return
}

// CHECK-LABEL: @narrow
// CHECK: 255: ^bb1
// CHECK: 1: ^bb2
func.func @narrow(%x: si8, %y: i1) {
  cf.switch %x : si8, [default: ^a, -1: ^a]
^a:
  cf.switch %y : i1, [default: ^b, 1: ^b]
^b:
  return
}

// -----

func.func @too_wide(%x: i65) {
  // expected-error @below {{this integer doesn't fit in i65}}
  cf.switch %x : i65, [default: ^a, 36893488147419103232: ^a]
^a:
  return
}

// -----

llvm.func @no_bits(%x: i0) {
  // expected-error @below {{this integer doesn't fit in i0}}
  llvm.switch %x : i0, ^a [1: ^a]
^a:
  llvm.return
}
