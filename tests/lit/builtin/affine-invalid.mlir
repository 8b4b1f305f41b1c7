// What is refused in an affine map or integer set.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{"i" is declared twice}}
"test.op"() {a = affine_map<(i, i) -> ()>} : () -> ()

// -----

// expected-error @below {{expected a name}}
"test.op"() {a = affine_map<(1) -> ()>} : () -> ()

// -----

// expected-error @below {{no dimension or symbol is named "j"}}
"test.op"() {a = affine_map<(i) -> (j)>} : () -> ()

// -----

// expected-error @below {{expected an affine expression}}
"test.op"() {a = affine_map<(i) -> (i +)>} : () -> ()

// -----

// expected-error @below {{multiplying dimensions is not affine}}
"test.op"() {a = affine_map<(i) -> (i * i)>} : () -> ()

// -----

// expected-error @below {{dividing by a dimension is not affine}}
"test.op"() {a = affine_map<(i) -> (2 mod i)>} : () -> ()

// -----

// expected-error @below {{expected an integer from 0 to 9223372036854775807}}
"test.op"() {a = affine_map<() -> (9223372036854775808)>} : () -> ()

// -----

// expected-error @below {{expected '->'}}
"test.op"() {a = affine_map<(i) : (i >= 0)>} : () -> ()

// -----

// expected-error @below {{expected '>=', '<=' or '=='}}
"test.op"() {a = affine_set<(i) : (i)>} : () -> ()

// -----

// expected-error @below {{expected '='}}
"test.op"() {a = affine_set<(i) : (i > 0)>} : () -> ()
