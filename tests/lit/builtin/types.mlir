// Every builtin type is read and printed.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %t | diff %t -

// CHECK: {a = [i0, i1, i32, si8, ui128, i16777215, i32, index, none]}
"test.op"() {a = [i0, i1, i32, si8, ui128, i16777215, i032, index, none]} : () -> ()

// CHECK: {a = [f16, bf16, f32, f64, f80, f128, tf32]}
"test.op"() {a = [f16, bf16, f32, f64, f80, f128, tf32]} : () -> ()

// CHECK: {a = [f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ]}
"test.op"() {a = [f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ]} : () -> ()

// CHECK: {a = [f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]}
"test.op"() {a = [f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]} : () -> ()

// CHECK: {a = [() -> (), (i1) -> i2, (i1, i2) -> (i3, i4), () -> (() -> i1)]}
"test.op"() {a = [() -> (), (i1) -> (i2), (i1, i2) -> (i3, i4), () -> (() -> i1)]} : () -> ()

// CHECK: {a = [complex<f32>, complex<ui8>, tuple<>, tuple<i1, tuple<f32>>]}
"test.op"() {a = [complex<f32>, complex<ui8>, tuple<>, tuple<i1, tuple<f32>>]} : () -> ()

// CHECK: {a = [vector<f32>, vector<4xi8>, vector<2x[4]xindex>, vector<2x!llvm.ptr>]}
"test.op"() {a = [vector<f32>, vector<4 x i8>, vector<2x[4]xindex>, vector<2x!llvm.ptr>]} : () -> ()

// CHECK: {a = [tensor<f32>, tensor<0xf32>, tensor<?x0x4xi1>, tensor<*xvector<2xi8>>]}
"test.op"() {a = [tensor<f32>, tensor<0xf32>, tensor<?x0x4xi1>, tensor<*xvector<2xi8>>]} : () -> ()

// CHECK: {a = [tensor<2xi8, "packed">, tensor<2xi8, 1 : i64>, tensor<2x!other.type>]}
"test.op"() {a = [tensor<2xi8, "packed">, tensor<2xi8, 1>, tensor<2x!other.type>]} : () -> ()

// CHECK: {a = [memref<f32>, memref<?x4xf32, 3>, memref<*xi8, 1 : i32>, memref<2xmemref<*xi8>>]}
"test.op"() {a = [memref<f32>, memref<?x4xf32, 3>, memref<*xi8, 1 : i32>, memref<2xmemref<*xi8>>]} : () -> ()

// CHECK: {a = [memref<2xi8>, memref<2xi8, "fast">, memref<2xi8, {a}>]}
"test.op"() {a = [memref<2xi8, 0>, memref<2xi8, affine_map<(i) -> (i)>, "fast">, memref<2xi8, {a}>]} : () -> ()

// CHECK: {a = memref<2x2xi8, affine_map<(d0, d1) -> (d1, d0)>, 1>}
"test.op"() {a = memref<2x2xi8, affine_map<(i, j) -> (j, i)>, 1>} : () -> ()

// CHECK: {a = memref<2x?xi8, strided<[?, -1], offset: ?>>}
"test.op"() {a = memref<2x?xi8, strided<[?, -1], offset: ?>>} : () -> ()

// CHECK: {a = [!other.name, !other.name<1, [2]>, !other<"text">, !other.name<1>, !other<a b>]}
"test.op"() {a = [!other.name, !other.name<1, [2]>, !other<"text">, !other<name<1>>, !other<a b>]} : () -> ()

// CHECK: {a = !llvm.ptr<4294967295>}
"test.op"() {a = !llvm.ptr<-1>} : () -> ()
