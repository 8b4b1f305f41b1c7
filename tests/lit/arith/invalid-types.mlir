// What is refused.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

func.func @f(%a: ui8) {
  // expected-error @below {{a signless integer or index}}
  arith.addi %a, %a : ui8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{a float}}
  arith.addf %a, %a : i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{a wider result}}
  arith.extui %a : i8 to i8
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{a signless integer}}
  arith.extsi %a : index to i128
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{a narrower result}}
  arith.truncf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{the same width}}
  arith.bitcast %a : f32 to i64
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{one index and one integer}}
  arith.index_cast %a : i8 to i16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{same shape}}
  arith.sitofp %a : i8 to vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{same shape}}
  arith.sitofp %a : vector<2xi8> to vector<[2]xf32>
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{same shape}}
  arith.sitofp %a : vector<2xi8> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<?xf16>) {
  // expected-error @below {{same shape}}
  arith.extf %a : tensor<?xf16> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf16, "e">) {
  // expected-error @below {{same shape}}
  arith.extf %a : tensor<2xf16, "e"> to tensor<2xf32>
  return
}

// -----

func.func @f(%c: vector<2xi1>, %a: i8) {
  // expected-error @below {{needs a condition}}
  arith.select %c, %a, %a : vector<2xi1>, i8
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{same shape}}
  arith.addui_extended %a, %a : vector<2xi8>, i1
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{an integer comparison}}
  arith.cmpi oeq, %a, %a : i8
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{arith.scaling_extf}}
  arith.scaling_extf %a, %a : f32, f32 to f64
  return
}
