// scf.index_switch on a value whose low 32 bits equal a case that it doesn't equal.
// Right: main returns 0 (2^32 + 3 takes the default). Lowering must compare all 64 bits.
// RUN: mlir-c-run %s
// RUN: mlir-c-opt --inline --sccp --canonicalize %s | mlir-c-run -
func.func @pick(%x: index) -> i32 {
  %r = scf.index_switch %x -> i32
  case 3 {
    %wrong = arith.constant 1 : i32
    scf.yield %wrong : i32
  }
  default {
    %right = arith.constant 0 : i32
    scf.yield %right : i32
  }
  return %r : i32
}
func.func @main() -> i32 {
  %x = arith.constant 4294967299 : index
  %r = call @pick(%x) : (index) -> i32
  return %r : i32
}
