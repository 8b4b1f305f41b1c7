// A destructor inside a try block: on a throw, drop runs, then the handler, then the function returns.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: %run_windows %t.ll %S/../Inputs/cases.cpp | FileCheck %s
// CHECK: drop
// CHECK-NEXT: note 64
// CHECK-NEXT: end
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @work()
  llvm.func @drop()
  llvm.func @note(i32)
  llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    %null = llvm.mlir.zero : !llvm.ptr
    %any = llvm.mlir.constant(64 : i32) : i32
    llvm.invoke @work() to ^done unwind ^cleanup : () -> ()
  ^cleanup:
    %cp = llvm.cleanuppad within %none
    llvm.call @drop() ["funclet"(%cp : token)] : () -> ()
    llvm.cleanupret %cp unwind ^dispatch
  ^dispatch:
    %cs = llvm.catchswitch within %none [^handler] unwind to caller
  ^handler:
    %p = llvm.catchpad within %cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
    llvm.call @note(%any) ["funclet"(%p : token)] : (i32) -> ()
    llvm.catchret from %p to ^done
  ^done:
    llvm.return
  }
}
