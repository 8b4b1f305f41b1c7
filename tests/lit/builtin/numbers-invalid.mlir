// What is refused in a number.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{this integer doesn't fit in i8}}
"test.op"() {a = 256 : i8} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i8}}
"test.op"() {a = -129 : i8} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in si8}}
"test.op"() {a = 128 : si8} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in ui8}}
"test.op"() {a = -1 : ui8} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i0}}
"test.op"() {a = 1 : i0} : () -> ()

// -----

// expected-error @below {{an integer has no negative zero; write 0}}
"test.op"() {a = -0} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in index}}
"test.op"() {a = 9223372036854775808 : index} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i64}}
"test.op"() {a = 18446744073709551616} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i128}}
"test.op"() {a = 0x100000000000000000000000000000000 : i128} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i65}}
"test.op"() {a = 36893488147419103232 : i65} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i128}}
"test.op"() {a = 340282366920938463463374607431768211456 : i128} : () -> ()

// -----

// expected-error @below {{expected a number}}
"test.op"() {a = - true} : () -> ()

// -----

// expected-error @below {{a float can't have the type i32}}
"test.op"() {a = 1.0 : i32} : () -> ()

// -----

// expected-error @below {{a decimal float needs a point; add '.0'}}
"test.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @below {{a hexadecimal float is its bits, and takes no '-'}}
"test.op"() {a = -0x1 : f32} : () -> ()

// -----

// expected-error @below {{these bits don't fit in f16}}
"test.op"() {a = 0x10000 : f16} : () -> ()

// -----

// expected-error @below {{a number can't have the type tuple<>}}
"test.op"() {a = 1 : tuple<>} : () -> ()
