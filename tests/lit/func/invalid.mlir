// What is refused in the func dialect.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{can't be public}}
func.func @f()

// -----

// expected-error @below {{body can't be empty}}
func.func @f() {}

// -----

// expected-error @below {{has 'plain' on input 0}}
func.func private @f(i8 {plain})

// -----

// expected-error @below {{has 'plain' on result 0}}
func.func private @f() -> (i8 {plain})

// -----

// expected-error @below {{for each input}}
func.func private @f() attributes {arg_attrs = [{}]}

// -----

// expected-error @below {{has 0 values for the 1 inputs}}
func.func @f(i8) {
  return
}

// -----

func.func @f() -> i8 {
  // expected-error @below {{has 0 values for the 1 results}}
  return
}

// -----

func.func @f(%a: i1) -> i8 {
  // expected-error @below {{has i1 for result 0}}
  return %a : i1
}

// -----

// expected-error @below {{func.func}}
func.return

// -----

func.func @f() {
  // expected-error @below {{refers to @g, which is no func.func}}
  call @g() : () -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @below {{has 0 values for the 1 inputs}}
  call @f() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{has 1 values for the 0 results}}
  %0 = call @f() : () -> i1
  return
}

// -----

func.func @f() {
  // expected-error @below {{must give its function's type}}
  %0 = constant @f : () -> i1
  return
}

// -----

func.func @f(%g: (i1) -> ()) {
  // expected-error @below {{a function with 0 inputs}}
  call_indirect %g() : (i1) -> ()
  return
}

// -----

func.func @f(%g: (i1) -> ()) {
  // expected-error @below {{has 0 values for the 1 inputs}}
  "func.call_indirect"(%g) : ((i1) -> ()) -> ()
  return
}
