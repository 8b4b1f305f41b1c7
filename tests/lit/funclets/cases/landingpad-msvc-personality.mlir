// A landingpad cannot be used with a funclet personality; report it before the back end sees it.
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @work()
  llvm.func @drop()
  llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
    llvm.invoke @work() to ^done unwind ^pad : () -> ()
  ^pad:
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}needs funclets
    %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.call @drop() : () -> ()
    llvm.resume %e : !llvm.struct<(ptr, i32)>
  ^done:
    llvm.return
  }
}
