// What can't be lowered.
// RUN: mlir-c-opt --convert-to-llvm --split-input-file --verify-diagnostics %s

func.func @small(%a: f8E5M2) {
  // expected-error @below {{LLVM has no arithmetic on f8E5M2}}
  arith.addf %a, %a : f8E5M2
  return
}

// -----

func.func @tensor() {
  // expected-error @below {{tensor<2xi8>}}
  arith.constant dense<1> : tensor<2xi8>
  return
}

// -----

func.func @rounding(%a: f128) {
  // expected-error @below {{only with to_nearest_even}}
  arith.truncf %a upward : f128 to f80
  return
}

// -----

func.func @memref(%a: memref<2xi32>, %b: memref<2xi64>) {
  arith.index_cast %b : memref<2xi64> to memref<2xindex>
  // expected-error @below {{elements differ in width}}
  arith.index_cast %a : memref<2xi32> to memref<2xindex>
  return
}

// -----

func.func @scalable(%a: vector<[2]xf32>) {
  // expected-error @below {{a call for each lane}}
  math.erf %a : vector<[2]xf32>
  return
}

// -----

module attributes {llvm.target_triple = "arm64-apple-macosx"} {
  func.func @quad(%a: f128) {
    // expected-error @below {{libm has no 'sin' for f128}}
    math.sin %a : f128
    return
  }
}

// -----

module attributes {llvm.target_triple = "wasm32-wasi"} {
  func.func @bfloat(%a: bf16) {
    // expected-error @below {{no bf16 for WebAssembly}}
    arith.addf %a, %a : bf16
    return
  }
}
