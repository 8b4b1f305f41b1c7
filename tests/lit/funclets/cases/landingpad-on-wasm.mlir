// WebAssembly has funclets and no landingpads.
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: error: 'llvm.landingpad' doesn't work on wasm32-unknown-unknown; use funclets under __gxx_wasm
module attributes {llvm.target_triple = "wasm32-unknown-unknown"} {
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__gxx_personality_v0} {
  llvm.invoke @work() to ^done unwind ^pad : () -> ()
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.call @work() : () -> ()
  llvm.resume %e : !llvm.struct<(ptr, i32)>
^done:
  llvm.return
}
}
