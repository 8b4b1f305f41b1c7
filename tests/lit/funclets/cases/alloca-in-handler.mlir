// A handler's alloca goes to the entry block, and the handler returns.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: echo 'extern "C" void w(char *p) { if (!p) throw 1; p[63] = 1; }' > %t.cpp
// RUN: %run_windows -O0 %t.ll %t.cpp
// RUN: %run_windows -O2 %t.ll %t.cpp
// CHECK: define i32 @main()
// CHECK-NEXT: alloca i8, i32 64
llvm.func @w(!llvm.ptr)
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @main() -> i32 attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %c64 = llvm.mlir.constant(64 : i32) : i32
  llvm.invoke @w(%null) to ^d unwind ^p : (!llvm.ptr) -> ()
^p:
  %s = llvm.catchswitch within %none [^c] unwind to caller
^c:
  %cp = llvm.catchpad within %s [%null, %c64, %null : !llvm.ptr, i32, !llvm.ptr]
  %a = llvm.alloca %c64 x i8 : (i32) -> !llvm.ptr
  llvm.call @w(%a) ["funclet"(%cp : token)] : (!llvm.ptr) -> ()
  llvm.catchret from %cp to ^d
^d:
  %c0 = llvm.mlir.constant(0 : i32) : i32
  llvm.return %c0 : i32
}
