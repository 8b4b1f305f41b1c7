// What attributes and the target make of a function's signature, and what is refused.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics --convert-to-llvm %s | FileCheck %s

// CHECK: llvm.func @narrow(%{{.*}}: i32)
module attributes {llvm.target_triple = "wasm32-unknown-unknown"} {
  func.func @narrow(%i: index) { return }
}

// -----

// CHECK: llvm.func weak @bare(%{{.*}}: !llvm.ptr) -> !llvm.ptr
// CHECK: llvm.call @bare(%{{[0-9]+}}) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
func.func @bare(%m: memref<4xf32>) -> memref<4xf32>
    attributes {llvm.bareptr, llvm.linkage = #llvm.linkage<weak>} {
  %r = call @bare(%m) {no_unwind} : (memref<4xf32>) -> memref<4xf32>
  return %r : memref<4xf32>
}

// -----

// expected-error @below {{as a bare pointer}}
func.func private @dynamic(memref<?xf32>) attributes {llvm.bareptr}

// -----

// expected-error @below {{no conversion for the type tensor<f32>}}
func.func private @tensor(tensor<f32>)

// -----

// expected-note @below {{the module's own is here}}
func.func private @abort(i32)
func.func @f(%c: i1) {
  // expected-error @below {{needs @abort to be an external llvm.func}}
  cf.assert %c, "holds"
  return
}
