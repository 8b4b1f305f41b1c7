module {
  llvm.func @work()
  llvm.func @tidy()
  llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
    llvm.invoke @work() to ^bb1 unwind ^bb2 : () -> ()
  ^bb1:  // pred: ^bb0
    llvm.call @tidy() {no_unwind} : () -> ()
    llvm.return
  ^bb2:  // pred: ^bb0
    %0 = llvm.mlir.none : token
    %1 = llvm.cleanuppad within %0
    llvm.call @tidy() ["funclet"(%1 : token)] {no_unwind} : () -> ()
    llvm.cleanupret %1
  }
  llvm.func @__CxxFrameHandler3(...) -> i32
}
