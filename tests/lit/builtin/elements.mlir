// Dense arrays, and dense and sparse elements.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %t | diff %t -

// CHECK: {a = [array<i32>, array<i1: true, false>, array<i8: -1, -1>, array<ui8: 255>]}
"test.op"() {a = [array<i32>, array<i1: true, false>, array<i8: 255, -1>, array<ui8: 255>]} : () -> ()

// CHECK: {a = [array<i128: -1>, array<f32: 1.500000e+00, 0x7FC00000>, array<bf16: -0.000000e+00>]}
"test.op"() {a = [array<i128: -1>, array<f32: 1.5, 0x7FC00000>, array<bf16: -0.0>]} : () -> ()

// CHECK: {a = [dense<> : tensor<0xi8>, dense<> : tensor<0xi8>, dense<> : tensor<2x0xi8>]}
"test.op"() {a = [dense<> : tensor<0xi8>, dense<[]> : tensor<0xi8>, dense<[[], []]> : tensor<2x0xi8>]} : () -> ()

// CHECK: {a = [dense<7> : tensor<i8>, dense<7> : vector<2xi8>, dense<true> : vector<[4]xi1>]}
"test.op"() {a = [dense<7> : tensor<i8>, dense<[7, 7]> : vector<2xi8>, dense<1> : vector<[4]xi1>]} : () -> ()

// CHECK{LITERAL}: {a = dense<[[1, -2, 3], [4, 5, -1]]> : tensor<2x3xi8>}
"test.op"() {a = dense<[[1, -2, 3], [4, 5, 255]]> : tensor<2x3xi8>} : () -> ()

// CHECK{LITERAL}: {a = dense<[[[true], [false]]]> : tensor<1x2x1xi1>}
"test.op"() {a = dense<[[[true], [false]]]> : tensor<1x2x1xi1>} : () -> ()

// CHECK: {a = dense<[1, -1180591620717411303424]> : tensor<2xi71>}
"test.op"() {a = dense<[1, -1180591620717411303424]> : tensor<2xi71>} : () -> ()

// CHECK: {a = dense<[1.500000e+00, 0x7F800000]> : memref<2xf32>}
"test.op"() {a = dense<[1.5, 0x7F800000]> : memref<2xf32>} : () -> ()

// CHECK: {a = [dense<(1,-2)> : tensor<2xcomplex<i8>>, dense<> : tensor<0xcomplex<i8>>]}
"test.op"() {a = [dense<(1, -2)> : tensor<2xcomplex<i8>>, dense<> : tensor<0xcomplex<i8>>]} : () -> ()

// CHECK: {a = dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f16>>}
"test.op"() {a = dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f16>>} : () -> ()

// CHECK: {a = [dense<["a", "b"]> : tensor<2x!other.text>, dense<"a"> : tensor<2x!other.text>]}
"test.op"() {a = [dense<["a", "b"]> : tensor<2x!other.text>, dense<["a", "a"]> : tensor<2x!other.text>]} : () -> ()

// CHECK: {a = [dense<[1, -1]> : tensor<2xi16>, dense<1.000000e+00> : tensor<3xf32>]}
"test.op"() {a = [dense<"0x0100FFFF"> : tensor<2xi16>, dense<"0x0000803F"> : tensor<3xf32>]} : () -> ()

// CHECK: {a = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<99xi1>]}
"test.op"() {a = [dense<"0x05"> : tensor<3xi1>, dense<"0xFF"> : tensor<99xi1>]} : () -> ()

// CHECK: {a = dense<"0x01020304050607080910111213"> : tensor<101xi1>}
"test.op"() {a = dense<"0x01020304050607080910111213"> : tensor<101xi1>} : () -> ()

// CHECK: {a = [sparse<> : tensor<2x2xf32>, sparse<1, 5> : tensor<2x2xi8>]}
"test.op"() {a = [sparse<> : tensor<2x2xf32>, sparse<1, 5> : tensor<2x2xi8>]} : () -> ()

// CHECK{LITERAL}: {a = sparse<[[0, 1], [1, 0]], [1.000000e+00, 2.000000e+00]> : tensor<2x2xf16>}
"test.op"() {a = sparse<[[0, 1], [1, 0]], [1.0, 2.0]> : tensor<2x2xf16>} : () -> ()

// CHECK: {a = [sparse<[0, 2], [1, 2]> : tensor<3xi8>, sparse<0, "a"> : tensor<1x!other.text>]}
"test.op"() {a = [sparse<[0, 2], "0x0102"> : tensor<3xi8>, sparse<[[0]], "a"> : tensor<1x!other.text>]} : () -> ()
