// An `arith.constant` that a narrow index can't hold is refused, and folding neither hides one nor
// makes one. An `index.constant` is its low bits.
// RUN: mlir-c-opt %s --split-input-file --verify-diagnostics --convert-to-llvm=index-bitwidth=32 \
// RUN:   | FileCheck %s
// RUN: mlir-c-opt %s --split-input-file --verify-diagnostics --canonicalize \
// RUN:   --convert-to-llvm=index-bitwidth=32 | FileCheck %s

module attributes {llvm.target_triple = "i686-linux-gnu"} {
  func.func @cast() -> i64 {
    // expected-error @+1 {{4294967297, which an index of 32 bits can't hold; compute in i64, or use 'index.constant'}}
    %c = arith.constant 4294967297 : index
    %r = arith.index_cast %c : index to i64
    return %r : i64
  }
}

// -----

func.func @negative() -> index {
  // expected-error @+1 {{has the value -2147483649}}
  %c = arith.constant -2147483649 : index
  return %c : index
}

// -----

func.func @lanes() -> vector<2xindex> {
  // expected-error @+1 {{has the value 4294967296}}
  %c = arith.constant dense<[1, 4294967296]> : vector<2xindex>
  return %c : vector<2xindex>
}

// -----

// CHECK-LABEL: @extremes
// CHECK-DAG: constant(-1 : i32)
// CHECK-DAG: constant(-2147483648 : i32)
func.func @extremes() -> (index, index) {
  %most = arith.constant 4294967295 : index
  %least = arith.constant -2147483648 : index
  return %most, %least : index, index
}

// CHECK-LABEL: @wraps
// CHECK: llvm.mul
func.func @wraps() -> index {
  %c = arith.constant 65537 : index
  %square = arith.muli %c, %c : index
  return %square : index
}

// CHECK-LABEL: @low_bits
// CHECK: constant(5 : i32)
func.func @low_bits() -> index {
  %c = index.constant 4294967301
  return %c : index
}
