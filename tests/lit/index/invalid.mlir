// What is refused.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

func.func @f(%a: index) {
  // expected-error @below {{must cast an index}}
  index.casts %a : index to index
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{must cast an index}}
  index.castu %a : i8 to i16
  return
}

// -----

func.func @f() {
  // expected-error @below {{an index}}
  index.constant true
  return
}

// -----

func.func @f(%a: i64) {
  // expected-error @below {{an index}}
  "index.add"(%a, %a) : (i64, i64) -> index
  return
}
