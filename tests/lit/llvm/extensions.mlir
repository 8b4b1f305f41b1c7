// What MLIR 22 can't read, or gets wrong.
// RUN: mlir-c-opt %s | mlir-c-opt | FileCheck %s
// RUN: mlir-c-opt --mlir-print-op-generic %s | mlir-c-opt | FileCheck %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @take(i32)

// CHECK-LABEL: @funclets
llvm.func @funclets(%a: i32, %b: i32, %c: i32) attributes {personality = @__CxxFrameHandler3} {
  // CHECK: llvm.invoke @take(%arg0) to ^bb5(%arg1 : i32) unwind ^bb1(%arg2 : i32) ["x"(%arg0, %arg1 : i32, i32)]
  llvm.invoke @take(%a) to ^done(%b : i32) unwind ^cleanup(%c : i32) ["x"(%a, %b : i32, i32)] : (i32) -> ()
^cleanup(%x: i32):
  %none = llvm.mlir.none : token
  %pad = llvm.cleanuppad within %none
  // CHECK: llvm.call @take(%{{.*}}) ["funclet"(%{{.*}} : token)] : (i32) -> ()
  llvm.call @take(%x) ["funclet"(%pad : token)] : (i32) -> ()
  llvm.cleanupret %pad unwind ^dispatch
^dispatch:
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %catch = llvm.catchpad within %switch [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.catchret from %catch to ^caught
^caught:
  llvm.br ^done(%a : i32)
^done(%y: i32):
  llvm.return
}

// CHECK-LABEL: @wide_case
llvm.func @wide_case(%a: i128) {
  // CHECK: 18446744073709551617: ^bb1
  llvm.switch %a : i128, ^done [18446744073709551617: ^done]
^done:
  llvm.return
}

// MLIR prints these two, and then can't read them.
// CHECK-LABEL: @unreadable
llvm.func @unreadable(%p: !llvm.ptr) attributes {personality = @take} {
  // CHECK: llvm.landingpad cleanup {note}: i32
  llvm.landingpad cleanup {note} : i32
  // CHECK: llvm.getelementptr %arg0[] :
  llvm.getelementptr %p[] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// MLIR keeps these as attributes that mean nothing.
// CHECK-LABEL: @flags_in_dictionary
llvm.func @flags_in_dictionary(%a: i32) {
  // CHECK: llvm.add %arg0, %arg0 overflow<nsw> : i32
  llvm.add %a, %a {overflowFlags = 1 : i32} : i32
  llvm.return
}
