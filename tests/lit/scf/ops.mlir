// Each op prints as MLIR prints it, in both forms, and reads back the same.
// RUN: mlir-opt %s > %t
// RUN: mlir-c-opt --verify-roundtrip %s | diff %t -
// RUN: mlir-opt --mlir-print-op-generic %s > %t
// RUN: mlir-c-opt --mlir-print-op-generic %s | diff %t -
func.func @f(%i: index, %c: i1, %x: i32) {
  %a = scf.index_switch %i {foo} -> i32
  case 2 { scf.yield %x : i32 } case -3 { scf.yield %x : i32 } default { scf.yield %x : i32 }
  scf.index_switch %i case 1 { scf.yield {a} } default {}
  scf.index_switch %i default {}
  scf.if %c {} else {} {foo}
  %r:2 = scf.execute_region -> (i32, i32) no_inline { scf.yield %x, %x : i32, i32 } {foo}
  scf.execute_region { scf.yield }
  scf.for unsigned %j = %x to %x step %x : i32 {} {foo}
  %q = scf.for %j = %x to %x step %x iter_args(%k = %x) -> i32 : i32 { scf.yield %k : i32 } {foo}
  scf.while : () -> () { scf.condition(%c) } do { scf.yield } attributes {foo}
  %w = scf.while (%y = %x) : (i32) -> i32 { scf.condition(%c) %y : i32 } do { ^bb0(%z: i32): scf.yield %z : i32 }
  return
}
