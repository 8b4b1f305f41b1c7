// What is refused in the cf dialect.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

func.func @f(%a: i1) {
  // expected-error @below {{a weight for each}}
  cf.cond_br %a weights([1]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @below {{a weight that isn't zero}}
  cf.cond_br %a weights([0, 0]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{only an integer}}
  cf.switch %a : f32, [default: ^end]
^end:
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{of its flag's type}}
  "cf.switch"(%a)[^end, ^end] <{case_operand_segments = array<i32: 0>,
    case_values = dense<1> : vector<1xi9>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{has 2 case values, but 1 cases}}
  "cf.switch"(%a)[^end, ^end] <{case_operand_segments = array<i32: 0>,
    case_values = dense<1> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}
