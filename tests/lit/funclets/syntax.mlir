// Each funclet op goes through both forms unchanged.
// RUN: mlir-c-opt %s -o %t && FileCheck %s < %t && mlir-c-opt %t | diff - %t
// RUN: mlir-c-opt --mlir-print-op-generic %s -o %t.generic
// RUN: FileCheck %s --check-prefix=GENERIC < %t.generic && mlir-c-opt %t.generic | diff - %t

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()

// CHECK-LABEL: @plain
// CHECK: %1 = llvm.cleanuppad within %0{{$}}
// CHECK: llvm.cleanupret %1 unwind ^bb2{{$}}
// CHECK: %2 = llvm.catchswitch within %0 [^bb3, ^bb4] unwind ^bb5{{$}}
// CHECK: %3 = llvm.catchpad within %2[%arg0, %arg1 : !llvm.ptr, i32]{{$}}
// CHECK: llvm.catchret from %3 to ^bb7{{$}}
// CHECK: %4 = llvm.catchpad within %2{{$}}
// CHECK: %5 = llvm.catchswitch within %0 [^bb6] unwind to caller{{$}}
// GENERIC: "llvm.cleanuppad"(%[[NONE:[0-9]+]]) : (token) -> token
// GENERIC: "llvm.cleanupret"(%{{[0-9]+}})[^bb2] : (token) -> ()
// GENERIC: "llvm.catchswitch"(%[[NONE]])[^bb3, ^bb4, ^bb5] <{has_unwind_dest}> : (token) -> token
// GENERIC: "llvm.catchpad"(%{{[0-9]+}}, %arg{{.}}, %arg{{.}}) : (token, !llvm.ptr, i32) -> token
// GENERIC: "llvm.catchret"(%{{[0-9]+}})[^bb7] : (token) -> ()
// GENERIC: "llvm.catchswitch"(%[[NONE]])[^bb6] : (token) -> token
llvm.func @plain(%pointer: !llvm.ptr, %number: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup:
  %cp = llvm.cleanuppad within %none []
  llvm.cleanupret %cp unwind ^inner
^inner:
  %inner = llvm.catchswitch within %none [^first, ^second] unwind ^outer
^first:
  %a = llvm.catchpad within %inner [%pointer, %number : !llvm.ptr, i32]
  llvm.catchret from %a to ^done
^second:
  %b = llvm.catchpad within %inner
  llvm.unreachable
^outer:
  %outer = llvm.catchswitch within %none [^third] unwind to caller
^third:
  %c = llvm.catchpad within %outer
  llvm.unreachable
^done:
  llvm.return
}

// CHECK-LABEL: @operands_and_attributes
// CHECK: %1 = llvm.cleanuppad within %0[%arg0 : i32] {a}
// CHECK: llvm.cleanupret %1 unwind ^bb2(%arg0 : i32) {b}
// CHECK: %3 = llvm.catchswitch within %0 [^bb3, ^bb4(%2, %arg1 : i32, i64)] unwind ^bb5(%2 : i32) {c}
// CHECK: %4 = llvm.catchpad within %3 {d}
// CHECK: llvm.catchret from %4 to ^bb6(%arg1 : i64) {e}
// CHECK: llvm.cleanupret %9 {f}
// GENERIC: [^bb3, ^bb4, ^bb5] <{dest_operand_segments = array<i32: 0, 2, 1>, has_unwind_dest}> {c}
llvm.func @operands_and_attributes(%x: i32, %y: i64) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup:
  %cp = llvm.cleanuppad within %none [%x : i32] {a}
  llvm.cleanupret %cp unwind ^dispatch(%x : i32) {b}
^dispatch(%v: i32):
  %cs = llvm.catchswitch within %none [^first, ^second(%v, %y : i32, i64)] unwind ^last(%v : i32) {c}
^first:
  %a = llvm.catchpad within %cs {d}
  llvm.catchret from %a to ^done(%y : i64) {e}
^second(%p: i32, %q: i64):
  %b = llvm.catchpad within %cs
  llvm.unreachable
^last(%w: i32):
  %l = llvm.cleanuppad within %none
  llvm.cleanupret %l {f}
^done(%r: i64):
  llvm.return
}
