// Lowered memref ops do what they say when C calls them with MLIR's descriptors. The program links
// with libc alone, whichever pipeline and allocator it was lowered with.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: clang -w -O0 %t.ll %S/Inputs/caller.c -o %t && %t
// RUN: clang -w -O2 %t.ll %S/Inputs/caller.c -o %t && %t
// RUN: mlir-c-opt %s --memref-expand --expand-strided-metadata --lower-affine \
// RUN:   --finalize-memref-to-llvm=use-aligned-alloc --convert-scf-to-cf --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts | mlir-c-translate --to-llvmir -o %t.ll
// RUN: grep -q @aligned_alloc %t.ll
// RUN: clang -w -O0 %t.ll %S/Inputs/caller.c -o %t && %t

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>
!row = memref<?xi32, strided<[?], offset: ?>>

func.func @copy(%from: !any, %to: !any) attributes {llvm.emit_c_interface} {
  memref.copy %from, %to : !any to !any
  return
}

func.func @copy_unranked(%from: memref<*xi32>, %to: memref<*xi32>) attributes {llvm.emit_c_interface} {
  memref.copy %from, %to : memref<*xi32> to memref<*xi32>
  return
}

func.func @column_backwards(%m: !any, %column: index) -> !row attributes {llvm.emit_c_interface} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : !any
  %last = arith.subi %rows, %c1 : index
  %view = memref.subview %m[%last, %column] [%rows, 1] [-1, 1] : !any to !row
  return %view : !row
}

func.func @over_aligned(%n: index) -> memref<?x3xf64> attributes {llvm.emit_c_interface} {
  %m = memref.alloc(%n) {alignment = 4096} : memref<?x3xf64>
  return %m : memref<?x3xf64>
}

// An alignment below the element's own doesn't lower it.
func.func @vectors(%n: index) -> memref<?xvector<16xf32>> attributes {llvm.emit_c_interface} {
  %m = memref.alloc(%n) {alignment = 4} : memref<?xvector<16xf32>>
  return %m : memref<?xvector<16xf32>>
}

func.func @with_gaps(%n: index, %offset: index, %stride: index) -> !row attributes {llvm.emit_c_interface} {
  %m = memref.alloc(%n)[%offset, %stride] : !row
  return %m : !row
}

memref.global constant @indices : memref<2x2xindex> = dense<[[1, 2], [3, -4]]>
memref.global constant @flags : memref<3xi1> = dense<[true, false, true]>
memref.global @scalar : memref<ui16> = dense<65535>
memref.global @pair : memref<complex<f32>> = dense<(1.0, 2.0)>
memref.global @few : memref<4xi32> = sparse<[[2]], [7]>
memref.global @blank : memref<5xi8> = uninitialized {alignment = 256}
memref.global "private" @from_c : memref<2xi32>

func.func @global() -> memref<2xi32> attributes {llvm.emit_c_interface} {
  %m = memref.get_global @from_c : memref<2xi32>
  return %m : memref<2xi32>
}

func.func @in_another_space(%x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %far = memref.alloc() : memref<2xi32, 1>
  %near = memref.alloca() : memref<2xi32, strided<[3]>>
  memref.store %x, %far[%c1] : memref<2xi32, 1>
  memref.copy %far, %near : memref<2xi32, 1> to memref<2xi32, strided<[3]>>
  memref.dealloc %far : memref<2xi32, 1>
  %y = memref.load %near[%c1] : memref<2xi32, strided<[3]>>
  return %y : i32
}

// The stack doesn't grow with each cast and copy, yet a cast that outlives its trip stays valid.
func.func @casts_in_a_loop(%trips: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.alloca() : memref<4xi8>
  scf.for %i = %c0 to %trips step %c1 {
    %u = memref.cast %m : memref<4xi8> to memref<*xi8>
    memref.copy %u, %m : memref<*xi8> to memref<4xi8>
  }
  %whole = memref.cast %m : memref<4xi8> to memref<*xi8>
  %older, %newer = scf.for %n = %c0 to %c2 step %c1 iter_args(%a = %whole, %b = %whole) -> (memref<*xi8>, memref<*xi8>) {
    %part = memref.subview %m[0] [%n] [1] : memref<4xi8> to memref<?xi8>
    %u = memref.cast %part : memref<?xi8> to memref<*xi8>
    scf.yield %b, %u : memref<*xi8>, memref<*xi8>
  }
  %size = memref.dim %older, %c0 : memref<*xi8>
  return %size : index
}

func.func @multiply(%m: memref<i32>, %x: i32) -> i32 attributes {llvm.emit_c_interface} {
  %old = memref.atomic_rmw muli %x, %m[] : (i32, memref<i32>) -> i32
  return %old : i32
}

func.func @floats(%m: memref<f32>, %x: f32, %nan: f32) -> f32 attributes {llvm.emit_c_interface} {
  %a = memref.atomic_rmw mulf %x, %m[] : (f32, memref<f32>) -> f32
  %b = memref.atomic_rmw maxnumf %nan, %m[] : (f32, memref<f32>) -> f32
  %c = memref.atomic_rmw minnumf %nan, %m[] : (f32, memref<f32>) -> f32
  %d = memref.atomic_rmw maximumf %nan, %m[] : (f32, memref<f32>) -> f32
  return %d : f32
}

// In five bits, 15 + 2 is -15.
func.func @five_bits() -> i32 {
  %fifteen = arith.constant 15 : i5
  %two = arith.constant 2 : i5
  %m = memref.alloca() : memref<i5>
  memref.store %fifteen, %m[] : memref<i5>
  %a = memref.atomic_rmw addi %two, %m[] : (i5, memref<i5>) -> i5
  %b = memref.atomic_rmw mins %two, %m[] : (i5, memref<i5>) -> i5
  %c = memref.atomic_rmw assign %two, %m[] : (i5, memref<i5>) -> i5
  %wide = arith.extsi %c : i5 to i32
  return %wide : i32
}
