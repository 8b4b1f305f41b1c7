// Where the funclet check points, with its notes, and how each policy weighs a fault.
// docs/exceptions.md has an example of every rule, which guide.test tries.
// RUN: mlir-c-opt --verify-export --verify-diagnostics %s
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s --check-prefixes=INVALID,STRICT
// RUN: not mlir-c-translate --to-llvmir --allow-unsafe-eh %s 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=INVALID,LOWERED
// RUN: mlir-c-opt %s 2>&1 >/dev/null | FileCheck %s --check-prefix=WARN --implicit-check-not=error:

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @work()

// STRICT: error: 'llvm.call' has no "funclet" bundle
// LOWERED: warning: 'llvm.call' has no "funclet" bundle
// WARN: warning: 'llvm.call' has no "funclet" bundle
// expected-note@below {{it runs in this function's own body}}
llvm.func @bundles(%object: !llvm.ptr) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // expected-note@+3 {{it runs in this catchpad}}
  // expected-note@+2 {{its bundle names this catchpad}}
  // expected-note@+1 {{its bundle names this catchpad}}
  %p = llvm.catchpad within %cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  // expected-error@below {{has no "funclet" bundle}}
  llvm.call @work() : () -> ()
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  llvm.inline_asm has_side_effects "nop", "" : () -> ()
  llvm.invoke @work() to ^leave unwind ^cleanup ["funclet"(%p : token)] : () -> ()
^cleanup:
  // expected-note@+3 {{it runs in this cleanuppad}}
  // expected-note@+2 {{it runs in this cleanuppad}}
  // expected-note@+1 {{it runs in this cleanuppad}}
  %cp = llvm.cleanuppad within %p
  // expected-error@below {{has the "funclet" bundle of another funclet}}
  llvm.call @work() ["funclet"(%p : token)] : () -> ()
  // expected-error@below {{'llvm.intr.coro.resume' has no "funclet" bundle}}
  llvm.intr.coro.resume %object : !llvm.ptr
  // INVALID: error: 'llvm.call_intrinsic' has no "funclet" bundle
  // expected-error@below {{has no "funclet" bundle}}
  llvm.call_intrinsic "llvm.objc.release"(%object) : (!llvm.ptr) -> ()
  llvm.cleanupret %cp
^leave:
  llvm.catchret from %p to ^after
^after:
  // expected-error@below {{has the "funclet" bundle of a funclet that has ended}}
  llvm.call @work() ["funclet"(%p : token)] : () -> ()
  llvm.return
^done:
  llvm.return
}

// INVALID: error: 'llvm.cleanupret' disagrees
// WARN: warning: 'llvm.cleanupret' disagrees
llvm.func @exit_through_a_nested_cleanup() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^done unwind ^outer : () -> ()
^outer:
  // expected-note@below {{both leave this cleanuppad}}
  %outer = llvm.cleanuppad within %none
  llvm.invoke @work() to ^leave unwind ^inner ["funclet"(%outer : token)] : () -> ()
^leave:
  // expected-note@below {{the other exit unwinds to the caller}}
  llvm.cleanupret %outer
^inner:
  %inner = llvm.cleanuppad within %outer
  // expected-error@below {{disagrees with another exit of its funclet}}
  llvm.cleanupret %inner unwind ^last
^last:
  %last = llvm.cleanuppad within %none
  llvm.cleanupret %last
^done:
  llvm.return
}

// LLVM deletes what can't be reached before its back end sees it.
llvm.func @unreachable_faults() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  llvm.call @work() : () -> ()
  llvm.return
}

// Plain mlir-c-opt is as quiet as mlir-opt about a function that has no funclets.
// WARN-NOT: landingpad
llvm.func @branch_to_landingpad() attributes {personality = @__gxx_personality_v0} {
  // expected-error@below {{branches to a landingpad}}
  llvm.br ^pad
^pad:
  // expected-note@below {{the pad is here}}
  %exception = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

llvm.func @pad_in_the_entry_block() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  // expected-error@below {{is in the entry block}}
  %cp = llvm.cleanuppad within %none
  llvm.cleanupret %cp
}

llvm.func @unwind_to_a_catchpad() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-error@below {{unwinds to a catchpad}}
  %cs = llvm.catchswitch within %none [^handler] unwind ^handler
^handler:
  // expected-note@below {{the destination begins here}}
  %p = llvm.catchpad within %cs
  llvm.unreachable
}
