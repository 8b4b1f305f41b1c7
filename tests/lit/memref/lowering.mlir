// What running a program can't show of the lowering: widths, hints, allocators and refusals.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics --allow-unregistered-dialect %s \
// RUN:   --lower-affine --finalize-memref-to-llvm=use-generic-functions | FileCheck %s

// CHECK: llvm.func @_mlir_memref_to_llvm_alloc(i32) -> !llvm.ptr
// CHECK: llvm.mlir.global external @g(dense<[1, -2]> : tensor<2xi32>)
// CHECK: llvm.load {{.*}} {alignment = 8 : i64, nontemporal} : !llvm.ptr -> i32
// CHECK: llvm.call @_mlir_memref_to_llvm_free
module attributes {llvm.target_triple = "wasm32-unknown-unknown"} {
  memref.global @g : memref<2xindex> = dense<[1, -2]>
  func.func @f(%n: index) {
    %m = memref.alloc(%n) : memref<?xindex>
    %x = memref.load %m[%n] {alignment = 8, nontemporal = true} : memref<?xindex>
    memref.dealloc %m : memref<?xindex>
    return
  }
}

// -----

// A size is as wide as a pointer, whatever an index is.
// CHECK: llvm.func @_mlir_memref_to_llvm_alloc(i64) -> !llvm.ptr
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func @f(%n: index) {
    %m = memref.alloc(%n) : memref<?xf32>
    return
  }
}

// -----

module attributes {llvm.target_triple = "wasm32-unknown-unknown"} {
  func.func @f() {
    // expected-error @below {{the number 4294967296, which an index of 32 bits can't hold}}
    %m = memref.alloc() : memref<65536x65536xi8>
    return
  }
}

// -----

module attributes {llvm.target_triple = "wasm32-unknown-unknown"} {
  // expected-error @below {{an index of 32 bits can't hold}}
  memref.global @g : memref<1xindex> = dense<4294967296>
}

// -----

// expected-error @below {{in the default layout}}
memref.global @g : memref<2xi8, strided<[2]>> = dense<[1, 2]>

// -----

func.func @f() {
  // expected-error @below {{negative strides}}
  %m = memref.alloc() : memref<4xf32, strided<[-1]>>
  return
}

// -----

func.func @f(%m: memref<i24>, %x: i24) {
  // expected-error @below {{whose size in bytes is a power of two}}
  %old = memref.atomic_rmw addi %x, %m[] : (i24, memref<i24>) -> i24
  return
}

// -----

// expected-error @below {{there is no affine dialect}}
%0 = "affine.apply"() {map = affine_map<() -> (1)>} : () -> index
