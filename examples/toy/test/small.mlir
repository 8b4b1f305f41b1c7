llvm.func @work()
llvm.func @tidy()
llvm.func @f() {
  toy.try {
    llvm.call @work() : () -> ()
  } finally {
    llvm.call @tidy() {no_unwind} : () -> ()
  }
  llvm.return
}
