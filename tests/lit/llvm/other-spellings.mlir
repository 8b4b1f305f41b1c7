// MLIR reads these spellings, though it prints others.
// RUN: mlir-c-opt %s > %t && mlir-opt %s | diff - %t

llvm.func @f(%flag: i1, %number: i32) {
  llvm.switch %flag : i1, ^next [false: ^next]
^next:
  llvm.switch %number : i32, ^last [true: ^next]
^last:
  llvm.inline_asm tail_call_kind = #llvm.tailcallkind<tail> "nop", "" : () -> ()
  llvm.inline_asm tail_call_kind = <none> "nop", "" : () -> ()
  llvm.return
}
