// Integers of any width, and floats of every format.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %t | diff %t -

// CHECK: {a = [1, -1, 16, 1 : i32, -7 : index, true, false, true, -1 : si1, 1 : ui1, 0 : i0]}
"test.op"() {a = [1, -1, 0x10, 1 : i32, - 7 : index, true, false, 1 : i1, -1 : si1, 1 : ui1, 0 : i0]} : () -> ()

// CHECK: {a = [-1 : i8, -128 : i8, 255 : ui8, 127 : si8, -1]}
"test.op"() {a = [255 : i8, -128 : i8, 255 : ui8, 127 : si8, 18446744073709551615]} : () -> ()

// CHECK: {a = [18446744073709551615 : ui64, -9223372036854775808, 18446744073709551616 : i66]}
"test.op"() {a = [18446744073709551615 : ui64, -9223372036854775808, 18446744073709551616 : i66]} : () -> ()

// CHECK: {a = [-170141183460469231731687303715884105728 : i128, -1 : i100000]}
"test.op"() {a = [-170141183460469231731687303715884105728 : i128, -1 : i100000]} : () -> ()

// CHECK: {a = 340282366920938463463374607431768211455 : ui128}
"test.op"() {a = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : ui128} : () -> ()

// CHECK: {a = [1.000000e+00, -0.000000e+00, 1.000000e+00, 1.000000e-01, 1.000000e-01 : f32, 1.500000e+300, 2.500530e-03 : f16, 0.000000e+00]}
"test.op"() {a = [1.0, -0.0, 1., 0.1, 0.1 : f32, 1.5e300, 2.5E-3 : f16, 1.0e-999]} : () -> ()

// CHECK: {a = [3.1415926535897931, 3.14159274 : f32, 3.140630e+00 : bf16]}
"test.op"() {a = [3.141592653589793, 3.141592653589793 : f32, 3.141592653589793 : bf16]} : () -> ()

// CHECK: {a = [0x419D6F3454000000 : f64, 1.23456789E+12, 1.2345678000000001E-4, 0.0012345678000000001]}
"test.op"() {a = [123456789.0, 1234567890000.0, 0.00012345678, 0.0012345678]} : () -> ()

// CHECK: {a = [0x7FF8000000000001 : f64, 0xFF800000 : f32, 1.401300e-45 : f32, 1.000000e+00 : f16]}
"test.op"() {a = [0x7FF8000000000001 : f64, 0xFF800000 : f32, 0x1 : f32, 0x3C00 : f16]} : () -> ()

// CHECK: {a = [0x3FFBCCCCCCCCCCCCCCCD : f80, 0x3FFB999999999999999999999999999A : f128, 9.997550e-02 : tf32]}
"test.op"() {a = [0.1 : f80, 0.1 : f128, 0.1 : tf32]} : () -> ()

// CHECK: {a = [3.125000e-01 : f8E5M2, 3.125000e-01 : f8E4M3, 4.480000e+02 : f8E4M3FN, 0.000000e+00 : f8E5M2FNUZ]}
"test.op"() {a = [0.3 : f8E5M2, 0.3 : f8E4M3, 464.0 : f8E4M3FN, -0.0 : f8E5M2FNUZ]} : () -> ()

// CHECK: {a = [3.125000e-01 : f8E4M3FNUZ, 3.125000e-01 : f8E4M3B11FNUZ, 2.968750e-01 : f8E3M4]}
"test.op"() {a = [0.3 : f8E4M3FNUZ, 0.3 : f8E4M3B11FNUZ, 0.3 : f8E3M4]} : () -> ()

// CHECK: {a = [2.500000e-01 : f8E8M0FNU, 7.500000e+00 : f6E2M3FN, 3.125000e-01 : f6E3M2FN, 2.000000e+00 : f4E2M1FN]}
"test.op"() {a = [0.25 : f8E8M0FNU, 7.7 : f6E2M3FN, 0.3 : f6E3M2FN, 2.5 : f4E2M1FN]} : () -> ()

// A literal is rounded once, to its own type. Through a double, each of these would differ.
// CHECK: {a = [0x452FDA763FC8CB9FF9E6 : f80, 0x3ACE95FE7E07C91EFAFA : f80, 0x40348000000000000400 : f80, 1.00000012 : f32]}
"test.op"() {a = [1.0e400 : f80, 1.0e-400 : f80, 9007199254740993.0 : f80, 1.00000005960464477539062500001 : f32]} : () -> ()

// CHECK: {a = dense<1.00000012> : vector<2xf32>, b = array<f32: 1.00000012>, c = sparse<1, 1.00000012> : tensor<2xf32>}
"test.op"() {
  a = dense<1.00000005960464477539062500001> : vector<2xf32>,
  b = array<f32: 1.00000005960464477539062500001>,
  c = sparse<[[1]], [1.00000005960464477539062500001]> : tensor<2xf32>
} : () -> ()

// An f80 that lacks its leading one keeps its bits.
// CHECK: {a = 0x3FFF0000000000000001 : f80}
"test.op"() {a = 0x3FFF0000000000000001 : f80} : () -> ()
