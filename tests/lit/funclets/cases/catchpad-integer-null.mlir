// A type descriptor is a pointer, and so is a null one.
// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK-COUNT-2: error: 'llvm.catchpad' {{.*}} a global type descriptor, or null, as its first
module {
  llvm.func @f() attributes {personality = @__CxxFrameHandler3, uwtable_kind = #llvm.uwtableKind<async>} {
    %0 = llvm.mlir.none : token
    %1 = llvm.mlir.zero : i32
    %2 = llvm.mlir.constant(64 : i32) : i32
    llvm.invoke @g() to ^bb6 unwind ^bb1 : () -> ()
  ^bb1:
    %3 = llvm.catchswitch within %0 [^bb2] unwind ^bb7
  ^bb2:
    %4 = llvm.catchpad within %3[%1, %2, %1 : i32, i32, i32]
    llvm.invoke @g() to ^bb5 unwind ^bb3 ["funclet"(%4 : token)] : () -> ()
  ^bb3:
    %5 = llvm.catchswitch within %4 [^bb4] unwind to caller
  ^bb4:
    %6 = llvm.catchpad within %5[%1, %2, %1 : i32, i32, i32]
    llvm.catchret from %6 to ^bb5
  ^bb5:
    llvm.catchret from %4 to ^bb6
  ^bb6:
    llvm.return
  ^bb7:
    %7 = llvm.cleanuppad within %0
    llvm.call @dtor() ["funclet"(%7 : token)] {no_unwind} : () -> ()
    llvm.cleanupret %7
  }
  llvm.func @g()
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @dtor() attributes {no_unwind}
}
