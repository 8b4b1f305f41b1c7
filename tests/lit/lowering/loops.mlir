// A signed counter stops short of overflowing, and a loop's allocas don't pile up: main returns 0.
// RUN: mlir-c-run -O0 %s
// RUN: mlir-c-run -O2 %s
func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %low = arith.constant -128 : i8
  %high = arith.constant 127 : i8
  %by = arith.constant 100 : i8
  %turns = scf.for %i = %low to %high step %by iter_args(%n = %zero) -> i32 : i8 {
    %m = arith.addi %n, %one : i32
    scf.yield %m : i32
  }
  %first = arith.constant 0 : index
  %size = arith.constant 1000 : index
  %many = arith.constant 100000 : i32
  scf.for %i = %zero to %many step %one : i32 {
    %fixed = memref.alloca() : memref<1000xi32>
    memref.store %i, %fixed[%first] : memref<1000xi32>
  }
  scf.for %i = %zero to %many step %one : i32 {
    %dynamic = memref.alloca(%size) : memref<?xi32>
    memref.store %i, %dynamic[%first] : memref<?xi32>
  }
  %left = scf.while (%n = %three) : (i32) -> i32 {
    %more = arith.cmpi sgt, %n, %zero : i32
    scf.condition(%more) %n : i32
  } do {
  ^bb0(%n: i32):
    %m = arith.subi %n, %turns : i32
    scf.yield %m : i32
  }
  %error = arith.xori %turns, %three : i32
  %status = arith.ori %error, %left : i32
  return %status : i32
}
