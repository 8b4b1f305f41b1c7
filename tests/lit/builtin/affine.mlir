// Affine maps and integer sets, which are simplified as they are read.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %t | diff %t -

// CHECK: {a = [affine_map<() -> ()>, affine_map<(d0, d1)[s0] -> (d1, d0, s0, 5)>]}
"test.op"() {a = [affine_map<() -> ()>, affine_map<(i, j)[n] -> (j, i, n, 5)>]} : () -> ()

// CHECK: {a = affine_map<(d0, d1)[s0] -> (d0 + 1, d0 + s0, d0 + d1, d0, d0 + 5, d0 + d1 + 2)>}
"test.op"() {a = affine_map<(i, j)[n] -> (1 + i, n + i, j + i, i + 0, i + 2 + 3, i + 2 + j)>} : () -> ()

// CHECK: {a = affine_map<(d0, d1) -> (d0 * 2, d0 * -3, d0 - d1, d0 - (d0 + d1), d0 - d1 * 3, d0 - 1)>}
"test.op"() {a = affine_map<(i, j) -> (i + i, i * 2 - i * 5, i - j, i - (i + j), i - j * 3, i - 1)>} : () -> ()

// CHECK: {a = affine_map<(d0)[s0] -> (d0 * 2, d0 * s0, d0, 0, d0 * 6, (d0 * s0) * 2, -d0, d0)>}
"test.op"() {a = affine_map<(i)[n] -> (2 * i, n * i, i * 1, i * 0, i * 2 * 3, i * 2 * n, -i, --i)>} : () -> ()

// CHECK: {a = affine_map<() -> (-4, 4, -3, 2, 1 mod 0)>}
"test.op"() {a = affine_map<() -> (7 floordiv -2, 7 ceildiv 2, -7 ceildiv 2, -7 mod 3, 1 mod 0)>} : () -> ()

// CHECK: {a = affine_map<(d0, d1) -> (d0 * 2, d0 * 2, d0 + d1 floordiv 4)>}
"test.op"() {a = affine_map<(i, j) -> (i * 8 floordiv 4, i * 8 ceildiv 4, (i * 4 + j) floordiv 4)>} : () -> ()

// CHECK: {a = affine_map<(d0, d1) -> (0, d1 mod 4, d0 mod 4, d0 mod 4)>}
"test.op"() {a = affine_map<(i, j) -> (i * 8 mod 4, (i * 4 + j) mod 4, (i + 8) mod 4, i mod 8 mod 4)>} : () -> ()

// CHECK: {a = affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0)>}
"test.op"() {a = affine_map<(i)[n] -> (i - (i floordiv 4) * 4, i - (i floordiv n) * n)>} : () -> ()

// CHECK: {a = affine_map<() -> (9223372036854775807 + 1, 4294967296 * 4294967296)>}
"test.op"() {a = affine_map<() -> (9223372036854775807 + 1, 4294967296 * 4294967296)>} : () -> ()

// CHECK: {a = [affine_set<(d0) : (0 == 0)>, affine_set<(d0)[s0] : (d0 - 1 >= 0, -d0 + s0 >= 0, d0 mod 2 == 0)>]}
"test.op"() {a = [affine_set<(i) : ()>, affine_set<(i)[n] : (i >= 1, i <= n, i mod 2 == 0)>]} : () -> ()
