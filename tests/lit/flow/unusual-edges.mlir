// Edges that a pass can't retarget or see through: those of callbr, indirectbr and the pads.
// RUN: split-file %s %t
// DEFINE: %{passes} = --inline --sccp --canonicalize --cse --verify-export
// RUN: mlir-c-opt %t/jumps.mlir %{passes} | tee %t.mlir | FileCheck %s --check-prefix=JUMPS
// RUN: mlir-c-run %t/jumps.mlir && mlir-c-run %t.mlir
// RUN: mlir-c-opt %t/assembly.mlir %{passes} | tee %t.mlir | FileCheck %s --check-prefix=ASSEMBLY
// RUN: mlir-c-translate --to-llvmir %t.mlir -o %t.ll
// RUN: mlir-c-opt %t/funclets.mlir %{passes} | tee %t.mlir | FileCheck %s --check-prefix=FUNCLETS
// RUN: mlir-c-translate --to-llvmir %t.mlir -o %t.ll

//--- jumps.mlir
// A function that takes the address of its own blocks stays, and each of those blocks may run.
// JUMPS-LABEL: llvm.func internal @dispatch(
// JUMPS: llvm.indirectbr
// JUMPS-COUNT-2: llvm.blocktag
// JUMPS-LABEL: @main
// JUMPS-COUNT-2: llvm.call @dispatch
llvm.func internal @dispatch(%first: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %a = llvm.blockaddress <function = @dispatch, tag = <id = 0>> : !llvm.ptr
  %b = llvm.blockaddress <function = @dispatch, tag = <id = 1>> : !llvm.ptr
  %target = llvm.select %first, %a, %b : i1, !llvm.ptr
  llvm.indirectbr %target : !llvm.ptr, [^a(%one : i32), ^b(%two : i32)]
^a(%x: i32):
  llvm.blocktag <id = 0>
  llvm.br ^b(%x : i32)
^b(%y: i32):
  llvm.blocktag <id = 1>
  llvm.br ^end(%y : i32)
^end(%r: i32):
  llvm.return %r : i32
}

llvm.func @main() -> i32 {
  %true = llvm.mlir.constant(true) : i1
  %false = llvm.mlir.constant(false) : i1
  %one = llvm.call @dispatch(%true) : (i1) -> i32
  %two = llvm.call @dispatch(%false) : (i1) -> i32
  %twice = llvm.add %one, %one : i32
  %zero = llvm.sub %twice, %two : i32
  llvm.return %zero : i32
}

//--- assembly.mlir
// The two edges must stay apart, since a phi has one value for each predecessor.
// ASSEMBLY-LABEL: @goes_to(
// ASSEMBLY: llvm.callbr
// ASSEMBLY-COUNT-2: llvm.br ^bb3
// ASSEMBLY: ^bb3(%[[R:.*]]: i32):
// ASSEMBLY-NEXT: llvm.return %[[R]]
// ASSEMBLY-LABEL: @caller(
// ASSEMBLY: llvm.callbr
llvm.func @goes_to() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %asm = llvm.mlir.asm has_side_effects "", "!i" : !llvm.ptr
  llvm.callbr %asm() [^through, ^label] : !llvm.ptr, () -> ()
^through:
  llvm.br ^end(%one : i32)
^label:
  llvm.br ^end(%two : i32)
^end(%r: i32):
  llvm.return %r : i32
}

llvm.func @caller() -> i32 {
  %r = llvm.call @goes_to() : () -> i32
  llvm.return %r : i32
}

