// LLVM 19's C API cannot name a synchronization scope.
llvm.func @f() {
  llvm.fence syncscope("agent") acquire
  llvm.return
}
