// The catchret passes no value for the argument of its target block; report it instead of emitting a broken phi.
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @work()
  llvm.func @note(i32)
  llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    %null = llvm.mlir.zero : !llvm.ptr
    %any = llvm.mlir.constant(64 : i32) : i32
    llvm.invoke @work() to ^join(%any : i32) unwind ^dispatch : () -> ()
  ^dispatch:
    %cs = llvm.catchswitch within %none [^handler] unwind to caller
  ^handler:
    %p = llvm.catchpad within %cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}successor
    llvm.catchret from %p to ^join
  ^join(%v: i32):
    llvm.call @note(%v) : (i32) -> ()
    llvm.return
  }
}