//--- funclets.mlir
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @work() -> i32
  llvm.func @use(i32)

  // What varies goes on through each pad. What is dead or always the same leaves the edges.
  // FUNCLETS-LABEL: @carries(
  // FUNCLETS: %[[R:.*]] = llvm.invoke @work() to ^bb1 unwind ^bb2(%arg0 : i32)
  // FUNCLETS: llvm.invoke @work() to ^{{.*}} unwind ^bb2(%[[R]] : i32)
  // FUNCLETS: ^bb2(%[[STEP:[^,]*]]: i32):
  // FUNCLETS-NEXT: %[[C:.*]] = llvm.cleanuppad
  // FUNCLETS-NEXT: llvm.call @use(%arg1) ["funclet"(%[[C]] : token)]
  // FUNCLETS-NEXT: llvm.cleanupret %[[C]] unwind ^bb3{{$}}
  // FUNCLETS: llvm.catchret from %{{.*}} to ^bb5(%[[STEP]] : i32)
  llvm.func @carries(%a: i32, %b: i32) -> i32 attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    %null = llvm.mlir.zero : !llvm.ptr
    %any = llvm.mlir.constant(64 : i32) : i32
    %r = llvm.invoke @work() to ^next unwind ^cleanup(%a, %b, %a : i32, i32, i32) : () -> i32
  ^next:
    llvm.invoke @work() to ^end(%r : i32) unwind ^cleanup(%r, %b, %b : i32, i32, i32) : () -> i32
  ^cleanup(%step: i32, %same: i32, %dead: i32):
    %c = llvm.cleanuppad within %none
    llvm.call @use(%same) ["funclet"(%c : token)] : (i32) -> ()
    llvm.cleanupret %c unwind ^dispatch(%step : i32)
  ^dispatch(%passed: i32):
    %switch = llvm.catchswitch within %none [^handler] unwind to caller
  ^handler:
    %p = llvm.catchpad within %switch [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
    llvm.catchret from %p to ^end(%passed : i32)
  ^end(%result: i32):
    llvm.return %result : i32
  }

  // The block after a catchret is outside the funclet, so it isn't joined to the handler.
  // FUNCLETS-LABEL: @leaves(
  // FUNCLETS: %[[P:.*]] = llvm.catchpad
  // FUNCLETS-NEXT: llvm.call @use(%arg0) ["funclet"(%[[P]] : token)]
  // FUNCLETS-NEXT: llvm.catchret from %[[P]] to ^[[AFTER:.*]]
  // FUNCLETS-NEXT: ^[[AFTER]]:
  // FUNCLETS-NEXT: llvm.call @use(%arg0) : (i32)
  llvm.func @leaves(%a: i32) attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    %null = llvm.mlir.zero : !llvm.ptr
    %any = llvm.mlir.constant(64 : i32) : i32
    llvm.invoke @use(%a) to ^end unwind ^dispatch : (i32) -> ()
  ^dispatch:
    %switch = llvm.catchswitch within %none [^handler] unwind to caller
  ^handler:
    %p = llvm.catchpad within %switch [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
    llvm.br ^body
  ^body:
    llvm.call @use(%a) ["funclet"(%p : token)] : (i32) -> ()
    llvm.catchret from %p to ^after
  ^after:
    llvm.call @use(%a) : (i32) -> ()
    llvm.br ^end
  ^end:
    llvm.return
  }

  llvm.func @structured(%x: f64) -> f64 {
    %y = math.erf %x : f64
    llvm.return %y : f64
  }

  // Lowering makes a call of that op, which would have no bundle.
  // FUNCLETS-LABEL: @cleans_up(
  // FUNCLETS: llvm.call @structured
  llvm.func @cleans_up(%a: i32, %p: !llvm.ptr) attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    llvm.invoke @use(%a) to ^end unwind ^cleanup : (i32) -> ()
  ^cleanup:
    %c = llvm.cleanuppad within %none
    %x = llvm.load %p : !llvm.ptr -> f64
    %y = llvm.call @structured(%x) ["funclet"(%c : token)] : (f64) -> f64
    llvm.store %y, %p : f64, !llvm.ptr
    llvm.cleanupret %c
  ^end:
    llvm.return
  }

  llvm.func @keep(!llvm.ptr)
  llvm.func @borrows(%p: !llvm.ptr {llvm.nocapture}) {
    llvm.call @keep(%p) : (!llvm.ptr) -> ()
    llvm.return
  }

  // Only `nocapture` tells export that one slot will do for all the turns, so the call stays.
  // FUNCLETS-LABEL: @lends_in_a_loop(
  // FUNCLETS: llvm.call @borrows
  llvm.func @lends_in_a_loop(%a: i32, %again: i1) attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    %one = llvm.mlir.constant(1 : i32) : i32
    llvm.invoke @use(%a) to ^end unwind ^cleanup : (i32) -> ()
  ^cleanup:
    %c = llvm.cleanuppad within %none
    llvm.br ^loop
  ^loop:
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.call @borrows(%slot) ["funclet"(%c : token)] : (!llvm.ptr) -> ()
    llvm.cond_br %again, ^loop, ^leave
  ^leave:
    llvm.cleanupret %c
  ^end:
    llvm.return
  }
}
