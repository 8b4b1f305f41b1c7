// An unsigned scf.for over i8 from 0 to 200 by 120, whose bound is negative if read as signed.
// Right: main returns 0 (two turns, for 0 and 120).
// RUN: mlir-c-run %s
func.func @main() -> i32 {
  %from = arith.constant 0 : i8
  %to = arith.constant 200 : i8
  %by = arith.constant 120 : i8
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %left = scf.for unsigned %i = %from to %to step %by iter_args(%n = %c2) -> i32 : i8 {
    %m = arith.subi %n, %c1 : i32
    scf.yield %m : i32
  }
  return %left : i32
}
