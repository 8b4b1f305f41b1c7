// Under the MSVC C++ personality a catchpad needs a type descriptor, flags and an object slot.
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @work()
  llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
  ^dispatch:
    %cs = llvm.catchswitch within %none [^handler] unwind to caller
  ^handler:
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}three arguments
    %p = llvm.catchpad within %cs
    llvm.catchret from %p to ^done
  ^done:
    llvm.return
  }
}
