// The argument becomes a phi ahead of the catchswitch; note receives 1 or 2, according to which call threw.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: %run_windows %t.ll %S/../Inputs/cases.cpp | FileCheck %s
// CHECK: note 1
// CHECK-NEXT: note 2
// CHECK-NEXT: end
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @work()
  llvm.func @note(i32)
  llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    %null = llvm.mlir.zero : !llvm.ptr
    %any = llvm.mlir.constant(64 : i32) : i32
    %one = llvm.mlir.constant(1 : i32) : i32
    %two = llvm.mlir.constant(2 : i32) : i32
    llvm.invoke @work() to ^next unwind ^dispatch(%one : i32) : () -> ()
  ^next:
    llvm.invoke @work() to ^done unwind ^dispatch(%two : i32) : () -> ()
  ^dispatch(%step: i32):
    %cs = llvm.catchswitch within %none [^handler] unwind to caller
  ^handler:
    %p = llvm.catchpad within %cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
    llvm.call @note(%step) ["funclet"(%p : token)] : (i32) -> ()
    llvm.catchret from %p to ^done
  ^done:
    llvm.return
  }
}
