// RUN: mlir-c-opt --loop-invariant-code-motion %s | FileCheck %s

// CHECK-LABEL: @levels
// CHECK-NEXT: arith.muli
// CHECK-NEXT: math.absi
// CHECK-NEXT: scf.for
// CHECK-NEXT: index.add
// CHECK-NEXT: scf.while
// CHECK-NEXT: index.sub
func.func @levels(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    %r = scf.while (%j = %n) : (index) -> index {
      %a = arith.muli %n, %n : index
      %b = math.absi %a : index
      %d = index.add %b, %i
      %e = index.sub %d, %j
      scf.condition(%c) %e : index
    } do {
    ^body(%k: index):
      scf.yield %k : index
    }
  }
  return
}

// CHECK-LABEL: @divisions
// CHECK: arith.divsi %arg1, %c3
// CHECK-NEXT: llvm.udiv
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.divui
// CHECK-NEXT: arith.remsi
// CHECK-NEXT: llvm.sdiv
// CHECK-NEXT: index.divu
// CHECK-NEXT: math.ipowi
func.func @divisions(%n: index, %x: i32) {
  %three = arith.constant 3 : i32
  %minus = arith.constant -1 : i32
  %zero_in_32_bits = index.constant 4294967296
  scf.for %i = %n to %n step %n {
    %a = arith.divui %three, %x : i32
    %b = arith.remsi %x, %minus : i32
    %c = llvm.sdiv %x, %minus : i32
    %d = index.divu %n, %zero_in_32_bits
    %e = math.ipowi %x, %x : i32
    %f = arith.divsi %x, %three : i32
    %g = llvm.udiv %x, %minus : i32
  }
  return
}

// CHECK-LABEL: @loads
// CHECK: memref.load %alloca[%c1]
// CHECK-NEXT: llvm.load %{{[0-9]+}}
// CHECK-NEXT: scf.for
// CHECK-NEXT: memref.load %arg1
// CHECK-NEXT: memref.load %alloca[%arg0]
// CHECK-NEXT: llvm.load %arg2
// CHECK: scf.for
// CHECK-NEXT: memref.load %alloca[%c1]
func.func @loads(%n: index, %given: memref<i32>, %p: !llvm.ptr, %x: i32) {
  %one = arith.constant 1 : index
  %count = llvm.mlir.constant(1 : i32) : i32
  %own = memref.alloca() : memref<2xi32>
  %slot = llvm.alloca %count x i32 : (i32) -> !llvm.ptr
  scf.for %i = %n to %n step %n {
    %a = memref.load %given[] : memref<i32>
    %b = memref.load %own[%n] : memref<2xi32>
    %c = llvm.load %p : !llvm.ptr -> i32
    %d = memref.load %own[%one] : memref<2xi32>
    %e = llvm.load %slot : !llvm.ptr -> i32
  }
  scf.for %i = %n to %n step %n {
    %a = memref.load %own[%one] : memref<2xi32>
    memref.store %x, %own[%i] : memref<2xi32>
  }
  return
}

// What an unranked memref says of itself lies in memory, of which a low rank has less.
// CHECK-LABEL: @unranked
// CHECK: scf.for
// CHECK-NEXT: memref.dim
func.func @unranked(%m: memref<*xi32>, %n: index, %out: memref<index>) {
  %c3 = arith.constant 3 : index
  scf.for %i = %n to %n step %c3 {
    %size = memref.dim %m, %c3 : memref<*xi32>
    memref.store %size, %out[] : memref<index>
  }
  return
}
