// One run reports an error in each broken function, whether the parser or the verifier finds it.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

llvm.func @unknown_op(%a: i32) {
  // expected-error @+1 {{unknown op 'llvm.ad'}}
  %b = llvm.ad %a, %a : i32 // a } in a comment
  llvm.br ^next {note = "a } in a string"}
^next:
  llvm.return
}
// expected-error @+1 {{expected a type}}
llvm.func @signature(%a: i32, %b: 7,
                     %c: i32)
    attributes {no_inline} {
  llvm.return
}
!alias = i32
llvm.func @undefined_value() -> !alias {
  // expected-error @+1 {{the value '%b' is not defined}}
  llvm.return %b : i32
}
llvm.func @sound(%b: i32) {
  llvm.call @unknown_op(%b) : (i32) -> ()
  llvm.return
}
module {
  llvm.func @undefined_block() {
    // expected-error @+1 {{the block '^next' is not defined}}
    llvm.br ^next
  }
  llvm.func @invalid(%a: i32) {
    // expected-error @+1 {{is no terminator}}
    %b = llvm.add %a, %a : i32
  }
}

// -----

llvm.func @invalid(%a: i32) {
  // expected-error @+1 {{is no terminator}}
  %b = llvm.add %a, %a : i32
}
// Nothing is said of a call to a broken function.
llvm.func @calls_it() {
  llvm.call @invalid() : () -> ()
  llvm.return
}
llvm.func @calls_nothing() {
  // expected-error @+1 {{@missing}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

// Where the braces don't balance, nothing says where the next function begins.
llvm.func @unclosed() {
  // expected-error @+1 {{unknown op 'llvm.retur'}}
  llvm.retur
llvm.func @next() {
  llvm.retur
}
