// Handwritten funclets under the MSVC C++ personality, run under Wine.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: %run_windows %t.ll %S/Inputs/throwers.cpp | FileCheck %s --match-full-lines
// RUN: mlir-c-opt --cse --dce %s | mlir-c-translate --to-bitcode -o %t.bc
// RUN: %run_windows -O2 %t.bc %S/Inputs/throwers.cpp | FileCheck %s --match-full-lines

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @_CxxThrowException(!llvm.ptr, !llvm.ptr)
llvm.func @fail(i32)
llvm.func @note(i32)
llvm.mlir.global external @"??_R0H@8"() : i8
llvm.mlir.global external @"??_R0N@8"() : i8

// Notes 100 and then 200 if it throws.
llvm.func @cleanups(%kind: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @fail(%kind) to ^done unwind ^inner : (i32) -> ()
^outer:
  %c200 = llvm.mlir.constant(200 : i32) : i32
  %o = llvm.cleanuppad within %none
  llvm.call @note(%c200) ["funclet"(%o : token)] : (i32) -> ()
  llvm.cleanupret %o
^inner:
  %i = llvm.cleanuppad within %none
  %c100 = llvm.mlir.constant(100 : i32) : i32
  llvm.call @note(%c100) ["funclet"(%i : token)] : (i32) -> ()
  llvm.cleanupret %i unwind ^outer
^done:
  llvm.return
}

// Gives the int, the double, -1 for anything else, and 0 if nothing is thrown.
llvm.func @handlers(%kind: i32) -> i32 attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %any = llvm.mlir.constant(64 : i32) : i32
  %int = llvm.mlir.addressof @"??_R0H@8" : !llvm.ptr
  %double = llvm.mlir.addressof @"??_R0N@8" : !llvm.ptr
  %int_slot = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %double_slot = llvm.alloca %c1 x f64 : (i32) -> !llvm.ptr
  llvm.invoke @cleanups(%kind) to ^done(%c0 : i32) unwind ^dispatch : (i32) -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^int, ^double, ^any] unwind to caller
^int:
  %a = llvm.catchpad within %cs [%int, %c0, %int_slot : !llvm.ptr, i32, !llvm.ptr]
  %number = llvm.load %int_slot : !llvm.ptr -> i32
  llvm.catchret from %a to ^done(%number : i32)
^double:
  %b = llvm.catchpad within %cs [%double, %c0, %double_slot : !llvm.ptr, i32, !llvm.ptr]
  %real = llvm.load %double_slot : !llvm.ptr -> f64
  %whole = llvm.fptosi %real : f64 to i32
  llvm.catchret from %b to ^done(%whole : i32)
^any:
  %c = llvm.catchpad within %cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  %other = llvm.mlir.constant(-1 : i32) : i32
  llvm.catchret from %c to ^done(%other : i32)
^done(%result: i32):
  llvm.return %result : i32
}

// Catches an int, throws and catches a double in the handler, and then rethrows the int.
llvm.func @try_in_handler() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %any = llvm.mlir.constant(64 : i32) : i32
  llvm.invoke @fail(%c1) to ^never unwind ^outer_dispatch : (i32) -> ()
^outer_dispatch:
  %outer_cs = llvm.catchswitch within %none [^outer] unwind to caller
^outer:
  %o = llvm.catchpad within %outer_cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.call @note(%c1) ["funclet"(%o : token)] : (i32) -> ()
  llvm.invoke @fail(%c2) to ^never unwind ^inner_dispatch ["funclet"(%o : token)] : (i32) -> ()
^inner_dispatch:
  %inner_cs = llvm.catchswitch within %o [^inner] unwind to caller
^inner:
  %i = llvm.catchpad within %inner_cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.call @note(%c2) ["funclet"(%i : token)] : (i32) -> ()
  llvm.catchret from %i to ^rethrow
^rethrow:
  llvm.call @_CxxThrowException(%null, %null) ["funclet"(%o : token)] : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.unreachable
^never:
  llvm.unreachable
}

