// What is refused in the scf dialect.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

func.func @f(%c: i1) {
  // expected-error @below {{needs an 'else'}}
  %r = scf.if %c -> i1 { scf.yield %c : i1 }
  return
}

// -----

func.func @f(%i: index, %c: i1) {
  // expected-error @below {{number 0 is index and i1}}
  %r = scf.for %j = %i to %i step %i iter_args(%k = %c) -> i1 {
    // expected-note @below {{given here}}
    scf.yield %j : index
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{has the case 1 twice}}
  scf.index_switch %i case 1 { scf.yield } case 1 { scf.yield } default {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs 'scf.condition'}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

// An op that mlir-c lacks passes only in the generic form.
func.func @f() {
  "scf.parallel"() ({ scf.yield }) : () -> ()
  return
}

// -----

// expected-error @below {{mlir-c doesn't have the op 'scf.parallel'}}
scf.parallel
