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

// -----

// expected-error @below {{this float doesn't fit in f64}}
"test.op"() {a = 1.0e999} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f32}}
"test.op"() {a = -1.0e40 : f32} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f16}}
"test.op"() {a = 65520.0 : f16} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f128}}
"test.op"() {a = 1.0e5000 : f128} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f8E4M3FN}}
"test.op"() {a = 465.0 : f8E4M3FN} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f4E2M1FN}}
"test.op"() {a = 7.0 : f4E2M1FN} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f8E8M0FNU}}
"test.op"() {a = -1.0 : f8E8M0FNU} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f32}}
"test.op"() {a = dense<[1.0, 1.0e40]> : vector<2xf32>} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f32}}
"test.op"() {a = dense<(1.0, 1.0e40)> : tensor<complex<f32>>} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f32}}
"test.op"() {a = array<f32: 1.0e40>} : () -> ()

// -----

// expected-error @below {{this float doesn't fit in f32}}
"test.op"() {a = sparse<[[1]], [1.0e40]> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i8}}
"test.op"() {a = dense<[1, 256]> : vector<2xi8>} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i8}}
"test.op"() {a = array<i8: 256>} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i8}}
"test.op"() {a = sparse<[[1]], [256]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{an element of the hex data doesn't fit in i4}}
"test.op"() {a = dense<"0x0110"> : vector<2xi4>} : () -> ()

// -----

// expected-error @below {{a dense array of i0 must be empty}}
"test.op"() {a = array<i0: 0>} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i8}}
"test.op"() {a = #llvm.constant_range<i8, 0, 257>} : () -> ()