llvm.func @rethrown() -> i32 attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %int = llvm.mlir.addressof @"??_R0H@8" : !llvm.ptr
  %slot = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.invoke @try_in_handler() to ^done(%c0 : i32) unwind ^dispatch : () -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^int] unwind to caller
^int:
  %p = llvm.catchpad within %cs [%int, %c0, %slot : !llvm.ptr, i32, !llvm.ptr]
  %number = llvm.load %slot : !llvm.ptr -> i32
  llvm.catchret from %p to ^done(%number : i32)
^done(%result: i32):
  llvm.return %result : i32
}

// A value rides on every kind of edge: 10 or 20 for the call that threw, plus 1 in the cleanup,
// plus 100 in the handler.
llvm.func @values(%first: i32, %second: i32) -> i32 attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c10 = llvm.mlir.constant(10 : i32) : i32
  %c20 = llvm.mlir.constant(20 : i32) : i32
  %c100 = llvm.mlir.constant(100 : i32) : i32
  %any = llvm.mlir.constant(64 : i32) : i32
  %double = llvm.mlir.addressof @"??_R0N@8" : !llvm.ptr
  llvm.invoke @fail(%first) to ^next unwind ^cleanup(%c10 : i32) : (i32) -> ()
^next:
  llvm.invoke @fail(%second) to ^done(%c0 : i32) unwind ^cleanup(%c20 : i32) : (i32) -> ()
^cleanup(%step: i32):
  %cp = llvm.cleanuppad within %none
  %cleaned = llvm.add %step, %c1 : i32
  llvm.cleanupret %cp unwind ^inner(%cleaned : i32)
^inner(%at_inner: i32):
  %inner_cs = llvm.catchswitch within %none [^double(%at_inner : i32)] unwind ^outer(%at_inner : i32)
^double(%at_double: i32):
  %d = llvm.catchpad within %inner_cs [%double, %c0, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.catchret from %d to ^done(%at_double : i32)
^outer(%at_outer: i32):
  %outer_cs = llvm.catchswitch within %none [^any] unwind to caller
^any:
  %p = llvm.catchpad within %outer_cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  %caught = llvm.add %at_outer, %c100 : i32
  llvm.catchret from %p to ^done(%caught : i32)
^done(%result: i32):
  llvm.return %result : i32
}

llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32

  // CHECK: note 0
  %0 = llvm.call @handlers(%c0) : (i32) -> i32
  llvm.call @note(%0) : (i32) -> ()
  // CHECK-NEXT: note 100
  // CHECK-NEXT: note 200
  // CHECK-NEXT: note 41
  %1 = llvm.call @handlers(%c1) : (i32) -> i32
  llvm.call @note(%1) : (i32) -> ()
  // CHECK-NEXT: note 100
  // CHECK-NEXT: note 200
  // CHECK-NEXT: note 42
  %2 = llvm.call @handlers(%c2) : (i32) -> i32
  llvm.call @note(%2) : (i32) -> ()
  // CHECK-NEXT: note 100
  // CHECK-NEXT: note 200
  // CHECK-NEXT: note -1
  %3 = llvm.call @handlers(%c3) : (i32) -> i32
  llvm.call @note(%3) : (i32) -> ()

  // CHECK-NEXT: note 1
  // CHECK-NEXT: note 2
  // CHECK-NEXT: note 41
  %4 = llvm.call @rethrown() : () -> i32
  llvm.call @note(%4) : (i32) -> ()

  // CHECK-NEXT: note 0
  %5 = llvm.call @values(%c0, %c0) : (i32, i32) -> i32
  llvm.call @note(%5) : (i32) -> ()
  // CHECK-NEXT: note 111
  %6 = llvm.call @values(%c1, %c0) : (i32, i32) -> i32
  llvm.call @note(%6) : (i32) -> ()
  // CHECK-NEXT: note 121
  %7 = llvm.call @values(%c0, %c1) : (i32, i32) -> i32
  llvm.call @note(%7) : (i32) -> ()
  // CHECK-NEXT: note 21
  %8 = llvm.call @values(%c0, %c2) : (i32, i32) -> i32
  llvm.call @note(%8) : (i32) -> ()
  llvm.return %c0 : i32
}
}
