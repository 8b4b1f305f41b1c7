// What is refused.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

func.func @f(%a: i8) {
  // expected-error @below {{a float}}
  math.sqrt %a : i8
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{a signless integer}}
  math.ctpop %a : f32
  return
}

// -----

func.func @f(%a: vector<2xf32>, %n: i32) {
  // expected-error @below {{same shape}}
  math.fpowi %a, %n : vector<2xf32>, i32
  return
}
