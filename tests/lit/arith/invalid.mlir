// What is refused in a constant.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{with a type}}
%0 = arith.constant unit

// -----

// expected-error @below {{a number or elements}}
%0 = arith.constant "text" : i8

// -----

// expected-error @below {{use a signless one}}
%0 = arith.constant 1 : ui8

// -----

// expected-error @below {{one repeated element}}
%0 = arith.constant dense<[1, 2]> : vector<[2]xi8>

// -----

// expected-error @below {{of its result's type}}
%0 = "arith.constant"() <{value = 1 : i8}> : () -> i16
