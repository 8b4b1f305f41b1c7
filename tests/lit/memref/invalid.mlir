// What is refused in the memref dialect.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @below {{a value for each dynamic size}}
  %m = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{a value for each symbol}}
  %m = memref.alloc() : memref<4xf32, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{a power of two}}
  %m = memref.alloc() {alignment = 3} : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{a memref of known rank}}
  %m = memref.alloc() : memref<*xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{not a 'memref.global'}}
  %m = memref.get_global @f : memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>, %i: index) {
  // expected-error @below {{an index for each dimension}}
  %x = memref.load %a[%i] : memref<4x4xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>, %f: f32) {
  // expected-error @below {{an index for each dimension}}
  memref.store %f, %a[] : memref<4x4xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>, %i: index, %f: f32) {
  // expected-error @below {{needs an integer for 'addi'}}
  %x = memref.atomic_rmw addi %f, %a[%i, %i] : (f32, memref<4x4xf32>) -> f32
  return
}

// -----

func.func @f(%a: memref<4x4xf32>, %s: memref<f32>) {
  // expected-error @below {{shapes that can be equal}}
  memref.copy %a, %s : memref<4x4xf32> to memref<f32>
  return
}

// -----

func.func @f(%s: memref<f32>, %i: index) {
  // expected-error @below {{not of rank 0}}
  %x = memref.dim %s, %i : memref<f32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{gives 6 results}}
  %x:2 = memref.extract_strided_metadata %a : memref<4x4xf32> -> memref<f32>, index
  return
}

// -----

func.func @f(%s: memref<f32>) {
  // expected-error @below {{needs memref<f32> as 'base_buffer'}}
  %x:2 = memref.extract_strided_metadata %s : memref<f32> -> memref<i32>, index
  return
}

// -----

func.func @f(%s: memref<f32>) {
  // expected-error @below {{a power of two}}
  %m = memref.assume_alignment %s, 12 : memref<f32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{shapes that can be equal}}
  %m = memref.cast %a : memref<4x4xf32> to memref<4x5xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{layouts that can be equal}}
  %m = memref.cast %a : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{the same memory space}}
  %m = memref.cast %a : memref<4x4xf32> to memref<*xf32, 1>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{the same element type}}
  %m = memref.cast %a : memref<4x4xf32> to memref<*xi32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{needs 2 in its list of offsets}}
  %m = memref.subview %a[0] [1] [1] : memref<4x4xf32> to memref<1xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{offsets of at least 0}}
  %m = memref.subview %a[0, -1] [1, 1] [1, 1] : memref<4x4xf32> to memref<f32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{gives memref<2x2xf32, strided<[4, 1], offset: 5>>}}
  %m = memref.subview %a[1, 1] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{but not memref<2xf32>}}
  %m = memref.subview %a[0, 0] [2, 1] [1, 1] : memref<4x4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{reaches index 4 of dimension 0}}
  %m = memref.subview %a[0, 0] [3, 1] [2, 1] : memref<4x4xf32> to memref<3xf32, strided<[8]>>
  return
}

// -----

func.func @f(%s: memref<f32>, %i: index) {
  // expected-error @below {{the constant 2 as entry 0 of its sizes}}
  %m = memref.reinterpret_cast %s to offset: [0], sizes: [%i], strides: [1] : memref<f32> to memref<2xf32>
  return
}

// -----

func.func @f(%s: memref<f32>) {
  // expected-error @below {{the constant 0 as entry 0 of its offsets}}
  %m = memref.reinterpret_cast %s to offset: [1], sizes: [], strides: [] : memref<f32> to memref<f32>
  return
}

// -----

// expected-error @below {{must be in a function}}
%m = memref.alloca() : memref<f32>

// -----

// expected-error @below {{a static shape}}
memref.global @g : memref<?xf32>

// -----

// expected-error @below {{expected 'uninitialized'}}
memref.global @g : memref<2xf32> = "text"

// -----

// expected-error @below {{an initial value of type tensor<2xi8>}}
"memref.global"() <{sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : tensor<3xi8>}> : () -> ()

// -----

memref.global @g : memref<2xf32>
// expected-error @below {{needs the type of @g}}
%m = memref.get_global @g : memref<3xf32>
