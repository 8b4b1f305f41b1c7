// The invoke leaves the cleanup for a sibling pad while its cleanupret unwinds to the caller; all exits must agree.
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @work()
  llvm.func @drop()
  llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    llvm.invoke @work() to ^done unwind ^first : () -> ()
  ^first:
    %a = llvm.cleanuppad within %none
    llvm.invoke @drop() to ^finish unwind ^second ["funclet"(%a : token)] : () -> ()
  ^finish:
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}disagrees with another exit
    llvm.cleanupret %a
  ^second:
    %b = llvm.cleanuppad within %none
    llvm.cleanupret %b
  ^done:
    llvm.return
  }
}
