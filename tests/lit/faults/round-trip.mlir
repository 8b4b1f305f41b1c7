// What once printed as text that could not be read back.
// RUN: mlir-c-opt --allow-unregistered-dialect --verify-roundtrip --mlir-print-local-scope %s | FileCheck %s

// CHECK: {a = !other<name<1>, <2>>, b = !other.name<"\">", () -> i1>}
"test.op"() {a = !other<name<1>, <2>>, b = !other<name<"\">", () -> i1>>} : () -> ()

// CHECK: -> (-9223372036854775808)>
"test.op"() {a = affine_map<() -> (-9223372036854775807 - 1)>} : () -> ()

// CHECK: sparse<{{\[}}[1, 1], [1, 1]], [1, 2]>
"test.op"() {a = sparse<[[1, 1], [1, 1]], [1, 2]> : tensor<2x2xi8>} : () -> ()

// CHECK: -> (d0 + (d0 + d1), d1 + (d0 + d2), (d0 + (d1 + d2 * 2)) floordiv 2)>
"test.op"() {a = affine_map<(i, j, k) -> (i + (i + j), j + (i + k), (i + (j + k * 2)) floordiv 2)>} : () -> ()

// CHECK: -> (d0 + (-d1 + d2))>
"test.op"() {a = affine_map<(i, j, k) -> (i + (-j + k))>} : () -> ()
