// Each rule that a funclet op checks by itself.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-note@below {{token of this 'llvm.catchswitch'}}
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  llvm.unreachable
^cleanup:
  // expected-error@below {{needs the token of 'llvm.mlir.none', a cleanuppad or a catchpad}}
  %cp = llvm.cleanuppad within %cs
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-note@below {{token of this 'llvm.call_intrinsic'}}
  %token = llvm.call_intrinsic "llvm.experimental.convergence.anchor"() : () -> token
  // expected-error@below {{needs the token of 'llvm.mlir.none', a cleanuppad or a catchpad}}
  %cs = llvm.catchswitch within %token [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f(%number: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup:
  // expected-error@below {{token}}
  %cp = "llvm.cleanuppad"(%number) : (i32) -> token
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-error@below {{needs at least one handler}}
  %cs = llvm.catchswitch within %none [] unwind to caller
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-error@below {{needs at least one handler}}
  %cs = "llvm.catchswitch"(%none) <{has_unwind_dest}> : (token) -> token
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-error@below {{needs at least one handler}}
  %cs = llvm.catchswitch within %none [] unwind ^dispatch
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-error@below {{needs handler #0 to begin with a catchpad within this catchswitch}}
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // expected-note@below {{the handler begins here}}
  llvm.call @work() : () -> ()
  %p = llvm.catchpad within %cs
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^other:
  // expected-error@below {{needs handler #0 to begin with a catchpad within this catchswitch}}
  %other = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // expected-note@below {{the handler begins here}}
  %p = llvm.catchpad within %cs
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup:
  // expected-note@below {{token of this 'llvm.cleanuppad'}}
  %cp = llvm.cleanuppad within %none
  llvm.unreachable
^handler:
  // expected-error@below {{needs the token of a catchswitch}}
  %p = llvm.catchpad within %cp
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup:
  // expected-note@below {{token of this 'llvm.cleanuppad'}}
  %cp = llvm.cleanuppad within %none
  // expected-error@below {{needs the token of a catchpad}}
  llvm.catchret from %cp to ^done
^done:
  llvm.return
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // expected-note@below {{token of this 'llvm.catchpad'}}
  %p = llvm.catchpad within %cs
  // expected-error@below {{needs the token of a cleanuppad}}
  llvm.cleanupret %p
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup:
  %cp = llvm.cleanuppad within %none
  // expected-error@below {{successor}}
  "llvm.cleanupret"(%cp)[^cleanup, ^cleanup] : (token) -> ()
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f(%number: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup:
  %cp = llvm.cleanuppad within %none
  // expected-error@below {{'dest_operands'}}
  "llvm.cleanupret"(%cp, %number) : (token, i32) -> ()
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  // expected-error@below {{successor}}
  llvm.catchret from %p to ^done
^done(%result: i32):
  llvm.return
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f(%number: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^cleanup(%value: i64):
  %cp = llvm.cleanuppad within %none
  // expected-error@below {{successor}}
  llvm.cleanupret %cp unwind ^cleanup(%number : i32)
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f(%number: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-error@below {{successor}}
  %cs = llvm.catchswitch within %none [^handler(%number : i32)] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  // expected-error@below {{token}}
  llvm.catchret from %p to ^done(%p : token)
^done(%token: token):
  llvm.return
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  // expected-error@below {{unwind}}
  llvm.invoke @work() to ^done unwind ^handler : () -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // expected-note@below {{begins}}
  %p = llvm.catchpad within %cs
  llvm.unreachable
^done:
  llvm.return
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  // expected-error@below {{funclet}}
  llvm.call @work() ["funclet"(%p : token), "funclet"(%p : token)] : () -> ()
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  // expected-error@below {{funclet}}
  llvm.call @work() ["funclet"(%p, %p : token, token)] : () -> ()
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  // expected-error@below {{funclet}}
  llvm.call @work() ["funclet"(%cs : token)] : () -> ()
  llvm.unreachable
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.return
^dispatch:
  // expected-error@below {{expected a block or 'to caller'}}
  %cs = llvm.catchswitch within %none [^dispatch] unwind caller
}
