// Each op of the memref dialect prints as MLIR prints it, in both forms, and reads back.
// RUN: mlir-opt %s > %t
// RUN: mlir-c-opt %s | diff %t -
// RUN: mlir-opt --mlir-print-op-generic %s > %t.generic
// RUN: mlir-c-opt --mlir-print-op-generic %s | diff %t.generic -
// RUN: mlir-c-opt %t.generic | diff %t -

memref.global @declared : memref<2xf32>
memref.global "private" @unset : memref<2x3xi8, 1> = uninitialized {alignment = 64 : i64}
memref.global "public" constant @table : memref<2xi32> = dense<[1, 2]> {llvm.note}
memref.global constant @scalar : memref<f64> = dense<1.5>
memref.global @few : memref<4xi32> = sparse<[[1]], [7]>

func.func @buffers(%n: index) {
  %a = memref.alloc(%n) {alignment = 32} : memref<?x4xf32>
  %b = memref.alloc()[%n, %n] : memref<4xf32, strided<[?], offset: ?>>
  %c = memref.alloca(%n)[%n] : memref<?xi1, affine_map<(i)[s] -> (i + s)>>
  %d = memref.alloca() : memref<memref<*xf32>, "shared">
  %g = memref.get_global @table : memref<2xi32> {llvm.note}
  memref.dealloc %a : memref<?x4xf32>
  return
}

func.func @accesses(%m: memref<?x4xf32>, %s: memref<i8>, %u: memref<*xf32>, %i: index) {
  %x = memref.load %m[%i, %i] {nontemporal = true, alignment = 16} : memref<?x4xf32>
  %y = memref.load %s[] {nontemporal = false} : memref<i8>
  memref.store %x, %m[%i, %i] : memref<?x4xf32>
  %p = memref.atomic_rmw maxnumf %x, %m[%i, %i] : (f32, memref<?x4xf32>) -> f32
  %q = memref.atomic_rmw "xori" %y, %s[] : (i8, memref<i8>) -> i8
  memref.copy %m, %u : memref<?x4xf32> to memref<*xf32>
  return
}

func.func @queries(%m: memref<?x4xf32, 2>, %s: memref<i8>, %u: memref<*xf32>, %i: index) {
  %d = memref.dim {llvm.note} %u, %i : memref<*xf32>
  %r = memref.rank %u : memref<*xf32>
  %p = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %a:6 = memref.extract_strided_metadata %m : memref<?x4xf32, 2> -> memref<f32, 2>, index, index, index, index, index
  %b:2 = memref.extract_strided_metadata %s : memref<i8> -> memref<i8>, index
  %c = memref.dim %m, %a#5 : memref<?x4xf32, 2>
  return
}

func.func @views(%m: memref<8x1x4xf32>, %s: memref<i8>, %i: index) {
  %a = memref.assume_alignment %m, 16 : memref<8x1x4xf32>
  %u = memref.cast %m : memref<8x1x4xf32> to memref<*xf32>
  %c = memref.cast %m : memref<8x1x4xf32> to memref<?x1x4xf32, strided<[4, 4, ?], offset: ?>>
  %v = memref.subview %m[%i, 0, 3] [2, 1, %i] [2, 1, -1] : memref<8x1x4xf32> to memref<2x?xf32, strided<[8, -1], offset: ?>>
  %w = memref.subview %m[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<8x1x4xf32> to memref<1x4xf32>
  %z = memref.subview %s[] [] [] : memref<i8> to memref<i8>
  %r = memref.reinterpret_cast %u to offset: [%i], sizes: [2, %i], strides: [%i, 1] : memref<*xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  return
}
