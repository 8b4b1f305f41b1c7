// Shared blocks that a copy for each funclet would not mend.
// RUN: mlir-c-opt --llvm-add-funclet-bundles --verify-diagnostics %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @use(i32) -> i32

llvm.func @returns() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^shared unwind ^cleanup : () -> ()
^cleanup:
  // expected-note@below {{the block runs in this funclet}}
  %cp = llvm.cleanuppad within %none
  llvm.br ^shared
^shared:
  llvm.call @work() : () -> ()
  // expected-error@below {{this way of leaving suits only one of them}}
  llvm.return
}

llvm.func @value_reaches_a_pad(%x: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^shared unwind ^cleanup : () -> ()
^cleanup:
  // expected-note@below {{the block runs in this funclet}}
  %cp = llvm.cleanuppad within %none
  llvm.br ^shared
^shared:
  // expected-error@below {{a pad that it unwinds to may need its values}}
  %y = llvm.call @use(%x) : (i32) -> i32
  llvm.invoke @work() to ^end unwind ^last : () -> ()
^last:
  %last = llvm.cleanuppad within %none
  llvm.call @use(%y) : (i32) -> i32
  llvm.cleanupret %last
^end:
  llvm.unreachable
}

llvm.func @has_an_address() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^shared unwind ^cleanup : () -> ()
^cleanup:
  // expected-note@below {{the block runs in this funclet}}
  %cp = llvm.cleanuppad within %none
  llvm.br ^shared
^shared:
  // expected-error@below {{it has an address}}
  llvm.blocktag <id = 0>
  llvm.call @work() : () -> ()
  llvm.unreachable
}
