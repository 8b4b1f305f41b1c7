// What LLVM can't compile is an error at the op concerned, and the output stays as it was.
//
// RUN: mlir-c-compile %s -S --target=x86_64-linux-gnu --split-input-file --verify-diagnostics
// RUN: mlir-c-compile %s -S --target=x86_64-linux-gnu --split-input-file --verify-diagnostics -O2
// RUN: echo old > %t.o
// RUN: sed '/^.. -----/,$d' %s | not mlir-c-compile --target=x86_64-linux-gnu -o %t.o
// RUN: echo old | cmp - %t.o

llvm.func @fine() { llvm.return }
llvm.func @faulty() {
  llvm.inline_asm has_side_effects "nop", "" : () -> ()
  // expected-error @+1 {{has faulty assembly: invalid instruction mnemonic 'frobnicate', in 'frobnicate %eax'}}
  llvm.inline_asm has_side_effects "frobnicate %eax", "" : () -> ()
  llvm.return
}
llvm.func @also_fine() { llvm.return }

// -----

llvm.func @register(%number: i32) {
  // expected-error @+1 {{constraint '{nowhere}'}}
  llvm.inline_asm has_side_effects "", "{nowhere}" %number : (i32) -> ()
  llvm.return
}

// -----

llvm.func @caller(%number: i32) -> i32 {
  %result = llvm.call @foreign(%number) : (i32) -> i32
  llvm.return %result : i32
}
// expected-error @+1 {{cannot be compiled for 'x86_64-unknown-linux-gnu': Cannot select}}
llvm.func internal @foreign(%number: i32) -> i32 {
  %result = llvm.call_intrinsic "llvm.arm.qadd"(%number, %number) : (i32, i32) -> i32
  llvm.return %result : i32
}

// -----

// expected-error @+1 {{has faulty assembly: unknown directive, in '.nonsense'}}
module attributes {llvm.module_asm = [".nonsense"]} {
  llvm.func @fine() { llvm.return }
}

// -----

// expected-error @+1 {{has the triple 'wasm32', so it cannot be compiled for 'x86_64-linux-gnu'}}
module attributes {llvm.target_triple = "wasm32"} {}

// -----

// Another spelling of the triple is no contradiction.
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {}
